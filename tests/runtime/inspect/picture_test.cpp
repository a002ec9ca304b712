// Pointing at the game, and the pages that show many entities at once.
#include <kiln/timeline.hpp>
#include <yard/world.hpp>

#include "screen.hpp"

void yard::system::Walk::run() { ++resource<Day>().hour; }

namespace {

using kiln::Entity;
using kiln::Vec2;

/// The picture is at (0, 100), at its own size, and shows the world from (1000, 0).
struct YardScreen : inspect_test::Screen<yard::World> {
  YardScreen() { show_from({1000, 0}); }
  void show_from(Vec2 view) { overlay().note_picture({0, 100, 320, 180}, view); }
  Entity hen(Vec2 at, int eggs = 0) { return *world.create(yard::prefab::Hen{at, eggs}); }

  bool game_sees_a_click() {
    frames(2);
    const bool seen = mouse(SDL_MOUSEBUTTONDOWN, {300, 110});
    mouse(SDL_MOUSEBUTTONUP, {300, 110});
    frames(3);
    return seen;
  }
};

}  // namespace

TEST_CASE_METHOD(YardScreen, "a click in the game selects and marks what is there") {
  const Entity first = hen({1050, 50});
  const Entity second = hen({1056, 50});
  const Entity third = hen({1200, 80});
  click(ImVec2{205, 178});
  CHECK(inspector.selected() == third);
  CHECK(std::abs(find("#2.0 Hen").x - 200) < 40);
  CHECK(std::abs(find("#2.0 Hen").y - 180) < 40);

  for (const Entity next : {first, second, first}) {
    click(ImVec2{48, 150});
    CHECK(inspector.selected() == next);
  }
  click(ImVec2{300, 270});
  CHECK(inspector.selected() == first);

  inspector.set_view({1150, 0});
  show_from({});
  click(ImVec2{50, 180});
  CHECK(inspector.selected() == third);

  inspector.set_position("Hen.eggs");
  CHECK(shows("the position \"Hen.eggs\" is no component or field"));
}

TEST_CASE_METHOD(YardScreen, "the game has the mouse only while picking is off") {
  const Entity bird = hen({1300, 10});
  click("Pick");
  CHECK(game_sees_a_click());
  CHECK(inspector.selected() == Entity{});
  click("Pick");
  CHECK_FALSE(game_sees_a_click());
  CHECK(inspector.selected() == bird);
}

TEST_CASE_METHOD(YardScreen, "a prefab is spawned at the pointer") {
  click("Spawn");
  enter(beside("eggs"), "4");
  CHECK(world.size() == 0);
  click(ImVec2{30, 140});
  REQUIRE(world.size() == 1);
  CHECK(world.get<yard::Position>(inspector.selected())->at == Vec2{1030, 40});
  CHECK(world.get<yard::Hen>(inspector.selected())->eggs == 4);
}

TEST_CASE_METHOD(YardScreen, "children unfold, by their arrow or when one is selected") {
  const Entity coop = *world.create(yard::prefab::Coop{});
  world.get<yard::Position>(coop)->at = {-500, 0};
  CHECK_FALSE(shows("|Coop.perch|"));
  click(ImVec2{find("Coop").x - 12, find("Coop").y});
  CHECK(shows("|Coop.perch|"));
  CHECK_FALSE(shows("|Coop.perch.hen"));
  CHECK(inspector.selected() == Entity{});

  show_from({});
  click(ImVec2{2, 102});
  click(ImVec2{ImGui::GetIO().DisplaySize.x - 20, find("Destroy").y});  // closes its page
  CHECK(inspector.selected() == Entity{});
  CHECK(shows("|Coop.perch.hen"));
}

TEST_CASE_METHOD(YardScreen, "the list fills its room, and scrolls to what is selected") {
  for (int index = 0; index < 100; ++index) hen({1000, 100.0F * static_cast<float>(index - 90)});
  CHECK(shows("|#30.0|"));
  CHECK_FALSE(shows("|#89.0|"));
  click(ImVec2{1, 101});
  CHECK(shows("|#89.0|"));
}

TEST_CASE_METHOD(YardScreen, "a mask is shown and changed by name") {
  std::uint8_t& likes = world.get<yard::Hen>(hen({}))->likes;
  click("#0.0");
  click("red, green");
  click("blue");
  click("red");
  CHECK(likes == 0b110);
  enter(find("6"), "130");
  CHECK(shows("|blue, bit 7|"));
}

TEST_CASE_METHOD(YardScreen, "the table is sorted by a heading, and edited in its cells") {
  const Entity many = hen({}, 17);
  hen({}, 5);
  click("Table");
  click("Position");
  click("Hen");
  CHECK(find("17").y < find("5").y);
  click("eggs");
  CHECK(find("17").y > find("5").y);
  enter(find("17"), "2");
  CHECK(world.get<yard::Hen>(many)->eggs == 2);
  CHECK(find("#0.0 Hen").y < find("#1.0 Hen").y);
  click("#0.0 Hen");
  CHECK(inspector.selected() == many);
}

TEST_CASE_METHOD(YardScreen, "a system is switched off and on") {
  click("Systems");
  for (const unsigned hour : {0U, 1U}) {
    click("Walk");
    CHECK(std::exchange(kiln::detail::state_of(host()).disturbance, {}));
    world.run<yard::schedule::Tick>();
    CHECK(world.resource<yard::Day>().hour == hour);
  }
}

TEST_CASE_METHOD(YardScreen, "each player's input is shown") {
  world.input<yard::Controls>(1) = {.move = {1, -0.5F}, .jump = {true, true}, .slot = 3};
  click("Inputs");
  CHECK(find("up").y < find("Controls of player 1").y);
  CHECK(find("held").y > find("Controls of player 1").y);
  CHECK(shows("|1.00, -0.50|"));
}

TEST_CASE("a game's own timeline is rewound by running its ticks again, and goes on recording") {
  struct Timed : YardScreen {
    void tick(const kiln::sdl::Input& /*input*/) override { timeline.tick().value(); }

    int runs = 0;
    kiln::Timeline timeline{world, [this] {
                              ++runs;
                              world.run<yard::schedule::Tick>();
                            }};
  } game;
  game.timeline.keep_history({.ticks = 30'000, .megabytes = 1});  // so that saves are far apart
  game.timeline.record().value();
  game.hand_over(game.timeline);
  game.frames(2, 5);

  game.tap(SDLK_F10, "", KMOD_LSHIFT);
  CHECK(game.shows("|tick 9, 0.02 s back|"));
  CHECK(game.world.resource<yard::Day>().hour == 9);
  CHECK(game.runs > 10);
  CHECK(game.timeline.recording());

  game.click("Resources");
  game.enter(game.beside("hour"), "3");
  CHECK_FALSE(game.timeline.recording());
  CHECK(game.shows("|tick 9|"));
}
