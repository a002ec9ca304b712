#include <fair/world.hpp>

#include <kiln/testing/catch.hpp>
#include <kiln/testing/sweep.hpp>

namespace {

kiln::Result<void> the_books_balance(const fair::World& world) {
  const auto& books = world.resource<fair::Books>();
  const auto present = static_cast<int>(world.count<fair::Visitor>());
  if (books.admitted != present + books.left) return kiln::Error{"a visitor is unaccounted for"};
  if (books.invited != books.greeted) return kiln::Error{"an invitation went astray"};
  return {};
}

}  // namespace

TEST_CASE("sweep_run") {
  fair::World world;
  CHECK(kiln::testing::sweep_run("the fair", world, [&] { world.run<fair::schedule::Tick>(); },
                                 {.ticks = 120, .check = the_books_balance}));
}
