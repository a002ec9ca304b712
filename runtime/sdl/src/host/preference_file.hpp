#pragma once

#include <kiln/detail/settings_file.hpp>
#include <kiln/sdl/host.hpp>

#include <string>

namespace kiln::detail {

/// Keeps the player's volume and full screen from one run to the next.
class PreferenceFile {
 public:
  /// Reads the folder's file, if there is one. With no folder, nothing is kept.
  explicit PreferenceFile(const std::string& folder);

  [[nodiscard]] const Preferences& kept() const { return kept_; }

  /// Writes them if they differ from those that are kept.
  void keep(const Preferences& preferences);

 private:
  SettingsFile file_;
  Preferences kept_;
};

}  // namespace kiln::detail
