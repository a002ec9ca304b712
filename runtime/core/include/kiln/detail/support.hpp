#pragma once

#include <string_view>

#if defined(__GNUC__)
#define KILN_INLINE [[gnu::always_inline]] inline
#else
#define KILN_INLINE inline
#endif

namespace kiln::detail {

/// Ends the program over a mistake in the calling code. Expected failures are Results instead.
[[noreturn]] void panic(std::string_view what, std::string_view why = {});

}  // namespace kiln::detail
