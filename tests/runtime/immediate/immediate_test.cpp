#include <kiln/immediate.hpp>
#include <kiln/testing/catch.hpp>

#include "../core/support/allocations.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <memory>
#include <random>
#include <set>
#include <stdexcept>

using kiln::immediate::FramePool;
using kiln::immediate::Id;
using kiln::immediate::IdAllocator;
using kiln::immediate::Reconciler;

TEST_CASE("a frame pool reuses its objects and names those that fell idle") {
  FramePool<int> pool;
  int made = 0;
  const auto frame = [&](int count) {
    pool.begin_frame();
    for (int i = 0; i < count; ++i) pool.take([&] { return ++made; });
    return std::vector<int>(pool.left_over().begin(), pool.left_over().end());
  };

  CHECK(frame(4).empty());
  CHECK(frame(2) == std::vector{3, 4});
  CHECK(std::ranges::equal(pool.taken(), std::array{1, 2}));
  CHECK(frame(2).empty());
  CHECK(frame(0) == std::vector{1, 2});
  CHECK(frame(5).empty());
  CHECK(made == 5);
  CHECK(pool.capacity() == 5);
}

TEST_CASE("an id is released once, and stays dead when its index is reused") {
  IdAllocator ids;
  CHECK_FALSE(ids.release(Id{}));
  const Id first = ids.allocate();
  CHECK(first);
  CHECK_FALSE(ids.contains(Id{}));
  CHECK(ids.release(first));
  CHECK_FALSE(ids.release(first));

  const Id second = ids.allocate();
  CHECK(second.index == first.index);
  CHECK_FALSE(ids.release(first));
  CHECK(ids.contains(second));
}

TEST_CASE("ids are unique, stable and dense, as in a plain model") {
  std::mt19937 random{GENERATE(1U, 2U, 3U)};
  IdAllocator ids;
  std::vector<Id> issued;
  std::set<Id> live;
  std::size_t peak = 0;
  for (int step = 0; step < 600; ++step) {
    if (issued.empty() || random() % 4 == 0) {
      const Id id = ids.allocate();
      REQUIRE(std::ranges::count(issued, id) == 0);
      REQUIRE(std::ranges::count(live, id.index, &Id::index) == 0);
      issued.push_back(id);
      live.insert(id);
      peak = std::max(peak, live.size());
    } else {
      const Id id = issued[random() % issued.size()];
      REQUIRE(ids.release(id) == (live.erase(id) == 1));
    }
    REQUIRE(ids.size() == live.size());
    REQUIRE(ids.bound() == peak);
    REQUIRE(std::ranges::all_of(issued, [&](Id id) {
      return id.index < ids.bound() && ids.contains(id) == live.contains(id);
    }));
  }
}

TEST_CASE("a reconciler keeps, creates and disposes as a plain model does") {
  std::mt19937 random{GENERATE(1U, 2U, 3U)};
  IdAllocator ids;
  std::vector<Id> live(40);
  Reconciler<std::unique_ptr<int>> reconciler;
  std::map<Id, int> model;
  int serial = 0;

  for (int frame = 0; frame < 150; ++frame) {
    for (Id& id : live) {
      if (random() % 8 != 0) continue;
      ids.release(id);
      id = ids.allocate();
    }
    std::vector<Id> named(random() % 80);  // with repeats, and nulls at first
    for (Id& id : named) id = live[random() % live.size()];

    const std::map<Id, int> before = std::exchange(model, {});
    std::multiset<int> unwanted;
    for (const auto& [id, object] : before) {
      if (std::ranges::count(named, id) == 0) unwanted.insert(object);
    }
    int next = serial;
    for (const Id id : named) {
      if (id && !model.contains(id)) model[id] = before.contains(id) ? before.at(id) : ++next;
    }

    std::multiset<int> disposed;
    bool disposed_first = true;
    reconciler.update(
        named,
        [&](Id) {
          disposed_first = disposed_first && disposed == unwanted;
          return std::make_unique<int>(++serial);
        },
        [&](const std::unique_ptr<int>& object) { disposed.insert(*object); });

    REQUIRE(disposed == unwanted);
    REQUIRE(disposed_first);
    REQUIRE(reconciler.size() == model.size());
    REQUIRE(std::ranges::all_of(model, [&](const auto& entry) {
      const auto* object = reconciler.find(entry.first);
      return object != nullptr && **object == entry.second;
    }));
    REQUIRE(std::ranges::all_of(before, [&](const auto& entry) {
      return (reconciler.find(entry.first) != nullptr) == model.contains(entry.first);
    }));
  }

  std::size_t cleared = 0;
  reconciler.clear([&](const auto&) { ++cleared; });
  CHECK(cleared == model.size());
  CHECK(reconciler.size() == 0);
}

TEST_CASE("a reconciler catches up after a creation throws") {
  IdAllocator ids;
  const std::array named{ids.allocate(), ids.allocate()};
  Reconciler<int> reconciler;
  const auto fail_second = [&](Id id) {
    if (id == named[1]) throw std::runtime_error{"no texture"};
    return 1;
  };
  CHECK_THROWS(reconciler.update(named, fail_second));
  reconciler.update(named, [](Id) { return 2; });
  CHECK(*reconciler.find(named[0]) == 1);
  CHECK(*reconciler.find(named[1]) == 2);
}

TEST_CASE("nothing allocates once warm, however much changes") {
  struct Lamp {
    Id id;
    int brightness = 0;
  };
  IdAllocator ids;
  Reconciler<int> glows;
  FramePool<int> markers;
  std::vector<Lamp> lamps(500);
  int created = 0;
  const auto frame = [&](std::size_t count) {
    markers.begin_frame();
    for (std::size_t i = 0; i < count; ++i) {
      markers.take() = 1;
      if (i % 3 == count % 3) ids.release(std::exchange(lamps[i].id, {}));
      if (!lamps[i].id) lamps[i].id = ids.allocate();
    }
    glows.update(std::span{lamps}.first(count), [&](const Lamp& lamp) {
      ++created;
      return lamp.brightness;
    });
  };

  const std::size_t cold = support::allocations();
  frame(lamps.size());
  const std::size_t warm = support::allocations();
  for (std::size_t i = 0; i < 100; ++i) frame(i * 37 % lamps.size());
  const std::size_t end = support::allocations();

  CHECK(warm - cold > 0);
  CHECK(warm - cold < 50);  // Growth doubles.
  CHECK(end == warm);
  CHECK(created > 5000);
}
