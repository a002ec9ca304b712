#include <kiln/detail/collision/space_index.hpp>

#include <kiln/detail/collision/ray.hpp>
#include <kiln/detail/support.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>
#include <utility>

namespace kiln::detail::collision {
namespace {

constexpr std::uint32_t most_in_a_cell = 48;
constexpr int max_region_depth = 8;

/// A query pays for each row that it crosses, and nothing for a column.
constexpr double cell_height_over_width = 3;

float longer_half(const Spot& spot) { return greater(spot.half.x, spot.half.y); }

float square_distance(Vec2 from, const Spot& spot) {
  const Vec2 offset = spot.centre - from;
  return dot(offset, offset);
}

bool is_usable(const Reach& reach) { return reach.radius >= 0 && is_in_range(reach.centre); }

/// Holds every centre whose rounded distance is within `radius`.
Box box_round(Vec2 centre, float radius) {
  const Box box = Box::around(centre, {radius, radius});
  return box.grown(skin_of(box));
}

struct Candidate {
  float square = -1;
  Entity entity;

  bool operator<(const Candidate& other) const {
    return square != other.square ? square < other.square : entity < other.entity;
  }
};

/// The nearest few of the spots that it is shown, of those that come after `floor`.
class Shortlist {
 public:
  static constexpr std::size_t capacity = 128;

  Shortlist(const Reach& reach, std::size_t wanted) : reach_{reach}, wanted_{wanted} {}

  /// Starts again, with those between `floor` and `radius`.
  void reset(Candidate floor, float radius) {
    floor_ = floor;
    limit_ = radius * radius;
    count_ = 0;
  }

  void consider(const Spot& spot) {
    const Candidate next{square_distance(reach_.centre, spot), spot.entity};
    if (next.square > limit_ || (spot.advertises & reach_.categories) == 0) return;
    if (!(floor_ < next) || (is_full() && !(next < best_[count_ - 1]))) return;
    std::size_t place = is_full() ? count_ - 1 : count_++;
    for (; place > 0 && next < best_[place - 1]; --place) best_[place] = best_[place - 1];
    best_[place] = next;
    if (is_full()) limit_ = best_[count_ - 1].square;
  }

  [[nodiscard]] bool is_full() const { return count_ == wanted_; }
  [[nodiscard]] std::span<const Candidate> best() const { return {best_.data(), count_}; }

 private:
  Reach reach_;
  std::size_t wanted_;
  Candidate floor_;
  float limit_ = 0;
  std::size_t count_ = 0;
  std::array<Candidate, capacity> best_;
};

}  // namespace

/// A grid over a run of the spots.
struct SpaceIndex::Region {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
  std::uint32_t cell_in_parent = 0;
  int depth = 0;
  Box centres{};
  Vec2 cells_per_unit{};
  std::uint32_t columns = 1;
  std::uint32_t rows = 1;
  std::uint32_t* starts = nullptr;  // of each cell's spots, and then their end
  std::span<Region> inner{};        // in order of cell

  [[nodiscard]] std::uint32_t column(Vec2 point) const {
    return line((point.x - centres.low.x) * cells_per_unit.x, columns);
  }
  [[nodiscard]] std::uint32_t row(Vec2 point) const {
    return line((point.y - centres.low.y) * cells_per_unit.y, rows);
  }

  /// NaN, which is an infinite radius times no cells, becomes 0.
  static std::uint32_t line(float exact, std::uint32_t count) {
    return static_cast<std::uint32_t>(lesser(greater(0, exact), static_cast<float>(count - 1)));
  }

  void lay_out(std::size_t cells) {
    const Vec2 size = centres.size();
    const auto most = static_cast<double>(cells);
    if (size.x > 0) {
      const double shape = size.y > 0 ? cell_height_over_width * size.x / size.y : most;
      columns = static_cast<std::uint32_t>(std::clamp(std::sqrt(most * shape), 1.0, most));
      cells_per_unit.x = static_cast<float>(columns) / size.x;
    }
    if (size.y > 0) {
      rows = static_cast<std::uint32_t>(cells / columns);
      cells_per_unit.y = static_cast<float>(rows) / size.y;
    }
  }
};

struct SpaceIndex::Room {
  std::array<Spot, capacity> spots;
  std::array<std::uint32_t, 140'000> starts;
  std::array<Region, 1024> regions;
};

SpaceIndex::SpaceIndex(Buckets& buckets)
    : buckets_{buckets}, room_{*buckets.take<Room>(this)}, spots_{room_.spots.data()} {
  static_assert(sizeof(Room) <= Buckets::bytes);
}

std::span<Spot> SpaceIndex::spots() const { return {spots_, std::min(added_, capacity)}; }

void SpaceIndex::check_room() const {
  if (buckets_.user() == this) return;
  panic("a collide::Space was used after another Space, Move, Detect or Seek took its workspace",
        "make a new Space");
}

void SpaceIndex::build() {
  room_.regions[regions_used_++] = {.end = static_cast<std::uint32_t>(spots().size())};
  sort(room_.regions[0]);
  for (std::size_t i = 0; i < regions_used_; ++i) divide_crowded_cells(room_.regions[i]);
  set_large_apart();
}

/// A counting sort, in place. It takes at most half of the starts that are left.
void SpaceIndex::sort(Region& region) {
  const std::span<Spot> all = spots().subspan(region.begin, region.end - region.begin);
  Box centres = all.empty() ? Box{} : Box{all[0].centre, all[0].centre};
  for (const Spot& spot : all) centres = joined(centres, {spot.centre, spot.centre});
  region.centres = centres;
  region.lay_out(std::clamp<std::size_t>(all.size(), 1, (room_.starts.size() - starts_used_) / 2));

  const std::span starts =
      std::span{room_.starts}.subspan(starts_used_, std::size_t{region.columns} * region.rows + 1);
  starts_used_ += starts.size();
  region.starts = starts.data();
  std::ranges::fill(starts, 0U);
  const Region grid = region;  // a copy, which the stores below cannot be taken to change
  for (Spot& spot : all) {
    spot.place = grid.row(spot.centre) * grid.columns + grid.column(spot.centre);
    ++starts[spot.place];
  }
  std::inclusive_scan(starts.begin(), starts.end(), starts.begin(), std::plus{}, region.begin);
  for (std::size_t i = all.size(); i-- > 0;) all[i].place = --starts[all[i].place];

  // Each swap puts one spot in its place. Going on to the next, rather than following the one that
  // came back, lets the processor overlap them.
  for (bool is_sorted = false; !std::exchange(is_sorted, true);) {
    for (std::uint32_t i = grid.begin; i < grid.end; ++i) {
      if (spots_[i].place == i) continue;
      std::swap(spots_[i], spots_[spots_[i].place]);
      is_sorted = false;
    }
  }
}

void SpaceIndex::divide_crowded_cells(Region& region) {
  const std::uint32_t cells = region.columns * region.rows;
  if (cells == 1 || region.depth == max_region_depth) return;
  const std::size_t first = regions_used_;
  for (std::uint32_t cell = 0; cell < cells; ++cell) {
    const std::uint32_t begin = region.starts[cell];
    const std::uint32_t end = region.starts[cell + 1];
    if (end - begin <= most_in_a_cell) continue;
    if (regions_used_ == room_.regions.size()) break;
    if (room_.starts.size() - starts_used_ < most_in_a_cell) break;
    sort(room_.regions[regions_used_++] = {begin, end, cell, region.depth + 1});
  }
  region.inner = std::span{room_.regions}.subspan(first, regions_used_ - first);
}

void SpaceIndex::set_large_apart() {
  const auto exponent_of = [](const Spot& spot) {
    return std::bit_cast<std::uint32_t>(longer_half(spot)) >> 23 & 0xFF;
  };
  std::array<std::uint32_t, 256> count_by_exponent{};
  for (const Spot& spot : spots()) ++count_by_exponent[exponent_of(spot)];

  const std::size_t most = std::min(max_large, spots().size() / 8);
  std::uint32_t usual = 255;
  for (std::size_t larger = 0; usual > 0 && larger + count_by_exponent[usual] <= most; --usual) {
    larger += count_by_exponent[usual];
    large_count_ = larger;
  }
  usual_half_ = std::bit_cast<float>((usual + 1) << 23);
  for (std::uint32_t i = 0, found = 0; found < large_count_; ++i) {
    if (exponent_of(spots_[i]) > usual) large_[found++] = i;
  }
}

/// Visits runs that hold every spot whose centre is in `area`, and none twice.
template <class VisitRun>
void SpaceIndex::for_each_run(const Region& region, const Box& area, VisitRun& visit) const {
  if (!meet(area, region.centres)) return;
  const std::uint32_t left = region.column(area.low);
  const std::uint32_t width = region.column(area.high) - left + 1;
  const std::uint32_t bottom = region.row(area.high);
  for (std::uint32_t row = region.row(area.low); row <= bottom; ++row) {
    const std::uint32_t first = row * region.columns + left;
    std::uint32_t begin = region.starts[first];
    const std::uint32_t end = region.starts[first + width];
    if (end - begin > most_in_a_cell) {
      auto inner = std::ranges::lower_bound(region.inner, first, {}, &Region::cell_in_parent);
      for (; inner != region.inner.end() && inner->cell_in_parent < first + width; ++inner) {
        visit(std::span{spots_ + std::exchange(begin, inner->end), spots_ + inner->begin});
        for_each_run(*inner, area, visit);
      }
    }
    visit(std::span{spots_ + begin, spots_ + end});
  }
}

void SpaceIndex::within(const Reach& reach, Rest rest, FunctionRef<void(Entity)> visit) const {
  check_room();
  if (!is_usable(reach)) return;
  const auto [centre, radius, categories] = reach;

  // Whether a spot matches is too hard to guess, so matches are gathered with no branch.
  const Spot* found[64];
  std::size_t count = 0;
  const auto deliver = [&] {
    for (const Spot* spot : std::span{found, std::exchange(count, 0)}) {
      visit(spot->entity);
      check_room();
    }
  };
  const auto gather = [&, from = centre, limit = radius * radius,
                       wanted = categories](std::span<const Spot> run) {
    for (const Spot& spot : run) {
      found[count] = &spot;
      const float square = square_distance(from, spot);
      count += std::size_t{square <= limit} & std::size_t{(spot.advertises & wanted) != 0};
      if (count == std::size(found)) deliver();
    }
  };
  for_each_run(room_.regions[0], box_round(centre, radius), gather);
  deliver();
  if (added_ <= capacity) return;
  rest([&](const Spot& spot) {
    gather({&spot, 1});
    deliver();
  });
}

std::size_t SpaceIndex::nearest(const Reach& reach, Rest rest, std::span<Entity> out) const {
  check_room();
  if (!is_usable(reach)) return 0;
  const Region& all = room_.regions[0];
  const float gap = std::sqrt(square_distance(reach.centre, all.centres));

  // Widens the search until it has enough, starting from the size of a body.
  float margin = std::max(4 * usual_half_, 1.0f);
  std::size_t count = 0;
  Candidate last;
  while (count < out.size()) {
    Shortlist list{reach, std::min(out.size() - count, Shortlist::capacity)};
    const auto consider = [&](std::span<const Spot> run) {
      for (const Spot& spot : run) list.consider(spot);
    };
    for (bool is_widest = false; !is_widest; margin *= 2) {
      const Box area = box_round(reach.centre, std::min(gap + margin, reach.radius));
      is_widest =
          gap + margin >= reach.radius || joined(area, all.centres) == area || added_ > capacity;
      const float radius = is_widest ? reach.radius : gap + margin;
      list.reset(last, radius);
      for_each_run(all, box_round(reach.centre, radius), consider);
      if (added_ > capacity) rest([&](const Spot& spot) { list.consider(spot); });
      if (list.is_full()) break;
    }
    for (const Candidate& candidate : list.best()) out[count++] = (last = candidate).entity;
    if (!list.is_full()) break;
  }
  return count;
}

void SpaceIndex::along(const Ray& ray, Rest rest, Visit visit) const {
  check_room();
  for (const std::uint32_t place : std::span{large_}.first(large_count_)) visit(spots_[place]);
  if (added_ > capacity) rest(visit);

  const Region& all = room_.regions[0];
  const float reach = usual_half_ + skin_of(all.centres.grown(usual_half_));
  ray.walk(all.centres.grown(reach), 8 * usual_half_, [&](const Box& piece) {
    const Box area = piece.grown(usual_half_);
    const auto visit_run = [&](std::span<const Spot> run) {
      for (const Spot& spot : run) {
        if (meet(Box::around(spot.centre, spot.half), piece)) visit(spot);
      }
    };
    for_each_run(all, area.grown(skin_of(area)), visit_run);
  });
}

}  // namespace kiln::detail::collision
