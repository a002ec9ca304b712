#include <kiln/detail/input/feeder.hpp>

#include <kiln/detail/values/values.hpp>

#include <algorithm>
#include <cmath>

namespace kiln::detail {
namespace {

bool uses(const Action& action, Control control) {
  return std::ranges::any_of(action.bindings, [&](const Binding& binding) {
    return std::ranges::count(binding, control) > 0;
  });
}

}  // namespace

Feeder::Feeder(const Setup& setup)
    : has_players_{setup.has_players},
      picture_{setup.picture},
      pointer_speed_{setup.picture.x / static_cast<float>(setup.ticks_per_second)},
      devices_{setup.input != nullptr ? static_cast<int>(setup.input->players) : 1},
      keymap_{setup.input, setup.folder} {
  for (const Action& action : keymap_.actions()) states_[&action].pointer = picture_ / 2;
}

void Feeder::handle(const SDL_Event& event) {
  if (!has_players_) return;
  devices_.handle(event, [&](const Press& press) { take(press); });
  if (captured_ && !devices_.is_down(captured_->control, captured_->player)) captured_.reset();
}

void Feeder::point_at(Vec2 place) {
  for (auto& [action, state] : states_) {
    if (uses(*action, Control::pointer)) state.pointer = inside_picture(place);
  }
}

bool Feeder::claims(Control control) const {
  if (!has_players_) return false;
  return capture_ || std::ranges::any_of(keymap_.actions(), [&](const Action& action) {
           return uses(action, control);
         });
}

void Feeder::take(const Press& press) {
  if (is_on_pad(press.control)) last_presses_.insert_or_assign(press.player, press);
  if (capture_) {
    take_for_capture(press);
    return;
  }
  for (auto& [action, state] : states_) {
    if (!press.reaches(action->player) || !uses(*action, press.control)) continue;
    state.waiting_presses.push_back(press.control);
    last_presses_.insert_or_assign(action->player, press);
  }
}

void Feeder::take_for_capture(const Press& press) {
  if (press.control != key_control(SDL_SCANCODE_ESCAPE)) {
    const std::optional<Binding> binding = capture_->take(press);
    if (!binding) return;
    keymap_.rebind(capture_->action(), *binding);
    last_presses_.insert_or_assign(capture_->action().player, press);
  }
  capture_.reset();
  captured_ = press;
}

void Feeder::drop_presses() {
  for (auto& [action, state] : states_) state.waiting_presses.clear();
}

void Feeder::feed(Core& core) {
  if (!has_players_) return;
  for (const Action& action : keymap_.actions()) {
    std::byte* const value =
        core.inputs.at(static_cast<std::uint32_t>(action.player)) + action.field->offset;
    if (action.kind == FieldKind::button) {
      store(value, read_button(action));
    } else if (action.kind == FieldKind::vector) {
      store(value, read_vector(action));
    } else {
      const std::array<float, 4> depths = read_depths(action);
      store(value, depths[1] - depths[0]);
    }
  }
}

bool Feeder::is_live(Control control, int player) const {
  return !capture_ && !(captured_ && captured_->control == control && captured_->reaches(player));
}

ButtonState Feeder::read_button(const Action& action) {
  std::vector<Control>& waiting = states_[&action].waiting_presses;
  if (!waiting.empty()) {
    waiting.pop_back();
    return {.held = true, .pressed = true};
  }
  const bool held = std::ranges::any_of(action.bindings, [&](const Binding& binding) {
    return is_live(binding[0], action.player) && devices_.is_down(binding[0], action.player);
  });
  return {.held = held, .pressed = false};
}

/// How far each direction is pushed, in a Binding's order. A lone control counts as "more".
std::array<float, 4> Feeder::read_depths(const Action& action) {
  std::vector<Control>& waiting = states_[&action].waiting_presses;
  std::array<float, 4> depths{};
  for (const Binding& binding : action.bindings) {
    for (std::size_t direction = binding.size() == 1 ? 1 : 0; const Control control : binding) {
      float depth = is_live(control, action.player) ? devices_.depth(control, action.player) : 0;
      if (const auto press = std::ranges::find(waiting, control); press != waiting.end()) {
        waiting.erase(press);
        if (!devices_.is_down(control, action.player)) depth = 1;  // It came and went.
      }
      depths[direction] = std::max(depths[direction], depth);
      ++direction;
    }
  }
  return depths;
}

Vec2 Feeder::read_vector(const Action& action) {
  const auto [up, left, down, right] = read_depths(action);
  Vec2 push{right - left, down - up};
  push /= std::max(1.0F, std::sqrt(dot(push, push)));
  if (!action.is_pointer) return push;
  Vec2& pointer = states_[&action].pointer;
  pointer = inside_picture(pointer + push * pointer_speed_);
  return {std::floor(pointer.x), std::floor(pointer.y)};
}

Vec2 Feeder::inside_picture(Vec2 place) const {
  return {std::clamp(place.x, 0.0F, picture_.x - 1), std::clamp(place.y, 0.0F, picture_.y - 1)};
}

std::string Feeder::name(std::string_view field, int player) const {
  const Action* action = keymap_.find(field, player);
  if (action == nullptr || action->bindings.empty()) return {};
  const auto last = last_presses_.find(player);
  const Press press = last != last_presses_.end() ? last->second : Press{Control::mouse_left};
  const auto found = std::ranges::find_if(action->bindings, [&](const Binding& binding) {
    return is_on_pad(binding[0]) == is_on_pad(press.control);
  });
  return label_binding(found != action->bindings.end() ? *found : action->bindings[0], press.pad);
}

Result<void> Feeder::capture(std::string_view field, int player) {
  const Action* action = keymap_.find(field, player);
  if (action == nullptr) return Error{"player ", player, " has no bound field \"", field, "\""};
  if (!has_players_) return Error{"nobody is playing, so nothing can be captured"};
  capture_.emplace(*action);
  drop_presses();
  return {};
}

std::optional<std::string_view> Feeder::awaited() const {
  return capture_ ? std::optional{capture_->awaited()} : std::nullopt;
}

}  // namespace kiln::detail
