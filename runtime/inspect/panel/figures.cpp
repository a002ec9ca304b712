#include <kiln/detail/inspect/panel/figures.hpp>

#include <kiln/button.hpp>
#include <kiln/detail/state/inspection.hpp>

#include <kiln/detail/inspect/panel/widgets.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <initializer_list>
#include <vector>

namespace kiln::detail::inspect {
namespace {

std::string decimal(double number, int places = 1) {
  std::array<char, 64> digits{};
  std::snprintf(digits.data(), digits.size(), "%.*f", places, number);
  return digits.data();
}

std::string size_text(std::size_t bytes) {
  const double kilobytes = static_cast<double>(bytes) / 1024;
  return kilobytes < 1024 ? decimal(kilobytes, 0) + " KB" : decimal(kilobytes / 1024) + " MB";
}

/// A name, a picture, and columns of numbers.
bool begin_figures(const char* title, std::initializer_list<const char*> numbers) {
  if (!ImGui::BeginTable(title, static_cast<int>(2 + numbers.size()), ImGuiTableFlags_RowBg)) {
    return false;
  }
  ImGui::TableSetupColumn(title, ImGuiTableColumnFlags_WidthStretch, 0.52F);
  ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthStretch, 0.48F);
  for (const char* name : numbers) {
    ImGui::TableSetupColumn(name, ImGuiTableColumnFlags_WidthFixed, ImGui::GetFontSize() * 3.8F);
  }
  ImGui::TableNextRow(ImGuiTableRowFlags_Headers);
  ImGui::TableNextColumn();
  text(title);
  ImGui::TableNextColumn();
  for (const char* name : numbers) {
    ImGui::TableNextColumn();
    right_aligned(name);
  }
  return true;
}

void number_cells(std::initializer_list<std::string> numbers) {
  for (const std::string& number : numbers) {
    ImGui::TableNextColumn();
    right_aligned(number);
  }
}

/// A strip as wide as the room that is left, to draw boxes in.
class Strip {
 public:
  explicit Strip(float height)
      : corner_{ImGui::GetCursorScreenPos()}, size_{ImGui::GetContentRegionAvail().x, height} {
    ImGui::Dummy(size_);
    box(0, 1, 1, ImGui::GetColorU32(ImGuiCol_FrameBg));
  }

  /// It stands on the strip's floor. The measures are fractions of the strip's.
  void box(float left, float right, float height, ImU32 color) const {
    if (right <= left || height <= 0) return;
    const float x = corner_.x + std::floor(left * size_.x);
    const float floor = corner_.y + size_.y;
    ImGui::GetWindowDrawList()->AddRectFilled(
        {x, floor - std::ceil(height * size_.y)},
        {std::max(x + 1, corner_.x + std::floor(right * size_.x)), floor}, color);
  }

 private:
  ImVec2 corner_;
  ImVec2 size_;
};

/// A bar for each tick, so that no spike is lost to sampling. The tallest fills the height.
void graph(const Series& series, float height, ImU32 color) {
  const Strip strip{height};
  const float top = series.worst();
  if (!ImGui::IsItemVisible() || top <= 0) return;
  constexpr float width = 1.0F / Series::length;
  for (std::size_t index = 0; index < Series::length; ++index) {
    const float left = static_cast<float>(index) * width;
    strip.box(left, left + width, series[index] / top, color);
  }
}

void usage_row(const Usage& store) {
  const bool has_been_full = store.peak >= store.capacity;
  const auto share = [&](std::uint32_t count) {
    return static_cast<float>(count) / static_cast<float>(std::max(store.capacity, 1U));
  };
  ImGui::TableNextColumn();
  text(store.name);
  ImGui::TableNextColumn();
  const Strip strip{ImGui::GetTextLineHeight()};
  strip.box(0, share(store.peak), 1, ImGui::GetColorU32(ImGuiCol_ButtonHovered));
  strip.box(0, share(store.used), 1, has_been_full ? accent() : good());
  if (has_been_full) tooltip("It has been full.");
  number_cells(
      {std::to_string(store.used), std::to_string(store.peak), std::to_string(store.capacity)});
}

/// True if it was flipped.
bool system_switch(std::string_view name, bool has_run, bool& is_on) {
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, 0});
  ImGui::PushStyleColor(ImGuiCol_Text,
                        has_run && is_on ? ImGui::GetColorU32(ImGuiCol_Text) : dim());
  const bool flipped = ImGui::Checkbox(std::string{name}.c_str(), &is_on);
  ImGui::PopStyleColor();
  ImGui::PopStyleVar();
  tooltip(is_on ? "Switch this system off" : "Switch this system on");
  return flipped;
}

void input_cell(const Type& type, const std::byte* value) {
  if (is_button(type)) {
    load<ButtonState>(value).held ? text("held", good()) : dim_text("up");
  } else if (type.identity == vec2_type.identity) {
    const auto [x, y] = load<Vec2>(value);
    text(decimal(double{x}, 2) + ", " + decimal(double{y}, 2));
  } else {
    text(text_of(type, value));
  }
}

std::string rewind_text(const Model& model) {
  const std::optional<timeline::Span> reach = model.reach();
  if (!reach) return "Rewinding is off.";
  const timeline::History& history = model.history();
  return "The history covers " + std::to_string(reach->last - reach->first) + " ticks with " +
         std::to_string(history.saves()) + " saves, in " + size_text(history.bytes()) + " of its " +
         size_text(history.budget()) + ".";
}

}  // namespace

void show_inputs(const Core& core) {
  const InputInfo& input = *core.schema.input;
  for (std::uint32_t player = 0; player < input.players; ++player) {
    const Scope scope{player};
    const std::string title = std::string{input.name} + " of player " + std::to_string(player);
    if (!ImGui::CollapsingHeader(title.c_str(), ImGuiTreeNodeFlags_DefaultOpen)) continue;
    constexpr auto flags = ImGuiTableFlags_RowBg | ImGuiTableFlags_SizingStretchSame;
    if (!ImGui::BeginTable("fields", 2, flags)) continue;
    for (const Field& field : input.type.fields) {
      ImGui::TableNextColumn();
      text(field.name);
      ImGui::TableNextColumn();
      input_cell(field.type, core.inputs.at(player) + field.offset);
    }
    ImGui::EndTable();
  }
}

void show_stores(Model& model) {
  const Core& core = model.core();
  std::vector<Usage> stores(core.capacities.size());
  measure_usage(core, stores);
  if (begin_figures("Store", {"Used", "Peak", "Capacity"})) {
    for (const Usage& store : stores) usage_row(store);
    ImGui::EndTable();
  }
  wrapped(rewind_text(model), dim());
  ImGui::Spacing();

  if (!begin_figures("Component", {"Holders", "Bytes"})) return;
  for (const ComponentStore& store : core.components) {
    ImGui::TableNextColumn();
    text(store.info->name);
    ImGui::TableNextColumn();
    dim_text(store.kind_name());
    number_cells({std::to_string(store.count(core.entities.alive())),
                  store.has_values() ? std::to_string(store.info->type.size) : ""});
  }
  ImGui::EndTable();
}

void show_systems(Model& model, bool counts_allocations) {
  const Core& core = model.core();
  const Profile& profile = model.profile();
  text("All systems");
  ImGui::SameLine();
  right_aligned("mean " + decimal(profile.total.mean()) + " \xC2\xB5s, worst " +
                decimal(profile.total.worst()) + " \xC2\xB5s");
  graph(profile.total, ImGui::GetFontSize() * 3.5F, accent());

  if (counts_allocations) {
    const float worst = profile.allocations.worst();
    text("Allocations");
    ImGui::SameLine();
    right_aligned(worst == 0 ? "none" : "up to " + decimal(worst, 0) + " in a tick");
    graph(profile.allocations, ImGui::GetFontSize() * 1.5F, bad());
  }
  dim_text("The last " + std::to_string(Series::length) + " ticks. Times are in microseconds.");

  const Disabled locked{model.is_online()};
  if (!begin_figures("System", {"Mean", "Worst"})) return;
  for (Id id = 0; id < profile.systems.size(); ++id) {
    const Series& times = profile.systems[id];
    const std::string_view name = core.timings[id].name;
    ImGui::TableNextColumn();
    if (bool is_on = !core.switched_off[id]; system_switch(name, times.worst() > 0, is_on)) {
      model.switch_system(id, is_on);
    }
    ImGui::TableNextColumn();
    graph(times, ImGui::GetTextLineHeight(), link_color());
    number_cells({decimal(times.mean()), decimal(times.worst())});
  }
  ImGui::EndTable();
}

}  // namespace kiln::detail::inspect
