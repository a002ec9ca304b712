#include <kiln/detail/settings_file.hpp>

#include <kiln/detail/io/whole_file.hpp>

#include <iostream>

namespace kiln::detail {
namespace {

constexpr std::size_t max_settings_size = std::size_t{1} << 20U;
constexpr int max_settings_warnings = 10;

}  // namespace

SettingsFile::SettingsFile(const std::string& folder, std::string_view kind, int version)
    : kind_{kind}, version_{version} {
  if (!folder.empty()) path_ = io::utf8_of(io::path_of(folder) / (kind_ + ".txt"));
}

void SettingsFile::read(FunctionRef<Result<void>(const io::Words&)> use) {
  if (std::error_code unknown; !std::filesystem::exists(io::path_of(path_), unknown)) return;
  const Result<io::Bytes> bytes = io::read_whole(path_, max_settings_size);
  if (!bytes) {
    leave_alone(bytes.error().message());
    return;
  }
  int warnings = 0;
  for (int number = 0; const std::string_view line : io::lines(io::text_of(*bytes))) {
    ++number;
    const io::Words words = io::words(line.substr(0, line.find('#')));
    if (words.empty()) continue;
    if (words.size() == 2 && words[0] == "kiln-" + kind_) {
      if (io::read_number<int>(words[1]).value_or(0) <= version_) continue;
      leave_alone(path_ + " was written by a newer Kiln, so it is left alone");
      return;
    }
    const Result<void> used = use(words);
    if (used || ++warnings > max_settings_warnings) continue;
    std::cerr << "warning: " << path_ << ':' << number << ": " << used.error()
              << "; the line is ignored\n";
  }
}

void SettingsFile::write(std::string_view lines) const {
  if (path_.empty()) return;
  std::error_code ignored;  // Writing gives the reason.
  std::filesystem::create_directories(io::path_of(path_).parent_path(), ignored);
  const std::string text = ("kiln-" + kind_ + ' ' + std::to_string(version_) + '\n').append(lines);
  if (const Result<void> written = io::write_whole(path_, text); !written) {
    std::cerr << "warning: " << written.error() << '\n';
  }
}

void SettingsFile::leave_alone(std::string_view why) {
  std::cerr << "warning: " << why << "; changes to the " << kind_ << " will not be kept\n";
  path_.clear();
}

}  // namespace kiln::detail
