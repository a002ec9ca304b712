#pragma once

#include <kiln/sdl/canvas.hpp>
#include <kiln/sdl/sprite.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>

namespace kiln::sdl {

/// Up to N sprites, which come out from back to front: by level, then by y, then in the order in
/// which they were added. It never allocates. The text of their names must outlive it.
template <std::size_t N>
class SpriteList {
 public:
  /// False, and nothing changes, if the list is full.
  bool add(const Sprite& sprite) {
    if (size_ >= N) return false;
    // A NaN has no place in an order, and is never drawn.
    keys_[size_] = {sprite.level, std::isnan(sprite.at.y) ? 0 : sprite.at.y, size_};
    sprites_[size_++] = sprite;
    return true;
  }

  void clear() { size_ = 0; }
  [[nodiscard]] std::size_t size() const { return size_; }

  /// Calls `visit(const Sprite&)` from back to front.
  template <class Visit>
  void each(Visit visit) {
    std::sort(keys_.data(), keys_.data() + size_);
    for (std::size_t rank = 0; rank < size_; ++rank) {
      const Sprite& sprite = sprites_[keys_[rank].index];
      visit(sprite);
    }
  }

  void draw(Canvas& canvas) {
    each([&](const Sprite& sprite) { canvas.sprite(sprite); });
  }

 private:
  /// With the index in the key, `std::sort` is stable; `std::stable_sort` would allocate.
  struct Key {
    int level;
    float y;
    std::size_t index;

    bool operator<(const Key& other) const {
      if (level != other.level) return level < other.level;
      return y != other.y ? y < other.y : index < other.index;
    }
  };

  std::array<Sprite, N> sprites_{};
  std::array<Key, N> keys_{};
  std::size_t size_ = 0;
};

}  // namespace kiln::sdl
