// Result, Error, String, Vector, Vec2, printing, the user's own types, and modules.
#include <kiln/detail/values/values.hpp>
#include <kiln/testing/catch.hpp>
#include <studio/art/world.hpp>

#include <limits>
#include <memory>
#include <optional>
#include <sstream>

#include "schemas/keep.hpp"

using keep::outcome;
using keep::to_vector;
using kiln::Entity;
using kiln::Error;
using kiln::Result;
namespace art = studio::art;

namespace {

template <class T>
std::string printed(const T& value) {
  return (std::ostringstream{} << value).str();
}

const char* const long_text = "too long to be stored inside a std::string itself";

}  // namespace

TEST_CASE("an Error joins texts, characters and integers, and cuts a long one between characters") {
  CHECK(printed(Error{"room ", 3U, ' ', std::numeric_limits<std::int64_t>::min(), ' ',
                      std::string{"is"}, ' ', true, ' ', std::uint8_t{7}}) ==
        "room 3 -9223372036854775808 is true 7");
  const std::string longest(Error::max_length, 'a');
  CHECK(Error{longest}.message() == longest);
  CHECK(Error{longest, 1}.message() == longest.substr(3) + "...");
  CHECK(Error{longest.substr(4), "\u00e9\u00e9\u00e9"}.message() == longest.substr(4) + "....");
}

TEST_CASE("Result follows std::expected") {
  const Result<int> good = 4;
  const Result<int> bad = Error{"no"};
  const auto half = [](int whole) {
    return whole % 2 == 0 ? Result<int>{whole / 2} : Error{"odd"};
  };
  CHECK((good && *good == 4 && good.value_or(1) == 4));
  CHECK((!bad.has_value() && bad.error() == Error{"no"} && bad.value_or(1) == 1));
  CHECK(outcome(good.and_then(half).and_then(half).and_then(half)) == "odd");
  CHECK(*good.transform([](int number) { return std::to_string(number); }) == "4");
  CHECK(outcome(bad.transform([](int) {})) == "no");
  CHECK(*bad.or_else([](const Error&) { return 7; }) == 7);
  CHECK(*Result<void>{}.and_then([&] { return good; }) == 4);
  CHECK(*Result<void>{}.transform([] { return 5; }) == 5);
  CHECK(Result<void>{Error{"no"}}.or_else([](const Error&) { return Result<void>{}; }));
  CHECK(Result<bool>{false}.has_value());
}

TEST_CASE("a Result destroys the value that it owns once") {
  {
    Result<gfx::Tracked> first = gfx::Tracked{1};
    Result<gfx::Tracked> second = first;
    first = Error{"gone"};
    CHECK(gfx::Tracked::instances == 1);
    first = second;
    Result<std::unique_ptr<gfx::Tracked>> only = std::make_unique<gfx::Tracked>(2);
    const auto taken = *std::move(only);
    CHECK((first->id == 1 && taken->id == 2 && gfx::Tracked::instances == 3));
  }
  CHECK(gfx::Tracked::instances == 0);
}

TEST_CASE("a String that would grow past its capacity is left as it was") {
  kiln::String<4> text = "ab";
  CHECK_FALSE((text.append("cde") || text.assign("abcde") || text.resize(5)));
  CHECK(text == "ab");
  CHECK((text.append(text) && !text.push_back('x')));
  CHECK(std::string{text.c_str()} == "abab");
  CHECK(text.assign(text.view().substr(1)));
  text.pop_back();
  CHECK(printed(text) == "ba");
  CHECK((text > kiln::String<9>{"b"} && text < "bb" && text == std::string{"ba"}));
  STATIC_REQUIRE(kiln::String<4>{"ab"} == "ab");
  STATIC_REQUIRE(std::is_trivially_copyable_v<kiln::String<4>>);
}

TEST_CASE("a Vector that would grow past its capacity is left as it was") {
  kiln::Vector<int, 4> items = {1, 3};
  CHECK((items.insert(items.begin() + 1, 2) && items.insert(items.begin(), items.back())));
  CHECK_FALSE((items.push_back(9) || items.emplace_back(9) || items.resize(5, 9)));
  CHECK(printed(items) == "[3, 1, 2, 3]");
  CHECK(*items.erase(items.begin(), items.begin() + 2) == 2);
  CHECK((items.resize(3) && items.resize(4, 7)));
  CHECK(items == kiln::Vector<int, 4>{2, 3, 0, 7});
  CHECK(printed(kiln::Vector<std::uint8_t, 2>{65, 0}) == "[65, 0]");

  kiln::Vector<std::unique_ptr<gfx::Tracked>, 2> owners;
  CHECK(owners.push_back(std::make_unique<gfx::Tracked>()));
  owners.pop_back();
  CHECK(gfx::Tracked::instances == 0);
}

TEST_CASE("Vec2 has the usual arithmetic") {
  kiln::Vec2 v = (2 * kiln::Vec2{1, 2} + kiln::Vec2{4, 4} - -kiln::Vec2{0, 2}) / 2;
  CHECK(v == kiln::Vec2{3, 5});
  (v -= {1, 1}) *= 0.25F;
  CHECK(printed(v) == "{x: 0.5, y: 1}");
  CHECK(dot(v, {2, 3}) == 4);
}

TEST_CASE("generated types print their fields by name, and dump prints a whole entity") {
  keep::World world;
  const Entity knight = *world.create(keep::prefab::Knight{});
  const Entity sword = world.get<keep::Brain>(knight)->sword;
  world.add(knight, keep::Frozen{});
  REQUIRE(world.send(knight, keep::Order{.number = -2}));
  CHECK(printed(keep::Padded{-1, 0.5, true}) == "Padded{small: -1, wide: 0.5, seen: true}");
  CHECK(printed(keep::Item::bomb) == "bomb");
  CHECK(printed(world.dump(knight)) == R"(#0.0
  Frozen
  Health{hp: 4}
  Brain{sword: #64.0, friends: [null, null]}
  Inventory{stacks: [Stack{item: bomb, count: 1, giver: #64.0}], label: "pack"}
  Lamp{watts: 40, bulb: 1}
  Children: #64.0
  waiting: Order{number: -2, target: null})");
  CHECK(printed(world.dump(sword)).ends_with("\n  in Children of #0.0"));
  world.destroy(knight);
  CHECK(printed(world.dump(sword)) == "#64.0 (dead)");
  CHECK(printed(world.dump({})) == "null");
}

TEST_CASE("glm::vec2 is a field like any other") {
  art::World world;
  CHECK(art::Place{}.at == glm::vec2{1, 2});
  const Entity sign = *world.create(art::prefab::Sign{.at = {3, 4}});
  const std::uint64_t before = world.hash();
  world.each([](art::Place& place) { place.path.push_back(place.at * 2.0F); });
  CHECK(world.hash() != before);
  CHECK(printed(*world.get<art::Place>(sign)) ==
        "Place{at: Point{x: 3, y: 4}, path: [Point{x: 6, y: 8}]}");
}

TEST_CASE("an over-aligned type is aligned, and hashed by its fields") {
  art::World world;
  const Entity entity = *world.create();
  world.add(entity, art::Lanes{.more = {gfx::Wide{1}}});
  art::Lanes& lanes = *world.get<art::Lanes>(entity);
  CHECK(reinterpret_cast<std::uintptr_t>(&lanes) % alignof(gfx::Wide) == 0);
  const std::uint64_t before = world.hash();
  lanes.more[0].lane = 2;
  CHECK(world.hash() != before);
}

TEST_CASE("hooks load a texture handle, which the hash ignores and restore loads again") {
  {
    art::World world;
    const Entity entity = *world.create();
    CHECK(outcome(world.add(entity, art::Sprite{.file = "a.txt"})) == "cannot load a.txt");
    REQUIRE(world.add(entity, art::Sprite{.file = "a.png"}));
    const std::uint64_t before = world.hash();
    const art::Snapshot snapshot{world};
    const int instances = gfx::Tracked::instances;

    CHECK(outcome(world.restore(snapshot)) == "ok");
    CHECK(world.get<art::Sprite>(entity)->texture != nullptr);
    CHECK((world.hash() == before && gfx::Tracked::instances == instances));
    CHECK(printed(*world.get<art::Sprite>(entity)) ==
          R"(Sprite{file: "a.png", texture: <Texture>})");
  }
  CHECK(gfx::Tracked::instances == 0);
}

TEST_CASE("an owning field is destroyed once through add, replace, remove and rollback") {
  std::optional<art::World> world{std::in_place};
  const auto meshes = [in_resource = gfx::Tracked::instances] {
    return gfx::Tracked::instances - in_resource;
  };
  const auto model = [](int id) { return art::Model{.mesh = std::make_unique<gfx::Tracked>(id)}; };
  const Entity entity = *world->create();
  REQUIRE((world->add(entity, model(1)) && world->add(entity, model(2))));
  REQUIRE(world->add(entity, art::Caption{.text = long_text, .lines = {long_text}}));
  CHECK_FALSE(world->add(Entity{}, model(3)));
  CHECK_FALSE(world->create(art::prefab::Sign{.text = long_text, .file = "missing"}));
  {
    kiln::Transaction tx{*world};
    tx.add(tx.create(art::prefab::Sign{.text = long_text}), model(4));
    tx.add(tx.create(), model(5));
    CHECK(outcome(tx.commit()) == "pool Model is full (2)");
  }
  CHECK((meshes() == 1 && world->get<art::Model>(entity)->mesh->id == 2));

  SECTION("removed in a loop, it lasts until the loop ends") {
    world->each([&](const art::Model& held, const art::Caption& caption) {
      world->remove<art::Model>(entity);
      world->destroy(entity);
      CHECK((meshes() == 1 && held.mesh->id == 2 && caption.text == long_text));
    });
    CHECK(meshes() == 0);
  }
  SECTION("at the world's end") {
    world->resource<art::Title>().mesh = std::make_unique<gfx::Tracked>();
  }
  world.reset();
  CHECK(gfx::Tracked::instances == 0);
}

TEST_CASE("owning fields survive compaction and snapshots, but a move-only one is left empty") {
  {
    art::World world;
    const Entity gap = *world.create();
    Entity sign = *world.create(art::prefab::Sign{.text = long_text});
    world.get<art::Token>(sign)->tracked.id = 7;
    world.get<art::Caption>(sign)->lines.push_back(long_text);
    REQUIRE(world.add(sign, art::Model{std::make_unique<gfx::Tracked>(), 3}));
    world.destroy(gap);
    REQUIRE(world.compact(sign));
    art::Snapshot snapshot{world};
    snapshot.capture(world);
    const std::uint64_t captured = world.hash();

    world.clear();
    REQUIRE(world.create(art::prefab::Sign{.text = "another"}));
    auto& title = world.resource<art::Title>();
    title = {long_text, std::make_unique<gfx::Tracked>(8), gfx::Tracked{9}};
    REQUIRE(world.restore(snapshot));

    CHECK(world.hash() == captured);
    CHECK(world.get<art::Caption>(sign)->text == long_text);
    CHECK(world.get<art::Caption>(sign)->lines.back() == long_text);
    CHECK(world.get<art::Token>(sign)->tracked.id == 7);
    CHECK((!world.get<art::Model>(sign)->mesh && world.get<art::Model>(sign)->detail == 3));
    CHECK((title.text == long_text && title.mesh->id == 8 && title.token.id == 0));
  }
  CHECK(gfx::Tracked::instances == 0);
}

TEMPLATE_TEST_CASE("a module's system, compiled once, serves each schema", "", keep::World,
                   art::World) {
  TestType world;
  const Entity soon = *world.create();
  const Entity later = *world.create();
  world.add(soon, timers::Countdown{1});
  world.add(later, timers::Countdown{5});
  world.template run<timers::system::Count>();
  CHECK(to_vector(world.template events<timers::Rang>()) == std::vector{timers::Rang{soon}});
  CHECK(world.template get<timers::Countdown>(later)->ticks == 4);
  CHECK(world.template count<timers::Countdown>() == 1);
  STATIC_REQUIRE((keep::Capacities{}.Rang == 2 && art::Capacities{}.Rang == 8));
}

TEST_CASE("every container is read, resized and reset through the same calls") {
  using namespace kiln::detail;
  using Words = kiln::Vector<kiln::String<4>, 3>;
  const Type& list = vector_type<kiln::String<4>, 3, string_type<4>>;
  const Type& pair = array_type<Words, 2, vector_type<kiln::String<4>, 3, string_type<4>>>;
  std::array<Words, 2> value = {Words{"one", "two"}, Words{"four"}};
  const Items lists = items_of(pair, reinterpret_cast<std::byte*>(&value));
  REQUIRE(lists.count == 2);
  CHECK(spell(pair) == "array<vector<string<4>; 3>; 2>");
  CHECK(load_text(string_type<4>, items_of(list, lists[0])[1]) == "two");

  store_text(string_type<4>, resize(list, lists[0], 3)[2], "six");
  CHECK(value[0] == Words{"one", "two", "six"});
  CHECK(refill(list, lists[0], 2).count == 2);
  CHECK(value[0] == Words{"", ""});
  CHECK(std::string_view{value[0][0].c_str()}.empty());
  reset(pair, lists.first);
  CHECK(value == std::array<Words, 2>{});
}
