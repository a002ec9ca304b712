# Runs when CPack installs a program, and adds its libraries, the user's files and the licences.
# Archive.cmake sets the variables.

cmake_policy(VERSION 3.25)
set(top "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}")

# Copies a library under the name by which it is asked for, and not as a link.
function(copy_library library folder)
  cmake_path(GET library FILENAME name)
  file(MAKE_DIRECTORY "${folder}")
  file(COPY_FILE "${library}" "${folder}/${name}")
  file(CHMOD "${folder}/${name}" PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
  if(system STREQUAL "Linux")
    file(RPATH_REMOVE FILE "${folder}/${name}")  # It would hide the program's search path.
  endif()
endfunction()

function(copy_linux_libraries result)
  set(glibc "^ld-linux" "^lib(c|m|dl|rt|pthread|resolv|util|mvec|anl)\\.so")
  file(GET_RUNTIME_DEPENDENCIES EXECUTABLES "${program}" PRE_EXCLUDE_REGEXES ${glibc}
       RESOLVED_DEPENDENCIES_VAR libraries)
  foreach(library IN LISTS libraries)
    if(library MATCHES "^(/usr)?/lib" AND NOT library MATCHES "/libSDL2[^/]*$")
      copy_library("${library}" "${top}/lib/fallback")
    else()
      copy_library("${library}" "${top}/lib")
    endif()
  endforeach()
  set(${result} "${libraries}" PARENT_SCOPE)
endfunction()

function(copy_macos_libraries result)
  file(GET_RUNTIME_DEPENDENCIES EXECUTABLES "${program}" PRE_EXCLUDE_REGEXES ^/usr/lib/ ^/System/
       RESOLVED_DEPENDENCIES_VAR libraries)
  foreach(library IN LISTS libraries)
    copy_library("${library}" "${top}/lib")
  endforeach()
  set(${result} "${libraries}" PARENT_SCOPE)
endfunction()

# A DLL that is neither beside a linked one nor in a prefix's bin/ is taken to be part of Windows.
function(copy_windows_libraries result)
  set(CMAKE_GET_RUNTIME_DEPENDENCIES_PLATFORM windows+pe)
  list(TRANSFORM dlls REPLACE "/[^/]*$" "" OUTPUT_VARIABLE folders)
  list(TRANSFORM prefixes APPEND /bin)
  list(APPEND folders ${prefixes})
  list(TRANSFORM folders REPLACE "[[*?]" "[\\0]")
  list(TRANSFORM folders APPEND "/*.dll")
  file(GLOB candidates ${folders})

  # CMake asks for names in lower case, and so misses SDL2.dll where case matters.
  set(libraries "")
  set(waiting "${program}")
  while(waiting)
    file(GET_RUNTIME_DEPENDENCIES LIBRARIES ${waiting} POST_EXCLUDE_REGEXES "[Ss]ystem32"
         PRE_EXCLUDE_REGEXES ^api-ms- ^ext-ms- RESOLVED_DEPENDENCIES_VAR wanted
         UNRESOLVED_DEPENDENCIES_VAR names CONFLICTING_DEPENDENCIES_PREFIX copies)
    list(TRANSFORM wanted REPLACE ".*/" "")
    string(TOLOWER "${names};${wanted};${copies_FILENAMES}" names)
    set(waiting "")
    foreach(candidate IN LISTS dlls candidates)
      cmake_path(GET candidate FILENAME name)
      string(TOLOWER "${name}" name)
      if(name IN_LIST names AND NOT name IN_LIST taken)
        list(APPEND taken "${name}")
        list(APPEND waiting "${candidate}")
        copy_library("${candidate}" "${top}")
      endif()
    endforeach()
    list(APPEND libraries ${waiting})
  endwhile()
  set(${result} "${libraries}" PARENT_SCOPE)
endfunction()

if(system STREQUAL "Windows")
  copy_windows_libraries(libraries)
elseif(system STREQUAL "Darwin")
  copy_macos_libraries(libraries)
else()
  copy_linux_libraries(libraries)
endif()
if(files)
  file(COPY ${files} DESTINATION "${top}")
endif()
execute_process(COMMAND ${license_command} ${libraries} --into "${top}" COMMAND_ERROR_IS_FATAL ANY)
