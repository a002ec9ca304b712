#include <kiln/sdl/host.hpp>

#include <kiln/timeline.hpp>

#include <algorithm>
#include <cmath>

namespace kiln {
namespace {

class OneThread final : public Executor {
 public:
  [[nodiscard]] std::uint32_t threads() const override { return 1; }

  void for_each(std::uint32_t count, FunctionRef<void(std::uint32_t)> work) override {
    for (std::uint32_t index = 0; index < count; ++index) work(index);
  }
};

class NoBindings final : public sdl::Bindings {
 public:
  [[nodiscard]] std::string name(std::string_view /*field*/, int /*player*/) const override {
    return {};
  }
  Result<void> capture(std::string_view /*field*/, int /*player*/) override {
    return Error{"only a TimelineGame inside sdl::run has bindings"};
  }
  [[nodiscard]] std::optional<std::string_view> awaited() const override { return std::nullopt; }
  void cancel() override {}
  void reset() override {}
  void swap_gamepads(int /*player*/, int /*other*/) override {}
};

/// A tick that runs again has already had its effect on what lies outside the world.
bool is_repeating(const detail::HostState& host) {
  return host.timeline != nullptr && host.timeline->repeating();
}

}  // namespace

detail::HostState& detail::state_of(sdl::Host& host) { return host.state_; }

namespace sdl {

Executor& Host::executor() const {
  static OneThread one_thread;
  return state_.executor != nullptr ? *state_.executor : one_thread;
}

Bindings& Host::bindings() const {
  static NoBindings none;
  return state_.bindings != nullptr ? *state_.bindings : none;
}

void Host::quit() {
  if (!is_repeating(state_)) state_.quit = true;
}

std::optional<std::span<const std::byte>> Host::stored() const {
  if (state_.timeline != nullptr) state_.has_read_stored = true;
  if (!state_.origin.stored) return std::nullopt;
  return *state_.origin.stored;
}

void Host::store(std::span<const std::byte> bytes) {
  if (is_repeating(state_)) return;
  state_.origin.stored = std::vector<std::byte>(bytes.begin(), bytes.end());
  state_.unwritten = true;
}

void Host::set_fullscreen(bool on) {
  if (!is_repeating(state_)) state_.preferences.fullscreen = on;
}

void Host::set_volume(float volume) {
  if (is_repeating(state_) || std::isnan(volume)) return;
  state_.preferences.volume = static_cast<int>(std::lround(std::clamp(volume, 0.0F, 1.0F) * 100));
}

bool Host::debug(int key) const {
  return key >= 1 && key <= debug_keys && state_.debug[static_cast<std::size_t>(key - 1)];
}

}  // namespace sdl
}  // namespace kiln
