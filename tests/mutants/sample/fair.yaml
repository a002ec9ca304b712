kiln: 1
namespace: fair
entities: 64

types:
  Pixels: {cpp: "char*", transient: true}
  File: {cpp: "std::FILE*", include: cstdio, transient: true}

components:
  Joint:
    doc: Hangs from its parent's Body, whose hook must therefore run first.
    hooks: true
    fields: {anchor: {type: i32, transient: true}}
  Body: {hooks: true, fields: {id: {type: i32, transient: true}}}
  Music:
    hooks: true
    pool: 6
    fields: {channel: {type: i32, transient: true}, score: File}
  Poster: {hooks: true, fields: {pixels: Pixels}}
  Ride: {fields: {seat: entity, turns: i32}}
  Visitor: {fields: {age: i32, invited: bool}}
  Ticket: {pool: 16, fields: {price: i32 = 2}}

resources:
  Books: {fields: {tick: i32, admitted: i32, left: i32, invited: i32, greeted: i32}}

events:
  Left: {capacity: 16}
  Invitation: {capacity: 16, inbox: true}

prefabs:
  Carousel:
    components: {Body: {}, Ride: {seat: $seat}, Music: {}}
    children:
      seat: {components: {Joint: {}, Poster: {}}}
  Visitor: {components: {Visitor: {}}}

systems:
  Open:
    writes: [Ride]
    creates: [Carousel]
    destroys: true
  Admit:
    writes: [Books]
    changes: [Ticket]
    creates: [Visitor]
  Invite:
    writes: [Books, Visitor]
    emits: [Invitation]
  Greet:
    reads: [Visitor]
    writes: [Books, Invitation]
  Leave:
    reads: [Ticket]
    writes: [Visitor]
    emits: [Left]
    destroys: true
  Tally: {reads: [Left], writes: [Books]}

schedules:
  Tick: [Open, Admit, Invite, Greet, Leave, Tally]
