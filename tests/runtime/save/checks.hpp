#pragma once

#include <kiln/testing/catch.hpp>

#include <string>
#include <string_view>

#include "scene.hpp"

namespace scene {

/// The error's message, or "ok".
template <class T>
std::string outcome(const kiln::Result<T>& result) {
  return result ? "ok" : std::string{result.error().message()};
}

inline bool says(const std::string& message, std::string_view words) {
  return message.find(words) != std::string::npos;
}

/// Why the world refuses the save. That must leave it as it was, and run no hook.
template <class World, class From, class... More>
std::string refusal(World& world, const From& from, More&&... more) {
  const Bytes before = bytes_of(world);
  hook_calls.clear();
  const kiln::Result<void> loaded = kiln::load(world, from, more...);
  REQUIRE_FALSE(loaded);
  REQUIRE(hook_calls.empty());
  REQUIRE((bytes_of(world) == before));
  return outcome(loaded);
}

}  // namespace scene
