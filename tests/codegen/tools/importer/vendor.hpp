#pragma once

namespace vendor {

struct Point {
  float x, y;
};
class Texture;
int at_run_time();

}  // namespace vendor
