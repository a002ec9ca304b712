#pragma once

#include <cstdint>
#include <string_view>

/// Has every sweep in the program watch something outside the world. Write it at file scope:
/// `KILN_GAUGE("audio channels", open_channels());`
#define KILN_GAUGE(name, ...)                                                \
  static const ::kiln::testing::detail::Gauge KILN_GAUGE_NAME(__COUNTER__) { \
    name, [] { return static_cast<std::int64_t>(__VA_ARGS__); }              \
  }

#define KILN_GAUGE_NAME(number) KILN_GAUGE_JOINED(number)
#define KILN_GAUGE_JOINED(number) kiln_gauge_##number

namespace kiln::testing::detail {

/// The sweeps read it for as long as it exists.
class Gauge {
 public:
  /// A gauge that also counts caches may fall, and may rise the first time that something is done.
  enum class Counts : std::uint8_t { exactly, caches_too };

  Gauge(std::string_view label, std::int64_t (*reader)(), Counts counts = Counts::exactly);
  Gauge(const Gauge&) = delete;
  Gauge& operator=(const Gauge&) = delete;
  ~Gauge();

  const std::string_view name;
  std::int64_t (*const read)();
  const bool counts_caches;
};

}  // namespace kiln::testing::detail
