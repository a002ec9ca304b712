#include <kiln/detail/io/text.hpp>
#include <kiln/testing/catch.hpp>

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
