#include "app.hpp"

#include "panels.hpp"
#include "pen.hpp"

#include <algorithm>

namespace editor {
namespace {

constexpr std::uint64_t disk_check_ms = 500;
constexpr std::uint64_t message_ms = 4000;
constexpr std::uint64_t settling_ms = 600;  // for ImGui's fades, and the start of a key's repeat
constexpr float left_width = 250;
constexpr float right_width = 356;

template <class Contents>
void panel(const char* name, const Rect& place, ImGuiWindowFlags flags, Contents contents) {
  flags |= ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
           ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoBackground;
  ImGui::SetNextWindowPos(to_imgui(place.corner));
  ImGui::SetNextWindowSize(to_imgui(place.size));
  if (ImGui::Begin(name, nullptr, flags)) contents();
  ImGui::End();
}

/// ImGui would blend these, which is slow in software.
void draw_panel_backgrounds(SDL_Renderer& renderer, const Rect& canvas) {
  const Vec2 window = to_vec2(ImGui::GetIO().DisplaySize);
  const Vec2 end = canvas.corner + canvas.size;
  const Pen pen{renderer, ImGui::GetColorU32(ImGuiCol_WindowBg)};
  pen.fill(rect_between({}, {canvas.corner.x, end.y}));
  pen.fill(rect_between({end.x, 0}, {window.x, end.y}));
  pen.fill(rect_between({0, end.y}, window));
}

bool has_animations(const kiln::rooms::Room& room) {
  return std::ranges::any_of(room.tilesets, [](const kiln::rooms::UsedTileset& used) {
    return std::ranges::any_of(used.tileset->tiles,
                               [](const auto& tile) { return !tile.frames.empty(); });
  });
}

void warn_of_missing_tiles(std::size_t count) {
  if (count == 0) return;
  heading("Missing tiles");
  ImGui::TextWrapped(
      "Decorations shown in red (%zu) name a tile that the map no longer has. They "
      "stay in the file, but a game leaves them out.",
      count);
}

}  // namespace

App::App(Session& session, SDL_Window& window, SDL_Renderer& renderer)
    : session_{&session},
      window_{&window},
      renderer_{&renderer},
      gui_{window, renderer},
      stage_{renderer},
      palette_{session, stage_} {
  ImGui::GetStyle().Colors[ImGuiCol_ModalWindowDimBg] = {0, 0, 0, 0.55F};
}

void App::handle(const SDL_Event& event) {
  since_event_ms_ = 0;
  if (event.type == SDL_QUIT) closing_ = true;
  gui_.handle(event);
}

kiln::Result<void> App::frame(std::uint64_t elapsed_ms) {
  since_event_ms_ += elapsed_ms;
  since_disk_check_ms_ += elapsed_ms;
  if (display_.playing) display_.time_ms += elapsed_ms;
  if (since_disk_check_ms_ >= disk_check_ms) {
    since_disk_check_ms_ = 0;
    session_->follow_disk();
  }
  age_message(elapsed_ms);
  // Input that came before the request to close may yet change the answer.
  if (!gui_.busy() && std::exchange(closing_, false)) session_->ask_to_quit();

  markers_.lay_out(session_->viewport, display_.markers);
  gui_.begin_frame();
  lay_out();
  update_title();
  return draw();
}

bool App::restless() const {
  return gui_.busy() || closing_ || since_event_ms_ < settling_ms ||
         (display_.playing && has_animations(session_->room()));
}

/// Good news makes way for the hints again. An error stays until the next edit.
void App::age_message(std::uint64_t elapsed_ms) {
  const Session::Message& message = session_->message();
  since_message_ms_ += elapsed_ms;
  if (std::exchange(message_number_, message.number) != message.number) since_message_ms_ = 0;
  if (since_message_ms_ > message_ms && !message.is_error) session_->say({});
}

void App::lay_out() {
  Session& session = *session_;
  float top = 0;
  if (ImGui::BeginMainMenuBar()) {
    top = ImGui::GetWindowHeight();
    menu_bar(session, display_);
    ImGui::EndMainMenuBar();
  }
  const Vec2 size = to_vec2(ImGui::GetIO().DisplaySize);
  const float status_height =
      ImGui::GetTextLineHeight() + 2 * ImGui::GetStyle().WindowPadding.y + 1;
  const float height = std::max(1.0F, size.y - top - status_height);
  const float width = std::max(1.0F, size.x - left_width - right_width);
  constexpr ImGuiWindowFlags still =
      ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

  shortcuts(session, display_);
  panel("left", {{0, top}, {left_width, height}}, 0, [&] {
    rooms_panel(session);
    layers_panel(session);
    selection_panel(session);
    warn_of_missing_tiles(stage_.missing());
  });
  panel("right", {{left_width + width, top}, {right_width, height}}, still,
        [&] { palette_.show(display_); });
  panel("canvas", {{left_width, top}, {width, height}}, still,
        [&] { canvas(session, markers_, display_); });
  panel("status", {{0, top + height}, {size.x, status_height}}, still,
        [&] { status_bar(session, display_); });
  question_dialog(session);
}

kiln::Result<void> App::draw() {
  stage_.reconcile(*session_);
  markers_.lay_out(session_->viewport, display_.markers);

  // Nothing is cleared or clipped, since the room and the panels cover the window between them.
  const ImVec2 density = ImGui::GetIO().DisplayFramebufferScale;
  SDL_RenderSetScale(renderer_, density.x, density.y);
  const kiln::Result<void> drawn = stage_.draw(*session_, display_);
  markers_.draw(*renderer_);
  draw_panel_backgrounds(*renderer_, session_->viewport.screen);
  gui_.end_frame();
  SDL_RenderPresent(renderer_);
  return drawn;
}

void App::update_title() {
  const char* mark = session_->unsaved_files().empty() ? "" : " *";
  std::string title = session_->room().name + mark + " - kiln-editor";
  if (title == title_) return;
  title_ = std::move(title);
  SDL_SetWindowTitle(window_, title_.c_str());
}

}  // namespace editor
