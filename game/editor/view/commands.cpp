// The menus and the keyboard offer the same commands, from one table.

#include "panels.hpp"

#include <algorithm>
#include <array>

namespace editor {
namespace {

struct Shortcut {
  const char* label;
  SDL_Keycode key;
  bool control = false;
  bool shift = false;
};

struct Command {
  std::string_view menu;
  const char* label;
  Shortcut shortcut;
  void (*run)(Session&, Display&);
  bool (*enabled)(Session&) = [](Session&) { return true; };
  bool (*checked)(Session&, const Display&) = [](Session&, const Display&) { return false; };
};

bool can_undo(Session& session) { return session.editable() && session.document().can_undo(); }
bool can_redo(Session& session) { return session.editable() && session.document().can_redo(); }
bool has_selection(Session& session) {
  return session.editable() && !session.tools().selection().empty();
}
bool can_flip(Session& session) { return session.tools().brush || has_selection(session); }

void select_all(Session& session, Display&) {
  session.tools().brush.reset();
  session.tools().select_all();
}

void take_as_brush(Session& session, Display&) {
  const Place place = session.tools().selection().back();
  const Decoration& model = session.document().at(place);
  session.tools().brush = Decoration{model.kind, model.pose};
  session.tools().activate_layer(place.layer);
}

template <int Steps>
void zoom(Session& session, Display&) {
  session.viewport.zoom_by(Steps, session.viewport.screen.centre());
}

template <int Steps>
void change_room(Session& session, Display&) {
  const auto rooms = session.pack().rooms();
  const std::ptrdiff_t next = &session.room() - rooms.data() + Steps + std::ssize(rooms);
  session.open_room(rooms[static_cast<std::size_t>(next) % rooms.size()]);
}

// clang-format off
constexpr std::array<Command, 18> commands{{
  {"File", "Save", {"Ctrl+S", SDLK_s, true}, [](Session& s, Display&) { s.save(); }},
  {"File", "Next room", {"Page Down", SDLK_PAGEDOWN}, change_room<1>},
  {"File", "Previous room", {"Page Up", SDLK_PAGEUP}, change_room<-1>},
  {"File", "Quit", {"Ctrl+Q", SDLK_q, true}, [](Session& s, Display&) { s.ask_to_quit(); }},

  {"Edit", "Undo", {"Ctrl+Z", SDLK_z, true},
   [](Session& s, Display&) { s.document().undo(); }, can_undo},
  {"Edit", "Redo", {"Ctrl+Y", SDLK_y, true},
   [](Session& s, Display&) { s.document().redo(); }, can_redo},
  {"Edit", "Select all", {"Ctrl+A", SDLK_a, true}, select_all},
  {"Edit", "Duplicate", {"Ctrl+D", SDLK_d, true},
   [](Session& s, Display&) { s.report(s.tools().duplicate()); }, has_selection},
  {"Edit", "Place more of these", {"B", SDLK_b}, take_as_brush, has_selection},
  {"Edit", "Delete", {"Delete", SDLK_DELETE},
   [](Session& s, Display&) { s.tools().erase(); }, has_selection},
  {"Edit", "Flip left to right", {"X", SDLK_x},
   [](Session& s, Display&) { s.tools().flip(true, false); }, can_flip},
  {"Edit", "Flip top to bottom", {"Y", SDLK_y},
   [](Session& s, Display&) { s.tools().flip(false, true); }, can_flip},
  {.menu = "Edit", .label = "Snap to the grid", .shortcut = {"G", SDLK_g},
   .run = [](Session& s, Display&) { s.tools().snap = !s.tools().snap; },
   .checked = [](Session& s, const Display&) { return s.tools().snap; }},

  {"View", "Zoom in", {"=", SDLK_EQUALS}, zoom<1>},
  {"View", "Zoom out", {"-", SDLK_MINUS}, zoom<-1>},
  {"View", "Fit the room", {"F", SDLK_f},
   [](Session& s, Display&) { s.viewport.fit(); }},
  {.menu = "View", .label = "Markers", .shortcut = {"M", SDLK_m},
   .run = [](Session&, Display& d) { d.markers = !d.markers; },
   .checked = [](Session&, const Display& d) { return d.markers; }},
  {.menu = "View", .label = "Animation", .shortcut = {"P", SDLK_p},
   .run = [](Session&, Display& d) { d.playing = !d.playing; },
   .checked = [](Session&, const Display& d) { return d.playing; }},
}};
// clang-format on

/// Other keys that people try, and the key that each stands for.
constexpr std::array<std::pair<Shortcut, SDL_Keycode>, 6> synonyms{{
    {{"Ctrl+Shift+Z", SDLK_z, true, true}, SDLK_y},
    {{"Backspace", SDLK_BACKSPACE}, SDLK_DELETE},
    {{"+", SDLK_EQUALS, false, true}, SDLK_EQUALS},
    {{"+", SDLK_PLUS}, SDLK_EQUALS},
    {{"Keypad +", SDLK_KP_PLUS}, SDLK_EQUALS},
    {{"Keypad -", SDLK_KP_MINUS}, SDLK_MINUS},
}};

bool is_pressed(const Shortcut& shortcut) {
  const ImGuiIO& io = ImGui::GetIO();
  return (io.KeyCtrl || io.KeySuper) == shortcut.control && io.KeyShift == shortcut.shift &&
         key_pressed(shortcut.key);
}

bool is_called_for(const Shortcut& shortcut) {
  return is_pressed(shortcut) || std::ranges::any_of(synonyms, [&](const auto& synonym) {
           const auto& [other, key] = synonym;
           return key == shortcut.key && other.control == shortcut.control && is_pressed(other);
         });
}

/// Holding an arrow key is one step of the history, like a drag.
void nudge(Session& session) {
  const auto along = [](SDL_Keycode less, SDL_Keycode more) {
    return (key_pressed(more, true) ? 1 : 0) - (key_pressed(less, true) ? 1 : 0);
  };
  const bool by_cells = ImGui::GetIO().KeyShift;
  const int x = along(SDLK_LEFT, SDLK_RIGHT) * (by_cells ? session.room().cell_width : 1);
  const int y = along(SDLK_UP, SDLK_DOWN) * (by_cells ? session.room().cell_height : 1);
  if ((x != 0 || y != 0) && session.editable()) session.tools().nudge(x, y);
}

bool an_arrow_is_down() {
  return std::ranges::any_of(std::array{SDLK_LEFT, SDLK_RIGHT, SDLK_UP, SDLK_DOWN}, key_down);
}

}  // namespace

void menu_bar(Session& session, Display& display) {
  for (const char* menu : {"File", "Edit", "View"}) {
    if (!ImGui::BeginMenu(menu)) continue;
    for (const Command& command : commands) {
      if (command.menu == menu &&
          ImGui::MenuItem(command.label, command.shortcut.label, command.checked(session, display),
                          command.enabled(session))) {
        command.run(session, display);
      }
    }
    ImGui::EndMenu();
  }
}

void shortcuts(Session& session, Display& display) {
  Tools& tools = session.tools();
  if (tools.pressed()) {
    if (key_pressed(SDLK_ESCAPE)) tools.cancel();
    return;
  }
  // A field that is being typed in or dragged makes one step, and has all keys but Save and Quit.
  const bool in_field = ImGui::IsAnyItemActive() || ImGui::GetIO().WantTextInput;
  if (!in_field && !an_arrow_is_down()) session.document().commit();
  if (session.question() != Session::Question::none) return;

  if (!in_field) {
    if (key_pressed(SDLK_ESCAPE)) tools.brush ? tools.brush.reset() : tools.select_none();
    nudge(session);
  }
  for (const Command& command : commands) {
    if (in_field && !(command.menu == "File" && command.shortcut.control)) continue;
    if (is_called_for(command.shortcut) && command.enabled(session)) command.run(session, display);
  }
}

}  // namespace editor
