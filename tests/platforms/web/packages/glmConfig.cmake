include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/HostHeaders.cmake")
borrow_headers(glm::glm glm)
