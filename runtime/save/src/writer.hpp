#pragma once

#include <kiln/detail/io/byte_writer.hpp>
#include <kiln/detail/stores/core.hpp>

namespace kiln::detail::save {

/// Writes a world as a save. Making one measures it.
class Writer {
 public:
  explicit Writer(const Core& core);

  [[nodiscard]] std::uint64_t size() const { return size_; }

  /// Refuses what no reader would take.
  [[nodiscard]] Result<void> check_limits() const;

  void write(io::ByteWriter& out);

 private:
  void write_name(io::ByteWriter& out, std::string_view name, FormerNames was);
  void write_type(io::ByteWriter& out, const Type& type, std::size_t depth = 1);
  void write_entities(io::ByteWriter& out);
  void write_component(io::ByteWriter& out, const ComponentStore& store);
  void write_resource(io::ByteWriter& out, Id id);
  void write_queue(io::ByteWriter& out, const EventQueue& queue);
  void write_inbox(io::ByteWriter& out, const Inbox& inbox);
  void write_list(io::ByteWriter& out, const ListStore& list);

  const Core& core_;
  std::uint64_t size_ = 0;
  std::size_t names_ = 0;
  std::size_t depth_ = 0;
};

}  // namespace kiln::detail::save
