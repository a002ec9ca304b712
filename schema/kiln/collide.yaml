# Movement, overlaps and groups. docs/collision.md is the manual; the systems are in collide.cpp.
# y grows downwards, and speeds are in units a tick.
kiln: 1
namespace: collide

types:
  Node: {cpp: "kiln::detail::collision::Node", include: &nodes kiln/detail/collision/node.hpp, transient: true}
  TileNode: {cpp: "kiln::detail::collision::TileTable", include: *nodes, transient: true}
  Motion: {cpp: "kiln::detail::collision::Motion", include: *nodes, transient: true}
  Buckets: {cpp: "kiln::detail::collision::Buckets", include: *nodes, transient: true}
  Pieces: {cpp: "kiln::detail::collision::Shape", include: kiln/detail/collision/shape.hpp, transient: true}

enums:
  Side:
    doc: The bits of a mask of sides.
    values: [left, right, top, bottom]
  Category:
    doc: The bits of a mask of categories. Name the first 31 with an enum of your own.
    values: [bit0, bit1, bit2, bit3, bit4, bit5, bit6, bit7, bit8, bit9, bit10, bit11, bit12, bit13,
             bit14, bit15, bit16, bit17, bit18, bit19, bit20, bit21, bit22, bit23, bit24, bit25,
             bit26, bit27, bit28, bit29, bit30, always]

flags:
  Asleep: {doc: The module's systems leave it alone and do not see it.}

components:
  Position:
    fields: {at: vec2}
  Body:
    doc: A box that touches others, and may block them.
    fields:
      half: {type: vec2, doc: Half of its width and height.}
      offset: {type: vec2, doc: From its position to its centre.}
      advertises: {type: u32, doc: The categories that it belongs to.}
      accepts: {type: u32, doc: The categories whose touch it is told of.}
      solid: {type: u8, doc: The sides that movers cannot enter by; 15 is all four.}
      levels: {type: u8, default: 1, doc: Four bits for the height levels that it is on.}
      node: {type: Node, doc: The module's own.}
  Hitmap:
    doc: A polygon that takes the place of the body's box.
    pool: 64
    fields:
      outline: {type: vector<vec2; 32>, doc: "Measured from the body's centre. It may be concave."}
      pieces: {type: Pieces, doc: The module's own.}
  Tiles:
    doc: A table of solid tiles, with its top left corner at the position.
    pool: 16
    fields:
      tile: {type: vec2, default: [16, 16], doc: The size of one.}
      columns: u16 = 32
      cells:
        type: vector<u8; 1024>
        doc: Row by row. The low four bits are solid sides, the high four the levels that pass.
      node: {type: TileNode, doc: The module's own.}
  Mover:
    doc: Moves by its velocity on each tick, as far as solids allow.
    fields:
      velocity: vec2
      slide: {type: f32, doc: How far it will step aside to get round a corner.}
      ignores: {type: u32, doc: It passes through solid bodies of these categories.}
      unstoppable: {type: bool, doc: Nothing blocks or pushes it.}
      carries: {type: bool, doc: Movers that rest on its solid top move with it.}
      blocked: {type: u8, doc: Set by Move. The sides on which it was stopped.}
      against: {type: entity, doc: Set by Move. What stopped it last.}
      squeezed: {type: bool, doc: Set by Move. It had no way out of a solid.}
      motion: {type: Motion, doc: The module's own.}
  Pin:
    doc: Keeps it at an offset from another entity. Parts of one thing never meet each other.
    fields: {to: entity, offset: vec2}
  Seeker:
    doc: Looks for the nearest body of some categories.
    fields:
      wants: {type: u32, doc: "With none, the target is the game's to set."}
      range: f32 = .inf
      levels: u8 = 15
      target: {type: entity, doc: Set by Seek. Null if there is none in range.}
  Squad:
    doc: Its children that are Members form a chain. It is destroyed when none is left.
    fields:
      leader: {type: entity, doc: Set by Lead. The first member that is awake.}
      size: {type: u32, doc: Set by Lead.}
  Member:
    doc: A place in its parent's Squad. A Seeker here shares the leader's target.
    fields:
      leader: {type: entity, doc: Set by Lead.}
      ahead: {type: entity, doc: "Set by Lead. The member before it, or null for the leader."}
      rank: {type: u32, doc: Set by Lead. The leader's is 0.}

resources:
  Trouble:
    doc: What the systems could not do, such as emit into a full queue.
    fields:
      count: u64
      last: string<246>
  Workspace:
    doc: The module's own. A system that makes a Space writes it.
    fields: {buckets: Buckets}

events:
  Touch:
    doc: Comes on every tick of a contact, for each of the two that accepts the other.
    capacity: 1024
    fields:
      self: entity
      other: entity
      categories: {type: u32, doc: Those of the other that got through.}
  Squeezed:
    doc: A mover had no way out of a solid.
    capacity: 256
    fields: {who: entity, by: entity}

systems:
  Move:
    doc: Moves every mover, one axis at a time.
    reads: [Pin, Asleep]
    writes: [Position, Mover, Body, Hitmap, Tiles, Workspace, Trouble]
    emits: [Squeezed]
  Attach:
    doc: Puts pinned parts in their places.
    reads: [Pin, Asleep]
    writes: [Position, Trouble]
  Detect:
    doc: Finds the bodies that touch.
    reads: [Position, Pin, Asleep]
    writes: [Body, Hitmap, Workspace, Trouble]
    emits: [Touch]
  Seek:
    doc: Gives each seeker its nearest target.
    reads: [Position, Pin, Asleep]
    writes: [Seeker, Body, Hitmap, Workspace, Trouble]
  Lead:
    doc: Ranks each squad, and hands its leader's target down the chain.
    reads: [Children, Asleep]
    writes: [Squad, Member, Seeker]
    destroys: true

schedules:
  Step: [Move, Attach, Detect, Seek, Lead]
