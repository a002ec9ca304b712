#include <seven/system/Age.hpp>
#include <seven/system/Dress.hpp>
#include <seven/system/Hurt.hpp>
#include <seven/system/Move.hpp>
#include <seven/system/Plot.hpp>
#include <seven/system/Revive.hpp>
#include <seven/system/Steer.hpp>

#include "rules.hpp"

namespace seven {

void system::Move::run() { each(move(resource<Clock>().step)); }
void system::Age::run() { each(age(resource<Clock>().step)); }
void system::Steer::run() { each(steer); }
void system::Revive::run() { each(revive); }
void system::Hurt::run() { each(hurt); }
void system::Dress::run() { each(dress); }
void system::Plot::run() { each(plot(resource<Screen>())); }

}  // namespace seven
