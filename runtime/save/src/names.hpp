// Which of today's names a saved one has become. `kiln diff` follows the same rules.
#pragma once

#include <kiln/detail/stores/tables.hpp>

#include <span>
#include <string_view>
#include <vector>

namespace kiln::detail::save {

struct Name {
  std::string_view now;
  FormerNames was;

  [[nodiscard]] bool was_once(std::string_view name) const;
};

/// Whether several saved names may become one, as enumerators may, whose values do not collide.
enum class Merging : bool { refused, allowed };

/// For each saved name, its place among the present ones, or `none`.
std::vector<Id> match_names(std::span<const Name> saved, std::span<const Name> present,
                            Merging merging);

/// Of anything with a `name` and a `was`.
template <class Info>
std::vector<Name> names_of(std::span<const Info> table) {
  std::vector<Name> names;
  names.reserve(table.size());
  for (const Info& info : table) names.push_back({info.name, info.was});
  return names;
}

}  // namespace kiln::detail::save
