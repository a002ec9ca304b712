#pragma once

#include <kiln/result.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace kiln::detail {

/// The flags that every game takes.
struct Options {
  bool help = false;
  bool headless = false;
  std::optional<std::uint64_t> ticks;
  std::string screenshot;  ///< Empty if not asked for, as is `report`.
  std::string report;
};

inline constexpr std::string_view options_help =
    "Options:\n"
    "  --headless        run with no window and no input, as fast as possible\n"
    "  --ticks N         stop after N ticks (with --headless, the default is one second's worth)\n"
    "  --screenshot PNG  save the last frame\n"
    "  --report JSON     save the tick count, the world's hash and the allocations inside ticks\n"
    "  -h, --help        print this help\n";

/// Reads the arguments that follow the program's name.
Result<Options> read_options(std::span<const char* const> arguments);

}  // namespace kiln::detail
