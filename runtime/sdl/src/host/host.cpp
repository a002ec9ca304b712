#include <kiln/sdl/host.hpp>

namespace kiln {
namespace {

class OneThread final : public Executor {
 public:
  [[nodiscard]] std::uint32_t threads() const override { return 1; }

  void for_each(std::uint32_t count, FunctionRef<void(std::uint32_t)> work) override {
    for (std::uint32_t index = 0; index < count; ++index) work(index);
  }
};

}  // namespace

detail::HostState& detail::state_of(sdl::Host& host) { return host.state_; }

namespace sdl {

Executor& Host::executor() const {
  static OneThread one_thread;
  return state_.executor != nullptr ? *state_.executor : one_thread;
}

std::optional<std::span<const std::byte>> Host::stored() const {
  if (!state_.origin.stored) return std::nullopt;
  return *state_.origin.stored;
}

void Host::store(std::span<const std::byte> bytes) {
  state_.origin.stored = std::vector<std::byte>(bytes.begin(), bytes.end());
  state_.unwritten = true;
}

bool Host::debug(int key) const {
  return key >= 1 && key <= debug_keys && state_.debug[static_cast<std::size_t>(key - 1)];
}

}  // namespace sdl
}  // namespace kiln
