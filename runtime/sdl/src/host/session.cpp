#include "session.hpp"

#include <kiln/sdl/replay.hpp>

#include "report.hpp"

#include <algorithm>
#include <iostream>
#include <utility>

namespace kiln::detail {
namespace {

std::uint64_t length_of(const sdl::Settings& settings, const Options& options, const Tape* tape) {
  if (tape != nullptr) return std::min(tape->ticks, options.ticks.value_or(UINT64_MAX));
  const auto one_second = static_cast<std::uint64_t>(settings.ticks_per_second);
  return options.ticks.value_or(options.headless ? one_second : UINT64_MAX);
}

}  // namespace

Session::Session(sdl::Game& game, const sdl::Settings& settings, const Options& options,
                 Jukebox jukebox, const Tape* tape)
    : game_{&game},
      settings_{&settings},
      options_{&options},
      file_{state_of(game.host())},
      origin_{host().origin},
      jukebox_{std::move(jukebox)},
      last_tick_{length_of(settings, options, tape)} {
  if (tape != nullptr) reader_.emplace(*tape);
}

Result<void> Session::start() {
  if (const auto started = game_->start(); !started) return started;
  file_.flush();
  if (reader_) verdict_ = reader_->compare(*game_);
  if (!options_->record.empty()) {
    writer_.emplace(settings_->title, origin_,
                    options_->hash_every.value_or(sdl::default_hash_interval), game_->hash());
  }
  comparing_ = reader_.has_value();
  recording_ = writer_.has_value();
  return {};
}

std::uint64_t Session::tick(const sdl::Input& player) {
  heed_disturbance();
  const sdl::Input input = reader_ ? reader_->next_input() : player;
  const std::uint64_t before = allocations_so_far();
  game_->tick(input);
  const std::uint64_t allocations = allocations_so_far() - before;
  host().allocations += allocations;
  game_->after_tick();
  file_.flush();
  game_->sound(jukebox_);

  heed_disturbance();
  if (writer_ && recording_) {
    if (const auto added = writer_->add(input, game_->hash()); !added) end_recording(added.error());
  }
  if (reader_ && comparing_) verdict_ = reader_->compare(*game_);
  ++ticks_;
  return allocations;
}

void Session::watch() {
  heed_disturbance();
  if (writer_ && recording_ && game_->hash() != writer_->last_hash()) {
    end_recording(Error{"the simulation changed between two ticks"});
  }
}

void Session::heed_disturbance() {
  const std::optional<Error>& reason = host().disturbance;
  if (!reason) return;
  if (recording_) end_recording(*reason);
  if (std::exchange(comparing_, false)) {
    std::cerr << "warning: the replay is not checked after tick " << ticks_ << ": " << *reason
              << '\n';
  }
}

void Session::end_recording(const Error& reason) {
  recording_ = false;
  std::cerr << "warning: the recording ends at tick " << ticks_ << ": " << reason << '\n';
}

Result<std::string> Session::report() const {
  return report_text(*game_, ticks_, counting_ ? std::optional{host().allocations} : std::nullopt);
}

Result<io::Bytes> Session::recording() const {
  if (!writer_) return Error{"nothing was recorded"};
  return writer_->bytes();
}

}  // namespace kiln::detail
