#include <kiln/rooms/pack.hpp>

#include "parse.hpp"
#include "paths.hpp"

#include <kiln/detail/crc32.hpp>

#include <algorithm>
#include <filesystem>
#include <fstream>

namespace kiln::rooms {
namespace {

constexpr std::string_view magic = "KILNPACK";
constexpr std::uint32_t version = 1;
constexpr std::uintmax_t max_size = (std::uintmax_t{1} << 30U) + 20;
constexpr std::string_view cure = "; build it again with `kiln rooms`";

}  // namespace

Result<Pack> Pack::open(std::string_view path) {
  const std::filesystem::path file = detail::path_of(path);
  std::error_code failure;
  const std::uintmax_t size = std::filesystem::file_size(file, failure);
  if (failure) return Error{"cannot read ", path, ": ", failure.message()};
  if (size > max_size) return Error{path, " is not a pack: it is larger than 1 GiB"};
  std::string bytes(size, '\0');
  std::ifstream in{file, std::ios::binary};
  if (!in.read(bytes.data(), static_cast<std::streamsize>(size)))
    return Error{"cannot read ", path};
  return from_bytes(bytes, path);
}

Result<Pack> Pack::from_bytes(std::string_view bytes, std::string_view name) {
  detail::Cursor in{bytes};
  if (in.take(magic.size()) != magic) {
    return Error{name, " is not a pack; `kiln rooms` makes one from maps"};
  }
  if (const std::uint32_t found = in.u32(); in.good() && found != version) {
    return Error{name, " has version ", found, " and this Kiln reads ", version, cure};
  }
  const std::uint32_t size = in.u32();
  const std::uint32_t checksum = in.u32();
  in.expect(size <= in.left(), "it ends too soon");
  in.expect(size == in.left(), "bytes are left over");
  in.expect(checksum == kiln::detail::crc32(std::as_bytes(std::span{bytes}).last(in.left())),
            "its checksum is wrong");

  Pack pack;
  pack.contents_ = detail::parse(in);
  if (!in.good()) return Error{name, " is damaged: ", in.problem(), cure};
  pack.contents_.checksum = checksum;
  for (Room& room : pack.contents_.rooms) {
    room.images = pack.images();
    room.pack_checksum = checksum;
  }
  return pack;
}

const Room* Pack::room(std::string_view name) const {
  const auto found = std::ranges::find(contents_.rooms, name, &Room::name);
  return found != contents_.rooms.end() ? &*found : nullptr;
}

}  // namespace kiln::rooms
