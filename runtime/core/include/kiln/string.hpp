#pragma once

#include <kiln/detail/support.hpp>

#include <compare>
#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <string_view>
#include <type_traits>

namespace kiln {

/// The schema's `string<N>`: up to N bytes, held inline. A change that would not fit returns false
/// and changes nothing.
template <std::size_t N>
class String {
 public:
  using value_type = char;
  using size_type = std::size_t;
  using iterator = char*;
  using const_iterator = const char*;

  constexpr String() = default;

  template <std::size_t Size>
  constexpr String(const char (&literal)[Size]) {
    static_assert(Size - 1 <= N, "this text may not fit: use assign(), which says whether it did");
    std::size_t length = 0;
    while (length < Size - 1 && literal[length] != '\0') ++length;
    assign({literal, length});
  }

  /// For text that is known to fit: the program ends if it does not.
  constexpr explicit String(std::string_view text) {
    if (!assign(text)) detail::panic("too long for its kiln::String", text);
  }

  constexpr bool assign(std::string_view text) { return write(0, text); }
  constexpr bool append(std::string_view text) { return write(size_, text); }
  constexpr bool push_back(char c) { return append({&c, 1}); }
  constexpr void clear() { end_at(0); }

  constexpr void pop_back() {
    if (!empty()) end_at(size_ - 1);
  }

  constexpr bool resize(std::size_t size, char fill = '\0') {
    if (size > N) return false;
    if (size > size_) std::char_traits<char>::assign(text_ + size_, size - size_, fill);
    end_at(size);
    return true;
  }

  [[nodiscard]] constexpr std::size_t size() const { return size_; }
  [[nodiscard]] constexpr std::size_t length() const { return size_; }
  [[nodiscard]] constexpr bool empty() const { return size_ == 0; }
  [[nodiscard]] static constexpr std::size_t capacity() { return N; }
  [[nodiscard]] static constexpr std::size_t max_size() { return N; }

  [[nodiscard]] constexpr char* data() { return text_; }
  [[nodiscard]] constexpr const char* data() const { return text_; }
  [[nodiscard]] constexpr const char* c_str() const { return text_; }
  [[nodiscard]] constexpr std::string_view view() const { return {text_, size_}; }
  constexpr operator std::string_view() const { return view(); }

  constexpr char& operator[](std::size_t index) { return text_[index]; }
  constexpr const char& operator[](std::size_t index) const { return text_[index]; }
  [[nodiscard]] constexpr char front() const { return view().front(); }
  [[nodiscard]] constexpr char back() const { return view().back(); }
  [[nodiscard]] constexpr char* begin() { return text_; }
  [[nodiscard]] constexpr char* end() { return text_ + size_; }
  [[nodiscard]] constexpr const char* begin() const { return text_; }
  [[nodiscard]] constexpr const char* end() const { return text_ + size_; }

  template <std::size_t M>
  constexpr bool operator==(const String<M>& other) const {
    return view() == other.view();
  }
  template <std::size_t M>
  constexpr std::strong_ordering operator<=>(const String<M>& other) const {
    return view() <=> other.view();
  }
  constexpr bool operator==(std::string_view other) const { return view() == other; }
  constexpr std::strong_ordering operator<=>(std::string_view other) const {
    return view() <=> other;
  }

  friend std::ostream& operator<<(std::ostream& out, const String& text) {
    return out << text.view();
  }

 private:
  // The size is never past N, but g++ -O3 warns of overflows unless it can see so in these two.
  constexpr bool write(std::size_t at, std::string_view text) {
    if (at > N || text.size() > N - at) return false;
    if (std::is_constant_evaluated()) {
      text.copy(text_ + at, text.size());
    } else {
      std::char_traits<char>::move(text_ + at, text.data(), text.size());  // it may be our own
    }
    end_at(at + text.size());
    return true;
  }

  constexpr void end_at(std::size_t size) {
    size_ = static_cast<std::uint32_t>(size);
    text_[size < N ? size : N] = '\0';
  }

  // `size_first` in detail/values/type.hpp describes this layout.
  std::uint32_t size_ = 0;
  char text_[N + 1] = {};
};

}  // namespace kiln
