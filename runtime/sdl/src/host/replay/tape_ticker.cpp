// The ticks of a game that takes an `Input`.
#include <kiln/detail/host/deck.hpp>
#include <kiln/detail/io/whole_file.hpp>
#include <kiln/detail/systems/schedule.hpp>

#include "ticker.hpp"

#include <optional>
#include <utility>

namespace kiln::detail {
namespace {

class TapeTicker final : public Ticker {
 public:
  TapeTicker(sdl::Game& game, Warn warn) : Ticker{game, std::move(warn)} {}

  Result<void> play(const Reel& reel, bool compare_hashes) override {
    reader_.emplace(std::get<Tape>(reel.contents));
    comparing_ = compare_hashes;
    return compare();
  }

  Result<void> record(RecordingPlan plan) override {
    writer_.emplace(plan.title, std::move(plan.origin), plan.hash_interval, game().hash());
    path_ = std::move(plan.path);
    return {};
  }

  Result<void> tick(const sdl::Input& player) override {
    heed_disturbance();
    const sdl::Input input = reader_ ? reader_->next_input() : player;
    count_allocations([&] { game().tick(input); });
    game().after_tick();
    forget_last_reader();
    heed_disturbance();
    if (is_recording()) {
      if (const auto added = writer_->add(input, game().hash()); !added) end(added.error());
    }
    ++ticks_;
    return compare();
  }

  void watch() override {
    heed_disturbance();
    if (is_recording() && game().hash() != writer_->last_hash()) {
      end(change_between_ticks("the simulation"));
    }
  }

  [[nodiscard]] bool playing() const override { return reader_ && !reader_->over(); }

  [[nodiscard]] Result<io::Bytes> bytes() const override {
    if (!ending_) return writer_->bytes();
    return Error{"cannot record past tick ", writer_->ticks(), ": ", ending_->message()};
  }

  Result<void> finish() override {
    return writer_->bytes().and_then(
        [&](const auto& file) { return io::write_whole(path_, file); });
  }

 private:
  [[nodiscard]] bool is_recording() const { return writer_ && !ending_; }
  Result<void> compare() { return comparing_ ? reader_->compare(game()) : Result<void>{}; }

  void heed_disturbance() {
    const std::optional<Error>& reason = host().disturbance;
    if (!reason) return;
    if (is_recording()) end(*reason);
    if (warn() && std::exchange(comparing_, false)) {
      warn()(Error{"the replay is not checked after tick ", ticks_, ": ", reason->message()});
    }
  }

  void end(const Error& reason) {
    ending_ = reason;
    if (warn()) warn()(Error{"the recording ends at tick ", ticks_, ": ", reason.message()});
  }

  std::optional<TapeReader> reader_;
  std::optional<TapeWriter> writer_;
  std::optional<Error> ending_;
  std::string path_;
  bool comparing_ = false;
  std::uint64_t ticks_ = 0;
};

}  // namespace

std::unique_ptr<Ticker> tape_ticker(sdl::Game& game, Ticker::Warn warn) {
  return std::make_unique<TapeTicker>(game, std::move(warn));
}

}  // namespace kiln::detail
