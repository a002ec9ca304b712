// Random values of the random types that random_types.py wrote.
#include <jumble/world.hpp>

#include <kiln/detail/values/values.hpp>
#include <kiln/random.hpp>
#include <kiln/save.hpp>
#include <kiln/testing/catch.hpp>
#include <kiln/timeline.hpp>

#include <map>
#include <sstream>
#include <string>
#include <vector>

namespace {

using jumble::Inline;
using jumble::Owner;
using jumble::Shared;
using kiln::Entity;
using kiln::detail::Shape;
using kiln::detail::Type;

class Filler {
 public:
  Filler(kiln::Random& dice, const std::vector<Entity>& entities)
      : dice_{dice}, entities_{entities} {}

  template <class T>
  void fill(T& value) {
    fill(kiln::detail::type_of<T>, kiln::detail::address_of(value));
  }

 private:
  void fill(const Type& type, std::byte* value) {
    using kiln::detail::store;
    if (type.is_record()) {
      for (const auto& field : type.fields) fill(field.type, value + field.offset);
    } else if (type.has_items()) {
      fill_items(type, value);
    } else if (type.shape == Shape::variant) {
      const auto held = choose(type, value, dice_.below(type.alternatives.size()));
      fill(held.type, held.value);
    } else if (type.shape == Shape::enumeration) {
      store_enumerator(type, value, dice_.below(type.enumerators.size()));
    } else if (type.shape == Shape::entity) {
      store(value, entities_[dice_.below(entities_.size())]);
    } else if (type.shape == Shape::floating) {
      type.size == 4 ? store(value, dice_.fraction()) : store(value, dice_.fraction() / -3.0);
    } else {
      store_unsigned(type, value, dice_.below(type.shape == Shape::boolean ? 2 : ~0ULL));
    }
  }

  void fill_items(const Type& type, std::byte* value) {
    const std::size_t most = std::min<std::size_t>(type.capacity, type.is_sequence() ? 3 : 40);
    const std::size_t count = type.is_resizable() ? dice_.below(most + 1) : type.capacity;
    if (type.shape == Shape::string) {
      std::string text;
      while (text.size() < count) text += "a\xC3z"[dice_.below(3)];
      store_text(type, value, text);
    } else if (type.is_keyed()) {
      reset(type, value);
      for (std::size_t left = count; left != 0; --left) {
        std::byte* mapped = insert(type, value, [&](std::byte* key) { fill(*type.key, key); });
        if (mapped != nullptr) fill(mapped_type(type), mapped);
      }
    } else {
      resize(type, value, count).for_each([&](std::byte* item) { fill(*type.element, item); });
    }
  }

  kiln::Random& dice_;
  const std::vector<Entity>& entities_;
};

/// Leaves holes for compaction. Only the survivors are referred to.
std::vector<Entity> populate(jumble::World& world) {
  std::vector<Entity> all;
  for (std::uint32_t number = 0; number < 150; ++number) {
    all.push_back(*world.create(jumble::prefab::Thing{}));
    world.get<jumble::Serial>(all.back())->number = number;
  }
  std::vector<Entity> kept;
  for (std::size_t index = 0; index < all.size(); ++index) {
    if (index % 15 == 14) {
      kept.push_back(all[index]);
    } else {
      world.destroy(all[index]);
    }
  }
  return kept;
}

void scramble(jumble::World& world, const std::vector<Entity>& entities, kiln::Random& dice) {
  Filler filler{dice, entities};
  for (const Entity entity : entities) {
    filler.fill(*world.get<Inline>(entity));
    filler.fill(*world.get<Owner>(entity));
  }
  filler.fill(world.resource<Shared>());
}

/// Copies made by C++, which the tables of fields have no part in.
struct Copies {
  Copies(jumble::World& world, const std::vector<Entity>& entities)
      : shared{world.resource<Shared>()} {
    for (const Entity entity : entities) {
      values.emplace_back(*world.get<Inline>(entity), *world.get<Owner>(entity));
    }
  }
  bool operator==(const Copies&) const = default;

  Shared shared;
  std::vector<std::pair<Inline, Owner>> values;
};

/// All the values as text, in which each handle is replaced by its entity's serial number.
std::string by_serial(jumble::World& world) {
  std::map<std::uint32_t, Entity> entities;
  world.each(
      [&](Entity entity, const jumble::Serial& serial) { entities[serial.number] = entity; });
  std::ostringstream out;
  out << world.resource<Shared>();
  for (const auto& [number, entity] : entities) {
    out << *world.get<Inline>(entity) << *world.get<Owner>(entity);
  }
  std::string text = out.str();
  for (const auto& [number, entity] : entities) {
    const std::string handle = (std::ostringstream{} << entity).str();
    for (auto at = text.find(handle); at != std::string::npos; at = text.find(handle, at)) {
      text.replace(at, handle.size(), "@" + std::to_string(number));
    }
  }
  return text;
}

}  // namespace

TEST_CASE("random nested values come back from a save, a snapshot and compaction") {
  for (int seed = 0; seed < 12; ++seed) {
    CAPTURE(seed);
    kiln::Random dice{seed};
    jumble::World world;
    const std::vector<Entity> entities = populate(world);
    if (seed != 0) scramble(world, entities, dice);  // the first round is of the defaults
    const Copies before{world, entities};
    const std::uint64_t hash = world.hash();
    std::ostringstream ignored;

    std::vector<std::byte> bytes;
    kiln::save(world, bytes).value();
    jumble::World other;
    scramble(other, populate(other), dice);
    CHECK(other.hash() != hash);
    CHECK(kiln::differences(world, other, ignored) != 0);
    kiln::load(other, bytes).value();
    CHECK((Copies{other, entities} == before));
    CHECK(other.hash() == hash);
    CHECK(kiln::differences(world, other, ignored) == 0);

    const kiln::Snapshot snapshot{world};
    scramble(world, entities, dice);
    CHECK((Copies{world, entities} != before));
    world.restore(snapshot).value();
    CHECK((Copies{world, entities} == before));
    CHECK(world.hash() == hash);

    const std::string text = by_serial(world);
    REQUIRE(world.compact());
    REQUIRE(other.compact());
    CHECK(world.hash() != hash);  // so entities have moved
    CHECK(world.hash() == other.hash());
    CHECK(by_serial(world) == text);
    CHECK(text.find('#') == std::string::npos);
  }
}
