// Kiln's own: how the modules rooms and tiles reach their stores, in whichever schema imports them.
#pragma once

#include <kiln/detail/entities/journal.hpp>
#include <kiln/detail/systems/api.hpp>
#include <rooms/list/Contents.hpp>

#include <array>
#include <string_view>

namespace rooms::detail {

template <class... Types>
class RightsTo {
  using Id = kiln::detail::Id;

 public:
  static constexpr auto holder = kiln::detail::Holder::world;
  static constexpr bool creates = true;
  static constexpr bool destroys = true;
  static constexpr bool may_see_changes = true;

  explicit RightsTo(const kiln::detail::SchemaInfo& schema) : ids_{find<Types>(schema)...} {}

  template <class T>
  static constexpr bool allows(kiln::detail::Right /*right*/) {
    return kiln::detail::List<Types...>::template contains<T>;
  }

  template <class T>
  [[nodiscard]] Id id() const {
    return ids_[kiln::detail::List<Types...>::template position<T>];
  }

  // A kiln::Access asks its lender for these.
  [[nodiscard]] Id system() const { return kiln::detail::none; }
  [[nodiscard]] const bool* split_flag() const { return nullptr; }

 private:
  template <class T>
  static Id find(const kiln::detail::SchemaInfo& schema) {
    Id id = 0;
    if constexpr (std::is_same_v<T, list::Contents>) {
      const std::string_view label = schema.name == "rooms" ? "Contents" : "rooms::Contents";
      while (schema.lists[id].name != label) ++id;
    } else {
      while (schema.components[id].type.identity != &kiln::detail::identity_of<T>) ++id;
    }
    return id;
  }

  std::array<Id, sizeof...(Types)> ids_;
};

template <class... Types>
class Stores : public kiln::detail::Api<RightsTo<Types...>> {
 public:
  using Rights = RightsTo<Types...>;

  Stores(kiln::detail::Core& core, const Rights& rights) : Stores::Api{&core, rights} {}
  explicit Stores(kiln::detail::Core& core) : Stores{core, Rights{core.schema}} {}

  // Steps of a transaction, which do nothing once it has failed.

  kiln::Entity create_in(kiln::detail::Journal& journal) {
    return journal.proceeds() ? journal.record(this->create()) : kiln::Entity{};
  }

  template <class T>
  void add_in(kiln::detail::Journal& journal, kiln::Entity entity, T value) {
    if (journal.proceeds()) journal.record(this->add(entity, std::move(value)));
  }
};

}  // namespace rooms::detail
