// A save's own data, by the names that it was saved with, for a migration written by hand.
#pragma once

#include <kiln/detail/values/type.hpp>
#include <kiln/entity.hpp>
#include <kiln/function_ref.hpp>
#include <kiln/result.hpp>

#include <cstddef>
#include <string_view>
#include <type_traits>

namespace kiln {

namespace detail::save {

struct Image;
struct SavedType;
class Placement;

template <class T>
inline constexpr Type number_type =
    basic_type<T>("the type asked for", std::is_same_v<T, bool>       ? Shape::boolean
                                        : std::is_floating_point_v<T> ? Shape::floating
                                        : std::is_signed_v<T>         ? Shape::signed_integer
                                                                      : Shape::unsigned_integer);

template <class T>
constexpr const Type& type_of() {
  if constexpr (std::is_arithmetic_v<T>) {
    static_assert(sizeof(T) <= sizeof(double), "a save holds no number of this type");
    return number_type<T>;
  } else if constexpr (std::is_same_v<T, Entity>) {
    return entity_type;
  } else if constexpr (std::is_same_v<T, Vec2>) {
    return vec2_type;
  } else if constexpr (std::is_same_v<T, ButtonState>) {
    return button_type;
  } else {
    return detail::type_of<T>;
  }
}

}  // namespace detail::save

/// One value in a save, or none. Asking for a part that is not there gives none.
class SavedValue {
 public:
  SavedValue() = default;

  explicit operator bool() const { return type_ != nullptr; }

  /// A field, the alternative that a variant holds, or an item of an array over an enum.
  [[nodiscard]] SavedValue operator[](std::string_view field) const;
  /// An item. A map's has the fields `key` and `value`.
  [[nodiscard]] SavedValue operator[](std::size_t index) const;

  /// The items of a container, which for an optional are 0 or 1, or the bytes of a string.
  [[nodiscard]] std::size_t size() const;

  /// A string, a row's key, or the name of an enumerator or an alternative. Empty for anything
  /// else.
  [[nodiscard]] std::string_view text() const;

  /// As a number, an Entity, a Vec2 or one of the schema's enums or records, by the usual rules.
  template <class T>
  [[nodiscard]] Result<T> as() const {
    T value{};
    if (const Result<void> read = read_into(detail::save::type_of<T>(), &value); !read) {
      return read.error();
    }
    return value;
  }

 private:
  friend class SavedWorld;

  SavedValue(std::string_view name, const detail::save::SavedType* type, const std::byte* bytes,
             const detail::save::Placement* placement)
      : name_{name}, type_{type}, bytes_{bytes}, placement_{placement} {}

  Result<void> read_into(const detail::Type& type, void* value) const;

  std::string_view name_;
  const detail::save::SavedType* type_ = nullptr;
  const std::byte* bytes_ = nullptr;
  const detail::save::Placement* placement_ = nullptr;
};

/// It and its values last only as long as the call that was given it. Its handles are the loaded
/// world's.
class SavedWorld {
 public:
  SavedWorld(const detail::save::Image& image, const detail::save::Placement& placement)
      : image_{image}, placement_{placement} {}

  /// Whether the save's schema had this component, flag, resource, event or list.
  [[nodiscard]] bool has(std::string_view name) const;

  [[nodiscard]] SavedValue resource(std::string_view name) const;

  /// Calls `visit(Entity, SavedValue)` for each holder, event, message or member. If it returns a
  /// Result<void>, the first failure ends the loop.
  template <class Visit>
  auto each(std::string_view name, Visit visit) const {
    if constexpr (std::is_void_v<std::invoke_result_t<Visit&, Entity, SavedValue>>) {
      visit_each(name, [&](Entity entity, SavedValue value) {
        visit(entity, value);
        return Result<void>{};
      }).value();
    } else {
      return visit_each(name, visit);
    }
  }

 private:
  Result<void> visit_each(std::string_view name,
                          FunctionRef<Result<void>(Entity, SavedValue)> visit) const;

  const detail::save::Image& image_;
  const detail::save::Placement& placement_;
};

}  // namespace kiln
