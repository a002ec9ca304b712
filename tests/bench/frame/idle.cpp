// What it costs to run and time a system that does nothing: alone, and as one of a schedule of ten.
#include <idle/world.hpp>

#include "../harness.hpp"

void idle::system::Nothing::run() {}

namespace {

template <class Runnable>
struct Idling {
  explicit Idling(std::size_t systems) : runs{items / systems} {}

  void prepare() {}

  void run() {
    for (std::size_t i = 0; i < runs; ++i) world.run<Runnable>();
  }

  std::uint64_t checksum() { return world.timings().front().runs; }

  static constexpr std::size_t items = 100'000;
  std::size_t runs;
  idle::World world;
};

const bool enlisted = [] {
  harness::enlist("empty system", 1, "kiln", harness::measure<Idling<idle::system::Nothing>>, 1);
  harness::enlist("empty system", 10, "kiln", harness::measure<Idling<idle::schedule::Ten>>, 1);
  return true;
}();

}  // namespace
