#include <kiln/detail/values/buffer.hpp>

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <memory>

namespace kiln::detail {
namespace {

constexpr std::size_t cache_line = 64;
constexpr std::size_t lines_in_page = 64;
constexpr std::size_t page = lines_in_page * cache_line;

}  // namespace

void copy_bytes(void* to, const void* from, std::size_t count) {
  if (count != 0) std::memcpy(to, from, count);
}

Values::Values(const Type& type, std::size_t count, std::size_t stagger) : stride_{type.size} {
  const std::size_t bytes = count * type.size;
  const std::size_t alignment = std::max(type.alignment, cache_line);
  // Seven is coprime to the lines in a page, so 64 columns in a row all start on different ones.
  const std::size_t wanted = stagger * 7 % lines_in_page * cache_line;
  // The allocator may give any place in a page. A small array needs no particular one.
  const std::size_t slack = bytes >= page ? page : 0;
  std::size_t room = bytes + alignment;
  allocation_.memory = ::operator new(slack + room);
  const auto address = reinterpret_cast<std::uintptr_t>(allocation_.memory);
  first_ =
      static_cast<std::byte*>(allocation_.memory) + (slack != 0 ? (wanted - address) % page : 0);
  std::align(alignment, bytes, first_, room);
}

}  // namespace kiln::detail
