# ./dev test newest: conda-forge's newest g++, CMake, Python, SDL, Dear ImGui and Catch2, and the
# analyzer on the oldest and the newest Clang that it takes. It builds unoptimised, to keep it quick.

# The first are those that ./dev recommends on an old system, so this tests that advice too.
newest_tools=("${conda_build_packages[@]}" gxx=16 cmake=4 sdl2=2.32 imgui=1.92
  python=3.15 jinja2 pyyaml pytest pytest-xdist ninja catch2=3.16 glm)
system_python=$python

# build_extractor VERSION SPEC...
build_extractor() {
  local prefix=$tools/clang$1 folder=build/newest/analyzer$1
  need_conda "clang$1" "clangdev=$1" zlib "${@:2}"
  cmake -S codegen/analyzer -B "$folder" -G Ninja -DCMAKE_PREFIX_PATH="$prefix" \
    -DCMAKE_C_COMPILER="$prefix/bin/clang" -DCMAKE_CXX_COMPILER="$prefix/bin/clang++" \
    -DCMAKE_COMPILE_WARNING_AS_ERROR=ON >/dev/null
  cmake --build "$folder"
}

# test_analyzer VERSION SPEC...
test_analyzer() {
  say "testing the analyzer with Clang $1"
  build_extractor "$@"
  KILN_ANALYZER=$root/build/newest/analyzer$1/kiln-extract "$python" -m pytest -q \
    tests/codegen/tools/analyze/test_rules.py tests/codegen/tools/importer
}

use_newest_tools() {
  need ccache xvfb xauth xdotool fonts-dejavu-core python3-pil python3-pytest \
    "${generator_packages[@]}"
  need_conda newest "${newest_tools[@]}"
  export PATH=$tools/newest/bin:$PATH CMAKE_PREFIX_PATH=$tools/newest KILN_BUILD_DIR=$root/build/newest
  python=$tools/newest/bin/python3
}

test_newest() {
  use_newest_tools
  "$python" -m compileall -q codegen/kiln
  configure debug -B build/newest -DCMAKE_CXX_FLAGS_DEBUG=-O0
  cmake --build build/newest --parallel "$jobs"
  win_emberkeep build/newest/game/emberkeep/emberkeep
  [[ -x build/newest/game/editor/kiln-editor ]] || fail "the inspector and the editor were left out"
  # The tests that play all of Emberkeep again and again take minutes when unoptimised.
  ctest --test-dir build/newest --parallel "$jobs" --output-on-failure --no-tests=error \
    --exclude-regex '^emberkeep_tests/(the recording|the winning run|with creation|random input)'
  "$python" -m pytest -q -n "$jobs" tests/codegen/{base,schema} \
    --ignore tests/codegen/schema/check/test_reference.py # It needs jsonschema.
  # These read the screen with Pillow, which is seldom ready for the newest Python.
  "$system_python" -m pytest -q tests/game/editor tests/game/fuse/test_inspector.py

  test_analyzer 18 libstdcxx-devel_linux-64=13 libgcc-devel_linux-64=13 # Clang 18 cannot read a much newer library.
  test_analyzer 22
}
