#include <kiln/inspector.hpp>

#include <kiln/detail/gui.hpp>
#include <kiln/detail/host/overlay.hpp>
#include <kiln/detail/inspect/model.hpp>

#include "dock.hpp"
#include "panels/panel.hpp"

#include <optional>
#include <string>

namespace kiln {
namespace detail {

/// Joins the model and the panel to a game's window. Without a window it holds neither.
class InspectorOverlay final : public Overlay {
 public:
  InspectorOverlay(sdl::Host& host, Core* const& core, const Rewind& rewind)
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
    model_.emplace(host_, core_, rewind_, settings.ticks_per_second);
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
  }

  bool handle(const SDL_Event& event) override {
    const SDL_Keycode key = event.type == SDL_KEYDOWN ? event.key.keysym.sym : SDLK_UNKNOWN;
    if (key == SDLK_F12) {
      if (event.key.repeat == 0) toggle();
      return true;
    }
    if (!gui_) return false;
    if (event.type == SDL_MOUSEBUTTONDOWN && dock_->covers(event.button.x)) unsure_frames_ = 2;
    if (gui_->handle(event)) return true;
    if (event.type != SDL_KEYDOWN) return false;
    return unsure_frames_ > 0 || (key == SDLK_ESCAPE && panel_->has_popup());
  }

  int ticks_to_run(int due) override { return model_->ticks_to_run(due); }
  void after_tick(std::uint64_t allocations) override { model_->after_tick(allocations); }

  void reserve(SDL_Rect& area) override {
    if (gui_) dock_->reserve(area);
  }

  void draw() override {
    if (gui_) {
      gui_->begin_frame();
      dock_->resize(panel_->draw(dock_->width(), gui_->code_font()));
      gui_->end_frame();
      if (unsure_frames_ > 0 && !gui_->busy()) --unsure_frames_;
    }
    dock_->annotate_title(
        model_->paused() ? " (paused at tick " + std::to_string(model_->tick()) + ")" : "");
  }

 private:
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
  Core* const& core_;
  Rewind rewind_;
  SDL_Window* window_ = nullptr;
  SDL_Renderer* renderer_ = nullptr;
  std::optional<inspect::Model> model_;
  std::optional<inspect::Panel> panel_;
  std::optional<inspect::Dock> dock_;
  std::optional<Gui> gui_;  // while the panel is open
  int unsure_frames_ = 0;   // until ImGui says whether a click has opened a text field
};

}  // namespace detail

void Inspector::attach(sdl::Host& host, detail::Core* const& core, const Rewind& rewind) {
  overlay_ = new detail::InspectorOverlay{host, core, rewind};
}

Inspector::~Inspector() { delete overlay_; }

Entity Inspector::selected() const { return overlay_->selected(); }

}  // namespace kiln
