/* The small vocabulary of the game that every layer shares. */
#pragma once

#include <glib.h>

#define ST_MAX_COLUMNS 78
#define ST_MAX_ROWS 69
#define ST_MAX_UNITS 500
#define ST_MAX_MEDALS 99
#define ST_MAX_CARDS 160

typedef enum
{
  ST_SIDE_ALLIES,
  ST_SIDE_AXIS,
  ST_SIDE_NONE,
} StSide;

#define ST_N_SIDES 2

/* A set of sides, as bits. */
typedef guint8 StSides;

#define ST_SIDE_BIT(side) ((StSides) (1U << (side)))
#define ST_BOTH_SIDES ((StSides) 3)

/* The symbols on a battle die. Infantry is on two of the six faces. */
typedef enum
{
  ST_DIE_INFANTRY,
  ST_DIE_ARMOR,
  ST_DIE_GRENADE,
  ST_DIE_FLAG,
  ST_DIE_STAR,
} StDie;

#define ST_N_DIE_SYMBOLS 5

/* A set of die symbols, as bits. */
typedef guint8 StDieSet;

#define ST_DIE_BIT(die) ((StDieSet) (1U << (die)))

typedef enum
{
  ST_RULES_ERROR_BAD_VALUE,
  ST_RULES_ERROR_BAD_RECORD,
} StRulesError;

#define ST_RULES_ERROR (st_rules_error_quark ())

GQuark st_rules_error_quark (void);

static inline StSide
st_side_enemy (StSide side)
{
  return side == ST_SIDE_ALLIES ? ST_SIDE_AXIS : ST_SIDE_ALLIES;
}

/* An id is the word used in files ("allies", "none"); a name is translated ("Allies"). */
const char *st_side_id (StSide side);
const char *st_side_name (StSide side);
gboolean st_side_parse (const char *id, StSide *out_side);

const char *st_die_id (StDie die);
const char *st_die_name (StDie die);
gboolean st_die_parse (const char *id, StDie *out_die);

/* Returns the place of @word in the NULL-terminated @words, ignoring ASCII case, or -1. */
int st_find_word (const char *const *words, const char *word);

/* Splits @text at white space, leaving out empty words. */
GStrv st_split_words (const char *text);
