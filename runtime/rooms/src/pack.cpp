#include <kiln/rooms/pack.hpp>

#include "parse.hpp"

#include <kiln/detail/io/checksum.hpp>
#include <kiln/detail/io/whole_file.hpp>

#include <algorithm>

namespace kiln::rooms {
namespace {

namespace io = kiln::detail::io;

constexpr std::string_view magic = "KILNPACK";
constexpr std::uint32_t version = 1;
constexpr std::size_t max_size = (std::size_t{1} << 30U) + 20;
constexpr std::string_view cure = "; build it again with `kiln rooms`";

}  // namespace

Result<Pack> Pack::open(std::string_view path) {
  return io::read_whole(path, max_size).and_then([&](const io::Bytes& bytes) {
    return from_bytes(io::text_of(bytes), path);
  });
}

Result<Pack> Pack::from_bytes(std::string_view bytes, std::string_view name) {
  detail::Cursor in{io::bytes_of(bytes)};
  if (io::text_of(in.take(magic.size())) != magic) {
    return Error{name, " is not a pack; `kiln rooms` makes one from maps"};
  }
  if (const std::uint32_t found = in.u32(); in.good() && found != version) {
    return Error{name, " has version ", found, " and this Kiln reads ", version, cure};
  }
  const std::uint32_t size = in.u32();
  const std::uint32_t checksum = in.u32();
  in.expect(size <= in.left(), "it ends too soon");
  in.expect(size == in.left(), "bytes are left over");
  in.expect(checksum == io::crc32(in.rest()), "its checksum is wrong");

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
