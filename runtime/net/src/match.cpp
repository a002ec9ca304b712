#include "match.hpp"

#include <algorithm>
#include <cstdio>
#include <utility>

namespace kiln::detail::net {
namespace {

/// A flood cannot keep `tick` from returning.
constexpr int most_events_a_call = 4096;

Error farewell(int seat) { return Error{seat == 0 ? "the host" : "the guest", " has left"}; }

}  // namespace

Match::Match(timeline::Driver& driver, Options options, std::unique_ptr<Transport> transport)
    : driver_{&driver},
      options_{std::move(options)},
      wire_{std::move(transport)},
      identity_{driver.core(), options_.version},
      codec_{driver.core().schema} {}

void Match::begin(std::uint32_t ticks_per_second) {
  options_.ticks_per_second = ticks_per_second;
  first_tick_ = now() + 1;
  log_.emplace(codec_, static_cast<int>(driver_->core().schema.input->players), now(),
               ticks_per_second);
  Rollback::Setup setup{
      .window = seat_ == no_player ? 0 : options_.max_prediction,
      .check_interval = check_interval(),
      .on_checkpoint = [this](const Core& state, Tick tick) { on_checkpoint(state, tick); }};
  rollback_.emplace(*driver_, *log_, std::move(setup), wire_.status);
}

Result<void> Match::tick(const void* input, const void* type) {
  Transport& transport = *wire_.transport;
  if (driver_ == nullptr) {  // The goodbyes may still be on their way.
    for (int count = 0; count < most_events_a_call && transport.receive();) ++count;
    transport.flush();
    return *outcome_;
  }
  if (Result<void> rest = driver_->expect_between_ticks("tick"); !rest) return rest;
  const InputInfo& info = *driver_->core().schema.input;
  if (type != nullptr && type != info.type.identity) {
    return Error{"a session's tick takes the schema's input, which is ", info.name};
  }

  is_in_tick_ = true;
  const Finally leave_tick{[&] { is_in_tick_ = false; }};
  wire_.time = transport.now();
  wire_.status.late_player = no_player;
  codec_.hold(input);
  if (identity_.has_other_tables(driver_->core())) end(Error{"a table was reloaded"});
  for (int count = 0; count < most_events_a_call && !is_ending(); ++count) {
    const std::optional<Transport::Event> event = transport.receive();
    if (!event) break;
    handle(*event);
  }
  if (!is_ending()) update();
  if (rollback_) rollback_->settle();
  if (rollback_ && rollback_->failure()) end(*rollback_->failure());
  if (is_ending()) let_go();
  transport.flush();

  if (is_ending() && !*outcome_) return *outcome_;
  if (!report_) return std::exchange(report_, {});
  return rollback_ ? rollback_->take_tick_error() : Result<void>{};
}

Result<void> Match::take_entries(ByteView runs, TakeEntry allow) {
  return read_runs(runs, codec_.entry_size(),
                   [&](int seat, Tick tick, ByteView entry) -> Result<void> {
                     if (seat >= log_->seats()) return Error{"there is no player ", seat};
                     if (Result<void> allowed = allow(seat, tick, entry); !allowed) return allowed;
                     // What is out of reach is not acknowledged, and so comes again.
                     if (tick <= log_->known(seat) || tick > now() + log_->reach()) return {};
                     if (!codec_.is_sound(entry)) return Error{"an input has an impossible value"};
                     log_->put(seat, tick, entry);
                     return {};
                   });
}

void Match::begin_playing() {
  is_playing_ = true;
  log_->fill(seat_, now() + options_.input_delay, codec_.idle());
}

/// The seat that keeps the next tick from running, if one does.
int Match::latest_seat() const {
  int latest = no_player;
  Tick least = now() + 1 - std::min<Tick>(now() + 1, rollback_->window());
  for (int seat = 0; seat < log_->seats(); ++seat) {
    if ((is_playing_ && seat == seat_) || log_->known(seat) >= least) continue;
    latest = seat;
    least = log_->known(seat);
  }
  return log_->accepted() < least ? 0 : latest;
}

bool Match::try_tick(timeline::Pass pass) {
  if (now() >= last_tick_ || is_ending() || rollback_->failure()) return false;
  wire_.status.late_player = latest_seat();
  if (wire_.status.late_player != no_player) return false;
  const Tick due = now() + 1 + options_.input_delay;
  if (is_playing_ && log_->known(seat_) < due) log_->fill(seat_, due, codec_.spend());
  rollback_->advance(pass);
  return true;
}

State Match::state() const {
  if (driver_ == nullptr) return State::ended;
  return is_running() ? State::running : State::connecting;
}

Status Match::status() const {
  Status status = wire_.status;
  if (driver_ != nullptr) {
    if (status.late_player != no_player) status.waiting = Waiting::input;
    describe(status);
  }
  if (status.waiting != Waiting::input) status.late_player = no_player;
  return status;
}

bool Match::present(int seat) const {
  return log_ && seat >= 0 && seat < log_->seats() &&
         InputCodec::is_present(log_->entry(seat, std::max(now(), first_tick_)));
}

Tick Match::confirmed() const { return rollback_ ? rollback_->confirmed() : now(); }

Match::Confirmed Match::confirmed_state() {
  const Core& state = rollback_ ? rollback_->confirmed_state() : driver_->core();
  return {state, confirmed()};
}

std::uint64_t Match::confirmed_hash() {
  if (driver_ == nullptr) return end_.hash;
  const Result<void> rest = driver_->expect_between_ticks("find the confirmed hash");
  if (!rest) panic(rest.error().message());
  return hash(confirmed_state().core);
}

bool Match::finished() const {
  return has_begun() && confirmed() >= last_tick_ && confirmed() == now();
}

void Match::record_desync(const Desync& desync, const KeptState& start) {
  if (desyncs_recorded_ == max_desync_recordings) return;
  ++desyncs_recorded_;
  desync.record(*driver_, *rollback_, start, options_.desync_folder,
                [&](std::string_view line) { say(line); });
}

void Match::compare_saves(Desync& desync, ByteView their_save) const {
  desync.compare(their_save, [&](std::string_view line) { say(line); });
}

void Match::say(std::string_view line) const {
  if (options_.log) {
    options_.log(line);
  } else {
    std::fprintf(stderr, "%.*s\n", static_cast<int>(line.size()), line.data());
  }
}

void Match::end(const Result<void>& outcome) {
  if (!outcome_) outcome_ = outcome;
}

void Match::leave() {
  if (driver_ == nullptr) return;
  end(farewell(seat_));
  if (is_in_tick_) return;
  let_go();
  wire_.transport->flush();
}

void Match::let_go() {
  close_links(*outcome_ ? farewell(seat_) : outcome_->error());
  if (rollback_) rollback_->return_to_confirmed();
  end_ = {now(), hash(driver_->core())};
  std::exchange(driver_, nullptr)->go_offline();
}

void Match::lose_timeline() {
  end(Error{"the session's timeline has been destroyed"});
  end_.tick = confirmed();
  driver_ = nullptr;
  close_links(farewell(seat_));
  wire_.transport->flush();
}

}  // namespace kiln::detail::net
