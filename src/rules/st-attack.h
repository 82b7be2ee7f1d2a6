/* What an attack would roll, and why. The attacker may be a changed copy or an imagined unit; if it has no
 * order, it is taken to have an ordinary one. */
#pragma once

#include "st-sight.h"

#define ST_MAX_DICE_TERMS 8

typedef struct
{
  StRefusal refusal;
  StBlockage blockage; /* with ST_REFUSED_NO_SIGHT */
  StHexId target;
  int distance;
  int base_dice;
  int dice;
  int cover;      /* what the target's hex has taken off */
  StDieSet hits;  /* the symbols that hit; none if the hex is empty */
  gboolean routs; /* no flag may be ignored */
  guint n_terms;  /* what was added to @base_dice */
  struct
  {
    int dice;
    const char *reason; /* translated: "woods" */
  } terms[ST_MAX_DICE_TERMS];
} StAttack;

/* Chances, from 0 to 1, for a defender who ignores every flag that it can. They count its saving rolls. */
typedef struct
{
  double eliminate;
  double hit;     /* at least one figure is lost */
  double retreat; /* it survives and leaves its hex */
  double mean_losses;
} StOdds;

/* Assesses an attack on the enemy at @target by every rule. */
StAttack st_assess_attack (const StGame *game, const StUnit *attacker, StHexId target);

/* Assesses an attack on an enemy that would stand at @target, whatever is there now, and whoever is next to
 * the attacker. */
StAttack st_assess_fire (const StGame *game, const StUnit *attacker, StHexId target);

/* Assesses the strike of @side's @card, such as Barrage, on the enemy at @target. */
StAttack st_assess_strike (const StGame *game, StSide side, const StCardKind *card, StHexId target);

/* Returns the card whose targets the present decision is about, or NULL if it is about no strike. */
const StCardKind *st_game_get_strike (const StGame *game);

/* Whether @unit may still battle this turn, leaving aside whether it has a target. */
StRefusal st_check_can_battle (const StGame *game, const StUnit *unit);

/* The farthest that @unit can attack from where it stands. */
int st_unit_get_range (const StGame *game, const StUnit *unit);

gboolean st_has_enemy_adjacent (const StGame *game, const StUnit *unit);

/* For an allowed attack on a unit. */
StOdds st_attack_odds (const StGame *game, const StAttack *attack);

/* The arithmetic, translated: "3 − 1 for woods". */
char *st_attack_describe_dice (const StAttack *attack);

/* A translated sentence that says why @attack is refused, naming what blocks it or takes its dice. */
char *st_attack_describe_refusal (const StAttack *attack, const StSetup *setup);
