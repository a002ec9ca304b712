#pragma once

#include <kiln/detail/values/type.hpp>

#include <vector>

namespace kiln {

/// The item of an unbounded `vector<bool>`. A std::vector<bool> holds no bools that could be
/// pointed at.
struct Bool {
  constexpr Bool(bool truth = false) : value{truth} {}
  constexpr operator bool() const { return value; }

  bool value;
};

namespace detail {

template <class T, const Type& Element>
inline constexpr Type std_vector_type = container_type<std::vector<T>, Element.copyable>(
    "vector<T>", Shape::vector, growing<std::vector<T>>, Element, unbounded, {});

}  // namespace detail
}  // namespace kiln
