#include <kiln/detail/drawing/sheet.hpp>

#include <kiln/detail/io/byte_reader.hpp>

#include <algorithm>

namespace kiln::detail {
namespace {

Pixel pixel_of(std::uint32_t rgba) {
  const auto byte = [&](unsigned shift) { return static_cast<std::uint8_t>(rgba >> shift); };
  return {byte(24), byte(16), byte(8), byte(0)};
}

Frame read_frame(io::ByteReader& reader, const Bitmap& image) {
  const auto number = [&] { return int{reader.get<std::int16_t>()}; };
  const Frame frame{.source = {number(), number(), number(), number()},
                    .rotated = number() != 0,
                    .offset = {number(), number()},
                    .size = {number(), number()},
                    .anchor = {number(), number()}};
  const auto [x, y, width, height] = frame.source;
  reader.expect(std::min({x, y, width, height}) >= 0 &&
                    x + (frame.rotated ? height : width) <= image.width &&
                    y + (frame.rotated ? width : height) <= image.height,
                "a frame is outside its image");
  return frame;
}

Animation read_animation(io::ByteReader& reader, int columns) {
  Animation animation{std::string{reader.get_text()}, reader.get<std::uint8_t>() != 0};
  const auto count = reader.get<std::uint32_t>();
  reader.expect(count > 0, "an animation is empty");
  for (std::int64_t end_ms = 0; animation.frames.size() < count && reader.good();) {
    const auto column = reader.get<std::int32_t>();
    const auto duration = reader.get<std::int32_t>();
    reader.expect(column >= 0 && column < columns && duration > 0, "an animation is wrong");
    end_ms += duration;
    animation.frames.push_back({column, end_ms});
  }
  return animation;
}

}  // namespace

SpriteSheet sheet_of(const Sheet& art) {
  const SDL_Point size{art.frame_width, art.frame_height};
  SpriteSheet sheet{.name = art.name,
                    .image = {art.columns * size.x, art.rows * size.y},
                    .columns = art.columns,
                    .animations = art.animations};
  std::ranges::transform(art.pixels, sheet.image.pixels.begin(), pixel_of);
  for (int row = 0; row < art.rows; ++row) {
    for (int column = 0; column < art.columns; ++column) {
      sheet.frames.push_back({.source = {column * size.x, row * size.y, size.x, size.y},
                              .size = size,
                              .anchor = {art.anchor_x, art.anchor_y}});
    }
  }
  return sheet;
}

Result<SpriteSheet> sheet_of(const Asset& asset) {
  auto image = decode(std::string{asset.file}, asset.bytes);
  if (!image) return image.error();
  io::ByteReader reader{io::bytes_of(asset.layout)};
  SpriteSheet sheet{std::string{asset.name}, std::move(*image), reader.get<std::int32_t>()};

  const auto frames = reader.get<std::int32_t>();
  reader.expect(sheet.columns > 0 && frames >= sheet.columns, "it has no frames");
  while (std::ssize(sheet.frames) < frames && reader.good()) {
    sheet.frames.push_back(read_frame(reader, sheet.image));
  }
  const auto animations = reader.get<std::uint32_t>();
  while (sheet.animations.size() < animations && reader.good()) {
    sheet.animations.push_back(read_animation(reader, sheet.columns));
  }
  if (!reader.good()) return Error{"the sheet ", asset.name, " is damaged: ", reader.problem()};
  return sheet;
}

}  // namespace kiln::detail
