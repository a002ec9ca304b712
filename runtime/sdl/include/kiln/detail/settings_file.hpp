#pragma once

#include <kiln/detail/io/text.hpp>
#include <kiln/function_ref.hpp>
#include <kiln/result.hpp>

#include <string>
#include <string_view>

namespace kiln::detail {

/// A file of a player's settings, one to a line, which the player may also edit by hand. Trouble
/// with it is only a warning. A file that cannot be read, or is a newer Kiln's, is never replaced.
class SettingsFile {
 public:
  /// `kind` gives the file's name and its first line. With no folder, nothing is read or written.
  SettingsFile(const std::string& folder, std::string_view kind, int version);

  /// Gives `use` the words of each line, if there is a file. Its error costs only that line.
  void read(FunctionRef<Result<void>(const io::Words&)> use);

  void write(std::string_view lines) const;

 private:
  void leave_alone(std::string_view why);

  std::string kind_;
  int version_;
  std::string path_;  // empty if nothing may be written
};

}  // namespace kiln::detail
