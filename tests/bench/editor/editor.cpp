// Whole frames of the editor, from events to presenting, with 5,000 decorations of 50 kinds in
// view. SDL's software renderer draws them, so all the work is the processor's and is counted.

#include "model/decor_text.hpp"
#include "model/kinds.hpp"
#include "view/app.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <ctime>
#include <numeric>
#include <random>

namespace {

using namespace editor;

constexpr int decoration_count = 5000;
constexpr std::size_t kind_count = 50;
constexpr std::size_t animated_kind_count = 10;
constexpr int frame_count = 300;
constexpr double budget_ms = 1000.0 / 60;

void require(bool condition, const char* what) {
  if (!condition) kiln::detail::panic("the benchmark is void", what);
}

std::vector<Kind> choose_kinds(Session& session) {
  std::vector<Kind> kinds;
  for (const bool animated : {true, false}) {
    const std::size_t wanted = animated ? animated_kind_count : kind_count;
    for (const auto& [first_gid, tileset] : session.room().tilesets) {
      for (const kiln::rooms::Tile& tile : tileset->tiles) {
        const bool suits = tile.frames.empty() != animated && size_of(&tile) == Vec2{16, 16} &&
                           session.silhouettes().bounds(session.room(), tile).width > 0;
        if (suits && kinds.size() < wanted) kinds.push_back({tileset->name, tile.id});
      }
    }
    require(kinds.size() == wanted, "the room has too few tiles");
  }
  return kinds;
}

/// Over four layers, with one in four flipped.
Decor scatter(Session& session, int count) {
  const std::vector<Kind> kinds = choose_kinds(session);
  const Vec2 size = session.room().bounds.size;
  std::mt19937 random{1};
  Decor decor;
  for (const float parallax : {0.8F, 0.9F, 1.0F, 1.1F}) {
    decor.layers.push_back({{std::to_string(parallax), parallax >= 1, {parallax, parallax}}});
  }
  const auto below = [&](float bound) {
    return static_cast<int>(random() % static_cast<unsigned>(bound));
  };
  for (int i = 0; i < count; ++i) {
    const Pose pose{below(size.x - 16), below(size.y - 16), below(4) == 0};
    decor.layers[random() % 4].decorations.push_back({kinds[random() % kind_count], pose});
  }
  return decor;
}

class User {
 public:
  explicit User(App& app) : app_{&app} {}

  void move(Vec2 to) {
    at_ = {static_cast<int>(to.x), static_cast<int>(to.y)};
    SDL_Event event{};
    event.motion = {SDL_MOUSEMOTION, 0, 0, 0, 0, at_.x, at_.y, 0, 0};
    app_->handle(event);
  }

  void button(Uint8 which, bool down) {
    SDL_Event event{};
    event.button = {
        down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP, 0, 0, 0, which, 0, 1, 0, at_.x, at_.y};
    app_->handle(event);
    for (int frame = 0; frame < 3; ++frame) app_->frame(16).value();
  }

 private:
  App* app_;
  SDL_Point at_{};
};

struct Scene {
  const char* name;
  int decorations = decoration_count;
  Uint8 button = 0;
  bool select_all = false;
};

/// The CPU time of each frame while the mouse goes round in circles, in ascending order.
std::vector<double> measure(const Scene& scene, SDL_Window& window, SDL_Renderer& renderer) {
  auto pack = kiln::rooms::Pack::open(PACK).value();
  const kiln::rooms::Room& room = pack.rooms().front();
  Session session{std::move(pack), PACK, room};
  session.document().replace_all(scatter(session, scene.decorations));
  App app{session, window, renderer};
  User user{app};
  for (int frame = 0; frame < 5; ++frame) app.frame(16).value();
  require(session.viewport.zoom >= 1, "the room does not fit the window");

  const Vec2 middle = session.viewport.screen.centre();
  const std::string before = write_decor(session.document().decor());
  const Vec2 centre_before = session.viewport.centre;
  if (scene.select_all) session.tools().select_all();
  user.move(middle);
  if (scene.button != 0) user.button(scene.button, true);

  std::vector<double> times;
  for (int frame = 0; frame < frame_count; ++frame) {
    const float angle = static_cast<float>(frame) / 10;
    const std::clock_t start = std::clock();
    user.move(middle + Vec2{std::cos(angle), std::sin(angle)} * 20);
    app.frame(16).value();
    times.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
  }
  const bool edited = write_decor(session.document().decor()) != before;
  require(edited == (scene.button == SDL_BUTTON_LEFT), "the drag did not move decorations");
  require((session.viewport.centre != centre_before) == (scene.button == SDL_BUTTON_RIGHT),
          "the view did not pan");
  std::ranges::sort(times);
  return times;
}

void report(SDL_Window& window, SDL_Renderer& renderer) {
  constexpr Scene scenes[] = {
      {"no decorations", 0},
      {"pointing"},
      {.name = "panning", .button = SDL_BUTTON_RIGHT},
      {.name = "dragging one", .button = SDL_BUTTON_LEFT},
      {.name = "dragging all 5,000", .button = SDL_BUTTON_LEFT, .select_all = true}};
  std::puts(
      "| Scene | Mean ms | 99th percentile | Frames a second | Target |\n|---|---|---|---|---|");
  for (const Scene& scene : scenes) {
    const std::vector<double> times = measure(scene, window, renderer);
    const double mean = std::accumulate(times.begin(), times.end(), 0.0) / frame_count;
    std::printf("| %s | %.1f | %.1f | %.0f | 60%s |\n", scene.name, mean,
                times[frame_count * 99 / 100 - 1], 1000 / mean,
                mean <= budget_ms ? "" : " **missed**");
  }
}

}  // namespace

int main() {
  SDL_SetHint("SDL_VIDEODRIVER", "dummy");
  SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
  SDL_SetMainReady();
  require(SDL_Init(SDL_INIT_VIDEO) == 0, SDL_GetError());
  {
    using kiln::detail::Owned;
    const Owned<SDL_Window> window{SDL_CreateWindow("bench", 0, 0, 1280, 720, 0)};
    const Owned<SDL_Renderer> renderer{SDL_CreateRenderer(window.get(), -1, SDL_RENDERER_SOFTWARE)};
    require(renderer != nullptr, SDL_GetError());
    report(*window, *renderer);
  }
  SDL_Quit();
}
