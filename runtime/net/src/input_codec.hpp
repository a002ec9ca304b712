#pragma once

#include <kiln/detail/io/bytes.hpp>
#include <kiln/detail/net/limits.hpp>
#include <kiln/detail/stores/core.hpp>

#include <cstddef>
#include <optional>
#include <span>

namespace kiln::detail::net {

/// Makes and checks entries. An entry is one player's input for one tick: a byte that says whether
/// the player is present, and then that player's part of a frame.
class InputCodec {
 public:
  explicit InputCodec(const SchemaInfo& schema);

  [[nodiscard]] static bool is_present(ByteView entry) { return entry.front() != std::byte{}; }
  [[nodiscard]] std::size_t entry_size() const { return absent_.size(); }

  // The input's defaults, for a player who is not there and for one who has yet to act.
  [[nodiscard]] ByteView absent() const { return absent_; }
  [[nodiscard]] ByteView idle() const { return idle_; }

  /// Takes the local player's input, or null for the defaults. Presses stay until they are spent.
  void hold(const void* input);
  ByteView spend();

  /// Whether another peer's codec could have made it.
  bool is_sound(ByteView entry);

  /// Writes what is expected to follow an entry.
  void predict(ByteView entry, std::span<std::byte> next);

 private:
  void pack(std::byte* value, bool present, std::span<std::byte> entry) const;
  std::byte* unpack(ByteView entry);

  const Type& type_;
  std::optional<std::size_t> present_at_;  // the offset of the field `present`
  Values values_;                          // the held input, and one to work in
  io::Bytes absent_;
  io::Bytes idle_;
  io::Bytes entry_;
};

}  // namespace kiln::detail::net
