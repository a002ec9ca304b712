#pragma once

#include <kiln/detail/input/vocabulary.hpp>
#include <kiln/detail/settings_file.hpp>
#include <kiln/detail/stores/tables.hpp>
#include <kiln/result.hpp>

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kiln::detail {

/// One player's bindings for one field.
struct Action {
  const Field* field;
  FieldKind kind;
  int player;
  bool is_axis = false;     // a number that runs from -1 to 1
  bool is_pointer = false;  // a place in the picture, and not a direction
  std::vector<Binding> defaults{};
  std::vector<Binding> bindings{};
};

/// The bindings of every field that has a `bind` list, and the file that keeps a player's changes.
class Keymap {
 public:
  /// Reads the file in `folder`, with a warning for each line that it cannot use. With no folder,
  /// changes last for this run only. `input` is null for a schema that has none.
  Keymap(const InputInfo* input, const std::string& folder);

  [[nodiscard]] std::span<const Action> actions() const { return actions_; }
  [[nodiscard]] const Action* find(std::string_view field, int player) const;

  /// Replaces the action's bindings on the device of this one. A pointer keeps the mouse.
  void rebind(const Action& action, const Binding& binding);
  void reset();

 private:
  Result<void> read_line(std::span<const std::string_view> words);
  void write() const;
  Action& edit(const Action& action);

  std::vector<Action> actions_;
  SettingsFile file_;
};

}  // namespace kiln::detail
