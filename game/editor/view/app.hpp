#pragma once

#include "markers.hpp"
#include "palette.hpp"
#include "stage.hpp"

#include <kiln/detail/gui.hpp>

namespace editor {

/// The editor in a window: events go in, and frames come out.
class App {
 public:
  App(Session& session, SDL_Window& window, SDL_Renderer& renderer);

  void handle(const SDL_Event& event);
  kiln::Result<void> frame(std::uint64_t elapsed_ms);

  /// Whether the next frame will differ even if nothing happens.
  [[nodiscard]] bool restless() const;

 private:
  void age_message(std::uint64_t elapsed_ms);
  void lay_out();
  kiln::Result<void> draw();
  void update_title();

  Session* session_;
  SDL_Window* window_;
  SDL_Renderer* renderer_;
  kiln::detail::Gui gui_;
  Stage stage_;
  Palette palette_;
  Markers markers_;
  Display display_;
  std::string title_;
  std::uint64_t since_disk_check_ms_ = 0;
  std::uint64_t since_event_ms_ = 0;
  std::uint64_t since_message_ms_ = 0;
  std::uint64_t message_number_ = 0;
  bool closing_ = false;
};

/// Opens a window and edits until the user quits.
kiln::Result<void> edit_in_window(Session& session);

}  // namespace editor
