#pragma once

#include <kiln/detail/stores/core.hpp>

#include "output.hpp"

namespace kiln::detail::save {

/// Writes a world as a save. Making one measures it.
class Writer {
 public:
  explicit Writer(const Core& core);

  [[nodiscard]] std::uint64_t size() const { return size_; }

  /// Refuses what no reader would take.
  [[nodiscard]] Result<void> check_limits() const;

  void write(Output& out);

 private:
  void write_name(Output& out, std::string_view name, FormerNames was);
  void write_type(Output& out, const Type& type, std::size_t depth = 1);
  void write_entities(Output& out);
  void write_component(Output& out, const ComponentStore& store);
  void write_resource(Output& out, Id id);
  void write_queue(Output& out, const EventQueue& queue);
  void write_inbox(Output& out, const Inbox& inbox);
  void write_list(Output& out, const ListStore& list);

  const Core& core_;
  std::uint64_t size_ = 0;
  std::size_t names_ = 0;
  std::size_t depth_ = 0;
};

}  // namespace kiln::detail::save
