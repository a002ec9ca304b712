// Runs against what `kiln import project/all.hpp` leads to.
#include <imported/world.hpp>
#include <kiln/save.hpp>

#include <cstdio>
#include <type_traits>

namespace {

int failures = 0;

#define EXPECT(...) \
  if (!(__VA_ARGS__)) std::printf("line %d: %s\n", (++failures, __LINE__), #__VA_ARGS__)

using namespace imported;

static_assert(std::is_same_v<decltype(Links::parent), kiln::Entity>);
static_assert(std::is_same_v<decltype(Links::target), kiln::Entity>);
static_assert(std::is_same_v<decltype(Links::prefab), kiln::Entity>);
static_assert(std::is_same_v<decltype(Links::children), std::vector<kiln::Entity>>);
static_assert(std::is_same_v<decltype(Status::jump), kiln::ButtonState>);
static_assert(std::is_same_v<decltype(Look::scale), maths::Vector2f>);
static_assert(static_cast<int>(Way::nowhere) == -1 && static_cast<int>(Way::west) == 1);
static_assert(static_cast<int>(Key::sdl_key_up) == 82 && static_cast<int>(Trait::sly) == 4);

void containers_keep_their_defaults() {
  const Town town;
  EXPECT(town.name == game::Town{}.name && town.roads == game::Town{}.roads);
  EXPECT(town.prices == game::Town{}.prices);
  EXPECT(town.gates.size() == 2 && town.gates[0] && !town.gates[1]);
  EXPECT(town.news == std::vector<std::string>{"null"});
  EXPECT(town.wells.size() == 1 && town.wells[0].key.row == 2 && town.wells[0].value == 3);

  const Status status;
  EXPECT(status.goal == Cell{5, 6} && !status.heat);
  EXPECT(std::get<Burn>(status.effect).damage == 4);
  EXPECT(status.turn.first == Way::west && status.turn.second == 2);
  EXPECT(status.open.contains(Way::west) && !status.open.contains(Way::east));
  EXPECT(status.steps[0] == Way::east && status.steps[1] == Way::east);
  EXPECT(status.jump.held && !status.jump.pressed && status.tag == "hero");
  EXPECT(!Links{}.parent && Route{}.next == 1);
}

void constructors_give_defaults() {
  const Look look;
  EXPECT(look.scale.x == 1 && look.scale.y == 1 && look.pull.x == 0 && look.pull.y == -9.5F);
  EXPECT(look.bounds.low.y == -2 && look.bounds.high.x == 3 && look.key == Key::sdl_key_down);
  EXPECT(look.initials[0] == 'A' && look.initials[1] == 'b' && look.initials[2] == 0);

  const Life life;
  EXPECT(life.left == 5 && life.most == 5 && life.at == Cell{0, 10} && life.marks[1] == 7);
  EXPECT(life.name == "cat" && life.energy == 0.5F);
  EXPECT(Sized{}.half == game::Sized{}.half && Sized{}.area == game::Sized{}.area);
  EXPECT(Giant{}.half == game::Giant{}.half && Giant{}.area == game::Giant{}.area);
  EXPECT(Spread{}.high == 3 && Spread{}.angle.low == 4 && Spread{}.angle.high == 6);

  EXPECT(Facing{}.starts_at_zero == Way::east && Facing{}.way == Way::nowhere);
  EXPECT(Facing{}.unnamed == 9 && Nature{}.traits == 2 && Nature{}.senses == 2);
  EXPECT(Bank{}.founded == 1900 && Bank{}.bits.low == 5 && Bank{}.vault.code_ == 12);
  EXPECT(Shadow{}.id == 0 && Shadow{}.id_value == 2);
}

void a_save_holds_the_data() {
  World world;
  const kiln::Entity mayor = *world.create();
  const kiln::Entity town = *world.create();
  Coat coat;
  coat.pockets.emplace_back().size = 8;
  coat.pockets[0].more.push_back(std::make_unique<int>(1));
  Bank bank;
  bank.owner.title = "Dame";
  EXPECT(world.add(town, Town{.name = "Ash", .walls = {maths::Vector2i{7, 8}}}));
  EXPECT(world.add(town, Links{.children = {mayor}}));
  EXPECT(world.add(town, std::move(bank)));
  EXPECT(world.add(mayor, std::move(coat)));
  EXPECT(world.add(mayor, Bag{.coins = 9}));

  std::vector<std::byte> bytes;
  World loaded;
  EXPECT(kiln::save(world, bytes) && kiln::load(loaded, bytes));
  EXPECT(loaded.get<Town>(town)->name == "Ash" && loaded.get<Town>(town)->walls.at(0).y == 8);
  EXPECT(loaded.get<Links>(town)->children == std::vector{mayor});
  EXPECT(loaded.get<Bank>(town)->owner.title == "Dame");
  EXPECT(loaded.get<Coat>(mayor)->pockets.at(0).size == 8 && loaded.get<Bag>(mayor)->coins == 9);

  const Snapshot snapshot{world};
  EXPECT(world.restore(snapshot) && world.hash() == loaded.hash());
}

}  // namespace

int main() {
  containers_keep_their_defaults();
  constructors_give_defaults();
  a_save_holds_the_data();
  return failures;
}
