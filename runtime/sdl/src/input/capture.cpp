#include <kiln/detail/input/capture.hpp>

#include <algorithm>

namespace kiln::detail {

Capture::Capture(const Action& action) : action_{&action} {
  if (action.kind == FieldKind::vector) directions_ = {"up", "left", "down", "right"};
  if (action.is_axis) directions_ = {"less", "more"};
}

std::optional<Binding> Capture::take(const Press& press) {
  if (!press.reaches(action_->player)) return std::nullopt;
  if (binding_.empty()) {
    // One push of a stick, the direction pad or the wheel stands for all of its directions.
    for (const auto& [name, group] : named_bindings()) {
      const bool fits = group.size() == directions_.size() && !is_key(group[0]);
      if (fits && group[0] == press.control) return group;
    }
  } else if (is_on_pad(press.control) != is_on_pad(binding_[0]) ||
             std::ranges::count(binding_, press.control) > 0) {
    return std::nullopt;
  }
  binding_.push_back(press.control);
  return binding_.size() == directions_.size() ? std::optional{binding_} : std::nullopt;
}

}  // namespace kiln::detail
