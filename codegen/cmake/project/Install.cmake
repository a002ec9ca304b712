# The relocatable package. Each layer installs itself; see kiln_add_layer.

include(CMakePackageConfigHelpers)

# share/kiln mirrors the checkout, so the generator finds its parts the same way in both.
install(PROGRAMS codegen/launcher.py DESTINATION bin RENAME kiln)
install(FILES codegen/launcher.py DESTINATION share/kiln/codegen)
install(DIRECTORY codegen/kiln DESTINATION share/kiln/codegen PATTERN __pycache__ EXCLUDE)
install(DIRECTORY codegen/analyzer DESTINATION share/kiln/codegen) # built when first needed
install(DIRECTORY codegen/cmake DESTINATION share/kiln/codegen PATTERN project EXCLUDE)
install(FILES schema/kiln.schema.json DESTINATION share/kiln/schema OPTIONAL)
install(DIRECTORY schema/kiln DESTINATION share/kiln/schema OPTIONAL)
install(DIRECTORY runtime/core/gdb DESTINATION share/kiln OPTIONAL PATTERN __pycache__ EXCLUDE)
install(FILES LICENSE DESTINATION share/kiln)

set(config_dir "${CMAKE_INSTALL_LIBDIR}/cmake/Kiln")
install(EXPORT KilnTargets NAMESPACE kiln:: DESTINATION "${config_dir}")
configure_package_config_file("${CMAKE_CURRENT_LIST_DIR}/KilnConfig.cmake.in"
                              config/KilnConfig.cmake INSTALL_DESTINATION "${config_dir}")
write_basic_package_version_file(config/KilnConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_BINARY_DIR}/config/KilnConfig.cmake"
              "${PROJECT_BINARY_DIR}/config/KilnConfigVersion.cmake" DESTINATION "${config_dir}")

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ)
  set(CPACK_PACKAGE_FILE_NAME
      "kiln-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}")
  set(CPACK_SOURCE_GENERATOR TGZ)
  set(CPACK_SOURCE_IGNORE_FILES "/\\.git/" "/__pycache__/" "^${PROJECT_SOURCE_DIR}/build/")
  set(CPACK_VERBATIM_VARIABLES ON)
  include(CPack)
endif()
