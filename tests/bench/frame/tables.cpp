// Archetype tables with no bookkeeping: a table for each set of components, with a plain array for
// each component. This is how flecs stores entities.
#include <seven/type/Clock.hpp>

#include <tuple>
#include <vector>

#include "workload.hpp"

namespace seven {
namespace {

template <class... Columns>
class Table {
 public:
  void append(const Columns&... values) {
    (std::get<std::vector<Columns>>(columns_).push_back(values), ...);
  }

  /// Does nothing unless the table has all of the components.
  template <class... Ts>
  void each(auto body) {
    if constexpr ((has<Ts> && ...)) {
      walk(body, std::get<0>(columns_).size(), std::get<std::vector<Ts>>(columns_).data()...);
    }
  }

 private:
  template <class T>
  static constexpr bool has = (std::is_same_v<T, Columns> || ...);

  static void walk(auto body, std::size_t rows, auto*... arrays) {
    for (std::size_t row = 0; row < rows; ++row) body(arrays[row]...);
  }

  std::tuple<std::vector<Columns>...> columns_;
};

class Tables {
 public:
  explicit Tables(std::size_t size) {
    for (std::size_t number = 0; number < size; ++number) {
      const auto [fights, position, record, role, health, damage] = Start{number};
      if (fights) {
        fighters_.append(position, {}, record, role, health, damage, {});
      } else {
        drifters_.append(position, {}, record);
      }
    }
  }

  void run_frame() {
    each<Position, Velocity>(move(clock_.step));
    each<Record>(age(clock_.step));
    each<Position, Velocity, Record>(steer);
    each<Health>(revive);
    each<Health, Damage>(hurt);
    each<Sprite, Role, Health>(dress);
    each<Position, Sprite>(plot(screen_));
  }

  template <class T>
  void visit(auto visitor) {
    each<T>(visitor);
  }

  const Screen& screen() { return screen_; }

 private:
  template <class... Ts>
  [[gnu::noinline, gnu::flatten]] void each(auto body) {
    drifters_.each<Ts...>(body);
    fighters_.each<Ts...>(body);
  }

  Table<Position, Velocity, Record> drifters_;
  Table<Position, Velocity, Record, Role, Health, Damage, Sprite> fighters_;
  Clock clock_;
  Screen screen_;
};

const bool enlisted = enlist<Tables>("tables");

}  // namespace
}  // namespace seven
