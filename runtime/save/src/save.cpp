#include <kiln/save.hpp>

#include <kiln/detail/entities/hooks.hpp>
#include <kiln/detail/io/file.hpp>

#include <bit>
#include <cstring>
#include <new>

#include "image.hpp"
#include "loader.hpp"
#include "writer.hpp"

namespace kiln::detail::save {
namespace {

Result<void> check_processor() {
  if (std::endian::native == std::endian::little) return {};
  return Error{"saves need a little-endian processor"};
}

Result<void> check_writable(const Writer& writer) {
  return check_processor().and_then([&] { return writer.check_limits(); });
}

Error cannot(std::string_view action, const Error& cause) {
  return Error{"cannot ", action, ": ", cause.message()};
}

/// A whole file, once its header has shown that it is worth reading.
class SaveFile {
 public:
  SaveFile() = default;
  SaveFile(const SaveFile&) = delete;
  SaveFile& operator=(const SaveFile&) = delete;
  ~SaveFile() { delete[] bytes_.data(); }

  Result<void> read(const io::Path& path) {
    return io::read_file(path, [&](std::uint64_t size, io::Read next) -> Result<void> {
      std::byte header[header_size];
      const std::span start{header,
                            size < header_size ? static_cast<std::size_t>(size) : header_size};
      Result<void> sound = next(start).and_then([&] { return check_header(start, size); });
      if (!sound) return sound;

      const auto length = static_cast<std::size_t>(size);
      auto* const room = new (std::nothrow) std::byte[length];
      if (room == nullptr) return Error{"the save is too large for the memory that is free"};
      bytes_ = {room, length};
      std::memcpy(room, header, header_size);
      return next(bytes_.subspan(header_size));
    });
  }

  [[nodiscard]] std::span<const std::byte> bytes() const { return bytes_; }

 private:
  std::span<std::byte> bytes_;
};

/// The user's function works on a stand-in whose hooks do nothing, so that it can still refuse.
Result<void> load_by_hand(Core*& core, const Image& image, const Loader& loader, Migrate migrate) {
  constexpr Hooks idle = {[](const Hooks&, const void*, Entity, void*) { return Result<void>{}; },
                          [](const Hooks&, const void*, Entity, void*) {}};
  const std::vector<Hooks> hooks(core->schema.hooked.size(), idle);
  Core stand_in{core->schema, {core->capacities.begin(), core->capacities.size()}, hooks.data()};
  if (core->origins.recording()) stand_in.origins.start(stand_in.entities);
  loader.fill(stand_in);
  announce_all(stand_in).value();
  {
    Core* const real = std::exchange(core, &stand_in);
    const Finally swap_back{[&] { core = real; }};
    if (Result<void> done = migrate(SavedWorld{image, loader.placement()}); !done) return done;
  }
  return replace_state(*core, stand_in);
}

Result<void> load_directly(Core& core, const Loader& loader) {
  withdraw_all(core);
  loader.fill(core);
  return announce_all(core);
}

}  // namespace

std::size_t size_of(const Core& core) { return static_cast<std::size_t>(Writer{core}.size()); }

Result<void> to_file(const Core& core, const io::Path& path) {
  Writer writer{core};
  const Result<void> saved = check_writable(writer).and_then([&] {
    return io::replace_file(path, [&](io::Write write) {
      std::byte buffer[io::ByteWriter::chunk_size];
      io::ByteWriter out{buffer, &write};
      writer.write(out);
    });
  });
  return saved ? saved : io::about("save", path, saved.error());
}

Result<std::size_t> to_buffer(const Core& core, std::span<std::byte> buffer) {
  Writer writer{core};
  if (const Result<void> writable = check_writable(writer); !writable) {
    return cannot("save", writable.error());
  }
  if (writer.size() > buffer.size()) {
    return Error{"cannot save: that takes ", writer.size(), " bytes, and the buffer has ",
                 buffer.size()};
  }
  io::ByteWriter out{buffer};
  writer.write(out);
  return static_cast<std::size_t>(writer.size());
}

Result<void> to_vector(const Core& core, std::vector<std::byte>& bytes) {
  Writer writer{core};
  if (const Result<void> writable = check_writable(writer); !writable) {
    return cannot("save", writable.error());
  }
  bytes.resize(static_cast<std::size_t>(writer.size()));
  io::ByteWriter out{bytes};
  writer.write(out);
  return {};
}

Result<void> from_bytes(Core& core, std::span<const std::byte> bytes) {
  Core* world = &core;
  return load_into(world, bytes, nullptr, nullptr);
}

Result<void> load_into(Core*& core, const Source& source, LoadReport* report,
                       const Migrate* migrate) {
  if (report != nullptr) *report = {};
  if (Result<void> rest = core->expect_at_rest("load"); !rest) return rest;
  const auto refuse = [&](const Error& cause) {
    return source.is_file ? io::about("load", source.path, cause) : cannot("load", cause);
  };

  SaveFile file;
  Image image;
  Result<void> result = check_processor();
  if (result && source.is_file) result = file.read(source.path);
  if (result) result = read_image(source.is_file ? file.bytes() : source.bytes, image);
  if (!result) return refuse(result.error());

  Loader loader{image, *core};
  LoadReport found;
  if (const Result<void> fits = loader.check(found); !fits) return refuse(fits.error());

  result = migrate != nullptr ? load_by_hand(core, image, loader, *migrate)
                              : load_directly(*core, loader);
  if (result && report != nullptr) *report = std::move(found);
  return result;
}

}  // namespace kiln::detail::save
