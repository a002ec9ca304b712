#include <kiln/detail/host/tape.hpp>

#include <kiln/detail/crc32.hpp>
#include <kiln/detail/host/files.hpp>

namespace kiln::detail {
namespace {

using tape::put_bytes, tape::put_fixed, tape::put_number;

constexpr std::string_view tape_magic = "KILNPLAY";

// A run says which of each player's three parts follow.
constexpr unsigned held_changed = 1;
constexpr unsigned pressed_changed = 2;
constexpr unsigned stick_changed = 4;
constexpr unsigned parts_per_seat = 3;
static_assert(sdl::max_players == 2, "more players need a new version of the format");

std::span<const std::byte> bytes_of(std::string_view text) {
  return std::as_bytes(std::span{text});
}

std::uint16_t read_buttons(tape::Cursor& in) {
  const std::uint64_t buttons = in.number();
  in.expect(buttons <= UINT16_MAX, "an input has unknown buttons");
  return static_cast<std::uint16_t>(buttons);
}

void read_inputs(tape::Cursor& in, Tape& tape) {
  const std::span<const std::byte> inputs = in.bytes(in.number());
  tape::Cursor runs{inputs};
  std::uint64_t ticks = 0;
  for (InputRun run; runs.left() > 0 && ticks <= tape.ticks; ticks += run.ticks)
    run.read_next(runs);
  in.expect(runs.problem().empty(), runs.problem());
  in.expect(ticks == tape.ticks, "its inputs do not add up to its length");
  tape.inputs.assign(inputs.begin(), inputs.end());
}

Tape read_body(tape::Cursor& in) {
  Tape tape;
  for (const std::byte letter : in.bytes(in.number())) tape.title += static_cast<char>(letter);
  tape.origin.seed = in.fixed(8);
  if (const std::uint64_t size_and_one = in.number(); size_and_one > 0) {
    const std::span<const std::byte> stored = in.bytes(size_and_one - 1);
    tape.origin.stored.emplace(stored.begin(), stored.end());
  }
  tape.ticks = in.number();
  in.expect(tape.ticks <= Tape::max_ticks, "it has too many ticks");
  read_inputs(in, tape);

  tape.hash_interval = in.number();
  in.expect(tape.hash_interval > 0, "its hash interval is zero");
  if (tape.hash_interval == 0) return tape;
  const std::uint64_t hashes = 1 + (tape.ticks + tape.hash_interval - 1) / tape.hash_interval;
  in.expect(in.left() == 8 * hashes, "its hashes do not match its length");
  while (in.left() > 0) tape.hashes.push_back(in.fixed(8));
  return tape;
}

}  // namespace

void InputRun::write(tape::Bytes& out, const sdl::Input& before) const {
  put_number(out, ticks);
  const std::size_t changes = out.size();
  out.emplace_back();
  for (unsigned player = 0; player < sdl::max_players; ++player) {
    const auto& seat = input.seats_[player];
    const auto& old = before.seats_[player];
    const auto note = [&](unsigned part, bool differs) {
      if (differs) out[changes] |= static_cast<std::byte>(part << (player * parts_per_seat));
      return differs;
    };
    if (note(held_changed, seat.held != old.held)) put_number(out, seat.held);
    if (note(pressed_changed, seat.pressed != old.pressed)) put_number(out, seat.pressed);
    if (note(stick_changed, seat.stick_x != old.stick_x || seat.stick_y != old.stick_y)) {
      put_fixed(out, static_cast<std::uint8_t>(seat.stick_x), 1);
      put_fixed(out, static_cast<std::uint8_t>(seat.stick_y), 1);
    }
  }
}

void InputRun::read_next(tape::Cursor& in) {
  ticks = in.number();
  in.expect(ticks > 0, "an input lasts no ticks");
  std::uint64_t changes = in.fixed(1);
  for (auto& seat : input.seats_) {
    if ((changes & held_changed) != 0) seat.held = read_buttons(in);
    if ((changes & pressed_changed) != 0) seat.pressed = read_buttons(in);
    if ((changes & stick_changed) != 0) {
      seat.stick_x = static_cast<std::int8_t>(in.fixed(1));
      seat.stick_y = static_cast<std::int8_t>(in.fixed(1));
    }
    in.expect((seat.pressed & ~seat.held) == 0, "a button is pressed but not held");
    changes >>= parts_per_seat;
  }
  in.expect(changes == 0, "an input has unknown parts");
}

Result<tape::Bytes> encode_tape(const Tape& tape) {
  tape::Bytes body;
  put_number(body, tape.title.size());
  put_bytes(body, bytes_of(tape.title));
  put_fixed(body, tape.origin.seed, 8);
  put_number(body, tape.origin.stored ? tape.origin.stored->size() + 1 : 0);
  if (tape.origin.stored) put_bytes(body, *tape.origin.stored);
  put_number(body, tape.ticks);
  put_number(body, tape.inputs.size());
  put_bytes(body, tape.inputs);
  put_number(body, tape.hash_interval);
  for (const std::uint64_t hash : tape.hashes) put_fixed(body, hash, 8);
  if (body.size() > Tape::max_size - Tape::header_size) {
    return Error{"a recording is at most ", Tape::max_size, " bytes"};
  }

  tape::Bytes file;
  put_bytes(file, bytes_of(tape_magic));
  put_fixed(file, Tape::version, 4);
  put_fixed(file, body.size(), 4);
  put_fixed(file, crc32(body), 4);
  put_bytes(file, body);
  return file;
}

Result<Tape> decode_tape(std::span<const std::byte> bytes, std::string_view name) {
  if (bytes.empty()) return Error{name, " is empty"};
  if (bytes.size() > Tape::max_size)
    return Error{name, " has more than ", Tape::max_size, " bytes"};
  tape::Cursor in{bytes};
  const auto magic = in.bytes(std::min(bytes.size(), tape_magic.size()));
  if (!std::ranges::equal(magic, bytes_of(tape_magic).first(magic.size()))) {
    return Error{name, " is not a Kiln recording"};
  }
  const std::uint64_t version = in.fixed(4);
  if (version > Tape::version) {
    return Error{name, " was written by a newer Kiln: it has version ", version,
                 ", and this program reads up to ", Tape::version};
  }
  const std::uint64_t size = in.fixed(4);
  const std::uint64_t checksum = in.fixed(4);
  if (!in.problem().empty()) return Error{name, " is truncated: it ends inside its header"};
  if (size > in.left()) {
    return Error{name,   " is truncated: it has ", bytes.size(),
                 " of ", Tape::header_size + size, " bytes"};
  }
  in.expect(version > 0, "its version is zero");
  in.expect(size == in.left(), "bytes follow its end");
  in.expect(checksum == crc32(bytes.subspan(Tape::header_size)), "its checksum is wrong");
  Tape tape = read_body(in);
  if (!in.problem().empty()) return Error{name, " is damaged: ", in.problem()};
  return tape;
}

Result<Tape> open_tape(const std::string& path) {
  return read_bytes(path, Tape::max_size).and_then([&](const tape::Bytes& bytes) {
    return decode_tape(bytes, shorten_path(path));
  });
}

}  // namespace kiln::detail
