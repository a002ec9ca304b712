#include <kiln/detail/drawing/pages.hpp>

#include <algorithm>

namespace kiln::detail {

Result<Patch> Pages::add(const Bitmap& image, const Cut& cut) {
  const auto [left, top, width, height] = cut.source;
  // Without a margin, a turned or scaled copy would show a neighbour's pixels along its edge.
  auto patch = make_room({width + 2, height + 2});
  if (!patch) return patch;
  const SDL_Rect room = patch->area;

  std::vector<std::uint32_t> words(static_cast<std::size_t>(room.w) *
                                   static_cast<std::size_t>(room.h));
  for (int y = 0; y < height; ++y) {
    std::uint32_t* line = words.data() + std::ptrdiff_t{y + 1} * room.w + 1;
    for (int x = 0; x < width; ++x) {
      const auto [red, green, blue, alpha] =
          cut.rotated ? image.row(top + x)[left + height - 1 - y] : image.row(top + y)[left + x];
      const std::uint32_t rgb = cut.white ? 0xffffffU : (red * 256U + green) * 256U + blue;
      line[x] = (std::uint32_t{alpha} << 24U) | rgb;
    }
  }
  SDL_UpdateTexture(patch->page, &room, words.data(), room.w * 4);
  patch->area = {room.x + 1, room.y + 1, width, height};
  return patch;
}

Result<Patch> Pages::make_room(SDL_Point size) {
  const auto patch = [&](SDL_Texture* page, SDL_Point at, SDL_Point whole) -> Result<Patch> {
    if (page == nullptr) return sdl_error("make a texture");
    const SDL_FPoint texel{1 / static_cast<float>(whole.x), 1 / static_cast<float>(whole.y)};
    return Patch{page, {at.x, at.y, size.x, size.y}, texel};
  };
  if (std::max(size.x, size.y) > side / 2) return patch(add_page(size), {}, size);

  if (shelf_.w + size.x > side) shelf_ = {0, shelf_.y + shelf_.h, 0, 0};
  if (open_page_ == nullptr || shelf_.y + size.y > side) {
    open_page_ = add_page({side, side});
    shelf_ = {};
  }
  const SDL_Point at{shelf_.w, shelf_.y};
  shelf_.w += size.x;
  shelf_.h = std::max(shelf_.h, size.y);
  return patch(open_page_, at, {side, side});
}

SDL_Texture* Pages::add_page(SDL_Point size) {
  SDL_Texture* page = SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_ARGB8888,
                                        SDL_TEXTUREACCESS_STATIC, size.x, size.y);
  if (page == nullptr) return nullptr;
  pages_.emplace_back(page);
  pixels_ += std::int64_t{size.x} * size.y;
  SDL_SetTextureBlendMode(page, SDL_BLENDMODE_BLEND);
  SDL_SetTextureScaleMode(page, SDL_ScaleModeNearest);
  return page;
}

}  // namespace kiln::detail
