kiln_add_fuzzer(packet SOURCES packet_fuzzer.cpp LINK brawl_game COVER kiln_io kiln_net kiln_timeline
                SEEDS seeds/from_guest seeds/from_host seeds/from_stranger seeds/to_newcomer)
