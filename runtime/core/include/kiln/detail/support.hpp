#pragma once

#include <cstddef>
#include <string_view>

#if defined(__GNUC__)
#define KILN_INLINE [[gnu::always_inline]] inline
#define KILN_INLINE_LAMBDA __attribute__((always_inline))
#define KILN_NOINLINE [[gnu::noinline]]
#define KILN_PURE [[gnu::pure]]
#else
#define KILN_INLINE inline
#define KILN_INLINE_LAMBDA
#define KILN_NOINLINE
#define KILN_PURE
#endif

// g++ 12 can conclude that a function which only loops over arrays does nothing, and drop the call.
#if defined(__GNUC__) && !defined(__clang__)
#define KILN_OPAQUE [[gnu::noipa]]
#else
#define KILN_OPAQUE
#endif

namespace kiln::detail {

/// Ends the program over a mistake in the calling code. Expected failures are Results instead.
[[noreturn]] void panic(std::string_view what, std::string_view why = {});

void copy_bytes(void* to, const void* from, std::size_t count);

}  // namespace kiln::detail
