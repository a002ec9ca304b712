#include <kiln/timeline.hpp>

#include <kiln/detail/io/whole_file.hpp>
#include <kiln/detail/timeline/driver.hpp>

#include <string>

namespace kiln {
namespace {

std::string utf8_name(const detail::io::Path& path) {
#if defined(_WIN32)
  if (!path.wide.empty()) return detail::io::utf8_of(path.wide);
#endif
  return std::string{path.narrow};
}

}  // namespace

detail::timeline::Driver& detail::timeline::driver_of(Timeline& timeline) {
  return *timeline.driver_;
}

Timeline detail::timeline::states_only(Core*& core) { return Timeline{core, TickFunction{}}; }

Timeline::Timeline(detail::Core*& core, detail::timeline::TickFunction tick)
    : driver_{std::make_unique<detail::timeline::Driver>(core, std::move(tick))} {}

Timeline::Timeline(Timeline&& other) noexcept = default;
Timeline& Timeline::operator=(Timeline&& other) noexcept = default;
Timeline::~Timeline() = default;

Result<void> Timeline::tick() { return driver_->tick(); }

std::uint64_t Timeline::now() const { return driver_->now(); }

bool Timeline::repeating() const { return driver_->repeating(); }

void Timeline::note_edit(std::string_view reason) { driver_->note_edit(reason); }

Result<void> Timeline::record() { return driver_->record(); }

Result<void> Timeline::record(const detail::io::Path& path) {
  return driver_->record(utf8_name(path));
}

bool Timeline::recording() const { return driver_->recording(); }

Result<void> Timeline::stop_recording() { return driver_->stop_recording(); }

Result<void> Timeline::save_recording(const detail::io::Path& path) const {
  return driver_->save_recording(utf8_name(path));
}

Result<void> Timeline::play(const detail::io::Path& path) { return driver_->play(utf8_name(path)); }

bool Timeline::playing() const { return driver_->playing(); }

void Timeline::keep_history(const HistoryOptions& options) { driver_->keep_history(options); }

Result<void> Timeline::rewind_to(std::uint64_t tick) { return driver_->rewind_to(tick); }

void Timeline::check_determinism(std::uint32_t ticks) { driver_->check_determinism(ticks); }

}  // namespace kiln
