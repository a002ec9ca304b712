#include "model/kinds.hpp"
#include "view/app.hpp"

#include <kiln/detail/drawing/scenery.hpp>
#include <kiln/detail/host/flags.hpp>
#include <kiln/detail/io/whole_file.hpp>

#include <iostream>
#include <span>

namespace editor {
namespace {

namespace detail = kiln::detail;
namespace rooms = kiln::rooms;
using detail::io::path_of;
using kiln::Error;
using kiln::Result;

constexpr std::string_view program = "kiln-editor";
constexpr std::string_view help =
    "Usage: kiln-editor PACK [--room NAME] [--screenshot PNG]\n"
    "\n"
    "Edits the decorations of the rooms in PACK, which `kiln rooms` made. Each room's are saved "
    "in\n"
    "a .decor file beside its map.\n"
    "\n"
    "Options:\n"
    "  --room NAME       start in this room, and not the first\n"
    "  --screenshot PNG  open no window, but draw the whole room at 1:1, at time zero, on black\n"
    "  -h, --help        print this help\n";

struct Options {
  bool help = false;
  std::string pack;
  std::string room;
  std::string screenshot;
};

Result<Options> read_options(std::span<const char* const> argv) {
  Options options;
  const detail::Flag flags[] = {
      detail::switch_flag("--help", options.help),
      detail::switch_flag("-h", options.help),
      detail::text_flag("--room", "a name", options.room),
      detail::text_flag("--screenshot", "a file name", options.screenshot),
  };
  if (const auto read = detail::read_flags(argv, flags, &options.pack); !read) return read.error();
  if (options.pack.empty() && !options.help) return Error{"name the pack to open"};
  if (std::error_code absent;
      std::filesystem::equivalent(path_of(options.pack), path_of(options.screenshot), absent)) {
    return Error{"--screenshot would replace the pack"};
  }
  return options;
}

Result<const rooms::Room*> choose_room(const rooms::Pack& pack, const Options& options) {
  if (pack.rooms().empty()) return Error{shown(path_of(options.pack)), " has no rooms"};
  if (options.room.empty()) return &pack.rooms().front();
  if (const rooms::Room* room = pack.room(options.room)) return room;
  std::string names;
  for (const auto& room : pack.rooms()) names.append(names.empty() ? "" : ", ").append(room.name);
  return Error{"there is no room \"", options.room, "\"; choose from: ", names};
}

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

/// Draws the room with the decorations of the file beside its map. Where the pack has been parted
/// from its maps, its own copy of them is all that there is.
Result<std::string> draw(const rooms::Room& room, const std::filesystem::path& map) {
  if (std::error_code unknown; !std::filesystem::exists(map, unknown)) {
    return detail::room_png(room);
  }
  const DecorFile file{map};
  if (file.problem()) return *file.problem();
  return detail::room_png(room, layers_of(room, file));
}

Result<void> run(const Options& options) {
  auto pack = rooms::Pack::open(options.pack);
  if (!pack) return pack.error();
  const auto chosen = choose_room(*pack, options);
  if (!chosen) return chosen.error();
  const rooms::Room& room = **chosen;
  if (!options.screenshot.empty()) {
    return detail::io::check_writable(options.screenshot)
        .and_then([&] { return draw(room, map_of(room, path_of(options.pack))); })
        .and_then([&](const std::string& png) {
          return detail::io::write_whole(options.screenshot, png);
        });
  }
  Session session{std::move(*pack), path_of(options.pack), room};
  return edit_in_window(session);
}

}  // namespace
}  // namespace editor

int main(int argc, char** argv) {
  using namespace editor;
  const auto options = read_options({argv, static_cast<std::size_t>(argc)});
  if (!options) return detail::refuse_call(program, options.error());
  if (options->help) {
    std::cout << help;
    return 0;
  }
  return detail::exit_status(program, run(*options));
}
