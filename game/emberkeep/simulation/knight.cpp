// The sword knight's senses, and the commands of its routine, which is in knight.yaml.
#include <emberkeep/system/Jostle.hpp>
#include <emberkeep/system/Patrol.hpp>
#include <emberkeep/system/Watch.hpp>

#include "common.hpp"
#include "dice.hpp"
#include "effects.hpp"

namespace emberkeep {
namespace {

/// The field of vision of a knight who looks along the x axis.
constexpr std::array<Vec2, 5> cone{{{-14, -18}, {92, -46}, {104, 0}, {92, 46}, {-14, 18}}};

constexpr float elbow_room = 20;

bool is_in_plain_view(system::Watch& watch, Vec2 eye, Vec2 hero) {
  const collide::Space heads{watch, collide::mask(Height::head)};
  return !heads.raycast(eye, hero, collide::mask(Category::cover));
}

struct KnightActor {
  system::Patrol& patrol;
  Knight& knight;
  Figure& figure;
  Guard& guard;
  collide::Mover& mover;
  Vec2 at;
  const Drill& drill = patrol.row(knight.drill);

  bool sees_hero() const { return knight.seeing; }
  bool near_post() const { return length(knight.post - at) < drill.leash; }
  bool in_reach() const { return knight.seeing && length(knight.last_seen - at) < drill.reach; }

  Status stand(int ticks) { return after(knight.timer, ticks, sees_hero()); }

  Status walk(int ticks) {
    if (knight.timer == 0) {
      const bool has_strayed = length(knight.post - at) > drill.beat;
      face(has_strayed ? direction_of(knight.post - at)
                       : static_cast<Direction>(roll(patrol, at, 4)));
    }
    mover.velocity = toward(figure.facing) * drill.walking_pace;
    return stand(ticks);
  }

  /// Looks to one side, ahead, to the other side, and ahead again.
  Status search(int ticks) {
    constexpr std::array<Vec2, 4> turns{{{0, 1}, {1, 0}, {0, -1}, {1, 0}}};
    const Vec2 turn = turns[static_cast<std::size_t>(knight.timer / (ticks / 4)) % turns.size()];
    figure.gaze = direction_of(aligned(toward(figure.facing), turn));
    return stand(ticks);
  }

  Status exclaim(bool found) {
    if (found) {
      face(direction_of(knight.last_seen - at));
      cue(patrol, Sound::alert);
    }
    show(patrol, {.at = at, .sprite = "alert", .ticks = 28, .lift = 26, .row = found ? 0 : 1});
    return Status::done;
  }

  /// It is slow to turn, which gives the hero a way round its shield.
  Status chase() {
    const Vec2 gap = knight.last_seen - at;
    if (figure.stride % std::max<int>(drill.turning_ticks, 1) == 0)
      face(turned(figure.facing, gap));
    if (length(gap) > 2) mover.velocity = scaled(gap, drill.chasing_pace);
    return Status::done;
  }

  Status swing() {
    if (knight.timer == 0) {
      face(direction_of(knight.last_seen - at));
      figure.swing = 1;
    }
    guard.raised = figure.swing > 0 && figure.swing <= figure.wind_up;
    return after(knight.timer, 60, figure.swing == 0);
  }

  Status recover(int ticks) {
    guard.raised = false;
    return after(knight.timer, ticks);
  }

  Status go_home(int ticks) {
    const Vec2 gap = knight.post - at;
    face(turned(figure.facing, gap));
    mover.velocity = scaled(gap, drill.walking_pace * 1.5F);
    const bool is_home = length(gap) < 4;
    const bool may_chase = sees_hero() && length(gap) < drill.leash / 2;
    return after(knight.timer, ticks, is_home || may_chase);
  }

  void face(Direction direction) {
    figure.facing = direction;
    figure.gaze = direction;
  }
};

}  // namespace

void system::Watch::run() {
  const Position* hero = get<Position>(first<Hero>());
  if (hero == nullptr) return;
  each([&](Knight& knight, const Figure& figure, const Guard& guard, const Health& health) {
    knight.seeing = health.safe_ticks > 0;  // A blow from behind is as good as a sight.
    if (knight.seeing) knight.last_seen = hero->at;

    if (auto* vision = get<collide::Hitmap>(knight.vision)) {
      vision->outline.clear();
      for (const Vec2 point : cone) vision->outline.push_back(aligned(point, toward(figure.gaze)));
    }
    if (Sprite* shield = get<Sprite>(knight.shield)) {
      shield->column = guard.raised ? 0 : 1;
      shield->row = static_cast<int>(figure.facing);
    }
    if (Body* shield = get<Body>(knight.shield)) {
      const Vec2 ahead = guard.raised ? toward(figure.facing) * 6 : Vec2{};
      shield->offset = ahead + Vec2{0, -4};
    }
  });
  collide::on_touch(*this, Category::hero, [&](Touch, const collide::Pin& vision) {
    Knight* owner = get<Knight>(vision.to);
    if (owner == nullptr) return;
    if (!is_in_plain_view(*this, get<Position>(vision.to)->at, hero->at)) return;
    owner->seeing = true;
    owner->last_seen = hero->at;
  });
}

void system::Patrol::run() {
  each([&](Knight& knight, Figure& figure, Guard& guard, collide::Mover& mover, const Breed& breed,
           const Position& position) {
    mover.velocity = {};
    guard.raised = true;
    knight.duty.step(KnightActor{*this, knight, figure, guard, mover, position.at});
    mover.velocity = mover.velocity * row(breed.stats).pace;
    figure.stride = mover.velocity == Vec2{} ? 0 : figure.stride + 1;
  });
}

void system::Jostle::run() {
  each<kiln::With<Knight>>([&](Entity self, const Position& mine, collide::Mover& mover) {
    Vec2 push;  // Whole numbers add up alike in any order.
    each<kiln::With<Knight>>([&](Entity other, const Position& theirs) {
      const Vec2 gap = mine.at - theirs.at;
      if (other == self || !(length(gap) < elbow_room)) return;
      const Vec2 away = gap != Vec2{} ? gap : Vec2{self < other ? -1.0F : 1.0F, 0};
      push += on_pixel(scaled(away, std::fmin(elbow_room - length(gap), 10.0F)));
    });
    mover.velocity += push * 0.2F;
  });
}

}  // namespace emberkeep
