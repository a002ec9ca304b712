_kiln_find_enet()
if(NOT TARGET KilnENet::ENet)
  message(FATAL_ERROR "KILN_NET is on, but ENet was not found. Install it (libenet-dev on Debian), "
                      "or configure with -DKILN_NET=OFF.")
endif()

# ENet's header brings in the system's, with all their macros.
kiln_add_layer(net LINK kiln::timeline APART src/enet_transport.cpp SOURCES
  src/admission.cpp
  src/desync.cpp
  src/gate.cpp
  src/guest.cpp
  src/host.cpp
  src/identity.cpp
  src/input_codec.cpp
  src/input_log.cpp
  src/input_sender.cpp
  src/link.cpp
  src/match.cpp
  src/messages.cpp
  src/pace.cpp
  src/rollback.cpp
  src/session.cpp)
target_link_libraries(kiln_net PRIVATE KilnENet::ENet)
