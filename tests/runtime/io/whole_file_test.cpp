// What happens when the disk fails is in tests/runtime/save/posix_file_test.cpp.

#include <kiln/detail/io/whole_file.hpp>
#include <kiln/testing/catch.hpp>

#include <random>

namespace fs = std::filesystem;
namespace io = kiln::detail::io;

namespace {

struct Folder {
  Folder() { fs::create_directory(folder); }
  ~Folder() { fs::remove_all(folder); }

  fs::path folder =
      fs::temp_directory_path() / ("kiln-io-" + std::to_string(std::random_device{}()));
  std::string path = io::utf8_of(folder / u8"Größe.txt");
};

}  // namespace

TEST_CASE_METHOD(Folder, "a file with a name in UTF-8 is replaced and read whole") {
  REQUIRE(io::check_writable(path));
  CHECK(fs::is_empty(folder));
  REQUIRE(io::write_whole(path, "the old text"));
  REQUIRE(io::write_whole(path, "new"));
  REQUIRE(io::check_writable(path));
  CHECK(io::text_of(io::read_whole(path, 3).value()) == "new");
  CHECK(io::read_whole(path, 2).error().message().ends_with("Größe.txt: it has more than 2 bytes"));
  CHECK(std::distance(fs::directory_iterator{folder}, {}) == 1);
}

#ifdef _WIN32
TEST_CASE("a name in a legacy code page is an error that says so") {
  CHECK(io::read_whole("Jos\xE9", 9).error().message().ends_with("its name is not UTF-8"));
  CHECK(io::write_whole("Jos\xE9", "a").error().message().ends_with("its name is not UTF-8"));
}
#else
TEST_CASE("a stream that takes no more is an error") {
  CHECK(io::write_whole("/dev/null", "text"));
  CHECK(io::write_whole("/dev/full", "text").error().message() ==
        "cannot write /dev/full: No space left on device");
}
#endif

TEST_CASE("a long path is cut between two characters") {
  const std::string end(139, 'x');
  CHECK(io::shorten_path("é" + end) == "..." + end);
  CHECK(io::shorten_path("e" + end) == "e" + end);
}
