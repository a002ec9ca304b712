// The table of fields that drives hashing, printing, copying, remapping and saving.
#pragma once

#include <kiln/button.hpp>
#include <kiln/entity.hpp>
#include <kiln/string.hpp>
#include <kiln/vec2.hpp>
#include <kiln/vector.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <limits>
#include <new>
#include <span>
#include <string_view>
#include <type_traits>

// offsetof is exact for any type without virtual bases, though only standard layout promises it.
#if defined(__GNUC__)
#define KILN_BEGIN_OFFSETS \
  _Pragma("GCC diagnostic push") _Pragma("GCC diagnostic ignored \"-Winvalid-offsetof\"")
#define KILN_END_OFFSETS _Pragma("GCC diagnostic pop")
#else
#define KILN_BEGIN_OFFSETS
#define KILN_END_OFFSETS
#endif

namespace kiln::detail {

class Table;
struct Keyed;
struct Script;
struct Type;

/// What the schema gives as `was:`, with a space between names.
using FormerNames = std::string_view;

struct Field {
  std::string_view name;
  std::size_t offset;
  const Type& type;
  bool transient = false;
  FormerNames was = {};
};

/// A save holds these numbers as its codes of types (docs/save-format.md), so none may change.
enum class Shape : std::uint8_t {
  boolean = 0,
  signed_integer = 1,
  unsigned_integer = 2,
  floating = 3,
  entity = 4,
  enumeration = 5,
  string = 6,
  array = 7,
  vector = 8,
  record = 9,
  routine = 10,
  optional = 11,
  variant = 12,
  map = 13,
  enum_array = 14,
  set = 15,
  row = 16,
  // A save has 17 for an enumeration with numbers.
  opaque = 255,  // a user's type with no fields, which is always transient and so in no save
};

/// The families of shapes, for today's types and for a save's. Code that walks a value asks for the
/// family, so that a new member of one needs no new branch.
struct Shaped {
  Shape shape = Shape::record;

  [[nodiscard]] constexpr bool is_integer() const {
    return shape == Shape::signed_integer || shape == Shape::unsigned_integer;
  }
  [[nodiscard]] constexpr bool is_number() const {
    return is_integer() || shape == Shape::floating;
  }
  [[nodiscard]] constexpr bool is_record() const {
    return shape == Shape::record || shape == Shape::routine;
  }
  [[nodiscard]] constexpr bool is_array() const {
    return shape == Shape::array || shape == Shape::enum_array;
  }
  /// A sequence whose items are in the order of their keys. It grows by `insert`, not by `resize`.
  [[nodiscard]] constexpr bool is_keyed() const {
    return shape == Shape::map || shape == Shape::set;
  }
  [[nodiscard]] constexpr bool is_sequence() const {
    return is_array() || is_keyed() || shape == Shape::vector || shape == Shape::optional;
  }
  /// A string or a sequence.
  [[nodiscard]] constexpr bool has_items() const { return shape == Shape::string || is_sequence(); }
  /// Whether the number of its items belongs to the value, and not to the type.
  [[nodiscard]] constexpr bool is_resizable() const { return has_items() && !is_array(); }
};

/// How one kind of string or sequence holds its items. Call it through values.hpp.
struct Container {
  struct Extent {
    const std::byte* first;
    std::size_t count;
  };

  Extent (*extent)(const Type& type, const std::byte* value);
  /// Gives the first item, which may have moved.
  std::byte* (*resize)(const Type& type, std::byte* value, std::size_t count);
};

extern const Container array_container;
extern const Container string_container;
extern const Container vector_container;

/// The capacity of a container that has none of its own. No save could hold more.
inline constexpr std::size_t unbounded = std::size_t{1} << 30;

template <class T>
T& as(std::byte* value) {
  return *reinterpret_cast<T*>(value);
}

template <class T>
const T& as(const std::byte* value) {
  return *reinterpret_cast<const T*>(value);
}

template <class T>
auto* address_of(T& value) {
  return &reinterpret_cast<std::conditional_t<std::is_const_v<T>, const std::byte, std::byte>&>(
      value);
}

/// For a std::vector or a std::string.
template <class T>
inline constexpr Container growing = {
    [](const Type& /*type*/, const std::byte* value) {
      return Container::Extent{reinterpret_cast<const std::byte*>(as<T>(value).data()),
                               as<T>(value).size()};
    },
    [](const Type& /*type*/, std::byte* value, std::size_t count) {
      if constexpr (std::is_default_constructible_v<typename T::value_type>) {
        as<T>(value).resize(count);
      }
      return reinterpret_cast<std::byte*>(as<T>(value).data());
    },
};

/// How a variant holds one of its alternatives. Call it through values.hpp.
struct Choice {
  struct Held {
    std::size_t index;
    const std::byte* value;
  };

  Held (*held)(const std::byte* variant);
  void (*choose)(std::byte* variant, std::size_t index);
};

/// Where a container that holds its items inline has them. This is data, and not part of
/// `Container`, so that gdb can follow it without calling into the program.
struct InlineLayout {
  std::uint32_t items_offset = 0;
  std::uint32_t count_offset = 0;
  std::uint32_t count_size = 0;  // zero if it is always full
};

struct Type : Shaped {
  std::string_view name;  // for a container, its form, such as "vector<T; N>"
  std::size_t size = 0;
  std::size_t alignment = 0;
  const void* identity = nullptr;  // the same in every copy of one type's description

  std::span<const Field> fields;
  std::span<const std::string_view> enumerators;
  std::span<const FormerNames> enumerators_were;  // for each enumerator, or for none
  const Script* script = nullptr;                 // of a routine
  Table& (*table)() = nullptr;                    // of a row

  // Of an enum that does not count from zero.
  const void* numbers = nullptr;  // its values, as an array of itself
  bool is_signed = false;

  // Of a variant.
  std::span<const Field> alternatives;
  const Choice* choice = nullptr;

  // Of a string or a sequence.
  const Type* element = nullptr;
  const Container* container = nullptr;
  std::size_t capacity = 0;
  InlineLayout layout;
  const Type* key = nullptr;  // of a map, a set, or an array over an enum
  const Keyed* keyed = nullptr;

  /// Its bytes in a save, which has no padding or transients. Zero where that depends on the value.
  std::size_t saved_size = 0;
  bool saved_as_is = false;  // a little-endian processor holds just those bytes

  bool trivial = true;  // copied as bytes and never destroyed
  bool copyable = true;
  bool has_entities = false;
  bool has_transients = false;

  void (*construct)(void* place) = nullptr;
  void (*assign)(void* to, const void* from) = nullptr;  // null if trivial or move-only
  void (*destroy)(void* value) = nullptr;                // null if trivial

  [[nodiscard]] constexpr FormerNames former_names_of(std::size_t enumerator) const {
    return enumerators_were.empty() ? FormerNames{} : enumerators_were[enumerator];
  }
};

/// Specialised beside each generated type. Its `type` is a template, so that only the files that
/// need the description pay for compiling it.
template <class T>
struct Describe {};

template <class T>
inline constexpr const Type& type_of = Describe<T>::template type<>;

template <class T>
inline char identity_of = 0;

/// The standard traits call a type copyable whose parts are not, so the caller says if they are.
template <class T, bool parts_copy = true>
constexpr Type basic_type(std::string_view name, Shape shape) {
  Type type;
  type.name = name;
  type.shape = shape;
  type.size = sizeof(T);  // NOLINT(bugprone-sizeof-expression): a user's type may be a pointer
  type.alignment = alignof(T);
  type.identity = &identity_of<T>;
  type.saved_size = type.size;
  type.saved_as_is = std::is_trivially_copyable_v<T>;
  if constexpr (!std::is_trivially_copyable_v<T>) {
    type.trivial = false;
    type.copyable = parts_copy && std::is_copy_assignable_v<T>;
    type.destroy = [](void* value) { static_cast<T*>(value)->~T(); };
    if constexpr (parts_copy && std::is_copy_assignable_v<T>) {
      type.assign = [](void* to, const void* from) {
        *static_cast<T*>(to) = *static_cast<const T*>(from);
      };
    }
  }
  return type;
}

template <class T, bool parts_copy = true>
constexpr Type record_type(std::string_view name, std::span<const Field> fields = {}) {
  Type type = basic_type<T, parts_copy>(name, Shape::record);
  type.fields = fields;
  type.construct = [](void* place) { new (place) T{}; };
  std::size_t saved = 0;
  bool varies = false;
  for (const Field& field : fields) {
    type.has_entities |= field.type.has_entities;
    type.has_transients |= field.transient || field.type.has_transients;
    if (field.transient) continue;
    type.saved_as_is &= field.type.saved_as_is && field.offset == saved;
    varies |= field.type.saved_size == 0;
    saved += field.type.saved_size;
  }
  type.saved_as_is &= saved == type.size;
  type.saved_size = varies ? 0 : saved == 0 ? 1 : saved;
  return type;
}

template <class T>
constexpr Type enum_type(std::string_view name, std::span<const std::string_view> enumerators,
                         std::span<const FormerNames> were = {}) {
  Type type = basic_type<T>(name, Shape::enumeration);
  type.enumerators = enumerators;
  type.enumerators_were = were;
  return type;
}

template <class T>
constexpr Type numbered_enum_type(std::string_view name, std::span<const std::string_view> names,
                                  const T* values, std::span<const FormerNames> were = {}) {
  Type type = enum_type<T>(name, names, were);
  type.numbers = values;
  type.is_signed = std::is_signed_v<std::underlying_type_t<T>>;
  return type;
}

template <class T, bool parts_copy = true>
constexpr Type container_type(std::string_view form, Shape shape, const Container& container,
                              const Type& element, std::size_t capacity, InlineLayout layout) {
  Type type = basic_type<T, parts_copy>(form, shape);
  type.element = &element;
  type.container = &container;
  type.capacity = capacity;
  type.layout = layout;
  type.saved_size = type.is_resizable() ? 0 : capacity * element.saved_size;
  type.saved_as_is = !type.is_resizable() && element.saved_as_is;
  type.has_entities = element.has_entities;
  type.has_transients = element.has_transients;
  return type;
}

/// A String or a Vector starts with its 32-bit size.
template <class T>
inline constexpr InlineLayout size_first = {.items_offset = alignof(T), .count_size = 4};

inline constexpr Type bool_type = basic_type<bool>("bool", Shape::boolean);
inline constexpr Type i8_type = basic_type<std::int8_t>("i8", Shape::signed_integer);
inline constexpr Type i16_type = basic_type<std::int16_t>("i16", Shape::signed_integer);
inline constexpr Type i32_type = basic_type<std::int32_t>("i32", Shape::signed_integer);
inline constexpr Type i64_type = basic_type<std::int64_t>("i64", Shape::signed_integer);
inline constexpr Type u8_type = basic_type<std::uint8_t>("u8", Shape::unsigned_integer);
inline constexpr Type u16_type = basic_type<std::uint16_t>("u16", Shape::unsigned_integer);
inline constexpr Type u32_type = basic_type<std::uint32_t>("u32", Shape::unsigned_integer);
inline constexpr Type u64_type = basic_type<std::uint64_t>("u64", Shape::unsigned_integer);
inline constexpr Type f32_type = basic_type<float>("f32", Shape::floating);
inline constexpr Type f64_type = basic_type<double>("f64", Shape::floating);

inline constexpr Type entity_type = [] {
  Type type = basic_type<Entity>("entity", Shape::entity);
  type.has_entities = true;
  return type;
}();

inline constexpr Field vec2_fields[] = {
    {"x", offsetof(Vec2, x), f32_type},
    {"y", offsetof(Vec2, y), f32_type},
};
inline constexpr Type vec2_type = record_type<Vec2>("", vec2_fields);

inline constexpr Field button_fields[] = {
    {"held", offsetof(ButtonState, held), bool_type},
    {"pressed", offsetof(ButtonState, pressed), bool_type},
};
inline constexpr Type button_type = record_type<ButtonState>("", button_fields);

inline bool is_button(const Type& type) { return type.identity == button_type.identity; }

template <std::size_t N>
inline constexpr Type string_type = container_type<String<N>>(
    "string<N>", Shape::string, string_container, u8_type, N, size_first<String<N>>);

template <class T, std::size_t N, const Type& Element = Describe<T>::template type<>>
inline constexpr Type array_type = container_type<std::array<T, N>, Element.copyable>(
    "array<T; N>", Shape::array, array_container, Element, N, {});

template <class T, std::size_t N, const Type& Element = Describe<T>::template type<>>
inline constexpr Type vector_type = container_type<Vector<T, N>, Element.copyable>(
    "vector<T; N>", Shape::vector, vector_container, Element, N, size_first<Vector<T, N>>);

std::ostream& print(std::ostream& out, const Type& type, const void* value);

template <class T>
std::ostream& print(std::ostream& out, const T& value) {
  return print(out, type_of<T>, &value);
}

}  // namespace kiln::detail
