// Values as the generator encodes them, for prefabs' arguments in maps and for tables' rows.
// docs/pack-format.md gives the bytes.
#pragma once

#include <kiln/detail/values/type.hpp>
#include <kiln/function_ref.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace kiln::detail {

/// Reads one value over `to`, which holds its defaults, and moves `bytes` past it. False if they do
/// not fit the type. `link` gives the entity for an index.
bool decode(const Type& type, std::byte* to, std::string_view& bytes,
            FunctionRef<Entity(std::uint32_t)> link);

/// The text by which the generator describes the type that it encoded.
std::string signature_of(const Type& type);

}  // namespace kiln::detail
