# The ways out of a room. All are solid, so nothing leaves a room except by a passage.
enums:
  Way: [edge, door, stairs_up, stairs_down, pit]

components:
  Exit:
    pool: 32
    requires: [collide::Position, collide::Body]
    fields: {way: Way, heading: Direction, to: rooms::Place}

resources:
  Passage:
    doc: The hero's journey from one room to the next, both of which exist while it lasts.
    fields:
      exit: {type: entity, doc: The one that the hero has just stepped into.}
      old_room: {type: entity, doc: Null unless a passage is under way.}
      way: Way
      heading: {type: Direction, doc: In which the hero goes in.}
      age: i32
      path:
        type: array<vec2; 4>
        doc: The hero goes from the first point to the second, and then from the third to the last.

prefabs:
  Edge:
    extends: Thing
    params: {half: vec2, to: rooms::Place, heading: Direction = up}
    components:
      collide::Body:
        half: $half
        solid: [left, right, top, bottom]
        levels: [feet, body, head]
        advertises: [exit]
      Exit: {way: edge, heading: $heading, to: $to}
  Door: {extends: Edge, components: {Exit: {way: door}}}
  StairsUp: {extends: Edge, components: {Exit: {way: stairs_up}}}
  StairsDown: {extends: Edge, components: {Exit: {way: stairs_down}}}
  Pit:
    doc: Solid to all who walk, but for the hero.
    extends: Edge
    components:
      collide::Body: {levels: [feet], advertises: [exit, hole]}
      Exit: {way: pit}

systems:
  Leave:
    doc: Notices that the hero has stepped into an exit.
    reads: [collide::Touch, collide::Position, collide::Body, Exit, Controls]
    writes: [Passage]
  Travel:
    doc: Plays a passage, and unloads the old room at its end.
    reads: [Hero, Whereabouts]
    writes: [Passage, collide::Position, Figure, Sounds]
    changes: [rooms::Contents]
    creates: [Effect]
    destroys: true
