#include "session.hpp"

#include <kiln/detail/drawing/pixels.hpp>
#include <kiln/detail/timeline/driver.hpp>
#include <kiln/sdl/replay.hpp>

#include "report.hpp"

#include <iostream>
#include <utility>

namespace kiln::detail {
namespace {

std::uint64_t length_of(const sdl::Settings& settings, const Options& options) {
  const auto one_second = static_cast<std::uint64_t>(settings.ticks_per_second);
  return options.ticks.value_or(options.headless && options.replay.empty() ? one_second
                                                                           : UINT64_MAX);
}

void print_warning(const Error& warning) { std::cerr << "warning: " << warning << '\n'; }

}  // namespace

Session::Session(sdl::Game& game, const sdl::Settings& settings, const Options& options,
                 Jukebox jukebox, const Reel* reel)
    : game_{&game},
      settings_{&settings},
      options_{&options},
      reel_{reel},
      file_{state_of(game.host())},
      preference_file_{settings.keep_preferences ? host().data_folder : std::string{}},
      jukebox_{std::move(jukebox)},
      ticker_{Ticker::of(game, print_warning)},
      last_tick_{length_of(settings, options)} {
  host().preferences = preference_file_.kept();
  host().preferences.fullscreen |= options.fullscreen;
  if (host().timeline == nullptr) return;
  host().bindings = &feeder_.emplace(
      Feeder::Setup{.input = timeline::driver_of(*host().timeline).core().schema.input,
                    .picture = to_vec2(settings.width, settings.height),
                    .ticks_per_second = settings.ticks_per_second,
                    .folder = host().data_folder,
                    .has_players = !options.headless && reel == nullptr});
}

Session::~Session() { host().bindings = nullptr; }

Result<void> Session::start() {
  if (options_->check_determinism && host().timeline == nullptr) {
    return Error{"--check-determinism needs a game that hands over its timeline"};
  }
  RecordingPlan plan{.title = std::string{settings_->title},
                     .origin = host().origin,
                     .hash_interval = options_->hash_every.value_or(sdl::default_hash_interval),
                     .path = options_->record,
                     .at_once = options_->is_online()};
  if (const auto started = game_->start(); !started) return started;
  file_.flush();
  if (reel_ != nullptr) verdict_ = ticker_->play(*reel_, /*compare_hashes=*/true);
  if (!verdict_ && host().timeline != nullptr) return verdict_;  // It was refused, not played.
  if (const auto ticks = options_->check_determinism) {
    host().timeline->check_determinism(static_cast<std::uint32_t>(*ticks));
  }
  if (options_->is_online()) {
    if (const auto started = start_online(); !started) return started;
  }
  return plan.path.empty() ? Result<void>{} : ticker_->record(std::move(plan));
}

Result<void> Session::start_online() {
  auto online = go_online(host(), *settings_, *options_);
  if (!online) return online.error();
  online_ = std::move(*online);
  // A rollback does not come this way, so no tick is heard twice.
  auto& around_tick = timeline::driver_of(*host().timeline).around_tick;
  around_tick = [this, run = around_tick](FunctionRef<void()> tick) {
    run(tick);
    game_->sound(jukebox_);
  };
  return {};
}

std::uint64_t Session::tick(const sdl::Input& player) {
  const std::uint64_t before = host().allocations;
  if (feeder_) feeder_->feed(timeline::driver_of(*host().timeline).core());
  if (!online_) {
    verdict_ = ticker_->tick(player);
    file_.flush();
    game_->sound(jukebox_);
    ++ticks_;
  } else if (verdict_) {
    verdict_ = online_->tick();
  }
  return host().allocations - before;
}

bool Session::over() const {
  if (is_stopped_ || host().quit) return true;
  // A player is left to read why the match has ended.
  if (online_) return verdict_ ? online_->finished() : !options_->is_open_ended();
  return ticks_ == last_tick_ || !verdict_ || (reel_ != nullptr && !ticker_->playing());
}

void Session::leave_match() {
  if (!online_) return;
  online_->leave();
  ticks_ = host().timeline->now();
}

std::optional<NoticeText> Session::notice() const {
  if (verdict_ || !online_) return online_ ? online_->notice() : std::nullopt;
  std::string reason{verdict_.error().message()};
  if (!reason.empty() && reason[0] >= 'a' && reason[0] <= 'z') reason[0] += 'A' - 'a';
  return NoticeText{"Disconnected", reason + ".\nEscape to quit"};
}

Result<std::string> Session::report() const {
  return report_text(*game_, ticks_, counting_ ? std::optional{host().allocations} : std::nullopt);
}

}  // namespace kiln::detail
