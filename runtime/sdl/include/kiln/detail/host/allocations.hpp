#pragma once

#include <cstdint>

namespace kiln::detail {

/// Starts counting heap allocations, and tries one. False if it went unseen, which happens when
/// the program has an `operator new` of its own.
[[nodiscard]] bool start_counting_allocations();

/// The running total, over all threads.
[[nodiscard]] std::uint64_t allocations_so_far();

void note_allocation();

}  // namespace kiln::detail
