#include <kiln/math.hpp>
#include <kiln/testing/catch.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <random>

namespace math_test {
namespace {

namespace math = kiln::math;
using kiln::Vec2;

std::uint32_t bits_of(float value) { return std::bit_cast<std::uint32_t>(value); }

/// Half are of the size that games use, and half are any finite float.
float any_float(std::mt19937& random) {
  const auto bits = static_cast<std::uint32_t>(random());
  if (random() % 2 == 0) return static_cast<float>(bits >> 8) / (1 << 18) - 32;
  return std::isfinite(std::bit_cast<float>(bits)) ? std::bit_cast<float>(bits) : 0;
}

/// In units of the last place. A correctly rounded result is within a half.
double error_of(float found, double exact) {
  if (found == static_cast<float>(exact)) return 0;
  const int last_place = std::max(std::ilogb(exact), -126) - 23;
  return std::isfinite(found) ? std::abs(found - exact) / std::ldexp(1.0, last_place) : 1e9;
}

TEST_CASE("kiln::math is within 0.501 of the last place, for floats of any size") {
  std::mt19937 random{1};
  double worst = 0;
  const auto compare = [&](float found, double exact) {
    worst = std::max(worst, error_of(found, exact));
  };
  for (int i = 0; i < 100'000; ++i) {
    const Vec2 v{any_float(random), any_float(random)};
    const double x = v.x;
    const double y = v.y;
    compare(math::atan2(v.y, v.x), std::atan2(y, x));
    compare(math::length(v), std::hypot(x, y));
    if (v != Vec2{}) compare(math::normalized(v).y, y / std::hypot(x, y));

#ifndef __MINGW32__  // Its own sine and cosine are too rough to judge by.
    compare(math::sin(v.x), std::sin(x));
    compare(math::cos(v.x), std::cos(x));

    // Near a multiple of a quarter turn, most of the angle's digits cancel.
    const float nearly_square = static_cast<float>(i) * (math::pi / 2);
    compare(math::sin(nearly_square), std::sin(double{nearly_square}));
    compare(math::cos(nearly_square), std::cos(double{nearly_square}));
#endif
  }
  CHECK(worst <= 0.501);
}

TEST_CASE("kiln::math gives the bits that replays were recorded with") {
  std::mt19937 random{2};
  std::uint64_t digest = 0;
  for (int i = 0; i < 20'000; ++i) {
    const Vec2 v{any_float(random), any_float(random)};
    const Vec2 turned = math::rotated(v, any_float(random));
    const Vec2 unit = math::normalized(v);
    for (const float result : {math::sin(v.x), math::cos(v.x), math::atan2(v.y, v.x),
                               math::length(v), turned.x, turned.y, unit.x, unit.y}) {
      digest = (digest ^ bits_of(result)) * 0x100'0000'01B3;
    }
  }
  CHECK(digest == 12'209'573'107'499'521'359U);
}

TEST_CASE("rotated turns from x towards y") {
  CHECK(math::rotated({3, 4}, 0) == Vec2{3, 4});
  for (const float angle : {math::pi / 2, -1.0F, 2.5F, 1000.0F}) {
    const Vec2 turned = math::rotated({3, 4}, angle);
    CHECK(turned.x == Approx(3 * std::cos(angle) - 4 * std::sin(angle)).margin(1e-6));
    CHECK(turned.y == Approx(3 * std::sin(angle) + 4 * std::cos(angle)).margin(1e-6));
  }
}

TEST_CASE("kiln::math has one answer for zeros, infinities and NaN") {
  CHECK(math::normalized({}) == Vec2{});
  CHECK(math::normalized({0, -1e-45F}) == Vec2{0, -1});
  CHECK(bits_of(math::sin(-0.0F)) == bits_of(-0.0F));
  for (const float y : {0.0F, -0.0F, 1.0F, -INFINITY}) {
    for (const float x : {0.0F, -0.0F, -1.0F, INFINITY, -INFINITY}) {
      const auto expected = static_cast<float>(std::atan2(double{y}, double{x}));
      CHECK(bits_of(math::atan2(y, x)) == bits_of(expected));
    }
  }
  for (const float result :
       {math::sin(INFINITY), math::cos(-NAN), math::atan2(1, -NAN), math::length({-NAN, 1}),
        math::rotated({1, 1}, INFINITY).x, math::normalized({INFINITY, 0}).x}) {
    CHECK(bits_of(result) == 0x7FC0'0000);
  }
}

}  // namespace
}  // namespace math_test
