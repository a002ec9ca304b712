#pragma once

#include <kiln/detail/drawing/stamps.hpp>

namespace kiln::detail {

/// Draws in software on `target`, whose colors are multiplied by alpha.
void composite(Bitmap& target, const Stamp& stamp, rooms::Color tint, rooms::Blend blend);

}  // namespace kiln::detail
