#include <kiln/rooms/watcher.hpp>

#include <kiln/detail/watch/rebuilder.hpp>

namespace kiln::rooms {
namespace {

constexpr std::string_view map_endings[] = {".tmx", ".tmj",  ".tsx", ".tsj",   ".tx",
                                            ".tj",  ".json", ".xml", ".decor", ".png",
                                            ".jpg", ".jpeg", ".gif", ".bmp"};

}  // namespace

Watcher::Watcher(const Embedded& pack) {
  if (pack.start_rebuilder == nullptr) return;
  rebuilder_.reset(pack.start_rebuilder({"maps", pack.file, pack.command, map_endings}));
  if (rebuilder_ == nullptr) return;
  if (const Result<Pack> built = Pack::from_bytes(pack.bytes)) rebuilder_->watch(built->sources());
}

Watcher::Watcher(Watcher&& other) noexcept = default;
Watcher& Watcher::operator=(Watcher&& other) noexcept = default;
Watcher::~Watcher() = default;

std::optional<Result<Pack>> Watcher::poll() {
  if (rebuilder_ == nullptr) return {};
  const auto output = rebuilder_->poll();
  if (!output) return {};
  if (!*output) return output->error();
  Result<Pack> pack = Pack::from_bytes(kiln::detail::io::text_of(**output));
  if (pack) rebuilder_->watch(pack->sources());
  return pack;
}

bool Watcher::refresh_tables(const kiln::detail::SchemaInfo& schema) {
  if (schema.tables.empty()) return false;
  if (!tables_) tables_.emplace(schema);
  return tables_->refresh();
}

}  // namespace kiln::rooms
