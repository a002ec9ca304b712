// How a host turns a connection into a member, or away.
#include <kiln/save.hpp>

#include <algorithm>
#include <utility>

#include "host.hpp"

namespace kiln::detail::net {

void Host::greet(const Transport::Event& event) {
  Link link{wire(), event.peer};
  const auto alike = std::ranges::count(callers_, event.origin, &Caller::origin);
  if (callers_.size() + members_.size() >= max_connections ||
      std::cmp_greater_equal(alike, max_callers_from_one_origin)) {
    link.close(Error{"too many are trying to join"});
    return;
  }
  callers_.push_back({std::move(link), event.origin});
}

Result<void> Host::hear(Caller& caller, ByteView packet) {
  const Result<Message> message = caller.link.receive(packet);
  if (!message) return message.error();
  const auto* hello = std::get_if<Hello>(&*message);
  if (hello == nullptr || caller.request) return Error{"a message came out of turn"};
  if (hello->protocol != protocol_version) {
    return Error{"the host speaks version ", protocol_version,
                 " of Kiln's protocol, and the guest version ", hello->protocol};
  }
  caller.request = {.knows_code = is_same_code(options().code, hello->code),
                    .likeness = identity().compare(*hello),
                    .seat = hello->seat};
  return {};
}

void Host::answer_callers() {
  for (auto next = callers_.begin(); next != callers_.end();) {
    const auto caller = next++;
    const bool is_overdue = caller->link.silence() > options().timeout * 3 / 2;
    if (!caller->request || !gate_.is_open(caller->origin, time())) {
      if (!is_overdue) continue;
      refuse(caller, caller->request ? Error{"too many wrong codes have been tried"}
                                     : Error{"the guest did not introduce itself"});
    } else if (!caller->request->knows_code) {
      gate_.shut(caller->origin, time());
      refuse(caller, Error{"the code is wrong"});
    } else if (!caller->request->likeness) {
      refuse(caller, caller->request->likeness.error());
    } else if (const Result<int> place = find_place(*caller); !place) {
      if (is_overdue || !may_find_place_soon(*caller)) refuse(caller, place.error());
    } else if (const Result<void> admitted = admit(*caller, *place); !admitted) {
      refuse(caller, admitted.error());
    } else {
      callers_.erase(caller);
    }
  }
}

Result<int> Host::find_place(const Caller& caller) const {
  const int wish = caller.request->seat;
  if (wish == spectator_seat) {
    if (std::ranges::count(members_, no_player, &Member::seat) < options().spectators) {
      return no_player;
    }
    return Error{"there is no place for another spectator: the host takes ", options().spectators};
  }
  if (wish != any_seat) {
    if (wish >= options().players) return Error{"the match has no player ", wish};
    if (wish == 0 || member_in(wish) != nullptr) return Error{"player ", wish, "'s place is taken"};
    return wish;
  }

  // Whoever comes back gets the old seat, and others take it last.
  const auto rank = [&](int seat) {
    const std::optional<std::uint64_t> last = last_origins_[static_cast<std::size_t>(seat)];
    return last == caller.origin ? 0 : last ? 2 : 1;
  };
  int best = no_player;
  for (int seat = 1; seat < options().players; ++seat) {
    if (member_in(seat) == nullptr && (best == no_player || rank(seat) < rank(best))) best = seat;
  }
  if (best == no_player) return Error{"the match is full: it has ", options().players, " places"};
  return best;
}

/// The caller may be a player who is coming back, and whose old connection has yet to time out.
bool Host::may_find_place_soon(const Caller& caller) const {
  const int wish = caller.request->seat;
  return std::ranges::any_of(members_, [&](const Member& member) {
    const bool is_in_the_way =
        member.seat == no_player ? wish == spectator_seat : wish == any_seat || wish == member.seat;
    return is_in_the_way && member.link.heard() <= caller.link.heard();
  });
}

Result<void> Host::admit(Caller& caller, int seat) {
  const auto [state, tick] = confirmed_state();
  const io::Bytes& greeting = options().greeting;
  io::Bytes bytes;
  if (Result<void> saved = save::to_vector(state, bytes); !saved) return saved;
  if (greeting.size() + bytes.size() > max_transfer_size) {
    return Error{"the host's world takes more than ", max_transfer_size >> 20U, " MiB"};
  }
  caller.link.send(
      Welcome{.seat = seat == no_player ? spectator_seat : static_cast<std::uint8_t>(seat),
              .ticks_per_second = options().ticks_per_second,
              .tick = tick,
              .hash = hash(state),
              .greeting_size = static_cast<std::uint32_t>(greeting.size()),
              .save_size = static_cast<std::uint32_t>(bytes.size())});
  bytes.insert(bytes.begin(), greeting.begin(), greeting.end());
  caller.link.upload(std::move(bytes));
  caller.link.restart_silence();

  if (seat != no_player) last_origins_[static_cast<std::size_t>(seat)] = caller.origin;
  members_.push_back({std::move(caller.link), seat, {tick, options().ticks_per_second}});
  say(name_of(seat) + " has joined");
  return {};
}

void Host::refuse(Callers::iterator caller, const Error& reason) {
  // Strangers who get no further than connecting must not be able to fill the log.
  if (caller->request) say(Error{"a guest was refused: ", reason.message()}.message());
  caller->link.close(reason);
  callers_.erase(caller);
}

}  // namespace kiln::detail::net
