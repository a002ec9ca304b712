#include "dock.hpp"

#include <kiln/detail/inspect/panel/widgets.hpp>

#include <algorithm>

namespace kiln::detail::inspect {
namespace {

constexpr int narrowest_panel = 340;
constexpr int good_height = 760;

}  // namespace

SDL_Point Dock::size() const {
  SDL_Point size{};
  SDL_GetWindowSize(&window_, &size.x, &size.y);
  return size;
}

bool Dock::fills_display() const {
  return (SDL_GetWindowFlags(&window_) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED)) != 0;
}

void Dock::make_room() {
  growth_ = {};
  SDL_Rect display{};
  if (fills_display()) return;
  if (SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(&window_), &display) != 0) return;
  int title_bar = 0;
  SDL_GetWindowBordersSize(&window_, &title_bar, nullptr, nullptr, nullptr);

  const SDL_Point before = size();
  const SDL_Point after{std::max(before.x, std::min(before.x + width_, display.w)),
                        std::max(before.y, std::min(good_height, display.h - title_bar))};
  growth_ = {after.x - before.x, after.y - before.y};
  if (growth_.x >= narrowest_panel) width_ = growth_.x;  // Rather that than a smaller picture.
  SDL_Point corner{};
  SDL_GetWindowPosition(&window_, &corner.x, &corner.y);
  SDL_SetWindowSize(&window_, after.x, after.y);
  SDL_SetWindowPosition(
      &window_, std::max(display.x, std::min(corner.x, display.x + display.w - after.x)),
      std::max(display.y + title_bar, std::min(corner.y, display.y + display.h - after.y)));
}

void Dock::give_back_room() {
  if (fills_display()) return;
  SDL_SetWindowSize(&window_, std::max(1, size().x - growth_.x), std::max(1, size().y - growth_.y));
}

int Dock::width() const {
  return std::max(narrowest_panel, std::min(width_, size().x - picture_width_));
}

void Dock::begin() const {
  const ImVec2 window = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos({window.x - static_cast<float>(width()), 0});
  ImGui::SetNextWindowSize({static_cast<float>(width()), window.y});
  ImGui::Begin(
      "Inspector", nullptr,
      ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse);
}

void Dock::end() {
  const ImVec2 window = ImGui::GetIO().DisplaySize;
  ImGui::PushClipRect(ImGui::GetWindowPos(), window, false);
  ImGui::SetCursorScreenPos(ImGui::GetWindowPos());
  const int change = -static_cast<int>(grip("edge", {6, window.y}, ImGuiMouseCursor_ResizeEW).x);
  ImGui::PopClipRect();
  ImGui::End();
  if (change != 0) width_ = std::max(narrowest_panel, width() + change);
}

void Dock::reserve(SDL_Rect& output) const {
  output.w = std::max(0, output.w - width() * output.w / std::max(1, size().x));
}

void Dock::annotate_title(const std::string& note) {
  if (note == note_) return;
  note_ = note;
  SDL_SetWindowTitle(&window_, (title_ + note_).c_str());
}

}  // namespace kiln::detail::inspect
