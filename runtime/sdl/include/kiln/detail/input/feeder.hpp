#pragma once

#include <kiln/button.hpp>
#include <kiln/detail/input/capture.hpp>
#include <kiln/detail/input/devices.hpp>
#include <kiln/detail/input/keymap.hpp>
#include <kiln/detail/stores/core.hpp>
#include <kiln/sdl/bindings.hpp>

#include <map>
#include <optional>

namespace kiln::detail {

/// Turns SDL's events, which come by the frame, into the schema's input for each tick.
class Feeder final : public sdl::Bindings {
 public:
  struct Setup {
    const InputInfo* input;  // null for a schema that has none
    Vec2 picture;            // its size, in the game's pixels
    int ticks_per_second;
    std::string folder{};     // where the player's bindings are kept, if anywhere
    bool has_players = true;  // If not, as in a replay, it only names the bindings.
  };

  explicit Feeder(const Setup& setup);

  void handle(const SDL_Event& event);

  /// Says where the mouse has gone, in the game's pixels.
  void point_at(Vec2 place);

  /// Whether the game has a use for the control, which then has none for the window.
  [[nodiscard]] bool claims(Control control) const;

  /// Sets the bound fields for the next tick. Presses wait in line, so that each gets a tick.
  void feed(Core& core);

  void drop_presses();
  void close_gamepads() { devices_.close_gamepads(); }

  [[nodiscard]] std::string name(std::string_view field, int player) const override;
  Result<void> capture(std::string_view field, int player) override;
  [[nodiscard]] std::optional<std::string_view> awaited() const override;
  void cancel() override { capture_.reset(); }
  void reset() override { keymap_.reset(); }
  void swap_gamepads(int player, int other) override { devices_.swap_gamepads(player, other); }

 private:
  struct ActionState {
    std::vector<Control> waiting_presses{};
    Vec2 pointer{};
  };

  void take(const Press& press);
  void take_for_capture(const Press& press);
  [[nodiscard]] bool is_live(Control control, int player) const;
  [[nodiscard]] ButtonState read_button(const Action& action);
  [[nodiscard]] std::array<float, 4> read_depths(const Action& action);
  [[nodiscard]] Vec2 read_vector(const Action& action);
  [[nodiscard]] Vec2 inside_picture(Vec2 place) const;

  bool has_players_;
  Vec2 picture_;
  float pointer_speed_;  // in pixels a tick, when a stick or keys push it
  Devices devices_;
  Keymap keymap_;
  std::map<const Action*, ActionState> states_;
  std::map<int, Press> last_presses_;  // by player
  std::optional<Capture> capture_;
  std::optional<Press> captured_;  // it means nothing to the game until it is released
};

}  // namespace kiln::detail
