#include <kiln/detail/io/checksum.hpp>

#include <kiln/detail/values/values.hpp>

#include <bit>

namespace kiln::detail::io {
namespace {

constexpr std::uint64_t prime1 = 0x9E37'79B1'85EB'CA87;
constexpr std::uint64_t prime2 = 0xC2B2'AE3D'27D4'EB4F;
constexpr std::uint64_t prime3 = 0x1656'67B1'9E37'79F9;
constexpr std::uint64_t prime4 = 0x85EB'CA77'C2B2'AE63;
constexpr std::uint64_t prime5 = 0x27D4'EB2F'1656'67C5;

KILN_INLINE std::uint64_t stir(std::uint64_t lane, std::uint64_t word) {
  return std::rotl(lane + word * prime2, 31) * prime1;
}

constexpr auto crc_table = [] {
  std::array<std::uint32_t, 256> entries{};
  for (std::uint32_t byte = 0; byte < entries.size(); ++byte) {
    std::uint32_t crc = byte;
    for (int bit = 0; bit < 8; ++bit) crc = (crc >> 1U) ^ ((crc & 1U) != 0 ? 0xEDB8'8320U : 0);
    entries[byte] = crc;
  }
  return entries;
}();

}  // namespace

std::uint32_t crc32(std::span<const std::byte> bytes) {
  std::uint32_t crc = 0xFFFF'FFFF;
  for (const std::byte byte : bytes) {
    crc = crc_table[(crc ^ std::to_integer<std::uint32_t>(byte)) & 0xFFU] ^ (crc >> 8U);
  }
  return ~crc;
}

std::uint32_t fnv1a(std::span<const std::byte> bytes, std::uint32_t sum) {
  for (const std::byte byte : bytes) {
    sum = (sum ^ std::to_integer<std::uint32_t>(byte)) * 0x0100'0193U;
  }
  return sum;
}

Xxh64::Xxh64() : lanes_{prime1 + prime2, prime2, 0, 0 - prime1} {}

void Xxh64::add(std::span<const std::byte> bytes) {
  const std::size_t held = length_ % stripe_size;
  length_ += bytes.size();
  if (held != 0) {
    const std::size_t taken = bytes.size() < stripe_size - held ? bytes.size() : stripe_size - held;
    copy_bytes(unfinished_.data() + held, bytes.data(), taken);
    if (held + taken < stripe_size) return;
    add_stripes(unfinished_);
    bytes = bytes.subspan(taken);
  }
  const std::size_t rest = bytes.size() % stripe_size;
  add_stripes(bytes.first(bytes.size() - rest));
  copy_bytes(unfinished_.data(), bytes.last(rest).data(), rest);
}

void Xxh64::add_stripes(std::span<const std::byte> stripes) {
  auto [a, b, c, d] = lanes_;
  const std::byte* const end = stripes.data() + stripes.size();
  for (const std::byte* at = stripes.data(); at != end; at += stripe_size) {
    a = stir(a, load<std::uint64_t>(at));
    b = stir(b, load<std::uint64_t>(at + 8));
    c = stir(c, load<std::uint64_t>(at + 16));
    d = stir(d, load<std::uint64_t>(at + 24));
  }
  lanes_ = {a, b, c, d};
}

std::uint64_t Xxh64::result() const {
  std::uint64_t sum = prime5;
  if (length_ >= stripe_size) {
    sum = std::rotl(lanes_[0], 1) + std::rotl(lanes_[1], 7) + std::rotl(lanes_[2], 12) +
          std::rotl(lanes_[3], 18);
    for (const std::uint64_t lane : lanes_) sum = (sum ^ stir(0, lane)) * prime1 + prime4;
  }
  sum += length_;

  std::span<const std::byte> rest{unfinished_.data(),
                                  static_cast<std::size_t>(length_ % stripe_size)};
  for (; rest.size() >= 8; rest = rest.subspan(8)) {
    sum = std::rotl(sum ^ stir(0, load<std::uint64_t>(rest.data())), 27) * prime1 + prime4;
  }
  for (; rest.size() >= 4; rest = rest.subspan(4)) {
    sum = std::rotl(sum ^ (load<std::uint32_t>(rest.data()) * prime1), 23) * prime2 + prime3;
  }
  for (const std::byte byte : rest) {
    sum = std::rotl(sum ^ (std::to_integer<std::uint64_t>(byte) * prime5), 11) * prime1;
  }

  sum = (sum ^ (sum >> 33)) * prime2;
  sum = (sum ^ (sum >> 29)) * prime3;
  return sum ^ (sum >> 32);
}

}  // namespace kiln::detail::io
