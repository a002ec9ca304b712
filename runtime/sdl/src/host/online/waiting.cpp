#include "waiting.hpp"

#include <chrono>

namespace kiln::detail {
namespace {

/// A shorter stall passes as a stutter, and a notice would only flicker.
constexpr std::chrono::milliseconds notable_silence{750};

NoticeText trouble(const kiln::net::Status& status, bool is_host) {
  const bool knows_who = is_host && status.late_player != kiln::net::no_player;
  const std::string who = knows_who ? "player " + std::to_string(status.late_player + 1)
                          : is_host ? "a player"
                                    : "the host";
  const auto seconds = std::chrono::round<std::chrono::seconds>(status.silence).count();
  return {"No signal", "Nothing has come from " + who + " for " + std::to_string(seconds) + " s."};
}

}  // namespace

std::string invitation(const kiln::net::Session& session, const Endpoint& host) {
  return "--join " + (host.address == "0.0.0.0" ? "ADDRESS" : host.address) + ':' +
         std::to_string(session.port()) + " --code " + session.code();
}

std::optional<NoticeText> waiting_notice(const kiln::net::Session& session,
                                         const Options& options) {
  using kiln::net::Waiting;
  const kiln::net::Status status = session.status();
  const bool is_silent = status.silence >= notable_silence;
  switch (status.waiting) {
    case Waiting::host:
      return NoticeText{"Connecting", "Calling " + options.join->address + ':' +
                                          std::to_string(options.join->port)};
    case Waiting::world: return NoticeText{"Joining", "Catching up with the match"};
    case Waiting::players:
      if (!options.host) return NoticeText{"Waiting", "The match needs another player."};
      return NoticeText{"Waiting",
                        "Another player can join with\n" + invitation(session, *options.host)};
    case Waiting::desync: return NoticeText{"Out of step", "Finding out where the games differ"};
    case Waiting::input:
      if (is_silent) return trouble(status, options.host.has_value());
      break;
    case Waiting::nothing:  // A spectator waits for nobody's input, but can still lose the host.
      if (is_silent && options.join) return trouble(status, false);
      break;
  }
  return std::nullopt;
}

}  // namespace kiln::detail
