kiln_add_schema(castle_schema SCHEMA castle.yaml IMPORT_DIRS ../modules)
kiln_add_schema(dungeon_schema SCHEMA dungeon.yaml IMPORT_DIRS ../modules)
