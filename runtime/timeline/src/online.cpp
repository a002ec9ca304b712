// The part of a Driver that a Pilot uses.
#include <kiln/detail/systems/schedule.hpp>
#include <kiln/detail/timeline/driver.hpp>
#include <kiln/detail/timeline/table_prints.hpp>

#include "checker.hpp"
#include "recorder.hpp"

namespace kiln::detail::timeline {

Result<void> Driver::go_online(Pilot& pilot) {
  if (Result<void> offline = expect_offline("go online"); !offline) return offline;
  if (Result<void> ready = expect_all_systems_on("go online"); !ready) return ready;
  if (!tick_) return Error{"cannot go online with ticks that are run elsewhere"};
  if (playback_) return Error{"cannot go online while a replay is playing"};
  notice_changes();
  branch_recording();
  history_ = History{history_.span(), history_.budget(), frame_.size()};
  pilot_ = &pilot;
  return {};
}

void Driver::go_offline() {
  pilot_ = nullptr;
  if (needs_hashes()) hash_ = hash(core());
  history_ = History{history_.span(), history_.budget(), frame_.size()};
  history_.keep(core(), now_);
  if (checker_) checker_->restart();
}

Result<void> Driver::run_online(Frame frame, Pass pass) {
  unpack_frame(core(), frame);
  if (pass == Pass::repeat) {
    const Finally leave{[&] {
      phase_ = Phase::between_ticks;
      ++now_;
      clear_presses(core());
    }};
    phase_ = Phase::repeat;
    return tick_();
  }
  const Result<void> outcome = run_tick();
  notice_changes();
  forget_last_reader();
  if (watcher != nullptr) watcher->after_tick();
  return outcome;
}

Result<void> Driver::restore(const Shadow& state, std::uint64_t tick) {
  const Finally leave{[&] { phase_ = Phase::between_ticks; }};
  phase_ = Phase::repeat;
  now_ = tick;
  return state.restore_into(core());
}

void Driver::record_confirmed(Frame frame, std::uint64_t hash) {
  record_frame(frame);
  if (is_recording_) recorder_->end_tick(hash);
}

Result<void> Driver::adopt(std::span<const std::byte> save, std::uint64_t tick,
                           std::uint64_t hash) {
  if (Result<void> loaded = load_start(save, hash); !loaded) return loaded;
  now_ = tick;
  if (!is_recording_) return {};
  const Result<void> begun = record(recorder_->path());
  if (!begun) end_recording(begun.error(), Cause::unannounced);
  return {};
}

}  // namespace kiln::detail::timeline
