#include <kiln/detail/timeline/recording.hpp>

#include <kiln/detail/io/byte_reader.hpp>
#include <kiln/detail/io/byte_writer.hpp>

#include <algorithm>

namespace kiln::detail::timeline {
namespace {

constexpr std::string_view magic = "KILNPLAY";
constexpr std::uint64_t max_first_tick = std::uint64_t{1} << 62U;

/// Tells a damaged size, or a block out of its place, from a block that a crash cut short.
std::uint32_t size_check(std::size_t size, std::size_t offset) {
  return ~static_cast<std::uint32_t>(size + offset);
}

void write_start(io::ByteWriter& out, const Recording& recording) {
  out.put_text(recording.game);
  out.put(recording.tables);
  out.put_text(recording.layout);
  out.put_count(recording.frame_size);
  out.put(recording.first_tick);
  out.put(recording.first_hash);
  out.put_count(recording.sections.size());
  for (const Section& section : recording.sections) {
    out.put_text(section.name);
    out.put_text(io::text_of(section.bytes));
  }
  out.put_bytes(recording.save);
}

io::Bytes bytes_from(std::span<const std::byte> bytes) { return {bytes.begin(), bytes.end()}; }

void read_start(io::ByteReader& in, Recording& recording) {
  recording.game = in.get_text();
  in.expect(std::ranges::all_of(recording.game, [](char c) { return c > ' ' && c <= '~'; }),
            "its namespace is not a name");
  recording.tables = in.get<std::uint64_t>();
  recording.layout = in.get_text();
  recording.frame_size = in.get<std::uint32_t>();
  in.expect(recording.frame_size <= max_frame_size, "its input is too large");
  recording.first_tick = in.get<std::uint64_t>();
  in.expect(recording.first_tick <= max_first_tick, "its first tick is too late");
  recording.first_hash = in.get<std::uint64_t>();
  const auto sections = in.get<std::uint32_t>();
  in.expect(sections <= max_sections, "it has too many sections");
  while (in.good() && recording.sections.size() < sections) {
    const std::string_view name = in.get_text();
    recording.sections.push_back({std::string{name}, bytes_from(io::bytes_of(in.get_text()))});
  }
  recording.save = bytes_from(in.rest());
}

/// What a crash leaves of the block that was being written: its first bytes, or zeros.
bool is_torn(std::span<const std::byte> rest, std::size_t offset) {
  io::ByteReader in{rest};
  const auto size = in.get<std::uint32_t>();
  const auto check = in.get<std::uint32_t>();
  if (!in.good()) return true;
  if (check == size_check(size, offset)) return size + std::uint64_t{4} > in.left();
  return std::ranges::all_of(rest, [](std::byte byte) { return byte == std::byte{}; });
}

std::span<const std::byte> read_block(io::ByteReader& in, std::size_t offset) {
  const auto size = in.get<std::uint32_t>();
  in.expect(in.get<std::uint32_t>() == size_check(size, offset), "a block's size is wrong");
  const std::span<const std::byte> contents = in.take(size);
  in.expect(in.get<std::uint32_t>() == io::crc32(contents), "a block's checksum is wrong");
  return contents;
}

Recording read_blocks(io::ByteReader& in, std::size_t file_size, Ending ending) {
  Recording recording;
  io::ByteReader start{read_block(in, file_header_size)};
  read_start(start, recording);
  in.expect(start.good(), start.problem());
  while (in.left() > 0) {
    const std::size_t offset = file_size - in.left();
    if (ending == Ending::open && is_torn(in.rest(), offset)) break;
    const std::span<const std::byte> part = read_block(in, offset);
    recording.log.insert(recording.log.end(), part.begin(), part.end());
  }
  if (!in.good()) return {};
  for (Cursor cursor{recording}; cursor.offset < recording.log.size(); ++recording.ticks) {
    if (!in.expect(cursor.advance(recording), "a tick is malformed")) break;
  }
  return recording;
}

}  // namespace

const io::Bytes* Recording::section(std::string_view name) const {
  const auto found = std::ranges::find(sections, name, &Section::name);
  return found == sections.end() ? nullptr : &found->bytes;
}

Cursor::Cursor(const Recording& recording)
    : tick{recording.first_tick}, frame(recording.frame_size), hash{recording.first_hash} {}

bool Cursor::advance(const Recording& recording) {
  io::ByteReader in{std::span{recording.log}.subspan(offset)};
  read_changes(in, frame);
  hash.reset();
  if (in.left() > 0) hash = in.get<std::uint64_t>();
  offset = recording.log.size() - in.left();
  ++tick;
  return in.good();
}

void Cursor::seek(const Recording& recording, std::uint64_t to) {
  if (to < tick) *this = Cursor{recording};
  while (tick < to) advance(recording);
}

void log_frame(io::Bytes& log, std::span<std::byte> before, Frame frame) {
  io::append(log, [&](io::ByteWriter& out) { write_changes(out, before, frame); });
  std::ranges::copy(frame, before.begin());
}

void log_hash(io::Bytes& log, std::uint64_t hash) {
  io::append(log, [&](io::ByteWriter& out) { out.put(hash); });
}

void append_block(io::Bytes& out, std::size_t offset, std::span<const std::byte> contents) {
  io::append(out, [&](io::ByteWriter& block) {
    block.put_count(contents.size());
    block.put(size_check(contents.size(), offset));
    block.put_bytes(contents);
    block.put(io::crc32(contents));
  });
}

io::Bytes encode(const Recording& recording, Ending ending) {
  io::Bytes start;
  io::append(start, [&](io::ByteWriter& out) { write_start(out, recording); });
  const std::size_t size =
      file_header_size + 2 * block_overhead + start.size() + recording.log.size();

  io::Bytes file;
  file.reserve(size);
  io::append(file, [&](io::ByteWriter& out) {
    out.put_bytes(io::bytes_of(magic));
    out.put(format_version);
    out.put_count(ending == Ending::closed ? size : 0);
  });
  append_block(file, file.size(), start);
  append_block(file, file.size(), recording.log);
  return file;
}

std::uint32_t version_of(std::span<const std::byte> file) {
  io::ByteReader in{file};
  return io::text_of(in.take(magic.size())) == magic ? in.get<std::uint32_t>() : 0;
}

Result<Recording> decode(std::span<const std::byte> file, std::string_view name) {
  if (file.empty()) return Error{name, " is empty"};
  if (file.size() > max_file_size) return Error{name, " has more than ", max_file_size, " bytes"};
  io::ByteReader in{file};
  if (!magic.starts_with(io::text_of(in.take(std::min(in.left(), magic.size()))))) {
    return Error{name, " is not a Kiln recording"};
  }
  const auto version = in.get<std::uint32_t>();
  const auto size = in.get<std::uint32_t>();
  if (!in.good()) return Error{name, " is truncated: it ends inside its header"};
  if (version > format_version) {
    return Error{name, " was written by a newer Kiln: it has version ", version,
                 ", and this program reads up to ", format_version};
  }
  if (version == 1) return Error{name, " has version 1, which only the SDL layer plays"};
  if (size > file.size()) {
    return Error{name, " is truncated: it has ", file.size(), " of ", size, " bytes"};
  }
  in.expect(version > 0, "its version is zero");
  in.expect(size == 0 || size == file.size(), "bytes follow its end");
  Recording recording = read_blocks(in, file.size(), size == 0 ? Ending::open : Ending::closed);
  if (!in.good()) return Error{name, " is damaged: ", in.problem()};
  return recording;
}

}  // namespace kiln::detail::timeline
