#include "plan.hpp"

#include <kiln/detail/script.hpp>

namespace kiln::detail::save {
namespace {

using PlanStep = Plan::Step;

Plan::Path extended(const Plan::Path& path, std::string_view joint, std::string_view saved,
                    std::string_view now) {
  Plan::Path longer = path;
  longer.saved.append(joint).append(saved);
  longer.now.append(joint).append(now);
  return longer;
}

void plan_number(Plan& plan) {
  if (!plan.from->is_numeric()) return;
  const bool same = plan.from->shape == plan.to->shape && plan.from->size == plan.to->size;
  plan.step = same ? PlanStep::copy : PlanStep::number;
}

std::vector<Id> match_enumerators(const SavedType& from, const Type& to, Merging merging) {
  std::vector<Name> present;
  present.reserve(to.enumerators.size());
  for (const std::string_view name : to.enumerators) {
    present.push_back({name, to.former_names_of(present.size())});
  }
  return match_names(from.names, present, merging);
}

bool is_unchanged(std::span<const Id> places, std::size_t count) {
  bool same = places.size() == count;
  for (Id index = 0; same && index < count; ++index) same = places[index] == index;
  return same;
}

void plan_enumerators(Plan& plan) {
  const SavedType& from = *plan.from;
  const Type& to = *plan.to;
  if (from.shape != Shape::enumeration) return;
  plan.places = match_enumerators(from, to, Merging::allowed);

  bool same = from.size == to.size && is_unchanged(plan.places, to.enumerators.size());
  for (std::size_t index = 0; same && index < plan.places.size(); ++index) {
    same = from.enumerator_bits(index) == enumerator_bits(to, index);
  }
  plan.step = same ? PlanStep::copy : PlanStep::enumerator;
}

void plan_items(Plan& plan, bool rewrites_handles) {
  if (!plan.from->is_sequence() || plan.from->shape == Shape::map) return;
  plan.step = PlanStep::items;
  const Plan& item =
      plan.parts.emplace_back(Plan::make(plan.from->parts.front(), *plan.to->element,
                                         extended(plan.path, "[]", "", ""), rewrites_handles));
  if (plan.to->is_resizable() || plan.from->length != plan.to->capacity) return;
  plan.only_copies = item.only_copies;
  if (item.step == PlanStep::copy) plan.step = PlanStep::copy;
}

/// The items of an array over an enum come and go as fields do.
void plan_enum_array(Plan& plan, bool rewrites_handles) {
  const SavedType& from = *plan.from;
  const Type& to = *plan.to;
  const std::vector<Id> places = match_enumerators(from, *to.key, Merging::refused);
  if (from.shape != Shape::enum_array || is_unchanged(places, to.capacity)) {
    plan_items(plan, rewrites_handles);
    return;
  }
  plan.step = PlanStep::fields;
  plan.parts.resize(places.size());
  for (std::size_t index = 0; index < places.size(); ++index) {
    const std::string_view name = from.names[index].now;
    Plan& part = plan.parts[index];
    if (places[index] == none) {
      part.from = &from.parts.front();
      part.path = extended(plan.path, ".", name, name);
      continue;
    }
    const std::string_view now = to.key->enumerators[places[index]];
    part = Plan::make(from.parts.front(), *to.element, extended(plan.path, ".", name, now),
                      rewrites_handles);
    part.offset = places[index] * to.element->size;
  }
}

void plan_map(Plan& plan, bool rewrites_handles) {
  if (plan.from->shape != Shape::map) return;
  plan.step = PlanStep::entries;
  for (const Field& half : plan.to->element->fields) {
    plan.parts.push_back(Plan::make(plan.from->parts.front().parts[plan.parts.size()], half.type,
                                    extended(plan.path, "[].", half.name, half.name),
                                    rewrites_handles));
  }
}

void plan_set(Plan& plan) {
  plan_items(plan, false);
  if (plan.parts.empty()) return;
  plan.step = PlanStep::entries;
  // A set has no room for a number without a name, so each member is checked.
  Plan& member = plan.parts.front();
  if (member.step == PlanStep::copy) member.step = PlanStep::enumerator;
  member.only_copies = false;
}

void plan_optional(Plan& plan, bool rewrites_handles) {
  if (plan.from->shape == Shape::optional) {
    plan_items(plan, rewrites_handles);
    return;
  }
  plan.step = PlanStep::wrap;
  plan.parts.push_back(Plan::make(*plan.from, *plan.to->element, plan.path, rewrites_handles));
}

void plan_alternatives(Plan& plan, bool rewrites_handles) {
  const SavedType& from = *plan.from;
  if (from.shape != Shape::variant) return;
  plan.step = PlanStep::alternative;
  plan.places = match_names(from.names, names_of(plan.to->alternatives), Merging::allowed);
  plan.parts.resize(plan.places.size());
  for (std::size_t index = 0; index < plan.places.size(); ++index) {
    if (plan.places[index] == none) continue;
    const Field& now = plan.to->alternatives[plan.places[index]];
    plan.parts[index] =
        Plan::make(from.parts[index], now.type,
                   extended(plan.path, ".", from.names[index].now, now.name), rewrites_handles);
  }
}

void plan_fields(Plan& plan, bool rewrites_handles) {
  const SavedType& from = *plan.from;
  const Type& to = *plan.to;
  if (!from.is_record()) return;

  std::vector<const Field*> fields;
  std::vector<Name> present;
  for (const Field& field : to.fields) {
    if (field.transient) continue;
    fields.push_back(&field);
    present.push_back({field.name, field.was});
  }
  const std::vector<Id> places = match_names(from.names, present, Merging::refused);
  const bool restarts = to.script != nullptr && to.script->fingerprint != from.fingerprint;

  std::size_t saved_offset = 0;
  bool as_is = to.saved_as_is && from.size == to.size && !places.empty();
  plan.only_copies = true;
  plan.parts.resize(places.size());
  for (std::size_t index = 0; index < places.size(); ++index) {
    const Field* field = places[index] != none ? fields[places[index]] : nullptr;
    const std::string_view name = from.names[index].now;
    Plan& part = plan.parts[index];
    part.from = &from.parts[index];
    if (field == nullptr) {
      part.path = extended(plan.path, ".", name, name);
    } else if (restarts && field == &to.fields.back()) {
      part.step = PlanStep::restart;
      part.path = plan.path;
    } else {
      part = Plan::make(*part.from, field->type, extended(plan.path, ".", name, field->name),
                        rewrites_handles);
      part.offset = field->offset;
    }
    plan.only_copies &= part.only_copies;
    as_is &= part.step == PlanStep::copy && part.offset == saved_offset;
    saved_offset += part.from->size;
  }
  plan.step = as_is ? PlanStep::copy : PlanStep::fields;
}

}  // namespace

Plan Plan::make(const SavedType& from, const Type& to, Path path, bool rewrites_handles) {
  Plan plan;
  plan.step = Step::refuse;
  plan.from = &from;
  plan.to = &to;
  plan.path = std::move(path);
  switch (to.shape) {
    case Shape::boolean:
    case Shape::signed_integer:
    case Shape::unsigned_integer:
    case Shape::floating: plan_number(plan); break;
    case Shape::entity:
      if (from.shape == Shape::entity) plan.step = rewrites_handles ? Step::handle : Step::copy;
      break;
    case Shape::enumeration: plan_enumerators(plan); break;
    case Shape::string:
      if (from.shape == Shape::string) plan.step = Step::text;
      break;
    case Shape::row:
      if (from.shape == Shape::row) plan.step = Step::row;
      break;
    case Shape::enum_array: plan_enum_array(plan, rewrites_handles); break;
    case Shape::map: plan_map(plan, rewrites_handles); break;
    case Shape::set: plan_set(plan); break;
    case Shape::optional: plan_optional(plan, rewrites_handles); break;
    case Shape::variant: plan_alternatives(plan, rewrites_handles); break;
    default:
      if (to.is_sequence()) plan_items(plan, rewrites_handles);
      if (to.is_record()) plan_fields(plan, rewrites_handles);
  }
  if (plan.step == Step::copy) plan.only_copies = true;
  return plan;
}

void Plan::report_losses(LoadReport& report) const {
  if (lost != 0) {
    LoadReport::Entry entry{path.saved, lost};
    if (step == Step::items) entry.name += Error{"[", to->capacity, "...]"}.message();
    (step == Step::restart ? report.restarted : report.dropped).push_back(std::move(entry));
  }
  for (const Plan& part : parts) part.report_losses(report);
}

}  // namespace kiln::detail::save
