#pragma once

#include "model/document.hpp"

#include <optional>

namespace editor {

/// How the room is shown, which is no part of any document.
struct Display {
  bool markers = true;
  bool playing = true;
  std::uint64_t time_ms = 0;

  std::optional<Vec2> pointer;  // while it is over the room
  Id hovered;
};

}  // namespace editor
