#include <timers/system/Count.hpp>

void timers::system::Count::run() {
  each([&](kiln::Entity entity, Countdown& countdown) {
    if (--countdown.ticks != 0) return;
    emit(Rang{entity}).value();
    remove<Countdown>(entity);
  });
}
