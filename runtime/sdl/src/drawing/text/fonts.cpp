#include <kiln/detail/drawing/fonts.hpp>

#include <kiln/detail/io/text.hpp>

#include <algorithm>
#include <iterator>
#include <string>

namespace kiln::detail {
namespace {

constexpr std::int64_t most_glyph_pixels = std::int64_t{16} << 20U;

}  // namespace

Font::Font(std::unique_ptr<Typeface> face, std::string_view name, Pages& pages, Warnings& warnings)
    : face_{std::move(face)}, name_{name}, pages_{&pages}, warnings_{&warnings} {}

const Glyph& Font::glyph(char32_t code) {
  const auto [place, is_new] = glyphs_.try_emplace(code);
  if (is_new) {
    const auto made = make_glyph(code);
    if (made) place->second = *made;
    if (!made) outcome_ = made.error();
  }
  return place->second;
}

Result<Glyph> Font::make_glyph(char32_t code) {
  if (!face_->has(code)) {
    const std::string font = name_.empty() ? "built-in font" : "font " + std::string{name_};
    warnings_->once("the " + font + " has no letter",
                    "U+" + io::hexadecimal(code, code > 0xffff ? 6 : 4),
                    name_.empty() ? "; add a TrueType font with kiln_add_assets" : "");
  }
  const auto letter = face_->letter(code);
  if (!letter) return letter.error();
  if (letter->ink.w == 0) return Glyph{.advance = letter->advance};
  const auto patch = pages_->add(letter->image, {.source = letter->ink, .white = true});
  if (!patch) return patch.error();
  return Glyph{*patch, letter->corner, letter->advance};
}

int Font::kerning(char32_t first, char32_t second) {
  if (name_.empty()) return 0;
  const auto [place, is_new] = kernings_.try_emplace((std::uint64_t{first} << 32U) | second);
  if (is_new) place->second = face_->kerning(first, second);
  return place->second;
}

Fonts::Fonts(SDL_Renderer& renderer, std::span<const Asset> assets, Warnings& warnings)
    : renderer_{&renderer}, warnings_{&warnings}, pages_{std::make_unique<Pages>(renderer)} {
  std::ranges::copy_if(assets, std::back_inserter(files_),
                       [](const Asset& asset) { return asset.kind == Asset::Kind::font; });
}

Result<Font*> Fonts::find(std::string_view name, int size) {
  const auto file = std::ranges::find(files_, name, &Asset::name);
  const bool is_built_in = file == files_.end();
  if (is_built_in && !name.empty()) warnings_->once("there is no font named", name, "");

  const std::pair key{is_built_in ? std::string_view{} : file->name, is_built_in ? 0 : size};
  if (const auto found = fonts_.find(key); found != fonts_.end()) return &found->second;
  auto face = is_built_in ? open_built_in_font() : open_truetype(*file, size);
  if (!face) return face.error();
  if (*face == nullptr) {
    warnings_->once("the built-in font stands in for", name, ": Kiln was built without SDL2_ttf");
    return find({}, 0);
  }
  return &fonts_.try_emplace(key, std::move(*face), key.first, *pages_, *warnings_).first->second;
}

void Fonts::tidy() {
  if (pages_->pixels() <= most_glyph_pixels) return;
  fonts_.clear();
  *pages_ = Pages{*renderer_};
}

}  // namespace kiln::detail
