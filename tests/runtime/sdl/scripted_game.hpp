#pragma once

#include <kiln/sdl.hpp>

#include <functional>

/// A game whose parts a test supplies.
struct ScriptedGame final : kiln::sdl::Game {
  kiln::Result<void> start() override { return started; }

  void tick(const kiln::sdl::Input& /*input*/) override {
    ++ticks;
    on_tick();
  }

  void draw(kiln::sdl::Canvas& canvas) override { on_draw(canvas); }
  [[nodiscard]] std::uint64_t hash() const override { return 0xfe00000000000000 + ticks; }
  void report(kiln::sdl::Report& report) const override { on_report(report); }

  kiln::Result<void> started;
  std::function<void()> on_tick = [] {};
  std::function<void(kiln::sdl::Canvas&)> on_draw = [](auto&) {};
  std::function<void(kiln::sdl::Report&)> on_report = [](auto&) {};
  std::uint64_t ticks = 0;
};
