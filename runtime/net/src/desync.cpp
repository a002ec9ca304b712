#include "desync.hpp"

#include <kiln/detail/io/text.hpp>
#include <kiln/detail/io/whole_file.hpp>
#include <kiln/save.hpp>

#include <sstream>
#include <vector>

namespace kiln::detail::net {
namespace {

constexpr std::size_t most_differences_said = 100;

/// A peer's strings may hold anything.
std::string made_printable(std::string_view text) {
  std::string line{text};
  for (char& letter : line) {
    if (!is_printable({&letter, 1})) letter = '?';
  }
  return line;
}

}  // namespace

std::string name_of(int seat) {
  if (seat == kiln::net::no_player) return "a spectator";
  return seat == 0 ? "the host" : "player " + std::to_string(seat);
}

Desync::Desync(const KeptState& own, Side side, int guest_seat)
    : own_{own.core()},
      side_{side},
      guest_seat_{guest_seat},
      heading_{Error{"desync at tick ", own.tick(), " between the host and ", name_of(guest_seat)}
                   .message()} {
  own_.capture(own.core(), own.tick());
}

void Desync::send_save(Link& link) const {
  io::Bytes save;
  if (!save::to_vector(own_.core(), save) || save.size() > max_transfer_size) save.clear();
  link.send(Mismatch{static_cast<std::uint32_t>(save.size())});
  link.upload(std::move(save));
}

void Desync::record(timeline::Driver& driver, Rollback& rollback, const KeptState& start,
                    const std::string& folder, Say say) const {
  Result<timeline::Recording> recording = driver.recording_from(start.core(), start.tick());
  if (!recording) {
    say(recording.error().message());
    return;
  }
  io::Bytes before(recording->frame_size);
  std::uint64_t last_hash = start.hash();
  rollback.revisit(start, own_.tick(), [&](timeline::Frame frame) {
    timeline::log_frame(recording->log, before, frame);
    last_hash = hash(driver.core());
    timeline::log_hash(recording->log, last_hash);
  });
  if (last_hash != own_.hash()) {
    say(Error{"ticks ", start.tick() + 1, " to ", own_.tick(),
              " give another result when they are run again, so on this side the world depends on "
              "more than its input"}
            .message());
  }
  if (folder.empty()) return;

  std::string name = "desync-" + std::to_string(own_.tick());
  if (side_ == Side::host) {
    name += "-host";
  } else {
    name += guest_seat_ < 0 ? "-spectator" : "-player" + std::to_string(guest_seat_);
  }
  const std::string path = io::utf8_of(io::path_of(folder) / (name + ".replay"));
  const Result<void> written = io::write_whole(path, encode(*recording));
  say(written ? "the ticks before the desync are recorded in " + path
              : std::string{written.error().message()});
}

void Desync::compare(ByteView their_save, Say say) {
  const Core& own = own_.core();
  constexpr Hooks idle = {[](const Hooks&, const void*, Entity, void*) { return Result<void>{}; },
                          [](const Hooks&, const void*, Entity, void*) {}};
  const std::vector<Hooks> hooks(own.schema.hooked.size(), idle);
  Core theirs{own.schema, {own.capacities.begin(), own.capacities.size()}, hooks.data()};
  if (const Result<void> loaded = save::from_bytes(theirs, their_save); !loaded) {
    finding_ = made_printable(loaded.error().message());
    return;
  }

  std::ostringstream out;
  const bool is_host = side_ == Side::host;
  const std::size_t count = timeline::print_differences(
      is_host ? own : theirs, is_host ? theirs : own, out, most_differences_said);
  if (count == 0) {
    finding_ = "the hashes differ, but the saves do not";
    return;
  }
  const std::string text = out.str();
  say(heading_ + "; the host's values come first");
  for (const std::string_view line : io::lines(text)) say("  " + made_printable(line));
  if (count > most_differences_said) {
    say(Error{"  and ", count - most_differences_said, " more"}.message());
  }
  finding_ = made_printable(*io::lines(text));
  if (count > 1) finding_ += " (and " + std::to_string(count - 1) + " more)";
}

}  // namespace kiln::detail::net
