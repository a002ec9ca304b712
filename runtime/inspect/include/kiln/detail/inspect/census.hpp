// Naming and finding entities. Hidden ones are found like any other.
#pragma once

#include <kiln/detail/stores/core.hpp>
#include <kiln/function_ref.hpp>

#include <algorithm>
#include <numeric>
#include <string>
#include <string_view>
#include <vector>

namespace kiln::detail::inspect {

/// Where nothing was recorded, this guesses from the entity's components, and keeps the guess.
Origin origin_of(Core& core, Slot slot);

/// "Knight", "Knight.head", "Knight.sword: Sword", "no prefab", or for a guess "Knight?".
std::string name_of(const SchemaInfo& schema, const Origin& origin);

/// "#12.0", as `operator<<` prints it.
std::string handle_text(Entity entity);

/// The handle and the name, or with no prefab a component; or "null", or the handle and "(dead)".
std::string describe(Core& core, Entity entity);

struct Filter {
  Id kind = none;
  Id component = none;

  /// An entity must match every word: a part of its name or of a component's, in any case, or
  /// `#SLOT`. It must match none that starts with a minus.
  std::string words{};

  bool operator==(const Filter&) const = default;
};

std::vector<Slot> find_entities(Core& core, const Filter& filter);

struct TreeRow {
  Slot slot;
  std::uint32_t depth;
};

/// The entities that are nobody's child, each followed by its children if it is open.
std::vector<TreeRow> entity_tree(const Core& core, FunctionRef<bool(Slot)> is_open);

/// How many entities there are of each kind.
std::vector<std::uint32_t> count_kinds(Core& core);

inline bool is_of_module(std::string_view name) { return name.find(':') != std::string_view::npos; }

/// "Body" for "collide::Body".
inline std::string_view without_module(std::string_view name) {
  return name.substr(name.rfind(':') + 1);
}

/// The components of an entity: the game's own, and then those of modules.
std::vector<Id> components_of(const Core& core, Slot slot);

/// The rows of a table in the order of a menu: the game's own by name, and then those of modules.
template <class Info>
std::vector<Id> by_name(std::span<const Info> table) {
  std::vector<Id> ids(table.size());
  std::iota(ids.begin(), ids.end(), 0);
  std::ranges::sort(ids, {},
                    [&](Id id) { return std::pair{is_of_module(table[id].name), table[id].name}; });
  return ids;
}

bool mentions(std::string_view text, std::string_view word);

}  // namespace kiln::detail::inspect
