#include "names.hpp"

#include <algorithm>

namespace kiln::detail::save {
namespace {

/// From weakest to strongest.
enum class Claim : std::uint8_t {
  nothing,
  same_name,
  renamed,       // the present one was called so
  same_history,  // they share the name and a former one, so the save is from after any swap
};

std::string_view take_word(FormerNames& names) {
  const std::string_view word = names.substr(0, names.find(' '));
  names.remove_prefix(std::min(word.size() + 1, names.size()));
  return word;
}

Claim claim_of(const Name& present, const Name& saved) {
  const bool same_name = present.now == saved.now;
  for (FormerNames left = present.was; same_name && !left.empty();) {
    if (saved.was_once(take_word(left))) return Claim::same_history;
  }
  if (present.was_once(saved.now)) return Claim::renamed;
  return same_name ? Claim::same_name : Claim::nothing;
}

}  // namespace

bool Name::was_once(std::string_view name) const {
  for (FormerNames left = was; !left.empty();) {
    if (take_word(left) == name) return true;
  }
  return false;
}

std::vector<Id> match_names(std::span<const Name> saved, std::span<const Name> present,
                            Merging merging) {
  std::vector<Id> places(saved.size(), none);
  std::vector<Id> sources(present.size(), none);
  for (Id index = 0; index < saved.size(); ++index) {
    const Name& name = saved[index];
    Id place = index;
    Claim best = Claim::nothing;
    // What has not changed needs no search.
    if (index < present.size() && present[index].now == name.now &&
        present[index].was == name.was) {
      best = claim_of(present[index], name);
    } else {
      for (Id other = 0; other < present.size(); ++other) {
        if (const Claim claim = claim_of(present[other], name); claim > best) {
          best = claim;
          place = other;
        }
      }
    }
    if (best == Claim::nothing) continue;
    if (const Id rival = sources[place]; rival != none && merging == Merging::refused) {
      if (claim_of(present[place], saved[rival]) >= best) continue;
      places[rival] = none;
    }
    places[index] = place;
    sources[place] = index;
  }
  return places;
}

}  // namespace kiln::detail::save
