#include <kiln/detail/timeline/driver.hpp>

#include <algorithm>
#include <utility>

#include "brawl.hpp"

namespace brawl {
namespace {

namespace tl = kiln::detail::timeline;
using namespace std::chrono_literals;

/// Asking for a hash and recording both change which snapshots a session takes.
enum class Habit : std::uint8_t { asks_always, asks_seldom, records };

bool is_same(const Controls& a, const Controls& b) {
  return a.move == b.move && a.fire == b.fire && a.stance == b.stance && a.present == b.present;
}

class Storm {
 public:
  Storm(int players, std::uint64_t ticks, std::uint64_t seed)
      : party_{{.timeout = 2000ms, .players = players}, simulated::stormy, seed},
        random_{seed},
        ticks_{ticks},
        frames_(ticks + 1) {
    party_.host.session->stop_at(ticks);
    party_.host.extra = [this] {
      Frame& frame = frames_[party_.host.timeline.now() + 1];
      for (std::size_t seat = 0; seat < frame.size(); ++seat) {
        frame[seat] = party_.host.world.input<Controls>(seat);
      }
      return kiln::Result<void>{};
    };
    for (int number = 0; number < players; ++number) {
      Peer& peer = number == 0 ? party_.host : party_.peers.emplace_back();
      const auto habit = static_cast<Habit>((seed + static_cast<std::uint64_t>(number)) % 3);
      lives_.push_back({peer, habit, number < 2 ? 0 : random_.below(ticks / 4)});
    }
    if (lives_[0].habit == Habit::records) party_.host.timeline.record().value();
  }

  Report run() {
    const kiln::net::Session& host = *party_.host.session;
    for (; !host.finished() && calls_ < 4 * ticks_ && report_.fault.empty(); ++calls_) {
      party_.network.pass(16'667us);
      for (Life& life : lives_) live(life);
    }
    if (!host.finished()) fail("the match did not finish");
    for (Life& life : lives_) harvest(life);
    report_.speed = static_cast<double>(ticks_) / static_cast<double>(calls_);
    check_frames();
    check_hashes();
    return report_;
  }

 private:
  struct Life {
    Peer& peer;
    Habit habit;
    std::uint64_t next_change;  // the call at which it comes or goes
    bool is_cut = false;
    bool has_run = false;
  };

  void fail(const std::string& fault) {
    if (report_.fault.empty()) report_.fault = fault + "\n" + party_.host.log;
  }

  void live(Life& life) {
    Peer& peer = life.peer;
    const bool is_late = party_.host.timeline.now() + 200 > ticks_;
    if (&peer != &party_.host && calls_ >= life.next_change && !is_late) change(life);
    if (!peer.session || random_.below(200) == 0) return;  // No two clocks agree.

    peer.tick(party_.seed);
    if (!peer.error.empty() && !life.is_cut) fail(peer.error);
    life.has_run |= peer.is_running();
    const bool asks = life.habit == Habit::asks_always || random_.below(50) == 0;
    if (life.has_run && asks) note(peer);
  }

  void change(Life& life) {
    Peer& peer = life.peer;
    if (!peer.session || life.is_cut) {
      report_.returns += life.has_run ? 1 : 0;
      harvest(life);
      const auto origin = static_cast<std::uint64_t>(&life - lives_.data());
      party_.connect(peer,
                     {.input_delay = random_.below(4U),
                      .max_prediction = random_.between(14U, 20U),
                      .timeout = 2000ms},
                     origin);
      peer.session->stop_at(ticks_);
      if (life.habit == Habit::records) peer.timeline.record().value();
      life.is_cut = life.has_run = false;
      life.next_change = calls_ + 400 + random_.below(ticks_ / 2);
      return;
    }
    // Half are back before the host has noticed that they are gone.
    life.next_change = calls_ + random_.between(20U, 240U);
    if (random_.below(2) == 0) {
      party_.network.cut(peer.machine);
      life.is_cut = true;
    } else {
      harvest(life);
    }
  }

  void note(const Peer& peer) {
    const std::uint64_t tick = peer.session->confirmed();
    claims_.emplace_back(tick, peer.session->confirmed_hash());
  }

  /// Ends a session, and takes the hashes that it leaves.
  void harvest(Life& life) {
    Peer& peer = life.peer;
    if (!peer.session) return;
    report_.rollbacks += peer.session->status().rollbacks;
    peer.session.reset();
    if (!life.has_run) return;
    claims_.emplace_back(peer.timeline.now(), peer.world.hash());
    if (life.habit != Habit::records) return;

    const auto recording =
        tl::decode(*tl::driver_of(peer.timeline).recording_bytes(), "it").value();
    if (recording.first_tick + recording.ticks != peer.timeline.now()) fail("a recording is short");
    for (tl::Cursor cursor{recording}; cursor.tick < recording.first_tick + recording.ticks;) {
      cursor.advance(recording);
      claims_.emplace_back(cursor.tick, *cursor.hash);
    }
  }

  /// The inputs that the host ran must be those that the players gave.
  void check_frames() {
    for (int seat = 0; seat < 8; ++seat) {
      bool has_acted = false;
      for (std::uint64_t tick = 1; tick <= ticks_; ++tick) {
        const Controls& used = frames_[tick][static_cast<std::size_t>(seat)];
        const bool is_neutral = !used.present || (!has_acted && is_same(used, Controls{}));
        Controls given =
            is_neutral ? Controls{.present = used.present} : script(party_.seed, seat, tick);
        if (!is_neutral && !has_acted)
          given.fire.pressed |= used.fire.pressed;  // made while joining
        has_acted = !is_neutral;
        if (!is_same(used, given)) {
          fail("player " + std::to_string(seat) + " has a wrong input at " + std::to_string(tick));
        }
      }
    }
  }

  void check_hashes() {
    Peer offline;
    std::vector<std::uint64_t> hashes{offline.world.hash()};
    for (const Frame& frame : std::span{frames_}.subspan(1)) {
      for (std::size_t seat = 0; seat < frame.size(); ++seat) {
        offline.world.input<Controls>(seat) = frame[seat];
      }
      offline.timeline.tick().value();
      hashes.push_back(offline.world.hash());
    }
    for (const auto& [tick, hash] : claims_) {
      if (hashes.at(tick) != hash) fail("a hash is wrong at tick " + std::to_string(tick));
    }
    report_.hashes = claims_.size();
  }

  Party party_;
  kiln::Random random_;
  std::uint64_t ticks_;
  std::uint64_t calls_ = 0;
  std::vector<Life> lives_;
  std::vector<Frame> frames_;                                    // as the host last ran them
  std::vector<std::pair<std::uint64_t, std::uint64_t>> claims_;  // ticks and their hashes
  Report report_;
};

}  // namespace

Report play_in_storm(int players, std::uint64_t ticks, std::uint64_t seed) {
  return Storm{players, ticks, seed}.run();
}

}  // namespace brawl
