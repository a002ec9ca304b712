#include <kiln/detail/drawing/art.hpp>
#include <kiln/detail/drawing/bitmap.hpp>
#include <kiln/detail/host/flags.hpp>
#include <kiln/detail/host/overlay.hpp>
#include <kiln/detail/host/pacer.hpp>
#include <kiln/detail/host/screenshot.hpp>
#include <kiln/detail/io/whole_file.hpp>
#include <kiln/detail/version.hpp>
#include <kiln/jobs.hpp>
#include <kiln/sdl/game.hpp>

#include "options.hpp"
#include "platform/platform.hpp"
#include "session.hpp"
#include "window.hpp"

#include <algorithm>
#include <chrono>
#include <iostream>
#include <random>

namespace kiln::sdl {
namespace {

namespace io = detail::io;

constexpr int max_scale = 16;
constexpr int max_window_side = 8192;
constexpr int max_ticks_per_second = 10'000;

Result<void> check_range(std::string_view field, int value, int most) {
  if (value >= 1 && value <= most) return {};
  return Error{"Settings::", field, " is ", value, ", but must be from 1 to ", most};
}

Result<void> check_settings(const Settings& settings) {
  if (const auto fine = check_range("scale", settings.scale, max_scale); !fine) return fine;
  const int side = std::min(detail::max_image_side, max_window_side / settings.scale);
  if (const auto fine = check_range("width", settings.width, side); !fine) return fine;
  if (const auto fine = check_range("height", settings.height, side); !fine) return fine;
  if (const auto fine = check_range("players", settings.players, max_players); !fine) return fine;
  if (const auto art = detail::read_art(settings.art); !art) return art.error();
  return check_range("ticks_per_second", settings.ticks_per_second, max_ticks_per_second);
}

Result<void> check_outputs(const detail::Options& options) {
  for (const std::string& path : {options.screenshot, options.report, options.record}) {
    if (path.empty()) continue;
    if (const auto fine = io::check_writable(path); !fine) return fine;
  }
  return {};
}

Result<void> write_outputs(const detail::Session& session, const Settings& settings,
                           const detail::Options& options) {
  if (!options.report.empty()) {
    const auto written = session.report().and_then(
        [&](const std::string& json) { return io::write_whole(options.report, json); });
    if (!written) return written;
  }
  if (options.screenshot.empty()) return {};
  return detail::take_screenshot(session.game(), settings)
      .and_then([](const auto& surface) { return detail::encode_png(*surface); })
      .and_then([&](const std::string& png) { return io::write_whole(options.screenshot, png); });
}

/// Only a player's own run reaches the player's own folder.
std::string data_folder(const Settings& settings, const detail::Options& options) {
  if (!options.replay.empty()) return {};
  if (!options.data.empty() || options.headless || settings.data_name.empty()) return options.data;
  const Result<std::string> folder = detail::open_data_folder(std::string{settings.data_name});
  if (folder) return *folder;
  std::cerr << "warning: nothing will be saved: " << folder.error() << '\n';
  return {};
}

std::uint64_t seed_for(const Settings& settings, const detail::Options& options) {
  if (options.seed) return *options.seed;
  return settings.fresh_seed && options.is_open_ended() ? std::random_device{}() : 0;
}

Result<std::optional<detail::Reel>> open_replay(Game& game, const Settings& settings,
                                                const std::string& path) {
  if (path.empty()) return std::nullopt;
  auto reel = detail::open_reel(path);
  if (!reel) return reel.error();
  // A timeline that recorded outside this layer gave no title, and is known by its schema.
  const bool is_untitled =
      reel->title.empty() && !std::holds_alternative<detail::Tape>(reel->contents);
  if (is_untitled || reel->title == settings.title) {
    if (const auto suits = detail::check_kind(*reel, game); !suits) return suits.error();
    return std::move(*reel);
  }
  std::string other = reel->title.substr(0, 40);
  std::ranges::replace_if(other, [](unsigned char letter) { return letter < ' '; }, '?');
  return Error{io::shorten_path(path), " is a recording of \"", other,
               "\", not of \"",        settings.title,          "\""};
}

void play_without_window(detail::Session& session, const Settings& settings) {
  if (!session.host().connection) {
    while (!session.over()) session.tick(Input{});
    return;
  }
  // The other peers go by the clock.
  using Clock = std::chrono::steady_clock;
  detail::Pacer pacer{settings.ticks_per_second};
  for (auto last = Clock::now(); !session.over();) {
    detail::await_frame(last + std::chrono::milliseconds{5});
    const auto now = Clock::now();
    for (int due = pacer.ticks_due(now - last); due > 0 && !session.over(); --due) {
      session.tick(Input{});
    }
    last = now;
  }
}

Result<void> play_session(detail::Session& session, const Settings& settings,
                          const detail::Options& options) {
  detail::Overlay* overlay = session.host().overlay;
  if (overlay != nullptr && !options.headless) overlay->prepare();
  if (const auto started = session.start(); !started) return started;

  Result<void> played;
  if (options.headless) {
    play_without_window(session, settings);
  } else {
    played = detail::play_in_window(session, settings, options);
  }
  session.leave_match();
  // The ticks that led to a failure are worth keeping, but not none in place of an older file.
  if (!options.record.empty() && (played || session.ticks() > 0)) {
    const auto written = session.finish_recording();
    if (played) played = written;
  }
  if (played) played = write_outputs(session, settings, options);
  return session.verdict() ? played : session.verdict();
}

Result<void> play(Game& game, const Settings& settings, const detail::Options& options) {
  if (const auto fine = check_settings(settings); !fine) return fine;
  if (const auto fine = check_outputs(options); !fine) return fine;
  detail::HostState& host = detail::state_of(game.host());
  auto jukebox = detail::Jukebox::create(settings.sounds, settings.assets, host.warnings);
  if (!jukebox) return jukebox.error();
  const auto opened = open_replay(game, settings, options.replay);
  if (!opened) return opened.error();
  const std::optional<detail::Reel>& reel = *opened;

  JobRunner jobs{static_cast<std::uint32_t>(options.threads.value_or(1))};
  host = {.origin = reel ? reel->origin : Origin{.seed = seed_for(settings, options)},
          .executor = &jobs,
          .overlay = host.overlay,
          .data_folder = data_folder(settings, options),
          .debug = options.debug};
  if (options.is_online()) host.connection.emplace();
  detail::Session session{game, settings, options, std::move(*jukebox), reel ? &*reel : nullptr};
  const Result<void> outcome = play_session(session, settings, options);
  host.executor = nullptr;
  return outcome;
}

}  // namespace

int run(Game& game, const Settings& settings, int argc, const char* const* argv) {
  const std::span<const char* const> arguments{argv, static_cast<std::size_t>(argc)};
  const std::string program = detail::program_name(arguments);

  const auto options = detail::read_options(arguments);
  if (!options) return detail::refuse_call(program, options.error());
  if (options->help) {
    std::cout << "Usage: " << program << " [options]\n\n";
    if (!settings.help.empty()) std::cout << settings.help << "\n\n";
    std::cout << detail::options_help;
    return 0;
  }
  if (options->version) {
    std::cout << settings.title << (settings.version.empty() ? "" : " ") << settings.version
              << " (Kiln " KILN_RUNTIME_VERSION ")\n";
    return 0;
  }
  return detail::exit_status(program, play(game, settings, *options));
}

}  // namespace kiln::sdl
