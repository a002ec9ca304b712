#include <kiln/detail/values/buffer.hpp>

#include <algorithm>
#include <cstring>
#include <memory>

namespace kiln::detail {
namespace {

constexpr std::size_t cache_line = 64;
constexpr std::size_t lines_in_page = 64;

}  // namespace

void copy_bytes(void* to, const void* from, std::size_t count) {
  if (count != 0) std::memcpy(to, from, count);
}

Values::Values(const Type& type, std::size_t count, std::size_t stagger) : stride_{type.size} {
  const std::size_t bytes = count * type.size;
  const std::size_t alignment = std::max(type.alignment, cache_line);
  // Seven is coprime to the lines in a page, so 64 columns in a row all start on different ones.
  const std::size_t skipped = stagger * 7 % lines_in_page * cache_line;
  std::size_t room = bytes + alignment;
  allocation_.memory = ::operator new(skipped + room);
  first_ = static_cast<std::byte*>(allocation_.memory) + skipped;
  std::align(alignment, bytes, first_, room);
}

}  // namespace kiln::detail
