// Writes values as a save holds them: no padding, no transient field, no unused item.
#pragma once

#include <kiln/detail/io/byte_writer.hpp>
#include <kiln/detail/values/type.hpp>

#include "run.hpp"

namespace kiln::detail::save {

void write_values(io::ByteWriter& out, const Type& type, const Run<const std::byte>& values);

}  // namespace kiln::detail::save
