#include <kiln/detail/host/allocations.hpp>

#include <atomic>
#include <cstddef>
#include <new>

#ifdef __ELF__
// Null unless a sanitizer is linked in. A sanitizer keeps `operator new` to itself, and offers
// these hooks instead.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" [[gnu::weak]] int __sanitizer_install_malloc_and_free_hooks(
    void (*on_allocate)(const volatile void*, std::size_t), void (*on_free)(const volatile void*));
#endif

namespace kiln::detail {
namespace {

std::atomic<std::uint64_t> total{0};

bool sees_allocations() {
  const std::uint64_t before = allocations_so_far();
  void* volatile probe = ::operator new(1);
  ::operator delete(probe);
  return allocations_so_far() != before;
}

}  // namespace

bool start_counting_allocations() {
#ifdef __ELF__
  if (!sees_allocations() && __sanitizer_install_malloc_and_free_hooks != nullptr) {
    __sanitizer_install_malloc_and_free_hooks(
        [](const volatile void*, std::size_t) { note_allocation(); }, [](const volatile void*) {});
  }
#endif
  return sees_allocations();
}

std::uint64_t allocations_so_far() { return total.load(std::memory_order_relaxed); }

void note_allocation() { total.fetch_add(1, std::memory_order_relaxed); }

}  // namespace kiln::detail
