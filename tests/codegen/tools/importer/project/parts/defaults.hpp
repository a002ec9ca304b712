#pragma once

#include <string>

#include "../vendor/maths.hpp"
#include "common.hpp"

namespace game {

int roll();
const maths::Vector2f gravity{0, -9.5};

struct Look {
  maths::Vector2f scale{1};
  maths::Vector2f pull = gravity;
  maths::Box bounds{{-1, -2}, {3, 4}};
  maths::Raw turn{0};
  maths::Key key = maths::SDL_KEY_DOWN;
  char initials[4] = "Ab";
};

struct Life {
  Life() {
    left = most = 5;
    at.row = left * 2;
    marks[1] = 7;
    name = "cat";
    luck = roll();
    if (roll() != 0) mood = 2;
    rest();
  }
  void rest() { energy = 0.5F; }

  int left, most;
  Cell at;
  int marks[3]{};
  std::string name;
  int luck = 1;
  int mood = 1;
  float energy;
};

struct Sized {
  Sized() : Sized{9} {}
  explicit Sized(int width) : half{width / 2}, area{static_cast<float>(width * width)} {}

  int half;
  float area;
};
struct Giant : Sized {
  Giant() : Sized{20} { area = -area; }
};

struct Elsewhere {
  Elsewhere();
  int hidden;
};

struct Facing {
  Way starts_at_zero{};
  Way way = Way::nowhere;
  Way unnamed = static_cast<Way>(9);
};

enum Trait { brave = 1, quick = 2, sly = 4 };
enum class Sense { sight = 1, smell = 2 };
Sense operator|(Sense, Sense);
struct Nature {
  Trait traits = quick;
  Sense senses = Sense::smell;
};

template <class T>
struct Range {
  T low = 1;
  T high = low + 2;
};
struct Spread : Range<int> {
  Range<float> angle{4};
};

}  // namespace game
