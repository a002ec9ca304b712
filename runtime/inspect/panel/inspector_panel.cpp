#include <kiln/inspector_panel.hpp>

#include <kiln/detail/inspect/panel/panel.hpp>

#include <algorithm>
#include <utility>

namespace kiln {

class InspectorPanel::State final : public detail::timeline::TickWatcher {
 public:
  State(Timeline& timeline, std::string title)
      : model{timeline, 0},
        driver_{detail::timeline::driver_of(timeline)},
        title_{std::move(title)} {
    driver_.watcher = this;
  }
  State(const State&) = delete;
  State& operator=(const State&) = delete;
  ~State() {
    if (driver_.watcher == this) driver_.watcher = nullptr;
  }

  bool allows_tick() override { return model.ticks_to_run(1) > 0; }
  void after_tick() override { model.after_tick(0); }

  void draw(const std::optional<InspectorView>& view) {
    const bool is_open = ImGui::Begin(title_.c_str(), nullptr, ImGuiWindowFlags_NoFocusOnAppearing);
    place_window();
    if (is_open) panel.draw({.view = view});
    ImGui::End();
  }

  detail::inspect::Model model;
  detail::inspect::Panel panel{model};

 private:
  /// On the right, at first. This follows `Begin`, so that the caller's `SetNextWindowPos` wins.
  static void place_window() {
    const ImGuiViewport& screen = *ImGui::GetMainViewport();
    const float margin = ImGui::GetFontSize() / 2;
    const ImVec2 size{std::min(ImGui::GetFontSize() * 35, screen.WorkSize.x - 2 * margin),
                      std::min(ImGui::GetFontSize() * 64, screen.WorkSize.y - 2 * margin)};
    ImGui::SetWindowSize(size, ImGuiCond_FirstUseEver);
    ImGui::SetWindowPos(
        {screen.WorkPos.x + screen.WorkSize.x - size.x - margin, screen.WorkPos.y + margin},
        ImGuiCond_FirstUseEver);
  }

  detail::timeline::Driver& driver_;
  std::string title_;
};

InspectorPanel::InspectorPanel(Timeline& timeline, std::string title)
    : state_{std::make_unique<State>(timeline, std::move(title))} {}

InspectorPanel::InspectorPanel(InspectorPanel&& other) noexcept = default;
InspectorPanel& InspectorPanel::operator=(InspectorPanel&& other) noexcept = default;
InspectorPanel::~InspectorPanel() = default;

void InspectorPanel::draw() { state_->draw({}); }
void InspectorPanel::draw(const InspectorView& view) { state_->draw(view); }

Entity InspectorPanel::selected() const { return state_->model.selected(); }
void InspectorPanel::select(Entity entity) { state_->panel.show(entity); }

bool InspectorPanel::paused() const { return state_->model.paused(); }
void InspectorPanel::pause(bool on) { state_->model.pause(on); }

}  // namespace kiln
