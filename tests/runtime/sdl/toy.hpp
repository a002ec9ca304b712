#pragma once

#include <kiln/sdl.hpp>

#include <bit>
#include <functional>
#include <string>

/// A game whose hash depends on all that a recording holds. The fixture relies on these rules.
struct Toy final : kiln::sdl::Game {
  kiln::Result<void> start() override {
    mix(host().seed());
    if (const auto stored = host().stored()) {
      mix(stored->size());
      for (const std::byte byte : *stored) mix(std::to_integer<std::uint64_t>(byte));
    }
    return {};
  }

  void tick(const kiln::sdl::Input& input) override {
    inputs[ticks++ % inputs.size()] = input;
    for (const kiln::sdl::Input& part : {input, input.player(1)}) {
      for (std::uint8_t number = 0; number < 8; ++number) {
        const kiln::sdl::Button button{number};
        mix((part.held(button) ? 1U : 0U) + (part.pressed(button) ? 2U : 0U));
      }
      mix(std::bit_cast<std::uint64_t>(part.move()));
    }
    on_tick();
  }

  void after_tick() override { on_after_tick(); }
  void frame() override { on_frame(); }
  void sound(kiln::sdl::Speaker& speaker) override { on_sound(speaker); }
  void draw(kiln::sdl::Canvas& /*canvas*/) override {}
  bool draw_notice(kiln::sdl::Canvas& /*canvas*/, const kiln::sdl::Notice& notice) override {
    heading = notice.heading;
    return false;
  }
  [[nodiscard]] std::uint64_t hash() const override { return state; }

  void mix(std::uint64_t value) { state = (std::rotl(state, 5) ^ value) * 0x100000001b3; }

  std::uint64_t state = 1;
  std::size_t ticks = 0;
  std::string heading;  // of the last notice
  std::vector<kiln::sdl::Input> inputs = std::vector<kiln::sdl::Input>(1000);
  std::function<void()> on_tick = [] {};
  std::function<void()> on_after_tick = [] {};
  std::function<void()> on_frame = [] {};
  std::function<void(kiln::sdl::Speaker&)> on_sound = [](auto&) {};
};
