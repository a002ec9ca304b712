// Times whole ticks of bouncing colliders at two sizes and one density, and prints Markdown.
#include "measure.hpp"

void swarm::system::React::run() {
  using collide::Side;
  resource<Tally>().touches += events<collide::Touch>().size();
  resource<Tally>().squeezes += events<collide::Squeezed>().size();
  each([](collide::Mover& mover) {
    if (collide::has(mover.blocked, Side::left, Side::right)) mover.velocity.x *= -1;
    if (collide::has(mover.blocked, Side::top, Side::bottom)) mover.velocity.y *= -1;
  });
}

namespace {

constexpr int tile = 16;
constexpr int table_side = 32;
constexpr int rounds = 15;

class Swarm {
 public:
  /// A walled square `tiles` wide, in which one tile in 50 is a pillar.
  Swarm(std::uint32_t count, int tiles, bool solid)
      : world_{swarm::Capacities{.entities = count + 1024, .Touch = count * 2, .Squeezed = count}} {
    for (int top = 0; top < tiles; top += table_side) {
      for (int left = 0; left < tiles; left += table_side) add_table(left, top, tiles);
    }
    const auto width = static_cast<float>(tiles * tile);
    for (std::uint32_t i = 0; i < count; ++i) {
      world_
          .create(swarm::prefab::Bee{.at = dice_.point(2 * tile, width - 2 * tile),
                                     .half = dice_.point(3, 7),
                                     .velocity = dice_.point(-2, 2),
                                     .solid = solid ? std::uint8_t{15} : std::uint8_t{0}})
          .value();
    }
    time_ticks(10);
  }

  void time_round(int ticks) { times_.push_back(time_ticks(ticks)); }

  double median_ms() {
    bench::require_no_trouble(world_);
    return bench::median(times_);
  }

  double touches_a_tick() {
    return static_cast<double>(world_.resource<swarm::Tally>().touches) / ticks_;
  }

 private:
  void add_table(int left, int top, int tiles) {
    collide::Tiles table{.columns = table_side};
    for (int y = top; y < top + table_side; ++y) {
      for (int x = left; x < left + table_side; ++x) {
        const bool is_wall = std::min(x, y) == 0 || std::max(x, y) >= tiles - 1;
        table.cells.push_back(is_wall || dice_.one_in(50) ? 15 : 0);
      }
    }
    const kiln::Entity entity = world_.create().value();
    const kiln::Vec2 corner{static_cast<float>(left * tile), static_cast<float>(top * tile)};
    world_.add(entity, collide::Position{corner});
    world_.add(entity, table).value();
  }

  double time_ticks(int ticks) {
    ticks_ += ticks;
    const double total = bench::milliseconds_of([&] {
      for (int i = 0; i < ticks; ++i) world_.run<swarm::schedule::Tick>();
    });
    return total / ticks;
  }

  swarm::World world_;
  bench::Dice dice_;
  std::vector<double> times_;
  int ticks_ = 0;
};

void swarms() {
  std::puts(
      "| Colliders | 10,000: ms a tick | Of a 60 Hz frame | 100,000: ms a tick | Growth |"
      " Touches a tick |\n|---|---|---|---|---|---|");
  for (const bool solid : {false, true}) {
    Swarm small{10'000, 200, solid};
    Swarm large{100'000, 632, solid};
    for (int round = 0; round < rounds; ++round) {
      small.time_round(20);
      large.time_round(2);
    }
    const double few = small.median_ms();
    const double many = large.median_ms();
    std::printf("| %s | %.2f | %.0f%% | %.1f | %.1f× | %.0f / %.0f |\n",
                solid ? "solid to each other" : "passing through each other", few, few * 6, many,
                many / few, small.touches_a_tick(), large.touches_a_tick());
  }
}

}  // namespace

int main() {
  swarms();
  bench::awkward_scenes();
  bench::space_queries();
}
