// A library that does not link the schema. It is found through the calls into it.
#include "plain.hpp"

#include <cstdlib>

namespace {

int inner_helper(int count) {
  void* block = std::malloc(8);  // expect: allocation
  std::free(block);
  return count;
}

struct Greedy : Strategy {
  int choose() override { return *new int{1}; }  // expect: allocation
};

}  // namespace

int outer_helper(int count) { return inner_helper(count); }
int roll_dice() { return std::rand(); }  // expect: nondeterminism
int square(int number) { return number * number; }
void load_level() { std::free(std::malloc(static_cast<unsigned>(std::rand()))); }

Strategy& strategy() {
  static Greedy greedy;  // kiln-allow(nondeterminism)
  return greedy;
}
