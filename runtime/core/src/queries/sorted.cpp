#include <kiln/detail/queries/sorted.hpp>

#include <algorithm>

namespace kiln::detail {

std::span<const SortRoom::Item> Ranking::sort() {
  const std::span items{room_.items.begin() + first_, room_.used - first_};
  std::ranges::sort(items, [](const SortRoom::Item& a, const SortRoom::Item& b) {
    return a.order != b.order ? a.order < b.order : a.slot < b.slot;
  });
  return items;
}

}  // namespace kiln::detail
