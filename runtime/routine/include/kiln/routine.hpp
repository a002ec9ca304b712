#pragma once

#include <cstdint>

// X11 makes a macro of this name.
#pragma push_macro("Status")
#undef Status

namespace kiln {

/// What a routine's step gives, and what each of its commands gives to it.
enum class Status : std::uint8_t {
  running,  ///< It has more to do on the next step.
  done,     ///< It has ended.
  stuck,    ///< It looped past its budget, or a command said so. The next step goes on from there.
};

/// The rounds that a routine's loops may make in one step, all together.
inline constexpr std::int64_t routine_budget = 100'000;

/// A routine's step takes any higher speed as this one.
inline constexpr float routine_top_speed = 1024;

}  // namespace kiln

#pragma pop_macro("Status")
