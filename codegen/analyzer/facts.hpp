// What the extractor can say about a translation unit.
#pragma once

#include "index.hpp"

namespace clang {
class Sema;
}

namespace extract {

/// What the user's functions do, for `kiln analyze`.
json::Object describe_code(Index& index);

/// The user's structs and enums, for `kiln import`.
json::Object describe_declarations(Index& index, Sema& sema);

/// Each of a schema's `types:` is an alias in a namespace.
void add_uncopyable_aliases(const DeclContext& scope, json::Array& names);

}  // namespace extract
