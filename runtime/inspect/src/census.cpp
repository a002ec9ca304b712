#include <kiln/detail/inspect/census.hpp>

#include <kiln/detail/io/text.hpp>

#include <algorithm>
#include <sstream>

namespace kiln::detail::inspect {
namespace {

/// The kind with the most flags and columns that the entity has all of. Its block's wins a tie.
Id guess_kind(const Core& core, Slot slot) {
  const Id of_block = core.entities.block(block_of(slot)).kind;
  const auto score = [&](Id kind) -> std::size_t {
    const std::span<const Id> wanted = core.schema.kinds[kind].components;
    const auto held = [&](Id id) { return core.components[id].present.test(slot); };
    return std::ranges::all_of(wanted, held) ? 1 + wanted.size() : 0;
  };
  Id best = of_block;
  for (Id kind = 0; kind < core.schema.kinds.size(); ++kind) {
    if (score(kind) > score(best)) best = kind;
  }
  return best;
}

/// One word of a search, resolved against the schema.
class Term {
 public:
  Term(const SchemaInfo& schema, std::string_view word) : wanted_{!word.starts_with('-')} {
    if (!wanted_) word.remove_prefix(1);
    if (word.starts_with('#')) {
      slot_ = io::read_number<Slot>(word.substr(1, word.find('.') - 1)).value_or(none);
    }
    for (const KindInfo& kind : schema.kinds) kinds_.push_back(mentions(kind.name, word));
    for (const InstanceInfo& child : schema.instances) {
      instances_.push_back(mentions(child.name, word));
    }
    for (Id id = 0; id < schema.components.size(); ++id) {
      if (mentions(schema.components[id].name, word)) components_.push_back(id);
    }
  }

  [[nodiscard]] bool passes(const Core& core, Slot slot, const Origin& origin) const {
    const auto held = [&](Id id) { return core.components[id].present.test(slot); };
    const bool matches = slot == slot_ || kinds_[origin.kind] ||
                         (origin.instance != none && instances_[origin.instance]) ||
                         std::ranges::any_of(components_, held);
    return matches == wanted_;
  }

 private:
  bool wanted_;
  Slot slot_ = none;
  std::vector<bool> kinds_;
  std::vector<bool> instances_;
  std::vector<Id> components_;
};

}  // namespace

Origin origin_of(Core& core, Slot slot) {
  Origin origin = core.origins.of(core.entities, slot);
  if (origin.kind == none) {
    origin.kind = guess_kind(core, slot);
    origin.guessed = true;
    core.origins.set(core.entities, slot, origin);
  }
  return origin;
}

std::string name_of(const SchemaInfo& schema, const Origin& origin) {
  std::string name;
  if (origin.instance != none) name.append(schema.instances[origin.instance].name).append(": ");
  name += origin.kind == empty_kind ? "no prefab" : schema.kinds[origin.kind].name;
  if (origin.guessed) name += '?';
  return name;
}

std::string handle_text(Entity entity) { return (std::ostringstream{} << entity).str(); }

std::string describe(Core& core, Entity entity) {
  std::string text = handle_text(entity);
  if (!core.entities.is_alive(entity)) return entity ? text + " (dead)" : text;
  const Origin origin = origin_of(core, Handle::slot(entity));
  const std::vector<Id> held = components_of(core, Handle::slot(entity));
  if (origin.kind == empty_kind && !held.empty()) {
    return text.append(" with ").append(core.schema.components[held.front()].name);
  }
  return text.append(" ").append(name_of(core.schema, origin));
}

std::vector<Slot> find_entities(Core& core, const Filter& filter) {
  std::vector<Term> terms;
  std::istringstream words{filter.words};
  for (std::string word; words >> word;) {
    if (word != "-") terms.emplace_back(core.schema, word);
  }
  std::vector<Slot> found;
  core.entities.alive().for_each([&](Slot slot) {
    if (filter.component != none && !core.components[filter.component].present.test(slot)) return;
    const Origin origin = origin_of(core, slot);
    if (filter.kind != none && origin.kind != filter.kind) return;
    const auto passes = [&](const Term& term) { return term.passes(core, slot, origin); };
    if (std::ranges::all_of(terms, passes)) found.push_back(slot);
  });
  return found;
}

std::vector<TreeRow> entity_tree(const Core& core, FunctionRef<bool(Slot)> is_open) {
  const ListStore& children = core.lists[children_list];
  std::vector<TreeRow> rows;
  std::vector<TreeRow> pending;  // not recursion, since a chain may be as long as the world
  core.entities.alive().for_each([&](Slot root) {
    if (children.owner(root) == none) pending.push_back({root, 0});
    while (!pending.empty()) {
      const TreeRow row = rows.emplace_back(pending.back());
      pending.pop_back();
      if (children.first(row.slot) == none || !is_open(row.slot)) continue;
      const auto before = std::ssize(pending);
      children.for_each_member(row.slot,
                               [&](Slot child) { pending.push_back({child, row.depth + 1}); });
      std::reverse(pending.begin() + before, pending.end());
    }
  });
  return rows;
}

std::vector<std::uint32_t> count_kinds(Core& core) {
  std::vector<std::uint32_t> counts(core.schema.kinds.size());
  core.entities.alive().for_each([&](Slot slot) { ++counts[origin_of(core, slot).kind]; });
  return counts;
}

std::vector<Id> components_of(const Core& core, Slot slot) {
  std::vector<Id> held;
  for (const bool of_module : {false, true}) {
    for (Id id = 0; id < core.components.size(); ++id) {
      const bool qualified = is_of_module(core.schema.components[id].name);
      if (qualified == of_module && core.components[id].present.test(slot)) held.push_back(id);
    }
  }
  return held;
}

bool mentions(std::string_view text, std::string_view word) {
  const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
  return word.empty() || !std::ranges::search(text, word, {}, lower, lower).empty();
}

}  // namespace kiln::detail::inspect
