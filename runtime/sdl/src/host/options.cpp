#include "options.hpp"

#include <kiln/jobs.hpp>

#include "../numbers.hpp"

#include <array>
#include <filesystem>
#include <utility>

namespace kiln::detail {
namespace {

constexpr auto switches = std::to_array<std::pair<std::string_view, bool Options::*>>({
    {"--help", &Options::help},
    {"-h", &Options::help},
    {"--headless", &Options::headless},
    {"--mute", &Options::mute},
    {"--inspect", &Options::inspect},
});

struct NumberFlag {
  std::string_view name;
  std::optional<std::uint64_t> Options::* value;
  std::uint64_t least = 0;
  std::uint64_t most = UINT64_MAX;
};

constexpr auto number_flags = std::to_array<NumberFlag>({
    {"--ticks", &Options::ticks},
    {"--seed", &Options::seed},
    {"--threads", &Options::threads, 1, JobRunner::max_threads},
    {"--hash-every", &Options::hash_every, 1, UINT32_MAX},
});

struct PathFlag {
  std::string_view name;
  std::string Options::* value;
  std::string_view kind = "file";
};

constexpr auto path_flags = std::to_array<PathFlag>({
    {"--report", &Options::report},
    {"--screenshot", &Options::screenshot},
    {"--record", &Options::record},
    {"--replay", &Options::replay},
    {"--data", &Options::data, "folder"},
});

bool set_switch(Options& options, std::string_view argument) {
  for (const auto& [name, value] : switches) {
    if (name == argument) return options.*value = true;
  }
  return false;
}

Result<void> set_number(Options& options, const NumberFlag& flag, std::string_view text) {
  if (text.empty()) return Error{flag.name, " needs a number"};
  const auto number = options.*flag.value = read_number<std::uint64_t>(text);
  if (number && *number >= flag.least && *number <= flag.most) return {};
  return Error{
      flag.name, " needs a whole number from ", flag.least, " to ", flag.most, ", not \"", text,
      "\""};
}

Result<void> set_debug_keys(Options& options, std::string_view keys) {
  for (std::string_view rest = keys;;) {
    const std::size_t comma = rest.find(',');
    const std::size_t key = read_number<std::size_t>(rest.substr(0, comma)).value_or(0);
    if (key < 1 || key > options.debug.size()) {
      return Error{"--debug needs keys from 1 to ", sdl::debug_keys, ", as in 1,3, not \"", keys,
                   "\""};
    }
    options.debug.set(key - 1);
    if (comma == std::string_view::npos) return {};
    rest.remove_prefix(comma + 1);
  }
}

/// Nothing if there is no such flag.
std::optional<Result<void>> set_value(Options& options, std::string_view name,
                                      std::string_view value) {
  if (name == "--debug") return set_debug_keys(options, value);
  for (const NumberFlag& flag : number_flags) {
    if (flag.name == name) return set_number(options, flag, value);
  }
  for (const PathFlag& flag : path_flags) {
    if (flag.name != name) continue;
    if (value.empty()) return Error{name, " needs a ", flag.kind, " name"};
    options.*flag.value = value;
    return Result<void>{};
  }
  return std::nullopt;
}

bool same_file(const std::string& a, const std::string& b) {
  namespace fs = std::filesystem;
  if (a.empty() || b.empty()) return false;
  std::error_code unknown;
  const fs::path first = fs::weakly_canonical(fs::absolute(a, unknown), unknown);
  return !first.empty() && first == fs::weakly_canonical(fs::absolute(b, unknown), unknown);
}

Result<void> check_together(const Options& options) {
  for (const PathFlag& first : path_flags) {
    for (const PathFlag& second : path_flags) {
      if (&first < &second && same_file(options.*first.value, options.*second.value)) {
        return Error{first.name, " and ", second.name, " name the same file"};
      }
    }
  }
  if (options.seed && !options.replay.empty()) {
    return Error{"--seed cannot go with --replay, which has its own"};
  }
  if (options.hash_every && options.record.empty()) return Error{"--hash-every needs --record"};
  if (options.inspect && options.headless) return Error{"--inspect needs a window, not --headless"};
  return {};
}

}  // namespace

Result<Options> read_options(std::span<const char* const> arguments) {
  Options options;
  for (auto next = arguments.begin(); next != arguments.end();) {
    const std::string_view argument = *next++;
    if (set_switch(options, argument)) continue;
    const std::string_view name = argument.substr(0, argument.find('='));
    std::string_view value;
    if (name != argument) {
      value = argument.substr(name.size() + 1);
    } else if (next != arguments.end() && !std::string_view{*next}.starts_with("--")) {
      value = *next++;
    }
    const auto done = set_value(options, name, value);
    if (!done) return Error{"unknown argument \"", argument, "\""};
    if (!*done) return done->error();
  }
  return check_together(options).transform([&] { return options; });
}

}  // namespace kiln::detail
