#include <kiln/detail/timeline/driver.hpp>

#include <kiln/detail/io/text.hpp>
#include <kiln/detail/io/whole_file.hpp>
#include <kiln/detail/systems/schedule.hpp>
#include <kiln/detail/timeline/table_prints.hpp>
#include <kiln/save.hpp>

#include <algorithm>
#include <tuple>
#include <utility>

#include "checker.hpp"
#include "recorder.hpp"

namespace kiln::detail::timeline {
namespace {

constexpr const char* tables_section = "kiln.tables";

Result<void> check_origin(const Recording& recording, const Core& core) {
  const SchemaInfo& schema = core.schema;
  if (recording.game != schema.name) {
    return Error{"it is from another game: its namespace is '", recording.game, "', not '",
                 schema.name, "'"};
  }
  if (const TablePrints prints{core}; recording.tables != prints.all) {
    const io::Bytes* theirs = recording.section(tables_section);
    return Error{"it was made with other tables", theirs != nullptr ? prints.explain(*theirs) : ""};
  }
  if (recording.layout != frame_layout(schema) || recording.frame_size != frame_size(schema)) {
    return Error{"it was made when the input had other fields or another number of players"};
  }
  return {};
}

Error out_of_reach(const History& history, std::uint64_t tick) {
  if (!history.is_on()) return Error{"no history is kept; call keep_history first"};
  const std::vector<Span> spans = history.reachable();
  if (spans.empty()) return Error{"the world does not fit in the history's megabytes"};
  if (tick < spans.front().first || tick > spans.back().last) {
    return Error{"the history holds ticks ", spans.front().first, " to ", spans.back().last};
  }
  return Error{"the world was changed between ticks so often that the history had to drop some"};
}

/// The last reachable tick that is not after this one, or else the first.
std::uint64_t nearest_in(const std::vector<Span>& spans, std::uint64_t tick) {
  const auto after = std::ranges::upper_bound(spans, tick, {}, &Span::first);
  return after == spans.begin() ? after->first : std::min(tick, std::prev(after)->last);
}

}  // namespace

Driver::Driver(Core*& core, TickFunction tick)
    : core_{core},
      tick_{std::move(tick)},
      frame_(frame_size(core->schema)),
      own_frame_{frame_},
      editions_{count_editions(core->schema)} {}

Driver::~Driver() {
  if (pilot_ != nullptr) pilot_->lose_timeline();
}

Result<void> Driver::expect_between_ticks(std::string_view action) const {
  if (phase_ != Phase::between_ticks) return Error{"cannot ", action, " inside a tick"};
  return core().expect_at_rest(action);
}

Result<void> Driver::expect_offline(std::string_view action) const {
  if (is_online()) return Error{"cannot ", action, " while a session runs this timeline"};
  return expect_between_ticks(action);
}

Result<void> Driver::expect_all_systems_on(std::string_view action) const {
  for (Id id = 0; id < core().switched_off.size(); ++id) {
    if (!core().switched_off[id]) continue;
    return Error{"cannot ", action, " while ", core().schema.systems[id].name, " is switched off"};
  }
  return expect_between_ticks(action);
}

bool Driver::needs_hashes() const {
  return tick_ && (is_recording_ || playback_ || history_.is_on() || checker_);
}

// Ticks

Result<void> Driver::tick() {
  if (Result<void> rest = expect_offline("tick"); !rest) return rest;
  if (watcher != nullptr && !watcher->allows_tick()) return {};
  begin_tick();
  const Result<void> outcome = run_tick();
  const Result<void> verdict = end_tick();
  forget_last_reader();
  if (watcher != nullptr) watcher->after_tick();
  return outcome ? verdict : outcome;
}

void Driver::begin_tick() {
  notice_changes();
  if (playback_) {
    playback_->cursor.seek(playback_->recording, now_ + 1);
    unpack_frame(core(), playback_->cursor.frame);
  }
  if (needs_hashes()) pack_frame(core(), frame_);
  branch_recording();
  record_frame(frame_);
  if (checker_) checker_->before_tick(core(), now_);
}

Result<void> Driver::run_tick() {
  Result<void> outcome;
  const auto run = [&] {
    if (tick_) outcome = tick_();
  };
  bool has_ended = false;
  const Finally leave{[&] {
    phase_ = Phase::between_ticks;
    ++now_;
    clear_presses(core());
    if (!has_ended) late_edit_ = Error{"a tick threw an exception"};
  }};
  phase_ = Phase::first_run;
  is_repeatable_ = true;
  around_tick ? around_tick(run) : run();
  has_ended = true;
  return outcome;
}

Result<void> Driver::end_tick() {
  if (late_edit_) {
    if (is_recording_) recorder_->cancel_tick();
    notice_changes();
    return compare_with_replay();
  }
  if (!needs_hashes()) {
    history_.offer(core(), now_);
    return {};
  }
  hash_ = hash(core());
  if (is_recording_) recorder_->end_tick(hash_);
  if (is_repeatable_) {
    history_.add_tick(core(), now_, frame_, hash_);
  } else {
    history_.keep(core(), now_);
    if (checker_) checker_->restart();
  }
  const Result<void> replayed = compare_with_replay();
  if (!checker_) return replayed;
  const Result<void> checked = repeat_ticks(
      [&](Repeat repeat) { return checker_->check(core(), now_, frame_, hash_, repeat); });
  return checked ? replayed : checked;
}

Result<void> Driver::repeat_ticks(FunctionRef<Result<void>(Repeat)> work) {
  pack_frame(core(), own_frame_);
  const Finally leave{[&] {
    phase_ = Phase::between_ticks;
    unpack_frame(core(), own_frame_);
  }};
  phase_ = Phase::repeat;
  return work([&](Frame frame) {
    unpack_frame(core(), frame);
    std::ignore = tick_();  // its error was passed on when it first ran
    return hash(core());
  });
}

// Changes from outside

void Driver::note_edit(std::string_view reason) {
  if (repeating()) return;
  late_edit_ = Error{reason};
  if (expect_between_ticks("edit")) notice_changes();
}

void Driver::switch_system(Id system, bool on) {
  if (std::exchange(core().switched_off[system], !on) == !on) return;
  note_edit(
      Error{core().schema.systems[system].name, " was switched ", on ? "on" : "off"}.message());
}

void Driver::notice_changes() {
  if (is_online()) {  // The peers compare their hashes, which finds the changes that matter.
    if (late_edit_) end_recording(*std::exchange(late_edit_, std::nullopt), Cause::announced);
    return;
  }
  const std::uint64_t before = hash_;
  if (needs_hashes()) hash_ = hash(core());
  const std::size_t editions = count_editions(core().schema);
  const bool has_other_tables = std::exchange(editions_, editions) != editions;
  // Earlier ticks are reached by running them again, which would now give other results.
  if (has_other_tables) history_ = History{history_.span(), history_.budget(), frame_.size()};
  if (const std::optional<Error> reason = std::exchange(late_edit_, std::nullopt)) {
    take_edit(*reason, Cause::announced);
  } else if (has_other_tables) {
    take_edit(Error{"a table was reloaded"}, Cause::unannounced);
  } else if (hash_ != before) {
    take_edit(change_between_ticks("the world"), Cause::unannounced);
  }
}

void Driver::take_edit(const Error& reason, Cause cause) {
  end_recording(reason, cause);
  history_.keep(core(), now_);
  if (checker_) checker_->restart();
  if (!playback_ || cause == Cause::unannounced) return;
  if (std::exchange(playback_->compare, Compare::no) == Compare::yes && warn) {
    warn(Error{"the replay is not checked after tick ", now_, ": ", reason.message()});
  }
}

// Recording

Result<Recording> Driver::recording_from(const Core& state, std::uint64_t tick) const {
  Recording start;
  start.game = core().schema.name;
  start.layout = frame_layout(core().schema);
  start.frame_size = frame_.size();
  start.first_tick = tick;
  start.first_hash = hash(state);
  start.sections = sections;
  TablePrints prints{core()};
  start.tables = prints.all;
  if (prints.all != 0) start.sections.push_back({tables_section, std::move(prints.each)});
  if (Result<void> saved = save::to_vector(state, start.save); !saved) return saved.error();
  return start;
}

Result<void> Driver::record(std::optional<std::string> path) {
  if (Result<void> ready = expect_all_systems_on("record"); !ready) return ready;
  if (!tick_) return Error{"cannot record ticks that are run elsewhere"};
  notice_changes();
  const auto [state, tick] =
      is_online() ? pilot_->confirmed_state() : Pilot::Confirmed{core(), now_};
  Result<Recording> start = recording_from(state, tick);
  if (!start) return start.error();
  hash_ = start->first_hash;

  if (Result<void> writable = path ? io::check_writable(*path) : Result<void>{}; !writable) {
    return writable;
  }
  std::ignore = stop_recording();  // first, since the new one may have the same file
  auto recorder = std::make_unique<Recorder>(std::move(*start));
  if (Result<void> opened = recorder->open(std::move(path)); !opened) return opened;
  recorder_ = std::move(recorder);
  is_recording_ = true;
  is_end_untold_ = false;
  recording_end_.reset();
  file_outcome_ = {};
  return {};
}

void Driver::branch_recording() {
  if (!is_recording_ || now_ == recorder_->last_tick()) return;
  const Result<void> branched = recorder_->branch(now_, hash_);
  if (!branched) end_recording(branched.error(), Cause::unannounced);
}

void Driver::record_frame(Frame frame) {
  if (!is_recording_) return;
  const Result<void> added = recorder_->begin_tick(frame);
  if (!added) end_recording(added.error(), Cause::unannounced);
}

void Driver::end_recording(const Error& reason, Cause cause) {
  if (!std::exchange(is_recording_, false)) return;
  file_outcome_ = recorder_->close();
  recording_end_ =
      Error{"the recording ends at tick ", recorder_->last_tick(), ": ", reason.message()};
  is_end_untold_ = cause == Cause::unannounced && !warn;
  if (warn) warn(*recording_end_);
}

Result<void> Driver::untold_end() const {
  if (!is_end_untold_ || !recording_end_) return {};
  return *recording_end_;
}

Result<void> Driver::stop_recording() {
  if (std::exchange(is_recording_, false)) file_outcome_ = recorder_->close();
  return file_outcome_ ? untold_end() : file_outcome_;
}

Result<io::Bytes> Driver::recording_bytes() const {
  if (!recorder_) return Error{"nothing has been recorded; call record first"};
  return encode(recorder_->recording());
}

Result<void> Driver::save_recording(const std::string& path) const {
  return recording_bytes()
      .and_then([&](const io::Bytes& bytes) { return io::write_whole(path, bytes); })
      .and_then([&] { return untold_end(); });
}

// Playing

Result<void> Driver::play(const std::string& path) {
  const std::string name = io::shorten_path(path);
  Result<Recording> recording = io::read_whole(path, max_file_size).and_then([&](const auto& file) {
    return decode(file, name);
  });
  if (!recording) return recording.error();
  return play(std::move(*recording), Compare::yes, name);
}

Result<void> Driver::play(Recording recording, Compare compare, std::string_view name) {
  if (Result<void> offline = expect_offline("play"); !offline) return offline;
  if (Result<void> ready = expect_all_systems_on("play"); !ready) return ready;
  if (!tick_) return Error{"cannot play ticks that are run elsewhere"};
  const Result<void> loaded = check_origin(recording, core()).and_then([&] {
    return load_start(recording.save,
                      compare == Compare::yes ? std::optional{recording.first_hash} : std::nullopt);
  });
  if (!loaded) return Error{"cannot play ", name, ": ", loaded.error().message()};

  now_ = recording.first_tick;
  hash_ = hash(core());
  editions_ = count_editions(core().schema);
  late_edit_.reset();
  playback_.reset();
  history_ = History{history_.span(), history_.budget(), frame_.size()};
  take_edit(Error{"a replay began"}, Cause::announced);
  if (recording.ticks > 0) {
    Cursor cursor{recording};
    playback_ = Playback{std::move(recording), std::move(cursor), compare};
  }
  return {};
}

/// While `verify` runs, `core()` is a stand-in, so it can still refuse with the world untouched.
Result<void> Driver::load_start(std::span<const std::byte> save,
                                std::optional<std::uint64_t> hash) {
  const auto verify = [&](const SavedWorld& /*saved*/) -> Result<void> {
    if (!hash || detail::hash(core()) == *hash) return {};
    return Error{"its world loads differently now, so the schema or its capacities have changed"};
  };
  const save::Migrate bound{verify};
  return save::load_into(core_, save, nullptr, &bound);
}

Result<void> Driver::compare_with_replay() {
  if (!playback_) return {};
  const std::uint64_t recorded = playback_->cursor.hash.value_or(hash_);
  const bool diverges = playback_->compare == Compare::yes && recorded != hash_;
  const Recording& recording = playback_->recording;
  if (diverges || now_ >= recording.first_tick + recording.ticks) playback_.reset();
  if (!diverges) return {};
  return Error{"the replay diverges at tick ",
               now_,
               ": the hash is ",
               io::hexadecimal(hash_, 16),
               ", but was recorded as ",
               io::hexadecimal(recorded, 16)};
}

// Going back

void Driver::keep_history(const HistoryOptions& options) {
  if (repeating()) return;
  const bool is_at_rest = expect_between_ticks("keep a history").has_value();
  if (is_at_rest) notice_changes();
  const std::size_t budget = std::min(options.megabytes, SIZE_MAX >> 20U) << 20U;
  history_ = History{options.ticks, budget, frame_.size()};
  if (!is_at_rest) {
    forbid_repeat();
    return;
  }
  if (needs_hashes()) hash_ = hash(core());
  history_.keep(core(), now_);
}

Result<void> Driver::rewind_to(std::uint64_t tick) {
  if (Result<void> rest = expect_offline("rewind"); !rest) return rest;
  notice_changes();
  std::vector<Span> spans = reachable();
  if (!tick_ && !spans.empty() && spans.back().last < now_) {
    history_.keep(core(), now_);  // or there would be no way forward again
    spans = reachable();
  }
  const auto refuse = [&](const Error& cause) {
    return Error{"cannot rewind to tick ", tick, ": ", cause.message()};
  };
  if (spans.empty()) return refuse(out_of_reach(history_, tick));
  const std::uint64_t goal = nearest_in(spans, tick);
  if (tick_ && goal != tick) return refuse(out_of_reach(history_, tick));
  if (goal == now_) return {};

  const Result<void> went =
      repeat_ticks([&](Repeat repeat) { return history_.go_to(core_, goal, now_, repeat); });
  if (needs_hashes()) hash_ = hash(core());
  if (checker_) checker_->restart();
  return went ? went : refuse(went.error());
}

void Driver::check_determinism(std::uint32_t ticks) {
  if (repeating()) return;
  if (expect_between_ticks("check")) {
    notice_changes();
    hash_ = hash(core());
  }
  checker_ = ticks == 0 || !tick_ ? nullptr : std::make_unique<Checker>(core(), ticks);
}

}  // namespace kiln::detail::timeline
