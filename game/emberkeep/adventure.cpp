#include "adventure.hpp"

#include <emberkeep/pack.hpp>
#include <emberkeep/type/Controls.hpp>
#include <emberkeep/type/Exit.hpp>
#include <emberkeep/type/Figure.hpp>
#include <emberkeep/type/Health.hpp>
#include <emberkeep/type/Hero.hpp>
#include <emberkeep/type/Leafy.hpp>
#include <emberkeep/type/Passage.hpp>
#include <emberkeep/type/Story.hpp>
#include <emberkeep/type/Whereabouts.hpp>
#include <kiln/save.hpp>

#include "simulation/common.hpp"
#include "simulation/dice.hpp"
#include "simulation/effects.hpp"
#include "simulation/exits.hpp"
#include "simulation/schedules.hpp"

#include <vector>

namespace emberkeep {
namespace {

/// Long enough that a last swing of the sword does not choose from the menu.
constexpr int deaf_ticks = 70;

int lean(Vec2 move) {
  if (move.y < -0.5F) return -1;
  return move.y > 0.5F ? 1 : 0;
}

}  // namespace

kiln::Result<void> Adventure::start() {
  auto atlas = rooms::Atlas::open<World>(pack);
  if (!atlas) return atlas.error();
  creator.emplace(std::move(*atlas));
  open_save();
  return {};
}

void Adventure::advance() {
  const Controls& controls = world.input<Controls>();
  must_save_ = must_open_save_ = false;
  world.resource<Sounds>() = {};
  auto& story = world.resource<Story>();
  ++story.age;
  const bool was_leaning = std::exchange(story.lean, lean(controls.move)) != 0;

  if (story.screen != Screen::title && !is_playable()) {
    choose(Choice::to_title);
  } else if (story.screen != Screen::playing) {
    if (story.screen == Screen::lost) run_show(world);
    work_menu(was_leaning ? 0 : story.lean);
  } else if (controls.pause.pressed || controls.start.pressed) {
    cue(world, Sound::pause);
    show(Screen::paused);
  } else {
    play();
  }
}

void Adventure::work_menu(int step) {
  const Controls& controls = world.input<Controls>();
  auto& story = world.resource<Story>();
  const auto choices = menu();
  if (choices.empty()) return;
  const bool chooses = controls.attack.pressed || controls.start.pressed;
  const auto count = static_cast<int>(choices.size());
  story.choice = (story.choice + step + count) % count;
  if (step != 0 || chooses) cue(world, Sound::select);
  if (chooses) {
    choose(choices[static_cast<std::size_t>(story.choice)]);
  } else if (controls.pause.pressed && story.screen != Screen::lost) {
    choose(story.screen == Screen::paused ? Choice::resume : choices.back());
  }
}

void Adventure::play() {
  shake(world.resource<Dice>());
  ++world.resource<Story>().ticks_played;
  auto& passage = world.resource<Passage>();
  if (passage.old_room) {
    run_interlude(world, host().executor());
    must_save_ = !passage.old_room;
    return;
  }
  ++world.resource<Whereabouts>().age;
  run_tick(world, host().executor());

  const Entity hero = world.first<Hero>();
  if (!hero) return;
  const Entity exit = std::exchange(passage.exit, {});
  if (world.get<Health>(hero)->hp == 0) {
    Figure& figure = *world.get<Figure>(hero);
    figure.stance = Stance::fainting;
    figure.swing = 0;
    figure.height = 0;
    show(Screen::lost);
  } else if (world.get<Hero>(hero)->has_ember && world.get<Hero>(hero)->joy == 0) {
    show(Screen::won);
  } else if (world.has<Exit>(exit)) {
    note(depart(world, *creator, *world.get<Exit>(exit), world.get<Position>(exit)->at));
  }
}

bool Adventure::is_playable() const {
  const auto is_room = [&](Entity entity) {
    const auto* room = world.get<rooms::Room>(entity);
    return room != nullptr && creator->atlas.room(room->name) != nullptr;
  };
  const Entity old_room = world.resource<Passage>().old_room;
  return world.first<Hero>() && is_room(world.resource<Whereabouts>().room) &&
         (!old_room || is_room(old_room));
}

std::span<const Choice> Adventure::menu() const {
  using enum Choice;
  static constexpr std::array title{carry_on, new_game, quit};
  static constexpr std::array paused{resume, controls, to_title, quit};
  static constexpr std::array lost{try_again, to_title};
  static constexpr std::array won{to_title};

  const auto& story = world.resource<Story>();
  if (story.screen == Screen::title) return std::span{title}.subspan(is_playable() ? 0 : 1);
  if (story.screen == Screen::paused) return paused;
  if (story.screen == Screen::playing || story.age < deaf_ticks) return {};
  return story.screen == Screen::lost ? std::span<const Choice>{lost} : won;
}

void Adventure::choose(Choice choice) {
  switch (choice) {
    case Choice::quit: host().quit(); return;
    case Choice::to_title: must_open_save_ = true; return;
    case Choice::controls:
      if (!timeline_.repeating()) change_controls();
      return;
    case Choice::resume: break;
    case Choice::new_game:
      if (!note(creator->create_game(world))) return;
      world.resource<Story>() = {};
      world.resource<Dice>() = {kiln::Random{host().seed()}};
      break;
    case Choice::carry_on:
    case Choice::try_again:
      if (!note(come_in_again(world, *creator))) return;
      if (choice == Choice::carry_on) break;
      world.each<kiln::With<Hero>>([](Health& health) { health.hp = health.max_hp; });
      break;
  }
  if (choice != Choice::resume) run_arrange(world);
  show(Screen::playing);
}

void Adventure::show(Screen screen) {
  auto& story = world.resource<Story>();
  story.screen = screen;
  story.age = 0;
  story.choice = 0;
}

bool Adventure::note(const kiln::Result<void>& result) {
  trouble = result ? std::nullopt : std::optional{result.error()};
  return result.has_value();
}

void Adventure::after_tick() {
  if (must_open_save_) open_save();
  if (!must_save_) return;
  std::vector<std::byte> bytes;
  if (note(kiln::save(world, bytes))) host().store(bytes);
}

/// The saved game waits behind the title, where Continue finds it.
void Adventure::open_save() {
  const auto stored = host().stored();
  kiln::Result<void> opened = stored ? kiln::load(world, *stored) : kiln::Result<void>{};
  if (stored && opened && !is_playable()) opened = kiln::Error{"its hero or its room is missing"};
  if (!opened) {
    trouble =
        kiln::Error{"The saved game is kept, but cannot be used.\n", opened.error().message()};
    host().reject_stored();
  }
  if (!stored || !opened) world.clear();
  world.resource<Passage>() = {};
  world.resource<Sounds>() = {};
  show(Screen::title);
}

void Adventure::report(kiln::sdl::Report& report) const {
  const Screen screen = world.resource<Story>().screen;
  std::string_view outcome = "playing";
  if (screen == Screen::won) outcome = "won";
  if (screen == Screen::lost) outcome = "lost";
  report.add("outcome", outcome);
  const auto* room = world.get<rooms::Room>(world.resource<Whereabouts>().room);
  report.add("room", room != nullptr && screen != Screen::title ? room->name.view() : "title");
  report.add("bushes", static_cast<std::int64_t>(world.count<Leafy>()));
}

}  // namespace emberkeep
