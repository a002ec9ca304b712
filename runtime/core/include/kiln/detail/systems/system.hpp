// The base of every generated system.
#pragma once

#include <kiln/access.hpp>
#include <kiln/detail/systems/api.hpp>
#include <kiln/executor.hpp>
#include <kiln/fails_here.hpp>
#include <kiln/function_ref.hpp>
#include <kiln/transaction.hpp>

#include <cstddef>
#include <cstdint>

namespace kiln::detail {

/// Specialised beside each system, deriving from DeclaresNothing and hiding what it does declare.
template <class System>
struct Declares;

struct DeclaresNothing {
  using Reads = List<>;
  using Writes = List<>;
  using Changes = List<>;
  using Emits = List<>;
  using Creates = List<>;
  using Watches = List<>;
  static constexpr bool creates_any = false;
  static constexpr bool destroys = false;
  static constexpr bool clones = false;
};

/// The prefabs of an AnyPrefab. Naming them does not instantiate it, which is slow to compile.
template <class Variant>
struct Alternatives;

template <template <class...> class Variant, class... Prefabs>
struct Alternatives<Variant<Prefabs...>> : List<Prefabs...> {};

/// One run of one system. Its ids come at run time, so a module's system serves any schema.
struct Run {
  Core& core;
  Id system;
  Executor* executor;
};

template <class System>
class SystemRights {
  using Declared = Declares<System>;
  using Reads = typename Declared::Reads;
  using Writes = typename Declared::Writes;
  using Changes = typename Declared::Changes;
  using Emits = typename Declared::Emits;
  using Creates = typename Declared::Creates;

 public:
  static constexpr Holder holder = Holder::system;
  static constexpr bool creates = Declared::creates_any || Creates::size != 0;
  static constexpr bool destroys = Declared::destroys;
  static constexpr bool clones = Declared::clones;
  static constexpr bool may_see_changes = creates || clones || destroys || Changes::size != 0;

  template <class T>
  static constexpr Id watch_position = Declared::Watches::template position<T>;

  explicit SystemRights(const Run& run)
      : stores_{run.core.schema.systems[run.system].stores.data()},
        prefabs_{run.core.schema.systems[run.system].prefabs.data()},
        system_{run.system},
        executor_{run.executor} {}

  template <class T>
  static constexpr bool allows(Right right) {
    const bool changes = Changes::template contains<T>;
    const bool writes = changes || Writes::template contains<T>;
    switch (right) {
      case Right::read: return writes || Reads::template contains<T>;
      case Right::write: return writes;
      case Right::change: return changes;
      case Right::emit: return Emits::template contains<T>;
      case Right::create: return Creates::template contains<T>;
    }
    return false;
  }

  template <class T>
  [[nodiscard]] KILN_INLINE Id id() const {
    if constexpr (role_of<T> == Role::prefab) {
      return prefabs_[Creates::template position<T>];
    } else {
      constexpr Id position = position_in<T, Reads, Writes, Changes, Emits>();
      return stores_[position];
    }
  }

  [[nodiscard]] Id system() const { return system_; }
  [[nodiscard]] const bool* split_flag() const { return &split_; }
  [[nodiscard]] bool is_split() const { return split_; }

  /// Calls `work(i)` for each i below `count`, on the executor's threads if there is one.
  void split(std::uint32_t count, FunctionRef<void(std::uint32_t)> work) {
    static_assert(!may_see_changes,
                  "a system with `changes:`, `creates:`, `clones:` or `destroys:` cannot split its "
                  "work: move the parallel part into a system of its own");
    const bool outermost = !split_;  // an inner call is on any thread, and must not write
    if (outermost) split_ = true;
    const Finally rejoin{[&] {
      if (outermost) split_ = false;
    }};
    if (executor_ != nullptr) {
      executor_->for_each(count, work);
    } else {
      for (std::uint32_t i = 0; i < count; ++i) work(i);
    }
  }

  /// How many pieces to cut `items` into: several a thread, so that uneven ones balance out.
  [[nodiscard]] std::uint32_t pieces_for(std::size_t items) const {
    const std::uint32_t threads = executor_ != nullptr ? executor_->threads() : 1;
    const std::size_t wanted = threads > 1 ? std::size_t{threads} * 8 : 1;
    return static_cast<std::uint32_t>(items < wanted ? items : wanted);
  }

 private:
  template <class T, class First, class... Rest>
  static constexpr Id position_in() {
    if constexpr (First::template contains<T>) {
      return First::template position<T>;
    } else {
      return First::size + position_in<T, Rest...>();
    }
  }

  const Id* stores_;
  const Id* prefabs_;
  Id system_;
  Executor* executor_;
  bool split_ = false;
};

template <class Body, class... Parameters>
constexpr bool returns_loop(Pack<Parameters...> /*parameters*/) {
  return std::is_same_v<std::invoke_result_t<Body&, Parameters...>, Loop>;
}

template <class Self>
class SystemBase : public Api<SystemRights<Self>> {
 public:
  explicit SystemBase(const Run& run) : SystemBase::Api{&run.core, SystemRights<Self>{run}} {}
  SystemBase(const SystemBase&) = delete;
  SystemBase& operator=(const SystemBase&) = delete;

  /// As `each`, shared among the threads that the schedule was given. The body may write only to
  /// the entity that it is called for.
  template <class... Filters, class Body>
  void each_parallel(const Body& body) {
    static_assert(!returns_loop<const Body>(decltype(parameters_of(body)){}),
                  "each_parallel has no order, so its body cannot stop it with a kiln::Loop");
    auto& rights = Inside::rights(*this);
    const Query<SystemRights<Self>, Filters...> query{Inside::core(*this), rights};
    const std::size_t blocks = Inside::core(*this).entities.touched_blocks();
    const std::uint32_t pieces = rights.pieces_for(blocks);
    rights.split(pieces, [&](std::size_t piece) {
      query.run_in_any_order(body, {blocks * piece / pieces, blocks * (piece + 1) / pieces});
    });
  }

  /// Calls `work(i)` for each i below `count`, shared among the same threads.
  template <class Work>
  void parallel_for(std::size_t count, const Work& work) {
    auto& rights = Inside::rights(*this);
    const std::uint32_t pieces = rights.pieces_for(count);
    rights.split(pieces, [&](std::size_t piece) {
      const std::size_t end = count * (piece + 1) / pieces;
      for (std::size_t i = count * piece / pieces; i < end; ++i) work(i);
    });
  }
};

}  // namespace kiln::detail
