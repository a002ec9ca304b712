#pragma once

struct Bookmark {
  const void* place = nullptr;
};
