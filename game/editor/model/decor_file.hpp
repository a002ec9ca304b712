#pragma once

#include "document.hpp"

#include <filesystem>
#include <optional>

namespace editor {

/// A document and the file that it comes from, which other programs may change at any time.
class DecorFile {
 public:
  /// Reads `MAP_STEM.decor`. It need not exist, but the map must.
  explicit DecorFile(std::filesystem::path map);

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] Document& document() { return document_; }
  [[nodiscard]] const Document& document() const { return document_; }

  /// Why the file could not be read last time. Nothing should be edited while there is one.
  [[nodiscard]] const std::optional<kiln::Error>& problem() const { return problem_; }

  /// Whether the file differs from what was last read or saved.
  [[nodiscard]] bool changed_on_disk() const;

  /// Replaces the document, as a step that can be undone.
  kiln::Result<void> reload();

  /// Reloads if the file has changed and no unsaved work is in the way. True if it tried.
  bool follow_disk();

  /// Refuses if the file has changed on disk.
  kiln::Result<void> save();

  /// Replaces a file that has changed too, but never one that cannot be read.
  kiln::Result<void> overwrite();

  /// Saves under a new name beside the file, and returns that.
  [[nodiscard]] kiln::Result<std::filesystem::path> save_copy() const;

  /// What the file says now.
  [[nodiscard]] kiln::Result<Decor> peek() const;

 private:
  using Bytes = std::optional<std::string>;  // nothing, for a file that does not exist

  [[nodiscard]] kiln::Result<Bytes> read() const;
  [[nodiscard]] kiln::Result<Decor> parse(const Bytes& bytes) const;
  kiln::Result<Decor> load();
  kiln::Result<void> write();

  std::filesystem::path map_;
  std::filesystem::path path_;
  Bytes known_;
  Document document_;
  std::optional<kiln::Error> problem_;
};

/// A path for a message: from the current folder if that is shorter, and never so long that it
/// crowds the cause out of an Error.
std::string shown(const std::filesystem::path& path);

}  // namespace editor
