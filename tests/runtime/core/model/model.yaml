# One store of each sort, for the random test. Both hooks refuse a multiple of 13.
kiln: 1
namespace: model

flags: [Flag]
components:
  Plain: {fields: {value: i32}}
  Extra: {fields: {value: i32}}
  Hooked: {hooks: true, fields: {value: i32}}
  Pooled: {pool: 1, fields: {value: i32}}
  Both: {pool: 1, hooks: true, fields: {value: i32}}
  Pointer: {fields: {to: entity}}
  Left: {fields: {value: i32}}
  Right: {fields: {value: i32}}
  Rare: {pool: 90, fields: {value: i32}}
groups:
  Pairs: [Left, Right]
  Loot: [Rare, Flag]
resources:
  Focus: {fields: {who: entity, deaf: bool}}
events:
  Unread: {capacity: 5, fields: {who: entity, value: i32}}
  Read: {capacity: 7, fields: {who: entity, value: i32}}
  Letter: {capacity: 9, inbox: true, fields: {who: entity, value: i32}}
lists:
  Followers: {on_owner_destroyed: release}
  Cargo: {on_owner_destroyed: destroy}

prefabs:
  Dot:
    params: {value: i32}
    components: {Plain: {value: $value}, Extra: {value: $value}}
  Bag:
    params: {value: i32}
    components: {Plain: {value: $value}, Pooled: {value: $value}, Rare: {value: $value}, Flag: {}}
  Pair:
    params: {value: i32}
    components: {Left: {value: $value}, Right: {value: $value}}
  Family:
    params: {value: i32, inner: i32}
    components: {Hooked: {value: $value}, Left: {value: $value}, Right: {value: $inner}, Pointer: {to: $dot}}
    children:
      elder:
        components: {Both: {value: $inner}, Pointer: {to: $parent}}
        children:
          bag: {prefab: Bag, args: {value: $value}}
      dot: {prefab: Dot, args: {value: $inner}}

systems:
  Listen: {reads: [Read], unless: Focus.deaf}
  Meddle:
    reads: [Read]
    changes: [Flag, Plain, Extra, Hooked, Pooled, Both, Pointer, Left, Right, Rare, Followers, Cargo, Children]
    emits: [Read]
    creates: any
    destroys: true
