#pragma once

namespace vendor {

struct Point {
  float x, y;
};
class Texture;
inline int at_run_time() { return 0; }

}  // namespace vendor
