// The optional last section of a save: each entity's prefab, for the inspector.
#pragma once

#include <kiln/detail/io/byte_writer.hpp>
#include <kiln/detail/stores/core.hpp>

#include "image.hpp"
#include "input.hpp"
#include "placement.hpp"

#include <vector>

namespace kiln::detail::save {

/// Writes nothing unless the world records origins.
void write_origins(io::ByteWriter& out, const Core& core);

/// Reads nothing if nothing is left.
void read_origins(Input& in, Image& image);

/// What each number in a save's origins means today. Empty if the world has no use for them.
std::vector<Origin> match_origins(const Image& image, const Core& core);

void fill_origins(Core& core, const Image& image, const Placement& placement,
                  const std::vector<Origin>& meanings);

}  // namespace kiln::detail::save
