#include "st-m44.h"

#define N_ORIENTATIONS 6

/* A name in the file, turned. */
typedef struct
{
  const StPairs *spelling;
  const char *behavior;
  int orientation;
  int misfit;
} Tile;

const char *
st_m44_layer_key (StLayer layer)
{
  static const char *const keys[] = {
    [ST_LAYER_TILE] = "terrain",
    [ST_LAYER_STRUCTURE] = "rect_terrain",
    [ST_LAYER_OBSTACLE] = "obstacle",
    [ST_LAYER_MARKER] = "tags",
  };

  return keys[layer];
}

StLayer
st_m44_layer_of (const StM44 *self, const StPiece *piece, StLayer layer)
{
  const StTerrainKind *kind = st_catalogue_find_terrain (self->source->catalogue, piece->kind);

  return g_strcmp0 (st_m44_get_spelling (kind, "layer"), "structure") == 0 ? ST_LAYER_STRUCTURE : layer;
}

int
st_m44_orient_along (const StM44 *self)
{
  StEdges edges = self->cell != NULL ? self->cell->pieces[ST_LAYER_TILE].edges : 0;
  StEdges straight = edges & st_edges_rotate (edges, ST_N_EDGES / 2);

  return edges != 0 ? 1 + g_bit_nth_lsf (straight != 0 ? straight : edges, -1) % (ST_N_EDGES / 2) : 1;
}

static const char *
get_owner_key (const StTerrainKind *kind)
{
  const char *key = st_m44_get_spelling (kind, "owner-key");

  return key != NULL ? key : "original_owner";
}

static const char *
get_face_style (const StM44 *self)
{
  return st_m44_get_spelling (st_catalogue_find (self->source->catalogue, ST_SORT_FACE, self->scenario->face),
                              "style");
}

static int
wrap (int number, int period)
{
  return (number % period + period) % period;
}

static StEdges
turn_edges (const StPairs *spelling, const char *key, int steps)
{
  const char *text = st_pairs_get (spelling, key);
  StEdges edges = 0;

  return text != NULL && st_edges_parse (text, &edges) ? st_edges_rotate (edges, steps) : 0;
}

static int
get_degrees (const StPairs *spelling, const char *key)
{
  const char *text = st_pairs_get (spelling, key);

  return text != NULL ? (int) g_ascii_strtoll (text, NULL, 10) : 0;
}

/* A piece that turns freely, such as a bridge, is the same after a half turn. */
static int
get_period (const StTerrainKind *kind)
{
  return kind->turning == ST_TURNS_FREELY ? 180 : 360;
}

static void
orient (StPiece *piece, const StTerrainKind *kind, const StPairs *spelling, int orientation)
{
  int steps = wrap (orientation - 1, N_ORIENTATIONS);

  piece->edges = turn_edges (spelling, "edges", steps);
  piece->other_edges = turn_edges (spelling, "other-edges", steps);
  piece->angle = wrap (get_degrees (spelling, "angle") + steps * get_degrees (spelling, "angle-step"),
                       get_period (kind));
}

/* Returns the spelling of @kind that has @key set to @value and asks for exactly @behavior, or NULL. */
static const StPairs *
find_spelling (const StTerrainKind *kind, const char *key, const char *value, const char *behavior)
{
  for (guint i = 0; i < st_m44_count_spellings (kind); i++)
    {
      const StPairs *spelling = st_m44_spelling_at (kind, i);

      if (g_strcmp0 (st_pairs_get (spelling, key), value) == 0
          && g_strcmp0 (st_pairs_get (spelling, "behavior"), behavior) == 0)
        return spelling;
    }
  return NULL;
}

static const StTerrainKind *
find_kind (const StM44 *self, const char *key, const char *value, const char *behavior)
{
  for (guint i = 0; i < st_catalogue_count (self->source->catalogue, ST_SORT_TERRAIN); i++)
    {
      const StTerrainKind *kind = st_catalogue_at (self->source->catalogue, ST_SORT_TERRAIN, i);

      if (find_spelling (kind, key, value, behavior) != NULL)
        return kind;
    }
  return NULL;
}

static StPiece
read_meaning (const StM44 *self, JsonObject *object)
{
  const char *name = st_m44_require_name (self, object);
  const char *behavior = st_m44_get_string (self, object, "behavior");
  int orientation = st_m44_get_number (self, object, "orientation", -ST_MAX_STATED, ST_MAX_STATED, 1);
  const StTerrainKind *plain = find_kind (self, "name", name, NULL);
  const StTerrainKind *special = behavior != NULL ? find_kind (self, "name", name, behavior) : NULL;
  const StPairs *spelling = special != NULL ? find_spelling (special, "name", name, behavior)
                                            : find_spelling (plain, "name", name, NULL);
  StPiece piece = st_piece (st_m44_name_to_id (self, ST_SORT_TERRAIN, "name", name));
  const StTerrainKind *kind;

  if (special == NULL && plain != NULL && behavior != NULL)
    special = find_kind (self, "like", plain->info.id, behavior);
  kind = special != NULL ? special : plain;
  piece.overrides = st_m44_read_overrides (ST_SORT_TERRAIN, kind != NULL ? kind->passage.tags : 0, object);
  piece.owner = st_m44_get_side (self, object, get_owner_key (kind));

  /* The behavior has chosen a kind that already plays it. */
  if (special != NULL && st_m44_plays_behavior (ST_SORT_TERRAIN, 0, "behavior", behavior))
    piece.overrides = st_pairs_with (piece.overrides, "enter", NULL);
  if (spelling != NULL && kind != NULL)
    {
      const char *style = st_pairs_get (spelling, "style");

      piece.kind = kind->info.id;
      piece.style = style != get_face_style (self) ? style : NULL;
      orient (&piece, kind, spelling, orientation);
    }
  return piece;
}

static int
count_edges (StEdges edges)
{
  int count = 0;

  for (; edges != 0; edges >>= 1)
    count += edges & 1;
  return count;
}

/* A missing edge breaks a river, so it is worse than a spare one; any wrong shape is worse than a wrong
 * style. */
static int
measure_misfit (const StPiece *piece, const StPiece *tile, const StTerrainKind *kind, gboolean right_style)
{
  int turn = wrap (piece->angle - tile->angle, get_period (kind));
  int missing =
      count_edges (piece->edges & ~tile->edges) + count_edges (piece->other_edges & ~tile->other_edges);
  int spare =
      count_edges (tile->edges & ~piece->edges) + count_edges (tile->other_edges & ~piece->other_edges);

  return 6 * missing + 2 * spare + 2 * MIN (turn, get_period (kind) - turn) + (right_style ? 0 : 1);
}

static void
find_nearest_tile (const StM44 *self, const StPiece *piece, const StTerrainKind *kind, const char *behavior,
                   Tile *best)
{
  const char *style = piece->style != NULL ? piece->style : get_face_style (self);

  for (guint i = 0; i < st_m44_count_spellings (kind); i++)
    {
      const StPairs *spelling = st_m44_spelling_at (kind, i);
      const char *asked = behavior != NULL ? behavior : st_pairs_get (spelling, "behavior");
      const StTerrainKind *like =
          st_catalogue_find_terrain (self->source->catalogue, st_pairs_get (spelling, "like"));

      if (like != NULL && behavior == NULL)
        find_nearest_tile (self, piece, like, asked, best);
      for (int orientation = 1; like == NULL && orientation <= N_ORIENTATIONS; orientation++)
        {
          StPiece tile = { 0 };
          int misfit;

          orient (&tile, kind, spelling, orientation);
          misfit = measure_misfit (piece, &tile, kind, st_pairs_get (spelling, "style") == style);
          if (best->spelling == NULL || misfit < best->misfit)
            *best = (Tile){ spelling, asked, orientation, misfit };
        }
    }
}

static JsonObject *
spell (const StM44 *self, const StPiece *piece)
{
  const StTerrainKind *kind = st_m44_find_written (self, ST_SORT_TERRAIN, piece->kind);
  Tile tile = { 0 };
  const char *name;
  JsonObject *object;

  find_nearest_tile (self, piece, kind, NULL, &tile);
  name = kind != NULL ? st_pairs_get (tile.spelling, "name")
                      : st_m44_id_to_name (self, ST_SORT_TERRAIN, "name", piece->kind);
  if (name == NULL)
    return NULL;

  object = json_object_new ();
  st_json_set_string (object, "name", name);
  if (st_pairs_get (tile.spelling, "edges") != NULL || st_pairs_get (tile.spelling, "angle-step") != NULL)
    st_json_set_number (object, "orientation", tile.orientation);
  else if (st_pairs_get (tile.spelling, "along") != NULL)
    st_json_set_number (object, "orientation", st_m44_orient_along (self));
  st_json_set_string (object, "behavior", tile.behavior);
  st_m44_spell_overrides (ST_SORT_TERRAIN, kind != NULL ? kind->passage.tags : 0, piece->overrides, object);
  st_json_set_string (object, get_owner_key (kind), st_m44_side_word (piece->owner));
  return object;
}

static JsonObject *
respell (const StM44 *self, JsonObject *object)
{
  StPiece piece = read_meaning (self, object);

  return spell (self, &piece);
}

StPiece
st_m44_read_piece (const StM44 *self, JsonObject *object)
{
  StPiece piece = read_meaning (self, object);
  g_autoptr (JsonObject) usual = spell (self, &piece);

  piece.extras = st_m44_keep (object, usual, ST_KEEP_ABSENT);
  /* An unknown kind may be one that turns, of which the editor always states the orientation. */
  if (st_catalogue_find_terrain (self->source->catalogue, piece.kind) == NULL
      && st_m44_get_number (self, object, "orientation", -ST_MAX_STATED, ST_MAX_STATED, 0) == 1)
    piece.extras = st_pairs_with (piece.extras, "orientation", "1");
  return piece;
}

JsonObject *
st_m44_write_piece (const StM44 *self, const StPiece *piece)
{
  g_autoptr (JsonObject) usual = spell (self, piece);

  return usual != NULL ? st_m44_restore (self, usual, piece->extras, respell) : NULL;
}
