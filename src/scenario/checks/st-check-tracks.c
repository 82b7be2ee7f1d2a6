/* bridge-dry and river-broken. */
#include "st-check.h"
#include "st-track.h"

static const StSetupPiece *
piece_at (const StSetup *setup, StHexId hex, StLayer layer)
{
  StPieceId id = hex != ST_NO_HEX ? setup->hexes[hex].pieces[layer] : ST_NO_PIECE;

  return id != ST_NO_PIECE ? st_setup_piece (setup, id) : NULL;
}

static void
remove_structure (const StFix *fix, StScenario *scenario)
{
  st_scenario_clear_hex (scenario, fix->hex, ST_CONTENT_BIT (ST_CONTENT_STRUCTURE));
}

/* Water of any sort, a hollow, wet ground, or whatever some unit cannot enter. */
static gboolean
needs_bridging (const StTerrainKind *tile)
{
  return (tile->passage.tags & (ST_TAG_RIVER | ST_TAG_SEA | ST_TAG_SUNKEN)) != 0
         || tile->track == ST_TRACK_RIVER
         || (tile->passage.leave_one != 0 && tile->passage.sight == ST_SIGHT_CLEAR)
         || (tile->passage.enter[ST_SIDE_ALLIES] & tile->passage.enter[ST_SIDE_AXIS]) != ST_ALL_CLASSES;
}

static void
check_bridge (const StCheck *check, StHexId hex)
{
  const StSetupPiece *span = piece_at (check->setup, hex, ST_LAYER_STRUCTURE);
  const StSetupPiece *tile = piece_at (check->setup, hex, ST_LAYER_TILE);
  StHex at = check->setup->hexes[hex].at;
  StFinding *finding;

  if (span == NULL || (span->kind->passage.tags & ST_TAG_SPAN) == 0
      || (tile != NULL && needs_bridging (tile->kind)))
    return;

  /* An unknown tile may well be water. */
  if (tile == NULL && st_scenario_get_piece (check->scenario, at, ST_LAYER_TILE)->kind != NULL)
    return;

  /* Translators: “Bridge at G5 spans nothing”. */
  finding = st_check_report (check, "bridge-dry", ST_LEVEL_HINT, _ ("%s at %s spans nothing"),
                             span->kind->info.name, st_check_hex_name (check, at).text);
  st_finding_locate (finding, check, at);
  /* Translators: the first %s is a kind of bridge. */
  st_finding_explain (finding, _ ("The %s at %s has no river beneath it."), span->kind->info.noun,
                      st_check_hex_name (check, at).text);
  st_finding_offer (finding, (StFix){ remove_structure, .hex = at }, "%s", _ ("Remove it"));
}

static StEdges
edges_of (const StSetupPiece *tile, StTrack track)
{
  if (tile == NULL || tile->kind->track == ST_TRACK_NONE)
    return 0;
  if (tile->kind->track == track)
    return tile->edges;
  return tile->kind->other_track == track ? tile->other_edges : 0;
}

static void
join_track (const StFix *fix, StScenario *scenario)
{
  st_track_join (&(StCanvas){ scenario, fix->catalogue, ST_MIRROR_NONE }, fix->hex, (StTrack) fix->number);
}

/* A loose end on open ground is normal. One that runs into the side of its like is not. */
static void
check_track (const StCheck *check, StHexId hex, StTrack track)
{
  static const struct
  {
    const char *id, *title, *message;
  } words[] = {
    [ST_TRACK_RIVER] = { "river", N_ ("River broken at %s"),
                         N_ ("The river at %s does not meet the one that comes from %s.") },
    [ST_TRACK_ROAD] = { "road", N_ ("Road broken at %s"),
                        N_ ("The road at %s does not meet the one that comes from %s.") },
    [ST_TRACK_RAIL] = { "rail", N_ ("Railroad broken at %s"),
                        N_ ("The railroad at %s does not meet the one that comes from %s.") },
    [ST_TRACK_GULLY] = { "gully", N_ ("Wadi broken at %s"),
                         N_ ("The wadi at %s does not meet the one that comes from %s.") },
    [ST_TRACK_RAVINE] = { "ravine", N_ ("Ravine broken at %s"),
                          N_ ("The ravine at %s does not meet the one that comes from %s.") },
    [ST_TRACK_RUNWAY] = { "runway", N_ ("Runway broken at %s"),
                          N_ ("The runway at %s does not meet the one that comes from %s.") },
  };
  const StSetupHex *here = &check->setup->hexes[hex];
  StEdges own = edges_of (piece_at (check->setup, hex, ST_LAYER_TILE), track);
  g_autoptr (GArray) sources = NULL;
  g_autofree char *names = NULL;
  StFinding *finding;

  for (StEdge edge = 0; edge < ST_N_EDGES; edge++)
    {
      StEdges theirs = edges_of (piece_at (check->setup, here->neighbours[edge], ST_LAYER_TILE), track);

      if ((own & ST_EDGE_BIT (edge)) != 0 || (theirs & ST_EDGE_BIT (st_edge_opposite (edge))) == 0)
        continue;
      if (sources == NULL)
        sources = st_hexes_new ();
      st_hexes_add (sources, st_hex_neighbour (here->at, edge));
    }
  if (sources == NULL)
    return;

  names = st_describe_hexes (&check->setup->board, sources);
  finding = st_check_report (check, "river-broken", ST_LEVEL_HINT, _ (words[track].title),
                             st_check_hex_name (check, here->at).text);
  st_finding_name (finding, words[track].id);
  st_finding_locate (finding, check, here->at);
  g_array_append_vals (finding->hexes, sources->data, sources->len);
  st_finding_explain (finding, _ (words[track].message), st_check_hex_name (check, here->at).text, names);
  st_finding_offer (finding, (StFix){ join_track, check->catalogue, .hex = here->at, .number = track }, "%s",
                    _ ("Join them"));
}

void
st_check_tracks (const StCheck *check)
{
  for (guint hex = 0; hex < check->setup->n_hexes; hex++)
    {
      const StSetupPiece *tile = piece_at (check->setup, hex, ST_LAYER_TILE);

      check_bridge (check, hex);
      if (tile == NULL || tile->kind->track == ST_TRACK_NONE)
        continue;
      check_track (check, hex, tile->kind->track);
      if (tile->kind->other_track != ST_TRACK_NONE)
        check_track (check, hex, tile->kind->other_track);
    }
}
