#include "preference_file.hpp"

#include <kiln/detail/io/text.hpp>
#include <kiln/detail/io/whole_file.hpp>

#include <iostream>
#include <utility>

namespace kiln::detail {
namespace {

constexpr std::string_view preferences_magic = "kiln-preferences";
constexpr int preferences_version = 1;
constexpr std::size_t max_preferences_size = 4096;

Result<void> read_preference(const io::Words& words, Preferences& preferences) {
  const std::string_view value = words.size() == 2 ? words[1] : "";
  if (words[0] == "volume") {
    const int percent = io::read_number<int>(value).value_or(-1);
    if (percent < 0 || percent > 100) return Error{"volume needs a whole number from 0 to 100"};
    preferences.volume = percent;
  } else if (words[0] == "fullscreen") {
    if (value != "yes" && value != "no") return Error{"fullscreen needs yes or no"};
    preferences.fullscreen = value == "yes";
  } else {
    return Error{"expected volume or fullscreen"};
  }
  return {};
}

}  // namespace

PreferenceFile::PreferenceFile(const std::string& folder) {
  if (folder.empty()) return;
  path_ = io::utf8_of(io::path_of(folder) / "preferences.txt");
  if (std::error_code unknown; !std::filesystem::exists(io::path_of(path_), unknown)) return;
  if (const auto bytes = io::read_whole(path_, max_preferences_size)) {
    read(io::text_of(*bytes));
  } else {
    std::cerr << "warning: " << bytes.error() << "; preferences will not be kept\n";
    path_.clear();
  }
}

void PreferenceFile::read(std::string_view text) {
  for (int number = 0; const std::string_view line : io::lines(text)) {
    ++number;
    const io::Words words = io::words(line.substr(0, line.find('#')));
    if (words.empty()) continue;
    if (words[0] == preferences_magic && words.size() == 2) {
      if (io::read_number<int>(words[1]).value_or(0) <= preferences_version) continue;
      std::cerr << "warning: " << path_ << " was written by a newer Kiln, so it is left alone\n";
      path_.clear();
      return;
    }
    if (const Result<void> used = read_preference(words, kept_); !used) {
      std::cerr << "warning: " << path_ << ':' << number << ": " << used.error()
                << "; the line is ignored\n";
    }
  }
}

void PreferenceFile::keep(const Preferences& preferences) {
  if (std::exchange(kept_, preferences) == preferences || path_.empty()) return;
  const std::string text =
      std::string{preferences_magic} + ' ' + std::to_string(preferences_version) + "\nvolume " +
      std::to_string(kept_.volume) + "\nfullscreen " + (kept_.fullscreen ? "yes\n" : "no\n");
  std::error_code ignored;  // Writing gives the reason.
  std::filesystem::create_directories(io::path_of(path_).parent_path(), ignored);
  if (const Result<void> written = io::write_whole(path_, text); !written) {
    std::cerr << "warning: " << written.error() << "; preferences will not be kept\n";
    path_.clear();
  }
}

}  // namespace kiln::detail
