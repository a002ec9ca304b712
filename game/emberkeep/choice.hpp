#pragma once

#include <cstdint>

namespace emberkeep {

/// A line of a menu.
enum class Choice : std::uint8_t {
  carry_on,
  new_game,
  resume,
  controls,
  try_again,
  to_title,
  quit
};

}  // namespace emberkeep
