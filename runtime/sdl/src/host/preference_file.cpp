#include "preference_file.hpp"

#include <kiln/detail/io/text.hpp>

#include <utility>

namespace kiln::detail {
namespace {

constexpr int preferences_version = 1;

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

PreferenceFile::PreferenceFile(const std::string& folder)
    : file_{folder, "preferences", preferences_version} {
  file_.read([this](const io::Words& words) { return read_preference(words, kept_); });
}

void PreferenceFile::keep(const Preferences& preferences) {
  if (std::exchange(kept_, preferences) == preferences) return;
  file_.write("volume " + std::to_string(kept_.volume) + "\nfullscreen " +
              (kept_.fullscreen ? "yes\n" : "no\n"));
}

}  // namespace kiln::detail
