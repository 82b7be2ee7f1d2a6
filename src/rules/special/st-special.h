/* Every special rule, in the order that forms list them. */
#pragma once

#include "st-rule.h"

extern const StRule st_rule_growing_hand;
extern const StRule st_rule_paradrop;

static const StRule *const st_special_rules[] = {
  &st_rule_growing_hand,
  &st_rule_paradrop,
};
