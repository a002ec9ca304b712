#pragma once

#include <kiln/immediate/ids.hpp>
#include <kiln/vec2.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace editor {

using kiln::Vec2;
using kiln::immediate::Id;

// The limits of the file format. codegen/kiln/maps/rooms/decor.py has the same.
inline constexpr std::size_t max_file_bytes = std::size_t{64} << 20;
inline constexpr std::size_t max_layers = 256;
inline constexpr std::size_t max_decorations = 1'000'000;
inline constexpr std::size_t max_name_bytes = 255;
inline constexpr int max_tile = (1 << 28) - 1;
inline constexpr int max_coordinate = 1 << 24;
inline constexpr int max_parallax = 100;

/// A tile, named so that it survives its map's tilesets being added to or reordered.
struct Kind {
  std::string tileset;
  std::uint32_t tile = 0;

  friend bool operator==(const Kind&, const Kind&) = default;
};

/// What somebody wrote about a line of the file. It goes wherever the line goes.
struct Comments {
  std::string above;  // whole lines, each with its end
  std::string beside;

  friend bool operator==(const Comments&, const Comments&) = default;
};

struct Pose {
  int x = 0;  // of the top left corner, in the room's pixels
  int y = 0;
  bool flip_x = false;
  bool flip_y = false;

  friend bool operator==(Pose, Pose) = default;
};

struct Decoration {
  Kind kind;
  Pose pose{};
  Comments comments{};
  Id id{};  // given by a Document, and not saved
};

struct LayerSettings {
  std::string name;
  bool in_front = false;
  Vec2 parallax{1, 1};

  friend bool operator==(const LayerSettings&, const LayerSettings&) = default;
};

struct Layer {
  LayerSettings settings;
  std::vector<Decoration> decorations{};  // later ones cover earlier ones
  Comments comments{};
  Id id{};
};

/// All that one room's decoration file says.
struct Decor {
  std::vector<Layer> layers;
  Comments heading{};
  std::string closing_comments{};
};

}  // namespace editor
