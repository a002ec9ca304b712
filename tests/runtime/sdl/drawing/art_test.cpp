#include <fixtures/text/awkward.hpp>
#include <kiln/detail/drawing/art.hpp>
#include <kiln/testing/catch.hpp>

#include <string>
#include <vector>

using kiln::detail::read_art;

namespace {

std::string mistake_in(const std::string& text) {
  const auto art = read_art(text);
  return art ? "none" : std::string{art.error().message()};
}

}  // namespace

TEST_CASE("art reads as a grid of frames, however the file was saved") {
  const std::string text =
      GENERATE("color r ff0000\ncolor s 00000080\nsprite dot 1 -2\nr. .r\n\nss rr\n",
               "# old Mac\rcolor r ff0000\rcolor s 00000080\rsprite dot 1 -2\rr. .r\r\rss rr\r",
               "\xef\xbb\xbf"
               "color r FF0000 # red\r\ncolor s 00000080\r\n\r\nsprite dot 1 -2\r\n\r\n"
               "  r.\t.r \r\n \r\n\r\n# second row\r\nss rr");
  const auto art = read_art(text);
  REQUIRE(art);
  REQUIRE(art->size() == 1);
  const auto& dot = art->front();
  CHECK(dot.name == "dot");
  CHECK(std::vector{dot.anchor_x, dot.anchor_y} == std::vector{1, -2});
  CHECK(std::vector{dot.frame_width, dot.frame_height} == std::vector{2, 1});
  CHECK(std::vector{dot.columns, dot.rows} == std::vector{2, 2});
  constexpr std::uint32_t red = 0xff0000ff;
  CHECK(dot.pixels == std::vector<std::uint32_t>{red, 0, 0, red, 0x80, 0x80, red, red});
}

TEST_CASE("a mistake in art names its line and its cause") {
  CHECK(mistake_in("sprite a\n..\n.x") == "art, line 3: 'x' has no color; add a `color` line");
  CHECK(mistake_in("sprite a\n..\n...") == "art, line 3: a is 2 pixels wide, not 3");
  CHECK(mistake_in("sprite a\n. .\n.") == "art, line 3: a has 2 frames a row, not 1");
  CHECK(mistake_in("sprite a\n.\n\n.\n.\n\n") ==
        "art, line 6: a is 1 pixels high, but the row above is 2");
  CHECK(mistake_in("sprite a\nsprite b") == "art, line 2: a has no pixels");
  CHECK(mistake_in("sprite a\n.\nsprite a") == "art, line 3: there is already a sprite named a");
  CHECK(mistake_in("color a 000000\ncolor a 111111") == "art, line 2: 'a' already has a color");
  CHECK(mistake_in("colour a 000000") == "art, line 1: expected `color` or `sprite`, found colour");
  CHECK(mistake_in("color a #ff0000").ends_with("# starts a comment"));
  CHECK(mistake_in("color a fff").starts_with("art, line 1: write `color LETTER RRGGBB`"));
  CHECK(mistake_in("sprite a 1").starts_with("art, line 1: write `sprite NAME`"));
  CHECK(mistake_in({"\xff\xfes\0p\0", 6}) == "art, line 1: save the file as UTF-8");
  CHECK(mistake_in("sprite a\n" + std::string(4096, '.')) == "none");
  CHECK(mistake_in("sprite a\n" + std::string(4097, '.')) ==
        "art, line 2: a has more than 4096 pixels on a side");
}

TEST_CASE("a mistake in an animation names its line and its cause") {
  const auto mistake = [](const std::string& line) {
    return mistake_in("sprite a\r\n. .\r\nanimation " + line + "\r\n");
  };
  CHECK(mistake("b a loop 0-1:5 1-0:7 # to and fro") == "none");
  CHECK(mistake("b c loop 0:5") == "art, line 3: no sprite above is named c");
  CHECK(mistake("a a loop 0:5") == "art, line 3: there is already a sprite named a");
  CHECK(mistake("b a once 0:5\nsprite b") == "art, line 4: there is already an animation named b");
  CHECK(mistake("b a loop 0-2:5") == "art, line 3: a has columns 0 to 1, not 0-2");
  for (const std::string line : {"b a loop", "b a twice 0:5", "b"}) {
    CHECK(mistake(line).starts_with("art, line 3: write `animation NAME SPRITE"));
  }
  for (const std::string frames : {"0", "0:", ":5", "0:0", "0:-5", "0-:5", "-1:5", "0:1.5"}) {
    CHECK(mistake("b a loop " + frames).ends_with("of 1 ms or more, not " + frames));
  }
}

TEST_CASE("pixels that spell a keyword are still pixels") {
  std::string text;
  for (const char letter : std::string{"animto"})
    text += std::string{"color "} + letter + " 112233\n";
  CHECK(mistake_in(text + "sprite a\nanimation ........a") == "none");
}

TEST_CASE("an embedded file keeps its bytes") {
  CHECK(std::string{fixtures::text::awkward} == "a\";\\x41 )\" ${x} @y@ \xc3\xa9?\?/\n");
}
