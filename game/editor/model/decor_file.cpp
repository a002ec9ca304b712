#include "decor_file.hpp"

#include "decor_text.hpp"

#include <kiln/detail/io/whole_file.hpp>

namespace editor {

namespace fs = std::filesystem;
namespace io = kiln::detail::io;
using kiln::Error;
using kiln::Result;

DecorFile::DecorFile(fs::path map)
    : map_{std::move(map)}, path_{fs::path{map_}.replace_extension(".decor")} {
  if (auto decor = load()) {
    document_ = Document{std::move(*decor)};
  } else {
    problem_ = decor.error();
  }
}

bool DecorFile::changed_on_disk() const {
  const auto bytes = read();
  return !bytes || *bytes != known_;
}

Result<void> DecorFile::reload() {
  auto decor = load();
  if (!decor) return decor.error();
  document_.commit();
  document_.replace_all(std::move(*decor));
  document_.mark_saved();
  problem_.reset();
  return {};
}

bool DecorFile::follow_disk() {
  if (document_.modified() || !(problem_ || changed_on_disk())) return false;
  const std::optional<Error> before = problem_;
  if (const auto done = reload(); !done) problem_ = done.error();
  return !problem_ || problem_ != before;
}

Result<void> DecorFile::save() {
  if (problem_) return *problem_;
  if (changed_on_disk()) return Error{shown(path_), " has changed on disk"};
  return write();
}

Result<void> DecorFile::overwrite() {
  if (const auto there = peek(); !there) return there.error();
  return write();
}

Result<fs::path> DecorFile::save_copy() const {
  std::error_code unknown;
  fs::path copy = fs::path{path_} += ".mine";
  for (int number = 2; fs::exists(fs::symlink_status(copy, unknown)); ++number) {
    copy = fs::path{path_} += ".mine" + std::to_string(number);
  }
  return io::write_whole(io::utf8_of(copy), write_decor(document_.decor())).transform([&] {
    return copy;
  });
}

Result<Decor> DecorFile::peek() const {
  return read().and_then([&](const Bytes& bytes) { return parse(bytes); });
}

Result<DecorFile::Bytes> DecorFile::read() const {
  std::error_code error;
  if (!fs::exists(map_, error)) {
    return Error{"the map ", shown(map_), " is not there; build the pack where its maps are"};
  }
  if (fs::status(path_, error).type() == fs::file_type::not_found) return Bytes{};
  return io::read_whole(io::utf8_of(path_), max_file_bytes).transform([](const auto& bytes) {
    return Bytes{std::in_place, io::text_of(bytes)};
  });
}

Result<Decor> DecorFile::parse(const Bytes& bytes) const {
  if (!bytes) return Decor{};
  return read_decor(*bytes, shown(path_));
}

Result<Decor> DecorFile::load() {
  auto bytes = read();
  if (!bytes) return bytes.error();
  auto decor = parse(*bytes);
  if (decor) known_ = std::move(*bytes);
  return decor;
}

Result<void> DecorFile::write() {
  std::string text = write_decor(document_.decor());
  if (text.size() > max_file_bytes) {
    return Error{"cannot write ", shown(path_), ": it would pass ", max_file_bytes >> 20, " MiB"};
  }
  if (const auto done = io::write_whole(io::utf8_of(path_), text); !done) return done;
  known_ = std::move(text);
  document_.mark_saved();
  return {};
}

std::string shown(const fs::path& path) {
  std::error_code unknown;
  const std::string nearby = io::utf8_of(path.lexically_proximate(fs::current_path(unknown)));
  const std::string whole = io::utf8_of(path);
  return io::shorten_path(nearby.size() < whole.size() ? nearby : whole);
}

}  // namespace editor
