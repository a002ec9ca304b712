// What a schema cannot say as it stands. Whatever becomes of each, the output must compile.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "common.hpp"

namespace game {

struct Bag {
  std::vector<std::unique_ptr<int>> items;
  int coins = 3;
};
struct Pocket {
  std::unique_ptr<int> only;
  std::vector<std::unique_ptr<int>> more;
  int size = 2;
};
struct Coat {
  std::vector<Pocket> pockets;
};

struct Tree {
  std::vector<Tree> branches;
  int height = 1;
};
struct Room;
struct Door {
  std::vector<Room> behind;
};
struct Room {
  Door door;
};

/// It claims to be copyable, and a copy does not compile.
class Vault {
  std::vector<std::unique_ptr<int>> boxes_;
  int code_ = 12;
};
class Timer {
 public:
  void tick() { ++ticks_; }

 private:
  int ticks_ = 0;
};
struct Shape {
  virtual ~Shape() = default;
  virtual int sides() const = 0;
};
struct Titled {
  virtual ~Titled() = default;
  std::string title = "Sir";
};
union Pinned {
  explicit Pinned(int whole) : whole{whole} {}
  int whole;
};
struct Unseen;

struct Bank {
 private:
  struct Secret {};

 public:
  Vault vault;
  Timer timer;
  Titled owner;
  Pinned pinned{1};
  const int founded = 1900;
  Cell& cell;
  Secret* secret;
  Unseen* unseen;
  std::unique_ptr<Unseen> owned;
  std::shared_ptr<Shape> shape;
  int Cell::* axis;
  void (*on_entry)(Cell);
  struct {
    unsigned low : 3 = 5;
  } bits;
};

struct Padded {
  int first;
  char id;
};
struct Shadow : Padded {
  char id = 2;
};

struct button {
  int linux_, errno_, größe;
  bool button;
};

namespace ui {
struct Bag {
  game::Cell Cell;
};
}  // namespace ui

}  // namespace game
