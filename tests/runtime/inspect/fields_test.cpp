// Editing one value.
#include <keep.hpp>
#include <kiln/detail/inspect/fields.hpp>
#include <kiln/testing/catch.hpp>
#include <studio/art/world.hpp>

using namespace kiln::detail;
using namespace kiln::detail::inspect;
using keep::outcome;
namespace art = studio::art;

namespace {

template <class T>
std::byte* bytes_of(T& value) {
  return reinterpret_cast<std::byte*>(&value);
}

}  // namespace

TEST_CASE("typed text sets a value exactly, or is refused") {
  const auto type_in = [](const Type& type, std::string_view text) {
    alignas(8) std::array<std::byte, 16> value{};
    const std::string before = text_of(type, value.data());
    const kiln::Result<void> result = parse_into(type, value.data(), text);
    if (!result) CHECK(text_of(type, value.data()) == before);
    return result ? text_of(type, value.data()) : outcome(result);
  };
  CHECK(type_in(i8_type, " -128 ") == "-128");
  CHECK(type_in(i8_type, "128") == "\"128\" is not a whole number from -128 to 127");
  CHECK(type_in(u16_type, "-1") == "\"-1\" is not a whole number from 0 to 65535");
  CHECK(type_in(u8_type, "1.5") == "\"1.5\" is not a whole number from 0 to 255");
  CHECK(type_in(u8_type, "") == "\"\" is not a whole number from 0 to 255");
  CHECK(type_in(u64_type, "18446744073709551615") == "18446744073709551615");
  CHECK(type_in(i64_type, "-9223372036854775808") == "-9223372036854775808");
  CHECK(type_in(f32_type, "+0.1") == "0.1");
  CHECK(type_in(f64_type, "1e-300") == "1e-300");
  CHECK(type_in(f32_type, "1e99") == "\"1e99\" is not a number that an f32 holds");
  CHECK(type_in(f32_type, "nan") == "\"nan\" is not a number that an f32 holds");
  CHECK(type_in(string_type<4>, "%s##") == "%s##");
  CHECK(type_in(string_type<4>, "caf\xC3\xA9") == "the text has 5 bytes, and a string<4> holds 4");

  kiln::String<8> label = "longer";
  parse_into(string_type<8>, bytes_of(label), "ab").value();
  CHECK(std::string_view{label.c_str()} == "ab");
}

TEST_CASE("a dragged number stops at the ends of its range") {
  const auto nudged = [](const Type& type, auto value, int steps) {
    nudge(type, bytes_of(value), steps);
    return value;
  };
  CHECK(nudged(i8_type, std::int8_t{-2}, 5) == 3);
  CHECK(nudged(i8_type, std::int8_t{100}, 500) == 127);
  CHECK(nudged(i64_type, INT64_MIN + 1, -9) == INT64_MIN);
  CHECK(nudged(u32_type, 3U, -9) == 0);
  CHECK(nudged(u64_type, UINT64_MAX - 1, 9) == UINT64_MAX);
  CHECK(nudged(f32_type, 0.5F, 3) == 0.53F);
  CHECK(nudged(f64_type, 100.25, -3) == 97);
}

TEST_CASE("a vector grows with default items and closes its gaps") {
  keep::Inventory bag{.stacks = {{.count = 7}, {.count = 8}}};
  const Type& stacks = type_of<keep::Inventory>.fields[0].type;
  CHECK(spell(stacks) == "vector<Stack; 3>");
  append_item(stacks, bytes_of(bag.stacks));
  CHECK_FALSE(can_append(stacks, bytes_of(bag.stacks)));
  erase_item(stacks, bytes_of(bag.stacks), 0);
  CHECK(bag == keep::Inventory{.stacks = {{.count = 8}, {.count = 1}}});

  art::Caption caption{.lines = {"opaque"}};
  const Type& lines = type_of<art::Caption>.fields[1].type;
  CHECK_FALSE(can_append(lines, bytes_of(caption.lines)));
  CHECK_FALSE(can_erase(lines, bytes_of(caption.lines), 0));
}
