#pragma once

#include <kiln/sdl/game.hpp>

#include <cstdint>
#include <optional>
#include <string>

namespace kiln::detail {

/// The text of `--report`. There are no `allocations` where they could not be counted.
Result<std::string> report_text(sdl::Game& game, std::uint64_t ticks,
                                std::optional<std::uint64_t> allocations);

}  // namespace kiln::detail
