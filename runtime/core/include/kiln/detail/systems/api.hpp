#pragma once

#include <kiln/children.hpp>
#include <kiln/detail/entities/components.hpp>
#include <kiln/detail/entities/creation.hpp>
#include <kiln/detail/entities/destruction.hpp>
#include <kiln/detail/entities/hiding.hpp>
#include <kiln/detail/entities/lists.hpp>
#include <kiln/detail/queries/query.hpp>
#include <kiln/detail/queries/rights.hpp>
#include <kiln/detail/stores/core.hpp>
#include <kiln/detail/systems/events.hpp>

#include <cstddef>
#include <span>
#include <type_traits>

namespace kiln::detail {

/// A std::variant of prefabs. Its header is included only by those who make one.
template <class T>
concept PrefabVariant = requires(const T& any) { any.valueless_by_exception(); };

/// Lets the rest of Kiln reach what a world, a system or an Access keeps from its users.
struct Inside {
  template <class Owner>
  static Core& core(const Owner& owner) {
    return *owner.core_;
  }

  template <class Owner>
  static Core*& core_pointer(Owner& owner) {
    return owner.core_;
  }

  template <class Owner>
  static auto& rights(Owner& owner) {
    return owner.rights_;
  }
};

/// A T as these rights may use it: const, unless writing it is allowed and no index would miss it.
template <class Rights, class T>
using Usable =
    std::conditional_t<Rights::template allows<std::remove_const_t<T>>(Right::write) && !Indexed<T>,
                       T, const T>;

/// The same through a const reference. An Access is a handle, so its own constness is no limit.
template <class Rights, class T>
using ConstUsable =
    std::conditional_t<Rights::holder == Holder::access, Usable<Rights, T>, const T>;

template <class Rights, class Prefab>
KILN_INLINE Entity make(Core& core, const Rights& rights, const Prefab& prefab) {
  if constexpr (PrefabVariant<Prefab>) {
    return visit([&](const auto& chosen) { return detail::make(core, rights, chosen); }, prefab);
  } else {
    const auto& info = core.schema.prefabs[store_id<Prefab, Role::prefab, Right::create>(rights)];
    return info.make.one(core, info, &prefab);
  }
}

template <class Rights, class Prefab>
bool make_many(Core& core, const Rights& rights, const Prefab* prefabs, std::span<Entity> out) {
  if constexpr (PrefabVariant<Prefab>) {
    return create_each(core, out, [&](std::size_t i) { return make(core, rights, prefabs[i]); });
  } else {
    const auto& info = core.schema.prefabs[store_id<Prefab, Role::prefab, Right::create>(rights)];
    return info.make.many(core, info, prefabs, out);
  }
}

/// The calls that worlds, systems and Accesses share, each limited by its Rights. It has no other
/// members, since any would hide the user's own names inside a system.
template <class Rights>
class Api {
 public:
  // Entities

  [[nodiscard]] KILN_INLINE bool alive(Entity entity) const {
    return core_->entities.is_alive(entity);
  }

  [[nodiscard]] std::size_t size() const { return core_->entities.size(); }

  Result<Entity> create() {
    static_assert(Rights::creates, "undeclared: add `creates: any` to this system in the schema");
    if (!admit_entities(*core_, 1)) return core_->failure;
    return spawn(*core_, empty_kind);
  }

  template <class Prefab>
  KILN_INLINE Result<Entity> create(const Prefab& prefab) {
    const Entity entity = detail::make(*core_, rights_, prefab);
    if (!entity) [[unlikely]]
      return core_->failure;
    return entity;
  }

  /// Makes all of a contiguous range of prefabs or none. `out` gets the handles, or nulls.
  template <class Prefabs>
  Result<void> create_many(const Prefabs& prefabs, std::span<Entity> out) {
    const std::span all{prefabs};
    if (out.size() < all.size()) {
      return Error{"create_many has ", all.size(), " prefabs but room for ", out.size(),
                   " handles"};
    }
    out = out.first(all.size());
    if (make_many(*core_, rights_, all.data(), out)) return {};
    for (Entity& entity : out) entity = {};
    return core_->failure;
  }

  KILN_INLINE void destroy(Entity entity) {
    static_assert(Rights::destroys,
                  "undeclared: add `destroys: true` to this system in the schema");
    detail::destroy(*core_, entity);
  }

  // Components and resources

  /// Adds the component, or replaces its value.
  template <class T>
  KILN_INLINE AddResult<T> add(Entity entity, T value = {}) {
    return detail::add(*core_, component_id<T, Right::change>(rights_), entity, std::move(value));
  }

  template <class T>
  KILN_INLINE void remove(Entity entity) {
    detail::remove<T>(*core_, component_id<T, Right::change>(rights_), entity);
  }

  template <class T>
  [[nodiscard]] KILN_INLINE bool has(Entity entity) const {
    return detail::has(*core_, component_id<T>(rights_), entity);
  }

  /// Null if the entity is dead or has no T.
  template <class T>
  [[nodiscard]] KILN_INLINE Usable<Rights, T>* get(Entity entity) {
    return find<Usable<Rights, T>>(*core_, component_id<T>(rights_), entity);
  }

  template <class T>
  [[nodiscard]] KILN_INLINE ConstUsable<Rights, T>* get(Entity entity) const {
    return find<ConstUsable<Rights, T>>(*core_, component_id<T>(rights_), entity);
  }

  template <class T>
  [[nodiscard]] std::size_t count() const {
    return count_visible(*core_, component_id<T>(rights_));
  }

  /// The entity that a query on T would visit first, or null.
  template <class T>
  [[nodiscard]] Entity first() const {
    return first_visible(*core_, component_id<T>(rights_));
  }

  /// The holders of a pooled component, oldest first.
  template <class T>
  [[nodiscard]] EntityRange holders() const {
    const Id component = component_id<T>(rights_);
    static_assert(!Component<T> || StoredAs<T, Storage::pool>,
                  "holders() needs a component that has `pool:`");
    return EntityRange::holders(*core_, component);
  }

  template <class T>
  [[nodiscard]] Usable<Rights, T>& resource() {
    return *core_->resources[store_id<T, Role::resource>(rights_)].template as<Usable<Rights, T>>();
  }

  template <class T>
  [[nodiscard]] ConstUsable<Rights, T>& resource() const {
    return *core_->resources[store_id<T, Role::resource>(rights_)]
                .template as<ConstUsable<Rights, T>>();
  }

  /// Calls `body` for each entity that has what its parameters name and passes the filters.
  template <class... Filters, class Body>
  KILN_INLINE void each(Body&& body) {
    Query<Rights, Filters...>{*core_, rights_}.run(body);
  }

  template <class... Filters, class Body>
  KILN_INLINE void each(Body&& body) const {
    static_assert(Rights::holder == Holder::access || only_reads(decltype(parameters_of(body)){}),
                  "this world or system is const: take every component as const");
    Query<Rights, Filters...>{*core_, rights_}.run(body);
  }

  // Lists

  /// Appends `member` to the owner's list, taking it from any other owner's.
  template <class L>
  Result<void> link(Entity owner, Entity member) {
    return detail::link(*core_, store_id<L, Role::list, Right::change>(rights_), owner, member);
  }

  template <class L>
  void unlink(Entity member) {
    detail::unlink(*core_, store_id<L, Role::list, Right::change>(rights_), member);
  }

  template <class L>
  [[nodiscard]] Entity owner(Entity member) const {
    return owner_of(*core_, store_id<L, Role::list>(rights_), member);
  }

  template <class L>
  [[nodiscard]] EntityRange members(Entity owner) const {
    return EntityRange::members(*core_, store_id<L, Role::list>(rights_), owner);
  }

  // Events

  template <class Event>
  Result<void> emit(const Event& event) {
    const Id queue = store_id<Event, Role::event, Right::emit>(rights_);
    if (rights_.is_split()) return split_error();
    return detail::emit(*core_, queue, &event);
  }

  /// In a system, those that it had not seen when it began. Elsewhere, all that are queued.
  template <class Event>
  [[nodiscard]] EventRange<Event> events() const {
    return {core_->events[store_id<Event, Role::event>(rights_)], rights_.system()};
  }

  template <class Message>
  Result<void> send(Entity addressee, const Message& message) {
    const Id inbox = store_id<Message, Role::inbox, Right::emit>(rights_);
    if (rights_.is_split()) return split_error();
    return detail::send(*core_, inbox, addressee, &message);
  }

  /// Takes the entity's waiting messages and calls `receiver` with each, oldest first.
  template <class Message, class Receiver>
  void receive(Entity addressee, Receiver&& receiver) {
    detail::receive<Message>(*core_, rights_, addressee, receiver);
  }

  template <class Message, class Receiver>
  void receive(Entity addressee, Receiver&& receiver) const {
    static_assert(Rights::holder == Holder::access, "a const world or system cannot receive");
    detail::receive<Message>(*core_, rights_, addressee, receiver);
  }

 protected:
  Api(Core* core, Rights rights) : core_{core}, rights_{rights} {}

 private:
  friend Inside;

  Core* core_;
#if defined(_MSC_VER)
  [[msvc::no_unique_address]] Rights rights_;  // It ignores the standard's attribute.
#else
  [[no_unique_address]] Rights rights_;
#endif
};

}  // namespace kiln::detail
