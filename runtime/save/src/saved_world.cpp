#include <kiln/saved_world.hpp>

#include <algorithm>

#include "conversion.hpp"
#include "image.hpp"
#include "numbers.hpp"
#include "placement.hpp"

namespace kiln {
namespace {

using detail::Shape;
using detail::save::SavedStore;
using detail::save::SavedType;
using detail::save::StoreCode;

/// By the name that it had when it was saved, or else by one from before.
template <class Range, class NameOf>
auto find_named(const Range& range, std::string_view name, NameOf name_of) {
  const auto found =
      std::ranges::find_if(range, [&](const auto& each) { return name_of(each).now == name; });
  if (found != range.end()) return found;
  return std::ranges::find_if(range,
                              [&](const auto& each) { return name_of(each).was_once(name); });
}

const SavedStore* find_store(const detail::save::Image& image, std::string_view name) {
  // A group holds no values, and may share its name with a store that does.
  const auto found = find_named(image.stores, name, [](const SavedStore& store) {
    return store.code != StoreCode::group ? store.name : detail::save::Name{};
  });
  return found != image.stores.end() ? &*found : nullptr;
}

}  // namespace

SavedValue SavedValue::operator[](std::string_view field) const {
  if (type_ == nullptr) return *this;
  const auto found =
      find_named(type_->names, field, [](const detail::save::Name& name) { return name; });
  const SavedValue absent{field, nullptr, nullptr, nullptr};
  if (type_->parts.empty() || found == type_->names.end()) return absent;

  const auto index = static_cast<std::size_t>(found - type_->names.begin());
  if (type_->is_array()) return (*this)[index];
  const SavedType* part = type_->parts.data();
  const std::byte* bytes = bytes_;
  if (type_->shape == Shape::variant) {
    if (type_->enter(bytes) != index) return absent;
    return {found->now, part + index, bytes, placement_};
  }
  for (auto name = type_->names.begin(); name != found; ++name) bytes = part++->skip(bytes);
  return {found->now, part, bytes, placement_};
}

SavedValue SavedValue::operator[](std::size_t index) const {
  if (type_ == nullptr || !type_->is_sequence() || index >= size()) {
    return {name_, nullptr, nullptr, nullptr};
  }
  const SavedType& item = type_->parts.front();
  const std::byte* first = bytes_;
  type_->enter(first);
  return {name_, &item, item.skip(first, index), placement_};
}

std::size_t SavedValue::size() const {
  if (type_ == nullptr || !type_->has_items()) return 0;
  const std::byte* bytes = bytes_;
  return type_->enter(bytes);
}

std::string_view SavedValue::text() const {
  if (type_ == nullptr) return {};
  const std::byte* bytes = bytes_;
  if (type_->shape == Shape::string || type_->shape == Shape::row) return type_->take_text(bytes);
  if (type_->shape == Shape::variant) return type_->names[type_->enter(bytes)].now;
  if (type_->shape != Shape::enumeration) return {};
  const std::size_t index = type_->enumerator_with(bits_of(*type_, bytes));
  return index < type_->names.size() ? type_->names[index].now : "";
}

Result<void> SavedValue::read_into(const detail::Type& type, void* value) const {
  using detail::save::Converter;
  if (type_ == nullptr) return Error{"the save has no such value: ", name_};
  const std::string name{name_};
  auto plan = detail::save::Plan::make(*type_, type, {name, name}, placement_->rewrites_handles());
  Result<void> fits = Converter{bytes_, *placement_}.check(plan, 1);
  if (fits) Converter{bytes_, *placement_}.write(plan, {static_cast<std::byte*>(value)});
  return fits;
}

bool SavedWorld::has(std::string_view name) const { return find_store(image_, name) != nullptr; }

SavedValue SavedWorld::resource(std::string_view name) const {
  const SavedStore* store = find_store(image_, name);
  if (store == nullptr || store->code != StoreCode::resource)
    return {name, nullptr, nullptr, nullptr};
  return {store->name.now, &store->type, store->values, &placement_};
}

Result<void> SavedWorld::visit_each(std::string_view name,
                                    FunctionRef<Result<void>(Entity, SavedValue)> visit) const {
  const SavedStore* store = find_store(image_, name);
  if (store == nullptr) return {};

  Result<void> result;
  const std::byte* next = store->values;
  const auto visit_next = [&](Entity entity) {
    if (result) result = visit(entity, {store->name.now, &store->type, next, &placement_});
    next = store->type.skip(next);
  };
  if (store->code == StoreCode::list) {
    SavedType handle;
    handle.shape = Shape::entity;
    handle.size = sizeof(Entity);
    for (std::uint32_t index = 0; index < store->count && result; ++index) {
      const auto [member, slot] = store->memberships[index];
      const Entity owner = detail::Handle::make(slot, image_.generations[slot]);
      const auto* bytes = reinterpret_cast<const std::byte*>(&owner);
      result = visit(placement_.entity_at(member), {store->name.now, &handle, bytes, &placement_});
    }
  } else if (store->code == StoreCode::event || store->code == StoreCode::resource) {
    for (std::uint32_t index = 0; index < store->count; ++index) visit_next({});
  } else {
    store->for_each_slot([&](detail::Slot slot) { visit_next(placement_.entity_at(slot)); });
  }
  return result;
}

}  // namespace kiln
