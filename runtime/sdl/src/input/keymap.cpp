#include <kiln/detail/input/keymap.hpp>

#include <kiln/button.hpp>
#include <kiln/detail/io/text.hpp>

#include <algorithm>
#include <utility>

namespace kiln::detail {
namespace {

constexpr int keymap_version = 1;

/// A `bind` list's bindings for one player. The generator has checked them.
Action default_action(const Field& field, std::span<const std::string_view> list, int player) {
  const FieldKind other = field.type.is_number() ? FieldKind::number : FieldKind::vector;
  Action action{&field, is_button(field.type) ? FieldKind::button : other, player};
  for (const std::string_view text : list) {
    const std::size_t mark = text.find('@');
    const Binding binding = read_binding(text.substr(0, mark)).value();
    action.is_axis |= binding.size() == 2;
    action.is_pointer |= binding[0] == Control::pointer;
    const bool is_theirs = mark == std::string_view::npos
                               ? player == 0 || is_on_pad(binding[0])
                               : io::read_number<int>(text.substr(mark + 1)) == player;
    if (is_theirs) action.defaults.push_back(binding);
  }
  action.bindings = action.defaults;
  return action;
}

/// A word from the file, made fit for a terminal.
std::string quoted_word(std::string_view word) {
  std::string shown{word.substr(0, 60)};
  std::ranges::replace_if(shown, [](unsigned char c) { return c < ' ' || c > '~'; }, '?');
  return '"' + shown + '"';
}

}  // namespace

Keymap::Keymap(const InputInfo* input, const std::string& folder)
    : file_{folder, "bindings", keymap_version} {
  if (input == nullptr) return;
  for (int player = 0; std::cmp_less(player, input->players); ++player) {
    for (std::size_t index = 0; index < input->bindings.size(); ++index) {
      if (input->bindings[index].empty()) continue;
      actions_.push_back(default_action(input->type.fields[index], input->bindings[index], player));
    }
  }
  file_.read([this](const io::Words& words) { return read_line(words); });
}

const Action* Keymap::find(std::string_view field, int player) const {
  const auto found = std::ranges::find_if(actions_, [&](const Action& action) {
    return action.player == player && action.field->name == field;
  });
  return found == actions_.end() ? nullptr : &*found;
}

void Keymap::rebind(const Action& action, const Binding& binding) {
  std::vector<Binding>& bindings = edit(action).bindings;
  std::erase_if(bindings, [&](const Binding& old) {
    return is_on_pad(old[0]) == is_on_pad(binding[0]) && old[0] != Control::pointer;
  });
  bindings.push_back(binding);
  write();
}

void Keymap::reset() {
  for (Action& action : actions_) action.bindings = action.defaults;
  write();
}

Result<void> Keymap::read_line(std::span<const std::string_view> words) {
  const auto player = io::read_number<int>(words[0]);
  if (!player || words.size() < 3) return Error{"expected a player, a field and its controls"};
  const Action* action = find(words[1], *player);
  if (action == nullptr) return Error{"player ", *player, " has no field ", quoted_word(words[1])};
  std::vector<Binding> bindings;
  for (const std::string_view word : words.subspan(2)) {
    const auto binding = read_binding(word);
    if (!binding) return Error{"there is no control ", quoted_word(word)};
    if (!suits(*binding, action->kind) ||
        ((*binding)[0] == Control::pointer && !action->is_pointer)) {
      return Error{quoted_word(word), " cannot drive ", words[1]};
    }
    bindings.push_back(*binding);
  }
  edit(*action).bindings = std::move(bindings);
  return {};
}

void Keymap::write() const {
  std::string text = "# A line gives a player, a field and its controls.\n";
  for (const Action& action : actions_) {
    if (action.bindings == action.defaults) continue;
    text.append(std::to_string(action.player)).append(" ").append(action.field->name);
    for (const Binding& binding : action.bindings) text.append(" ").append(spell_binding(binding));
    text += '\n';
  }
  file_.write(text);
}

Action& Keymap::edit(const Action& action) {
  return actions_[static_cast<std::size_t>(&action - actions_.data())];
}

}  // namespace kiln::detail
