kiln: 1
namespace: weather
resources:
  Wind: {fields: {force: f32 = 0.25}}
events:
  Gust: {capacity: 2, fields: {force: f32}}
systems:
  Blow: {writes: [Wind], emits: [Gust]}
