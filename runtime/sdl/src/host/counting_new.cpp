// The global `operator new`, counted. This file defines nothing else, so the linker takes it from
// the archive only if the program and its sanitizer have none. The array and nothrow forms call
// these.

#include <kiln/detail/host/allocations.hpp>

#include <algorithm>
#include <cstdlib>
#include <new>

#ifdef _WIN32
#include <malloc.h>
#endif

#ifdef __ELF__
// Yields, too, to a replacement in a library that comes later on the link line.
#define KILN_YIELDING [[gnu::weak]]
#else
#define KILN_YIELDING
#endif

namespace {

#ifdef _WIN32
void* allocate_aligned(std::size_t size, std::size_t alignment) {
  return _aligned_malloc(size, alignment);
}
void free_aligned(void* memory) { _aligned_free(memory); }
#else
void* allocate_aligned(std::size_t size, std::size_t alignment) {
  void* memory = nullptr;
  return posix_memalign(&memory, std::max(alignment, sizeof(void*)), size) == 0 ? memory : nullptr;
}
void free_aligned(void* memory) { std::free(memory); }
#endif

template <class Attempt>
void* allocate(std::size_t size, Attempt attempt) {
  kiln::detail::note_allocation();
  while (true) {
    if (void* memory = attempt(std::max<std::size_t>(size, 1))) return memory;
    const std::new_handler make_room = std::get_new_handler();
#ifdef __cpp_exceptions
    if (make_room == nullptr) throw std::bad_alloc{};
#else
    if (make_room == nullptr) std::abort();
#endif
    make_room();
  }
}

}  // namespace

KILN_YIELDING void* operator new(std::size_t size) {
  return allocate(size, [](std::size_t bytes) { return std::malloc(bytes); });
}

KILN_YIELDING void* operator new(std::size_t size, std::align_val_t alignment) {
  return allocate(size, [alignment](std::size_t bytes) {
    return allocate_aligned(bytes, static_cast<std::size_t>(alignment));
  });
}

KILN_YIELDING void operator delete(void* memory) noexcept { std::free(memory); }

KILN_YIELDING void operator delete(void* memory, std::size_t /*size*/) noexcept {
  ::operator delete(memory);
}

KILN_YIELDING void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept {
  free_aligned(memory);
}

KILN_YIELDING void operator delete(void* memory, std::size_t /*size*/,
                                   std::align_val_t alignment) noexcept {
  ::operator delete(memory, alignment);
}
