// The only two classes that allocate, and both do it once.
#pragma once

#include <kiln/detail/values/type.hpp>

#include <cstddef>
#include <utility>

namespace kiln::detail {

/// A fixed array of value-initialised items. It stands in for std::vector, whose header would
/// double the time that a system takes to compile.
template <class T>
class Buffer {
 public:
  Buffer() = default;
  explicit Buffer(std::size_t size) : items_{size != 0 ? new T[size]() : nullptr}, size_{size} {}
  Buffer(Buffer&& other) noexcept { *this = std::move(other); }
  ~Buffer() { delete[] items_; }

  Buffer& operator=(Buffer&& other) noexcept {
    std::swap(items_, other.items_);
    std::swap(size_, other.size_);
    return *this;
  }

  KILN_INLINE T& operator[](std::size_t index) { return items_[index]; }
  KILN_INLINE const T& operator[](std::size_t index) const { return items_[index]; }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] T* begin() { return items_; }
  [[nodiscard]] T* end() { return items_ + size_; }
  [[nodiscard]] const T* begin() const { return items_; }
  [[nodiscard]] const T* end() const { return items_ + size_; }

  void copy_from(const Buffer& other, std::size_t count) { copy_from(other, 0, count); }

  void copy_from(const Buffer& other, std::size_t first, std::size_t count) {
    if (first >= size_) return;
    if (count > size_ - first) count = size_ - first;
    copy_bytes(items_ + first, other.items_ + first, count * sizeof(T));
  }

 private:
  T* items_ = nullptr;
  std::size_t size_ = 0;
};

/// Uninitialised room for values of one type. Pages that no value ever uses stay untouched.
class Values {
 public:
  Values() = default;

  /// Arrays of different `stagger` start in different cache sets, which a query over many needs.
  Values(const Type& type, std::size_t count, std::size_t stagger = 0);

  template <class T>
  [[nodiscard]] KILN_INLINE T* as() const {
    return static_cast<T*>(first_);
  }

  [[nodiscard]] std::byte* at(std::size_t index) const { return as<std::byte>() + index * stride_; }

  void copy_from(const Values& other, std::size_t first, std::size_t count) const {
    copy_bytes(at(first), other.at(first), count * stride_);
  }

 private:
  struct Allocation {
    Allocation() = default;
    Allocation(Allocation&& other) noexcept : memory{std::exchange(other.memory, nullptr)} {}
    Allocation& operator=(Allocation&& other) noexcept {
      std::swap(memory, other.memory);
      return *this;
    }
    ~Allocation() { ::operator delete(memory); }

    void* memory = nullptr;
  };

  void* first_ = nullptr;
  std::size_t stride_ = 0;
  Allocation allocation_;
};

}  // namespace kiln::detail
