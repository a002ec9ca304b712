#pragma once

#include <kiln/detail/drawing/pages.hpp>
#include <kiln/detail/drawing/typeface.hpp>
#include <kiln/detail/warnings.hpp>

#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

namespace kiln::detail {

struct Glyph {
  Patch patch{};  ///< It has no page if it has no ink.
  SDL_Point corner{};
  int advance = 0;
};

/// A typeface, and all that has been asked of it. Asking again allocates nothing.
class Font {
 public:
  Font(std::unique_ptr<Typeface> face, std::string_view name, Pages& pages, Warnings& warnings);

  [[nodiscard]] const Typeface& face() const { return *face_; }

  /// If it cannot be made, it is blank, and `outcome` says why.
  const Glyph& glyph(char32_t code);
  int kerning(char32_t first, char32_t second);

  [[nodiscard]] const Result<void>& outcome() const { return outcome_; }

 private:
  Result<Glyph> make_glyph(char32_t code);

  std::unique_ptr<Typeface> face_;
  std::string_view name_;  ///< Empty for the built-in font.
  Pages* pages_;
  Warnings* warnings_;
  std::unordered_map<char32_t, Glyph> glyphs_;
  std::unordered_map<std::uint64_t, int> kernings_;
  Result<void> outcome_;
};

/// A game's fonts, at each size that it has used.
class Fonts {
 public:
  Fonts(SDL_Renderer& renderer, std::span<const Asset> assets, Warnings& warnings);

  /// The built-in font, for no name and in place of one that cannot be had.
  Result<Font*> find(std::string_view name, int size);

  /// Between frames, starts afresh if too much has been kept, as when a game zooms its text.
  void tidy();

 private:
  SDL_Renderer* renderer_;
  Warnings* warnings_;
  std::vector<Asset> files_;
  std::unique_ptr<Pages> pages_;  ///< The fonts point at it, so it must not move.
  std::map<std::pair<std::string_view, int>, Font> fonts_;
};

}  // namespace kiln::detail
