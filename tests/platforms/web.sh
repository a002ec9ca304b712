# The web: `./dev test web` and `./dev play --web`. It is sourced by dev.
# shellcheck shell=bash disable=SC2154

web=$root/tests/platforms/web
web_toolchain=$tools/web/toolchain.cmake

need_emscripten() {
  need_conda emscripten emscripten=4.0.9
  # The binaryen that comes with it is too old for it.
  need_conda binaryen binaryen=121
  local config=$tools/emscripten/lib/emscripten-4.0.9/.emscripten
  local binaryen="BINARYEN_ROOT = os.path.join(LLVM_ROOT, '../../binaryen')"
  grep -qxF "$binaryen" "$config" || printf '\n%s\n' "$binaryen" >>"$config"
  export EMSDK_PYTHON=$python
}

# Installs Emscripten, and builds SDL with it into build/tools/web.
need_web_tools() {
  need "${build_packages[@]}"
  need_emscripten
  local name recipe
  recipe=$(cat "$web/toolchain.cmake" "$web"/libraries/* | cksum)
  [[ -f $tools/web/installed && $(<"$tools/web/installed") == "$recipe" ]] && return
  for name in libsdl2 libsdl2-image libsdl2-mixer libsdl2-ttf freetype; do
    need_debian_source "$name"
  done
  say "building SDL for the web, which takes some minutes, once"
  install -D -m 644 "$web/toolchain.cmake" "$web_toolchain"
  cmake -S "$web/libraries" -B "$tools/web-build" -G Ninja --toolchain "$web_toolchain" \
    --install-prefix "$tools/web" -DSOURCES="$tools/sources" >/dev/null
  cmake --build "$tools/web-build" --parallel "$jobs" >&2
  cmake --install "$tools/web-build" >/dev/null
  echo "$recipe" >"$tools/web/installed"
}

# configure_web FOLDER [CMAKE ARGS]
configure_web() {
  cmake -S "$root" -B "$root/build/$1" -G Ninja --toolchain "$web_toolchain" \
    -DKILN_PYTHON="$python" -DKILN_INSTALL=OFF "${@:2}" >/dev/null
}

# package_for_web GAME...
package_for_web() {
  # Linking at -O3 takes far longer, and makes a larger download.
  configure_web web -DKILN_SDL=ON -DKILN_TESTS=OFF -DCMAKE_CXX_FLAGS_RELEASE="-O2 -DNDEBUG" \
    -DCMAKE_COMPILE_WARNING_AS_ERROR=ON
  cmake --build "$root/build/web" --parallel "$jobs" --target "${@/%/_package}" >&2
}

# play_web GAME [--port N]
play_web() {
  need_web_tools
  package_for_web "$1"
  exec "$python" "$web/serve.py" "$root/build/web/game/$1/$1-web" "${@:2}"
}

test_web() {
  need catch2 libglm-dev chromium chromium-driver python3-selenium python3-pil
  need_web_tools
  # Catch2 needs exceptions, which games do without, so the core's tests have a build of their own.
  configure_web web-core -DKILN_SDL=OFF -DKILN_TESTS=ON -DCMAKE_CXX_COMPILER_LAUNCHER= \
    -DCatch2_DIR="$web/packages" -Dglm_DIR="$web/packages" -DCMAKE_BUILD_TYPE=None \
    -DCMAKE_CXX_FLAGS="-O1 -fwasm-exceptions" \
    -DCMAKE_EXE_LINKER_FLAGS="-Wno-version-check -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB"
  cmake --build "$root/build/web-core" --parallel "$jobs" \
    --target core_test model_test parallel_test
  package_for_web arena emberkeep fuse
  run_pytest "$web"
}
