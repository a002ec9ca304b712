#include "host.hpp"

#include <algorithm>
#include <utility>

namespace kiln::detail::net {

Host::Host(timeline::Driver& driver, Options options, std::unique_ptr<Transport> transport)
    : Match{driver, std::move(options), std::move(transport)} {
  take_seat(0);
  begin(this->options().ticks_per_second);
  // A guest's check is at most two windows old, plus the time that it takes to get here.
  const Tick count = 6 + Tick{2} * this->options().max_prediction / check_interval();
  while (checkpoints_.size() < std::min<Tick>(count, 16)) checkpoints_.emplace_back(driver.core());
  checkpoints_.back().capture(driver.core(), now());
}

const Host::Member* Host::member_in(int seat) const {
  const auto found = std::ranges::find(members_, seat, &Member::seat);
  return found == members_.end() ? nullptr : &*found;
}

bool Host::present(int seat) const {
  if (is_playing()) return Match::present(seat);
  return seat == 0 || (seat > 0 && member_in(seat) != nullptr);
}

bool Host::finished() const {
  return Match::finished() && std::ranges::all_of(members_, [&](const Member& member) {
           return member.confirmed >= now() && !member.desync;
         });
}

void Host::describe(Status& status) const {
  if (!is_playing()) status.waiting = Waiting::players;
  for (const Member& member : members_) {
    if (member.seat == no_player) {
      ++status.spectators;
    } else {
      status.ping = std::max(status.ping, member.pace.ping());
      status.silence = std::max(status.silence, member.link.silence());
    }
  }
}

// Hearing

void Host::handle(const Transport::Event& event) {
  using Kind = Transport::Event::Kind;
  const auto peer_of = [](const auto& each) { return each.link.peer(); };
  const auto hear_from = [&](auto& sender) -> Result<void> {
    if (event.kind == Kind::received) return hear(sender, event.packet);
    return Error{"the connection was lost"};
  };
  const auto member = std::ranges::find(members_, event.peer, peer_of);
  const auto caller = std::ranges::find(callers_, event.peer, peer_of);
  if (member != members_.end()) {
    if (const Result<void> heard = hear_from(*member); !heard) drop(member, heard.error());
  } else if (caller != callers_.end()) {
    if (const Result<void> heard = hear_from(*caller); !heard) {
      caller->request.reset();
      refuse(caller, heard.error());
    }
  } else if (event.kind == Kind::connected) {
    greet(event);
  }
}

Result<void> Host::hear(Member& member, ByteView packet) {
  const Result<Message> message = member.link.receive(packet);
  if (!message) return message.error();
  if (const auto* inputs = std::get_if<Inputs>(&*message)) return hear(member, *inputs);
  if (const auto* goodbye = std::get_if<Goodbye>(&*message)) return Error{goodbye->reason};

  const auto* check = std::get_if<Check>(&*message);
  const auto* mismatch = std::get_if<Mismatch>(&*message);
  if (check != nullptr && !member.check && !member.desync) {
    member.check = *check;
  } else if (mismatch != nullptr && member.desync && !member.is_sending_save) {
    member.is_sending_save = true;
    member.link.expect_download(mismatch->save_size);
  } else if (!std::holds_alternative<Piece>(*message) &&
             !std::holds_alternative<Receipt>(*message)) {
    return Error{"a message came out of turn"};
  }
  if (!member.is_sending_save || member.link.is_downloading()) return {};
  compare_saves(*member.desync, member.link.take_download());
  return member.desync->error();
}

Result<void> Host::hear(Member& member, const Inputs& inputs) {
  if (member.desync) return {};
  if (inputs.seats != log().seats()) return Error{"a packet has the wrong number of players"};
  member.pace.hear(inputs, now(), time());
  member.confirmed = std::max(member.confirmed, inputs.milestone);
  for (int seat = 0; seat < log().seats(); ++seat) {
    const Tick known = inputs.known[static_cast<std::size_t>(seat)];
    member.sender.acknowledge(seat, std::min(known, log().known(seat)));
  }
  if (inputs.is_ready && member.seat != no_player && member.first_own == 0) seat(member);

  return take_entries(inputs.runs, [&](int seat, Tick tick, ByteView entry) -> Result<void> {
    if (seat != member.seat) return Error{"a guest sent input for player ", seat};
    if (!is_playing() || !member.is_playing() || tick > now() + max_input_lead) {
      return Error{"a guest sent input for tick ", tick, ", which is not due"};
    }
    if (!InputCodec::is_present(entry)) return Error{"an input has an impossible value"};
    return {};
  });
}

/// The seat stays empty for as long as the news and the first input take, so that nobody waits.
void Host::seat(Member& member) {
  if (is_playing()) {
    const Tick journey = member.pace.ping_in_ticks(options().ticks_per_second);
    log().fill(member.seat, now() + options().input_delay + journey, codec().absent());
  }
  member.first_own = log().known(member.seat) + 1;
  member.sender.hurry();
}

// Each call of `tick`

void Host::update() {
  for (auto next = members_.begin(); next != members_.end();) {
    const auto member = next++;
    if (const Result<void> health = check_health(*member); !health) drop(member, health.error());
  }
  if (!is_playing() &&
      1 + std::ranges::count_if(members_, &Member::is_playing) >= options().min_players) {
    begin_playing();
    for (Member& member : members_) member.sender.hurry();
  }
  if (is_playing()) play();
  rollback().settle();
  if (is_ending() || rollback().failure()) return;

  answer_callers();
  for (Member& member : members_) {
    if (member.check && member.check->tick <= confirmed()) answer_check(member);
    if (member.sender.is_due(now(), time())) send_inputs(member, Transport::Delivery::unreliable);
  }
}

Result<void> Host::check_health(const Member& member) const {
  const Time timeout = options().timeout;
  if (member.link.silence() > timeout) {
    return Error{"nothing was heard from the guest for ", timeout.count(), " ms"};
  }
  if (member.is_playing() && member.seat == late_seat_ && time() - late_since_ > timeout &&
      log().known(late_seat_) + options().max_prediction <= now()) {
    return Error{"the guest kept the match waiting for ", timeout.count(), " ms"};
  }
  for (int seat = 0; seat < log().seats(); ++seat) {
    if (member.sender.acknowledged(seat) + log().reach() < now()) {
      return Error{"the guest fell more than ", log().reach(), " ticks behind"};
    }
  }
  return {};
}

void Host::drop(Members::iterator member, const Error& reason) {
  const int seat = member->seat;
  const std::optional<Error> desync =
      member->desync ? std::optional{member->desync->error()} : std::nullopt;
  say(Error{name_of(seat), " is gone: ", reason.message()}.message());
  if (seat != no_player) log().cut(seat);
  member->link.close(reason);
  members_.erase(member);

  if (!desync || seat == no_player) return;
  if (std::ranges::any_of(members_, &Member::is_playing)) {
    report(*desync);
  } else {
    end(*desync);
  }
}

void Host::play() {
  float lead = 0;
  for (int seat = 1; seat < log().seats(); ++seat) {
    const Member* const member = member_in(seat);
    if (member != nullptr && member->is_playing()) {
      lead = std::max(lead, member->pace.lead());
    } else {
      log().fill(seat, now() + 1 + options().input_delay, codec().absent());
    }
  }
  if (skips_tick(lead)) return;
  if (try_tick(timeline::Pass::first)) {
    for (Member& member : members_) member.link.note_tick();
  }
  const int late = wire().status.late_player;
  if (std::exchange(late_seat_, late) != late) late_since_ = time();
}

void Host::on_checkpoint(const Core& state, Tick tick) {
  std::ranges::rotate(checkpoints_, checkpoints_.begin() + 1);
  checkpoints_.back().capture(state, tick);
}

void Host::answer_check(Member& member) {
  const Check check = *std::exchange(member.check, std::nullopt);
  const auto own = std::ranges::find_if(checkpoints_, [&](const KeptState& state) {
    return state.is_held() && state.tick() == check.tick;
  });
  if (own == checkpoints_.end() || own->hash() == check.hash) {
    member.link.send(Checked{.was_compared = own != checkpoints_.end()});
    return;
  }
  if (member.seat != no_player) log().cut(member.seat);
  member.desync.emplace(*own, Desync::Side::host, member.seat).send_save(member.link);
  record_desync(*member.desync, *std::ranges::find_if(checkpoints_, &KeptState::is_held));
}

void Host::send_inputs(Member& member, Transport::Delivery delivery) {
  if (!member.pace.has_heard() || member.desync) return;  // It is not listening for them.
  Inputs heading{.is_ready = is_playing(), .milestone = member.first_own};
  member.pace.describe(heading, now(), time());
  InputSender::Offer offer{};
  for (int seat = 0; seat < log().seats(); ++seat) {
    offer[static_cast<std::size_t>(seat)] = log().known(seat);
  }
  if (member.first_own != 0) {
    heading.seats = 1;
    heading.known[0] = log().known(member.seat);
    offer[static_cast<std::size_t>(member.seat)] = member.first_own - 1;
  }
  member.sender.send(member.link, heading, log(), offer, delivery);
}

void Host::close_links(const Error& reason) {
  for (Caller& caller : callers_) caller.link.close(reason);
  for (Member& member : members_) {
    send_inputs(member, Transport::Delivery::reliable);
    member.link.close(reason);
  }
  callers_.clear();
  members_.clear();
}

std::unique_ptr<Match> make_host(timeline::Driver& driver, Options options,
                                 std::unique_ptr<Transport> transport) {
  return std::make_unique<Host>(driver, std::move(options), std::move(transport));
}

}  // namespace kiln::detail::net
