#pragma once

#include <kiln/detail/drawing/stamps.hpp>

namespace kiln::detail {

/// A pixel of 16 bits a channel, with its colors multiplied by alpha.
using Deep = std::array<std::uint32_t, 4>;

inline constexpr std::uint32_t widening = 65535 / 255;

inline Deep widen(Pixel pixel) {
  return {pixel[0] * widening, pixel[1] * widening, pixel[2] * widening, pixel[3] * widening};
}

/// Reads a stamp's image at the centres of the view's pixels. A scaled one is never blurred.
class Sampler {
 public:
  Sampler(const Stamp& stamp, rooms::Color tint);

  /// For a pixel within the stamp's bounds.
  [[nodiscard]] Deep at(int x, int y) const {
    return is_plain_ ? pixel(x - stamp_->to.x, y - stamp_->to.y) : transformed(x, y);
  }

 private:
  [[nodiscard]] Deep pixel(int column, int row) const {
    return widen(source_->row(stamp_->from.y + row)[stamp_->from.x + column]);
  }

  [[nodiscard]] Deep clamped(int column, int row) const;
  [[nodiscard]] Deep transformed(int x, int y) const;
  [[nodiscard]] Deep filtered(double across, double down) const;

  const Stamp* stamp_;
  const Bitmap* source_;
  SDL_Point size_;  ///< Of the image's part, once flipped.
  bool is_scaled_;
  bool is_plain_;
};

}  // namespace kiln::detail
