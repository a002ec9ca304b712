#pragma once

#include <kiln/testing/detail/subject.hpp>

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "trial.hpp"

namespace kiln::testing::detail {

enum class Crowd : std::uint8_t { nobody, prefabs, bare_entities };

/// One good creation among one crowd, which shows the steps and the room that its trials need.
class Rehearsal {
 public:
  Rehearsal(const Subject& subject, Crowd crowd);

  [[nodiscard]] const Subject& subject() const { return subject_; }
  [[nodiscard]] bool is_alone() const { return crowd_ == Crowd::nobody; }
  [[nodiscard]] const Result<void>& outcome() const { return outcome_; }
  [[nodiscard]] const std::vector<std::pair<Step, std::string>>& steps() const { return steps_; }
  [[nodiscard]] const Census& before() const { return censuses_.front(); }
  [[nodiscard]] const Census& after() const { return censuses_.back(); }

  /// How much one creation takes of a store, by its place among the capacities.
  [[nodiscard]] std::uint32_t demand(std::size_t store) const;

  /// Small worlds keep the trials quick, whatever the schema's own capacities.
  [[nodiscard]] std::vector<std::uint32_t> room_for(std::uint32_t creations) const;

  /// Runs an experiment in a fresh world that is prepared and has the crowd.
  Report run(Sizes sizes, const std::string& what, FunctionRef<void(const Trial&)> experiment,
             Ending ending = Ending::ignored) const;

  [[nodiscard]] std::string title(const std::string& what) const;

 private:
  void set_up(Core& core) const;

  /// False if the sizes have had to grow.
  bool watch(std::vector<std::uint32_t>& sizes);

  const Subject& subject_;
  Crowd crowd_;
  std::vector<std::size_t> item_bytes_;  // of each store
  Result<void> outcome_;
  std::vector<std::pair<Step, std::string>> steps_;
  std::vector<Census> censuses_;
};

/// Tests a subject in an empty world, and then in a busy one.
Report alone_and_among_others(const Subject& subject, FunctionRef<Report(const Rehearsal&)> test);

}  // namespace kiln::testing::detail
