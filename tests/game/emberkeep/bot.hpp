// A player that sees the whole room, and uses only the buttons.
#pragma once

#include "adventure.hpp"
#include "chart.hpp"
#include "hands.hpp"

#include <optional>
#include <string_view>
#include <utility>

namespace emberkeep::testing {

class Bot {
 public:
  /// Does all that can be done in the room, and then makes for `next_room`.
  Controls decide(const Adventure& game, std::string_view next_room);

 private:
  std::optional<Chart> chart_;
  std::pair<kiln::Vec2, std::size_t> charted_;  // the arrival and the count of deeds
};

}  // namespace emberkeep::testing
