#pragma once

#include <kiln/detail/io/bytes.hpp>

#include <string>
#include <string_view>

#include "kept_state.hpp"
#include "link.hpp"
#include "rollback.hpp"

namespace kiln::detail::net {

using Say = FunctionRef<void(std::string_view)>;

/// "the host", "player 2" or "a spectator".
std::string name_of(int seat);

/// One side's part in finding out why a guest's hash differs from the host's.
class Desync {
 public:
  enum class Side : std::uint8_t { host, guest };

  /// `own` is this side's state at the tick that was checked.
  Desync(const KeptState& own, Side side, int guest_seat);

  void send_save(Link& link) const;

  /// Runs the ticks that led here again, and writes them to a file in the folder.
  void record(timeline::Driver& driver, Rollback& rollback, const KeptState& start,
              const std::string& folder, Say say) const;

  /// Says each difference from the other side's save, and keeps the first for `error`.
  void compare(ByteView their_save, Say say);

  [[nodiscard]] Error error() const { return Error{heading_, ": ", finding_}; }

 private:
  KeptState own_;
  Side side_;
  int guest_seat_;
  std::string heading_;
  std::string finding_ = "the other side's save did not arrive";
};

}  // namespace kiln::detail::net
