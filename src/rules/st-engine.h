/* All that the parts of the rules core, and special rules, use to carry a game forward. Internal to the
 * rules. */
#pragma once

#include "st-battle.h"
#include "st-commands.h"
#include "st-ground.h"
#include "st-piles.h"
#include "st-steps.h"
#include "st-units.h"
#include "st-victory.h"
