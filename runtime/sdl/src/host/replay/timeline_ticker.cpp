// The ticks of a game that hands over its timeline.
#include <kiln/detail/timeline/driver.hpp>
#include <kiln/sdl/timeline_game.hpp>

#include "ticker.hpp"

#include <optional>
#include <tuple>
#include <utility>

namespace kiln::detail {
namespace {

class TimelineTicker final : public Ticker {
 public:
  TimelineTicker(sdl::Game& game, Timeline& timeline, Warn warn)
      : Ticker{game, std::move(warn)}, driver_{timeline::driver_of(timeline)} {
    host().timeline = &timeline;
    driver_.around_tick = [this](FunctionRef<void()> tick) { run(tick); };
    driver_.warn = this->warn();
  }

  ~TimelineTicker() override {
    if (is_begun_) std::ignore = driver_.stop_recording();
    driver_.around_tick = nullptr;
    driver_.warn = nullptr;
    host().timeline = nullptr;
  }

  Result<void> play(const Reel& reel, bool compare_hashes) override {
    reel_ = &reel;
    return driver_.play(std::get<timeline::Recording>(reel.contents),
                        compare_hashes ? timeline::Compare::yes : timeline::Compare::no, reel.name);
  }

  /// A file waits for the first tick, so that a game that cannot start spares an older one.
  Result<void> record(RecordingPlan plan) override {
    driver_.sections = sections_for(plan.title, plan.origin);
    path_ = std::move(plan.path);
    if (!path_.empty()) return plan.at_once ? begin_file() : Result<void>{};
    is_begun_ = true;
    return driver_.record();
  }

  Result<void> tick(const sdl::Input& /*player*/) override {
    watch();
    if (const Result<void> done = begin_file().and_then([&] { return driver_.tick(); }); !done) {
      return done;
    }
    if (!host().quit || reel_ == nullptr || !playing()) return {};
    return Error{"the replay diverges at tick ", driver_.now(),
                 ": the game quit, but the recording has ", reel_->ticks, " ticks"};
  }

  /// The timeline notices the changes that nobody announces.
  void watch() override {
    const std::optional<Error> reason = std::exchange(host().disturbance, std::nullopt);
    if (reason && (warn() || reel_ == nullptr)) driver_.note_edit(reason->message());
  }

  [[nodiscard]] bool playing() const override { return driver_.playing(); }

  [[nodiscard]] Result<io::Bytes> bytes() const override {
    if (const std::optional<Error>& end = driver_.recording_end()) return *end;
    return driver_.recording_bytes();
  }

  Result<void> finish() override {
    return begin_file().and_then([&] { return driver_.stop_recording(); });
  }

 private:
  Result<void> begin_file() {
    if (path_.empty() || std::exchange(is_begun_, true)) return {};
    return driver_.record(path_);
  }

  void run(FunctionRef<void()> tick) {
    host().has_read_stored = false;
    count_allocations(tick);
    game().after_tick();
    watch();
    // The stored file is outside the world, so it may differ by the time that this is run again.
    if (host().has_read_stored) driver_.forbid_repeat();
  }

  timeline::Driver& driver_;
  const Reel* reel_ = nullptr;
  std::string path_;
  bool is_begun_ = false;
};

}  // namespace

std::unique_ptr<Ticker> timeline_ticker(sdl::Game& game, Timeline& timeline, Ticker::Warn warn) {
  return std::make_unique<TimelineTicker>(game, timeline, std::move(warn));
}

}  // namespace kiln::detail
