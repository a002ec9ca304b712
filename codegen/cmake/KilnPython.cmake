# Finds a Python that can run the generator.

# Sets <result> to the command that runs `kiln`.
function(_kiln_launcher result)
  _kiln_find_python(python)
  cmake_path(GET CMAKE_CURRENT_FUNCTION_LIST_DIR PARENT_PATH codegen)
  set(${result} "${python}" "${codegen}/launcher.py" PARENT_SCOPE)
endfunction()

function(_kiln_find_python result)
  if(KILN_PYTHON)
    set(python "${KILN_PYTHON}")
  elseif(NOT "$CACHE{Python3_EXECUTABLE}" STREQUAL "")
    set(python "$CACHE{Python3_EXECUTABLE}")
  else()
    # The first Python on PATH is often a bare one from a version manager, so try them all.
    find_program(KILN_PYTHON NAMES python3 python NAMES_PER_DIR VALIDATOR _kiln_accept_python
                 NO_CMAKE_FIND_ROOT_PATH DOC "A Python with Jinja2 and PyYAML, for Kiln")
    if(KILN_PYTHON)
      set(python "${KILN_PYTHON}")
      set(_KILN_CHECKED_PYTHON "${python}" CACHE INTERNAL "")
    else()
      find_program(_kiln_any_python NAMES python3 python NO_CACHE NO_CMAKE_FIND_ROOT_PATH)
      if(NOT _kiln_any_python)
        message(FATAL_ERROR "Kiln needs Python 3.10 or later with Jinja2 and PyYAML, and found no "
                            "Python. Install one, or name one with -DKILN_PYTHON=<path>.")
      endif()
      set(python "${_kiln_any_python}")
    endif()
  endif()

  if(NOT python STREQUAL "$CACHE{_KILN_CHECKED_PYTHON}")
    _kiln_python_problem("${python}" problem)
    if(NOT problem STREQUAL "")
      string(REPLACE "\n" "\n  " problem "  ${problem}")  # Indented text is not rewrapped.
      message(FATAL_ERROR "Kiln cannot use the Python at\n  ${python}\n${problem}\n"
                          "To use another Python, configure with -DKILN_PYTHON=<path>.")
    endif()
    set(_KILN_CHECKED_PYTHON "${python}" CACHE INTERNAL "")
  endif()
  set(${result} "${python}" PARENT_SCOPE)
endfunction()

function(_kiln_accept_python result candidate)
  _kiln_python_problem("${candidate}" problem)
  if(NOT problem STREQUAL "")
    set(${result} FALSE PARENT_SCOPE)
  endif()
endfunction()

# Sets <result> to what the interpreter lacks and the cure, or to nothing.
function(_kiln_python_problem python result)
  cmake_path(GET CMAKE_CURRENT_FUNCTION_LIST_DIR PARENT_PATH codegen)
  execute_process(COMMAND "${python}" "${codegen}/launcher.py" --check-python
                  RESULT_VARIABLE status OUTPUT_QUIET
                  ERROR_VARIABLE problem ERROR_STRIP_TRAILING_WHITESPACE)
  if(status EQUAL 0)
    set(problem "")
  elseif(problem STREQUAL "")
    set(problem "It does not run: ${status}")
  endif()
  set(${result} "${problem}" PARENT_SCOPE)
endfunction()
