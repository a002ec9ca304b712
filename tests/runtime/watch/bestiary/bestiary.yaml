kiln: 1
namespace: bestiary
entities: 64

enums:
  Item: [key, bomb]
structs:
  Stats:
    fields:
      hp: i32 = 3
      speed: f32
      reach: {type: vec2, default: [1, 2]}
      drops: optional<Item>
      grows_into: row<Foes>
  Offer:
    fields: {title: string, prices: vector<u16>}
tables:
  Foes: {row: Stats, file: foes.csv}
  Shop: {row: Offer, file: shop.yaml}

components:
  Foe: {fields: {kind: row<Foes> = bat, x: f32}}
resources:
  rows:
    doc: A name that a system which reads no table may use freely.
    fields: {count: i32}
prefabs:
  Foe: {params: {kind: row<Foes> = slime}, components: {Foe: {kind: $kind}}}
systems:
  Chase: {reads: [Foes], writes: [Foe]}
  Count: {writes: [rows]}
