# ./dev test windows: builds with MinGW, and runs under Wine.

windows_toolchain=$root/tests/platforms/windows/mingw.cmake

# Builds SDL and the other libraries into build/tools/windows, again only if their recipe changes.
need_windows_libraries() {
  local name recipe=$root/tests/platforms/windows prefix=$tools/windows
  cmp -s "$recipe/CMakeLists.txt" "$prefix/installed" && return
  for name in libsdl2 libsdl2-image libsdl2-mixer libsdl2-ttf freetype imgui; do
    need_debian_source "$name"
  done
  need_debian_source enet trixie # 1.3.18, so that a second version is tested
  say "building SDL2, Dear ImGui and ENet for Windows, which takes a few minutes"
  rm -rf "$prefix" "$prefix-build"
  cmake -S "$recipe" -B "$prefix-build" -G Ninja --toolchain "$windows_toolchain" \
    --install-prefix "$prefix" -DSOURCES="$tools/sources" >/dev/null
  CMAKE_BUILD_PARALLEL_LEVEL=$jobs cmake --build "$prefix-build" --target install \
    >"$prefix-build/log" 2>&1 || fail "could not build them; see $prefix-build/log"
  cp "$recipe/CMakeLists.txt" "$prefix/installed"
}

# It builds a copy of the checkout, whose maps the tests may edit, and whose path has an accent.
build_for_windows() {
  local copy="$root/build/windows/Kiln de José" folder=$root/build/windows/build
  mkdir -p "$copy"
  rsync --recursive --links --perms --checksum --delete --exclude __pycache__ \
    CMakeLists.txt LICENSE codegen game generated runtime schema tests "$copy"
  # The build runs this link. Once it is gone, a game that reloads its maps gets python.exe instead.
  ln -sf "$python" "$tools/windows_python/python"
  cmake -S "$copy" -B "$folder" -G Ninja --toolchain "$windows_toolchain" \
    -DCMAKE_PREFIX_PATH="$tools/windows" -DKILN_PYTHON="$tools/windows_python/python" \
    -DCMAKE_BUILD_TYPE=Debug -DCMAKE_CXX_FLAGS_DEBUG=-O0 -DCMAKE_EXE_LINKER_FLAGS="-static -s" \
    -DKILN_SDL=ON -DKILN_TESTS=ON -DKILN_GAMES_AS_ONE=ON >/dev/null
  local tested
  mapfile -t tested < <(cd "$folder" && printf '%sall\n' tests/runtime/*/ tests/game/editor/)
  ninja -C "$folder" -j "$jobs" -k 0 emberkeep fuse arena kiln-editor "${tested[@]}"
  rm "$tools/windows_python/python"
}

test_windows() {
  need "${build_packages[@]}" ccache rsync catch2 libglm-dev xvfb xdotool python3-pil \
    g++-mingw-w64-x86-64-posix wine wine64
  need_windows_libraries
  need_conda windows_python --platform win-64 python=3.12 jinja2 pyyaml
  build_for_windows
  run_pytest tests/platforms/windows
}
