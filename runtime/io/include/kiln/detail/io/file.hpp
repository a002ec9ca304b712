// Files, through the system's own calls, which allocate nothing and can wait for the disk.
// An error gives the cause; `about` adds the file's name.
#pragma once

#include <kiln/detail/io/path.hpp>
#include <kiln/function_ref.hpp>
#include <kiln/result.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace kiln::detail::io {

using Write = FunctionRef<void(std::span<const std::byte>)>;
using Read = FunctionRef<Result<void>(std::span<std::byte>)>;

/// Gives the file what `produce` writes. Whenever this fails or the machine stops, the file is
/// either all old or all new.
Result<void> replace_file(const Path& path, FunctionRef<void(Write)> produce);

/// Calls `consume` with the file's size, and a function that fills a span with its next bytes.
Result<void> read_file(const Path& path, FunctionRef<Result<void>(std::uint64_t, Read)> consume);

/// "cannot ACTION 'PATH': CAUSE", with a long path cut so that the cause still fits.
Error about(std::string_view action, const Path& path, const Error& cause);

}  // namespace kiln::detail::io
