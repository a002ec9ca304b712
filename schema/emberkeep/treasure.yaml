# What can be taken or opened, and the memory that keeps it so.
enums:
  Prize: [heart, key, vessel, ember]

structs:
  Deed:
    doc: An object of a map that is not to be made again.
    fields: {room: string<64>, object: u32}

flags:
  Ward: {doc: It opens when the room's foes are dead., requires: [Remains]}

components:
  Loot:
    requires: [Sprite]
    fields: {prize: Prize}
  Lever:
    pool: 8
    fields:
      gate: {type: entity, doc: The lever is thrown once this is gone.}

resources:
  Memory:
    fields:
      deeds: vector<Deed; 64>
      visited: {type: vector<string<64>; 32>, doc: The rooms that the map shows in full.}

prefabs:
  Heart:
    extends: Thing
    components:
      collide::Body: {half: [6, 6], advertises: [loot]}
      Loot: {prize: heart}
      Sprite: {name: heart_bobs}
      Shadow: {size: 2}
  Key: {extends: Heart, components: {Loot: {prize: key}, Sprite: {name: key_bobs}}}
  Vessel: {extends: Heart, components: {Loot: {prize: vessel}, Sprite: {name: vessel_bobs}}}
  Ember:
    doc: It appears once the Warden has fallen.
    extends: Heart
    components: {Loot: {prize: ember}, Sprite: {name: ember_glows, age: -110}}

  Gate:
    doc: Closes a way that runs north and south.
    extends: Obstacle
    components:
      collide::Body: {half: [16, 8], levels: [feet, body, head], advertises: [cover]}
      Remains: {sprite: gate_opens, ticks: 25, sound: gate}
      Sprite: {name: gate}
  SideGate:
    doc: Closes a way that runs east and west.
    extends: Gate
    components: {collide::Body: {half: [8, 16]}, Sprite: {row: 1}}
  Ward:
    extends: Gate
    components: &warding {Ward: {}, Remains: {sprite: ward_opens}, Sprite: {name: ward}}
  SideWard: {extends: SideGate, components: *warding}
  LockedDoor:
    extends: Gate
    components:
      collide::Body: {advertises: [cover, lock]}
      Remains: {sprite: lock_opens, sound: unlock}
      Sprite: {name: lock}
    children:
      reach: {prefab: Hint, args: {at: $at, half: [16, 12], words: This door is locked. It takes a key.}}
  Lever:
    extends: Obstacle
    params: {gate: entity}
    components:
      collide::Body: {half: [5, 4], accepts: [blade]}
      Lever: {gate: $gate}
      Sprite: {name: lever}

systems:
  Collect:
    reads: [collide::Touch, collide::Position, Loot, Sprite, Whereabouts, rooms::Room, rooms::Object]
    writes: [Hero, Health, Memory, Sounds]
    creates: [Effect]
    destroys: true
  Open:
    doc: Opens locked doors, gates and wards.
    reads: [collide::Touch, collide::Position, Sprite, Lever, Ward, Foe, Remains, Whereabouts, rooms::Room, rooms::Object]
    writes: [Hero, Memory, Sounds]
    creates: [Effect]
    destroys: true
  PoseLevers:
    reads: [Lever]
    writes: [Sprite]
