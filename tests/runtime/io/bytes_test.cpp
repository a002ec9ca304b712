#include <kiln/detail/io/byte_reader.hpp>
#include <kiln/detail/io/byte_writer.hpp>
#include <kiln/testing/catch.hpp>

#include <string>

namespace io = kiln::detail::io;
using namespace std::string_view_literals;

TEST_CASE("numbers are written least byte first, and read back") {
  io::Bytes bytes;
  io::append(bytes, [](io::ByteWriter& out) {
    out.put(std::int16_t{-2});
    out.put(1.0F);
    out.put_varint(300);
    out.put_text("hi");
  });
  CHECK(io::text_of(bytes) == "\xFE\xFF\0\0\x80\x3F\xAC\2\2\0\0\0hi"sv);

  io::ByteReader in{bytes};
  CHECK(in.get<std::int16_t>() == -2);
  CHECK(in.get<float>() == 1.0F);
  CHECK(in.get_varint() == 300);
  CHECK(in.get_text() == "hi");
  CHECK((in.good() && in.left() == 0));
}

TEST_CASE("more bytes than a writer's buffer holds are appended whole") {
  const std::string text(2 * io::ByteWriter::chunk_size + 5, 'x');
  io::Bytes bytes{std::byte{'a'}};
  io::append(bytes, [&](io::ByteWriter& out) { out.put_bytes(io::bytes_of(text)); });
  CHECK(io::text_of(bytes) == "a" + text);
}

TEST_CASE("a reader keeps its first problem, and gives zeros after it") {
  io::ByteReader in{io::bytes_of("abc")};
  CHECK(in.get<std::uint32_t>() == 0);
  CHECK(in.get<std::uint8_t>() == 0);
  CHECK_FALSE(in.expect(false, "a later problem"));
  CHECK(in.problem() == "it ends too soon");
}

TEST_CASE("the checksums give their standard values") {
  CHECK(io::crc32(io::bytes_of("123456789")) == 0xCBF4'3926);
  CHECK(io::fnv1a(io::bytes_of("bar"), io::fnv1a(io::bytes_of("foo"))) == 0xBF9C'F968);
  io::Xxh64 sum;
  CHECK(sum.result() == 0xEF46'DB37'51D8'E999);
  sum.add(io::bytes_of("Nobody inspects"));
  sum.add(io::bytes_of(" the spammish repetition"));
  CHECK(sum.result() == 0xFBCE'A83C'8A37'8BF1);
}
