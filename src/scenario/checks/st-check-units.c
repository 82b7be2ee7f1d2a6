/* unit-size, unit-terrain and no-units. */
#include "st-brush.h"
#include "st-check.h"

/* How far a fix will move a unit. */
#define MAX_FIX_DISTANCE 3

static void
set_figures (const StFix *fix, StScenario *scenario)
{
  st_scenario_edit_cell (scenario, fix->hex)->unit.figures = fix->number;
}

static void
check_size (const StCheck *check, const StCell *cell)
{
  /* A rule that changes the unit's kind also cuts its figures to fit. */
  StUnitKind placed =
      st_placed_unit_get_kind (&cell->unit, st_catalogue_find_unit (check->catalogue, cell->unit.kind));
  const StUnitKind *kind = &placed;
  int figures = cell->unit.figures;
  int mended = figures < 1 ? kind->figures : kind->max_figures;
  g_autofree char *name = NULL;
  StFinding *finding;

  if (figures == ST_KIND_FIGURES || (figures >= 1 && figures <= kind->max_figures))
    return;

  name = st_describe_unit (&cell->unit, check->catalogue);
  finding = st_check_report (check, "unit-size", ST_LEVEL_ERROR,
                             figures < 1 ? _ ("No figures at %s") : _ ("Too many figures at %s"),
                             st_check_hex_name (check, cell->at).text);
  st_finding_locate (finding, check, cell->at);
  st_finding_explain (finding,
                      /* Translators: “The Allied infantry at B3 has 7 figures, but its kind has 1 to 4.” */
                      ngettext ("The %s at %s has %d figure, but its kind has 1 to %d.",
                                "The %s at %s has %d figures, but its kind has 1 to %d.", ABS (figures)),
                      name, st_check_hex_name (check, cell->at).text, figures, kind->max_figures);
  st_finding_offer (
      finding,
      (StFix){ set_figures, .hex = cell->at, .number = mended == kind->figures ? ST_KIND_FIGURES : mended },
      ngettext ("Use %d figure", "Use %d figures", mended), mended);
}

static void
move_unit (const StFix *fix, StScenario *scenario)
{
  st_canvas_move (&(StCanvas){ scenario, fix->catalogue, ST_MIRROR_NONE }, ST_CONTENT_UNIT, fix->hex,
                  fix->to);
}

/* Returns the nearest free hex that @unit could enter, toward its own baseline if there is a choice. */
static StHexId
find_firm_ground (const StCheck *check, const StUnit *unit)
{
  const StSetup *setup = check->setup;
  StHexId best = ST_NO_HEX;
  int least = MAX_FIX_DISTANCE + 1;

  for (guint i = 0; i < setup->n_hexes; i++)
    {
      StHexId hex = unit->side == setup->top ? i : setup->n_hexes - 1 - i;
      int distance = st_setup_distance (setup, unit->hex, hex);

      if (distance < least && st_can_enter (check->position, unit, hex)
          && st_game_unit_at (check->position, hex) == NULL
          && !st_contents_have (st_scenario_contents_at (check->scenario, setup->hexes[hex].at),
                                ST_CONTENT_UNIT))
        {
          best = hex;
          least = distance;
        }
    }
  return best;
}

/* Returns the topmost piece that bars @unit from its hex. */
static const StTerrainKind *
find_barrier (const StCheck *check, const StUnit *unit)
{
  const StPieceId *pieces = check->setup->hexes[unit->hex].pieces;

  for (guint slot = ST_N_SLOTS; slot > 0; slot--)
    {
      const StTerrainKind *kind =
          pieces[slot - 1] != ST_NO_PIECE ? st_setup_piece (check->setup, pieces[slot - 1])->kind : NULL;

      if (kind != NULL && (kind->passage.enter[unit->side] & ST_CLASS_BIT (unit->kind->unit_class)) == 0)
        return kind;
    }
  return NULL;
}

/* Guns are built into places that they can neither enter nor leave. */
static gboolean
is_emplaced (const StCheck *check, const StUnit *unit)
{
  return unit->kind->unit_class == ST_CLASS_GUN
         && (st_game_hex (check->position, unit->hex)->passage.leave_never & ST_CLASS_BIT (ST_CLASS_GUN))
                != 0;
}

static StFinding *
report_barred (const StCheck *check, const StUnit *unit, const char *name, const char *hex)
{
  const StTerrainKind *barrier = find_barrier (check, unit);
  const char *terrain = barrier != NULL ? barrier->info.noun : _ ("terrain");
  /* Translators: “Armor in the river at C3”. */
  StFinding *finding = st_check_report (check, "unit-terrain", ST_LEVEL_WARNING, _ ("%s in the %s at %s"),
                                        unit->kind->info.name, terrain, hex);

  /* Translators: “The Allied armor at C3 starts in the river, which it could not enter.” */
  st_finding_explain (finding, _ ("The %s at %s starts in the %s, which it could not enter."), name, hex,
                      terrain);
  return finding;
}

static StFinding *
report_stranded (const StCheck *check, const StUnit *unit, const char *name, const char *hex)
{
  gboolean is_train = (unit->kind->traits & ST_TRAIT_TRAIN) != 0;
  /* Translators: “Supply train off the rails at C3”, “Destroyer aground at C3”. */
  StFinding *finding = st_check_report (check, "unit-terrain", ST_LEVEL_WARNING,
                                        is_train ? _ ("%s off the rails at %s") : _ ("%s aground at %s"),
                                        unit->kind->info.name, hex);

  st_finding_explain (finding,
                      is_train ? _ ("The %s at %s is not on a railroad, so it can never move.")
                               : _ ("The %s at %s can enter only sea that is not next to a beach."),
                      name, hex);
  return finding;
}

static gboolean
is_vessel (const StUnit *unit)
{
  return (unit->kind->traits & (ST_TRAIT_TRAIN | ST_TRAIT_OFFSHORE)) != 0;
}

static void
check_terrain (const StCheck *check, const StUnit *unit, const StCell *cell)
{
  g_autofree char *name = NULL;
  StFinding *finding;
  StHexId firm;

  if (st_can_enter (check->position, unit, unit->hex) || (!is_vessel (unit) && is_emplaced (check, unit)))
    return;

  name = st_describe_unit (&cell->unit, check->catalogue);
  finding = (is_vessel (unit) ? report_stranded : report_barred) (check, unit, name,
                                                                  st_check_hex_name (check, cell->at).text);
  st_finding_locate (finding, check, cell->at);

  firm = find_firm_ground (check, unit);
  if (firm != ST_NO_HEX)
    st_finding_offer (
        finding, (StFix){ move_unit, check->catalogue, .hex = cell->at, .to = check->setup->hexes[firm].at },
        _ ("Move to %s"), st_setup_hex_name (check->setup, firm).text);
}

static void
check_army (const StCheck *check, StSide side)
{
  StFinding *finding;

  if (st_check_count_units (check, side) > 0)
    return;

  finding = st_check_report (check, "no-units", ST_LEVEL_ERROR, "%s",
                             ST_BY_SIDE (side, _ ("No Allied units"), _ ("No Axis units")));
  finding->stops_play = TRUE;
  st_finding_name (finding, st_side_id (side));
  st_finding_explain (finding, "%s",
                      ST_BY_SIDE (side, _ ("The Allies have no unit on the board, and none to arrive."),
                                  _ ("The Axis has no unit on the board, and none to arrive.")));
}

void
st_check_units (const StCheck *check)
{
  for (guint i = 0; i < check->setup->units->len; i++)
    {
      const StUnit *unit = &check->position->units[i];
      const StCell *cell = st_scenario_get_cell (check->scenario, check->setup->hexes[unit->hex].at);

      check_size (check, cell);
      check_terrain (check, unit, cell);
    }
  for (StSide side = 0; side < ST_N_SIDES; side++)
    check_army (check, side);
}
