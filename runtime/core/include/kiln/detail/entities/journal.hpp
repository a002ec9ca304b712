#pragma once

#include <kiln/detail/stores/core.hpp>

#include <cstdint>
#include <string_view>

namespace kiln::detail {

/// Remembers which entities a transaction made, and its first failure.
class Journal {
 public:
  explicit Journal(Core& core);
  Journal(const Journal&) = delete;
  Journal& operator=(const Journal&) = delete;
  ~Journal();

  /// Whether the next step should be tried.
  bool proceeds();

  /// Takes a step and gives its result. If a hook throws from it, the transaction has failed.
  template <class Step>
  auto attempt(Step step) {
    bool returned = false;
    const Finally note_exception{[&] {
      if (!returned) fail_by_exception();
    }};
    auto result = step();
    returned = true;
    return result;
  }

  /// Claims a new entity and its children, or keeps the failure and returns null.
  Entity record(const Result<Entity>& made);
  void record(const Result<void>& step);

  /// Fails the transaction unless it made this entity.
  bool expect_own(Entity entity, std::string_view action);

  [[nodiscard]] bool failed() const { return !outcome_; }
  Result<void> commit();

 private:
  [[nodiscard]] bool owns(Slot slot) const;
  void fail_by_exception();
  void roll_back();
  void close();

  Core& core_;
  Result<void> outcome_;
  std::uint32_t holds_;  // when it began
  std::uint8_t number_ = 0;
  bool open_ = false;
};

}  // namespace kiln::detail
