#include <fuse/world.hpp>
#include <kiln/testing/catch.hpp>

#include <algorithm>
#include <cmath>

using namespace fuse;
using kiln::Vec2;

namespace {

constexpr kiln::ButtonState tap{.held = true, .pressed = true};

float distance(Vec2 a, Vec2 b) { return std::sqrt(dot(a - b, a - b)); }

struct Table {
  Table() { tick(); }

  void tick(Controls controls = {}, int times = 1) {
    world.input<Controls>() = controls;
    for (int time = 0; time < times; ++time) world.run<schedule::Tick>();
  }

  void detonate() { tick({.detonate = tap}); }
  Vec2 bomb() { return world.get<Position>(world.first<Bomb>())->at; }

  /// A still row of blocks, of which only the first is in the bomb's reach.
  void lay_row(int blocks) {
    for (int place = 0; place < blocks; ++place) {
      const Vec2 offset{static_cast<float>(25 + 18 * place), 0};
      REQUIRE(world.create(prefab::Block{.at = bomb() + offset}));
    }
  }

  World world;
  Round& round = world.resource<Round>();
};

/// A table onto which no blocks drift.
struct QuietTable : Table {
  QuietTable() {
    world.each<kiln::With<Charge>>([&](kiln::Entity block) { world.destroy(block); });
  }

  void wait(int ticks) {
    for (int waited = 0; waited < ticks; ++waited) {
      world.resource<Launcher>().tick = 1;
      tick();
    }
  }
};

int blocks_near(World& world, Vec2 place, float reach) {
  int blocks = 0;
  world.each<kiln::With<Charge>>(
      [&](const Position& block) { blocks += distance(block.at, place) < reach ? 1 : 0; });
  return blocks;
}

/// Heads for the thickest crowd, keeps clear of blocks, and detonates among `crowd` or more.
Controls bot(Table& table, int crowd) {
  if (table.world.count<Bomb>() == 0) return {};
  const Vec2 bomb = table.bomb();
  const auto promise = [&](Vec2 place) { return blocks_near(table.world, place, 55); };
  if (blocks_near(table.world, bomb, 30) > 0 && promise(bomb) >= crowd) {
    return {.detonate = tap};
  }
  Vec2 goal{160, 100};
  Vec2 push;
  table.world.each<kiln::With<Charge>>([&](const Position& block) {
    if (distance(block.at, {160, 100}) < 110 && promise(block.at) > promise(goal)) goal = block.at;
    if (distance(block.at, bomb) < 16) push += bomb - block.at;
  });
  const Vec2 way = push == Vec2{} ? goal - bomb : push;
  const auto axis = [](float length) {
    return std::trunc(std::clamp(length * 30, -127.0F, 127.0F)) / 127;
  };
  const Vec2 tilt{axis(way.x), axis(way.y)};
  return {.move = tilt / std::max(1.0F, distance(tilt, {}))};
}

Round play_round(int crowd) {
  Table table;
  while (!table.round.over) table.tick(bot(table, crowd));
  CHECK(table.world.validate());
  return table.round;
}

}  // namespace

TEST_CASE_METHOD(QuietTable, "the bomb is steered, and stays on the screen") {
  const Vec2 from = bomb();
  tick({.move = {1, 0}}, 4);
  CHECK(bomb() == from + Vec2{7, 0});
  tick({.move = {0, -1}}, 60);
  CHECK(bomb().y == 22);
}

TEST_CASE_METHOD(QuietTable, "a blast grows, collapses, and is followed by a new bomb") {
  detonate();
  const auto radius = [&] { return world.get<Blast>(world.first<Blast>())->radius; };
  CHECK(world.count<Bomb>() == 0);
  CHECK(round.lives == Round{}.lives - 1);
  CHECK(radius() < 5);
  wait(20);
  CHECK(radius() == 30);
  wait(31);
  CHECK(radius() < 5);
  wait(2);
  CHECK(world.count<Blast>() == 0);
  CHECK(world.count<Bomb>() == 1);
}

TEST_CASE_METHOD(QuietTable, "each link of a chain scores more, and six win a bomb back") {
  const int blocks = GENERATE(5, 6);
  lay_row(blocks);
  const kiln::Entity bystander = *world.create(prefab::Block{.at = bomb() - Vec2{40, 0}});
  detonate();
  wait(200);
  CHECK(round.score == (blocks == 5 ? 150 : 210));
  CHECK(round.lives == Round{}.lives - (blocks == 5 ? 1 : 0));
  CHECK(round.chain == 0);
  CHECK(world.alive(bystander));
}

TEST_CASE_METHOD(QuietTable,
                 "a block breaks the bomb once its shield is gone, and scores nothing") {
  REQUIRE(world.create(prefab::Block{.at = bomb()}));
  wait(89);
  CHECK(world.count<Bomb>() == 1);
  wait(20);
  CHECK(world.count<Bomb>() == 0);
  CHECK(round.lives == Round{}.lives - 1);
  CHECK(round.score == 0);
}

TEST_CASE_METHOD(QuietTable, "the last chain plays out, and may save the round") {
  round.lives = 1;
  const int blocks = GENERATE(1, 6);
  lay_row(blocks);
  detonate();
  CHECK(!round.over);
  wait(200);
  CHECK(round.over == (blocks == 1));
}

TEST_CASE_METHOD(QuietTable, "a round lasts two minutes") {
  wait(2 * 60 * 60 - 2);
  CHECK(!round.over);
  wait(1);
  CHECK(round.over);
  CHECK(world.count<Bomb>() == 0);
}

TEST_CASE_METHOD(QuietTable, "start begins a new round only after the last, and keeps the best") {
  round.lives = 1;
  lay_row(2);
  detonate();
  tick({.restart = tap});
  wait(200);
  REQUIRE(round.over);
  REQUIRE(world.create(prefab::Block{}));

  tick({.restart = tap});
  CHECK(round == Round{.ticks_left = Round{}.ticks_left - 1, .best = 30});
  CHECK(world.size() == 1);
  CHECK(world.count<Bomb>() == 1);
}

TEST_CASE_METHOD(Table, "blocks that drift away are destroyed") {
  tick({}, 20'000);
  CHECK(world.count<Charge>() > 10);
  CHECK(world.count<Charge>() < 100);
}

TEST_CASE("patience pays: waiting for a crowd lasts the round, and haste does not") {
  const Round hasty = play_round(1);
  const Round patient = play_round(8);
  CHECK(hasty.ticks_left > 0);
  CHECK(patient.ticks_left == 0);
  CHECK(patient.score > 3 * hasty.score);
}

TEST_CASE_METHOD(QuietTable, "a round ends even if its counters were edited past their ends") {
  detonate();
  world.get<Blast>(world.first<Blast>())->age = 1000;
  round.lives = -1;
  wait(1);
  CHECK(round.over);
}
