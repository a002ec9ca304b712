// The types of owners.yaml.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <vector>

struct HoldsPointer {
  std::unique_ptr<int> value;
};

struct OnlyMoves {
  OnlyMoves() = default;
  OnlyMoves(OnlyMoves&&) = default;
  OnlyMoves& operator=(OnlyMoves&&) = default;
  std::vector<std::unique_ptr<int>> values;
};

struct DerivedList : std::vector<std::unique_ptr<short>> {
  DerivedList() = default;
  DerivedList(DerivedList&&) = default;
  DerivedList& operator=(DerivedList&&) = default;
};

struct CopiesDeeply {
  CopiesDeeply() = default;
  CopiesDeeply(const CopiesDeeply& other);
  CopiesDeeply& operator=(const CopiesDeeply& other);
  std::unique_ptr<int> value;
};

struct HoldsItself : std::vector<HoldsItself> {};

using Callback = std::function<void(std::unique_ptr<int>)>;
