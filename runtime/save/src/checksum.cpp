#include <kiln/detail/save/checksum.hpp>

#include <kiln/detail/values/values.hpp>

#include <bit>

namespace kiln::detail::save {
namespace {

constexpr std::uint64_t prime1 = 0x9E37'79B1'85EB'CA87;
constexpr std::uint64_t prime2 = 0xC2B2'AE3D'27D4'EB4F;
constexpr std::uint64_t prime3 = 0x1656'67B1'9E37'79F9;
constexpr std::uint64_t prime4 = 0x85EB'CA77'C2B2'AE63;
constexpr std::uint64_t prime5 = 0x27D4'EB2F'1656'67C5;

KILN_INLINE std::uint64_t stir(std::uint64_t lane, std::uint64_t word) {
  return std::rotl(lane + word * prime2, 31) * prime1;
}

}  // namespace

Checksum::Checksum() : lanes_{prime1 + prime2, prime2, 0, 0 - prime1} {}

void Checksum::add(std::span<const std::byte> bytes) {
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

void Checksum::add_stripes(std::span<const std::byte> stripes) {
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

std::uint64_t Checksum::result() const {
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

}  // namespace kiln::detail::save
