# Fields that a snapshot cannot copy, beside lookalikes that it can or need not.
kiln: 1
namespace: owners

types:
  Unique: {cpp: "std::unique_ptr<int>", include: owners.hpp, owning: true, transient: true}
  Uniques: {cpp: "std::vector<std::unique_ptr<char>>", include: owners.hpp, owning: true, transient: true}
  Nested: {cpp: "std::map<int, std::optional<std::vector<std::unique_ptr<long>>>>", include: owners.hpp, owning: true, transient: true}
  Holder: {cpp: "::HoldsPointer", include: owners.hpp, owning: true, transient: true}
  Mover: {cpp: "::OnlyMoves", include: owners.hpp, owning: true, transient: true}
  Derived: {cpp: "::DerivedList", include: owners.hpp, owning: true, transient: true}
  # kiln-allow(uncopyable-field)
  Cache: {cpp: "std::unique_ptr<float>", include: owners.hpp, owning: true, transient: true}

  Shared: {cpp: "std::vector<std::shared_ptr<::OnlyMoves>>", include: owners.hpp, owning: true, transient: true}
  Borrowed: {cpp: "std::vector<::OnlyMoves*>", include: owners.hpp, owning: true, transient: true}
  Views: {cpp: "std::vector<std::span<::OnlyMoves>>", include: owners.hpp, owning: true, transient: true}
  Deep: {cpp: "::CopiesDeeply", include: owners.hpp, owning: true, transient: true}
  Tree: {cpp: "::HoldsItself", include: owners.hpp, owning: true, transient: true}
  Function: {cpp: "::Callback", include: owners.hpp, owning: true, transient: true}

structs:
  Inner: {fields: {brain: Unique}}
  Outer: {fields: {inners: array<Inner; 2>}}

components:
  Loses:
    pool: 2
    fields:
      mood: i32
      unique: Unique # expect: uncopyable-field
      uniques: Uniques # expect: uncopyable-field
      nested: Nested # expect: uncopyable-field
      holder: Holder # expect: uncopyable-field
      mover: Mover # expect: uncopyable-field
      derived: Derived # expect: uncopyable-field
      outer: Outer # expect: uncopyable-field
      several: vector<Unique; 2> # expect: uncopyable-field
      excused: Unique # kiln-allow(uncopyable-field)
      cache: Cache
  Keeps:
    pool: 2
    fields:
      shared: Shared
      borrowed: Borrowed
      views: Views
      deep: Deep
      tree: Tree
      function: Function
  Rebuilds: {pool: 2, hooks: true, fields: {brain: Unique}}

resources:
  Untouched: {fields: {brain: Unique}}
