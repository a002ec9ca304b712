#pragma once

#include <kiln/row.hpp>

#include <cstddef>
#include <span>
#include <string_view>

namespace kiln {

/// The rows of a table, in the order of its file. A reload does not change one that exists.
template <class Table>
class Rows {
 public:
  class iterator {  // NOLINT(readability-identifier-naming)
   public:
    using value_type = Row<Table>;
    using difference_type = std::ptrdiff_t;

    iterator() = default;
    explicit iterator(const std::string_view* key) : key_{key} {}

    Row<Table> operator*() const { return Row<Table>{*key_}; }
    bool operator==(const iterator&) const = default;

    iterator& operator++() {
      ++key_;
      return *this;
    }

    iterator operator++(int) { return iterator{key_++}; }

   private:
    const std::string_view* key_ = nullptr;
  };

  explicit Rows(std::span<const std::string_view> keys) : keys_{keys} {}

  [[nodiscard]] iterator begin() const { return iterator{keys_.data()}; }
  [[nodiscard]] iterator end() const { return iterator{keys_.data() + keys_.size()}; }
  [[nodiscard]] std::size_t size() const { return keys_.size(); }
  [[nodiscard]] bool empty() const { return keys_.empty(); }

  /// Past the end, it names no row.
  Row<Table> operator[](std::size_t index) const {
    return index < size() ? Row<Table>{keys_[index]} : Row<Table>{};
  }

 private:
  std::span<const std::string_view> keys_;
};

}  // namespace kiln
