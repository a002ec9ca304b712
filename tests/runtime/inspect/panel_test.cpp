// The inspector's panel, driven through made-up SDL events.
#include <keep.hpp>
#include <kiln/detail/timeline/driver.hpp>
#include <scripts/world.hpp>
#include <tests/dungeon/world.hpp>
#include <yard/world.hpp>

#include "screen.hpp"

namespace {

using kiln::Entity;
using Screen = inspect_test::Screen<keep::World>;
namespace prefab = keep::prefab;

int width_of(SDL_Window* window) {
  int width = 0;
  SDL_GetWindowSize(window, &width, nullptr);
  return width;
}

}  // namespace

TEST_CASE("F12 opens the panel beside the game, and closing it ends a pause") {
  Screen screen;
  const Entity rock = *screen.world.create(prefab::Rock{});
  SDL_Rect area{0, 0, 2 * width_of(screen.window), 100};  // two pixels to a point
  screen.overlay().reserve(area);
  CHECK(area.w == 2 * 320);
  screen.click("Rock");
  CHECK(screen.inspector.selected() == rock);
  screen.click("Stores");
  screen.click("Pause");

  CHECK_FALSE(screen.tap(SDLK_F12));
  screen.frames(2, 1);
  CHECK(screen.ticks == 2);
  CHECK(width_of(screen.window) == 320);
  CHECK(screen.inspector.selected() == Entity{});
  CHECK(screen.tap(SDLK_F9));

  screen.tap(SDLK_F12);
  CHECK(screen.shows("|entities|1|1|256|Inventory|0|0|4|"));
  CHECK(screen.inspector.selected() == rock);
}

TEST_CASE("a field takes what is typed, once it is left, and the game sees none of it") {
  Screen screen;
  const Entity rock = *screen.world.create(prefab::Rock{});
  int& hp = screen.world.get<keep::Health>(rock)->hp;
  screen.click("Rock");
  CHECK(screen.tap('w'));

  screen.click(screen.beside("hp"));
  screen.type("100");
  CHECK(hp == 3);
  CHECK_FALSE(kiln::detail::state_of(screen.host()).spares_stored_file);
  screen.tap(SDLK_RETURN);
  screen.frames(3);
  CHECK(hp == 100);
  CHECK(kiln::detail::state_of(screen.host()).disturbance);
  CHECK(kiln::detail::state_of(screen.host()).spares_stored_file);
  CHECK(screen.tap('w'));

  screen.enter(screen.beside("hp"), "ten");
  CHECK(screen.shows("hp: \"ten\" is not a whole number"));
  screen.click(screen.beside("hp"));
  screen.type("5");
  CHECK_FALSE(screen.tap(SDLK_ESCAPE));
  screen.frames(3);
  CHECK(hp == 100);

  // Only looking in must not bring back the value from before the game changed it.
  screen.click(screen.beside("hp"));
  hp = 50;
  screen.frames(2);
  screen.click(ImVec2{10, 10});
  CHECK(hp == 50);

  const ImVec2 name = screen.find("hp");
  screen.drag(name, {name.x + 40, name.y});
  CHECK(hp == 60);

  // Keys that come in the same frame as the click are not the game's either.
  screen.mouse(SDL_MOUSEBUTTONDOWN, screen.beside("hp"));
  CHECK_FALSE(screen.tap('w'));
}

TEST_CASE("a click on another entity leaves typed text with its own") {
  Screen screen;
  const keep::Entities rocks = keep::make_rocks(screen.world, 2);
  screen.click("#0.0");
  screen.click(screen.beside("hp"));
  screen.type("9");
  screen.click("#1.0");
  CHECK(screen.inspector.selected() == rocks[1]);
  CHECK(screen.world.get<keep::Health>(rocks[0])->hp == 9);
  CHECK(screen.world.get<keep::Health>(rocks[1])->hp == 3);
}

TEST_CASE("strings, vectors, enums, bools and entities are edited") {
  Screen screen;
  keep::World& world = screen.world;
  const Entity holder = *world.create();
  const Entity rock = *world.create(prefab::Rock{});
  world.add(holder, keep::Inventory{}).value();
  const keep::Inventory& bag = *world.get<keep::Inventory>(holder);
  screen.click("no prefab");

  screen.enter(screen.beside("label"), "%s ##n");
  CHECK(bag.label == "%s ##n");
  screen.click("stacks");
  screen.click("Add item");
  screen.click("0");
  screen.click("key");
  CHECK_FALSE(screen.tap(SDLK_ESCAPE));  // It closes the menu, and does not end the game.
  CHECK_FALSE(screen.shows("|bomb|"));
  screen.click("key");
  screen.click("bomb");
  screen.click(screen.beside("giver"));
  screen.click("#64.0 Rock");
  REQUIRE(bag.stacks.size() == 1);
  CHECK(bag.stacks[0] == keep::Stack{.item = keep::Item::bomb, .count = 1, .giver = rock});
  screen.click("*");
  CHECK(bag.stacks.empty());

  screen.click("Resources");
  screen.click(screen.beside("paused"));
  CHECK(world.resource<keep::Clock>().paused);
}

TEST_CASE("references and lists are followed, and there is a way back") {
  Screen screen;
  const Entity knight = *screen.world.create(prefab::Knight{});
  const Entity sword = screen.world.get<keep::Brain>(knight)->sword;
  screen.world.resource<keep::Clock>().hero = knight;
  screen.world.send(sword, keep::Order{.number = 4}).value();

  screen.click("Resources");
  screen.click("#0.0 Knight");
  screen.click("#64.0 Knight.sword: Sword");
  CHECK(screen.inspector.selected() == sword);
  CHECK(screen.shows("|waiting: Order{number: 4, target: null}|"));
  screen.click("#0.0 Knight");  // its owner
  CHECK(screen.inspector.selected() == knight);
  screen.click(ImVec2{screen.find("Entities").x, screen.find("Destroy").y});
  CHECK(screen.inspector.selected() == sword);
}

TEST_CASE("entities are searched, spawned, given components and destroyed") {
  Screen screen;
  keep::World& world = screen.world;
  world.create(prefab::Knight{}).value();
  screen.click("Spawn");
  screen.enter(screen.beside("x"), "2.5");
  screen.click("Create");
  const Entity rock = world.first<keep::Position>();
  REQUIRE(rock);
  CHECK(world.get<keep::Position>(rock)->x == 2.5F);

  screen.click("Entities");
  screen.click("Add...");
  screen.click("Frozen");
  CHECK(world.has<keep::Frozen>(rock));
  screen.click("Frozen *");
  CHECK_FALSE(world.has<keep::Frozen>(rock));
  screen.click("Add...");
  screen.click("Lamp");
  screen.enter(screen.beside("watts"), "-1");
  screen.click("Add it");
  CHECK(screen.shows("|no bulb of -1 watts|"));
  screen.enter(screen.beside("watts"), "25");
  screen.click("Add it");
  REQUIRE(world.has<keep::Lamp>(rock));
  CHECK(*world.get<keep::Lamp>(rock) == keep::Lamp{.watts = 25, .bulb = 1});

  screen.click("Any component");
  screen.click("Health");
  CHECK(screen.shows("|2 found|"));
  screen.enter(screen.find("Search"), "-knight");
  CHECK(screen.shows("|1 found|"));
  screen.click("Destroy");
  CHECK_FALSE(world.alive(rock));
  CHECK(screen.shows("It is not alive"));
}

TEST_CASE("time is paused, stepped and rewound") {
  Screen screen;
  screen.frames(5, 4);
  const Entity rock = *screen.world.create(prefab::Rock{});
  screen.frames(5, 4);
  screen.tap(SDLK_F9);
  screen.frames(2);
  screen.frames(5, 1);
  CHECK(screen.ticks == 40);
  screen.tap(SDLK_F10);
  screen.tap(SDLK_F10);
  screen.frames(6, 1);
  CHECK(screen.ticks == 42);
  screen.tap(SDLK_F10, "", KMOD_LSHIFT);
  CHECK(screen.shows("|tick 41, 0.02 s back|"));
  CHECK(SDL_GetWindowTitle(screen.window) == std::string{"Test (paused at tick 41)"});

  screen.drag(screen.find("tick 41, 0.02 s back"), {0, 0});
  CHECK_FALSE(screen.world.alive(rock));
  screen.click("Play");
  screen.frames(3, 1);
  CHECK(screen.shows("|tick 3|"));
  CHECK_FALSE(kiln::detail::state_of(screen.host()).spares_stored_file);

  screen.overlay().after_tick(7);
  screen.click("Systems");
  CHECK(screen.shows("|up to 7 in a tick|"));
  CHECK(screen.shows("|Strike|"));
}

TEST_CASE("a routine is listed with its current line, and can be restarted") {
  struct {
    static kiln::Status aim() { return kiln::Status::done; }
    static kiln::Status fire() { return kiln::Status::done; }
  } actor;
  inspect_test::Screen<scripts::World> screen;
  const Entity wolf = *screen.world.create(scripts::prefab::Wolf{});
  auto& shot = screen.world.get<scripts::Hunt>(wolf)->shot;
  REQUIRE(shot.step(actor) == kiln::Status::running);
  screen.click("Wolf");
  screen.click("script");  // folds the other routine away

  CHECK(screen.shows("|Shot is at line 2, waiting 1|"));
  CHECK(screen.shows("|1|aim()|> 2|wait(2)|3|fire()|"));
  screen.click("Restart");
  CHECK(shot == decltype(scripts::Hunt::shot){});
}

TEST_CASE("an entity that is hidden from queries is shown, and can be brought back") {
  namespace dungeon = tests::dungeon;
  inspect_test::Screen<dungeon::World> screen;
  const Entity bat = *screen.world.create(dungeon::prefab::Bat{});
  screen.world.add<dungeon::Ghost>(bat);
  REQUIRE(screen.world.count<dungeon::Health>() == 1);  // its wing

  screen.enter(screen.find("Search"), "health");
  screen.click("Bat (hidden)");
  screen.click("Ghost *");
  CHECK(screen.world.count<dungeon::Health>() == 2);
}

TEST_CASE("online, the panel shows the connection and changes nothing") {
  namespace timeline = kiln::detail::timeline;
  struct IdleMatch final : timeline::Pilot {
    explicit IdleMatch(timeline::Driver& own) : driver{own} {}
    Confirmed confirmed_state() override { return {driver.core(), 0}; }
    void lose_timeline() override {}
    timeline::Driver& driver;
  };
  Screen screen;
  screen.world.create(prefab::Rock{}).value();
  kiln::Timeline shared{screen.world, [] {}};
  IdleMatch match{timeline::driver_of(shared)};
  screen.hand_over(shared);
  match.driver.go_online(match).value();
  auto& host = kiln::detail::state_of(screen.host());
  host.connection = {.player = 1, .ping_ms = 42, .rollbacks = 7, .last_rollback = 3};
  const std::uint64_t hash = screen.world.hash();

  screen.click("Rock");
  CHECK(screen.shows("|ping 42 ms, rollbacks 7, last 3 ticks|"));
  CHECK_FALSE(screen.shows("Destroy"));
  const ImVec2 name = screen.find("hp");
  screen.drag(name, {name.x + 40, name.y});
  screen.click(screen.beside("hp"));
  screen.tap('9', "9");
  screen.tap(SDLK_RETURN);
  screen.click("Spawn");
  screen.click("Create");
  screen.click("Systems");
  screen.click("Strike");
  screen.tap(SDLK_F9);
  screen.frames(3, 1);
  CHECK(screen.ticks == 3);
  CHECK(screen.world.hash() == hash);
  CHECK_FALSE(host.spares_stored_file);

  match.driver.go_offline();
  screen.click("Strike");
  CHECK(host.spares_stored_file);
}

TEST_CASE("without a window the inspector records nothing") {
  struct Idle final : kiln::sdl::Game {
    void tick(const kiln::sdl::Input& /*input*/) override {}
    void draw(kiln::sdl::Canvas& /*canvas*/) override {}
    [[nodiscard]] std::uint64_t hash() const override { return 0; }
  } game;
  keep::World world;
  const kiln::Inspector inspector{game, world};
  const std::array arguments{"game", "--headless"};
  CHECK(kiln::sdl::run(game, {}, 2, arguments.data()) == 0);
  CHECK_FALSE(kiln::detail::Inside::core(world).origins.recording());
  CHECK(inspector.selected() == Entity{});
}

TEST_CASE("the rows of a table are shown in the file's order, or sorted, or searched") {
  inspect_test::Screen<yard::World> screen;
  screen.click("Data");
  CHECK(screen.shows("|sussex|250|1.5|0|blue|bantam|90|0.5|0|red|silkie|100|"));
  screen.click("eggs");
  CHECK(screen.shows("|bantam|90|0.5|0|red|silkie|100|1|0|green|sussex|250|"));
  screen.click("Search keys");
  screen.type("SIL");
  CHECK(screen.shows("|team|silkie|100|"));
  CHECK_FALSE(screen.shows("sussex"));
}
