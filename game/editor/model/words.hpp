#pragma once

#include <kiln/result.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace editor {

inline bool is_control(char c) { return static_cast<unsigned char>(c) < 0x20 || c == 0x7F; }
[[nodiscard]] bool is_utf8(std::string_view text);

/// Takes one line of a decoration file apart, from left to right. After a mistake it keeps the
/// first error and returns harmless values, so that a statement need be checked only once.
class Words {
 public:
  explicit Words(std::string_view line);

  /// True if no more than a comment is left.
  [[nodiscard]] bool at_end() const { return rest_.empty() || rest_.front() == '#'; }
  [[nodiscard]] std::string_view comment() const { return at_end() ? rest_ : ""; }
  [[nodiscard]] const std::optional<kiln::Error>& error() const { return error_; }

  /// Takes the next word only if it is this one.
  bool accept(std::string_view word);
  void expect(std::string_view word);
  void expect_end();

  std::string quoted(std::string_view what);
  int integer(std::string_view what, int least, int most);
  float decimal(std::string_view what, int most);

  void fail(const kiln::Error& error);
  void fail_expecting(std::string_view what);

 private:
  [[nodiscard]] std::string_view next_word() const;
  void skip(std::size_t count);

  std::string_view rest_;
  std::optional<kiln::Error> error_;
};

}  // namespace editor
