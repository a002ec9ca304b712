#pragma once

#include <kiln/sdl.hpp>
#include <pilot/world.hpp>

#include <functional>
#include <string>

/// A game on a timeline, whose hash depends on its input.
struct Pilot final : kiln::sdl::TimelineGame {
  kiln::Timeline& timeline() override { return own_timeline; }
  void after_tick() override { on_after_tick(); }
  void frame() override { on_frame(); }
  void draw(kiln::sdl::Canvas& /*canvas*/) override { heading.clear(); }
  void sound(kiln::sdl::Speaker& /*speaker*/) override { ++sounds; }
  bool draw_notice(kiln::sdl::Canvas& /*canvas*/, const kiln::sdl::Notice& notice) override {
    heading = notice.heading;
    return true;
  }

  void advance() {
    const pilot::Controls& controls = world.input<pilot::Controls>();
    ++tally().ticks;
    tally().shots += controls.fire.pressed ? 1 : 0;
    tally().at += controls.move;
    tally().aim = controls.aim;
    tally().slot = controls.slot;
    on_tick();
  }

  pilot::Tally& tally() { return world.resource<pilot::Tally>(); }

  int sounds = 0;
  std::string heading;  // of the last frame's notice
  pilot::World world;
  kiln::Timeline own_timeline{world, [this] { advance(); }};
  std::function<void()> on_tick = [] {};
  std::function<void()> on_after_tick = [] {};
  std::function<void()> on_frame = [] {};
};
