#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

namespace kiln::net {

/// Carries a session's packets. A host's accepts connections, and a guest's makes one, to the host.
/// No call may block.
class Transport {
 public:
  /// Names one connection, and is never used for another.
  using Peer = std::uint64_t;

  /// No packet that a session sends is larger.
  static constexpr std::size_t max_packet_size = 1200;

  enum class Delivery : std::uint8_t {
    unreliable,  ///< It may be lost, doubled or overtaken, but not altered.
    reliable,    ///< It arrives once, and in order with the other reliable ones.
  };

  struct Event {
    enum class Kind : std::uint8_t { connected, received, disconnected };

    Kind kind = Kind::received;
    Peer peer = 0;
    std::span<const std::byte> packet{};  ///< It stays valid until the next `receive`.
    std::uint64_t origin = 0;  ///< With `connected`: the machine or account, such as its address.
  };

  Transport() = default;
  Transport(const Transport&) = delete;
  Transport& operator=(const Transport&) = delete;
  virtual ~Transport() = default;

  /// The next thing that has happened, if there is one.
  virtual std::optional<Event> receive() = 0;

  virtual void send(Peer peer, std::span<const std::byte> packet, Delivery delivery) = 0;

  /// Closes a connection once its reliable packets have arrived.
  virtual void disconnect(Peer peer) = 0;

  /// Ends each `Session::tick`, for a transport that gathers what it sends.
  virtual void flush() {}

  /// The session's only clock. A simulation gives its own time.
  [[nodiscard]] virtual std::chrono::milliseconds now() const {
    return std::chrono::duration_cast<std::chrono::milliseconds>(
        std::chrono::steady_clock::now().time_since_epoch());
  }
};

}  // namespace kiln::net
