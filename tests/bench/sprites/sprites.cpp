// 10,000 turned sprites through a Canvas, against the same picture from SDL's own calls: one
// SDL_RenderCopyEx each, or one SDL_RenderGeometry for all. Those are handed each frame's
// rectangle, where the canvas must find it from a name and an age.

#include <kiln/detail/drawing/painter.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <ctime>
#include <functional>
#include <numbers>
#include <random>
#include <string>
#include <vector>

namespace {

using kiln::Vec2;
using kiln::detail::Owned;

constexpr int sprite_count = 10'000;
constexpr int rounds = 31;
constexpr SDL_Point screen{640, 360};
constexpr int side = 16;
constexpr int frames = 4;
constexpr int ticks_a_frame = 6;
constexpr std::array<std::string_view, 4> names{"bat/fly", "ghoul/walk", "slime/ooze", "moth/flap"};
constexpr int kinds = names.size();
// The software renderer is a third slower with frames that start on a multiple of four pixels.
constexpr int margin = 1;
constexpr int sheet_width = margin + frames * side;
constexpr std::array<std::uint32_t, kinds> colors{0xf0435f, 0x8fe35a, 0x4de3e8, 0xffe066};

void require(bool condition, const char* what) {
  if (!condition) kiln::detail::panic("the benchmark is void", what);
}

/// A bar that widens from frame to frame.
bool is_inked(int frame, int x, int y) {
  return x > 0 && std::abs(2 * y + 1 - side) < 6 + 3 * frame;
}

std::string art() {
  std::string text;
  for (std::size_t kind = 0; kind < names.size(); ++kind) {
    const char letter = static_cast<char>('a' + kind);
    std::array<char, 64> head{};
    std::snprintf(head.data(), head.size(), "color %c %06x\nsprite %c 8 8\n", letter, colors[kind],
                  letter);
    text += head.data();
    for (int y = 0; y < side; ++y) {
      for (int x = 0; x < frames * side; ++x) {
        text += is_inked(x / side, x % side, y) ? letter : '.';
        if (x % side == side - 1) text += ' ';
      }
      text += '\n';
    }
    text += "animation " + std::string{names[kind]} + ' ' + letter + " loop 0-3:100\n";
  }
  return text;
}

struct Foe {
  Vec2 at;
  float angle;
  int kind;
  int age;
  SDL_Rect source;
};

std::vector<Foe> scatter() {
  std::mt19937 dice{1};
  const auto below = [&](int count) {
    return static_cast<int>(dice() % static_cast<unsigned>(count));
  };
  std::vector<Foe> foes(sprite_count);
  for (Foe& foe : foes) {
    foe.at = {static_cast<float>(below(screen.x)), static_cast<float>(below(screen.y))};
    foe.angle = static_cast<float>(below(62'832)) / 10'000;
    foe.kind = below(kinds);
    foe.age = below(1000);
    foe.source = {margin + foe.age / ticks_a_frame % frames * side, foe.kind * side, side, side};
  }
  return foes;
}

class Bare {
 public:
  explicit Bare(SDL_Renderer& renderer)
      : renderer_{&renderer},
        sheet_{SDL_CreateTexture(&renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC,
                                 sheet_width, kinds * side)},
        vertices_(std::size_t{4} * sprite_count) {
    std::vector<std::uint32_t> pixels;
    for (int y = 0; y < kinds * side; ++y) {
      const std::uint32_t ink = 0xff000000U | colors[static_cast<std::size_t>(y / side)];
      pixels.resize(pixels.size() + margin);
      for (int x = 0; x < frames * side; ++x)
        pixels.push_back(is_inked(x / side, x % side, y % side) ? ink : 0);
    }
    SDL_UpdateTexture(sheet_.get(), nullptr, pixels.data(), 4 * sheet_width);
    SDL_SetTextureBlendMode(sheet_.get(), SDL_BLENDMODE_BLEND);
    for (int first = 0; first < 4 * sprite_count; first += 4) {
      indices_.insert(indices_.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
    }
  }

  void copies(const std::vector<Foe>& foes) const {
    for (const Foe& foe : foes) {
      const SDL_FRect to{foe.at.x - side / 2.0F, foe.at.y - side / 2.0F, side, side};
      SDL_RenderCopyExF(renderer_, sheet_.get(), &foe.source, &to,
                        foe.angle * (180 / std::numbers::pi), nullptr, SDL_FLIP_NONE);
    }
  }

  void geometry(const std::vector<Foe>& foes) {
    SDL_Vertex* next = vertices_.data();
    for (const Foe& foe : foes) {
      const Vec2 across = Vec2{std::cos(foe.angle), std::sin(foe.angle)} * (side / 2.0F);
      const Vec2 down{-across.y, across.x};
      const auto add = [&](Vec2 at, int x, int y) {
        *next++ = {{at.x, at.y},
                   {255, 255, 255, 255},
                   {static_cast<float>(foe.source.x + x) / sheet_width,
                    static_cast<float>(foe.source.y + y) / (kinds * side)}};
      };
      add(foe.at - across - down, 0, 0);
      add(foe.at + across - down, side, 0);
      add(foe.at + across + down, side, side);
      add(foe.at - across + down, 0, side);
    }
    SDL_RenderGeometry(renderer_, sheet_.get(), vertices_.data(), 4 * sprite_count, indices_.data(),
                       6 * sprite_count);
  }

 private:
  SDL_Renderer* renderer_;
  Owned<SDL_Texture> sheet_;
  std::vector<SDL_Vertex> vertices_;
  std::vector<int> indices_;
};

/// Of all the process's threads, since a driver may rasterise on its own.
double cpu_ms() { return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

struct Contender {
  std::function<void(kiln::sdl::Canvas&)> draw;
  std::vector<double> frame_ms{};
  std::vector<double> calls_ms{};  ///< Until all is in SDL's queue, and none of it has been drawn.
  std::vector<std::uint32_t> pixels = std::vector<std::uint32_t>(std::size_t{screen.x} * screen.y);
};

/// All three draw into the painter's picture, so they share its clearing and its last copy.
void time_frame(Contender& contender, kiln::detail::Painter& painter, SDL_Renderer& renderer) {
  const double start = cpu_ms();
  const auto draw = [&](kiln::sdl::Canvas& canvas) {
    const double first_call = cpu_ms();
    contender.draw(canvas);
    require(canvas.renderer() == &renderer, "the canvas has another renderer");  // Ends its batch.
    contender.calls_ms.push_back(cpu_ms() - first_call);
  };
  painter.paint(draw, {0, 0, screen.x, screen.y}).value();
  std::uint32_t pixel = 0;
  const SDL_Rect corner{0, 0, 1, 1};
  SDL_RenderReadPixels(&renderer, &corner, SDL_PIXELFORMAT_ARGB8888, &pixel, 4);  // Waits for it.
  contender.frame_ms.push_back(cpu_ms() - start);
  SDL_RenderReadPixels(&renderer, nullptr, SDL_PIXELFORMAT_ARGB8888, contender.pixels.data(),
                       4 * screen.x);
}

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

double likeness(const Contender& one, const Contender& other) {
  std::size_t same = 0;
  for (std::size_t at = 0; at < one.pixels.size(); ++at)
    same += one.pixels[at] == other.pixels[at] ? 1U : 0U;
  return static_cast<double>(same) / static_cast<double>(one.pixels.size());
}

void compare(const char* driver, SDL_Renderer& renderer) {
  const std::vector<Foe> foes = scatter();
  kiln::detail::Warnings warnings;
  auto painter = kiln::detail::Painter::create(renderer, {screen, art()}, warnings).value();
  Bare bare{renderer};
  Contender copies{[&](auto&) { bare.copies(foes); }};
  Contender geometry{[&](auto&) { bare.geometry(foes); }};
  Contender kiln{[&](kiln::sdl::Canvas& canvas) {
    for (const Foe& foe : foes) {
      canvas.sprite({.name = names[static_cast<std::size_t>(foe.kind)],
                     .at = foe.at,
                     .age = foe.age,
                     .angle = foe.angle});
    }
  }};
  for (int round = 0; round < rounds; ++round) {
    for (Contender* contender : {&copies, &geometry, &kiln})
      time_frame(*contender, painter, renderer);
  }
  // The software renderer rounds a triangle's corners. Four colors at random match on a quarter.
  require(likeness(kiln, copies) > 0.99 && likeness(kiln, geometry) > 0.75, "the pictures differ");

  const auto row = [&](const char* part, std::vector<double> Contender::* times, bool has_target) {
    const double by_copies = median(copies.*times);
    const double by_geometry = median(geometry.*times);
    const double by_canvas = median(kiln.*times);
    const double ratio = by_canvas / std::min(by_copies, by_geometry);
    const char* verdict = ratio <= 1.2 ? "met" : "MISSED";
    std::printf("| %s | %s | %.2f | %.2f | %.2f | %.2f× | %s |\n", driver, part, by_copies,
                by_geometry, by_canvas, ratio, has_target ? verdict : "");
  };
  row("the whole frame", &Contender::frame_ms, true);
  row("the calls alone", &Contender::calls_ms, false);
}

}  // namespace

int main() {
  SDL_SetHint(SDL_HINT_VIDEODRIVER, "offscreen");
  SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
  SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
  require(SDL_Init(SDL_INIT_VIDEO) == 0, SDL_GetError());
  std::puts(
      "| Renderer | Part | RenderCopyEx | RenderGeometry | Kiln | Ratio to the better | 1.2× |");
  std::puts("|---|---|---|---|---|---|---|");
  for (const char* driver : {"opengl", "software"}) {
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, driver);
    const Owned<SDL_Window> window{SDL_CreateWindow("", 0, 0, screen.x, screen.y, 0)};
    const Owned<SDL_Renderer> renderer{SDL_CreateRenderer(window.get(), -1, 0)};
    SDL_RendererInfo info{};
    if (renderer && SDL_GetRendererInfo(renderer.get(), &info) == 0 &&
        std::string_view{driver} == info.name) {
      compare(driver, *renderer);
    } else {
      std::printf("| %s | not available here | | | | | |\n", driver);
    }
  }
  SDL_Quit();
}
