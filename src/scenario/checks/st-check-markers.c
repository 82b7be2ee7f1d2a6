/* piece-idle, mine-side and high-ground: pieces that lack what they need to do their work. */
#include "st-check.h"

#define NEEDS_UNIT (ST_TOKEN_CAMOUFLAGE | ST_TOKEN_BOAT | ST_TOKEN_CRAFT)

static void
remove_marker (const StFix *fix, StScenario *scenario)
{
  StCell *cell = st_scenario_edit_cell (scenario, fix->hex);

  for (guint slot = ST_LAYER_MARKER; slot < ST_N_SLOTS; slot++)
    if (cell->pieces[slot].kind == fix->name)
      cell->pieces[slot] = st_piece (NULL);
}

static StFinding *
report_idle (const StCheck *check, StLevel level, const StTerrainKind *kind, StHex hex)
{
  /* Translators: “Wagon at G5 does nothing”. */
  StFinding *finding = st_check_report (check, "piece-idle", level, _ ("%s at %s does nothing"),
                                        kind->info.name, st_check_hex_name (check, hex).text);

  st_finding_name (finding, kind->info.id);
  st_finding_locate (finding, check, hex);
  return finding;
}

/* Returns a sentence with places for the marker and its hex, or NULL if it is of use there. */
static const char *
explain_token (const StCheck *check, StTokens token, StHexId hex)
{
  const StUnit *unit = st_game_unit_at (check->position, hex);

  /* Translators: in these sentences the first %s is a marker, as “wagon”, and the second its hex. */
  if ((token & ST_TOKEN_WAGON) != 0 && unit != NULL && unit->hex == hex)
    return _ ("The %s at %s cannot be coupled, since a unit stands on it.");
  if ((token & ST_TOKEN_WAGON) != 0 && unit == NULL)
    return _ ("The %s at %s has no locomotive of its own beside it.");
  if ((token & NEEDS_UNIT) != 0 && (unit == NULL || unit->hex != hex))
    return _ ("The %s at %s goes with the unit that starts on it, but there is none.");
  if ((token & ST_TOKEN_BOAT) != 0 && unit->kind->unit_class != ST_CLASS_INFANTRY)
    return _ ("The %s at %s can be used only by infantry on foot.");
  if ((token & ST_TOKEN_CRAFT) != 0 && (st_game_hex (check->position, hex)->passage.tags & ST_TAG_SEA) == 0)
    return _ ("The %s at %s is not at sea.");
  return NULL;
}

static void
check_tokens (const StCheck *check, StHexId hex)
{
  const StSetupHex *here = &check->setup->hexes[hex];

  for (guint token = 1; token <= here->tokens; token <<= 1)
    {
      const char *sentence = (here->tokens & token) != 0 ? explain_token (check, token, hex) : NULL;
      const StTerrainKind *kind = sentence != NULL ? st_catalogue_find_token (check->catalogue, token) : NULL;
      StFinding *finding;

      if (kind == NULL)
        continue;
      finding = report_idle (check, ST_LEVEL_WARNING, kind, here->at);
      st_finding_explain (finding, sentence, kind->info.noun, st_check_hex_name (check, here->at).text);
      st_finding_offer (finding, (StFix){ remove_marker, .hex = here->at, .name = kind->info.id }, "%s",
                        _ ("Remove it"));
    }
}

/* Returns the side of the nearest unit, or ST_SIDE_NONE if there is none. */
static StSide
find_nearest_side (const StCheck *check, StHex hex)
{
  StSide side = ST_SIDE_NONE;
  int least = G_MAXINT;

  ST_FOR_EACH (const StSetupUnit, unit, check->setup->units)
    if (st_hex_distance (hex, check->setup->hexes[unit->hex].at) < least)
      {
        least = st_hex_distance (hex, check->setup->hexes[unit->hex].at);
        side = unit->side;
      }
  return side;
}

static const StRule *
find_demolition_rule (void)
{
  for (guint i = 0; i < st_rule_count (); i++)
    if (st_rule_blows_bridges (st_rule_at (i)))
      return st_rule_at (i);
  return NULL;
}

static void
check_charges (const StCheck *check, StHexId hex)
{
  const StSetupPiece *bridge = st_setup_find_piece (check->setup, hex, ST_TAG_SPAN);
  const StRule *rule = bridge != NULL && bridge->kind->blowable ? find_demolition_rule () : NULL;
  StHex at = check->setup->hexes[hex].at;
  StFinding *finding;

  if (rule == NULL || st_check_has_rule (check, rule))
    return;
  finding = st_check_report (check, "piece-idle", ST_LEVEL_HINT, _ ("%s at %s cannot be blown"),
                             bridge->kind->info.name, st_check_hex_name (check, at).text);
  st_finding_name (finding, bridge->kind->info.id);
  st_finding_locate (finding, check, at);
  st_finding_explain (finding,
                      _ ("The %s at %s is marked for demolition, but the rule “%s” is switched off."),
                      bridge->kind->info.noun, st_check_hex_name (check, at).text, _ (rule->title));
  st_finding_offer_rule (finding, rule, find_nearest_side (check, at));
}

static void
claim_mines (const StFix *fix, StScenario *scenario)
{
  ST_FOR_EACH (StCell, cell, scenario->cells)
    for (StPiece *piece = cell->pieces; piece < cell->pieces + ST_N_SLOTS; piece++)
      {
        const StTerrainKind *kind = st_catalogue_find_terrain (fix->catalogue, piece->kind);

        if (kind != NULL && (kind->passage.tags & ST_TAG_MINE) != 0 && piece->owner == ST_SIDE_NONE)
          piece->owner = fix->side;
      }
}

/* Mines are most often laid by the side that stands nearer to them. */
static void
check_mines (const StCheck *check)
{
  g_autoptr (GArray) hexes = st_hexes_new ();
  g_autofree char *names = NULL;
  guint votes[ST_N_SIDES + 1] = { 0 };
  StFinding *finding;
  StSide side;

  for (guint hex = 0; hex < check->setup->n_hexes; hex++)
    {
      const StSetupPiece *mine = st_setup_find_piece (check->setup, hex, ST_TAG_MINE);

      if (mine == NULL || mine->owner != ST_SIDE_NONE)
        continue;
      g_array_append_val (hexes, check->setup->hexes[hex].at);
      votes[find_nearest_side (check, check->setup->hexes[hex].at)]++;
    }
  if (hexes->len == 0)
    return;

  names = st_describe_hexes (&check->setup->board, hexes);
  side = votes[ST_SIDE_ALLIES] > votes[ST_SIDE_AXIS] ? ST_SIDE_ALLIES : ST_SIDE_AXIS;
  finding = st_check_report (check, "mine-side", ST_LEVEL_WARNING,
                             ngettext ("%u minefield with no side", "%u minefields with no side", hexes->len),
                             hexes->len);
  g_array_append_vals (finding->hexes, hexes->data, hexes->len);
  st_finding_explain (finding,
                      ngettext ("No side laid the minefield at %s, so it goes off under both.",
                                "No side laid the minefields at %s, so they go off under both.", hexes->len),
                      names);
  st_finding_offer (finding, (StFix){ claim_mines, check->catalogue, .side = side }, "%s",
                    ST_BY_SIDE (side, _ ("Give to the Allies"), _ ("Give to the Axis")));
}

/* A tile that is played as open ground, and so matters only where the face is not. */
static gboolean
is_dry_land (const StTerrainKind *tile)
{
  const StPassage *passage = &tile->passage;

  return passage->tags == 0
         && (passage->enter[ST_SIDE_ALLIES] & passage->enter[ST_SIDE_AXIS]) == ST_ALL_CLASSES
         && (passage->soft_stop | passage->hard_stop) == 0 && passage->sight == ST_SIGHT_CLEAR
         && tile->slope.tags == 0 && tile->track == ST_TRACK_NONE
         && (tile->cover[ST_CLASS_INFANTRY] | tile->flags[ST_CLASS_INFANTRY]) == 0;
}

/* Returns the first face that prints terrain on every row, or NULL. */
static const StFace *
find_flooded_face (const StCheck *check)
{
  for (guint i = 0; i < st_catalogue_count (check->catalogue, ST_SORT_FACE); i++)
    {
      const StFace *face = st_catalogue_at (check->catalogue, ST_SORT_FACE, i);

      if (face->n_bands == 1 && face->bands[0].rows >= ST_MAX_ROWS)
        return face;
    }
  return NULL;
}

void
st_fix_set_face (const StFix *fix, StScenario *scenario)
{
  scenario->face = fix->name;
}

static void
check_high_ground (const StCheck *check)
{
  const StFace *face = st_catalogue_find (check->catalogue, ST_SORT_FACE, check->scenario->face);
  const StFace *flooded = find_flooded_face (check);
  g_autoptr (GArray) hexes = st_hexes_new ();
  g_autofree char *names = NULL;
  StFinding *finding;

  if (face == NULL || face->n_bands > 0 || flooded == NULL)
    return;
  ST_FOR_EACH (const StCell, cell, check->scenario->cells)
    {
      const StPiece *tile = &cell->pieces[ST_LAYER_TILE];
      const StTerrainKind *kind = st_catalogue_find_terrain (check->catalogue, tile->kind);

      /* The author may have flooded the fields hex by hex. */
      if (kind == flooded->bands[0].terrain)
        return;
      if (kind != NULL && tile->overrides == NULL && is_dry_land (kind))
        g_array_append_val (hexes, cell->at);
    }
  if (hexes->len == 0)
    return;

  names = st_describe_hexes (&check->setup->board, hexes);
  finding = st_check_report (check, "high-ground", ST_LEVEL_HINT, "%s", _ ("High ground with no flood"));
  g_array_append_vals (finding->hexes, hexes->data, hexes->len);
  st_finding_explain (finding, _ ("The high ground at %s is like any open hex, since no field is flooded."),
                      names);
  st_finding_offer (finding, (StFix){ st_fix_set_face, .name = flooded->info.id }, "%s",
                    _ ("Flood the fields"));
}

void
st_check_markers (const StCheck *check)
{
  for (guint hex = 0; hex < check->setup->n_hexes; hex++)
    {
      check_tokens (check, hex);
      check_charges (check, hex);
    }
  check_mines (check);
  check_high_ground (check);
}
