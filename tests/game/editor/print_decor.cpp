// Prints, for each decoration file named, one line: what it holds as JSON, or `error: ...`.

#include "model/decor_text.hpp"

#include <fstream>
#include <iomanip>
#include <iostream>
#include <sstream>

namespace {

void print(const editor::Layer& layer) {
  const auto& [name, in_front, parallax] = layer.settings;
  std::cout << R"({"name": )" << std::quoted(name) << R"(, "in_front": )" << in_front
            << R"(, "parallax": [)" << parallax.x << ", " << parallax.y << R"(], "decorations": [)";
  const char* separator = "";
  for (const auto& [kind, pose, comments, id] : layer.decorations) {
    std::cout << std::exchange(separator, ", ") << '[' << std::quoted(kind.tileset) << ", "
              << kind.tile << ", " << pose.x << ", " << pose.y << ", " << pose.flip_x << ", "
              << pose.flip_y << ']';
  }
  std::cout << "]}";
}

}  // namespace

int main(int argc, char** argv) {
  std::cout << std::boolalpha << std::setprecision(17);
  int status = 0;
  for (int i = 1; i < argc; ++i) {
    std::ostringstream text;
    text << std::ifstream{argv[i], std::ios::binary}.rdbuf();
    const auto decor = editor::read_decor(text.str(), "file");
    if (!decor) {
      std::cout << "error: " << decor.error() << '\n';
      status = 1;
      continue;
    }
    std::cout << '[';
    for (const char* separator = ""; const editor::Layer& layer : decor->layers) {
      std::cout << std::exchange(separator, ", ");
      print(layer);
    }
    std::cout << "]\n";
  }
  return status;
}
