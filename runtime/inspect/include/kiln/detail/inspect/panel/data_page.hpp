#pragma once

#include <kiln/detail/stores/tables.hpp>

#include <cstdint>
#include <string>
#include <tuple>
#include <vector>

namespace kiln::detail::inspect {

/// Shows the designers' tables. It edits nothing, since their files are the truth.
class DataPage {
 public:
  void draw(const SchemaInfo& schema);

 private:
  struct Heading {
    std::string name;  // "at.x"
    std::size_t offset;
    const Type* type;
    const Type* bits;  // of a mask
  };

  static void add_headings(const SchemaInfo& schema, const Heading& whole,
                           std::vector<Heading>& headings);
  void choose_table(const SchemaInfo& schema);
  void find_rows(const Table& table, const std::vector<Heading>& headings);

  std::size_t chosen_ = 0;
  std::string words_;

  // A table may be too long to search and sort in every frame.
  std::vector<std::uint32_t> rows_;
  std::tuple<const void*, std::string, std::size_t, bool> rows_are_for_;
};

}  // namespace kiln::detail::inspect
