#include "rollback.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace kiln::detail::net {

using timeline::Pass;

Rollback::Rollback(timeline::Driver& driver, const InputLog& log, Setup setup,
                   kiln::net::Status& status)
    : driver_{driver},
      log_{log},
      setup_{std::move(setup)},
      status_{status},
      confirmed_{driver.now()},
      attempts_(setup_.window + 1, {io::Bytes(log.frame_size()), {}}),
      frame_(log.frame_size()) {
  while (states_.size() < setup_.window + 2) states_.emplace_back(driver.core());
}

bool Rollback::needs_state(Tick tick) const { return driver_.recording() || is_checkpoint(tick); }

const KeptState* Rollback::last_state_until(Tick tick) const {
  const KeptState* last = nullptr;
  for (const KeptState& state : states_) {
    if (!state.is_held() || state.tick() > tick) continue;
    if (last == nullptr || state.tick() > last->tick()) last = &state;
  }
  return last;
}

const Core* Rollback::state_at(Tick tick) const {
  if (tick == now()) return &driver_.core();
  const KeptState* const state = last_state_until(tick);
  return state != nullptr && state->tick() == tick ? &state->core() : nullptr;
}

Rollback::Attempt& Rollback::attempt_at(Tick tick) {
  return attempts_[static_cast<std::size_t>(tick % attempts_.size())];
}

bool Rollback::was_run_as_logged(Tick tick) {
  log_.frame(tick, frame_);
  return frame_ == attempt_at(tick).frame;
}

void Rollback::settle() {
  if (failure_ || std::exchange(settled_edition_, log_.edition()) == log_.edition()) return;
  Tick sound = confirmed_;
  while (sound < now() && was_run_as_logged(sound + 1)) ++sound;
  while (confirmed_ < std::min(sound, log_.agreed())) {
    const Core* const state = state_at(confirmed_ + 1);
    if (state == nullptr && needs_state(confirmed_ + 1)) {
      sound = confirmed_;  // A recording has begun since that tick was run.
    } else {
      confirm_next(state);
    }
  }
  if (sound == now()) return;
  const std::uint64_t before = status_.repeated_ticks;
  run_again_after(sound, Keep::if_needed);
  ++status_.rollbacks;
  status_.last_rollback = static_cast<std::uint32_t>(status_.repeated_ticks - before);
  has_rolled_back_ = true;
}

// While predictions hold, a snapshot of each tick keeps the next rollback short. While they fail,
// that rollback will begin at the snapshot that the last one took.
void Rollback::advance(Pass pass) {
  settle();
  if (!failure_)
    step(pass, std::exchange(has_rolled_back_, false) ? Keep::if_needed : Keep::always);
}

void Rollback::step(Pass pass, Keep keep) {
  const Tick from = now();
  const bool is_final = from < log_.agreed();
  if (!is_final && (keep == Keep::always || from == confirmed_ || from == log_.complete() ||
                    needs_state(from))) {
    keep_present();
  }
  Attempt& attempt = attempt_at(from + 1);
  log_.frame(from + 1, attempt.frame);
  attempt.outcome = driver_.run_online(attempt.frame, pass);
  if (is_final && from == confirmed_) confirm_next(&driver_.core());
}

void Rollback::run_again_after(Tick sound, Keep keep) {
  const Tick goal = now();
  const KeptState& start = *last_state_until(sound);
  for (KeptState& state : states_) {
    if (state.tick() > start.tick()) state.release();
  }
  if (!restore(start)) return;
  status_.repeated_ticks += goal - now();
  while (now() < goal) step(Pass::repeat, keep);
}

void Rollback::confirm_next(const Core* state) {
  const Attempt& attempt = attempt_at(++confirmed_);
  if (tick_error_ && !attempt.outcome) tick_error_ = attempt.outcome;
  if (state == nullptr) return;
  if (driver_.recording()) driver_.record_confirmed(attempt.frame, hash(*state));
  if (is_checkpoint(confirmed_)) setup_.on_checkpoint(*state, confirmed_);
}

// It takes the first one that is free, which is the likeliest to be in the cache.
void Rollback::keep_present() {
  const KeptState* const last = last_state_until(now());
  if (last != nullptr && last->tick() == now()) return;
  const Tick oldest = now() == confirmed_ ? now() : last_state_until(confirmed_)->tick();
  for (KeptState& state : states_) {
    if (state.tick() < oldest) state.release();
  }
  std::ranges::find(states_, false, &KeptState::is_held)->capture(driver_.core(), now());
}

bool Rollback::restore(const KeptState& state) {
  const Result<void> restored = state.restore(driver_);
  if (!restored) {
    failure_ = Error{"cannot roll back to tick ", state.tick(), ": ", restored.error().message()};
  }
  return restored.has_value();
}

const Core& Rollback::confirmed_state() {
  settle();
  if (!failure_ && state_at(confirmed_) == nullptr) run_again_after(confirmed_, Keep::always);
  return failure_ ? driver_.core() : *state_at(confirmed_);
}

void Rollback::return_to_confirmed() {
  settle();
  if (failure_ || now() == confirmed_ || !restore(*last_state_until(confirmed_))) return;
  while (now() < confirmed_) step(Pass::repeat, Keep::if_needed);
}

void Rollback::revisit(const KeptState& start, Tick last,
                       FunctionRef<void(timeline::Frame)> after_each) {
  if (failure_) return;
  keep_present();
  const KeptState& present = *last_state_until(now());
  if (!restore(start)) return;
  while (now() < last) {
    log_.frame(now() + 1, frame_);
    std::ignore = driver_.run_online(frame_, Pass::repeat);  // passed on when it was confirmed
    after_each(frame_);
  }
  restore(present);
}

}  // namespace kiln::detail::net
