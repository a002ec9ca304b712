#pragma once

#include <kiln/detail/values/enumerators.hpp>

#include <cstddef>

namespace kiln {

/// The schema's `array<T; Enum>`: an item for each of an enum's values, in declared order.
template <class Enum, class T>
struct EnumArray {
  using value_type = T;
  using size_type = std::size_t;
  using iterator = T*;
  using const_iterator = const T*;

  /// The program ends if the key is a number that has no name.
  constexpr T& operator[](Enum key) { return items[checked_place(key)]; }
  constexpr const T& operator[](Enum key) const { return items[checked_place(key)]; }

  constexpr void fill(const T& value) {
    for (T& item : items) item = value;
  }

  /// The enum's values, in the order of the items.
  [[nodiscard]] static constexpr const auto& keys() { return detail::values_of<Enum>; }
  [[nodiscard]] static constexpr std::size_t size() { return detail::count_of<Enum>; }

  [[nodiscard]] constexpr T* begin() { return items; }
  [[nodiscard]] constexpr T* end() { return items + size(); }
  [[nodiscard]] constexpr const T* begin() const { return items; }
  [[nodiscard]] constexpr const T* end() const { return items + size(); }

  bool operator==(const EnumArray&) const = default;

  T items[detail::count_of<Enum>];  // public, so that it is initialised as a std::array is

 private:
  static constexpr std::size_t checked_place(Enum key) {
    const std::size_t place = detail::place_of(key);
    if (place == size()) detail::panic("the index of a kiln::EnumArray is no value of its enum");
    return place;
  }
};

namespace detail {

template <class Enum, class T, const Type& Element, const Type& Key>
inline constexpr Type enum_array_type = [] {
  Type type = container_type<EnumArray<Enum, T>, Element.copyable>(
      "array<T; K>", Shape::enum_array, array_container, Element, count_of<Enum>, {});
  type.key = &Key;
  return type;
}();

}  // namespace detail
}  // namespace kiln
