#include "decor_text.hpp"

#include "words.hpp"

#include <kiln/detail/io/text.hpp>

#include <SDL_stdinc.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>
#include <utility>

namespace editor {
namespace {

using kiln::Error;

constexpr int version = 1;

/// Nothing unless it is sound UTF-16 with a byte-order mark, as some Windows programs save text.
std::optional<std::string> from_utf16(std::string_view bytes) {
  if (!bytes.starts_with("\xFF\xFE") && !bytes.starts_with("\xFE\xFF")) return std::nullopt;
  std::string text(bytes.size() * 2, '\0');
  const char* in = bytes.data();
  char* out = text.data();
  std::size_t unread = bytes.size();
  std::size_t unwritten = text.size();
  SDL_iconv_t converter = SDL_iconv_open("UTF-8", bytes[0] == '\xFF' ? "UTF-16LE" : "UTF-16BE");
  SDL_iconv(converter, &in, &unread, &out, &unwritten);
  SDL_iconv_close(converter);
  if (unread != 0) return std::nullopt;
  text.resize(text.size() - unwritten);
  return text;
}

bool is_conflict_marker(std::string_view line) {
  constexpr std::array markers{"<<<<<<<", "|||||||", "=======", ">>>>>>>"};
  return std::ranges::any_of(markers, [&](const char* marker) { return line.starts_with(marker); });
}

std::string read_name(Words& words, std::string_view what) {
  std::string name = words.quoted(what);
  if (const auto fine = check_name(name); !fine) words.fail(fine.error());
  return name;
}

class Reader {
 public:
  [[nodiscard]] bool has_heading() const { return has_heading_; }

  void read_line(Words& words) {
    if (words.at_end()) {
      if (!words.comment().empty()) comments_above_.append(words.comment()) += '\n';
    } else if (!has_heading_) {
      read_heading(words);
    } else if (words.accept("tile")) {
      read_tile(words);
    } else if (words.accept("layer")) {
      read_layer(words);
    } else {
      words.fail_expecting("`layer` or `tile`");
    }
  }

  Decor finish() && {
    decor_.closing_comments = std::move(comments_above_);
    return std::move(decor_);
  }

 private:
  Comments end_statement(Words& words) {
    words.expect_end();
    return {std::exchange(comments_above_, {}), std::string{words.comment()}};
  }

  void read_heading(Words& words) {
    if (!words.accept("kiln-decor")) words.fail_expecting("the heading `kiln-decor 1`");
    const int found = words.integer("the version", 1, std::numeric_limits<int>::max());
    if (found > version) {
      words.fail(
          Error{"version ", found, " was written by a newer Kiln; this one reads ", version});
    }
    decor_.heading = end_statement(words);
    has_heading_ = true;
  }

  void read_layer(Words& words) {
    LayerSettings settings{.name = read_name(words, "the layer's name")};
    settings.in_front = words.accept("front");
    if (!settings.in_front && !words.accept("behind")) words.fail_expecting("`behind` or `front`");
    words.expect("parallax");
    settings.parallax.x = words.decimal("the parallax in x", max_parallax);
    settings.parallax.y = words.decimal("the parallax in y", max_parallax);

    const auto same_name = [&](const Layer& layer) { return layer.settings.name == settings.name; };
    if (std::ranges::any_of(decor_.layers, same_name)) {
      words.fail(Error{"there is already a layer named \"", settings.name, "\""});
    }
    if (decor_.layers.size() == max_layers) words.fail(Error{"more than ", max_layers, " layers"});
    decor_.layers.push_back({.settings = std::move(settings), .comments = end_statement(words)});
  }

  void read_tile(Words& words) {
    if (decor_.layers.empty()) {
      words.fail(Error{"a `tile` needs a `layer` line above it"});
      return;
    }
    Decoration decoration{.kind = {read_name(words, "the tileset's name")}};
    decoration.kind.tile = static_cast<std::uint32_t>(words.integer("the tile's id", 0, max_tile));
    words.expect("at");
    Pose& pose = decoration.pose;
    pose.x = words.integer("x", -max_coordinate, max_coordinate);
    pose.y = words.integer("y", -max_coordinate, max_coordinate);
    if (words.accept("flip")) {
      const bool both = words.accept("xy");
      pose.flip_x = both || words.accept("x");
      pose.flip_y = both || (!pose.flip_x && words.accept("y"));
      if (!pose.flip_x && !pose.flip_y) words.fail_expecting("`x`, `y` or `xy`");
    }
    decoration.comments = end_statement(words);

    if (++count_ > max_decorations)
      words.fail(Error{"more than ", max_decorations, " decorations"});
    decor_.layers.back().decorations.push_back(std::move(decoration));
  }

  Decor decor_;
  std::string comments_above_;
  std::size_t count_ = 0;
  bool has_heading_ = false;
};

std::string in_quotes(std::string_view name) {
  std::string text = "\"";
  for (const char c : name) {
    if (c == '"' || c == '\\') text += '\\';
    text += c;
  }
  return text + '"';
}

/// The shortest text that reads back as the same number, whatever the locale.
std::string decimal(float number) {
  std::array<char, 64> text{};
  char* first = text.data();
  return {first, std::to_chars(first, first + text.size(), number, std::chars_format::fixed).ptr};
}

std::string statement(const LayerSettings& layer) {
  return "layer " + in_quotes(layer.name) + (layer.in_front ? " front" : " behind") + " parallax " +
         decimal(layer.parallax.x) + ' ' + decimal(layer.parallax.y);
}

std::string statement(const Kind& kind, Pose pose) {
  std::string text = "tile " + in_quotes(kind.tileset) + ' ' + std::to_string(kind.tile) + " at " +
                     std::to_string(pose.x) + ' ' + std::to_string(pose.y);
  if (pose.flip_x || pose.flip_y) text += " flip ";
  if (pose.flip_x) text += 'x';
  if (pose.flip_y) text += 'y';
  return text;
}

void append_line(std::string& text, std::string_view line, const Comments& comments) {
  text.append(comments.above).append(line);
  if (!comments.beside.empty()) text.append("  ").append(comments.beside);
  text += '\n';
}

}  // namespace

kiln::Result<Decor> read_decor(std::string_view text, std::string_view file_name) {
  const std::optional<std::string> converted = from_utf16(text);
  if (converted) text = *converted;
  Reader reader;
  std::size_t number = 0;
  for (const std::string_view line : kiln::detail::io::lines(text)) {
    ++number;
    Words words{line};
    if (is_conflict_marker(line)) words.fail(Error{"an unresolved merge conflict"});
    reader.read_line(words);
    if (words.error()) return Error{file_name, ":", number, ": ", words.error()->message()};
  }
  if (!reader.has_heading()) return Error{file_name, ":1: the heading `kiln-decor 1` is missing"};
  return std::move(reader).finish();
}

std::string write_decor(const Decor& decor) {
  std::string text;
  append_line(text, "kiln-decor " + std::to_string(version), decor.heading);
  for (const Layer& layer : decor.layers) {
    text += '\n';
    append_line(text, statement(layer.settings), layer.comments);
    for (const Decoration& decoration : layer.decorations) {
      append_line(text, statement(decoration.kind, decoration.pose), decoration.comments);
    }
  }
  return text + decor.closing_comments;
}

kiln::Result<void> check_name(std::string_view name) {
  if (name.empty()) return Error{"a name cannot be empty"};
  if (name.size() > max_name_bytes) return Error{"a name has at most ", max_name_bytes, " bytes"};
  if (std::ranges::any_of(name, is_control)) return Error{"a name cannot hold a control character"};
  if (!is_utf8(name)) return Error{"a name must be UTF-8 text"};
  return {};
}

}  // namespace editor
