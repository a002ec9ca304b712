#pragma once

#include <kiln/detail/support.hpp>

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iosfwd>
#include <type_traits>
#include <utility>

namespace kiln {

/// The schema's `vector<T; N>`: up to N items, held inline. Growing past N returns false and
/// changes nothing.
template <class T, std::size_t N>
class Vector {
 public:
  using value_type = T;
  using size_type = std::size_t;
  using reference = T&;
  using const_reference = const T&;
  using iterator = T*;
  using const_iterator = const T*;

  constexpr Vector() = default;

  /// The program ends if there are more than N items.
  constexpr Vector(std::initializer_list<T> items) {
    if (items.size() > N) detail::panic("too many items for a kiln::Vector");
    for (const T& item : items) push_back(item);
  }

  constexpr bool push_back(T item) {
    if (size_ >= N) return false;
    items_[size_++] = std::move(item);
    return true;
  }

  template <class... Args>
  constexpr bool emplace_back(Args&&... args) {
    return !full() && push_back(T{std::forward<Args>(args)...});
  }

  constexpr bool insert(const T* before, T item) {
    if (full()) return false;
    T* place = items_ + size_++;
    for (; place != before; --place) *place = std::move(place[-1]);
    *place = std::move(item);
    return true;
  }

  constexpr T* erase(const T* item) { return erase(item, item + 1); }

  constexpr T* erase(const T* first, const T* last) {
    T* const gap = items_ + (first - items_);
    if (first == last) return gap;
    T* kept = gap;
    for (T* rest = items_ + (last - items_); rest != end(); ++rest) *kept++ = std::move(*rest);
    resize(static_cast<std::size_t>(kept - items_));
    return gap;
  }

  constexpr void pop_back() {
    if (!empty()) resize(size_ - 1);
  }

  constexpr void clear() { resize(0); }

  constexpr bool resize(std::size_t size) {
    if (size > N) return false;
    // Dropped items let go of what they own. Without the bound N, g++ -O3 warns of an overflow.
    for (std::size_t i = size; i < size_ && i < N; ++i) items_[i] = T{};
    for (std::size_t i = size_; i < size; ++i) items_[i] = T{};
    size_ = static_cast<std::uint32_t>(size);
    return true;
  }

  constexpr bool resize(std::size_t size, const T& fill) {
    while (size <= N && size_ < size) push_back(fill);
    return resize(size);
  }

  [[nodiscard]] constexpr std::size_t size() const { return size_; }
  [[nodiscard]] constexpr bool empty() const { return size_ == 0; }
  [[nodiscard]] constexpr bool full() const { return size_ >= N; }
  [[nodiscard]] static constexpr std::size_t capacity() { return N; }
  [[nodiscard]] static constexpr std::size_t max_size() { return N; }

  constexpr T& operator[](std::size_t index) { return items_[index]; }
  constexpr const T& operator[](std::size_t index) const { return items_[index]; }
  [[nodiscard]] constexpr T& front() { return items_[0]; }
  [[nodiscard]] constexpr const T& front() const { return items_[0]; }
  [[nodiscard]] constexpr T& back() { return items_[size_ - 1]; }
  [[nodiscard]] constexpr const T& back() const { return items_[size_ - 1]; }
  [[nodiscard]] constexpr T* data() { return items_; }
  [[nodiscard]] constexpr const T* data() const { return items_; }
  [[nodiscard]] constexpr T* begin() { return items_; }
  [[nodiscard]] constexpr T* end() { return items_ + size_; }
  [[nodiscard]] constexpr const T* begin() const { return items_; }
  [[nodiscard]] constexpr const T* end() const { return items_ + size_; }

  constexpr bool operator==(const Vector& other) const
    requires requires(const T& item) { item == item; }
  {
    if (size_ != other.size_) return false;
    for (std::size_t i = 0; i < size_; ++i) {
      if (!(items_[i] == other.items_[i])) return false;
    }
    return true;
  }

 private:
  // `size_first` in detail/values/type.hpp describes this layout.
  std::uint32_t size_ = 0;
  T items_[N] = {};
};

template <class Stream, class T, std::size_t N>
  requires std::is_base_of_v<std::ostream, Stream> &&
           requires(Stream& out, T& item) { out << item; }
Stream& operator<<(Stream& out, const Vector<T, N>& items) {
  out << '[';
  // An i8 or a u8 is a number, not a character.
  using Shown = std::conditional_t<std::is_integral_v<T> && sizeof(T) == 1, int, const T&>;
  for (const T& item : items)
    out << (&item == items.begin() ? "" : ", ") << static_cast<Shown>(item);
  out << ']';
  return out;
}

}  // namespace kiln
