#include <kiln/detail/host/flags.hpp>

#include <kiln/detail/io/console.hpp>
#include <kiln/detail/io/whole_file.hpp>

#include <algorithm>
#include <iostream>

namespace kiln::detail {

Flag switch_flag(std::string_view name, bool& is_on) {
  const auto set = [&is_on](std::string_view /*value*/) {
    is_on = true;
    return Result<void>{};
  };
  return {name, set, /*has_value=*/false};
}

Flag text_flag(std::string_view name, std::string_view what, std::string& text) {
  const auto set = [name, what, &text](std::string_view value) -> Result<void> {
    if (value.empty()) return Error{name, " needs ", what};
    text = value;
    return {};
  };
  return {name, set};
}

Result<void> read_flags(std::span<const char* const> argv, std::span<const Flag> flags,
                        std::string* operand) {
  const std::vector<std::string> words = io::utf8_arguments(argv);
  for (std::size_t next = 1; next < words.size();) {
    const std::string_view argument = words[next++];
    if (operand != nullptr && operand->empty() && !argument.starts_with('-')) {
      *operand = argument;
      continue;
    }
    const std::string_view name = argument.substr(0, argument.find('='));
    const auto flag = std::ranges::find(flags, name, &Flag::name);
    if (flag == flags.end() || (name != argument && !flag->has_value)) {
      return Error{"unknown argument \"", argument, "\""};
    }
    std::string_view value;
    if (name != argument) {
      value = argument.substr(name.size() + 1);
    } else if (flag->has_value && next < words.size() && !words[next].starts_with("--")) {
      value = words[next++];
    }
    if (const Result<void> done = flag->set(value); !done) return done;
  }
  return {};
}

std::string program_name(std::span<const char* const> argv) {
  if (argv.empty()) return "game";
  return io::utf8_of(io::path_of(io::utf8_arguments(argv.first(1)).front()).filename());
}

int refuse_call(std::string_view program, const Error& error) {
  std::cerr << program << ": error: " << error << "\nTry `" << program << " --help`.\n";
  io::alert_if_unseen(program, error.message());
  return 2;
}

int exit_status(std::string_view program, const Result<void>& outcome) {
  if (outcome) return 0;
  std::cerr << program << ": error: " << outcome.error() << '\n';
  io::alert_if_unseen(program, outcome.error().message());
  return 1;
}

}  // namespace kiln::detail
