#include <kiln/detail/drawing/art.hpp>

#include <kiln/detail/drawing/pixels.hpp>
#include <kiln/detail/io/text.hpp>

#include <algorithm>
#include <map>
#include <utility>

namespace kiln::detail {
namespace {

constexpr int max_frames = 4096;

/// Pixels can spell `animation` too, but then the line's words are frames, all of one width.
bool is_animation(const io::Words& words) {
  return words[0] == "animation" &&
         std::ranges::any_of(words, [&](auto word) { return word.size() != words[0].size(); });
}

class ArtReader {
 public:
  Result<std::vector<Sheet>> read(std::string_view text) {
    if (text.find('\0') != std::string_view::npos) return mistake("save the file as UTF-8");
    for (const std::string_view line : io::lines(text)) {
      if (const auto done = read_line(line); !done) return done.error();
      ++line_;
    }
    if (const auto done = end_sprite(); !done) return done.error();
    return std::move(sheets_);
  }

 private:
  template <class... Parts>
  [[nodiscard]] Error mistake(const Parts&... parts) const {
    return Error{"art, line ", line_, ": ", parts...};
  }

  Result<void> read_line(std::string_view line) {
    const io::Words words = io::words(line.substr(0, line.find('#')));
    if (words.empty()) return io::words(line).empty() ? end_row() : Result<void>{};
    if (words[0] == "color") return read_color(words);
    if (words[0] == "sprite") return end_sprite().and_then([&] { return begin_sprite(words); });
    if (!is_animation(words)) return read_pixels(words);
    return end_sprite().and_then([&] { return read_animation(words); });
  }

  Result<void> read_color(const io::Words& words) {
    const std::string_view digits = words.size() == 3 ? words[2] : "";
    const auto value = io::read_number<std::uint32_t>(digits, 16);
    if (!value || words[1].size() != 1 || (digits.size() != 6 && digits.size() != 8)) {
      return mistake("write `color LETTER RRGGBB` or `color LETTER RRGGBBAA`; # starts a comment");
    }
    const std::uint32_t rgba = digits.size() == 6 ? (*value << 8U) | 0xffU : *value;
    if (palette_.emplace(words[1][0], rgba).second) return {};
    return mistake("'", words[1], "' already has a color");
  }

  Result<void> begin_sprite(const io::Words& words) {
    const bool anchored = words.size() == 4;
    const auto x = io::read_number<std::int16_t>(anchored ? words[2] : "0");
    const auto y = io::read_number<std::int16_t>(anchored ? words[3] : "0");
    if ((words.size() != 2 && !anchored) || !x || !y) {
      return mistake("write `sprite NAME` or `sprite NAME ANCHOR_X ANCHOR_Y`");
    }
    if (const auto done = claim(words[1], "a sprite"); !done) return done;
    sheets_.push_back({.name = std::string{words[1]}, .anchor_x = *x, .anchor_y = *y});
    return {};
  }

  Result<void> claim(std::string_view name, std::string_view kind) {
    const auto [holder, is_new] = kinds_.emplace(name, kind);
    if (is_new) return {};
    return mistake("there is already ", holder->second, " named ", name);
  }

  Result<void> read_animation(const io::Words& words) {
    if (words.size() < 5 || (words[3] != "loop" && words[3] != "once")) {
      return mistake("write `animation NAME SPRITE loop|once COLUMN:MILLISECONDS ...`");
    }
    const auto sheet = std::ranges::find(sheets_, words[2], &Sheet::name);
    if (sheet == sheets_.end()) return mistake("no sprite above is named ", words[2]);
    if (const auto done = claim(words[1], "an animation"); !done) return done;
    sheet->animations.push_back({.name = std::string{words[1]}, .loops = words[3] == "loop"});
    for (std::size_t index = 4; index < words.size(); ++index) {
      if (const auto done = read_frames(words[index], *sheet); !done) return done;
    }
    return {};
  }

  /// Adds `2:100`, `0-3:100` or `3-0:100` to the sheet's newest animation.
  Result<void> read_frames(std::string_view word, Sheet& sheet) const {
    const std::string_view columns = word.substr(0, word.find(':'));
    const std::size_t dash = columns.find('-');
    const auto first = io::read_number<std::uint16_t>(columns.substr(0, dash));
    const auto last = dash == std::string_view::npos
                          ? first
                          : io::read_number<std::uint16_t>(columns.substr(dash + 1));
    const auto duration =
        io::read_number<int>(word.substr(std::min(columns.size() + 1, word.size())));
    if (!first || !last || !duration || *duration < 1) {
      return mistake("write frames as `2:100` or `0-3:100`, of 1 ms or more, not ", word);
    }
    if (std::max(*first, *last) >= sheet.columns) {
      return mistake(sheet.name, " has columns 0 to ", sheet.columns - 1, ", not ", columns);
    }
    auto& frames = sheet.animations.back().frames;
    const int step = *first <= *last ? 1 : -1;
    for (int column = *first; column != *last + step; column += step) {
      frames.push_back({column, (frames.empty() ? 0 : frames.back().end_ms) + *duration});
    }
    if (std::ssize(frames) <= max_frames) return {};
    return mistake("an animation has at most ", max_frames, " frames");
  }

  Result<void> read_pixels(const io::Words& frames) {
    if (sheets_.empty()) return mistake("expected `color` or `sprite`, found ", frames[0]);
    Sheet& sheet = sheets_.back();
    if (sheet.pixels.empty()) {
      sheet.columns = static_cast<int>(frames.size());
      sheet.frame_width = static_cast<int>(frames[0].size());
    }
    if (std::ssize(frames) != sheet.columns) {
      return mistake(sheet.name, " has ", sheet.columns, " frames a row, not ", frames.size());
    }
    ++lines_in_row_;
    if (std::int64_t{sheet.columns} * sheet.frame_width > max_image_side ||
        sheet.rows * sheet.frame_height + lines_in_row_ > max_image_side) {
      return mistake(sheet.name, " has more than ", max_image_side, " pixels on a side");
    }
    for (const std::string_view frame : frames) {
      if (const auto done = append(sheet, frame); !done) return done;
    }
    return {};
  }

  Result<void> append(Sheet& sheet, std::string_view letters) const {
    for (const char letter : letters) {
      const auto color = palette_.find(letter);
      if (color == palette_.end()) {
        return mistake("'", std::string_view{&letter, 1}, "' has no color; add a `color` line");
      }
      sheet.pixels.push_back(color->second);
    }
    if (std::ssize(letters) == sheet.frame_width) return {};
    return mistake(sheet.name, " is ", sheet.frame_width, " pixels wide, not ", letters.size());
  }

  Result<void> end_row() {
    const int height = std::exchange(lines_in_row_, 0);
    if (height == 0) return {};
    Sheet& sheet = sheets_.back();
    if (sheet.rows++ == 0) sheet.frame_height = height;
    if (height == sheet.frame_height) return {};
    return mistake(sheet.name, " is ", sheet.frame_height, " pixels high, but the row above is ",
                   height);
  }

  Result<void> end_sprite() {
    if (const auto done = end_row(); !done) return done;
    if (sheets_.empty() || sheets_.back().rows > 0) return {};
    return mistake(sheets_.back().name, " has no pixels");
  }

  std::map<char, std::uint32_t> palette_{{'.', 0}};
  std::vector<Sheet> sheets_;
  std::map<std::string_view, std::string_view> kinds_;  ///< Of each name so far.
  int line_ = 1;
  int lines_in_row_ = 0;
};

}  // namespace

int Animation::column_at(std::int64_t age_ms) const {
  const std::int64_t length = frames.back().end_ms;
  const std::int64_t moment = loops ? wrap(age_ms, length) : std::min(age_ms, length - 1);
  return std::ranges::upper_bound(frames, moment, {}, &Frame::end_ms)->column;
}

Result<std::vector<Sheet>> read_art(std::string_view text) { return ArtReader{}.read(text); }

}  // namespace kiln::detail
