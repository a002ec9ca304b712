// Makes the recording emberkeep-win. A bot plays, and takes back the last moments when it is hurt.
#include <kiln/sdl/replay.hpp>

#include "bot.hpp"
#include "simulation/common.hpp"

#include <deque>
#include <iostream>
#include <random>
#include <vector>

namespace emberkeep::testing {
namespace {

constexpr std::array<std::string_view, 25> route{
    "camp",     "meadow",  "hollow",  "meadow",    "brook", "marsh",    "woods",
    "ridge",    "mine",    "ridge",   "gatehouse", "hall",  "barracks", "dungeon",
    "barracks", "hall",    "gallery", "library",   "vault", "hall",     "gallery",
    "forge",    "sanctum", "hearth",  ""};

constexpr std::size_t ticks_between_marks = 30;
constexpr std::size_t marks_kept = 10;
constexpr std::size_t most_ticks_in_a_room = 12'000;
constexpr int tries_before_taking_a_blow = 30;
constexpr int most_tries = 3'000;

class Search {
 public:
  kiln::Result<std::vector<Controls>> run() {
    if (const auto started = game_.start(); !started) return started.error();
    wait(90);
    press({.start = tap});
    while (game_.world.resource<Story>().screen != Screen::won) {
      if (inputs_.size() - entered_ > most_ticks_in_a_room || tries_ > most_tries) {
        const Vec2 at = game_.world.get<Position>(game_.world.first<Hero>())->at -
                        game_.world.get<rooms::Room>(whereabouts().room)->origin;
        return kiln::Error{"the bot is stuck in ", route[leg_], " at ",
                           static_cast<int>(at.x), ", ",        static_cast<int>(at.y)};
      }
      step();
    }
    wait(150);
    return inputs_;
  }

  [[nodiscard]] const std::vector<Controls>& inputs() const { return inputs_; }

 private:
  struct Mark {
    std::size_t ticks;
    Snapshot snapshot;
  };

  void step() {
    if (inputs_.size() % ticks_between_marks == 0 || marks_.empty()) {
      marks_.push_back({inputs_.size(), Snapshot{game_.world}});
      if (marks_.size() > marks_kept) marks_.pop_front();
    }
    const int hp_before = hp();
    const bool swerves = inputs_.size() >= swerve_from_ && inputs_.size() < swerve_until_;
    press(swerves ? swerve_ : bot_.decide(game_, route[leg_ + 1]));

    const std::string_view room = game_.world.get<rooms::Room>(whereabouts().room)->name;
    const bool minds_blow = hp() < hp_before && (tries_ < tries_before_taking_a_blow || hp() < 3);
    if (room == route[leg_ + 1]) {
      enter_next_room();
    } else if (minds_blow || room != route[leg_]) {
      take_back();
    } else if (inputs_.size() > last_trouble_ + 2 * ticks_between_marks) {
      tries_ = 0;
    }
  }

  void enter_next_room() {
    while (game_.world.resource<Passage>().old_room) wait(1);
    if (route[leg_ + 1] == "vault") look_at_map();
    entered_ = inputs_.size();
    marks_.clear();
    std::cout << "tick " << entered_ << ": " << route[++leg_] << ", with " << hp() << " hp\n";
  }

  void look_at_map() {
    wait(20);
    press({.map = tap});
    wait(120);
    press({.map = tap});
  }

  /// Goes further back the more often it has failed, and then swerves at random.
  void take_back() {
    last_trouble_ = std::max(last_trouble_, inputs_.size());
    for (auto more = draw(static_cast<std::size_t>(++tries_) / 4 + 2);
         more > 0 && marks_.size() > 1; --more) {
      marks_.pop_back();
    }
    game_.world.restore(marks_.back().snapshot).value();
    const std::size_t undone = inputs_.size() - marks_.back().ticks;
    inputs_.resize(marks_.back().ticks);
    swerve_from_ = inputs_.size() + draw(undone);
    swerve_until_ = swerve_from_ + 4 + draw(28);
    const std::size_t first = draw(4);
    swerve_ = holding(first, draw(4));
    if (inputs_.size() % ticks_between_marks == 0)
      marks_.pop_back();  // The next step marks it again.
  }

  void press(const Controls& input) {
    game_.world.input<Controls>() = inputs_.emplace_back(input);
    game_.timeline().tick().value();
  }

  void wait(int ticks) {
    for (; ticks > 0; --ticks) press({});
  }

  std::size_t draw(std::size_t sides) { return random_() % sides; }
  [[nodiscard]] int hp() const { return game_.world.get<Health>(game_.world.first<Hero>())->hp; }
  [[nodiscard]] const Whereabouts& whereabouts() const {
    return game_.world.resource<Whereabouts>();
  }

  Adventure game_;
  Bot bot_;
  std::vector<Controls> inputs_;
  std::deque<Mark> marks_;
  std::minstd_rand random_{1};
  std::size_t leg_ = 0;
  std::size_t entered_ = 0;
  std::size_t last_trouble_ = 0;
  int tries_ = 0;
  Controls swerve_;
  std::size_t swerve_from_ = 0;
  std::size_t swerve_until_ = 0;
};

kiln::Result<void> write(const std::vector<Controls>& inputs, const std::string& path) {
  Adventure game;
  auto recorder = kiln::sdl::Recorder::start(game, "Emberkeep");
  if (!recorder) return recorder.error();
  for (const Controls& input : inputs) {
    game.world.input<Controls>() = input;
    recorder->tick();
  }
  return recorder->save(path);
}

}  // namespace
}  // namespace emberkeep::testing

int main(int argc, char** argv) {
  using emberkeep::testing::write;
  if (argc != 2) {
    std::cerr << "Usage: record_emberkeep_win FILE\n";
    return 2;
  }
  const std::string path = argv[1];
  emberkeep::testing::Search search;
  const auto done = search.run().and_then([&](const auto& inputs) { return write(inputs, path); });
  if (done) return 0;
  std::cerr << "error: " << done.error() << '\n';
  if (write(search.inputs(), path + ".stuck"))
    std::cerr << "Watch it with --replay " << path << ".stuck\n";
  return 1;
}
