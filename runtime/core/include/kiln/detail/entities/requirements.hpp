// Components that require others.
#pragma once

#include <kiln/detail/stores/core.hpp>

namespace kiln::detail {

/// For stores that were filled directly: gives each holder what it lacks, with the defaults. It
/// runs no hook, and fails only if a pool is too small.
Result<void> supply_all(Core& core);

/// Whether `supply_all` or `index_all` could refuse a world of this schema.
[[nodiscard]] bool may_refuse_contents(const SchemaInfo& schema);

[[nodiscard]] Result<void> validate_requirements(const Core& core);

}  // namespace kiln::detail
