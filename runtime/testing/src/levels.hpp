#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace kiln::testing::detail {

/// A reading of every gauge. One gauge counts the heap, so whatever the sweep itself allocates
/// after making this must be freed before it asks for the changes.
class Levels {
 public:
  struct Changes {
    std::string text;         // such as "+1 audio channels"; empty if there are none
    bool only_caches = true;  // so they may not recur
  };

  Levels();

  [[nodiscard]] Changes changes(bool with_caches = true);

 private:
  std::vector<std::int64_t> before_;
  std::vector<std::int64_t> after_;
};

/// Appends one change, such as "+1 Position", to a list of them.
void list_change(std::string& list, std::int64_t more, std::string_view what);

}  // namespace kiln::testing::detail
