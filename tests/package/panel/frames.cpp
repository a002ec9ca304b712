// Uses the panel with no window, on whichever Dear ImGui it is built with.
#include <imgui.h>
#include <imgui_internal.h>

#include <kiln/inspector_panel.hpp>
#include <yard/world.hpp>

#include <cstdlib>
#include <cstring>
#include <iostream>
#include <random>
#include <string>

void yard::system::Walk::run() { ++resource<Day>().hour; }

namespace {

void expect(bool holds, const char* what) {
  if (holds) return;
  std::cerr << "not so: " << what << '\n';
  std::exit(1);
}

/// ImGui's style, and the depth of each of its stacks.
std::string state_of_imgui() {
  const ImGuiContext& context = *ImGui::GetCurrentContext();
  std::string state{reinterpret_cast<const char*>(&context.Style), sizeof context.Style};
  for (const int depth :
       {context.ColorStack.Size, context.StyleVarStack.Size, context.FontStack.Size,
        context.ItemFlagsStack.Size, context.CurrentWindowStack.Size,
        context.CurrentWindow->IDStack.Size, context.BeginPopupStack.Size}) {
    state += std::to_string(depth) + ' ';
  }
  return state;
}

struct Engine {
  /// Returns all the text in the frame.
  std::string frame() {
    timeline.tick().value();
    ImGui::NewFrame();
    ImGui::LogToBuffer(0);
    const std::string before = state_of_imgui();
    ImGui::SetNextWindowPos({400, 0});
    ImGui::SetNextWindowSize({width, 600});
    panel.draw({.origin = {100, 100}, .scale = {2, -2}});
    expect(state_of_imgui() == before, "the panel leaves ImGui as it was");
    std::string text = ImGui::GetCurrentContext()->LogBuffer.c_str();
    ImGui::LogFinish();
    ImGui::Render();
#if IMGUI_VERSION_NUM >= 19130
    expect(ImGui::GetCurrentContext()->ErrorCountCurrentFrame == 0, "ImGui finds no mistake");
#endif
    return text;
  }

  std::string click(float x, float y) {
    ImGui::GetIO().MousePos = {x, y};
    frame();
    for (const bool is_down : {true, false}) {
      ImGui::GetIO().MouseDown[0] = is_down;
      frame();
    }
    return frame();
  }

  float width = 500;
  yard::World world;
  kiln::Timeline timeline{world, [this] { world.run<yard::schedule::Tick>(); }};
  kiln::InspectorPanel panel{timeline};
};

void use_each_page(Engine& engine) {
  const kiln::Entity hen = *engine.world.create(yard::prefab::Hen{.at = {50, -20}});
  engine.world.create(yard::prefab::Coop{}).value();
  engine.timeline.keep_history();
  engine.frame();
  std::string seen = engine.click(200, 140);
  expect(engine.panel.selected() == hen, "a click selects");
  expect(ImGui::GetIO().WantCaptureMouse, "the game is told to leave the click alone");
  expect(ImGui::GetDrawData()->TotalVtxCount > 1000, "something is drawn");

  for (int x = 420; x < 880; x += 20) seen += engine.click(static_cast<float>(x), 58);
  for (const char* words : {"red, green", "at.x", "hour", "Controls of player 1", "Create",
                            "The history covers", "Walk"}) {
    expect(seen.find(words) != std::string::npos, words);
  }
}

void use_time(Engine& engine) {
  const auto& hour = engine.world.resource<yard::Day>().hour;
  engine.click(430, 36);
  expect(engine.panel.paused(), "Pause pauses");
  const std::uint32_t paused_at = hour;
  engine.click(496, 36);
  expect(hour == paused_at + 1, "a step runs one tick");
  engine.click(475, 36);
  engine.click(475, 36);
  expect(hour == paused_at - 1 && engine.timeline.now() == hour, "two steps back rewind two");
  engine.panel.pause(false);
  engine.frame();
  expect(hour == paused_at, "the game goes on from there");
}

void click_about(Engine& engine) {
  std::minstd_rand random{7};
  for (int count = 0; count < 1500; ++count) {
    engine.width = count < 1000 ? 500.0F : count < 1400 ? 880.0F : 60.0F;
    const auto x = static_cast<float>(300 + random() % 700);
    engine.click(x, count % 25 == 0 ? 58 : static_cast<float>(24 + random() % 420));
  }
  expect(engine.world.validate().has_value(), "the world is sound");
}

}  // namespace

int main() {
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.DisplaySize = {1280, 720};
#if IMGUI_VERSION_NUM >= 19200
  io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
#else
  io.Fonts->Build();
#endif
  Engine engine;
  use_each_page(engine);
  use_time(engine);
  click_about(engine);
  std::cout << ImGui::GetVersion() << '\n';
  ImGui::DestroyContext();
}
