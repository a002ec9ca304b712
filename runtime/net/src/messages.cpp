#include <kiln/detail/net/messages.hpp>

#include <kiln/detail/io/byte_reader.hpp>
#include <kiln/detail/io/byte_writer.hpp>
#include <kiln/detail/timeline/frame.hpp>

#include <algorithm>
#include <utility>

namespace kiln::detail::net {
namespace {

constexpr std::string_view magic = "KILN";
constexpr std::size_t largest_run_heading = 7;
constexpr std::array<std::byte, 1 + max_input_size> blank_entry{};

static_assert(largest_run_heading + timeline::largest_changes(blank_entry.size()) <= max_runs_size);

void put_flag(io::ByteWriter& out, bool flag) { out.put(static_cast<std::uint8_t>(flag)); }

bool get_flag(io::ByteReader& in) {
  const auto flag = in.get<std::uint8_t>();
  in.expect(flag <= 1, "a flag is neither set nor clear");
  return flag == 1;
}

std::string_view get_words(io::ByteReader& in, std::size_t most) {
  const std::string_view text = in.get_text();
  in.expect(text.size() <= most, "a text is too long");
  in.expect(is_printable(text), "a text has a control character");
  return text;
}

void write(io::ByteWriter& out, const Hello& hello) {
  out.put_bytes(io::bytes_of(magic));
  out.put(hello.protocol);
  out.put_text(hello.code);
  out.put(hello.seat);
  out.put_text(hello.game);
  out.put_text(hello.version);
  out.put(hello.schema);
  out.put(hello.capacities);
  out.put(hello.tables);
  out.put_bytes(hello.table_prints);
}

void read(io::ByteReader& in, Hello& hello) {
  in.expect(io::text_of(in.take(magic.size())) == magic, "it is not from a Kiln game");
  hello.protocol = in.get<std::uint16_t>();
  if (hello.protocol != protocol_version) {
    in.take(in.left());
    return;
  }
  hello.code = get_words(in, max_word_size);
  hello.seat = in.get<std::uint8_t>();
  in.expect(hello.seat < max_players || hello.seat >= any_seat, "there is no such player");
  hello.game = get_words(in, max_word_size);
  hello.version = get_words(in, max_word_size);
  hello.schema = in.get<std::uint64_t>();
  hello.capacities = in.get<std::uint64_t>();
  hello.tables = in.get<std::uint64_t>();
  hello.table_prints = in.take(std::min(in.left(), max_table_prints_size));
}

void write(io::ByteWriter& out, const Goodbye& goodbye) { out.put_text(goodbye.reason); }
void read(io::ByteReader& in, Goodbye& goodbye) {
  goodbye.reason = get_words(in, Error::max_length);
}

void write(io::ByteWriter& out, const Welcome& welcome) {
  out.put(welcome.seat);
  out.put(welcome.ticks_per_second);
  out.put_varint(welcome.tick);
  out.put(welcome.hash);
  out.put(welcome.greeting_size);
  out.put(welcome.save_size);
}

void read(io::ByteReader& in, Welcome& welcome) {
  welcome.seat = in.get<std::uint8_t>();
  welcome.ticks_per_second = in.get<std::uint32_t>();
  in.expect(welcome.ticks_per_second >= 1 && welcome.ticks_per_second <= max_ticks_per_second,
            "the tick rate is out of range");
  welcome.tick = in.get_varint();
  in.expect(welcome.tick <= 2 * max_first_tick, "the first tick is too late");
  welcome.hash = in.get<std::uint64_t>();
  welcome.greeting_size = in.get<std::uint32_t>();
  welcome.save_size = in.get<std::uint32_t>();
  in.expect(welcome.save_size != 0 &&
                std::uint64_t{welcome.greeting_size} + welcome.save_size <= max_transfer_size,
            "a save's size is out of range");
}

void write(io::ByteWriter& out, const Piece& piece) { out.put_bytes(piece.bytes); }
void read(io::ByteReader& in, Piece& piece) { piece.bytes = in.take(in.left()); }

void write(io::ByteWriter& /*out*/, const Receipt& /*receipt*/) {}
void read(io::ByteReader& /*in*/, Receipt& /*receipt*/) {}

void write(io::ByteWriter& out, const Inputs& inputs) {
  put_flag(out, inputs.is_ready);
  out.put(inputs.stamp);
  put_flag(out, inputs.echo.has_value());
  if (inputs.echo) out.put(*inputs.echo);
  out.put_varint(inputs.now);
  out.put(inputs.advantage);
  out.put_varint(inputs.milestone);
  out.put(inputs.seats);
  for (const Tick known : std::span{inputs.known}.first(inputs.seats)) out.put_varint(known);
  out.put_bytes(inputs.runs);
}

void read(io::ByteReader& in, Inputs& inputs) {
  inputs.is_ready = get_flag(in);
  inputs.stamp = in.get<std::uint16_t>();
  if (get_flag(in)) inputs.echo = in.get<std::uint16_t>();
  inputs.now = in.get_varint();
  inputs.advantage = in.get<std::int16_t>();
  inputs.milestone = in.get_varint();
  inputs.seats = in.get<std::uint8_t>();
  if (!in.expect(inputs.seats <= max_players, "there are too many players")) return;
  for (Tick& known : std::span{inputs.known}.first(inputs.seats)) known = in.get_varint();
  inputs.runs = in.take(std::min(in.left(), max_runs_size));
}

void write(io::ByteWriter& out, const Check& check) {
  out.put_varint(check.tick);
  out.put(check.hash);
}

void read(io::ByteReader& in, Check& check) {
  check.tick = in.get_varint();
  check.hash = in.get<std::uint64_t>();
}

void write(io::ByteWriter& out, const Checked& checked) { put_flag(out, checked.was_compared); }
void read(io::ByteReader& in, Checked& checked) { checked.was_compared = get_flag(in); }

void write(io::ByteWriter& out, const Mismatch& mismatch) { out.put(mismatch.save_size); }
void read(io::ByteReader& in, Mismatch& mismatch) {
  mismatch.save_size = in.get<std::uint32_t>();
  in.expect(mismatch.save_size <= max_transfer_size, "a save's size is out of range");
}

/// A packet's first byte is its message's place in the variant.
template <std::size_t... kinds>
void read_kind(io::ByteReader& in, Message& message, std::index_sequence<kinds...> /*all*/) {
  const auto kind = in.get<std::uint8_t>();
  in.expect(kind < sizeof...(kinds), "its kind is unknown");
  ((kind == kinds ? read(in, message.emplace<kinds>()) : void()), ...);
}

Error malformed(const io::ByteReader& in) { return Error{"a packet is malformed: ", in.problem()}; }

}  // namespace

ByteView write_message(const Message& message, Packet& packet) {
  io::ByteWriter out{packet};
  out.put(static_cast<std::uint8_t>(message.index()));
  std::visit([&](const auto& each) { write(out, each); }, message);
  return ByteView{packet}.first(static_cast<std::size_t>(out.size()));
}

Result<Message> read_message(ByteView packet) {
  io::ByteReader in{packet};
  in.expect(packet.size() <= sizeof(Packet), "it is too large");
  Message message;
  read_kind(in, message, std::make_index_sequence<std::variant_size_v<Message>>{});
  if (!in.expect(in.left() == 0, "bytes follow its end")) return malformed(in);
  return message;
}

Result<void> read_runs(ByteView runs, std::size_t entry_size, TakeEntry take) {
  io::ByteReader in{runs};
  while (in.left() > 0) {
    const int seat = in.get<std::uint8_t>();
    const Tick first = in.get_varint();
    const Tick end = first + in.get<std::uint8_t>();
    auto room = blank_entry;
    const std::span entry = std::span{room}.first(entry_size);
    for (Tick tick = first; tick < end; ++tick) {
      timeline::read_changes(in, entry);
      if (!in.good()) break;
      if (Result<void> taken = take(seat, tick, entry); !taken) return taken;
    }
  }
  if (!in.good()) return malformed(in);
  return {};
}

bool RunWriter::add(int seat, Tick tick, ByteView entry) {
  if (size_ + largest_run_heading + timeline::largest_changes(entry.size()) > bytes_.size()) {
    return false;
  }
  io::ByteWriter out{std::span{bytes_}.subspan(size_)};
  if (size_ == 0 || seat != seat_ || tick != next_ || bytes_[count_at_] == std::byte{255}) {
    out.put(static_cast<std::uint8_t>(seat));
    out.put_varint(tick);
    count_at_ = size_ + static_cast<std::size_t>(out.size());
    out.put(std::uint8_t{0});
    before_ = blank_entry;
  }
  timeline::write_changes(out, before_, entry);
  bytes_[count_at_] = static_cast<std::byte>(std::to_integer<int>(bytes_[count_at_]) + 1);
  size_ += static_cast<std::size_t>(out.size());
  seat_ = seat;
  next_ = tick + 1;
  before_ = entry;
  return true;
}

bool is_printable(std::string_view text) {
  return std::ranges::none_of(text, [](unsigned char c) { return c < ' ' || c == 0x7F; });
}

}  // namespace kiln::detail::net
