#include <kiln/detail/drawing/painter.hpp>
#include <kiln/jobs.hpp>
#include <kiln/testing/catch.hpp>

#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <random>
#include <set>
#include <sstream>
#include <thread>
#include <vector>

#include "bot.hpp"
#include "rules/stage.hpp"

using namespace arena;

namespace {

constexpr kiln::ButtonState down{.held = true, .pressed = true};

/// The stage and one hero, with the machine held back.
struct Quiet : Game {
  Quiet() {
    REQUIRE(start());
    play(1);
    hero = match().seats[0].hero;
    world.get<Hero>(hero)->shield = 0;
    world.resource<Waves>().last_sent = 1000 * second;
  }

  void play(int ticks, const Controls& first = {}, const Controls& other = {}) {
    world.input<Controls>(0) = first;
    world.input<Controls>(1) = other;
    for (int i = 0; i < ticks; ++i) timeline().tick().value();
  }

  Match& match() { return world.resource<Match>(); }
  Vec2& at(Entity entity) { return world.get<Position>(entity)->at; }
  int& hp(Entity entity) { return world.get<Health>(entity)->hp; }

  Entity named(std::string_view name) {
    Entity found;
    world.each([&](Entity entity, const Sprite& sprite) {
      if (!found && sprite.name.view() == name) found = entity;
    });
    return found;
  }

  Entity hero;
};

std::string text_of(const std::filesystem::path& path) {
  std::ostringstream text;
  text << std::ifstream{path, std::ios::binary}.rdbuf();
  return text.str();
}

/// The stage, compiled from a copy of its map that a test may edit.
struct StageCopy {
  StageCopy() {
    std::string line;
    for (std::string_view& word : command) {
      if (word.ends_with("stage.tmx")) {
        std::filesystem::copy(std::filesystem::path{word}.parent_path(), folder);
        word = map;
      }
      line += '"' + std::string{word} + "\" ";
    }
    REQUIRE(std::system((line + "-o \"" + file + '"').c_str()) == 0);
    bytes = text_of(file);
  }

  ~StageCopy() { std::filesystem::remove_all(folder); }

  void edit(std::string_view from, std::string_view to) const {
    std::string text = text_of(map);
    std::ofstream{map, std::ios::binary} << text.replace(text.find(from), from.size(), to);
  }

  std::filesystem::path folder =
      std::filesystem::temp_directory_path() / ("arena-" + std::to_string(std::random_device{}()));
  std::string map = (folder / "stage.tmx").string();
  std::string file = (folder / "stage.pack").string();
  std::vector<std::string_view> command{pack.command.begin(), pack.command.end()};
  std::string bytes;
};

std::string report_of(Game& game, int ticks) {
  const auto path = std::filesystem::temp_directory_path() /
                    ("arena-" + std::to_string(std::random_device{}()) + ".json");
  const std::string file = path.string();
  const std::string length = std::to_string(ticks);
  const char* flags[] = {"arena",        "--headless", "--ticks",
                         length.c_str(), "--report",   file.c_str()};
  REQUIRE(kiln::sdl::run(game, settings(), 6, flags) == 0);
  std::string text = text_of(path);
  std::filesystem::remove(path);
  return text;
}

}  // namespace

TEST_CASE_METHOD(Quiet, "a seat or a wave that does not exist is played as the nearest that does") {
  world.get<Hero>(hero)->seat = 200;
  const Entity foe = *world.create(prefab::Crawler{{100, 50}});
  world.get<Foe>(foe)->hit_by = 9;
  hp(foe) = 0;
  world.resource<Waves>().number = -5;
  play(1);
  CHECK(match().seats[1].score == 10);
  CHECK(world.resource<Waves>().number == 1);
}

TEST_CASE_METHOD(Quiet, "online, the second hero is there while its player is") {
  const Controls here{.present = true};
  play(1, here, here);
  CHECK(world.count<Hero>() == 2);
  match().seats[1].score = 40;
  play(1, here);
  CHECK((world.count<Hero>() == 1 && world.alive(hero) && !match().seats[1].joined));
  play(1, here, here);
  CHECK((world.count<Hero>() == 2 && match().seats[1].score == 40));
}

TEST_CASE("two scripted players meet every foe, allocate nothing and repeat exactly") {
  BotGame game{2};
  const std::string report = report_of(game, 120 * second);
  CAPTURE(report);
  CHECK(report.find("\"allocations\": 0,") != std::string::npos);
  const auto& match = game.world.resource<Match>();
  CHECK(game.world.resource<Waves>().number >= 5);
  CHECK(match.seats[0].score > 200);
  CHECK(match.seats[1].score > 200);
  CHECK(match.refusals == 0);
  CHECK(game.world.resource<collide::Trouble>().count == 0);
  CHECK(game.world.validate());

  BotGame again{2};
  CHECK(report_of(again, 120 * second) == report);
}

TEST_CASE("a match plays alike on two threads") {
  BotGame game{2};
  REQUIRE(game.start());
  for (int i = 0; i < 25 * second; ++i) game.timeline().tick().value();
  World copy;
  Snapshot snapshot{game.world};
  snapshot.capture(game.world);
  REQUIRE(copy.restore(snapshot));
  for (const std::uint32_t seat : {0U, 1U})
    copy.input<Controls>(seat) = game.world.input<Controls>(seat);
  kiln::JobRunner jobs{2};
  for (int i = 0; i < second; ++i) {
    game.world.run<schedule::Tick>();
    copy.run<schedule::Tick>(jobs);
  }
  CHECK(copy.hash() == game.world.hash());
}

TEST_CASE("under random input nothing leaves the screen") {
  Game game;
  REQUIRE(game.start());
  std::mt19937 random{1};
  const auto one_in_three = [&] { return random() % 3 == 0; };
  const auto lean = [&] { return static_cast<float>(random() % 3) - 1; };
  for (int tick = 0; tick < 100 * second; ++tick) {
    for (std::uint32_t player = 0; tick % 60 == 0 && player < 2; ++player) {
      game.world.input<Controls>(player) = {.move = {lean(), lean()},
                                            .jump = {.held = one_in_three()},
                                            .fire = {.held = one_in_three()},
                                            .aim = {lean(), lean()},
                                            .again = {.pressed = one_in_three()}};
    }
    game.timeline().tick().value();
    game.world.each<kiln::With<Health>>([&](Entity entity, const Position& position) {
      if (!collide::Box{{}, screen}.grown(-12).overlaps({position.at, position.at})) {
        FAIL("tick " << tick << ": " << game.world.dump(entity));
      }
    });
  }
  CHECK(game.world.resource<collide::Trouble>().count == 0);
}

TEST_CASE_METHOD(Quiet, "a hero jumps up through a ledge, and drops through it but not the floor") {
  play(second, {.move = {0, 1}});
  CHECK(at(hero).y == 197);
  play(second, {.jump = down});
  CHECK(at(hero).y == 161);
}

TEST_CASE_METHOD(Quiet, "the shocker carries a hero on top and hurts one below") {
  const Entity shocker = named("shocker");
  at(hero) = at(shocker) - Vec2{0, 11};
  const Vec2 before = at(hero);
  play(4 * second);
  CHECK(at(hero).x > before.x + 40);
  CHECK(hp(hero) == max_hp);

  at(hero) = at(shocker) + Vec2{0, 13};
  play(second);
  CHECK(hp(hero) == max_hp - 1);
}

TEST_CASE_METHOD(Quiet, "a door holds a hero until it slides open") {
  at(hero) = {50, 53};
  play(second, {.move = {1, 0}});
  CHECK(at(hero).x == 62);
  play(2 * second, {.move = {1, 0}});
  CHECK(at(hero).x > 72);
}

TEST_CASE_METHOD(Quiet, "the west lift can be caught, and reaches the vault while it is open") {
  play(7 * second + second / 2);
  play(second / 2, {.jump = down});
  play(second * 3 + second / 2);
  CHECK(at(hero).y == Approx(53).margin(1));
  play(second, {.move = {-1, 0}});
  CHECK(at(hero).x == 16);
  CHECK(at(hero).y == Approx(53).margin(0.001));
}

TEST_CASE_METHOD(Quiet, "a column is safe to ride, hurts from the side and can be shot") {
  const Entity column = world.create(prefab::Column{{260, 189}}).value();
  SECTION("ride") {
    at(hero) = {240, 150};
    at(column).x = 240;
    play(second / 2);
    CHECK(world.get<Mover>(hero)->against == column);
    CHECK(hp(hero) == max_hp);
  }
  SECTION("side") {
    at(hero) = {240, 197};
    play(second / 2, {.move = {1, 0}});
    CHECK(at(hero).x <= at(column).x - 10.99f);
    CHECK(hp(hero) == max_hp - 1);
  }
  SECTION("shoot") {
    at(hero) = {110, 197};
    play(4 * second, {.fire = down});
    CHECK_FALSE(world.alive(column));
    CHECK(match().seats[0].score == 100);
  }
}

TEST_CASE_METHOD(Quiet, "the next wasp takes over a flock, which goes with its last") {
  world.get<Hero>(hero)->shield = 100 * second;
  const Entity flock = world.create(prefab::Flock{{200, 84}}).value();
  for (int left = 5; left > 0; --left) {
    play(second);
    const collide::Squad squad = *world.get<collide::Squad>(flock);
    REQUIRE(static_cast<int>(squad.size) == left);
    for (const Entity wasp : world.members<kiln::Children>(flock)) {
      if (const Entity ahead = world.get<collide::Member>(wasp)->ahead) {
        const Vec2 gap = at(wasp) - at(ahead);
        CHECK(std::sqrt(dot(gap, gap)) == Approx(11).margin(5));
      }
      CHECK(world.get<collide::Seeker>(wasp)->target == hero);
    }
    hp(squad.leader) = 0;
  }
  play(2);
  CHECK_FALSE(world.alive(flock));
}

TEST_CASE_METHOD(Quiet, "gifts heal, and spread the fire") {
  hp(hero) = 1;
  REQUIRE(world.create(prefab::Gift{at(hero), Power::heal}));
  REQUIRE(world.create(prefab::Gift{at(hero), Power::spread}));
  play(2);
  CHECK(hp(hero) == 3);
  play(1, {.fire = down});
  CHECK(world.count<Shot>() == 3);
}

TEST_CASE_METHOD(Quiet, "the mouse aims once it moves, until it rests or the stick takes over") {
  const auto aim = [&] { return world.get<Hero>(hero)->aim; };
  play(second, {.pointer = screen / 2});
  CHECK(aim() == Vec2{1, 0});

  const Vec2 pointer = at(hero) + Vec2{-30, -40};
  play(1, {.fire = down, .pointer = pointer});
  CHECK(aim() == Vec2{-0.6f, -0.8f});
  CHECK(world.get<Mover>(world.first<Shot>())->velocity == aim() * per_second(300));
  play(6 * second, {.pointer = pointer});
  CHECK(aim() == Vec2{-1, 0});

  play(1, {.pointer = {9, 9}, .aim = {0, -0.5f}});
  CHECK(aim() == Vec2{0, -1});
  play(1, {.move = {1, 0}, .pointer = {9, 9}});
  CHECK(aim() == Vec2{1, 0});
}

TEST_CASE("a match names only sounds, sprites and letters that its assets have") {
  BotGame game{2};
  REQUIRE(game.start());
  // The bots shoot an ordinary gunner before it can fire.
  game.world.get<Health>(game.world.create(prefab::Gunner{{200, 84}}).value())->hp = 60;
  kiln::detail::Warnings& warnings = kiln::detail::state_of(game.host()).warnings;
  struct Ear final : kiln::sdl::Speaker {
    void play(std::string_view name, const kiln::sdl::SoundStyle& /*style*/) override {
      heard.emplace(name);
    }
    void music(std::string_view name, float /*volume*/) override { heard.emplace(name); }
    std::set<std::string> heard;
  } ear;
  const kiln::detail::Owned<SDL_Surface> surface{SDL_CreateRGBSurface(0, 1, 1, 32, 0, 0, 0, 0)};
  const kiln::detail::Owned<SDL_Renderer> renderer{SDL_CreateSoftwareRenderer(surface.get())};
  auto painter = kiln::detail::Painter::create(
      *renderer, {.size = {1, 1}, .assets = settings().assets, .ticks_per_second = second},
      warnings);

  std::ostringstream said;
  auto* const real = std::cerr.rdbuf(said.rdbuf());
  for (int tick = 0; tick < 70 * second; ++tick) {
    game.timeline().tick().value();
    game.sound(ear);
    if (tick % 30 == 0)
      painter.value().paint([&](auto& canvas) { game.draw(canvas); }, {0, 0, 1, 1}).value();
  }
  std::cerr.rdbuf(real);
  CAPTURE(said.str());
  CHECK((said.str().empty() || !KILN_HAS_TTF));

  std::set<std::string> recorded;
  const auto packed = kiln::detail::read_assets(settings().assets);
  for (const kiln::detail::Asset& asset : packed.value()) {
    if (asset.kind >= kiln::detail::Asset::Kind::effect) recorded.emplace(asset.name);
  }
  CHECK(ear.heard == recorded);
}

TEST_CASE_METHOD(Quiet, "a match lasts while either player stands, and starts again with both") {
  play(1, {}, {.fire = down});
  hp(hero) = 0;
  play(2);
  CHECK_FALSE(match().over);

  world.resource<Waves>().sent = 100;
  play(2);
  REQUIRE(world.count<Hero>() == 2);

  match().seats[1].score = 70;
  for (const Seat& seat : match().seats) hp(seat.hero) = 0;
  play(2);
  CHECK(match().over);
  play(1, {.again = down});
  CHECK_FALSE(match().over);
  CHECK(match().best == 70);
  CHECK(world.count<Hero>() == 2);
}

TEST_CASE("a match goes on when its map is edited") {
  if (pack.command.empty()) return;  // KILN_WATCH_ROOMS is off
  const StageCopy copy;
  Game game{{copy.bytes, copy.file, copy.command}};
  REQUIRE(game.start());
  game.timeline().tick().value();
  const Entity hero = game.world.resource<Match>().seats[0].hero;

  copy.edit(R"(type="Machine" x="192")", R"(type="Machine" x="150.5")");
  const Vec2& machine = game.world.resource<Spots>().machine;
  for (int frames = 0; machine.x == 192 && frames < 6000; ++frames) {
    game.frame();
    std::this_thread::sleep_for(std::chrono::milliseconds{10});
  }
  CHECK(machine == Vec2{150.5f, 62});
  game.world.each([&](const Sprite& sprite, const Position& position) {
    if (sprite.name.view() == "machine") CHECK(position.at == machine);
  });
  CHECK(game.world.count<Shuttle>() == 5);
  for (int i = 0; i < second; ++i) game.timeline().tick().value();
  CHECK(game.world.get<Position>(hero)->at.y == 161);
  CHECK(game.world.validate());
}

TEST_CASE("a stage that lacks a spot is refused by name") {
  World world;
  kiln::rooms::Room stage;
  stage.path = "stage.tmx";
  CHECK(find_spots(world, stage).error().message() == "stage.tmx has no object named \"machine\"");
}
