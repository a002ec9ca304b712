#include <kiln/sdl/replay.hpp>

#include <kiln/detail/io/whole_file.hpp>

#include "ticker.hpp"

#include <utility>

namespace kiln::sdl {
namespace {

Result<void> start_from(const Origin& origin, Game& game, Executor* executor = nullptr) {
  detail::state_of(game.host()) = {.origin = origin, .executor = executor};
  return game.start();
}

}  // namespace

Result<Recorder> Recorder::start(Game& game, std::string_view title, const RecordOptions& options) {
  if (options.hash_interval == 0) return Error{"RecordOptions::hash_interval must not be 0"};
  if (const auto started = start_from(options.origin, game); !started) return started.error();
  auto ticker = detail::Ticker::of(game);
  const auto begun = ticker->record({std::string{title}, options.origin, options.hash_interval});
  if (!begun) return begun.error();
  return Recorder{game, std::move(ticker)};
}

Recorder::Recorder(Game& game, std::unique_ptr<detail::Ticker> ticker)
    : game_{&game}, ticker_{std::move(ticker)} {}

Recorder::Recorder(Recorder&& other) noexcept = default;
Recorder& Recorder::operator=(Recorder&& other) noexcept = default;
Recorder::~Recorder() = default;

void Recorder::tick(const Input& input) {
  if (outcome_ && detail::state_of(game_->host()).quit) {
    outcome_ = Error{"cannot record past tick ", ticks_, ": the game had quit"};
  }
  const Result<void> ticked = ticker_->tick(input);
  if (outcome_) outcome_ = ticked;
  ++ticks_;
}

Result<std::vector<std::byte>> Recorder::bytes() const {
  return outcome_.and_then([&] { return ticker_->bytes(); });
}

Result<void> Recorder::save(const std::string& path) const {
  return bytes().and_then([&](const auto& file) { return detail::io::write_whole(path, file); });
}

Replay::Replay(const detail::Reel& reel) : reel_{std::make_shared<detail::Reel>(reel)} {}

Result<Replay> Replay::open(const std::string& path) {
  return detail::open_reel(path).transform([](const auto& reel) { return Replay{reel}; });
}

Result<Replay> Replay::from_bytes(std::span<const std::byte> bytes) {
  return detail::decode_reel(bytes, "the recording").transform([](const auto& reel) {
    return Replay{reel};
  });
}

std::string_view Replay::title() const { return reel_->title; }

std::uint64_t Replay::ticks() const { return reel_->ticks; }

Result<void> Replay::play(Game& game, const PlayOptions& options) const {
  if (const auto suits = detail::check_kind(*reel_, game); !suits) return suits;
  detail::HostState& host = detail::state_of(game.host());
  Result<void> outcome = start_from(reel_->origin, game, options.executor);
  const auto ticker = detail::Ticker::of(game);
  if (outcome) outcome = ticker->play(*reel_, options.compare_hashes);
  for (std::uint64_t ticks = 1; outcome && ticker->playing() && !host.quit; ++ticks) {
    outcome = ticker->tick({});
    if (outcome && options.check) outcome = options.check(ticks);
  }
  host.executor = nullptr;
  return outcome;
}

}  // namespace kiln::sdl
