// The licence, which is no struct's comment.

#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "vendor.hpp"

namespace legacy {

/// Whose side: "ours" or #theirs.
enum class Team {
  red,   ///< Attacks.
  blue,  ///< Defends.
};
enum Mood : std::uint8_t { SDLK_UP, calm };
enum class Layer : std::uint16_t { ground = 1, air = 4 };

constexpr int full_health = 20;

struct Stack {
  char kind = 'a';
  double weight = 1e-12;
};

// In pixels.
// Y grows downwards.
struct Position {
  float x = 0.1F;  // From the left.
  float y{-2};
};

struct Unit {
  bool alive = true;
  Team team = Team::blue;
  Mood mood = calm;
  Layer layer = Layer::air;
  long long hp = full_health * 2;
  std::uint64_t mask = ~0ULL;
  short grid[2][2] = {{1, 2}, {3}};
  std::array<Stack, 2> stacks{{{'b', 2}}};
  Stack spare{'c'};
  vendor::Texture* skin = nullptr;
  void (*on_death)(int) = nullptr;
  int errno_copy = vendor::at_run_time();
};

struct Named {
  vendor::Point home{3, 4};
  std::string name = "Ada";
  std::vector<int> scores;
};

struct Base {
  int id = 7;
};
struct Derived : Base {
  explicit Derived(int level = 3) : level{level} {}
  int level;
};

struct Frozen {};
struct World {
  int with_x;
  int x;
};
typedef struct {
  unsigned char r, g, b;
} Colour;

struct Bits {
  unsigned low : 4;
};
union Either {
  int whole;
  float real;
};
struct alignas(16) Wide {
  float lanes[3];
};
struct Mixed {
  char tag;
  Bits bits;
  Either either;
  Wide wide;
};

struct Odd {
  long double precise;
  struct {
    short depth;
  } inner;
  enum { left, right } side = right;
};

struct Bound {
  int& counter;
};
struct Unique {
  std::unique_ptr<int> only;
};
template <class T>
struct Generic {
  T value;
};

}  // namespace legacy
