#include <kiln/table_watcher.hpp>

#include <kiln/detail/io/byte_reader.hpp>
#include <kiln/detail/values/table.hpp>
#include <kiln/detail/watch/rebuilder.hpp>
#include <kiln/detail/watch/table_sources.hpp>

#include <algorithm>
#include <cstdio>
#include <string>
#include <vector>

namespace kiln {
namespace {

using detail::Edition;
using detail::Table;

/// What `kiln tables` wrote, as far as it differs from the tables in use.
struct Changes {
  std::vector<std::pair<Table*, std::unique_ptr<Edition>>> editions;
  std::vector<std::string> files;
};

Result<Changes> read_changes(const detail::SchemaInfo& schema, std::span<const std::byte> bytes) {
  constexpr std::string_view magic = "KILNROWS";
  constexpr std::string_view cure = " since the game was built; build it again";
  detail::io::ByteReader in{bytes};
  if (detail::io::text_of(in.take(magic.size())) != magic) {
    return Error{"the generator has changed", cure};
  }
  if (in.get<std::uint32_t>() != schema.tables.size()) {
    return Error{"the schema's list of tables has changed", cure};
  }
  Changes changes;
  for (const detail::TableInfo& info : schema.tables) {
    if (in.get_text() != info.name) return Error{"the schema's list of tables has changed", cure};
    changes.files.emplace_back(in.get_text());
    const std::string_view rows = in.get_text();
    Table& table = info.get();
    if (std::ranges::equal(rows, table.edition().bytes)) continue;
    auto next = std::make_unique<Edition>(table.type(), std::span{&rows, 1});
    if (!next->is_sound || next->layout != table.edition().layout) {
      return Error{"the struct ", table.type().name, " has changed", cure};
    }
    changes.editions.emplace_back(&table, std::move(next));
  }
  return changes;
}

}  // namespace

TableWatcher::TableWatcher(const detail::SchemaInfo& schema) : schema_{&schema} {
  const detail::TableSources* sources = schema.table_sources;
  if (sources == nullptr) return;
  rebuilder_.reset(sources->start_rebuilder({"tables", sources->folder, sources->command}));
  if (rebuilder_ == nullptr) return;
  rebuilder_->watch(std::vector<std::string>{sources->files.begin(), sources->files.end()});
}

TableWatcher::TableWatcher(TableWatcher&& other) noexcept = default;
TableWatcher& TableWatcher::operator=(TableWatcher&& other) noexcept = default;
TableWatcher::~TableWatcher() = default;

std::optional<Result<void>> TableWatcher::poll() {
  if (rebuilder_ == nullptr) return {};
  const auto output = rebuilder_->poll();
  if (!output) return {};
  if (!*output) return output->error();
  Result<Changes> changes = read_changes(*schema_, **output);
  if (!changes) return changes.error();
  rebuilder_->watch(changes->files);
  if (changes->editions.empty()) return {};
  for (auto& [table, edition] : changes->editions) table->replace(edition.release());
  return Result<void>{};
}

bool TableWatcher::refresh() {
  const std::optional<Result<void>> news = poll();
  if (!news) return false;
  if (!*news) {
    const std::string why{news->error().message()};
    std::fprintf(stderr, "keeping the old tables: %s\n", why.c_str());
  }
  return news->has_value();
}

}  // namespace kiln
