#include "adventure.hpp"

#include <emberkeep/pack.hpp>
#include <emberkeep/type/Broadcast.hpp>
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
#include "simulation/progress.hpp"
#include "simulation/schedules.hpp"
#include "simulation/strays.hpp"

#include <vector>

namespace emberkeep {

kiln::Result<void> Adventure::start() {
  auto atlas = rooms::Atlas::open<World>(pack);
  if (!atlas) return atlas.error();
  creator.emplace(std::move(*atlas));
  world.resource<Broadcast>().is_live = host().online();
  open_save();
  return {};
}

void Adventure::advance() {
  const Controls& controls = world.input<Controls>();
  must_save_ = must_open_save_ = false;
  world.resource<Sounds>() = {};
  dismiss_doubles(world);
  auto& story = world.resource<Story>();
  ++story.age;
  const bool was_leaning = std::exchange(story.leaning, length(controls.move) > 0.5F);

  if ((is_under_way() || story.has_save) && !is_playable()) {
    must_open_save_ = true;
  } else if (story.screen != Screen::playing) {
    if (story.screen == Screen::lost) run_show(world);
    work_menu(story.leaning && !was_leaning ? toward(direction_of(controls.move)) : Vec2{});
  } else if (controls.pause.pressed || controls.start.pressed) {
    cue(world, Sound::pause);
    show(Screen::paused);
  } else if (controls.map.pressed) {
    cue(world, Sound::pause);
    open(Screen::map);
  } else {
    play();
  }

  // A spectator who joins late has no saved game, and catches up without `after_tick`.
  if (world.resource<Broadcast>().is_live) {
    must_save_ = false;
    if (std::exchange(must_open_save_, false)) show_title(false);
  }
}

void Adventure::play() {
  shake(world.resource<Dice>());
  ++world.resource<Story>().ticks_played;
  auto& passage = world.resource<Passage>();
  if (passage.old_room) {
    run_interlude(world, host().executor());
    if (passage.old_room) return;
    clear_strays(world);
    must_save_ = is_playable();
    return;
  }
  if (++world.resource<Whereabouts>().age == 1) note_visit(world);
  run_tick(world, host().executor());

  if (!is_playable()) return;
  const Entity hero = world.first<Hero>();
  const Entity exit = std::exchange(passage.exit, {});
  if (world.get<Health>(hero)->hp <= 0) {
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

bool Adventure::is_under_way() const {
  const auto& story = world.resource<Story>();
  return (is_page(story.screen) ? story.behind : story.screen) != Screen::title;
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
  show_title(stored && opened);
}

void Adventure::show_title(bool has_save) {
  if (!has_save) world.clear();
  world.resource<Passage>() = {};
  world.resource<Sounds>() = {};
  world.resource<Story>().has_save = has_save;
  show(Screen::title);
}

void Adventure::report(kiln::sdl::Report& report) const {
  const Screen screen = world.resource<Story>().screen;
  std::string_view outcome = "playing";
  if (screen == Screen::won) outcome = "won";
  if (screen == Screen::lost) outcome = "lost";
  report.add("outcome", outcome);
  const auto* room = world.get<rooms::Room>(world.resource<Whereabouts>().room);
  report.add("room", room != nullptr && is_under_way() ? room->name.view() : "title");
  report.add("bushes", static_cast<std::int64_t>(world.count<Leafy>()));
}

}  // namespace emberkeep
