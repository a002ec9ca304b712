#pragma once

#include <kiln/result.hpp>
#include <kiln/rooms/detail/plan.hpp>
#include <kiln/rooms/room.hpp>
#include <kiln/rooms/tiles.hpp>

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kiln::rooms {

namespace detail {

struct PackContents {
  std::uint32_t checksum = 0;
  std::vector<std::string> sources;
  std::vector<Image> images;
  std::vector<Tileset> tilesets;
  Shared shared;
  std::vector<Room> rooms;
};

}  // namespace detail

/// What `kiln rooms` made of some maps: all that is needed to draw and spawn them. It never
/// changes, and pointers into it stay good when it is moved.
class Pack {
 public:
  /// Paths are UTF-8.
  static Result<Pack> open(std::string_view path);

  /// Keeps no reference to the bytes. `name` is for messages.
  static Result<Pack> from_bytes(std::string_view bytes, std::string_view name = "the pack");

  Pack() = default;
  Pack(Pack&&) = default;
  Pack& operator=(Pack&&) = default;

  [[nodiscard]] std::span<const Room> rooms() const { return contents_.rooms; }
  [[nodiscard]] std::span<const Image> images() const { return contents_.images; }
  [[nodiscard]] std::span<const Tileset> tilesets() const { return contents_.tilesets; }

  /// Null if there is none.
  [[nodiscard]] const Room* room(std::string_view name) const;

  /// The files that it depends on, from the pack's folder. Some may not exist yet.
  [[nodiscard]] std::span<const std::string> sources() const { return contents_.sources; }

  /// Tells one pack from another, so that textures can be made again after a reload.
  [[nodiscard]] std::uint32_t checksum() const { return contents_.checksum; }

  /// Kiln's own.
  [[nodiscard]] const detail::Shared& shared() const { return contents_.shared; }

 private:
  detail::PackContents contents_;
};

}  // namespace kiln::rooms
