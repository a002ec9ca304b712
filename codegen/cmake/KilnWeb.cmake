# What kiln_package makes for the web: a folder that any server of plain files can serve.

include_guard(GLOBAL)

# Adds <target>_package, which fills the folder <target>-web in the current build folder.
function(_kiln_package_web target)
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/${target}-web")
  set(page "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.kiln/index.html")
  file(GENERATE OUTPUT "${page}" INPUT "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/web/index.html"
       TARGET ${target})

  # Debugging information is many times the size of the game, and names the build's folders.
  target_link_options(${target} PRIVATE "$<$<NOT:$<CONFIG:Debug>>:-g0>")

  set(module "$<TARGET_FILE_DIR:${target}>/$<TARGET_FILE_BASE_NAME:${target}>.wasm")
  set(copy COMMAND "${CMAKE_COMMAND}" -E copy)
  set(licenses "${folder}/licenses/emscripten")
  add_custom_target(${target}_package
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${licenses}"
    ${copy} "${page}" "$<TARGET_FILE:${target}>" "${module}" "${folder}"
    # The compiler links these into every program.
    ${copy} "${EMSCRIPTEN_ROOT_PATH}/LICENSE" "${licenses}"
    ${copy} "${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT" "${licenses}/musl.txt"
    ${copy} "${EMSCRIPTEN_ROOT_PATH}/system/lib/libcxx/LICENSE.TXT" "${licenses}/libc++.txt"
    COMMENT "Packaging ${folder}"
    VERBATIM)
  add_dependencies(${target}_package ${target})
endfunction()
