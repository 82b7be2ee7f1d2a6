/* Claims about objectives. The prose names places and the map has medals, so labels join the two. */
#include "st-content.h"
#include "st-judge.h"

/* How far from its place a label may have been put. */
#define LABEL_REACH 2

static StSides
get_scorers (const StJudge *self)
{
  StSides sides = st_judge_get_sides (self);

  return sides != 0 ? sides : ST_BOTH_SIDES;
}

/* Returns the place in @hexes of the one nearest to @label, or -1 if none is within reach. */
static int
find_nearest (const GArray *hexes, StHex label)
{
  int nearest = -1, best = LABEL_REACH + 1;

  for (guint i = 0; i < hexes->len; i++)
    if (st_hex_distance (g_array_index (hexes, StHex, i), label) < best)
      {
        nearest = (int) i;
        best = st_hex_distance (g_array_index (hexes, StHex, i), label);
      }
  return nearest;
}

/* Objectives are passed around as the hexes on which their medals lie. */
static GArray *
list_medals (const StJudge *self)
{
  GArray *medals = st_hexes_new ();

  ST_FOR_EACH (const StObjective, objective, self->scenario->objectives)
    if ((objective->terms.sides & get_scorers (self)) != 0)
      st_hexes_add (medals, st_objective_get_hex (objective));
  return medals;
}

static GArray *
pick_named (const StJudge *self, const GArray *hexes)
{
  g_autoptr (GArray) places = st_judge_find_places (self);
  GArray *named = st_hexes_new ();

  ST_FOR_EACH (const StHex, place, places)
    {
      int nearest = find_nearest (hexes, *place);

      if (nearest >= 0)
        st_hexes_add (named, g_array_index (hexes, StHex, nearest));
    }
  return named;
}

static gboolean
is_among (const StJudge *self, const StObjective *objective, const GArray *medals)
{
  return (objective->terms.sides & get_scorers (self)) != 0
         && st_hexes_contain (medals, st_objective_get_hex (objective));
}

/* Returns the medals that the sentence names, or the only one that there is. */
static GArray *
list_meant (const StJudge *self)
{
  g_autoptr (GArray) medals = list_medals (self);

  return medals->len == 1 ? g_steal_pointer (&medals) : pick_named (self, medals);
}

static StScenario *
offer_for_hexes (StJudge *self, const char *topic, const GArray *hexes, const char *label)
{
  g_autofree char *where = st_describe_hexes (&self->scenario->board, hexes);
  g_autofree char *subject =
      g_strdup_printf ("%s:%08x", st_sides_to_id (get_scorers (self)), g_str_hash (self->sentence->text));

  /* Translators: %s is a list of hexes. */
  return st_judge_offer (self, (StProposal){ FALSE, topic, subject, .hexes = hexes, .label = g_strdup (label),
                                             .detail = g_strdup_printf (_ ("On %s."), where) });
}

static gboolean
is_worth_as_said (const StJudge *self, const StObjective *objective)
{
  guint medals = st_judge_get_number (self, "n");

  return medals == 0 || objective->terms.medals == medals;
}

static gboolean
is_temporary_as_said (const StJudge *self, const StObjective *objective)
{
  const StObjectiveTerms *terms = &objective->terms;

  return (terms->sides & get_scorers (self)) != 0 && !terms->permanent && is_worth_as_said (self, objective)
         && (terms->majority || st_judge_get (self, "majority") == NULL)
         && (terms->turn_start || st_judge_get (self, "turn-start") == NULL);
}

StStanding
st_judge_temporary (StJudge *self)
{
  guint found = 0;

  ST_FOR_EACH (const StObjective, objective, self->scenario->objectives)
    found += is_temporary_as_said (self, objective);
  return found >= MAX (1, st_judge_get_number (self, "count")) ? ST_STANDING_PLAYED : ST_STANDING_UNSURE;
}

static gboolean
is_permanent_as_said (const StJudge *self, const StObjective *objective)
{
  return objective->terms.permanent && is_worth_as_said (self, objective)
         && (objective->terms.only != NULL || st_judge_get (self, "only") == NULL);
}

StStanding
st_judge_permanent (StJudge *self)
{
  g_autoptr (GArray) medals = list_medals (self);
  g_autoptr (GArray) named = NULL;
  g_autoptr (GArray) wrong = st_hexes_new ();
  guint worth = st_judge_get_number (self, "n"), n_right = 0;
  const char *only = st_judge_get (self, "only");
  const GArray *meant;
  StScenario *edited;

  ST_FOR_EACH (const StObjective, objective, self->scenario->objectives)
    n_right += is_among (self, objective, medals) && is_permanent_as_said (self, objective);
  if (n_right > 0 && n_right >= medals->len)
    return ST_STANDING_PLAYED;

  /* It is about all of the side's medals, unless something shows that they are of two sorts. */
  named = pick_named (self, medals);
  meant = named;
  if (n_right == 0
      && (st_judge_find_claims (self, ST_CLAIM_TEMPORARY, ST_BOTH_SIDES) & get_scorers (self)) == 0
      && (st_judge_get (self, "single") == NULL || medals->len == 1))
    meant = medals;

  ST_FOR_EACH (const StObjective, objective, self->scenario->objectives)
    if (is_among (self, objective, meant) && !is_permanent_as_said (self, objective))
      st_hexes_add (wrong, st_objective_get_hex (objective));
  if (wrong->len == 0)
    return n_right > 0 ? ST_STANDING_PLAYED : ST_STANDING_UNSURE;
  if (worth > ST_MAX_MEDALS)
    return ST_STANDING_UNSURE;

  edited = offer_for_hexes (self, "permanent", wrong,
                            ngettext ("Make the medal permanent", "Make the medals permanent", wrong->len));
  if (edited != NULL)
    ST_FOR_EACH (StObjective, objective, edited->objectives)
      if (is_among (self, objective, wrong))
        {
          objective->terms.permanent = TRUE;
          objective->terms.medals = worth > 0 ? worth : objective->terms.medals;
          objective->terms.only = only != NULL ? only : objective->terms.only;
        }
  return ST_STANDING_OFFERED;
}

StStanding
st_judge_compulsory (StJudge *self)
{
  g_autoptr (GArray) meant = list_meant (self);
  StScenario *edited;

  ST_FOR_EACH (const StObjective, objective, self->scenario->objectives)
    if ((objective->terms.sides & get_scorers (self)) != 0 && objective->terms.compulsory)
      return ST_STANDING_PLAYED;
  if (meant->len == 0)
    return ST_STANDING_UNSURE;

  edited = offer_for_hexes (self, "compulsory", meant, _ ("Make the objective compulsory"));
  if (edited != NULL)
    ST_FOR_EACH (StObjective, objective, edited->objectives)
      objective->terms.compulsory |= is_among (self, objective, meant);
  return ST_STANDING_OFFERED;
}

/* Returns the hexes of the towns that the sentence names, or all if it counts just that many. */
static GArray *
list_towns (const StJudge *self)
{
  g_autoptr (GArray) towns = st_judge_find_pieces (self, "town");
  GArray *named;

  if (towns->len == st_judge_get_number (self, "of"))
    return g_steal_pointer (&towns);
  named = pick_named (self, towns);
  for (guint i = 0; i < named->len; i++)
    ST_FOR_EACH (const StHex, town, towns)
      if (st_hex_distance (*town, g_array_index (named, StHex, i)) == 1)
        st_hexes_add (named, *town);

  /* The quarters of a city may lie apart, around its name. */
  if (named->len < st_judge_get_number (self, "n"))
    {
      g_autoptr (GArray) places = st_judge_find_places (self);

      ST_FOR_EACH (const StHex, town, towns)
        if (find_nearest (places, *town) >= 0)
          st_hexes_add (named, *town);
    }
  return named;
}

static StStanding
judge_needed_hexes (StJudge *self, guint index)
{
  const StObjective *objective = &g_array_index (self->scenario->objectives, StObjective, index);
  guint needed = st_judge_get_number (self, "n");
  StScenario *edited;

  if (needed == 0 || needed == objective->terms.needed)
    return ST_STANDING_PLAYED;
  if (needed > objective->hexes->len)
    return ST_STANDING_UNSURE;
  edited = st_judge_offer (
      self,
      (StProposal){ TRUE, "sudden-death", st_judge_get (self, "side"), .hexes = objective->hexes,
                    .label = g_strdup_printf (ngettext ("Need %u hex", "Need %u hexes", needed), needed),
                    .detail =
                        g_strdup_printf (ngettext ("The objective needs %u hex.",
                                                   "The objective needs %u hexes.", objective->terms.needed),
                                         objective->terms.needed) });
  if (edited != NULL)
    g_array_index (edited->objectives, StObjective, index).terms.needed = needed;
  return ST_STANDING_OFFERED;
}

StStanding
st_judge_sudden_death (StJudge *self)
{
  guint needed = MAX (1, st_judge_get_number (self, "n"));
  g_autoptr (GArray) medals = NULL;
  g_autoptr (GArray) towns = NULL;
  StScenario *edited;

  for (guint i = 0; i < self->scenario->objectives->len; i++)
    {
      const StObjectiveTerms *terms = &g_array_index (self->scenario->objectives, StObjective, i).terms;

      if ((terms->sides & get_scorers (self)) != 0 && terms->sudden_death)
        return judge_needed_hexes (self, i);
    }

  medals = needed == 1 ? list_meant (self) : st_hexes_new ();
  towns = list_towns (self);
  if (medals->len == 0 && towns->len < needed)
    return ST_STANDING_UNSURE;
  edited = offer_for_hexes (self, "sudden-death", medals->len > 0 ? medals : towns, _ ("Add sudden death"));
  if (edited == NULL)
    return ST_STANDING_OFFERED;

  if (medals->len == 0)
    {
      StObjective *added =
          st_scenario_add_objective (edited, get_scorers (self), g_array_index (towns, StHex, 0));

      ST_FOR_EACH (const StHex, town, towns)
        st_hexes_add (added->hexes, *town);
      added->terms.needed = needed;
      added->terms.sudden_death = TRUE;
      added->terms.turn_end = st_judge_get (self, "turn-end") != NULL;
    }
  ST_FOR_EACH (StObjective, objective, edited->objectives)
    if (is_among (self, objective, medals))
      {
        objective->terms.sudden_death = TRUE;
        objective->terms.turn_end = st_judge_get (self, "turn-end") != NULL;
      }
  return ST_STANDING_OFFERED;
}
