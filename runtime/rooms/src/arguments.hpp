#pragma once

#include "cursor.hpp"

#include <kiln/detail/values/type.hpp>
#include <kiln/function_ref.hpp>
#include <kiln/rooms/detail/plan.hpp>

namespace kiln::rooms::detail {

/// A prefab's value, built in room that it borrows.
class Decoded {
 public:
  /// `link` gives the entity for an index among a spawn's links.
  Decoded(const kiln::detail::Type& type, std::byte* room, const Arguments& arguments, Vec2 at,
          FunctionRef<Entity(std::uint32_t)> link);
  Decoded(const Decoded&) = delete;
  Decoded& operator=(const Decoded&) = delete;
  ~Decoded();

  /// Whether the arguments fitted the type.
  [[nodiscard]] bool good() const { return in_.good(); }
  [[nodiscard]] const void* value() const { return value_; }

 private:
  void read(const kiln::detail::Type& type, std::byte* to);
  void read_items(const kiln::detail::Type& type, std::byte* to);
  void read_fields(const kiln::detail::Type& type, std::byte* to);
  void place(const kiln::detail::Type& record, std::byte* value, std::string_view name,
             float coordinate);
  const kiln::detail::Field* find(const kiln::detail::Type& record, std::string_view name);

  const kiln::detail::Type& type_;
  std::byte* value_;
  Cursor in_;
  FunctionRef<Entity(std::uint32_t)> link_;
};

}  // namespace kiln::rooms::detail
