"""How large maps may be. docs/maps.md states each of these."""

from kiln.base import files

FILE_BYTES = files.FILE_BYTES
ELEMENTS = files.ELEMENTS
DEPTH = files.DEPTH
FILE_CHAIN = 8  # a tileset's shapes may use templates, which may use tilesets
TEMPLATE_BYTES = 256 << 20  # in one run, with each counted as often as it is used
MAP_SIDE = 16_384  # in tiles
LAYER_CELLS = 1 << 24
MAP_CELLS = 1 << 26  # in all layers; this also bounds what is decompressed
LAYERS = 1024
OBJECTS = 100_000
TILE_SIDE = 16_384  # in pixels, as are the next two
IMAGE_SIDE = files.IMAGE_SIDE
COORDINATE = 1 << 24
TILESET_TILES = 1 << 18
ROOMS = 4096
ROOM_NAME_BYTES = 64
PACK_BYTES = files.PACK_BYTES
WALLS = 1 << 21  # in one room, not counting those that fill a cell
CLASS_DEPTH = 32  # of a project's classes within each other
CLASS_MEMBERS = 10_000  # of one class, with those of its members
OUTLINE_POINTS = 32
PATTERN_SECONDS = 2  # of processor time, for one pattern of a world
