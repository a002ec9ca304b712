// Gauges for the program's live heap blocks and open files. Include this in one source file of a
// test program, as LEAKS does: it defines the functions that count allocations.
#pragma once

#include <kiln/testing/gauge.hpp>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <new>

#ifdef _WIN32
extern "C"
    __declspec(dllimport) int __stdcall GetProcessHandleCount(void* process, unsigned long* count);
#else
#include <poll.h>
#include <unistd.h>
#endif

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define KILN_SANITIZER_OWNS_THE_HEAP
#elif defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer) || \
    __has_feature(memory_sanitizer)
#define KILN_SANITIZER_OWNS_THE_HEAP
#endif
#endif

namespace kiln::testing::detail {

inline constinit std::atomic<std::int64_t> heap_blocks{0};

inline void* count_block(void* block, int change) {
  if (block != nullptr) heap_blocks.fetch_add(change, std::memory_order_relaxed);
  return block;
}

inline std::int64_t open_files() {
#ifdef _WIN32
  unsigned long handles = 0;
  GetProcessHandleCount(reinterpret_cast<void*>(-1), &handles);  // -1 is this process
  return handles;
#else
  // A new file takes the lowest free number, so a leak shows among the first ones.
  std::array<pollfd, 256> files{};
  const auto count = std::min(static_cast<long>(files.size()), sysconf(_SC_OPEN_MAX));
  for (std::size_t number = 0; number < files.size(); ++number) {
    files[number].fd = static_cast<int>(number);
  }
  poll(files.data(), static_cast<nfds_t>(count), 0);
  return std::count_if(files.begin(), files.begin() + count,
                       [](const pollfd& file) { return (file.revents & POLLNVAL) == 0; });
#endif
}

inline const Gauge heap_gauge{"heap blocks", [] { return heap_blocks.load(); },
                              Gauge::Counts::caches_too};
inline const Gauge file_gauge{"open files", open_files, Gauge::Counts::caches_too};

}  // namespace kiln::testing::detail

// NOLINTBEGIN(bugprone-reserved-identifier, misc-definitions-in-headers, readability-*)
#if defined(KILN_SANITIZER_OWNS_THE_HEAP)

extern "C" int __sanitizer_install_malloc_and_free_hooks(void (*)(const volatile void*,
                                                                  std::size_t),
                                                         void (*)(const volatile void*));

static const int kiln_heap_hooks = __sanitizer_install_malloc_and_free_hooks(
    [](const volatile void* block, std::size_t) {
      kiln::testing::detail::count_block(const_cast<void*>(block), 1);
    },
    [](const volatile void* block) {
      kiln::testing::detail::count_block(const_cast<void*>(block), -1);
    });

#elif defined(__GLIBC__)

// These take the place of the C library's for every library in the program, and for `new` too.
extern "C" {
void* __libc_malloc(std::size_t size);
void* __libc_calloc(std::size_t count, std::size_t size);
void* __libc_realloc(void* block, std::size_t size);
void* __libc_memalign(std::size_t alignment, std::size_t size);
void __libc_free(void* block);

void* malloc(std::size_t size) noexcept {
  return kiln::testing::detail::count_block(__libc_malloc(size), 1);
}

void* calloc(std::size_t count, std::size_t size) noexcept {
  return kiln::testing::detail::count_block(__libc_calloc(count, size), 1);
}

void* realloc(void* block, std::size_t size) noexcept {
  void* const moved = __libc_realloc(block, size);
  if (moved != nullptr || size == 0) kiln::testing::detail::count_block(block, -1);
  return kiln::testing::detail::count_block(moved, 1);
}

void* aligned_alloc(std::size_t alignment, std::size_t size) noexcept {
  return kiln::testing::detail::count_block(__libc_memalign(alignment, size), 1);
}

void* memalign(std::size_t alignment, std::size_t size) noexcept {
  return aligned_alloc(alignment, size);
}

int posix_memalign(void** block, std::size_t alignment, std::size_t size) noexcept {
  *block = aligned_alloc(alignment, size);
  return *block != nullptr ? 0 : ENOMEM;
}

void free(void* block) noexcept { __libc_free(kiln::testing::detail::count_block(block, -1)); }
}

#else

// Only `new` can be replaced everywhere. Its array and nothrow forms call this one.
void* operator new(std::size_t size) {
  void* const block = std::malloc(size + 1);
  if (block == nullptr) std::abort();
  return kiln::testing::detail::count_block(block, 1);
}

void operator delete(void* block) noexcept {
  std::free(kiln::testing::detail::count_block(block, -1));
}

void operator delete(void* block, std::size_t /*size*/) noexcept { operator delete(block); }

#endif
// NOLINTEND(bugprone-reserved-identifier, misc-definitions-in-headers, readability-*)
