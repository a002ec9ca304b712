// Editing each kind of container in the panel.
#include "../data/camp.hpp"
#include "screen.hpp"

namespace {

struct CampScreen : inspect_test::Screen<camp::World> {
  CampScreen() {
    SDL_SetWindowSize(window, 1000, 1300);
    click("Scout");
  }

  void pick(const std::string& field, const std::string& choice) {
    click(beside(field));
    click(choice);
  }

  kiln::Entity scout = camp::pitch(world);
  camp::Bag& bag = *world.get<camp::Bag>(scout);
  camp::Diary& diary = *world.get<camp::Diary>(scout);
};

}  // namespace

TEST_CASE_METHOD(CampScreen,
                 "the panel chooses what an optional, a variant, a set and a row hold") {
  using camp::Item;
  const ImVec2 held = find("torch");
  click("torch");
  click("fish");
  CHECK((bag.worn == Item::fish));
  click(ImVec2{held.x - ImGui::GetFrameHeightWithSpacing(), held.y});
  CHECK_FALSE(bag.worn.has_value());

  click("Slow");
  click("Burn");
  click("effect");
  enter(beside("damage"), "6");
  CHECK(std::get<camp::Burn>(bag.effect).damage == 6);

  pick("depth", "roof");
  CHECK(bag.depth == camp::Depth::roof);
  pick("kind", "rat");
  CHECK(bag.kind.key() == "rat");
  pick("seen", "rope");
  click("lamp");
  CHECK((bag.seen == kiln::EnumSet{Item::sword, Item::rope, Item::torch}));
}

TEST_CASE_METHOD(CampScreen, "the panel edits maps, arrays over an enum and unbounded containers") {
  click("counts");
  click("Add key");
  click("rope");
  enter(beside("rope"), "9");
  CHECK(*bag.counts.find(camp::Item::rope) == 9);
  click("prices");
  enter(beside("lamp"), "41");
  CHECK(bag.prices[camp::Item::lamp] == 41);
  click("prices");
  click("dice");
  enter(beside("state"), "1");
  CHECK(camp::printed(bag.dice) == "rng{state: 1}");

  enter(beside("title"), "a title too long to be held inline");
  CHECK(diary.title == "a title too long to be held inline");
  click("path");
  click("Add item");
  CHECK(diary.path.size() == 3);
  click("path");
  click("dice");
  click("counts");
  click("notes");
  for (int twice = 0; twice < 2; ++twice) {
    click("Add key");
    type("ab");
    tap(SDLK_RETURN);
    frames(3);
  }
  CHECK(shows("notes: it already has the key"));
  click(ImVec2{find("*").x, find("a").y});
  CHECK((diary.notes == std::map<std::string, int>{{"ab", 0}, {"b", 2}, {"é", 3}}));
}
