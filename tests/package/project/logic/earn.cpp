#include <castle/system/Earn.hpp>

void castle::system::Earn::run() {
  each([](Purse& purse) { purse.gold += 1; });
}
