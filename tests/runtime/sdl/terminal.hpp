#pragma once

#include <kiln/sdl.hpp>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <random>
#include <sstream>
#include <string>
#include <vector>

/// Runs games as `main` would, in a folder of its own, and keeps what they print.
struct Terminal {
  Terminal() {
    std::filesystem::create_directory(folder);
    std::filesystem::current_path(folder);
  }

  ~Terminal() {
    std::error_code ignored;
    std::filesystem::current_path(home, ignored);
    std::filesystem::remove_all(folder, ignored);
  }

  int launch(kiln::sdl::Game& game, std::vector<const char*> arguments) {
    arguments.insert(arguments.begin(), "bin/toy");
    std::ostringstream out_text;
    std::ostringstream error_text;
    auto* const real_out = std::cout.rdbuf(out_text.rdbuf());
    auto* const real_errors = std::cerr.rdbuf(error_text.rdbuf());
    const int status =
        kiln::sdl::run(game, settings, static_cast<int>(arguments.size()), arguments.data());
    std::cout.rdbuf(real_out);
    std::cerr.rdbuf(real_errors);
    out = out_text.str();
    errors = error_text.str();
    std::ranges::replace(errors, char{std::filesystem::path::preferred_separator}, '/');
    return status;
  }

  std::filesystem::path home = std::filesystem::current_path();
  std::filesystem::path folder =
      std::filesystem::temp_directory_path() / ("kiln-" + std::to_string(std::random_device{}()));
  kiln::sdl::Settings settings{.width = 8, .height = 4, .help = "A toy."};
  std::string out;
  std::string errors;
};

inline std::string text_of(const std::filesystem::path& path) {
  std::ostringstream text;
  text << std::ifstream{path, std::ios::binary}.rdbuf();
  return text.str();
}
