// Saving a world, and loading it with the same schema or a later one.
#pragma once

#include <kiln/detail/io/path.hpp>
#include <kiln/detail/state/world.hpp>
#include <kiln/function_ref.hpp>
#include <kiln/result.hpp>
#include <kiln/saved_world.hpp>

#include <cstddef>
#include <span>
#include <string>
#include <type_traits>
#include <vector>

namespace kiln {

/// What a load that succeeded could not bring back as it was.
struct LoadReport {
  struct Entry {
    std::string name;       // as the save has it: "Mana", "Inventory.stacks[].quality"
    std::size_t count = 0;  // of holders, events or values

    bool operator==(const Entry&) const = default;
  };

  std::vector<Entry> dropped;    // data that has no place in the schema any more
  std::vector<Entry> restarted;  // routines whose body has changed
  std::size_t renumbered = 0;    // entities with new handles, since the world holds fewer now
};

namespace detail::save {

/// A file, or the bytes of one.
struct Source {
  template <std::convertible_to<io::Path> Text>
  Source(const Text& text) : path{text}, is_file{true} {}

  template <std::convertible_to<std::span<const std::byte>> Range>
  Source(const Range& range) : bytes{range} {}

  Source(const std::byte* first, std::size_t size) : bytes{first, size} {}

  io::Path path{""};
  std::span<const std::byte> bytes;
  bool is_file = false;
};

using Migrate = FunctionRef<Result<void>(const SavedWorld&)>;

std::size_t size_of(const Core& core);
Result<void> to_file(const Core& core, const io::Path& path);
Result<std::size_t> to_buffer(const Core& core, std::span<std::byte> buffer);
Result<void> to_vector(const Core& core, std::vector<std::byte>& bytes);
Result<void> from_bytes(Core& core, std::span<const std::byte> bytes);

/// While `migrate` runs, `core` points to a stand-in that holds what was loaded.
Result<void> load_into(Core*& core, const Source& source, LoadReport* report,
                       const Migrate* migrate);

}  // namespace detail::save

/// Replaces the file in one step, once all of it is on the disk. Never allocates.
template <class World>
Result<void> save(const detail::WorldBase<World>& world, const detail::io::Path& path) {
  return detail::save::to_file(detail::Inside::core(world), path);
}

/// Fills the start of the buffer, and returns how many bytes that took. Never allocates.
template <class World>
Result<std::size_t> save(const detail::WorldBase<World>& world, std::span<std::byte> buffer) {
  return detail::save::to_buffer(detail::Inside::core(world), buffer);
}

/// Resizes the vector to hold just the save.
template <class World>
Result<void> save(const detail::WorldBase<World>& world, std::vector<std::byte>& bytes) {
  return detail::save::to_vector(detail::Inside::core(world), bytes);
}

/// How many bytes a save of the world would take now.
template <class World>
[[nodiscard]] std::size_t save_size(const detail::WorldBase<World>& world) {
  return detail::save::size_of(detail::Inside::core(world));
}

/// Replaces the world with the one saved at a path or in a buffer. A refusal changes nothing.
template <class World>
Result<void> load(detail::WorldBase<World>& world, const detail::save::Source& source) {
  return detail::save::load_into(detail::Inside::core_pointer(world), source, nullptr, nullptr);
}

template <class World>
Result<void> load(detail::WorldBase<World>& world, const detail::save::Source& source,
                  LoadReport& report) {
  return detail::save::load_into(detail::Inside::core_pointer(world), source, &report, nullptr);
}

/// `migrate(world, saved)` finishes the loaded world by hand, before any hook runs. It returns a
/// Result<void>, and so may refuse the save.
template <class World, class Migrate>
  requires std::is_invocable_r_v<Result<void>, Migrate&, World&, const SavedWorld&>
Result<void> load(detail::WorldBase<World>& world, const detail::save::Source& source,
                  LoadReport& report, Migrate&& migrate) {
  const auto call = [&](const SavedWorld& old) { return migrate(static_cast<World&>(world), old); };
  const detail::save::Migrate bound{call};
  return detail::save::load_into(detail::Inside::core_pointer(world), source, &report, &bound);
}

}  // namespace kiln
