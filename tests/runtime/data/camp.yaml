# One field of each kind of container. fixtures/version2.sav is a save of this, and sequel.yaml
# is what it became.
kiln: 1
namespace: camp
entities: 128

enums:
  Item: [sword, rope, torch, lamp, fish]
  Depth: {type: i8, values: {cellar: -1, ground: {}, roof: {number: 8, doc: Windy.}}}
structs:
  Burn: {fields: {damage: i32 = 1}}
  Slow: {fields: {factor: f32, by: entity}}
  Stun: {fields: {ticks: u8}}
tables:
  Foes: {row: Burn, file: camp_foes.yaml}
inputs:
  Orders:
    fields:
      pick: optional<Item>
      cast: variant<Burn; button>
      marks: map<i8; Depth; 2>
      wants: set<Item>
components:
  Bag:
    fields:
      worn: optional<Item>
      effect: {type: variant<Burn; Slow; Stun; i32>, default: {Slow: {factor: 0.5}}}
      counts: map<Item; u32; 4>
      prices: {type: array<u32; Item>, default: {rope: 3}}
      seen: set<Item>
      dice: rng = 7
      depth: Depth
      floors: array<Depth; 2>
      gold: i32
      friend_of: optional<entity>
      tags: vector<Item; 3>
      motto: string<8>
      kind: row<Foes>
  Diary:
    pool: 4
    fields:
      title: string = Day one
      path: vector<vec2>
      notes: {type: map<string; i32>, default: {b: 2, a: 1}}
      ticks: vector<bool>

prefabs:
  Scout:
    params: {item: Item = torch, seed: u32 = 5, burn: Burn, title: string = Notes}
    components:
      Bag: {worn: $item, dice: $seed, effect: $burn, friend_of: $self, counts: {fish: $seed},
            kind: bat}
      Diary: {title: $title}
  Mule:
    components: {Bag: {}}
