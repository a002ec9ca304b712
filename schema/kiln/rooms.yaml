# Rooms from Tiled maps. docs/rooms.md is the manual; rooms.hpp has the calls.
kiln: 1
namespace: rooms
import: [collide.yaml]

structs:
  Place:
    doc: Where an exit leads. In Tiled it is the string `room/spot`, and both must exist.
    fields: {room: string<32>, spot: string<32>}

flags:
  Off: {hides: true, doc: It is part of a room that is switched off.}
  Wall: {doc: It was made from the collision shapes of a room's tiles.}

components:
  Room:
    doc: A loaded room. Destroying it unloads the room.
    pool: 16
    fields:
      name: string<64>
      origin: {type: vec2, doc: Where the map's origin lies in the world.}
      pending: {type: u32, doc: How many of its objects a budget has yet to spawn.}
      plan: {type: u32, doc: The module's own. It tells one version of the map from another.}
  Object:
    doc: It was spawned from an object of a map.
    fields:
      id: {type: u32, doc: The object's id in Tiled.}

lists:
  Contents:
    doc: All that is in a room. Link what you make later, to have it switched and unloaded too.
    on_owner_destroyed: destroy
