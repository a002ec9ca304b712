#include "options.hpp"

#include <kiln/detail/host/flags.hpp>
#include <kiln/detail/io/text.hpp>
#include <kiln/detail/io/whole_file.hpp>
#include <kiln/jobs.hpp>

#include <array>
#include <filesystem>
#include <vector>

namespace kiln::detail {
namespace {

struct PathFlag {
  std::string_view name;
  std::string Options::* value;
  std::string_view what = "a file name";
};

constexpr auto path_flags = std::to_array<PathFlag>({
    {"--report", &Options::report},
    {"--screenshot", &Options::screenshot},
    {"--record", &Options::record},
    {"--replay", &Options::replay},
    {"--data", &Options::data, "a folder name"},
});

Flag number_flag(std::string_view name, std::optional<std::uint64_t>& number,
                 std::uint64_t least = 0, std::uint64_t most = UINT64_MAX) {
  const auto set = [=, &number](std::string_view text) -> Result<void> {
    if (text.empty()) return Error{name, " needs a number"};
    number = io::read_number<std::uint64_t>(text);
    if (number && *number >= least && *number <= most) return {};
    return Error{name, " needs a whole number from ", least, " to ", most, ", not \"", text, "\""};
  };
  return {name, set};
}

/// Its number may be left out.
Flag check_flag(std::optional<std::uint64_t>& ticks) {
  constexpr std::uint64_t most_ticks = 600;
  const Flag number = number_flag("--check-determinism", ticks, 1, most_ticks);
  return {number.name,
          [number](std::string_view text) { return number.set(text.empty() ? "8" : text); }};
}

/// A host may leave out the address, and may ask for any free port with 0.
Flag endpoint_flag(std::string_view name, std::optional<Endpoint>& endpoint, bool listens) {
  const auto set = [=, &endpoint](std::string_view text) -> Result<void> {
    const std::size_t colon = text.rfind(':');
    const bool has_address = colon != std::string_view::npos;
    const std::string_view address = has_address ? text.substr(0, colon) : listens ? "0.0.0.0" : "";
    const auto port = io::read_number<std::uint16_t>(has_address ? text.substr(colon + 1) : text);
    if (address.empty() || !port || (*port == 0 && !listens)) {
      return Error{name,
                   " needs ",
                   listens ? "[ADDRESS:]PORT" : "ADDRESS:PORT",
                   ", as in 127.0.0.1:7777, not \"",
                   text,
                   "\""};
    }
    endpoint = Endpoint{std::string{address}, *port};
    return {};
  };
  return {name, set};
}

Result<void> set_debug_keys(Options& options, std::string_view keys) {
  for (std::string_view rest = keys;;) {
    const std::size_t comma = rest.find(',');
    const std::size_t key = io::read_number<std::size_t>(rest.substr(0, comma)).value_or(0);
    if (key < 1 || key > options.debug.size()) {
      return Error{"--debug needs keys from 1 to ", sdl::debug_keys, ", as in 1,3, not \"", keys,
                   "\""};
    }
    options.debug.set(key - 1);
    if (comma == std::string_view::npos) return {};
    rest.remove_prefix(comma + 1);
  }
}

bool same_file(const std::string& a, const std::string& b) {
  namespace fs = std::filesystem;
  if (a.empty() || b.empty()) return false;
  std::error_code unknown;
  const fs::path first = fs::weakly_canonical(fs::absolute(io::path_of(a), unknown), unknown);
  return !first.empty() &&
         first == fs::weakly_canonical(fs::absolute(io::path_of(b), unknown), unknown);
}

Result<void> check_online(const Options& options) {
  if (options.spectate && !options.join) return Error{"--spectate needs --join"};
  if (!options.is_online()) {
    return options.code.empty() ? Result<void>{} : Error{"--code needs --host or --join"};
  }
  if (options.host && options.join) return Error{"--host cannot go with --join"};
  if (!options.replay.empty()) return Error{"--replay cannot go with --host or --join"};
  if (options.check_determinism)
    return Error{"--check-determinism cannot go with --host or --join"};
  if (options.join && options.seed)
    return Error{"--seed cannot go with --join, which takes the host's"};
  if (options.join && options.code.empty()) return Error{"--join needs the host's --code"};
  return {};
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
  if (options.fullscreen && options.headless) {
    return Error{"--fullscreen needs a window, not --headless"};
  }
  return check_online(options);
}

}  // namespace

Result<Options> read_options(std::span<const char* const> argv) {
  Options options;
  std::vector<Flag> flags{
      switch_flag("--help", options.help),
      switch_flag("-h", options.help),
      switch_flag("--headless", options.headless),
      switch_flag("--version", options.version),
      switch_flag("--fullscreen", options.fullscreen),
      switch_flag("--mute", options.mute),
      switch_flag("--inspect", options.inspect),
      number_flag("--ticks", options.ticks),
      number_flag("--seed", options.seed),
      number_flag("--threads", options.threads, 1, JobRunner::max_threads),
      number_flag("--hash-every", options.hash_every, 1, UINT32_MAX),
      endpoint_flag("--host", options.host, /*listens=*/true),
      endpoint_flag("--join", options.join, /*listens=*/false),
      text_flag("--code", "a word", options.code),
      switch_flag("--spectate", options.spectate),
      check_flag(options.check_determinism),
      {"--debug", [&](std::string_view keys) { return set_debug_keys(options, keys); }},
  };
  for (const auto& [name, value, what] : path_flags) {
    flags.push_back(text_flag(name, what, options.*value));
  }
  if (const Result<void> read = read_flags(argv, flags); !read) return read.error();
  return check_together(options).transform([&] { return options; });
}

}  // namespace kiln::detail
