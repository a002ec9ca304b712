#pragma once

#include <kiln/detail/values/type.hpp>

#include <string>

namespace kiln::detail {

inline constexpr Type std_string_type = container_type<std::string>(
    "string", Shape::string, growing<std::string>, u8_type, unbounded, {});

}  // namespace kiln::detail
