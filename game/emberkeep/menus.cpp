// What each screen offers, and what comes of choosing it.
#include <emberkeep/type/Controls.hpp>
#include <emberkeep/type/Health.hpp>
#include <emberkeep/type/Hero.hpp>
#include <emberkeep/type/Story.hpp>

#include "adventure.hpp"
#include "simulation/common.hpp"
#include "simulation/dice.hpp"
#include "simulation/effects.hpp"
#include "simulation/exits.hpp"
#include "simulation/schedules.hpp"
#include "simulation/strays.hpp"

#include <algorithm>

namespace emberkeep {
namespace {

/// Long enough that a last swing of the sword does not choose from the menu.
constexpr int deaf_ticks = 70;

Choice opener_of(Screen page) {
  if (page == Screen::confirm) return Choice::new_game;
  return page == Screen::map ? Choice::map : Choice::options;
}

}  // namespace

std::span<const Choice> Adventure::menu() const {
  using enum Choice;
  static constexpr std::array title{carry_on, new_game, options, quit};
  static constexpr std::array question{keep_save, replace_save};
  static constexpr std::array paused{resume, options, map, to_title, quit};
  static constexpr std::array settings{bind_move,      bind_attack, bind_map,    bind_start,
                                       reset_controls, volume,      full_screen, back};
  static constexpr std::array only_back{back};
  static constexpr std::array lost{try_again, to_title};
  static constexpr std::array won{to_title};

  const auto& story = world.resource<Story>();
  switch (story.screen) {
    case Screen::title: return std::span{title}.subspan(story.has_save ? 0 : 1);
    case Screen::confirm: return question;
    case Screen::paused: return paused;
    case Screen::options: return settings;
    case Screen::map: return only_back;
    case Screen::lost: return std::span{lost}.first(story.age < deaf_ticks ? 0 : lost.size());
    case Screen::won: return std::span{won}.first(story.age < deaf_ticks ? 0 : won.size());
    default: return {};
  }
}

/// `push` is a direction that has just been pressed, or zero.
void Adventure::work_menu(Vec2 push) {
  const Controls& controls = world.input<Controls>();
  auto& story = world.resource<Story>();
  const auto choices = menu();
  if (choices.empty()) return;
  const auto count = static_cast<int>(choices.size());
  story.choice = (story.choice % count + static_cast<int>(push.y) + 2 * count) % count;
  const Choice choice = choices[static_cast<std::size_t>(story.choice)];

  const bool chooses = controls.attack.pressed || controls.start.pressed;
  const bool slides = push.x != 0 && (choice == Choice::volume || choice == Choice::full_screen);
  if (chooses || slides || (push.y != 0 && count > 1)) cue(world, Sound::select);
  if (chooses) {
    choose(choice);
  } else if (slides) {
    if (!timeline_.repeating()) change_option(choice, static_cast<int>(push.x));
  } else if ((controls.pause.pressed && is_page(story.screen)) ||
             (controls.map.pressed && story.screen == Screen::map)) {
    close();
  } else if (controls.pause.pressed && story.screen != Screen::lost) {
    choose(story.screen == Screen::paused ? Choice::resume : choices.back());
  }
}

void Adventure::choose(Choice choice) {
  auto& story = world.resource<Story>();
  switch (choice) {
    case Choice::new_game:
      if (story.has_save) {
        open(Screen::confirm);
        break;
      }
      [[fallthrough]];
    case Choice::replace_save:
      clear_strays(world);  // They may fill a pool.
      story = {};
      world.resource<Dice>() = {kiln::Random{host().seed()}};
      enter(creator->create_game(world));
      break;
    case Choice::try_again:
      world.each<kiln::With<Hero>>([](Health& health) { health.hp = health.max_hp; });
      [[fallthrough]];
    case Choice::carry_on:
      clear_strays(world);
      enter(come_in_again(world, *creator));
      break;
    case Choice::resume: show(Screen::playing); break;
    case Choice::map: open(Screen::map); break;
    case Choice::options: open(Screen::options); break;
    case Choice::keep_save:
    case Choice::back: close(); break;
    case Choice::to_title: must_open_save_ = true; break;
    case Choice::quit: host().quit(); break;
    default:
      if (!timeline_.repeating()) change_option(choice, 0);
  }
}

/// Starts play in a scene that has just been made. If it could not be, the title comes back.
void Adventure::enter(const kiln::Result<void>& made) {
  must_open_save_ = !note(made);
  if (!made) return;
  run_arrange(world);
  show(Screen::playing);
}

void Adventure::show(Screen screen) {
  auto& story = world.resource<Story>();
  story.screen = screen;
  story.age = 0;
  story.choice = 0;
}

void Adventure::open(Screen page) {
  auto& story = world.resource<Story>();
  story.behind = story.screen;
  show(page);
}

/// Goes back to the line that opened the page.
void Adventure::close() {
  auto& story = world.resource<Story>();
  const Choice opener = opener_of(story.screen);
  show(story.behind);
  const auto choices = menu();
  story.choice = static_cast<int>(std::ranges::find(choices, opener) - choices.begin());
}

}  // namespace emberkeep
