// Prints each binding that has a name, or else each argument, with the types that it can drive.
#include <kiln/detail/input/vocabulary.hpp>

#include <iostream>

int main(int argc, char** argv) {
  using namespace kiln::detail;
  std::vector<std::string> names{argv + 1, argv + argc};
  if (names.empty()) {
    for (const auto& [name, binding] : named_bindings()) names.push_back(name);
  }
  for (const std::string& name : names) {
    std::cout << name;
    if (const auto binding = read_binding(name)) {
      if (suits(*binding, FieldKind::button)) std::cout << " button";
      if (suits(*binding, FieldKind::number)) std::cout << " f32";
      if (suits(*binding, FieldKind::vector)) std::cout << " vec2";
    }
    std::cout << '\n';
  }
}
