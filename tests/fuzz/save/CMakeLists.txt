set(fixtures "${PROJECT_SOURCE_DIR}/tests/runtime/save/fixtures")
kiln_add_fuzzer(save SOURCES save_fuzzer.cpp LINK save_scene camp_schema sequel_schema
                COVER kiln_io kiln_save
                SEEDS "${fixtures}/version1.sav" "${fixtures}/version1_patched.sav"
                      "${fixtures}/version1_origins.sav"
                      "${PROJECT_SOURCE_DIR}/tests/runtime/data/fixtures/version2.sav")
