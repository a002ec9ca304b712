#include <kiln/save.hpp>

#include <kiln/detail/entities/hooks.hpp>
#include <kiln/detail/entities/indexing.hpp>
#include <kiln/detail/entities/requirements.hpp>
#include <kiln/detail/io/file.hpp>
#include <kiln/detail/stores/core.hpp>

#include <algorithm>
#include <memory>
#include <new>

#include "loader.hpp"

namespace kiln::detail::save {
namespace {

/// Reads a whole file, once its header has shown that it is worth reading.
Result<void> read_save(const io::Path& path, std::unique_ptr<std::byte[]>& storage,
                       std::span<const std::byte>& bytes) {
  return io::read_file(path, [&](std::uint64_t size, io::Read next) -> Result<void> {
    std::byte header[header_size];
    const std::span start{header,
                          static_cast<std::size_t>(std::min<std::uint64_t>(size, header_size))};
    Result<void> sound = next(start).and_then([&] { return check_header(start, size); });
    if (!sound) return sound;

    const auto length = static_cast<std::size_t>(size);
    storage.reset(new (std::nothrow) std::byte[length]);
    if (!storage) return Error{"the save is too large for the memory that is free"};
    std::ranges::copy(header, storage.get());
    bytes = {storage.get(), length};
    return next({storage.get() + header_size, length - header_size});
  });
}

/// Loads a stand-in whose hooks do nothing, so that the save can still be refused once it is whole:
/// by the user's function, a unique index, or a pool of what is required.
Result<void> load_by_stand_in(Core*& core, const Image& image, const Loader& loader,
                              const Migrate* migrate, FunctionRef<Error(const Error&)> refuse) {
  constexpr Hooks idle = {[](const Hooks&, const void*, Entity, void*) { return Result<void>{}; },
                          [](const Hooks&, const void*, Entity, void*) {}};
  const std::vector<Hooks> hooks(core->schema.hooked.size(), idle);
  Core stand_in{core->schema, {core->capacities.begin(), core->capacities.size()}, hooks.data()};
  if (core->origins.recording()) stand_in.origins.start(stand_in.entities);
  if (const Result<void> filled = loader.fill(stand_in); !filled) return refuse(filled.error());
  announce_all(stand_in).value();
  if (migrate != nullptr) {
    Core* const real = std::exchange(core, &stand_in);
    const Finally swap_back{[&] { core = real; }};
    if (Result<void> done = (*migrate)(SavedWorld{image, loader.placement()}); !done) return done;
  }
  return replace_state(*core, stand_in);
}

Result<void> load_directly(Core& core, const Loader& loader) {
  withdraw_all(core);
  loader.fill(core).value();
  return announce_all(core);
}

}  // namespace

Result<void> from_bytes(Core& core, std::span<const std::byte> bytes) {
  Core* world = &core;
  return load_into(world, bytes, nullptr, nullptr);
}

Result<void> load_into(Core*& core, const Source& source, LoadReport* report,
                       const Migrate* migrate) {
  if (report != nullptr) *report = {};
  if (Result<void> rest = core->expect_at_rest("load"); !rest) return rest;
  const auto refuse = [&](const Error& cause) {
    return source.is_file ? io::about("load", source.path, cause)
                          : Error{"cannot load: ", cause.message()};
  };

  std::unique_ptr<std::byte[]> storage;
  std::span<const std::byte> bytes = source.bytes;
  Image image;
  Result<void> result = check_processor();
  if (result && source.is_file) result = read_save(source.path, storage, bytes);
  if (result) result = read_image(bytes, image);
  if (!result) return refuse(result.error());

  Loader loader{image, *core};
  LoadReport found;
  if (const Result<void> fits = loader.check(found); !fits) return refuse(fits.error());

  result = migrate != nullptr || may_refuse_contents(core->schema)
               ? load_by_stand_in(core, image, loader, migrate, refuse)
               : load_directly(*core, loader);
  if (result && report != nullptr) *report = std::move(found);
  return result;
}

}  // namespace kiln::detail::save
