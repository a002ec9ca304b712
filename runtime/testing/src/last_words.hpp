#pragma once

#include <string>

namespace kiln::testing::detail {

/// While one exists, a crash, an abort or an `exit` ends the program's output with this line.
class LastWords {
 public:
  explicit LastWords(std::string line);
  LastWords(const LastWords&) = delete;
  LastWords& operator=(const LastWords&) = delete;
  ~LastWords();

 private:
  std::string line_;
};

}  // namespace kiln::testing::detail
