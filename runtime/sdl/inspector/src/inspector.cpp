#include <kiln/inspector.hpp>

#include <kiln/detail/gui.hpp>
#include <kiln/detail/host/overlay.hpp>
#include <kiln/detail/inspect/model.hpp>

#include <kiln/detail/inspect/panel/panel.hpp>
#include "dock.hpp"

#include <algorithm>
#include <optional>
#include <string>

namespace kiln {
namespace detail {

/// Joins the model and the panel to a game's window. Without a window it holds neither.
class InspectorOverlay final : public Overlay {
 public:
  InspectorOverlay(sdl::Host& host, Core*& core, const Rewind& rewind)
      : host_{host}, core_{core}, rewind_{rewind} {
    attach(host_, this);
  }
  InspectorOverlay(const InspectorOverlay&) = delete;
  InspectorOverlay& operator=(const InspectorOverlay&) = delete;
  ~InspectorOverlay() {
    if (state_of(host_).overlay == this) attach(host_, nullptr);
  }

  [[nodiscard]] Entity selected() { return gui_ ? model_->selected() : Entity{}; }

  void prepare() override { core_->origins.start(core_->entities); }

  Result<void> open(SDL_Window& window, SDL_Renderer& renderer, const sdl::Settings& settings,
                    bool asked) override {
    window_ = &window;
    renderer_ = &renderer;
    picture_width_ = settings.width;
    start_model(settings.ticks_per_second);
    panel_.emplace(*model_);
    dock_.emplace(window, settings.width);
    if (asked) toggle();
    return {};
  }

  void close() override {
    gui_.reset();
    dock_.reset();
    panel_.reset();
    model_.reset();
    own_timeline_.reset();
  }

  bool handle(const SDL_Event& event) override {
    const SDL_Keycode key = event.type == SDL_KEYDOWN ? event.key.keysym.sym : SDLK_UNKNOWN;
    if (key == SDLK_F12) {
      if (event.key.repeat == 0) toggle();
      return true;
    }
    if (!gui_) return false;
    if (obey(key, event)) return true;
    const bool is_click = event.type == SDL_MOUSEBUTTONDOWN;
    const bool is_on_panel = is_click && dock_->covers(event.button.x);
    if (is_on_panel) unsure_frames_ = 2;
    if (gui_->handle(event) || is_on_panel || (is_click && panel_->takes_clicks())) return true;
    if (event.type != SDL_KEYDOWN) return false;
    return unsure_frames_ > 0 || (key == SDLK_ESCAPE && has_popup_);
  }

  int ticks_to_run(int due) override { return model_->ticks_to_run(due); }
  void after_tick(std::uint64_t allocations) override {
    if (own_timeline_) own_timeline_->tick().value();  // With no function to run, it cannot fail.
    model_->after_tick(allocations);
  }

  void reserve(SDL_Rect& area) override {
    if (gui_) dock_->reserve(area);
  }

  void note_picture(const SDL_Rect& place, Vec2 view) override {
    if (!gui_) return;
    int window_width = 0;
    int output_width = 0;
    SDL_GetWindowSize(window_, &window_width, nullptr);
    SDL_GetRendererOutputSize(renderer_, &output_width, nullptr);
    const float to_points = static_cast<float>(window_width) / static_cast<float>(output_width);
    const float scale =
        to_points * static_cast<float>(place.w) / static_cast<float>(picture_width_);
    const Vec2 corner = Vec2{static_cast<float>(place.x), static_cast<float>(place.y)} * to_points;
    view_ = {.origin = corner - camera.value_or(view) * scale, .scale = {scale, scale}};
  }

  void draw() override {
    if (gui_) {
      gui_->begin_frame();
      dock_->begin();
      if (view_) view_->position = position;
      panel_->draw({.view = view_,
                    .code_font = gui_->code_font(),
                    .is_on_sdl_layer = true,
                    .connection = connection_text()});
      has_popup_ = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
      dock_->end();
      gui_->end_frame();
      if (unsure_frames_ > 0 && !gui_->busy()) --unsure_frames_;
    }
    if (model_->edited()) state_of(host_).spares_stored_file = true;
    dock_->annotate_title(
        model_->paused() ? " (paused at tick " + std::to_string(model_->tick()) + ")" : "");
  }

  // What the game has said.
  std::string position;
  std::optional<Vec2> camera;

 private:
  [[nodiscard]] std::string connection_text() const {
    const std::optional<Connection>& connection = state_of(host_).connection;
    if (!connection) return {};
    return "ping " + std::to_string(connection->ping_ms) + " ms, rollbacks " +
           std::to_string(connection->rollbacks) + ", last " +
           std::to_string(connection->last_rollback) + " ticks";
  }

  void start_model(int ticks_per_second) {
    Timeline* const handed = state_of(host_).timeline;
    const bool is_of_this_world =
        handed != nullptr && &timeline::driver_of(*handed).core() == core_;
    Timeline& timeline =
        is_of_this_world ? *handed : own_timeline_.emplace(timeline::states_only(core_));
    model_.emplace(timeline, ticks_per_second);
    if (own_timeline_) model_->on_change = [this](std::string_view why) { host_.disturb(why); };
    if (model_->is_online()) return;
    if (model_->history().is_on()) return;  // The game keeps one of its own.
    const auto seconds = static_cast<std::uint64_t>(std::max(rewind_.seconds, 0));
    timeline.keep_history({.ticks = seconds * static_cast<std::uint64_t>(ticks_per_second),
                           .megabytes = rewind_.megabytes});
  }

  /// False for a key that has nothing to do with time.
  bool obey(SDL_Keycode key, const SDL_Event& event) {
    if (key == SDLK_F9) {
      if (event.key.repeat == 0) model_->pause(!model_->paused());
    } else if (key == SDLK_F10 && (event.key.keysym.mod & KMOD_SHIFT) != 0) {
      panel_->report(model_->step_back());
    } else if (key == SDLK_F10) {
      model_->step();
    }
    return key == SDLK_F9 || key == SDLK_F10;
  }

  void toggle() {
    if (gui_) {
      gui_.reset();
      dock_->give_back_room();
      model_->pause(false);  // Or the game would seem to hang.
    } else {
      dock_->make_room();
      gui_.emplace(*window_, *renderer_);
    }
  }

  sdl::Host& host_;
  Core*& core_;
  Rewind rewind_;
  SDL_Window* window_ = nullptr;
  SDL_Renderer* renderer_ = nullptr;
  int picture_width_ = 1;
  std::optional<InspectorView> view_;
  std::optional<Timeline> own_timeline_;  // for a game that hands none over
  std::optional<inspect::Model> model_;
  std::optional<inspect::Panel> panel_;
  std::optional<inspect::Dock> dock_;
  std::optional<Gui> gui_;  // while the panel is open
  bool has_popup_ = false;  // which Escape would close
  int unsure_frames_ = 0;   // until ImGui says whether a click has opened a text field
};

}  // namespace detail

void Inspector::attach(sdl::Host& host, detail::Core*& core, const Rewind& rewind) {
  overlay_ = new detail::InspectorOverlay{host, core, rewind};
}

Inspector::~Inspector() { delete overlay_; }

Entity Inspector::selected() const { return overlay_->selected(); }

void Inspector::set_position(std::string_view field) { overlay_->position = field; }

void Inspector::set_view(Vec2 corner) { overlay_->camera = corner; }

}  // namespace kiln
