#include <kiln/detail/io/text.hpp>
#include <kiln/testing/catch.hpp>

#include <limits>

namespace io = kiln::detail::io;

TEST_CASE("a file has the same lines however it was saved") {
  const std::string text =
      GENERATE("x\n\ny z\n", "x\n\ny z", "x\r\n\r\ny z\r\n", "x\r\ry z\r", "x\r\r\n\r\r\ny z\r\r\n",
               "x\r\n\ny z\r", "\xEF\xBB\xBFx\n\ny z\n", "x\r\n\r\ny z\r\n\x1A");
  std::vector<std::string_view> found;
  for (const std::string_view line : io::lines(text)) found.push_back(line);
  CHECK(found == std::vector<std::string_view>{"x", "", "y z"});
}

TEST_CASE("words are parted by spaces and tabs") {
  CHECK(io::words("\t a  bc\td ") == io::Words{"a", "bc", "d"});
  CHECK(io::words(" \t").empty());
}

TEST_CASE("a number must be the whole text, and fit") {
  CHECK(io::read_number<std::int8_t>("-128") == -128);
  CHECK(io::read_number<unsigned>("fF", 16) == 255U);
  CHECK(io::read_number<double>("0.25") == 0.25);
  for (const char* text : {"", "256", "-1", "+1", " 1", "1 ", "1.0"}) {
    CHECK_FALSE(io::read_number<std::uint8_t>(text));
  }
}

TEST_CASE("a float is rounded once, and may be tiny or infinite but not out of range") {
  using Limits = std::numeric_limits<float>;
  CHECK(io::read_number<float>("-1.5e+2") == -150.0F);
  CHECK(io::read_number<float>(".5") == 0.5F);
  CHECK(io::read_number<float>("1.0000000596046447754") == 1 + Limits::epsilon());
  CHECK(io::read_number<float>("1e-45") == Limits::denorm_min());
  CHECK(io::read_number<float>("-inf") == -Limits::infinity());
  CHECK(io::read_number<double>("1e39") == 1e39);
  for (const char* text :
       {"", ".", "1e39", "1e-60", "+1", " 1", "1 ", "1,5", "0x1", "1.2.3", "1e"}) {
    CAPTURE(text);
    CHECK_FALSE(io::read_number<float>(text));
  }
}
