kiln_add_schema(collide_test_schema SCHEMA scene.yaml)
kiln_add_schema(collide_second_schema SCHEMA second.yaml)
kiln_add_test(collide_tests
              SOURCES crowd_test.cpp movement_test.cpp pivot_test.cpp property_test.cpp
                      space_test.cpp touch_test.cpp
              LINK collide_test_schema collide_second_schema LABELS threads)
