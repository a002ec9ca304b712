#include <kiln/detail/gui.hpp>

#include "platform.hpp"
#include "renderer.hpp"
#include "theme.hpp"

namespace kiln::detail {

struct Gui::Backends {
  Backends(SDL_Window& window, SDL_Renderer& output) : platform{window, output}, renderer{output} {}

  gui::Platform platform;
  gui::Renderer renderer;
};

Gui::Gui(SDL_Window& window, SDL_Renderer& renderer) {
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.LogFilename = nullptr;
  io.ConfigDragClickToInputText = true;
  apply_theme(ImGui::GetStyle());
  code_font_ = add_fonts(*io.Fonts);
  backends_ = std::make_unique<Backends>(window, renderer);
}

Gui::~Gui() {
  backends_.reset();
  ImGui::DestroyContext();
}

bool Gui::handle(const SDL_Event& event) {
  backends_->platform.queue(event);
  switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_TEXTINPUT: return ImGui::GetIO().WantTextInput;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEWHEEL: return ImGui::GetIO().WantCaptureMouse;
    default: return false;
  }
}

void Gui::begin_frame() { backends_->platform.begin_frame(); }

void Gui::end_frame() {
  ImGui::Render();
  backends_->renderer.draw(*ImGui::GetDrawData());
}

bool Gui::busy() const { return backends_->platform.busy(); }

}  // namespace kiln::detail
