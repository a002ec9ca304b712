#pragma once

namespace kiln {

/// Limits a query to entities that have all of these components.
template <class... Components>
struct With {};

/// Limits a query to entities that have none of these components.
template <class... Components>
struct Without {};

}  // namespace kiln
