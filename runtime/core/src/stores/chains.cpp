#include <kiln/detail/stores/chains.hpp>

namespace kiln::detail {

void Chains::remove(std::uint32_t& first, std::uint32_t node) {
  const Link link = links[node];
  for (Walk* walk = walks_; walk != nullptr; walk = walk->other) {
    if (walk->next == node) {
      step(*walk);
    } else if (walk->last == node) {
      walk->last = link.previous;
    }
  }
  links[link.previous].next = link.next;
  links[link.next].previous = link.previous;
  if (first == node) first = link.next == node ? none : link.next;
}

void Chains::forget(const Walk& walk) {
  Walk** place = &walks_;
  while (*place != &walk) place = &(*place)->other;
  *place = walk.other;
}

std::uint32_t Chains::checked_length(std::uint32_t first) const {
  if (first == none) return 0;
  std::uint32_t node = first;
  for (std::uint32_t length = 1; length <= links.size() && node < links.size(); ++length) {
    const std::uint32_t next = links[node].next;
    if (next >= links.size() || links[next].previous != node) break;
    if (next == first) return length;
    node = next;
  }
  return none;
}

}  // namespace kiln::detail
