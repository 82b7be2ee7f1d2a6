/* A position as one side sizes it up: what each enemy and each objective is worth, where it is dangerous, and
 * how hard it must press. It reads nothing that the side could not see. */
#pragma once

#include "st-loss-table.h"
#include "st-survey.h"
#include "st-weights.h"

/* More than anything that does not end the battle. */
#define ST_VICTORY 20.0F

/* For a @value that is not negative. lroundf() is a call, and too slow here. */
static inline guint
st_round (float value)
{
  return (guint) (value + 0.5F); /* NOLINT(bugprone-incorrect-roundings) */
}

/* What it costs a side when a unit is hit. */
typedef struct
{
  float kill;
  float figure;
} StStake;

static inline float
st_stake_weigh (StStake stake, StLoss loss)
{
  return stake.kill * loss.kill + stake.figure * loss.figures;
}

typedef struct
{
  StUnitId id;
  StHexId hex;
  StProfile *profile;
  const StLoss *losses;
  StStake stake;
  float push; /* what its retreat is worth */
  StShelter works;
  guint attention; /* the sixteenths of its threat that each hex gets, once the maps are drawn */
  guint aimed;     /* dice that units of this turn are to roll at it */
} StFoe;

/* One hex of an objective, or a goal of a special rule. */
typedef struct
{
  StHexId hex;
  guint group;              /* the same for the hexes of one objective */
  guint next;               /* 1 more than the place of another prize on the hex, or 0 */
  const StUnitFilter *only; /* or NULL */
  StUnitTypes types;
  float gain;      /* for one more unit on the group */
  float keep;      /* for one that is there already */
  float block;     /* for one that cannot hold it */
  float evict;     /* for one enemy fewer */
  bool in_passing; /* the gain is had by passing through */
  guint8 gain_handicap;
  guint8 keep_handicap;
} StPrize;

/* What follows from the weights alone. */
typedef struct
{
  StWeights weights;
  const StLossTable *losses;
  guint8 exposure[G_MAXUINT8 + 1]; /* eighths of a die to expect, by threat */
  float closeness[ST_FAR + 1];     /* by the effort of getting at an enemy */
  float nearness[ST_FAR + 1];   /* the same for a unit that keeps away, to which all safe hexes are alike */
  float lure[ST_FAR + 1];       /* and at a goal */
  float jitter[G_MAXUINT8 + 1]; /* shuffled */
} StTemper;

void st_temper_init (StTemper *self, const StWeights *weights);

/* The effort that makes the lure of the best possible goal equal to that of one worth @value. */
guint8 st_temper_get_handicap (const StTemper *self, float value);

typedef struct
{
  const StSetup *setup;
  const StGame *game;
  StSide side;
  const StTemper *temper;
  const StWeights *weights;
  StSurvey *survey;
  guint32 salt; /* for breaking ties */

  StAims aims;
  int needed[ST_N_SIDES]; /* medals */
  float prudence;         /* 1, or less when it must attack */
  float drive;

  guint n_foes;
  StFoe *foes;
  guint16 *foe_places; /* by unit id */

  GArray *prizes;    /* of StPrize */
  guint16 *prize_at; /* for each hex, as StPrize.next */
  gboolean has_passing;
  guint64 stamp; /* changes whenever they are read */

  /* Drawn by st_situation_draw_maps() */
  guint8 *threat;
  guint8 *support; /* the same, of its own units */
  guint8 *contact; /* 1 next to an enemy */

  /*< private >*/

  StAtlas *atlas;
  StHexId *own_hexes;

  gboolean has_maps;
} StSituation;

/* A situation starts as zeroes. */
void st_situation_clear (StSituation *self);

void st_situation_read (StSituation *self, const StGame *game, StSide side, const StTemper *temper);
void st_situation_draw_maps (StSituation *self);

/* Brings the maps of @profile, one of the side's own, up to date. */
void st_situation_draw_pulls (StSituation *self, StProfile *profile);

/* st-prizes.c. Reading them again also outdates the pulls. */
void st_situation_read_prizes (StSituation *self);

/* What the side gains, all told, if @unit leaves the board from @hex. */
float st_situation_weigh_exit (const StSituation *self, const StUnit *unit, const StProfile *profile,
                               StHexId hex);

/* For a unit of either side. */
StStake st_situation_get_stake (const StSituation *self, const StUnit *unit, const StProfile *profile);

static inline const StPrize *
st_situation_get_prize (const StSituation *self, guint link)
{
  return link != 0 ? &g_array_index (self->prizes, StPrize, link - 1) : NULL;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): a declared name cannot be put in parentheses */
#define ST_FOR_EACH_PRIZE(situation, at, prize)                                                              \
  for (const StPrize *prize = st_situation_get_prize (situation, (situation)->prize_at[at]); prize != NULL;  \
       prize = st_situation_get_prize (situation, prize->next))
/* NOLINTEND(bugprone-macro-parentheses) */

/* There must be an enemy on @hex. */
static inline StFoe *
st_situation_get_foe (const StSituation *self, StHexId hex)
{
  return &self->foes[self->foe_places[st_game_hex (self->game, hex)->unit]];
}

/* What @dice are worth against @foe, with its @losses, when @others eighths of a die are rolled at it too. */
static inline float
st_foe_weigh_dice (const StFoe *foe, const StLoss *losses, guint others, guint dice)
{
  guint before = MIN (others, ST_MOST_EIGHTHS / 2);
  guint after = MIN (before + st_round (dice * ST_DIE * foe->profile->unsaved), ST_MOST_EIGHTHS);

  return st_stake_weigh (foe->stake, losses[after]) - st_stake_weigh (foe->stake, losses[before])
         + foe->push * st_flag_chance (dice);
}

/* The same for an attack that the rules have assessed. */
float st_situation_weigh_attack (const StSituation *self, const StAttack *attack, guint others);

/* A little that differs from one @key to the next. */
static inline float
st_situation_jitter (const StSituation *self, guint key)
{
  return self->temper->jitter[(guint8) (self->salt + key)];
}
