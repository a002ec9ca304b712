// The two things that the extractor can say about a translation unit.
#pragma once

#include "index.hpp"

namespace extract {

/// What the user's functions do, for `kiln analyze`.
json::Object describe_code(Index& index);

/// The user's structs and enums, for `kiln import`.
json::Object describe_declarations(Index& index);

}  // namespace extract
