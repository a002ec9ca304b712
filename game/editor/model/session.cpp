#include "session.hpp"

#include <kiln/detail/io/whole_file.hpp>

#include <utility>

namespace editor {
namespace {

namespace fs = std::filesystem;
using kiln::Result;
using kiln::rooms::Pack;
using kiln::rooms::Room;

fs::file_time_type time_of(const fs::path& path) {
  std::error_code missing;
  return fs::last_write_time(path, missing);
}

}  // namespace

fs::path map_of(const Room& room, const fs::path& pack) {
  std::error_code unknown;
  const fs::path folder = fs::weakly_canonical(fs::absolute(pack, unknown), unknown).parent_path();
  return (folder / kiln::detail::io::path_of(room.path)).lexically_normal();
}

Session::Session(Pack pack, fs::path pack_path, const Room& room)
    : pack_{std::move(pack)}, pack_path_{std::move(pack_path)}, pack_time_{time_of(pack_path_)} {
  open_room(room);
}

void Session::open_room(const Room& room) {
  if (tools_) tools_->release();
  const bool snap = tools_ && tools_->snap;
  file_ = &files_.try_emplace(room.path, map_of(room, pack_path_)).first->second;
  file_->follow_disk();
  if (file_->problem()) report(*file_->problem());
  tools_.emplace(document(), viewport, silhouettes_).snap = snap;
  viewport.room = &room;
  viewport.fit();
  ++visit_;
}

bool Session::is_unsaved(const Room& room) const {
  const auto found = files_.find(room.path);
  return found != files_.end() && found->second.document().modified();
}

std::vector<const DecorFile*> Session::unsaved_files() const {
  std::vector<const DecorFile*> unsaved;
  for (const auto& [map, file] : files_) {
    if (file.document().modified()) unsaved.push_back(&file);
  }
  return unsaved;
}

void Session::follow_disk() {
  if (question_ != Question::none || tools_->pressed()) return;
  follow_pack();
  if (!file_->follow_disk()) return;
  if (file_->problem()) {
    report(*file_->problem());
  } else {
    say("Read " + shown(file_->path()) + " again, as it had changed");
  }
}

void Session::save() {
  tools_->release();
  to_save_.clear();
  for (auto& [map, file] : files_) {
    if (file.document().modified()) to_save_.push_back(&file);
  }
  if (to_save_.empty()) say("There is nothing new to save");
  save_remaining();
}

void Session::ask_to_quit() {
  tools_->release();
  quitting_ = true;
  question_ = Question::unsaved_work;
  over_ = unsaved_files().empty();
}

void Session::resolve(Resolution resolution) {
  if (report(carry_out(resolution))) {
    to_save_.pop_back();
    save_remaining();
  } else {
    question_ = Question::save_failed;
  }
}

void Session::dismiss_question() {
  question_ = Question::none;
  quitting_ = false;
}

void Session::say(std::string text) { message_ = {std::move(text), false, message_.number + 1}; }

bool Session::report(const Result<void>& outcome) {
  if (!outcome) message_ = {std::string{outcome.error().message()}, true, message_.number + 1};
  return outcome.has_value();
}

void Session::follow_pack() {
  const fs::file_time_type time = time_of(pack_path_);
  if (std::exchange(pack_time_, time) == time) return;
  auto rebuilt = Pack::open(kiln::detail::io::utf8_of(pack_path_));
  if (!rebuilt) {
    report(rebuilt.error());
    return;
  }
  const Room* same = rebuilt->room(room().name);
  if (same == nullptr) {
    report(kiln::Error{"the new pack has no room \"", room().name, "\", so the old one stays"});
    return;
  }
  // Saving decorations makes a running game rebuild the pack, which must not disturb the work.
  const bool same_map = same->path == room().path;
  pack_ = std::move(*rebuilt);
  if (same_map) {
    viewport.room = same;
    ++visit_;
  } else {
    open_room(*same);
  }
}

void Session::save_remaining() {
  for (; !to_save_.empty(); to_save_.pop_back()) {
    DecorFile& file = *to_save_.back();
    if (file.changed_on_disk()) {
      question_ = Question::changed_on_disk;
      unreadable_.reset();
      if (const auto there = file.peek(); !there) unreadable_ = there.error();
      return;
    }
    if (!report(file.save())) {
      question_ = Question::save_failed;
      return;
    }
    say("Saved " + shown(file.path()));
  }
  question_ = Question::none;
  over_ = quitting_;
}

Result<void> Session::carry_out(Resolution resolution) {
  DecorFile& contested = *to_save_.back();
  const std::string name = shown(contested.path());
  switch (resolution) {
    case Resolution::overwrite:
      return contested.overwrite().transform([&] { say("Saved " + name); });
    case Resolution::reload:
      return contested.reload().transform([&] { say("Read " + name + " again"); });
    case Resolution::save_copy: break;
  }
  return contested.save_copy().transform(
      [&](const fs::path& copy) { say("Saved " + shown(copy)); });
}

}  // namespace editor
