#include "renderer.hpp"

#include <kiln/detail/gui.hpp>

#include <algorithm>
#include <bit>
#include <cstdint>

namespace kiln::detail {

// A texture's id is a pointer before 1.91.4, and a 64-bit number from then on.
#if IMGUI_VERSION_NUM < 19140

ImTextureID imgui_texture(SDL_Texture* texture) { return texture; }

namespace {
SDL_Texture* sdl_texture(ImTextureID id) { return static_cast<SDL_Texture*>(id); }
}  // namespace

#else

ImTextureID imgui_texture(SDL_Texture* texture) { return std::bit_cast<std::uintptr_t>(texture); }

namespace {
SDL_Texture* sdl_texture(ImTextureID id) {
  return std::bit_cast<SDL_Texture*>(static_cast<std::uintptr_t>(id));
}
}  // namespace

#endif

namespace gui {
namespace {

ImTextureID upload(SDL_Renderer& renderer, const void* pixels, int width, int height) {
  SDL_Texture* texture =
      SDL_CreateTexture(&renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, width, height);
  SDL_UpdateTexture(texture, nullptr, pixels, 4 * width);
  SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
  return imgui_texture(texture);
}

// Before 1.92 all letters are drawn into one texture at the start. From then on each is drawn when
// it is first shown, and ImGui asks for textures as it goes.
#if IMGUI_VERSION_NUM < 19200

void open_textures(SDL_Renderer& renderer) {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  unsigned char* pixels = nullptr;
  SDL_Point size{};
  atlas.GetTexDataAsRGBA32(&pixels, &size.x, &size.y);
  atlas.SetTexID(upload(renderer, pixels, size.x, size.y));
}

void update_textures(SDL_Renderer& /*renderer*/) {}

void close_textures() { SDL_DestroyTexture(sdl_texture(ImGui::GetIO().Fonts->TexID)); }

#else

void open_textures(SDL_Renderer& /*renderer*/) {
  ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
}

void destroy(ImTextureData& texture) {
  if (texture.TexID != ImTextureID_Invalid) SDL_DestroyTexture(sdl_texture(texture.TexID));
  texture.SetTexID(ImTextureID_Invalid);
  texture.SetStatus(ImTextureStatus_Destroyed);
}

void update_textures(SDL_Renderer& renderer) {
  for (ImTextureData* texture : ImGui::GetPlatformIO().Textures) {
    if (texture->Status == ImTextureStatus_WantCreate) {
      texture->SetTexID(upload(renderer, texture->GetPixels(), texture->Width, texture->Height));
      texture->SetStatus(ImTextureStatus_OK);
    } else if (texture->Status == ImTextureStatus_WantUpdates) {
      const auto [x, y, width, height] = texture->UpdateRect;
      const SDL_Rect area{x, y, width, height};
      SDL_UpdateTexture(sdl_texture(texture->TexID), &area, texture->GetPixelsAt(x, y),
                        texture->GetPitch());
      texture->SetStatus(ImTextureStatus_OK);
    } else if (texture->Status == ImTextureStatus_WantDestroy && texture->UnusedFrames > 0) {
      destroy(*texture);
    }
  }
}

void close_textures() {
  for (ImTextureData* texture : ImGui::GetPlatformIO().Textures) destroy(*texture);
}

#endif

/// In points, like the vertices.
SDL_Rect clipping_of(const ImDrawCmd& command, ImVec2 window) {
  const auto within = [](float at, float end) {
    return static_cast<int>(std::clamp(at, 0.0F, end));
  };
  const int left = within(command.ClipRect.x, window.x);
  const int top = within(command.ClipRect.y, window.y);
  return {left, top, within(command.ClipRect.z, window.x) - left,
          within(command.ClipRect.w, window.y) - top};
}

void draw_list(SDL_Renderer& renderer, const ImDrawList& list, ImVec2 window) {
  constexpr int stride = sizeof(ImDrawVert);
  for (const ImDrawCmd& command : list.CmdBuffer) {
    const SDL_Rect clipping = clipping_of(command, window);
    if (command.ElemCount == 0 || SDL_RectEmpty(&clipping) == SDL_TRUE) continue;
    SDL_RenderSetClipRect(&renderer, &clipping);
    const auto skipped = static_cast<int>(command.VtxOffset);
    const ImDrawVert& first = list.VtxBuffer[skipped];
    SDL_RenderGeometryRaw(&renderer, sdl_texture(command.GetTexID()), &first.pos.x, stride,
                          reinterpret_cast<const SDL_Color*>(&first.col), stride, &first.uv.x,
                          stride, list.VtxBuffer.Size - skipped,
                          list.IdxBuffer.Data + command.IdxOffset,
                          static_cast<int>(command.ElemCount), sizeof(ImDrawIdx));
  }
}

}  // namespace

Renderer::Renderer(SDL_Renderer& renderer) : renderer_{&renderer} {
  ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
  open_textures(renderer);
}

Renderer::~Renderer() { close_textures(); }

void Renderer::draw(const ImDrawData& frame) {
  update_textures(*renderer_);

  SDL_FPoint scale{};
  SDL_Rect viewport{};
  SDL_Rect clipping{};
  SDL_RenderGetScale(renderer_, &scale.x, &scale.y);
  SDL_RenderGetViewport(renderer_, &viewport);
  SDL_RenderGetClipRect(renderer_, &clipping);
  const bool was_clipped = SDL_RenderIsClipEnabled(renderer_) == SDL_TRUE;

  SDL_RenderSetScale(renderer_, frame.FramebufferScale.x, frame.FramebufferScale.y);
  SDL_RenderSetViewport(renderer_, nullptr);
  for (int index = 0; index < frame.CmdListsCount; ++index) {
    draw_list(*renderer_, *frame.CmdLists[index], frame.DisplaySize);
  }

  SDL_RenderSetScale(renderer_, scale.x, scale.y);
  SDL_RenderSetViewport(renderer_, &viewport);
  SDL_RenderSetClipRect(renderer_, was_clipped ? &clipping : nullptr);
}

}  // namespace gui
}  // namespace kiln::detail
