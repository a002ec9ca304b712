#include <kiln/detail/values/decode.hpp>

#include <kiln/detail/values/values.hpp>
#include <kiln/random.hpp>

#include <algorithm>

namespace kiln::detail {
namespace {

class Decoder {
 public:
  Decoder(std::string_view& bytes, FunctionRef<Entity(std::uint32_t)> link)
      : bytes_{bytes}, link_{link} {}

  [[nodiscard]] bool good() const { return good_; }

  void read(const Type& type, std::byte* to) {
    switch (type.shape) {
      case Shape::boolean: store(to, below(2, 1) != 0); break;
      case Shape::signed_integer:
      case Shape::unsigned_integer:
      case Shape::floating:
      case Shape::row: store_unsigned(type, to, number(type.size)); break;
      case Shape::enumeration: store_enumerator(type, to, below(type.enumerators.size())); break;
      case Shape::entity: {
        const auto link = static_cast<std::uint32_t>(number(4));
        store(to, link == 0 ? Entity{} : link_(link - 1));
        break;
      }
      case Shape::variant: {
        const Held held = choose(type, to, below(type.alternatives.size()));
        read(held.type, held.value);
        break;
      }
      default: type.has_items() ? read_items(type, to) : read_fields(type, to);
    }
  }

 private:
  std::uint64_t number(std::size_t size) {
    good_ &= size <= bytes_.size();
    if (!good_) return 0;
    std::uint64_t bits = 0;
    for (std::size_t at = 0; at < size; ++at) {
      bits |= std::uint64_t{static_cast<unsigned char>(bytes_[at])} << (8 * at);
    }
    bytes_.remove_prefix(size);
    return bits;
  }

  std::size_t below(std::size_t limit, std::size_t size = 4) {
    const std::uint64_t found = number(size);
    good_ &= found < limit;
    return good_ ? static_cast<std::size_t>(found) : 0;
  }

  // Every item takes a byte at least, so a false count cannot claim much memory.
  void read_items(const Type& type, std::byte* to) {
    const std::size_t count = below(std::min(type.capacity, bytes_.size()) + 1);
    if (!type.is_keyed()) {
      refill(type, to, count).for_each([&](std::byte* item) { read(*type.element, item); });
      return;
    }
    reset(type, to);
    for (std::size_t index = 0; index < count && good_; ++index) {
      std::byte* const value = insert(type, to, [&](std::byte* key) { read(*type.key, key); });
      if (value != nullptr) read(mapped_type(type), value);
    }
  }

  void read_fields(const Type& type, std::byte* to) {
    if (is_rng(type)) {
      store(to, Random{number(8)});
      return;
    }
    good_ &= type.shape == Shape::record;
    for (std::size_t left = below(type.fields.size() + 1); left > 0; --left) {
      const Field& field = type.fields[below(type.fields.size())];
      if (!good_) return;
      read(field.type, to + field.offset);
    }
  }

  std::string_view& bytes_;
  FunctionRef<Entity(std::uint32_t)> link_;
  bool good_ = true;
};

template <class List, class Spell>
std::string joined(char open, const List& list, Spell spell, char close) {
  std::string text{open};
  for (const auto& item : list) {
    if (text.size() > 1) text += ',';
    text += spell(item);
  }
  return text + close;
}

}  // namespace

bool decode(const Type& type, std::byte* to, std::string_view& bytes,
            FunctionRef<Entity(std::uint32_t)> link) {
  Decoder decoder{bytes, link};
  decoder.read(type, to);
  return decoder.good();
}

std::string signature_of(const Type& type) {
  if (type.has_items() || type.shape == Shape::variant) {
    std::string text = spell_container(type, signature_of);
    std::erase(text, ' ');
    return text;
  }
  const auto spell_field = [](const Field& field) {
    return std::string{field.name} + ':' + signature_of(field.type);
  };
  const auto spell_name = [](std::string_view name) { return name; };
  switch (type.shape) {
    case Shape::routine:
    case Shape::opaque: return "opaque";
    case Shape::enumeration: return joined('(', type.enumerators, spell_name, ')');
    case Shape::record: return is_rng(type) ? "rng" : joined('{', type.fields, spell_field, '}');
    default: return std::string{type.name};
  }
}

}  // namespace kiln::detail
