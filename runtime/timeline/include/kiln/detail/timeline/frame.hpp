// A frame is every player's input for one tick, as bytes that are the same on every platform.
#pragma once

#include <kiln/detail/stores/core.hpp>

#include <cstddef>
#include <span>
#include <string>

namespace kiln::detail::timeline {

using Frame = std::span<const std::byte>;

/// Zero for a schema without an input.
std::size_t frame_size(const SchemaInfo& schema);

/// What a frame holds, as text: "2*{fire:{held:bool,pressed:bool},slot:u8}".
std::string frame_layout(const SchemaInfo& schema);

void pack_frame(const Core& core, std::span<std::byte> frame);

/// Any bytes of the right size give sound values.
void unpack_frame(Core& core, Frame frame);

void clear_presses(Core& core);

}  // namespace kiln::detail::timeline
