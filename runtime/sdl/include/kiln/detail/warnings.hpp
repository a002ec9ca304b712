#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace kiln::detail {

/// The mistakes that a game plays on after. It meets them on every frame, so each is told once.
class Warnings {
 public:
  /// Names that a game makes up as it runs must not fill the terminal, or the memory.
  static constexpr std::size_t most = 100;

  /// Prints `before "name" after` to standard error. A repeat allocates nothing.
  void once(std::string_view before, std::string_view name, std::string_view after);

 private:
  struct Told {
    std::string before;
    std::string name;
  };

  std::vector<Told> told_;
};

}  // namespace kiln::detail
