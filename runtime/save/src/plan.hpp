// How values of a saved type become values of today's. `kiln diff` follows the same rules.
#pragma once

#include <kiln/detail/stores/tables.hpp>
#include <kiln/save.hpp>

#include <cstddef>
#include <string>
#include <vector>

#include "saved_type.hpp"

namespace kiln::detail::save {

struct Plan {
  enum class Step : std::uint8_t {
    copy,
    number,
    enumerator,
    handle,
    text,
    items,
    fields,  // also the items of an array over an enum that has changed
    entries,
    alternative,
    wrap,  // puts a value in an optional
    row,
    drop,
    restart,  // drops a routine's progress
    refuse,
  };

  /// What a value is called, for messages.
  struct Path {
    std::string saved;
    std::string now;
  };

  Step step = Step::drop;
  const SavedType* from = nullptr;
  const Type* to = nullptr;
  Path path;
  std::size_t offset = 0;  // of a field, in today's record
  // One for each saved field or alternative, one for the items, or one each for keys and values.
  std::vector<Plan> parts;
  std::vector<Id> places;  // today's, for each saved enumerator or alternative

  bool only_copies = false;  // so no value can be refused or lose anything
  std::size_t lost = 0;      // how often it has dropped something

  static Plan make(const SavedType& from, const Type& to, Path path, bool rewrites_handles);

  void report_losses(LoadReport& report) const;
};

}  // namespace kiln::detail::save
