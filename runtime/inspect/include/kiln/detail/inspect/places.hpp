// Where entities are in the game's world. No schema says so, so it goes by the names of fields.
#pragma once

#include <kiln/detail/stores/core.hpp>
#include <kiln/vec2.hpp>

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

namespace kiln::detail::inspect {

/// The numbers `x` and `y`, somewhere inside a record.
struct PointField {
  const Field* x;
  const Field* y;
  std::size_t offset;

  /// `path` is the names of fields with dots between them. An empty one means the record itself.
  static std::optional<PointField> find(const Type& record, std::string_view path);

  [[nodiscard]] Vec2 get(const std::byte* record) const;
  void set(std::byte* record, Vec2 point) const;
};

/// The parameter that says where a prefab is made: `at`, `position`, or `x` and `y`.
std::optional<PointField> place_parameter(const Type& parameters);

struct Box {
  Vec2 centre;
  Vec2 half;
};

class Places {
 public:
  /// Takes positions from a field such as "Body.centre", or with none from those of the usual
  /// names.
  Result<void> use_field(const SchemaInfo& schema, std::string_view field);

  /// The entity's collision box, or else its position. Nothing if it has no position.
  [[nodiscard]] std::optional<Box> box_of(const Core& core, Slot slot) const;

  /// The entities that are not hidden and lie within `reach` of a point, the likeliest first.
  /// Distances are measured after multiplying by `scale`.
  [[nodiscard]] std::vector<Slot> around(const Core& core, Vec2 point, Vec2 scale,
                                         float reach) const;

  /// Does nothing to an entity with no position.
  void move(Core& core, Slot slot, Vec2 to) const;

 private:
  struct Source {
    Id component;
    PointField field;
  };

  static std::optional<Source> find(const SchemaInfo& schema, std::string_view field);
  [[nodiscard]] const Source* position_of(const Core& core, Slot slot) const;

  std::vector<Source> positions_;
  std::optional<Source> body_half_;
  std::optional<Source> body_offset_;
};

}  // namespace kiln::detail::inspect
