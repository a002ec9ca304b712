# The cells that a game has changed in its rooms. docs/tiles.md is the manual.
kiln: 1
namespace: tiles
import: [rooms.yaml]

components:
  Change:
    doc: A cell that holds another tile than its map says. It is one of its room's contents.
    pool: 1024
    fields:
      room: entity
      place: {type: u64, index: true, doc: "Its row in the high half, and its column in the low."}
      layer: {type: u32, doc: A checksum of the layer's name.}
      tileset: {type: u32, doc: "A checksum of the tileset's name, or 0 if the cell is empty."}
      tile: {type: u32, doc: The tile's id in its tileset.}
      flips: {type: u8, doc: "1 is horizontal, 2 vertical and 4 diagonal."}
