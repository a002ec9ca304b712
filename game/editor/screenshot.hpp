#pragma once

#include <kiln/result.hpp>
#include <kiln/rooms/room.hpp>

#include <filesystem>

namespace editor {

/// Draws the room with the decorations of the file beside its map. Where the pack has been parted
/// from its maps, its own copy of them is all that there is.
kiln::Result<void> save_screenshot(const kiln::rooms::Room& room, const std::filesystem::path& map,
                                   const std::string& png);

}  // namespace editor
