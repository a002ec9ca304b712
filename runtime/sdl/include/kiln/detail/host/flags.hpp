// The command lines of the games and of the editor.
#pragma once

#include <kiln/result.hpp>

#include <functional>
#include <span>
#include <string>
#include <string_view>

namespace kiln::detail {

struct Flag {
  std::string_view name;

  /// Takes the value of `--name VALUE` or `--name=VALUE`, which is empty if it is missing.
  std::function<Result<void>(std::string_view value)> set;
  bool has_value = true;
};

Flag switch_flag(std::string_view name, bool& is_on);

/// `what` is for the error, as in "--report needs a file name".
Flag text_flag(std::string_view name, std::string_view what, std::string& text);

/// Reads what follows the program's name in `argv`. With an `operand`, one argument may be no flag.
Result<void> read_flags(std::span<const char* const> argv, std::span<const Flag> flags,
                        std::string* operand = nullptr);

/// The name of the program's file, for messages.
std::string program_name(std::span<const char* const> argv);

/// Says what is wrong with the command line, and returns the exit status for that, 2.
int refuse_call(std::string_view program, const Error& error);

/// Says why the program failed, if it did, and returns its exit status, 0 or 1.
int exit_status(std::string_view program, const Result<void>& outcome);

}  // namespace kiln::detail
