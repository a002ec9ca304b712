# camp.yaml after a patch that changed every one of its containers.
kiln: 1
namespace: sequel
entities: 128

enums:
  Item: {values: {map: {}, light: {was: [torch, lamp]}, rope: {}, blade: {was: sword}}}
  Depth: {values: {roof: 300, ground: 0, cellar: -300}}
structs:
  Burn: {fields: {damage: i64, spreads: bool = true}}
  Chill: {was: Slow, fields: {factor: f64, by: entity}}
tables:
  Foes: {row: Burn, file: sequel_foes.yaml}
components:
  Bag:
    pool: 8
    fields:
      worn: optional<Item>
      effect: variant<i32; Chill; Burn>
      counts: map<Item; u64; 2>
      prices: {type: array<u32; Item>, default: {map: 50}}
      seen: set<Item>
      luck: {type: rng, was: dice}
      depth: Depth
      floors: array<Depth; 2>
      gold: optional<i64>
      friend_of: optional<entity>
      tags: set<Item>
      motto: string
      kind: row<Foes>
  Diary:
    pool: 4
    fields:
      title: string<8>
      path: vector<vec2; 2>
      notes: map<string<4>; i32; 3>
      ticks: vector<u8>
