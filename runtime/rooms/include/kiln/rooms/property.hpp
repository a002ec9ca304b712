// The custom properties that a designer has set in Tiled.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace kiln::rooms {

struct Property {
  std::string name;  // a member of a class is "name.member", and an item of a list "name.0"
  std::string value;
  std::optional<float> number{};  // if the value is one. A bool is 1 or 0.
};

namespace detail {

using Properties = std::span<const Property>;

// These look among an owner's own properties, and then among those that it inherits.
std::string_view text_in(Properties own, Properties inherited, std::string_view key,
                         std::string_view fallback);
float number_in(Properties own, Properties inherited, std::string_view key, float fallback);

}  // namespace detail
}  // namespace kiln::rooms
