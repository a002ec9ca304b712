# ./dev test libcxx: Clang with libc++, which is the standard library of macOS and the web.
#
# It runs the tests of the preset 'clang', optimised. The games and the editor are built
# unoptimised, to keep it quick.

libcxx=$tools/libcxx
llvm=$libcxx/usr/lib/llvm-19

# Debian allows one libc++ at a time, so this one is unpacked and not installed.
need_libcxx() {
  [[ ! -d $libcxx ]] || return 0
  say "unpacking libc++ 19 into ${libcxx#"$root/"}"
  rm -rf "$libcxx.part"
  mkdir -p "$libcxx.part"
  (
    cd "$libcxx.part"
    local package packages=(libc++{,abi}-19-dev libc++{,abi}1-19 libunwind-19{,-dev})
    apt-get download -qq -o APT::Sandbox::User=root "${packages[@]}" >&2
    for package in ./*.deb; do dpkg-deb -x "$package" .; done
    rm ./*.deb
  )
  mv "$libcxx.part" "$libcxx"
}

# The packaged Catch2 was compiled against libstdc++.
need_catch_for_libcxx() {
  [[ ! -d $libcxx/catch2 ]] || return 0
  need_debian_source catch2
  say "building Catch2 with libc++"
  cmake -S "$tools/sources/catch2" -B "$libcxx/catch2.build" -G Ninja -DCMAKE_CXX_STANDARD=20 \
    -DCMAKE_INSTALL_PREFIX="$libcxx/catch2" -DBUILD_TESTING=OFF -DCATCH_BUILD_STATIC_LIBRARY=ON \
    -DCATCH_ENABLE_WERROR=OFF -DCATCH_INSTALL_DOCS=OFF -Wno-deprecated >/dev/null
  cmake --build "$libcxx/catch2.build" --parallel "$jobs" --target install >/dev/null
}

# An older libc++ lacks parts of C++20, such as atomic_ref.
check_core_with_libcxx17() {
  need_conda libcxx17 libcxx-devel=17
  say "checking the core against libc++ 17"
  printf '#include "%s"\n' runtime/core/src/*/*.cpp |
    "$CXX" -std=c++20 -fsyntax-only -nostdinc++ -isystem "$tools/libcxx17/include/c++/v1" \
      -I . -I runtime/core/include -x c++ -
}

use_libcxx() {
  need "${build_packages[@]}" "${sdl_packages[@]}" "${cpp_test_packages[@]}" clang-19
  need_libcxx
  export CXX=clang++-19
  export CXXFLAGS="-nostdinc++ -isystem \"$llvm/include/c++/v1\""
  export LDFLAGS="-stdlib=libc++ -L\"$llvm/lib\" -Wl,--disable-new-dtags,-rpath,\"$llvm/lib\""
}

test_libcxx() {
  use_libcxx
  need_catch_for_libcxx
  check_core_with_libcxx17
  "$python" -m compileall -q codegen/kiln

  configure clang -B build/libcxx -DCMAKE_PREFIX_PATH="$libcxx/catch2"
  cmake --build build/libcxx --parallel "$jobs"
  ctest --test-dir build/libcxx --parallel "$jobs" --output-on-failure --no-tests=error

  configure debug -B build/libcxx-games -DKILN_TESTS=OFF -DCMAKE_COMPILE_WARNING_AS_ERROR=ON \
    -DCMAKE_CXX_FLAGS_DEBUG=-O0 -DKILN_GAMES_AS_ONE=ON
  cmake --build build/libcxx-games --parallel "$jobs" --target emberkeep kiln-editor
  win_emberkeep build/libcxx-games/game/emberkeep/emberkeep
}
