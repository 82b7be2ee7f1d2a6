#include "st-chance.h"

#include <string.h>

/* SplitMix64: one word of state, and good enough for dice. */
static guint64
next (StRandom *random)
{
  guint64 mixed = random->state += G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

  mixed = (mixed ^ (mixed >> 30)) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  mixed = (mixed ^ (mixed >> 27)) * G_GUINT64_CONSTANT (0x94d049bb133111eb);
  return mixed ^ (mixed >> 31);
}

StRandom
st_random_seeded (guint64 seed, guint64 stream)
{
  StRandom random = { seed };

  random.state = next (&random) ^ stream;
  random.state = next (&random);
  return random;
}

guint
st_random_below (StRandom *random, guint bound)
{
  return (guint) (((next (random) >> 32) * bound) >> 32);
}

StChance
st_chance_seeded (guint64 seed, guint64 stream)
{
  return (StChance){ .random = st_random_seeded (seed, stream) };
}

StChance
st_chance_scripted (const StOutcome *script, guint length)
{
  return (StChance){ .scripted = TRUE, .script = script, .script_length = length };
}

/* A script that strays gives 0 from then on, so that the action can run to its end. */
static guint
read_script (StChance *chance, StOutcomeType type, guint bound)
{
  if (chance->script_length == 0 || chance->script->type != type || chance->script->value >= bound)
    {
      chance->strayed = TRUE;
      return 0;
    }
  chance->script_length--;
  return chance->script++->value;
}

static guint
note (StChance *chance, StOutcomeType type, guint value)
{
  if (chance->taken != NULL)
    g_array_append_vals (chance->taken, &(StOutcome){ type, value }, 1);
  return value;
}

StDie
st_chance_roll (StChance *chance)
{
  static const StDie faces[] = { ST_DIE_INFANTRY, ST_DIE_INFANTRY, ST_DIE_ARMOR,
                                 ST_DIE_GRENADE,  ST_DIE_FLAG,     ST_DIE_STAR };

  return (StDie) note (chance, ST_OUTCOME_DIE,
                       chance->scripted ? read_script (chance, ST_OUTCOME_DIE, ST_N_DIE_SYMBOLS)
                                        : faces[st_random_below (&chance->random, G_N_ELEMENTS (faces))]);
}

guint
st_chance_pick (StChance *chance, guint bound)
{
  return note (chance, ST_OUTCOME_NUMBER,
               chance->scripted ? read_script (chance, ST_OUTCOME_NUMBER, bound)
                                : st_random_below (&chance->random, bound));
}

guint
st_chance_draw (StChance *chance, const StCardId *pile, guint n_cards)
{
  guint card = chance->scripted
                   ? read_script (chance, ST_OUTCOME_CARD, ST_NO_CARD)
                   : pile[st_random_below (chance->draws != NULL ? chance->draws : &chance->random, n_cards)];

  /* Always the first copy, so that a replay leaves the pile just as the game did. */
  const StCardId *found = memchr (pile, (int) card, n_cards);

  chance->strayed |= found == NULL;
  note (chance, ST_OUTCOME_CARD, card);
  return found != NULL ? found - pile : 0;
}
