#include "screenshot.hpp"

#include "model/decor_file.hpp"
#include "model/kinds.hpp"

#include <kiln/detail/drawing/scenery.hpp>
#include <kiln/detail/io/whole_file.hpp>

#include <iostream>

namespace editor {
namespace {

namespace rooms = kiln::rooms;
using kiln::Result;

std::vector<rooms::Layer> layers_of(const rooms::Room& room, const DecorFile& file) {
  std::vector<rooms::Layer> layers;
  std::size_t missing = 0;
  for (const bool front : {false, true}) {
    for (const rooms::Layer& layer : room.layers) {
      if (layer.front == front && layer.kind != rooms::LayerKind::decorations)
        layers.push_back(layer);
    }
    for (const Layer& layer : file.document().layers()) {
      if (layer.settings.in_front != front) continue;
      rooms::Layer& added = layers.emplace_back();
      added.kind = rooms::LayerKind::decorations;
      for (const Decoration& decoration : layer.decorations) {
        if (const rooms::Tile* tile = find_tile(room, decoration.kind)) {
          added.decorations.push_back(drawable(*tile, decoration.pose));
        } else {
          ++missing;
        }
      }
    }
  }
  if (missing > 0) {
    std::cerr << "kiln-editor: warning: " << shown(file.path())
              << ": decorations left out because the pack lacks their tile: " << missing << '\n';
  }
  return layers;
}

Result<std::string> draw(const rooms::Room& room, const std::filesystem::path& map) {
  if (std::error_code unknown; !std::filesystem::exists(map, unknown)) {
    return kiln::detail::room_png(room);
  }
  const DecorFile file{map};
  if (file.problem()) return *file.problem();
  return kiln::detail::room_png(room, layers_of(room, file));
}

}  // namespace

Result<void> save_screenshot(const rooms::Room& room, const std::filesystem::path& map,
                             const std::string& png) {
  return kiln::detail::io::check_writable(png)
      .and_then([&] { return draw(room, map); })
      .and_then(
          [&](const std::string& bytes) { return kiln::detail::io::write_whole(png, bytes); });
}

}  // namespace editor
