#include <kiln/sdl/replay.hpp>

#include <kiln/detail/host/deck.hpp>
#include <kiln/detail/io/whole_file.hpp>

#include <utility>

namespace kiln::sdl {
namespace {

Result<void> start_from(const Origin& origin, Game& game, Executor* executor = nullptr) {
  detail::state_of(game.host()) = {.origin = origin, .executor = executor};
  return game.start();
}

void step(Game& game, const Input& input) {
  game.tick(input);
  game.after_tick();
}

}  // namespace

Result<Recorder> Recorder::start(Game& game, std::string_view title, const RecordOptions& options) {
  if (options.hash_interval == 0) return Error{"RecordOptions::hash_interval must not be 0"};
  if (const auto started = start_from(options.origin, game); !started) return started.error();
  return Recorder{game, std::make_unique<detail::TapeWriter>(title, options.origin,
                                                             options.hash_interval, game.hash())};
}

Recorder::Recorder(Game& game, std::unique_ptr<detail::TapeWriter> writer)
    : game_{&game}, writer_{std::move(writer)} {}

Recorder::Recorder(Recorder&& other) noexcept = default;
Recorder& Recorder::operator=(Recorder&& other) noexcept = default;
Recorder::~Recorder() = default;

void Recorder::tick(const Input& input) {
  const detail::HostState& host = detail::state_of(game_->host());
  if (outcome_ && host.quit) outcome_ = Error{"the game had quit"};
  step(*game_, input);
  if (outcome_ && host.disturbance) outcome_ = *host.disturbance;
  if (outcome_) outcome_ = writer_->add(input, game_->hash());
}

Result<std::vector<std::byte>> Recorder::bytes() const {
  if (outcome_) return writer_->bytes();
  return Error{"cannot record past tick ", writer_->ticks(), ": ", outcome_.error().message()};
}

Result<void> Recorder::save(const std::string& path) const {
  return bytes().and_then([&](const auto& file) { return detail::io::write_whole(path, file); });
}

Replay::Replay(const detail::Tape& tape) : tape_{std::make_shared<detail::Tape>(tape)} {}

Result<Replay> Replay::open(const std::string& path) {
  return detail::open_tape(path).transform([](const auto& tape) { return Replay{tape}; });
}

Result<Replay> Replay::from_bytes(std::span<const std::byte> bytes) {
  return detail::decode_tape(bytes, "the recording").transform([](const auto& tape) {
    return Replay{tape};
  });
}

std::string_view Replay::title() const { return tape_->title; }

std::uint64_t Replay::ticks() const { return tape_->ticks; }

Result<void> Replay::play(Game& game, const PlayOptions& options) const {
  detail::TapeReader reader{*tape_};
  const auto compare = [&] {
    return options.compare_hashes ? reader.compare(game) : Result<void>{};
  };
  Result<void> outcome = start_from(tape_->origin, game, options.executor).and_then(compare);
  while (outcome && !reader.over() && !detail::state_of(game.host()).quit) {
    step(game, reader.next_input());
    outcome = compare();
    if (outcome && options.check) outcome = options.check(reader.ticks());
  }
  detail::state_of(game.host()).executor = nullptr;
  return outcome;
}

}  // namespace kiln::sdl
