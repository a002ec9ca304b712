// Which of the user's types a snapshot can copy.
#include <studio/art/world.hpp>

#include <kiln/testing/catch.hpp>

#include <array>
#include <map>
#include <memory>
#include <optional>
#include <queue>
#include <string>
#include <tuple>
#include <variant>
#include <vector>

namespace {

using kiln::detail::holds_copyable;
using MoveOnly = std::vector<std::unique_ptr<int>>;

template <class Leaf>
struct Tree : std::vector<Tree<Leaf>> {};

struct DeepCopied : MoveOnly {
  DeepCopied(const DeepCopied& other);
  DeepCopied& operator=(const DeepCopied& other);
};

static_assert(!holds_copyable<MoveOnly>());
static_assert(!holds_copyable<std::map<std::string, MoveOnly>>());
static_assert(!holds_copyable<std::queue<std::unique_ptr<int>>>());
static_assert(!holds_copyable<std::optional<std::array<MoveOnly, 2>>>());
static_assert(!holds_copyable<std::tuple<int, std::variant<char, MoveOnly>>>());

static_assert(holds_copyable<std::map<std::string, std::vector<int>>>());
static_assert(holds_copyable<std::vector<std::shared_ptr<MoveOnly>>>());
static_assert(holds_copyable<std::vector<MoveOnly*>>());
static_assert(holds_copyable<Tree<int>>());
static_assert(holds_copyable<std::vector<DeepCopied>>());

}  // namespace

TEST_CASE("a container of move-only items is restored as a move-only field is: to its default") {
  studio::art::World world;
  const kiln::Entity entity = *world.create();
  studio::art::Scene scene{.detail = 7};
  scene.meshes.push_back(std::make_unique<gfx::Tracked>());
  world.add(entity, std::move(scene)).value();

  const int instances = gfx::Tracked::instances;
  REQUIRE(world.restore(studio::art::Snapshot{world}));
  CHECK(world.get<studio::art::Scene>(entity)->meshes.empty());
  CHECK(world.get<studio::art::Scene>(entity)->detail == 7);
  CHECK(gfx::Tracked::instances == instances - 1);
}
