// Online play: a timeline's ticks, shared between peers by input delay, prediction and rollback.
#pragma once

#include <kiln/net/transport.hpp>
#include <kiln/result.hpp>
#include <kiln/timeline.hpp>

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace kiln::net {

class Session;

/// What `Session::player` gives for a spectator, and for a guest that is yet to be admitted.
inline constexpr int no_player = -1;

struct Options {
  /// IPv4 in numbers, or "localhost". A host at "0.0.0.0" listens on every network.
  std::string address = "127.0.0.1";
  std::uint16_t port = 7777;  ///< A host takes any free one for 0.
  std::string code{};         ///< A host that has none makes one up, and logs it.

  std::uint32_t input_delay = 2;      ///< Ticks from giving an input to its effect.
  std::uint32_t max_prediction = 16;  ///< Ticks that may be run ahead of the confirmed one.
  std::uint32_t ticks_per_second = 60;
  std::chrono::milliseconds timeout{5000};
  std::string version{};  ///< Of your game. A guest's must be the host's.

  // For a host.
  int players = 0;      ///< Its places, counting its own. Zero gives as many as the input has.
  int min_players = 2;  ///< The first tick waits for this many.
  int spectators = 4;
  std::vector<std::byte> greeting{};  ///< What guests need that is not in the world.

  // For a guest.
  int player = no_player;  ///< The place that it wants, as when coming back. By default, any.
  bool spectate = false;
  /// Is given the host's greeting just before the host's world is loaded. An error ends the
  /// session.
  std::function<Result<void>(std::span<const std::byte>)> on_greeting{};

  std::string desync_folder = ".";  ///< Where a desync's recording goes. Empty writes none.
  /// Takes lines about arrivals, refusals and desyncs. By default they go to standard error.
  std::function<void(std::string_view)> log{};
};

enum class State : std::uint8_t { connecting, running, ended };

/// What keeps the game from running.
enum class Waiting : std::uint8_t {
  nothing,
  host,     ///< The host has not admitted this guest yet.
  world,    ///< The host's world is on its way, or this guest is catching up with it.
  players,  ///< Fewer than `min_players` have come.
  input,    ///< Someone's input is so late that prediction has reached its limit.
  desync,   ///< The peers are exchanging saves, and then `tick` will fail.
};

struct Status {
  Waiting waiting = Waiting::nothing;
  int late_player = no_player;          ///< Whose input, for `Waiting::input`.
  std::chrono::milliseconds ping{};     ///< The round trip. A host gives its slowest player's.
  std::chrono::milliseconds silence{};  ///< Since the host, or the quietest player, was heard.
  int spectators = 0;                   ///< Known only to the host.
  std::uint64_t rollbacks = 0;
  std::uint64_t repeated_ticks = 0;
  std::uint32_t last_rollback = 0;  ///< In ticks.
  std::uint64_t bytes_sent = 0;     ///< These two leave out the transport's headers.
  std::uint64_t bytes_received = 0;
};

}  // namespace kiln::net

namespace kiln::detail::net {

class Match;

/// `Session::tick` for a layer that does not know the input's type. It may be one of the world's.
Result<void> tick_with(kiln::net::Session& session, const void* input);

}  // namespace kiln::detail::net

namespace kiln::net {

/// One peer's part in a match. Until it ends it runs the timeline's ticks, and the timeline refuses
/// `tick`, `play` and `rewind_to`.
class Session {
 public:
  explicit Session(std::unique_ptr<detail::net::Match> match);
  Session(Session&& other) noexcept;
  Session& operator=(Session&& other) noexcept;
  ~Session();

  /// Call it `ticks_per_second` times a second, with this player's input. It never blocks, and may
  /// run no tick, or several again. A desync, a refusal or the loss of the host is its error.
  template <class Input>
    requires std::is_class_v<Input>
  Result<void> tick(const Input& input) {
    return tick_with(&input, &detail::identity_of<Input>);
  }

  /// The same with neutral input, as for a spectator.
  Result<void> tick() { return tick_with(nullptr, nullptr); }

  [[nodiscard]] State state() const;
  [[nodiscard]] Status status() const;

  /// This player's number. The host is 0.
  [[nodiscard]] int player() const;

  /// Whether a player is in the match at the present tick, as far as is known. Systems read the
  /// input's field `present` instead.
  [[nodiscard]] bool present(int player) const;

  /// The last tick that has been run with every player's real input, and will not be taken back.
  [[nodiscard]] std::uint64_t confirmed() const;

  /// The world's hash at that tick. Finding it may take a rollback, so the world must be at rest.
  [[nodiscard]] std::uint64_t confirmed_hash() const;

  [[nodiscard]] const std::string& code() const;
  [[nodiscard]] std::uint16_t port() const;

  /// Runs no tick after this one. Keep calling `tick` until `finished`.
  void stop_at(std::uint64_t tick);

  /// Whether that tick is confirmed, and the others have all that they need from this peer.
  [[nodiscard]] bool finished() const;

  /// Tells the others, and takes the world back to the confirmed tick. The destructor does it too.
  void leave();

 private:
  friend Result<void> detail::net::tick_with(Session& session, const void* input);

  Result<void> tick_with(const void* input, const void* type);

  std::unique_ptr<detail::net::Match> match_;
};

/// Opens a match that begins with the world as it is. Like `join`, it never waits.
/// With no transport it uses ENet. Any other has no use for the address and the port.
Result<Session> host(Timeline& timeline, Options options = {},
                     std::unique_ptr<Transport> transport = nullptr);

/// Asks to join a match. Once admitted, the world and `now()` become the host's.
Result<Session> join(Timeline& timeline, Options options = {},
                     std::unique_ptr<Transport> transport = nullptr);

}  // namespace kiln::net
