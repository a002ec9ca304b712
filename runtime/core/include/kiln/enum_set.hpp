#pragma once

#include <kiln/detail/values/enumerators.hpp>
#include <kiln/detail/values/keyed.hpp>

#include <cstddef>
#include <cstdint>
#include <initializer_list>

namespace kiln {

/// The schema's `set<Enum>`: a bit for each of an enum's values. It lists them in declared order.
template <class Enum>
class EnumSet {
 public:
  class Iterator {
   public:
    using value_type = Enum;
    using difference_type = std::ptrdiff_t;

    constexpr Iterator() = default;

    constexpr const Enum& operator*() const { return detail::values_of<Enum>[place_]; }
    constexpr Iterator& operator++() { return *this = Iterator{set_, place_ + 1}; }
    constexpr Iterator operator++(int) { return std::exchange(*this, Iterator{set_, place_ + 1}); }
    bool operator==(const Iterator&) const = default;

   private:
    friend EnumSet;

    constexpr Iterator(const EnumSet* set, std::size_t place) : set_{set}, place_{place} {
      while (place_ < capacity() && !set->has(place_)) ++place_;
    }

    const EnumSet* set_ = nullptr;
    std::size_t place_ = 0;
  };

  using value_type = Enum;
  using size_type = std::size_t;
  using iterator = Iterator;
  using const_iterator = Iterator;

  constexpr EnumSet() = default;
  constexpr EnumSet(std::initializer_list<Enum> members) {
    for (const Enum member : members) insert(member);
  }

  [[nodiscard]] constexpr bool contains(Enum value) const { return has(detail::place_of(value)); }

  /// Whether it was added. A number that has no name never is.
  constexpr bool insert(Enum value) { return put(detail::place_of(value), true); }

  /// Whether it was there.
  constexpr bool erase(Enum value) { return put(detail::place_of(value), false); }

  constexpr void clear() { *this = {}; }

  [[nodiscard]] constexpr std::size_t size() const {
    std::size_t count = 0;
    for (const std::uint8_t eight : bits_) {
      for (unsigned left = eight; left != 0; left &= left - 1) ++count;
    }
    return count;
  }
  [[nodiscard]] constexpr bool empty() const { return *this == EnumSet{}; }
  [[nodiscard]] static constexpr std::size_t capacity() { return detail::count_of<Enum>; }

  [[nodiscard]] constexpr Iterator begin() const { return {this, 0}; }
  [[nodiscard]] constexpr Iterator end() const { return {this, capacity()}; }

  bool operator==(const EnumSet&) const = default;

 private:
  [[nodiscard]] constexpr bool has(std::size_t place) const {
    return place < capacity() && (unsigned{bits_[place / 8]} >> place % 8 & 1U) != 0;
  }

  constexpr bool put(std::size_t place, bool present) {
    if (place >= capacity() || has(place) == present) return false;
    bits_[place / 8] ^= static_cast<std::uint8_t>(1U << place % 8);
    return true;
  }

  std::uint8_t bits_[(detail::count_of<Enum> + 7) / 8] = {};  // gdb reads these
};

namespace detail {

/// A set has no room for its members, so its items are the constants in `values_of`.
template <class Enum, class Set = EnumSet<Enum>>
inline constexpr Keyed set_keys = {
    .walk =
        [](const std::byte* set, Keyed::Visit visit) {
          for (const Enum& member : as<Set>(set)) visit(address_of(member));
        },
    .find = [](const std::byte* set, const std::byte* key) -> const std::byte* {
      return as<Set>(set).contains(as<Enum>(key)) ? key : nullptr;
    },
    .insert = [](std::byte* set, Keyed::WriteKey write_key) -> std::byte* {
      Enum member{};
      write_key(address_of(member));
      as<Set>(set).insert(member);
      return nullptr;
    },
    .erase_if =
        [](std::byte* set, Keyed::Test doomed) {
          for (const Enum& member : as<Set>(set)) {
            if (doomed(address_of(member))) as<Set>(set).erase(member);
          }
        },
};

template <class Enum, const Type& Element>
inline constexpr Type set_type = keyed_type<EnumSet<Enum>>(
    "set<K>", Shape::set, scattered<EnumSet<Enum>>, set_keys<Enum>, Element, count_of<Enum>);

}  // namespace detail
}  // namespace kiln
