#include <kiln/detail/timeline/table_prints.hpp>

#include <kiln/detail/io/byte_reader.hpp>
#include <kiln/detail/io/byte_writer.hpp>
#include <kiln/detail/state/inspection.hpp>
#include <kiln/detail/values/table.hpp>

namespace kiln::detail::timeline {
namespace {

std::uint64_t print_of(const Core& core, const Table& table) {
  io::Xxh64 sum;
  const auto add = [&](std::uint64_t number) {
    number = io::little_endian(number);
    sum.add(std::as_bytes(std::span{&number, 1}));
  };
  for (std::size_t index = 0; index < table.size(); ++index) add(table.id_at(index));
  add(hash_values(core, table.type(), table.value_at(0), table.size() + 1));  // the defaults too
  return sum.result();
}

}  // namespace

TablePrints::TablePrints(const Core& core) {
  if (core.schema.tables.empty()) return;
  for (const TableInfo& info : core.schema.tables) {
    const std::uint64_t print = print_of(core, info.get());
    io::append(each, [&](io::ByteWriter& out) {
      out.put_text(info.name);
      out.put(print);
    });
  }
  io::Xxh64 sum;
  sum.add(each);
  all = sum.result() | 1;
}

std::string TablePrints::explain(std::span<const std::byte> theirs) const {
  if (theirs.empty()) return "";
  io::ByteReader other{theirs};
  for (io::ByteReader own{each}; own.left() > 0;) {
    const std::string_view name = own.get_text();
    if (other.get_text() != name) break;
    if (other.get<std::uint64_t>() != own.get<std::uint64_t>()) {
      return ": " + std::string{name} + " has changed";
    }
  }
  return ": a table has been added, removed or renamed";
}

std::size_t count_editions(const SchemaInfo& schema) {
  std::size_t count = 0;
  for (const TableInfo& info : schema.tables) count += info.get().editions();
  return count;
}

}  // namespace kiln::detail::timeline
