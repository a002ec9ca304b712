#pragma once

#include <kiln/detail/timeline/driver.hpp>
#include <kiln/net.hpp>

#include <functional>
#include <optional>
#include <vector>

#include "input_log.hpp"
#include "kept_state.hpp"

namespace kiln::detail::net {

/// Runs ticks on predicted input, and runs them again when the log proves it wrong.
///
/// A snapshot can cost as much as a tick, and a hash costs several. So a rollback takes no hash,
/// and a snapshot only where the next one is likely to begin: at the last tick whose inputs are
/// known.
class Rollback {
 public:
  struct Setup {
    std::uint32_t window = 0;  // the most ticks that may be unconfirmed
    Tick check_interval = 1;
    std::function<void(const Core&, Tick)> on_checkpoint;  // for its multiples, once confirmed
  };

  Rollback(timeline::Driver& driver, const InputLog& log, Setup setup, kiln::net::Status& status);

  [[nodiscard]] std::uint32_t window() const { return setup_.window; }
  [[nodiscard]] Tick confirmed() const { return confirmed_; }

  /// Brings the world into line with the log, and confirms what it can.
  void settle();

  /// Runs a new tick, for which the window must have room.
  void advance(timeline::Pass pass);

  const Core& confirmed_state();
  void return_to_confirmed();

  /// Runs confirmed ticks again from an earlier state, and then puts the world back.
  void revisit(const KeptState& start, Tick last, FunctionRef<void(timeline::Frame)> after_each);

  /// The first error that the tick function gave in the ticks confirmed since the last call.
  Result<void> take_tick_error() { return std::exchange(tick_error_, {}); }

  /// Why a snapshot could not be restored. Nothing runs after that.
  [[nodiscard]] const std::optional<Error>& failure() const { return failure_; }

 private:
  enum class Keep : std::uint8_t { if_needed, always };

  /// How an unconfirmed tick was last run.
  struct Attempt {
    io::Bytes frame;
    Result<void> outcome;
  };

  [[nodiscard]] Tick now() const { return driver_.now(); }
  [[nodiscard]] bool is_checkpoint(Tick tick) const { return tick % setup_.check_interval == 0; }
  [[nodiscard]] bool needs_state(Tick tick) const;
  [[nodiscard]] const Core* state_at(Tick tick) const;
  [[nodiscard]] const KeptState* last_state_until(Tick tick) const;
  Attempt& attempt_at(Tick tick);
  bool was_run_as_logged(Tick tick);

  void step(timeline::Pass pass, Keep keep);
  void run_again_after(Tick sound, Keep keep);
  void confirm_next(const Core* state);
  void keep_present();
  bool restore(const KeptState& state);

  timeline::Driver& driver_;
  const InputLog& log_;
  Setup setup_;
  kiln::net::Status& status_;

  Tick confirmed_;
  std::uint64_t settled_edition_ = 0;
  bool has_rolled_back_ = false;  // since the last new tick

  /// While any tick is unconfirmed, one of these is of the confirmed tick or an earlier one.
  std::vector<KeptState> states_;
  std::vector<Attempt> attempts_;  // a ring
  io::Bytes frame_;
  Result<void> tick_error_;
  std::optional<Error> failure_;
};

}  // namespace kiln::detail::net
