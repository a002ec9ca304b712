#pragma once

namespace kiln {

/// Limits a query to entities that have all of these components.
template <class... Components>
struct With {};

/// Limits a query to entities that have none of these components.
template <class... Components>
struct Without {};

/// Limits a query to entities that have at least one of these components.
template <class... Components>
struct WithAny {};

/// In a system that watches them: entities that have gained these components since its last run.
template <class... Components>
struct Added {};

/// Likewise for entities that have gained them, or whose values of them differ from then.
template <class... Components>
struct Changed {};

/// What a query's body may return, to end the loop early.
enum class Loop : unsigned char { next, stop };

}  // namespace kiln
