#include <kiln/detail/host/tape.hpp>

#include <kiln/detail/io/byte_writer.hpp>

#include <algorithm>

namespace kiln::detail {
namespace {

constexpr std::string_view tape_magic = "KILNPLAY";

// A run says which of each player's three parts follow.
constexpr unsigned held_changed = 1;
constexpr unsigned pressed_changed = 2;
constexpr unsigned stick_changed = 4;
constexpr unsigned parts_per_seat = 3;
static_assert(sdl::max_players == 2, "more players need a new version of the format");

std::span<const std::byte> read_part(io::ByteReader& in, std::uint64_t size) {
  in.expect(size <= in.left(), "a part runs past its end");
  return in.take(size);
}

std::uint16_t read_buttons(io::ByteReader& in) {
  const std::uint64_t buttons = in.get_varint();
  in.expect(buttons <= UINT16_MAX, "an input has unknown buttons");
  return static_cast<std::uint16_t>(buttons);
}

void read_inputs(io::ByteReader& in, Tape& tape) {
  const std::span<const std::byte> inputs = read_part(in, in.get_varint());
  io::ByteReader runs{inputs};
  std::uint64_t ticks = 0;
  for (InputRun run; runs.left() > 0 && ticks <= tape.ticks; ticks += run.ticks)
    run.read_next(runs);
  in.expect(runs.good(), runs.problem());
  in.expect(ticks == tape.ticks, "its inputs do not add up to its length");
  tape.inputs.assign(inputs.begin(), inputs.end());
}

Tape read_body(io::ByteReader& in) {
  Tape tape;
  tape.title = io::text_of(read_part(in, in.get_varint()));
  tape.origin.seed = in.get<std::uint64_t>();
  if (const std::uint64_t size_and_one = in.get_varint(); size_and_one > 0) {
    const std::span<const std::byte> stored = read_part(in, size_and_one - 1);
    tape.origin.stored.emplace(stored.begin(), stored.end());
  }
  tape.ticks = in.get_varint();
  in.expect(tape.ticks <= Tape::max_ticks, "it has too many ticks");
  read_inputs(in, tape);

  tape.hash_interval = in.get_varint();
  in.expect(tape.hash_interval > 0, "its hash interval is zero");
  if (tape.hash_interval == 0) return tape;
  const std::uint64_t hashes = 1 + (tape.ticks + tape.hash_interval - 1) / tape.hash_interval;
  in.expect(in.left() == 8 * hashes, "its hashes do not match its length");
  while (in.left() > 0) tape.hashes.push_back(in.get<std::uint64_t>());
  return tape;
}

void write_body(io::ByteWriter& out, const Tape& tape) {
  out.put_varint(tape.title.size());
  out.put_bytes(io::bytes_of(tape.title));
  out.put(tape.origin.seed);
  out.put_varint(tape.origin.stored ? tape.origin.stored->size() + 1 : 0);
  if (tape.origin.stored) out.put_bytes(*tape.origin.stored);
  out.put_varint(tape.ticks);
  out.put_varint(tape.inputs.size());
  out.put_bytes(tape.inputs);
  out.put_varint(tape.hash_interval);
  for (const std::uint64_t hash : tape.hashes) out.put(hash);
}

}  // namespace

void InputRun::write(io::Bytes& bytes, const sdl::Input& before) const {
  unsigned changes = 0;
  for (unsigned player = 0; player < sdl::max_players; ++player) {
    const auto& seat = input.seats_[player];
    const auto& old = before.seats_[player];
    const unsigned shift = player * parts_per_seat;
    if (seat.held != old.held) changes |= held_changed << shift;
    if (seat.pressed != old.pressed) changes |= pressed_changed << shift;
    if (seat.stick_x != old.stick_x || seat.stick_y != old.stick_y) {
      changes |= stick_changed << shift;
    }
  }
  io::append(bytes, [&](io::ByteWriter& out) {
    out.put_varint(ticks);
    out.put(static_cast<std::uint8_t>(changes));
    for (const auto& seat : input.seats_) {
      if ((changes & held_changed) != 0) out.put_varint(seat.held);
      if ((changes & pressed_changed) != 0) out.put_varint(seat.pressed);
      if ((changes & stick_changed) != 0) {
        out.put(seat.stick_x);
        out.put(seat.stick_y);
      }
      changes >>= parts_per_seat;
    }
  });
}

void InputRun::read_next(io::ByteReader& in) {
  ticks = in.get_varint();
  in.expect(ticks > 0, "an input lasts no ticks");
  std::uint64_t changes = in.get<std::uint8_t>();
  for (auto& seat : input.seats_) {
    if ((changes & held_changed) != 0) seat.held = read_buttons(in);
    if ((changes & pressed_changed) != 0) seat.pressed = read_buttons(in);
    if ((changes & stick_changed) != 0) {
      seat.stick_x = in.get<std::int8_t>();
      seat.stick_y = in.get<std::int8_t>();
    }
    in.expect((seat.pressed & ~seat.held) == 0, "a button is pressed but not held");
    changes >>= parts_per_seat;
  }
  in.expect(changes == 0, "an input has unknown parts");
}

Result<io::Bytes> encode_tape(const Tape& tape) {
  io::Bytes body;
  io::append(body, [&](io::ByteWriter& out) { write_body(out, tape); });
  if (body.size() > Tape::max_size - Tape::header_size) {
    return Error{"a recording is at most ", Tape::max_size, " bytes"};
  }

  io::Bytes file;
  io::append(file, [&](io::ByteWriter& out) {
    out.put_bytes(io::bytes_of(tape_magic));
    out.put(Tape::version);
    out.put_count(body.size());
    out.put(io::crc32(body));
    out.put_bytes(body);
  });
  return file;
}

Result<Tape> decode_tape(std::span<const std::byte> bytes, std::string_view name) {
  if (bytes.empty()) return Error{name, " is empty"};
  if (bytes.size() > Tape::max_size)
    return Error{name, " has more than ", Tape::max_size, " bytes"};
  io::ByteReader in{bytes};
  if (!tape_magic.starts_with(io::text_of(in.take(std::min(in.left(), tape_magic.size()))))) {
    return Error{name, " is not a Kiln recording"};
  }
  const std::uint64_t version = in.get<std::uint32_t>();
  if (version > Tape::version) {
    return Error{name, " was written by a newer Kiln: it has version ", version,
                 ", and this program reads up to ", Tape::version};
  }
  const std::uint64_t size = in.get<std::uint32_t>();
  const std::uint64_t checksum = in.get<std::uint32_t>();
  if (!in.good()) return Error{name, " is truncated: it ends inside its header"};
  if (size > in.left()) {
    return Error{name,   " is truncated: it has ", bytes.size(),
                 " of ", Tape::header_size + size, " bytes"};
  }
  in.expect(version > 0, "its version is zero");
  in.expect(size == in.left(), "bytes follow its end");
  in.expect(checksum == io::crc32(in.rest()), "its checksum is wrong");
  Tape tape = read_body(in);
  if (!in.good()) return Error{name, " is damaged: ", in.problem()};
  return tape;
}

}  // namespace kiln::detail
