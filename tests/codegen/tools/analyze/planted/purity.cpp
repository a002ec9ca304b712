// allocation, nondeterminism and escaped-reference.
#include "helpers.hpp"
#include "plain.hpp"

#include <kiln/math.hpp>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <random>
#include <unordered_map>
#include <vector>

#define GROW(numbers) numbers.push_back(1)

static unsigned random(unsigned seed) { return seed * 3 + 1; }

namespace planted {
namespace {

struct Path {
  std::vector<int> steps;
};

template <class T>
auto boxed(T value) {
  return std::make_unique<T>(value);  // expect: allocation
}

template <class T>
auto never_instantiated() {
  return new T;
}

int from_table() { return *new int{}; }  // expect: allocation
constexpr std::array<int (*)(), 1> handlers{from_table};

const std::vector<int> primes{2, 3, 5};
const std::unordered_map<int, int> prices{{1, 2}};
const std::map<int, int> ranks{{1, 2}};
const char* names[] = {"north", "south"};
int difficulty = 1;
int outside_only = 0;

constexpr std::size_t at_compile_time() {
  delete new int;
  return 2;
}

}  // namespace

void system::Allocates::run() {
  Path path;
  path.steps.push_back(1);                                               // expect: allocation
  GROW(path.steps);                                                      // expect: allocation
  const Path copy = path;                                                // expect: allocation
  const std::string text = "too long to fit in the object";              // expect: allocation
  const std::function<void()> large = [pad = std::array<int, 64>{}] {};  // expect: allocation
  std::stable_sort(path.steps.begin(), path.steps.end());                // expect: allocation
  parallel_for(2, [](std::size_t) { delete new int; });                  // expect: allocation
  boxed(outer_helper(strategy().choose() + handlers[0]()));
  path.steps.reserve(8);  // kiln-allow(allocation)
  // kiln-allow(nondeterminism, allocation): this is done once.
  path.steps.resize(8);
  path.steps.resize(9);  // kiln-allow(nondeterminism) expect: allocation
}

void system::DoesNotAllocate::run() {
  std::vector<int> empty;
  std::vector<int> moved = std::move(empty);
  moved.clear();
  std::string blank;
  blank = std::string{};
  std::array<int, 3> numbers{square(primes.at(0)), 2, 1};
  std::ranges::sort(numbers);
  std::optional<int> maybe = numbers.at(1);
  alignas(int) char room[sizeof(int)];
  new (room) int{maybe.value()};
  const std::function<int()> small = [&] { return numbers[0]; };
  constexpr std::size_t three = at_compile_time() + sizeof(*new int);
  each([&](Bag& bag) {
    bag.items.push_back(small() + static_cast<int>(three));
    bag.label = "sack";
  });
}

void system::Wanders::run() {
  static int calls = 0;  // expect: nondeterminism
  calls += roll_dice();
  calls += difficulty;  // expect: nondeterminism
  using Now = std::chrono::steady_clock;
  Now::now();                                              // expect: nondeterminism
  std::time(nullptr);                                      // expect: nondeterminism
  std::mt19937 engine{std::random_device{}()};             // expect: nondeterminism
  std::minstd_rand unseeded;                               // expect: nondeterminism
  for (const auto& price : prices) calls += price.second;  // expect: nondeterminism
  std::ranges::for_each(prices, [](const auto&) {});       // expect: nondeterminism
  float wave = std::sin(1.0F);                             // expect: nondeterminism
  wave += atan2f(wave, 2);                                 // expect: nondeterminism
  calls += static_cast<int>(std::pow(wave, 3));            // expect: nondeterminism
}

void system::Repeats::run() {
  static constexpr int limit = 3;
  static const std::array<int, 2> table{1, 2};
  std::minstd_rand engine{random(resource<Clock>().tick)};
  const auto time = [] { return std::chrono::seconds{limit}.count(); };
  int sum = table[0] + *names[0] + static_cast<int>(time());
  if (const auto found = prices.find(1); found != prices.end()) sum += found->second;
  sum += static_cast<int>(std::floor(std::sqrt(2.0F) * kiln::math::sin(std::fmod(9.0F, 2.0F))));
  for (const auto& rank : ranks) sum += rank.second;
  resource<Clock>().tick = static_cast<unsigned>(engine()) + static_cast<unsigned>(sum);
}

// These are for escaped-reference alone.
const Position* last_seen;              // kiln-allow(nondeterminism)
const float* last_x;                    // kiln-allow(nondeterminism)
std::array<const Position*, 2> seen;    // kiln-allow(nondeterminism)
std::vector<const Position*> all_seen;  // kiln-allow(nondeterminism)
std::function<float()> later;           // kiln-allow(nondeterminism)
std::string_view last_label;            // kiln-allow(nondeterminism)
std::string label_copy;                 // kiln-allow(nondeterminism)
Position last_copy;                     // kiln-allow(nondeterminism)
const Clock* the_clock;                 // kiln-allow(nondeterminism)
Keeper keeper;                          // kiln-allow(nondeterminism)

struct Pointer {
  void aim(const Position* position) { at = position; }
  const Position* at = nullptr;
};
Pointer lasting_pointer;  // kiln-allow(nondeterminism)
constexpr Position origin;

void system::Escapes::run() {
  each([&](const Position& position, const Bag& bag) {
    last_seen = &position;                     // expect: escaped-reference
    last_x = &position.x;                      // expect: escaped-reference
    seen[1] = std::addressof(position);        // expect: escaped-reference
    all_seen.push_back(&position);             // kiln-allow(allocation) expect: escaped-reference
    later = [&] { return position.y; };        // expect: escaped-reference
    last_label = bag.label;                    // expect: escaped-reference
    resource<Notes>().mark.place = &position;  // expect: escaped-reference
    remember(&position);
    keeper.keep(position);
  });
  static const Position& once = *get<Position>(first<Position>());  // expect: escaped-reference
}

void system::Borrows::run() {
  const Position* nearest = nullptr;
  kiln::Vector<const Position*, 4> found;
  std::array<const Position*, 1> best{};
  Pointer local;
  each([&](const Position& position, const Bag& bag) {
    nearest = &position;
    found.push_back(&position);
    best[0] = &position;
    local.aim(&position);
    last_copy = position;
    label_copy = std::string_view{bag.label};  // kiln-allow(allocation)
    later = [position] { return position.y; };
  });
  lasting_pointer.aim(&origin);
  last_copy = *nearest;
  the_clock = &resource<Clock>();
  resource<Notes>().mark = Bookmark{resource<Notes>().mark.place ? nullptr : &origin};
}

bool is_left(const Position& at) { return at.x < 0; }

struct IsHigh {
  bool operator()(const Position& at) const { return at.y < 0; }
};

void search(World& world, kiln::Access<const Position> part) {
  const auto is_far = [](const Position& at) -> bool { return at.x > 9; };
  world.each([](const Position& at) { return at.x > 0; });  // expect: ignored-result
  world.each<kiln::Without<Frozen>>(is_far);                // expect: ignored-result
  world.each(is_left);                                      // expect: ignored-result
  world.each(&is_left);                                     // expect: ignored-result
  world.each(IsHigh{});                                     // expect: ignored-result
  std::as_const(world).each(is_far);                        // expect: ignored-result
  part.each(is_far);                                        // expect: ignored-result
  world.each([&](const Position& at) { return is_far(at) ? kiln::Loop::stop : kiln::Loop::next; });
  world.each([&](const Position& at) { std::ignore = is_far(at); });
  world.each([](const Position& at) { return at.x; });
}

void start_up() {
  load_level();
  outside_only += static_cast<int>(std::vector<int>(4).size() + std::time(nullptr));
}

}  // namespace planted
