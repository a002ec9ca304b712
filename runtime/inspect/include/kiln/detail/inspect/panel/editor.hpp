#pragma once

#include <kiln/detail/inspect/panel/widgets.hpp>

#include <kiln/detail/inspect/census.hpp>
#include <kiln/detail/inspect/model.hpp>

#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace kiln::detail::inspect {

/// Shows values of any shape, and lets them be changed.
class Editor {
 public:
  explicit Editor(Model& model) : model_{model} {}

  void begin_frame(ImFont* code_font);

  /// A table of a record's fields. True if it was changed.
  bool record(const Type& type, std::byte* value);

  /// One value, as wide as the room that is left. `bits` is a mask's enum. True if it was changed.
  bool cell(const std::string& name, const Type& type, std::byte* value, const Type* bits);

  /// A link to an entity, and a button for choosing another. True if one was chosen.
  bool reference(Entity& entity);
  void link_to(Entity entity);

  /// Keeps an error, to be shown until the next action. True if there was none.
  template <class T>
  bool check(const Result<T>& outcome) {
    problem = outcome ? "" : outcome.error().message();
    return outcome.has_value();
  }

  std::string problem;
  Entity followed;  // the link that was clicked in this frame

 private:
  /// What has been typed into a field. It takes effect whole, when the field is left.
  struct Typing {
    ImGuiID field;
    std::string text;
    int last_frame;
  };

  /// A line of the table.
  struct Row {
    std::string name;
    const Type& type;
    std::byte* value;
    const Type* bits = nullptr;  // the enum of a mask, or of the masks in a sequence
    bool transient = false;
    bool* erase = nullptr;  // for an item that can leave its vector
  };

  void parts(const Row& row);
  void fields(const Type& type, std::byte* value);
  void items(const Row& sequence);
  void page(const Row& sequence, std::size_t first, std::size_t count);
  void row(const Row& row);
  void label(const Row& row);
  void control(const Row& row, float width);
  void pair(const Row& row, float width);
  void text_field(const Row& row);
  void mask(const Row& row);
  void enumeration(const Type& type, std::byte* value);

  // In choices.cpp: the controls that choose what a value holds.
  void presence(const Row& row, float width);
  void alternative(const Row& row, float width);
  void members(const Type& set, std::byte* value);
  void new_key(const Row& map);
  void table_row(const Type& type, std::byte* value);

  Model& model_;
  ImFont* code_font_ = nullptr;
  std::optional<Typing> typing_;
  std::vector<std::pair<const Type*, std::byte*>> routines_;  // whose source follows the table
  Filter choices_;
  std::string typed_key_;  // the buffer of the box for a new key
  float dragged_ = 0;      // points that have yet to make a step
  bool changed_ = false;
  bool reshaped_ = false;  // an item has been added or erased
};

}  // namespace kiln::detail::inspect
