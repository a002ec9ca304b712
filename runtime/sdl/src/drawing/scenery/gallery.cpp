#include <kiln/detail/drawing/gallery.hpp>

#include <kiln/detail/drawing/stamps.hpp>

#include <algorithm>
#include <iostream>
#include <utility>

namespace kiln::detail {
namespace {

/// More than one, so that a game may draw from several packs in a frame.
constexpr std::size_t packs_kept = 4;

Pixel key_of(rooms::Color tint) { return {tint.r, tint.g, tint.b, tint.a}; }

}  // namespace

Picture::Picture(Bitmap bitmap) : area_{0, 0, bitmap.width, bitmap.height} {
  bitmaps_.emplace(key_of({}), std::move(bitmap));
}

const Bitmap& Picture::bitmap(rooms::Color tint) {
  if (const auto found = bitmaps_.find(key_of(tint)); found != bitmaps_.end()) return found->second;
  return bitmaps_.emplace(key_of(tint), tinted(bitmap({}), tint)).first->second;
}

SDL_Texture* Picture::texture(SDL_Renderer& renderer, rooms::Color tint, SDL_RendererFlip mirror) {
  Owned<SDL_Texture>& texture = textures_[{key_of(tint), mirror}];
  if (texture) return texture.get();
  texture.reset(SDL_CreateTexture(&renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC,
                                  area_.width, area_.height));
  if (!texture) return nullptr;
  std::vector<std::uint32_t> words;
  words.reserve(bitmap(tint).pixels.size());
  for (const Pixel pixel : bitmap(tint).pixels) {
    const auto [red, green, blue, alpha] = unpremultiplied(pixel);
    words.push_back(((alpha * 256U + red) * 256U + green) * 256U + blue);
  }
  // Reversing all the pixels mirrors both ways, and reversing each row mirrors across.
  const bool is_upside_down = (mirror & SDL_FLIP_VERTICAL) != 0;
  if (is_upside_down) std::ranges::reverse(words);
  if (is_upside_down != ((mirror & SDL_FLIP_HORIZONTAL) != 0)) {
    for (auto row = words.begin(); row != words.end(); row += area_.width) {
      std::reverse(row, row + area_.width);
    }
  }
  SDL_UpdateTexture(texture.get(), nullptr, words.data(), area_.width * 4);
  SDL_SetTextureBlendMode(texture.get(), SDL_BLENDMODE_BLEND);
  SDL_SetTextureScaleMode(texture.get(), SDL_ScaleModeNearest);
  return texture.get();
}

Result<void> Gallery::load(const rooms::Room& room) {
  const auto known = std::ranges::find(packs_, room.pack_checksum, &Pack::checksum);
  if (known != packs_.end() && known->images.size() == room.images.size()) {
    std::rotate(packs_.begin(), known, known + 1);
    return {};
  }
  Pack pack{room.pack_checksum};
  for (const rooms::Image& image : room.images) {
    auto loaded = load(image);
    if (!loaded) return loaded.error();
    pack.images.push_back(std::move(*loaded));
  }
  if (packs_.size() == packs_kept) packs_.pop_back();
  packs_.insert(packs_.begin(), std::move(pack));
  return {};
}

Result<Gallery::Image> Gallery::load(const rooms::Image& image) const {
  Image loaded{image.name, image.key, std::hash<std::string>{}(image.bytes)};
  const Image* old = predecessor(image);
  if (old != nullptr && old->bytes_hash == loaded.bytes_hash && old->key == loaded.key) return *old;

  auto bitmap = decode(image);
  if (bitmap) {
    loaded.picture = std::make_shared<Picture>(std::move(*bitmap));
  } else if (packs_.empty()) {
    return bitmap.error();
  } else {
    std::cerr << "warning: " << bitmap.error()
              << (old != nullptr ? "; keeping the old image\n" : "; leaving it out\n");
    loaded.picture = old != nullptr ? old->picture : std::make_shared<Picture>(Bitmap{1, 1});
  }
  return loaded;
}

const Gallery::Image* Gallery::predecessor(const rooms::Image& image) const {
  for (const Pack& pack : packs_) {
    const Image* namesake = nullptr;
    for (const Image& old : pack.images) {
      if (old.name == image.name && (namesake == nullptr || old.key == image.key)) namesake = &old;
    }
    if (namesake != nullptr) return namesake;
  }
  return nullptr;
}

int Gallery::overhang(const rooms::Room& room) {
  const auto [known, is_new] = packs_.front().overhangs.try_emplace(room.name);
  if (is_new) known->second = measure_overhang(room);
  return known->second;
}

}  // namespace kiln::detail
