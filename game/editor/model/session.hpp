#pragma once

#include "decor_file.hpp"
#include "tools.hpp"

#include <kiln/rooms/pack.hpp>

#include <map>

namespace editor {

/// Where the map of one of a pack's rooms is.
std::filesystem::path map_of(const kiln::rooms::Room& room, const std::filesystem::path& pack);

/// All that the editor knows and does, short of showing it. Rooms stay open once visited, so
/// changing room loses nothing.
class Session {
 public:
  /// What the user must answer before anything else.
  enum class Question : std::uint8_t { none, unsaved_work, changed_on_disk, save_failed };
  enum class Resolution : std::uint8_t { overwrite, reload, save_copy };

  struct Message {
    std::string text;
    bool is_error = false;
    std::uint64_t number = 0;
  };

  /// `room` is one of the pack's.
  Session(kiln::rooms::Pack pack, std::filesystem::path pack_path, const kiln::rooms::Room& room);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  Viewport viewport;

  [[nodiscard]] const kiln::rooms::Pack& pack() const { return pack_; }
  [[nodiscard]] const kiln::rooms::Room& room() const { return *viewport.room; }
  [[nodiscard]] DecorFile& file() { return *file_; }
  [[nodiscard]] Document& document() { return file_->document(); }
  [[nodiscard]] Tools& tools() { return *tools_; }
  [[nodiscard]] Silhouettes& silhouettes() { return silhouettes_; }
  [[nodiscard]] bool editable() const { return !file_->problem(); }

  /// Changes with the room or the pack. Ids and tiles from before then mean nothing.
  [[nodiscard]] std::uint64_t visit() const { return visit_; }
  void open_room(const kiln::rooms::Room& room);

  [[nodiscard]] bool is_unsaved(const kiln::rooms::Room& room) const;
  [[nodiscard]] std::vector<const DecorFile*> unsaved_files() const;

  /// Takes up a pack that was rebuilt, and a decoration file that was changed.
  void follow_disk();

  /// Saves every room that has changed, or stops at a question.
  void save();
  void ask_to_quit();
  void quit_without_saving() { over_ = true; }
  [[nodiscard]] bool over() const { return over_; }

  [[nodiscard]] Question question() const { return question_; }
  /// Of `changed_on_disk`: the file, and why what is there now cannot be read, if it cannot.
  [[nodiscard]] const DecorFile& contested() const { return *to_save_.back(); }
  [[nodiscard]] const std::optional<kiln::Error>& contested_problem() const { return unreadable_; }
  void resolve(Resolution resolution);
  void dismiss_question();

  [[nodiscard]] const Message& message() const { return message_; }
  void say(std::string text);
  /// Says what went wrong, if anything did.
  bool report(const kiln::Result<void>& outcome);

 private:
  void follow_pack();
  void save_remaining();
  kiln::Result<void> carry_out(Resolution resolution);

  kiln::rooms::Pack pack_;
  std::filesystem::path pack_path_;
  std::filesystem::file_time_type pack_time_;
  std::map<std::string, DecorFile> files_;  // by the room's path in the pack

  Silhouettes silhouettes_;
  DecorFile* file_ = nullptr;
  std::optional<Tools> tools_;
  std::uint64_t visit_ = 0;

  Question question_ = Question::none;
  std::optional<kiln::Error> unreadable_;
  std::vector<DecorFile*> to_save_;
  bool quitting_ = false;
  bool over_ = false;
  Message message_;
};

}  // namespace editor
