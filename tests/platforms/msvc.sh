# ./dev test msvc: Clang reads Kiln as MSVC would. MSVC itself runs only on Windows.

test_msvc() {
  need "${build_packages[@]}" clang-19 g++-mingw-w64-x86-64-posix binutils-mingw-w64-x86-64 \
    libsdl2-dev libsdl2-image-dev libsdl2-mixer-dev libsdl2-ttf-dev libimgui-dev libenet-dev
  run_pytest tests/platforms/test_msvc.py
}
