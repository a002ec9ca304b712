#include "screenshot.hpp"
#include "view/app.hpp"

#include <kiln/detail/host/flags.hpp>
#include <kiln/detail/io/whole_file.hpp>

#include <iostream>
#include <span>

namespace {

namespace detail = kiln::detail;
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

Result<const kiln::rooms::Room*> choose_room(const kiln::rooms::Pack& pack,
                                             const Options& options) {
  if (pack.rooms().empty()) return Error{editor::shown(path_of(options.pack)), " has no rooms"};
  if (options.room.empty()) return &pack.rooms().front();
  if (const kiln::rooms::Room* room = pack.room(options.room)) return room;
  std::string names;
  for (const auto& room : pack.rooms()) names.append(names.empty() ? "" : ", ").append(room.name);
  return Error{"there is no room \"", options.room, "\"; choose from: ", names};
}

Result<void> run(const Options& options) {
  auto pack = kiln::rooms::Pack::open(options.pack);
  if (!pack) return pack.error();
  const auto chosen = choose_room(*pack, options);
  if (!chosen) return chosen.error();
  const kiln::rooms::Room& room = **chosen;
  if (!options.screenshot.empty()) {
    return editor::save_screenshot(room, editor::map_of(room, path_of(options.pack)),
                                   options.screenshot);
  }
  editor::Session session{std::move(*pack), path_of(options.pack), room};
  return editor::edit_in_window(session);
}

}  // namespace

int main(int argc, char** argv) {
  const auto options = read_options({argv, static_cast<std::size_t>(argc)});
  if (!options) return detail::refuse_call(program, options.error());
  if (options->help) {
    std::cout << help;
    return 0;
  }
  return detail::exit_status(program, run(*options));
}
