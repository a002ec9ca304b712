#pragma once

// Blending in software, with the precision and the rounding of the Qt painter that Tiled uses.

#include <kiln/detail/drawing/stamps.hpp>

namespace kiln::detail {

/// Draws on `target`, whose colors are not multiplied by alpha.
void composite(Bitmap& target, const Stamp& stamp, rooms::Color tint, rooms::Blend blend);

}  // namespace kiln::detail
