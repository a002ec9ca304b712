// The quickest way through EnTT's storage, which leaves out its iterators.
#pragma once

#include <entt/entity/storage.hpp>

#include <algorithm>
#include <cstddef>

namespace harness {

/// Calls `body` on the first `count` values of the storages, which a group keeps in one order.
void walk_pages(std::size_t count, auto body, auto&... storages) {
  constexpr std::size_t page_size = ENTT_PACKED_PAGE;
  for (std::size_t first = 0; first < count; first += page_size) {
    const std::size_t length = std::min(page_size, count - first);
    [&](auto*... pages) {
      for (std::size_t i = 0; i < length; ++i) body(pages[i]...);
    }(storages.raw()[first / page_size]...);
  }
}

}  // namespace harness
