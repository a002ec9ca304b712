// Everything here is integer arithmetic, or one of the operations on doubles that IEEE 754 rounds
// exactly: +, -, *, / and the square root. It is out of line so that a game's flags cannot alter
// it.
#include <kiln/math.hpp>

#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <numbers>

namespace kiln::math {
namespace {

constexpr double quarter_turn = std::numbers::pi / 2;
constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

/// Processors disagree about the bits of a NaN that they make, so all become the same one.
float rounded(double value) {
  return std::isnan(value) ? std::numeric_limits<float>::quiet_NaN() : static_cast<float>(value);
}

/// The first coefficients of a power series in x squared.
template <std::size_t Terms>
class Series {
 public:
  template <class Coefficient>
  constexpr explicit Series(Coefficient size_of_term) {
    for (std::size_t n = 0; n < Terms; ++n) {
      highest_first_[Terms - 1 - n] = n % 2 == 0 ? size_of_term(n) : -size_of_term(n);
    }
  }

  double operator()(double x) const {
    const double square = x * x;
    double sum = 0;
    for (const double coefficient : highest_first_) sum = sum * square + coefficient;
    return sum;
  }

 private:
  std::array<double, Terms> highest_first_{};
};

constexpr double factorial(std::size_t n) {
  double product = 1;
  for (; n > 1; --n) product *= static_cast<double>(n);
  return product;
}

// Taylor's series, each long enough for 11 digits over the range that it is given.
constexpr Series<7> sine_over_x{[](std::size_t n) { return 1 / factorial(2 * n + 1); }};
constexpr Series<7> cosine_series{[](std::size_t n) { return 1 / factorial(2 * n); }};
constexpr Series<14> arctangent_over_x{
    [](std::size_t n) { return 1 / static_cast<double>(2 * n + 1); }};

/// Whole quarter turns, and the rest, which is within an eighth of a turn of zero.
struct Reduced {
  unsigned quarters = 0;
  double rest = 0;
};

/// 32 bits of 2/pi, from the one that is worth 2 to the power of `power` downwards.
std::uint64_t bits_of_two_over_pi(int power) {
  static constexpr std::array<std::uint32_t, 8> words{
      0, 0xA2F9'836E, 0x4E44'1529, 0xFC27'57D1, 0xF534'DDC0, 0xDB62'9599, 0x3C43'9041, 0xFE51'63AB};
  const auto first = static_cast<std::size_t>(31 - power);
  const std::uint64_t pair = std::uint64_t{words[first / 32]} << 32 | words[first / 32 + 1];
  return pair << first % 32 >> 32;
}

/// Multiplies by 2/pi in fixed point. Whole turns overflow and are lost, and the fraction keeps its
/// precision however large the angle is.
Reduced reduced(float angle) {
  if (!std::isfinite(angle)) return {0, not_a_number};
  if (std::abs(angle) <= pi / 4) return {0, angle};

  const auto bits = std::bit_cast<std::uint32_t>(angle);
  const std::uint64_t mantissa = (bits & 0x7F'FFFF) | 0x80'0000;
  const int exponent = static_cast<int>(bits >> 23 & 0xFF) - 150;  // of the mantissa's last bit
  const std::uint64_t size = (mantissa * bits_of_two_over_pi(1 - exponent) << 32) +
                             mantissa * bits_of_two_over_pi(1 - exponent - 32) +
                             (mantissa * bits_of_two_over_pi(1 - exponent - 64) >> 32);

  constexpr std::uint64_t one = std::uint64_t{1} << 62;
  const std::uint64_t exact = angle < 0 ? 0 - size : size;
  const std::uint64_t quarters = (exact + one / 2) / one;
  const auto rest = static_cast<std::int64_t>(exact - quarters * one);
  return {static_cast<unsigned>(quarters), static_cast<double>(rest) * (quarter_turn * 0x1p-62)};
}

double sine_of(Reduced angle) {
  const double x = angle.rest;
  const double size = angle.quarters % 2 == 0 ? x * sine_over_x(x) : cosine_series(x);
  return angle.quarters % 4 < 2 ? size : -size;
}

double cosine_of(Reduced angle) { return sine_of({angle.quarters + 1, angle.rest}); }

/// For 0 <= rise <= run.
double angle_of_slope(double rise, double run) {
  if (rise == 0) return 0;
  const double slope = rise == run ? 1 : rise / run;  // both may be infinite
  if (slope <= std::numbers::sqrt2 - 1) return slope * arctangent_over_x(slope);
  const double from_diagonal = (slope - 1) / (slope + 1);
  return quarter_turn / 2 + from_diagonal * arctangent_over_x(from_diagonal);
}

/// No float's square overflows or vanishes in a double.
double exact_length(Vec2 v) { return std::sqrt(double{v.x} * v.x + double{v.y} * v.y); }

}  // namespace

float sin(float angle) { return rounded(sine_of(reduced(angle))); }

float cos(float angle) { return rounded(cosine_of(reduced(angle))); }

float atan2(float y, float x) {
  if (std::isnan(x) || std::isnan(y)) return rounded(not_a_number);
  const double tall = std::abs(y);
  const double wide = std::abs(x);
  const double acute =
      tall <= wide ? angle_of_slope(tall, wide) : quarter_turn - angle_of_slope(wide, tall);
  return rounded(std::copysign(std::signbit(x) ? std::numbers::pi - acute : acute, double{y}));
}

float length(Vec2 v) { return rounded(exact_length(v)); }

Vec2 rotated(Vec2 v, float angle) {
  const Reduced turn = reduced(angle);
  const double sine = sine_of(turn);
  const double cosine = cosine_of(turn);
  return {rounded(v.x * cosine - v.y * sine), rounded(v.x * sine + v.y * cosine)};
}

Vec2 normalized(Vec2 v) {
  const double size = exact_length(v);
  return size == 0 ? Vec2{} : Vec2{rounded(v.x / size), rounded(v.y / size)};
}

}  // namespace kiln::math
