#include "options.hpp"

#include "numbers.hpp"

#include <filesystem>

namespace kiln::detail {
namespace {

Result<void> set_value(Options& options, std::string_view flag, std::string_view value) {
  if (flag == "--ticks") {
    options.ticks = read_number<std::uint64_t>(value);
    if (options.ticks) return {};
    if (value.empty()) return Error{"--ticks needs a number"};
    return Error{"--ticks needs a whole number from 0 to ", UINT64_MAX, ", not \"", value, "\""};
  }
  if (value.empty()) return Error{flag, " needs a file name"};
  (flag == "--report" ? options.report : options.screenshot) = value;
  return {};
}

bool same_file(const std::string& a, const std::string& b) {
  namespace fs = std::filesystem;
  std::error_code unknown;
  const fs::path first = fs::weakly_canonical(fs::absolute(a, unknown), unknown);
  return !first.empty() && first == fs::weakly_canonical(fs::absolute(b, unknown), unknown);
}

}  // namespace

Result<Options> read_options(std::span<const char* const> arguments) {
  Options options;
  for (auto next = arguments.begin(); next != arguments.end();) {
    const std::string_view argument = *next++;
    const std::string_view flag = argument.substr(0, argument.find('='));
    if (argument == "--help" || argument == "-h") {
      options.help = true;
    } else if (argument == "--headless") {
      options.headless = true;
    } else if (flag == "--ticks" || flag == "--screenshot" || flag == "--report") {
      std::string_view value;
      if (flag != argument) {
        value = argument.substr(flag.size() + 1);
      } else if (next != arguments.end() && !std::string_view{*next}.starts_with("--")) {
        value = *next++;
      }
      if (const auto done = set_value(options, flag, value); !done) return done.error();
    } else {
      return Error{"unknown argument \"", argument, "\""};
    }
  }
  if (!options.report.empty() && same_file(options.report, options.screenshot)) {
    return Error{"--report and --screenshot name the same file"};
  }
  return options;
}

}  // namespace kiln::detail
