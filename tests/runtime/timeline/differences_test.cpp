#include <kiln/testing/catch.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <sstream>

#include "hunt.hpp"

namespace {

struct Twins {
  Twins() {
    for (hunt::World* world : {&a, &b}) {
      first = *world->create(hunt::prefab::Arrow{});
      second = *world->create(hunt::prefab::Arrow{});
      for (const kiln::Entity holder : {first, second}) world->add(holder, hunt::Bag{}).value();
    }
  }

  /// It also checks the count, and that there are differences exactly when the hashes differ.
  [[nodiscard]] std::string lines() const {
    std::ostringstream out;
    const std::size_t count = kiln::differences(a, b, out);
    const std::string text = out.str();
    CHECK(std::cmp_equal(count, std::ranges::count(text, '\n')));
    CHECK((count == 0) == (a.hash() == b.hash()));
    return text;
  }

  hunt::World a;
  hunt::World b{{.entities = 70}};
  kiln::Entity first;
  kiln::Entity second;
};

}  // namespace

TEST_CASE_METHOD(Twins, "differences leave out what the hash leaves out") {
  a.get<hunt::Health>(first)->flash = 1;
  a.input<hunt::Controls>().fire.held = true;
  a.get<hunt::Position>(first)->at.x = std::numeric_limits<float>::quiet_NaN();
  b.get<hunt::Position>(first)->at.x = -std::numeric_limits<float>::quiet_NaN();
  const kiln::Entity gone = *a.create();
  a.destroy(gone);
  a.get<hunt::Bag>(first)->giver = gone;
  CHECK(lines().empty());
}

TEST_CASE_METHOD(Twins, "differences name each field, with enough digits to see them") {
  a.get<hunt::Position>(first)->at = {1, -0.0F};
  b.get<hunt::Position>(first)->at = {std::nextafter(1.0F, 2.0F), 0};
  b.get<hunt::Health>(first)->hp = 2;
  *a.get<hunt::Bag>(first) = {.items = {1, 2}, .label = "a", .giver = second};
  b.get<hunt::Bag>(first)->items = {1, 3};
  a.get<hunt::Bag>(second)->items = {7};
  b.resource<hunt::Score>().shots = 4;
  CHECK(lines() ==
        "#0.0 Position.at.x: 1, 1.0000001\n"
        "#0.0 Position.at.y: -0, 0\n"
        "#0.0 Health.hp: 9, 2\n"
        "#0.0 Bag.items[1]: 2, 3\n"
        "#0.0 Bag.label: \"a\", \"\"\n"
        "#0.0 Bag.giver: #1.0, null\n"
        "#1.0 Bag.items: [7], []\n"
        "Score.shots: 0, 4\n");
}

TEST_CASE_METHOD(Twins, "differences name entities, components, lists and orders") {
  a.create(hunt::prefab::Beast{}).value();
  a.create().value();
  b.add(first, hunt::Marked{}).value();
  a.link<kiln::Children>(first, second).value();
  b.remove<hunt::Bag>(first);
  b.add(first, hunt::Bag{}).value();
  CHECK(lines() ==
        "#0.0 Marked: absent, present\n"
        "#0.0 Children: [#1.0], []\n"
        "#64.0: alive, absent\n"
        "#128.0: alive, absent\n"
        "Bag holders[0]: #0.0, #1.0\n");
}

TEST_CASE_METHOD(Twins, "differences name events and messages") {
  a.send(second, hunt::Order{1}).value();
  b.send(second, hunt::Order{2}).value();
  a.emit(hunt::Fell{}).value();
  CHECK(lines() == "#1.0 Order[0].number: 1, 2\nFell: 1 waiting, 0 waiting\n");
}
