#pragma once

#include "cursor.hpp"

#include <kiln/rooms/pack.hpp>

namespace kiln::rooms::detail {

/// Reads all that follows the header. It is fit for use only if the cursor is still good.
PackContents parse(Cursor& in);

}  // namespace kiln::rooms::detail
