/* The most medals that a side can win. Where it is in doubt the count is generous, so an error is sure. */
#include "st-check.h"

/* The rules as they stand at the start, and once triggers have switched them. */
typedef struct
{
  const StGame *now;
  const StGame *later;
} Times;

static int
get_worth (const Times *times, const StUnit *unit)
{
  return MAX (st_unit_get_worth (times->now, unit), st_unit_get_worth (times->later, unit));
}

/* Whether its figures count toward medals; a rule that makes kills worthless stops that too. */
static gboolean
is_tallied (const Times *times, const StUnit *unit)
{
  StUnitKind kind = *unit->kind;
  StUnit worth_one = *unit;

  kind.medals = 1;
  worth_one.kind = &kind;
  return kind.medal_every > 0 && get_worth (times, &worth_one) > 0;
}

static guint
count_kills (const StCheck *check, const Times *times, StSide enemy)
{
  g_autofree guint *figures = g_new0 (guint, st_catalogue_count (check->catalogue, ST_SORT_UNIT));
  guint medals = 0;

  ST_FOR_EACH (const StUnit, unit, check->forces)
    {
      guint *lost = &figures[unit->kind->info.index];

      if (unit->side != enemy)
        continue;
      medals += get_worth (times, unit);
      if (!is_tallied (times, unit))
        continue;
      *lost += unit->figures;
      medals += *lost / unit->kind->medal_every;
      *lost %= unit->kind->medal_every;
    }
  return medals;
}

/* Returns -1 if no exit is open to @unit. */
static int
find_best_exit (const StCheck *check, const Times *times, const StUnit *unit)
{
  int best = -1;

  ST_FOR_EACH (const StSetupExit, way_out, check->setup->exits)
    if (way_out->hexes->len > 0)
      {
        StHexId hex = st_board_hex_id (&check->setup->board, g_array_index (way_out->hexes, StHex, 0));
        int now = st_unit_get_exit_worth (times->now, unit, hex);
        int later = st_unit_get_exit_worth (times->later, unit, hex);

        best = MAX (best, MAX (now, later));
      }
  return best;
}

guint
st_check_count_holders (const StCheck *check, StSide side, const StSetupObjective *objective)
{
  guint count = 0;

  ST_FOR_EACH (const StUnit, unit, check->forces)
    if (unit->side == side && st_unit_fits (check->position, unit, &objective->only))
      count += (unit->tokens & ST_TOKEN_WAGON) != 0 ? 2 : 1;
  return count;
}

static void
count_objectives (const StCheck *check, StSide side, StProspects *prospects)
{
  ST_FOR_EACH (const StSetupObjective, objective, check->setup->objectives)
    {
      const StObjectiveTerms *terms = &objective->terms;

      /* A side with no units has a finding of its own. */
      if ((terms->sides & ST_SIDE_BIT (side)) == 0 || terms->needed > objective->n_hexes
          || (terms->needed > st_check_count_holders (check, side, objective)
              && st_check_count_units (check, side) > 0))
        continue;
      prospects->wins_otherwise |= terms->sudden_death;
      prospects->objectives += !terms->sudden_death;
      prospects->objective_medals += terms->sudden_death ? 0 : terms->medals;
    }
}

/* The first decoy that a side finds among such mines is worth medals. */
static guint
count_decoy_medals (const StCheck *check, StSide side)
{
  guint medals = 0;

  ST_FOR_EACH (const StSetupPiece, piece, check->setup->pieces)
    if (piece->kind != NULL && (piece->kind->passage.tags & ST_TAG_MINE) != 0 && piece->owner != side)
      medals = MAX (medals, piece->kind->medals);
  return medals;
}

StProspects
st_check_count_prospects (const StCheck *check, StSide side)
{
  g_autoptr (StGame) later = st_check_imagine_later (check);
  Times times = { check->position, later };
  StProspects prospects = {
    .enemies = st_check_count_units (check, st_side_enemy (side)),
    .kills = count_kills (check, &times, st_side_enemy (side)),
    .rules = count_decoy_medals (check, side),
  };

  count_objectives (check, side, &prospects);
  ST_FOR_EACH (const StRuleOutlook, outlook, check->outlooks)
    {
      prospects.rules += outlook->medals[side];
      prospects.wins_otherwise |= (outlook->wins_otherwise & ST_SIDE_BIT (side)) != 0;
    }
  ST_FOR_EACH (const StUnit, unit, check->forces)
    {
      int worth = unit->side == side ? find_best_exit (check, &times, unit) : -1;

      prospects.leavers += worth >= 0;
      prospects.exits += MAX (worth, 0);
    }
  prospects.total = prospects.kills + prospects.objective_medals + prospects.exits + prospects.rules;
  return prospects;
}

char *
st_prospects_describe (const StProspects *prospects)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_free);
  guint enemies = prospects->enemies, objectives = prospects->objectives;

  if (prospects->kills == enemies)
    g_ptr_array_add (items, g_strdup_printf (ngettext ("%u enemy unit", "%u enemy units", enemies), enemies));
  else
    g_ptr_array_add (items,
                     g_strdup_printf (ngettext ("%u enemy unit worth %u", "%u enemy units worth %u", enemies),
                                      enemies, prospects->kills));

  if (prospects->objective_medals != objectives)
    g_ptr_array_add (
        items, g_strdup_printf (ngettext ("%u objective worth %u", "%u objectives worth %u", objectives),
                                objectives, prospects->objective_medals));
  else if (objectives > 0)
    g_ptr_array_add (items,
                     g_strdup_printf (ngettext ("%u objective", "%u objectives", objectives), objectives));

  /* Translators: these two count medals. */
  if (prospects->exits > 0)
    g_ptr_array_add (
        items, g_strdup_printf (ngettext ("%u by exits", "%u by exits", prospects->exits), prospects->exits));
  if (prospects->rules > 0)
    g_ptr_array_add (
        items, g_strdup_printf (ngettext ("%u by special rules", "%u by special rules", prospects->rules),
                                prospects->rules));
  return st_join_list (items);
}
