#include "panels.hpp"

#include <kiln/detail/gui.hpp>
#include <kiln/detail/io/whole_file.hpp>

namespace editor {
namespace {

using Question = Session::Question;
using Resolution = Session::Resolution;

bool choice(const char* text, SDL_Keycode key) {
  const bool clicked = ImGui::Button(text);
  ImGui::SameLine();
  return clicked || (key_pressed(key) && !ImGui::GetIO().KeyCtrl);
}

void ask_about_unsaved_work(Session& session) {
  heading("Save before quitting?");
  for (const DecorFile* file : session.unsaved_files()) {
    ImGui::BulletText("%s", kiln::detail::io::utf8_of(file->path().filename()).c_str());
  }
  ImGui::Spacing();
  const bool save = choice("Save (Enter)", SDLK_RETURN);
  if (choice("Discard (D)", SDLK_d)) session.quit_without_saving();
  if (save) session.save();
}

void ask_about_changed_file(Session& session) {
  heading("The file has changed on disk");
  ImGui::TextWrapped("Something else changed %s while you were editing it.",
                     shown(session.contested().path()).c_str());
  std::optional<Resolution> answer;
  if (const auto& problem = session.contested_problem()) {
    ImGui::TextWrapped("It cannot be read now, so it will not be replaced:");
    wrapped_text(std::string{problem->message()}, kiln::detail::palette::bad);
    ImGui::Spacing();
  } else {
    ImGui::Spacing();
    if (choice("Overwrite it (O)", SDLK_o)) answer = Resolution::overwrite;
    if (choice("Drop my changes (R)", SDLK_r)) answer = Resolution::reload;
  }
  if (choice("Save a copy (C)", SDLK_c)) answer = Resolution::save_copy;
  if (answer) session.resolve(*answer);
}

void tell_of_failure(const Session& session) {
  heading("Not saved");
  wrapped_text(session.message().text, kiln::detail::palette::bad);
  ImGui::TextWrapped("Your work is still open, and the file is as it was.");
  ImGui::Spacing();
}

}  // namespace

void question_dialog(Session& session) {
  constexpr const char* name = "question";
  const Question question = session.question();
  if (question != Question::none) ImGui::OpenPopup(name);

  ImGui::SetNextWindowPos(ImGui::GetMainViewport()->GetCenter(), ImGuiCond_Always, {0.5F, 0.5F});
  ImGui::SetNextWindowSize({ImGui::GetFontSize() * 36, 0});
  if (!ImGui::BeginPopupModal(name, nullptr, ImGuiWindowFlags_NoDecoration)) return;

  switch (question) {
    case Question::unsaved_work: ask_about_unsaved_work(session); break;
    case Question::changed_on_disk: ask_about_changed_file(session); break;
    case Question::save_failed: tell_of_failure(session); break;
    case Question::none: break;
  }
  if (choice("Keep editing (Esc)", SDLK_ESCAPE)) session.dismiss_question();
  if (session.question() == Question::none) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
}

}  // namespace editor
