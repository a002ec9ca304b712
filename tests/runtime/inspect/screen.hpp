// Uses an inspector as a person does: it reads the text that is drawn, and sends SDL events.
#pragma once

#include <kiln/detail/gui.hpp>
#include <kiln/detail/host/overlay.hpp>
#include <kiln/inspector.hpp>
#include <kiln/testing/catch.hpp>

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

namespace inspect_test {

struct Label {
  std::string text;
  ImVec2 at;  // inside its first letter
};

/// The ASCII letter that a quad shows, and the width of a space in its font.
inline std::pair<const ImFontGlyph*, float> glyph_at(const ImDrawVert& corner) {
  for (ImFont* font : ImGui::GetIO().Fonts->Fonts) {
#if IMGUI_VERSION_NUM < 19200
    ImFont& letters = *font;
#else
    ImFontBaked& letters = *font->GetFontBaked(font->LegacySize);
#endif
    for (const ImFontGlyph& glyph : letters.Glyphs) {
      const bool is_known =
          (glyph.Codepoint > ' ' && glyph.Codepoint <= '~') || glyph.Codepoint == 0xD7;
      if (is_known && glyph.U0 == corner.uv.x && glyph.V0 == corner.uv.y) {
        return {&glyph, letters.GetCharAdvance(' ')};
      }
    }
  }
  return {};
}

/// Each run of letters in the last frame, in the order drawn. A multiplication sign reads as `*`.
inline std::vector<Label> read_labels() {
  std::vector<Label> labels;
  const ImDrawData& data = *ImGui::GetDrawData();
  const ImVec2 blank = ImGui::GetFontTexUvWhitePixel();
  for (int list = 0; list < data.CmdListsCount; ++list) {
    ImVec2 pen{-1, -1};
    for (const ImDrawVert& corner : data.CmdLists[list]->VtxBuffer) {
      if (corner.uv.x == blank.x && corner.uv.y == blank.y) continue;
      const auto [glyph, space] = glyph_at(corner);
      if (glyph == nullptr) continue;
      const ImVec2 start{corner.pos.x - glyph->X0, corner.pos.y - glyph->Y0};
      const float gap = std::abs(start.y - pen.y) < 0.5F ? start.x - pen.x : -1;
      if (std::abs(gap - space) < 0.5F) {
        labels.back().text += ' ';
      } else if (std::abs(gap) >= 0.5F) {
        labels.push_back({"", {start.x + 3, start.y + 7}});
      }
      labels.back().text += glyph->Codepoint == 0xD7 ? '*' : static_cast<char>(glyph->Codepoint);
      pen = {start.x + glyph->AdvanceX, start.y};
    }
  }
  return labels;
}

template <class World>
class Screen : public kiln::sdl::Game {
 public:
  Screen() {
    SDL_SetMainReady();
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    REQUIRE(SDL_Init(SDL_INIT_VIDEO) == 0);
    window = SDL_CreateWindow("Test", 0, 0, 320, 180, 0);
    renderer_ = SDL_CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE);
    overlay().prepare();
    overlay().open(*window, *renderer_, {}, true).value();
  }

  ~Screen() override {
    overlay().close();
    SDL_DestroyRenderer(renderer_);
    SDL_DestroyWindow(window);
    SDL_Quit();
  }

  void tick(const kiln::sdl::Input& /*input*/) override { ++ticks; }
  void draw(kiln::sdl::Canvas& /*canvas*/) override {}
  [[nodiscard]] std::uint64_t hash() const override { return world.hash(); }

  kiln::detail::Overlay& overlay() { return *kiln::detail::state_of(host()).overlay; }

  /// As the SDL layer does for a TimelineGame.
  void hand_over(kiln::Timeline& timeline) {
    overlay().close();
    kiln::detail::state_of(host()).timeline = &timeline;
    overlay().open(*window, *renderer_, {}, true).value();
  }

  /// Frames in which `due` ticks each fall due.
  void frames(int count, int due = 0) {
    for (int frame = 0; frame < count; ++frame) {
      for (int left = overlay().ticks_to_run(due); left > 0; --left) {
        tick({});
        overlay().after_tick(0);
      }
      overlay().draw();
    }
  }

  /// All the text in view, with a bar after each piece.
  std::string text() {
    frames(3);
    std::string all = "|";
    for (const Label& label : read_labels()) all += label.text + "|";
    return all;
  }

  bool shows(const std::string& part) {
    const std::string all = text();
    UNSCOPED_INFO(all);
    return all.find(part) != std::string::npos;
  }

  /// The last label with this text, or the one that many places after it.
  ImVec2 find(const std::string& wanted, int skip = 0) {
    INFO("looking for " << wanted << " in " << text());
    const std::vector<Label> labels = read_labels();
    const auto found = std::find_if(labels.rbegin(), labels.rend(),
                                    [&](const Label& label) { return label.text == wanted; });
    REQUIRE(found != labels.rend());
    return (found - skip)->at;
  }

  /// The control in the row of a field.
  ImVec2 beside(const std::string& name) {
    return {ImGui::GetIO().DisplaySize.x - 280, find(name).y};
  }

  /// True if the game would have seen it.
  bool mouse(Uint32 type, ImVec2 at) {
    SDL_Event event{};
    event.button = {};
    event.type = type;
    if (type != SDL_MOUSEMOTION) event.button.button = SDL_BUTTON_LEFT;
    (type == SDL_MOUSEMOTION ? event.motion.x : event.button.x) = static_cast<int>(at.x);
    (type == SDL_MOUSEMOTION ? event.motion.y : event.button.y) = static_cast<int>(at.y);
    return !overlay().handle(event);
  }

  /// All of it arrives within one frame, as on a busy machine.
  void drag(ImVec2 from, ImVec2 to) {
    mouse(SDL_MOUSEMOTION, from);
    mouse(SDL_MOUSEBUTTONDOWN, from);
    mouse(SDL_MOUSEMOTION, to);
    mouse(SDL_MOUSEBUTTONUP, to);
    frames(6);
    mouse(SDL_MOUSEMOTION, {0, 0});  // away from tooltips, and from making a double click
  }

  void click(ImVec2 at) { drag(at, at); }
  void click(const std::string& label) { click(find(label)); }

  /// True if the game would have seen it.
  bool tap(SDL_Keycode key, const std::string& typed = "", Uint16 modifiers = 0) {
    SDL_Event event{};
    event.key = {};
    event.key.keysym = {SDL_GetScancodeFromKey(key), key, modifiers, 0};
    event.type = SDL_KEYDOWN;
    const bool seen = !overlay().handle(event);
    if (!typed.empty()) {
      SDL_Event text{};
      text.text = {};
      text.type = SDL_TEXTINPUT;
      typed.copy(static_cast<char*>(text.text.text), typed.size());
      overlay().handle(text);
    }
    event.type = SDL_KEYUP;
    CHECK_FALSE(overlay().handle(event));
    return seen;
  }

  void type(const std::string& letters) {
    for (const char letter : letters) CHECK_FALSE(tap(letter, {letter}));
    frames(static_cast<int>(letters.size()) + 1);
  }

  void enter(ImVec2 at, const std::string& letters) {
    click(at);
    type(letters);
    CHECK_FALSE(tap(SDLK_RETURN));
    frames(3);
  }

  World world;
  kiln::Inspector inspector{*this, world};
  SDL_Window* window = nullptr;
  int ticks = 0;

 private:
  SDL_Renderer* renderer_ = nullptr;
};

}  // namespace inspect_test
