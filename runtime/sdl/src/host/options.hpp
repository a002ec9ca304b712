#pragma once

#include <kiln/result.hpp>
#include <kiln/sdl/host.hpp>

#include <bitset>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace kiln::detail {

struct Endpoint {
  std::string address;
  std::uint16_t port = 0;
};

/// The flags that every game takes.
struct Options {
  bool help = false;
  bool version = false;
  bool headless = false;
  bool fullscreen = false;
  bool mute = false;
  bool inspect = false;
  std::optional<std::uint64_t> ticks;
  std::optional<std::uint64_t> seed;
  std::optional<std::uint64_t> threads;
  std::optional<std::uint64_t> hash_every;
  std::optional<std::uint64_t> check_determinism;  ///< How many ticks it goes back.
  std::bitset<sdl::debug_keys> debug;
  std::string screenshot;  ///< Empty if not asked for, as are the other paths.
  std::string report;
  std::string record;
  std::string replay;
  std::string data;
  std::optional<Endpoint> host;
  std::optional<Endpoint> join;
  std::string code;
  bool spectate = false;

  [[nodiscard]] bool is_online() const { return host || join; }

  /// Whether a player, and not the command line, decides when the game begins and ends.
  [[nodiscard]] bool is_open_ended() const { return !headless && !ticks && replay.empty(); }
};

inline constexpr std::string_view options_help =
    "Options:\n"
    "  --headless        run with no window and no input, as fast as possible\n"
    "  --ticks N         stop after N ticks (with --headless, the default is one second's worth)\n"
    "  --screenshot PNG  save the last frame\n"
    "  --report JSON     save the tick count, the world's hash and the allocations inside ticks\n"
    "  --record FILE     save the seed, the inputs and periodic hashes\n"
    "  --hash-every N    record a hash every N ticks (default 30; a timeline records all)\n"
    "  --replay FILE     play a recording, and fail if the game diverges from it\n"
    "  --check-determinism [N]\n"
    "                    run the last N ticks again after each (default 8), and fail if they "
    "differ\n"
    "  --seed N          start the game's randomness from N\n"
    "  --host [ADDRESS:]PORT\n"
    "                    host an online match, by default on every network of this machine\n"
    "  --join ADDRESS:PORT\n"
    "                    join an online match, or with --spectate only watch it\n"
    "  --code WORD       the code that guests must give (a host without it makes one up)\n"
    "  --threads N       let the game use N threads (default 1)\n"
    "  --data FOLDER     keep the game's saved data here, not in the user's data folder\n"
    "  --fullscreen      start in full screen\n"
    "  --mute            play no sound\n"
    "  --debug KEYS      start with these of the function keys 1 to 8 switched on, as in 1,3\n"
    "  --inspect         start with the inspector open\n"
    "  --version         print the game's version and Kiln's\n"
    "  -h, --help        print this help\n";

Result<Options> read_options(std::span<const char* const> argv);

}  // namespace kiln::detail
