#include "debug_figures.hpp"

#include "colors.hpp"

#include <algorithm>
#include <string>
#include <vector>

namespace emberkeep {
namespace {

using kiln::Vec2, kiln::sdl::Canvas, kiln::sdl::Host;

/// By function key.
enum FigureKey { system_times = 5, allocations };

void draw_table(Canvas& canvas, Vec2 corner,
                const std::vector<std::pair<std::string, std::string>>& rows) {
  constexpr float width = 150;
  canvas.rectangle(corner, {width, 10 * static_cast<float>(rows.size()) + 3}, {ink.rgb, 210});
  for (Vec2 at = corner + Vec2{3, 2}; const auto& [name, value] : rows) {
    canvas.text(name, at, {steel});
    canvas.text(value, at + Vec2{width - 6, 0}, {gold, kiln::sdl::Align::right});
    at.y += 10;
  }
}

void draw_system_times(Canvas& canvas, std::span<const kiln::Timing> timings) {
  const auto mean_ns = [](const kiln::Timing& timing) {
    return timing.runs > 0 ? timing.total_ns / timing.runs : 0;
  };
  std::vector<kiln::Timing> slowest{timings.begin(), timings.end()};
  std::ranges::sort(slowest, std::greater{}, mean_ns);
  slowest.resize(std::min<std::size_t>(slowest.size(), 10));
  std::vector<std::pair<std::string, std::string>> rows{{"Slowest systems", "mean ns"}};
  for (const kiln::Timing& timing : slowest) {
    rows.emplace_back(timing.name, std::to_string(mean_ns(timing)));
  }
  draw_table(canvas, {4, 16}, rows);
}

void draw_allocations(Canvas& canvas, const Host& host, std::span<const kiln::Usage> usage) {
  std::vector<std::pair<std::string, std::string>> rows{
      {"Allocations in ticks", std::to_string(host.allocations())}};
  for (const kiln::Usage& store : usage) {
    rows.emplace_back(store.name,
                      std::to_string(store.used) + "/" + std::to_string(store.capacity));
  }
  draw_table(canvas, {166, 16}, rows);
}

}  // namespace

void draw_debug_figures(Canvas& canvas, const Host& host, std::span<const kiln::Timing> timings,
                        std::span<const kiln::Usage> usage) {
  if (host.debug(system_times)) draw_system_times(canvas, timings);
  if (host.debug(allocations)) draw_allocations(canvas, host, usage);
}

}  // namespace emberkeep
