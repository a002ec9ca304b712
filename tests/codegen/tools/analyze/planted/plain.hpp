#pragma once

int outer_helper(int count);
int roll_dice();
int square(int number);
void load_level();

struct Strategy {
  virtual ~Strategy() = default;
  virtual int choose() = 0;
};
Strategy& strategy();
