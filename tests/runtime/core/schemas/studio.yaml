# The user's own C++ types.
kiln: 1
namespace: studio::art
entities: 64
import: [{file: timers.yaml, capacity: {Rang: 8}}]

types:
  Point: {cpp: "glm::vec2", include: glm/vec2.hpp, fields: {x: f32, y: f32}}
  Texture: {cpp: "gfx::Texture*", include: gfx.hpp, transient: true}
  Text: {cpp: "std::string", include: string, owning: true, transient: true}
  Mesh: {cpp: "std::unique_ptr<gfx::Tracked>", include: gfx.hpp, owning: true, transient: true}
  Meshes: {cpp: "gfx::Meshes", include: gfx.hpp, owning: true, transient: true}
  Tracked: {cpp: "gfx::Tracked", include: gfx.hpp, owning: true, fields: {id: i32}}
  Wide: {cpp: "gfx::Wide", include: gfx.hpp, fields: {lane: f32}}
components:
  Place: {fields: {at: {type: Point, default: {x: 1, y: 2}}, path: vector<Point; 2>}}
  Sprite: {hooks: true, fields: {file: string<16>, texture: Texture}}
  Caption: {pool: 3, fields: {text: Text, lines: vector<Text; 2>, size: i32}}
  Model: {pool: 2, fields: {mesh: Mesh, detail: i32}}
  Scene: {pool: 2, fields: {meshes: Meshes, spares: array<Meshes; 2>, detail: i32}}
  Token: {pool: 2, fields: {tracked: Tracked}}
  Lanes: {fields: {wide: Wide, more: vector<Wide; 2>}}
resources:
  Title: {fields: {text: Text, mesh: Mesh, token: Tracked}}
prefabs:
  Sign:
    params: {text: Text, at: Point, file: string<16> = sign.png}
    components: {Place: {at: $at}, Caption: {text: $text}, Token: {}, Sprite: {file: $file}}
