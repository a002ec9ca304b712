#include "identity.hpp"

#include <kiln/detail/io/byte_writer.hpp>
#include <kiln/detail/timeline/frame.hpp>
#include <kiln/save.hpp>

#include <tuple>
#include <utility>

namespace kiln::detail::net {
namespace {

std::uint64_t print_of(io::Bytes bytes, FunctionRef<void(io::ByteWriter&)> add) {
  io::append(bytes, add);
  io::Xxh64 sum;
  sum.add(bytes);
  return sum.result();
}

/// The save of a new world describes every store, type and routine.
std::uint64_t print_schema(const Core& core) {
  const SchemaInfo& schema = core.schema;
  const Core empty{
      schema, {core.capacities.begin(), core.capacities.size()}, nullptr, Purpose::snapshot};
  io::Bytes save;
  std::ignore = save::to_vector(empty, save);  // A host that cannot save says so to each guest.
  return print_of(std::move(save), [&](io::ByteWriter& out) {
    out.put_text(timeline::frame_layout(schema));
    for (const SystemInfo& system : schema.systems) out.put_text(system.name);
  });
}

std::uint64_t print_capacities(const Core& core) {
  return print_of({}, [&](io::ByteWriter& out) {
    for (const std::uint32_t capacity : core.capacities) out.put(capacity);
  });
}

}  // namespace

Identity::Identity(const Core& core, std::string version)
    : game_{core.schema.name.substr(0, max_word_size)},
      version_{std::move(version)},
      schema_{print_schema(core)},
      capacities_{print_capacities(core)},
      tables_{core},
      editions_{timeline::count_editions(core.schema)} {}

Hello Identity::hello() const {
  return {.game = game_,
          .version = version_,
          .schema = schema_,
          .capacities = capacities_,
          .tables = tables_.all,
          .table_prints = tables_.each.size() <= max_table_prints_size ? tables_.each : ByteView{}};
}

Result<void> Identity::compare(const Hello& guest) const {
  if (guest.game != game_) {
    return Error{"the host's game is '", game_, "', and the guest's is '", guest.game, "'"};
  }
  if (guest.version != version_) {
    return Error{"the host's version is '", version_, "', and the guest's is '", guest.version,
                 "'"};
  }
  if (guest.schema != schema_) return Error{"the two games were built from different schemas"};
  if (guest.capacities != capacities_) return Error{"the two worlds have different capacities"};
  if (guest.tables != tables_.all) {
    return Error{"the two games have different tables", tables_.explain(guest.table_prints)};
  }
  return {};
}

bool Identity::has_other_tables(const Core& core) {
  const std::size_t editions = timeline::count_editions(core.schema);
  return std::exchange(editions_, editions) != editions &&
         timeline::TablePrints{core}.all != tables_.all;
}

}  // namespace kiln::detail::net
