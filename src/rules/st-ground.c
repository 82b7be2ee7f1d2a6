/* How the pieces on one hex combine. */
#include "st-engine.h"

static const StTerrainKind *
kind_in (const StGame *game, const StGameHex *hex, guint slot)
{
  return hex->pieces[slot] != ST_NO_PIECE ? st_setup_piece (game->setup, hex->pieces[slot])->kind : NULL;
}

/* Every layer applies, and the strictest wins. */
static void
merge_passage (StPassage *merged, const StPassage *layer)
{
  if (layer->tags & ST_TAG_SPAN)
    {
      merged->enter[ST_SIDE_ALLIES] = merged->enter[ST_SIDE_AXIS] = ST_ALL_CLASSES;
      merged->soft_stop = merged->hard_stop = 0;
      merged->tags &= ~ST_TAG_SUNKEN;
    }
  merged->tags |= layer->tags;
  merged->enter[ST_SIDE_ALLIES] &= layer->enter[ST_SIDE_ALLIES];
  merged->enter[ST_SIDE_AXIS] &= layer->enter[ST_SIDE_AXIS];
  merged->soft_stop |= layer->soft_stop;
  merged->hard_stop |= layer->hard_stop;
  merged->leave_one |= layer->leave_one;
  merged->leave_never |= layer->leave_never;
  merged->no_battle_in |= layer->no_battle_in;
  merged->no_battle_out |= layer->no_battle_out;
  merged->no_battle_far |= layer->no_battle_far;
  merged->blinds |= layer->blinds;
  merged->no_battle_here |= layer->no_battle_here;
  if (layer->cap > 0 && (merged->cap == 0 || layer->cap < merged->cap))
    merged->cap = layer->cap;
  merged->height = MAX (merged->height, layer->height);
  merged->sight = MAX (merged->sight, layer->sight);
  merged->first_step |= layer->first_step;
  merged->no_retreat |= layer->no_retreat;
}

/* The edges where the track of @piece ends; for a deck, those within 30 degrees of its axis. */
static StEdges
find_ends (const StSetupPiece *piece)
{
  StEdges ends = 0;

  if (piece->kind->layer == ST_LAYER_TILE)
    return piece->edges != 0 ? piece->edges : ST_ALL_EDGES;
  for (StEdge edge = 0; edge < ST_N_EDGES; edge++)
    {
      /* Edges go counter-clockwise from the east, and angles clockwise from the top. */
      int off_axis = (450 - 60 * (int) edge + 360 - piece->angle % 180) % 180;

      ends |= off_axis <= 30 || off_axis >= 150 ? ST_EDGE_BIT (edge) : 0;
    }
  return ends;
}

static StEdges
find_rails (const StSetupPiece *piece)
{
  if (piece->kind->other_track == ST_TRACK_RAIL)
    return piece->other_edges;
  return piece->kind->layer == ST_LAYER_TILE ? find_ends (piece) : ST_ALL_EDGES;
}

static void
merge_piece (StGameHex *hex, const StSetupPiece *piece)
{
  const StTerrainKind *kind = piece->kind;

  if (kind->passage.tags & ST_TAG_SPAN)
    hex->closed = hex->hazard = 0;
  merge_passage (&hex->passage, &kind->passage);
  hex->sloped |= kind->slope.inward || kind->slope.outward;
  hex->hazard |= kind->hazard_dice > 0;
  if (kind->ends_only)
    hex->closed |= ST_ALL_EDGES & ~find_ends (piece);
  if (kind->passage.tags & ST_TAG_RAIL)
    hex->rail |= find_rails (piece);
  if (kind->layer == ST_LAYER_TILE && kind->track == ST_TRACK_ROAD)
    hex->road = piece->edges;
}

void
st_game_hex_merge (StGameHex *hex, const StSetup *setup)
{
  hex->passage = (StPassage){ .enter = { ST_ALL_CLASSES, ST_ALL_CLASSES } };
  hex->sloped = hex->hazard = FALSE;
  hex->road = hex->rail = hex->closed = 0;
  for (guint slot = 0; slot < ST_N_SLOTS; slot++)
    {
      const StSetupPiece *piece = st_setup_piece (setup, hex->pieces[slot]);

      if (piece->kind != NULL)
        merge_piece (hex, piece);
    }
}

const StSetupPiece *
st_game_find_piece (const StGame *game, StHexId hex, StTags tags)
{
  for (guint slot = 0; st_hex_is (game, hex, tags) && slot < ST_N_SLOTS; slot++)
    {
      const StSetupPiece *piece = st_setup_piece (game->setup, st_game_hex (game, hex)->pieces[slot]);

      if (piece->kind != NULL && (piece->kind->passage.tags & tags) != 0)
        return piece;
    }
  return NULL;
}

gboolean
st_piece_is_lasting (const StSetup *setup, StPieceId piece)
{
  const StTerrainKind *kind = st_setup_piece (setup, piece)->kind;

  if (kind == NULL)
    return FALSE;
  return (kind->layer != ST_LAYER_MARKER && !kind->fragile && !kind->sapped
          && (kind->cleared_by | kind->crushed_by) == 0)
         || (kind->passage.enter[ST_SIDE_ALLIES] & kind->passage.enter[ST_SIDE_AXIS]) != ST_ALL_CLASSES
         || (kind->passage.tags & ST_TAG_SPAN) != 0;
}

static void
set_piece (StGame *game, StHexId hex, guint slot, StPieceId piece)
{
  StGameHex *place = (StGameHex *) st_game_hex (game, hex);
  const StPieceId changed[] = { place->pieces[slot], piece };

  for (gsize i = 0; i < G_N_ELEMENTS (changed); i++)
    if (st_piece_is_lasting (game->setup, changed[i]))
      game->ground_key ^= st_random_seeded (hex, changed[i]).state;
  place->pieces[slot] = piece;
  st_game_hex_merge (place, game->setup);
}

const StSetupPiece *
st_game_find_bridge (const StGame *game, StHexId hex)
{
  const StSetupPiece *span = st_game_find_piece (game, hex, ST_TAG_SPAN);

  return span != NULL && span->kind->becomes != NULL ? span : NULL;
}

static void
replace_piece (StPlay *play, StHexId hex, const StTerrainKind *kind, const StTerrainKind *remains,
               const char *text)
{
  const StGameHex *place = st_game_hex (play->game, hex);

  for (guint slot = 0; slot < ST_N_SLOTS; slot++)
    if (kind_in (play->game, place, slot) == kind)
      {
        set_piece (play->game, hex, slot, remains != NULL ? st_setup_plain_piece (remains) : ST_NO_PIECE);
        ST_EMIT (play, ST_EVENT_PIECE_GONE, play->game->active, .terrain = kind, .hex = hex, .text = text);
        return;
      }
}

void
st_play_take_piece (StPlay *play, StHexId hex, const StTerrainKind *kind)
{
  replace_piece (play, hex, kind, NULL, NULL);
}

void
st_play_destroy_piece (StPlay *play, StHexId hex, const StTerrainKind *kind, const char *text)
{
  replace_piece (play, hex, kind, st_catalogue_find_terrain (play->game->setup->catalogue, kind->becomes),
                 text);
}

void
st_play_add_piece (StPlay *play, StHexId hex, const StTerrainKind *kind)
{
  const StGameHex *place = st_game_hex (play->game, hex);
  guint free_slot = ST_N_SLOTS;

  /* Sandbags can be dug beside another obstacle, so a later slot serves if the kind's own is taken. */
  for (guint slot = kind->layer; slot < ST_N_SLOTS; slot++)
    if (place->pieces[slot] == ST_NO_PIECE)
      free_slot = MIN (free_slot, slot);
    else if (kind_in (play->game, place, slot)->info.id == kind->info.id)
      return;
  if (free_slot == ST_N_SLOTS)
    return;

  set_piece (play->game, hex, free_slot, st_setup_plain_piece (kind));
  ST_EMIT (play, ST_EVENT_PIECE_ADDED, play->game->active, .terrain = kind, .hex = hex);
}

gboolean
st_hex_has_piece (const StGame *game, const StUnit *unit, StPieceTest test)
{
  const StGameHex *hex = st_game_hex (game, unit->hex);

  for (guint slot = 0; slot < ST_N_SLOTS; slot++)
    if (hex->pieces[slot] != ST_NO_PIECE && test (kind_in (game, hex, slot), unit))
      return TRUE;
  return FALSE;
}

void
st_play_remove_pieces (StPlay *play, const StUnit *unit, StPieceTest test)
{
  const StGameHex *hex = st_game_hex (play->game, unit->hex);

  for (guint slot = 0; slot < ST_N_SLOTS; slot++)
    if (hex->pieces[slot] != ST_NO_PIECE && test (kind_in (play->game, hex, slot), unit))
      st_play_take_piece (play, unit->hex, kind_in (play->game, hex, slot));
}

gboolean
st_piece_is_fragile (const StTerrainKind *kind, const StUnit *unit)
{
  return kind->fragile;
}

gboolean
st_piece_is_crushed (const StTerrainKind *kind, const StUnit *unit)
{
  return (kind->crushed_by & ST_CLASS_BIT (unit->kind->unit_class)) != 0;
}

gboolean
st_piece_is_clearable (const StTerrainKind *kind, const StUnit *unit)
{
  return (kind->cleared_by & ST_CLASS_BIT (unit->kind->unit_class)) != 0
         || (kind->sapped && (unit->kind->traits & ST_TRAIT_SAPPER) != 0);
}

gboolean
st_piece_is_cleared_in_battle (const StTerrainKind *kind, const StUnit *unit)
{
  return st_piece_is_crushed (kind, unit)
         || (kind->cleared_by != 0 && (unit->kind->traits & ST_TRAIT_SAPPER) != 0);
}

static gboolean
serves (const StSetupPiece *piece, StSide side)
{
  return piece->kind != NULL && (!piece->kind->owned || piece->owner == ST_SIDE_NONE || piece->owner == side);
}

static void
keep_largest (StGroundEffect *effect, const StTerrainKind *kind, int amount)
{
  if (amount > effect->amount)
    *effect = (StGroundEffect){ amount, kind };
}

StGroundEffect
st_ground_cover (const StGame *game, StHexId hex, const StUnit *attacker)
{
  const StGameHex *target = st_game_hex (game, hex);
  gboolean from_below = st_game_hex (game, attacker->hex)->passage.height < target->passage.height;
  gboolean from_outside =
      st_hex_is (game, hex, ST_TAG_SUNKEN) && !st_hex_is (game, attacker->hex, ST_TAG_SUNKEN);
  StGroundEffect cover = { 0 };

  if (target->unit != ST_NO_UNIT && st_is_vessel (&game->units[target->unit]))
    return cover;
  for (guint slot = 0; slot < ST_N_SLOTS; slot++)
    {
      const StSetupPiece *piece = st_setup_piece (game->setup, target->pieces[slot]);

      if (serves (piece, st_side_enemy (attacker->side)) && (from_below || !piece->kind->cover_from_below)
          && (from_outside || (piece->kind->passage.tags & ST_TAG_SUNKEN) == 0))
        keep_largest (&cover, piece->kind, piece->kind->cover[attacker->kind->unit_class]);
    }
  return cover;
}

StGroundEffect
st_ground_hamper (const StGame *game, const StUnit *unit)
{
  const StGameHex *hex = st_game_hex (game, unit->hex);
  StGroundEffect hamper = { 0 };

  for (guint slot = (hex->passage.tags & ST_TAG_SPAN) != 0 ? ST_LAYER_STRUCTURE : ST_LAYER_TILE;
       slot < ST_N_SLOTS && !st_is_vessel (unit); slot++)
    {
      const StTerrainKind *kind = kind_in (game, hex, slot);

      if (kind != NULL)
        keep_largest (&hamper, kind, kind->hamper[unit->kind->unit_class]);
    }
  return hamper;
}

StGroundEffect
st_ground_flags (const StGame *game, const StUnit *unit)
{
  StGroundEffect flags = { 0 };

  for (guint slot = 0; slot < ST_N_SLOTS && !st_is_vessel (unit); slot++)
    {
      const StSetupPiece *piece = st_setup_piece (game->setup, st_game_hex (game, unit->hex)->pieces[slot]);

      if (serves (piece, unit->side))
        keep_largest (&flags, piece->kind, piece->kind->flags[unit->kind->unit_class]);
    }
  return flags;
}

StGroundEffect
st_ground_reach (const StGame *game, const StUnit *unit)
{
  const StGameHex *hex = st_game_hex (game, unit->hex);
  StGroundEffect reach = { 0 };

  for (guint slot = 0; slot < ST_N_SLOTS; slot++)
    if (hex->pieces[slot] != ST_NO_PIECE)
      keep_largest (&reach, kind_in (game, hex, slot),
                    kind_in (game, hex, slot)->reach[unit->kind->unit_class]);
  return reach;
}
