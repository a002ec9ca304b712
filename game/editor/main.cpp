#include "screenshot.hpp"
#include "view/app.hpp"

#include <iostream>
#include <span>

namespace {

using kiln::Error;
using kiln::Result;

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

Result<Options> read_options(std::span<char* const> arguments) {
  Options options;
  for (auto next = arguments.begin(); next != arguments.end();) {
    const std::string_view argument = *next++;
    const std::string_view flag = argument.substr(0, argument.find('='));
    if (argument == "--help" || argument == "-h") {
      options.help = true;
    } else if (flag == "--room" || flag == "--screenshot") {
      std::string_view value;
      if (flag != argument) {
        value = argument.substr(flag.size() + 1);
      } else if (next != arguments.end() && !std::string_view{*next}.starts_with("--")) {
        value = *next++;
      }
      if (value.empty()) return Error{flag, " needs a ", flag == "--room" ? "name" : "file name"};
      (flag == "--room" ? options.room : options.screenshot) = value;
    } else if (argument.starts_with('-') || !options.pack.empty()) {
      return Error{"unknown argument \"", argument, "\""};
    } else {
      options.pack = argument;
    }
  }
  if (options.pack.empty() && !options.help) return Error{"name the pack to open"};
  if (std::error_code absent;
      std::filesystem::equivalent(options.pack, options.screenshot, absent)) {
    return Error{"--screenshot would replace the pack"};
  }
  return options;
}

Result<const kiln::rooms::Room*> choose_room(const kiln::rooms::Pack& pack,
                                             const Options& options) {
  if (pack.rooms().empty()) return Error{editor::shown(options.pack), " has no rooms"};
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
    return editor::save_screenshot(room, editor::map_of(room, options.pack), options.screenshot);
  }
  editor::Session session{std::move(*pack), options.pack, room};
  return editor::edit_in_window(session);
}

}  // namespace

int main(int argc, char** argv) {
  const std::span arguments{argv, static_cast<std::size_t>(argc)};
  const auto options = read_options(arguments.subspan(argc > 0 ? 1 : 0));
  if (!options) {
    std::cerr << "kiln-editor: error: " << options.error() << "\nTry `kiln-editor --help`.\n";
    return 2;
  }
  if (options->help) {
    std::cout << help;
    return 0;
  }
  const Result<void> outcome = run(*options);
  if (!outcome) std::cerr << "kiln-editor: error: " << outcome.error() << '\n';
  return outcome ? 0 : 1;
}
