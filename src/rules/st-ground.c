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
  merged->no_battle_here |= layer->no_battle_here;
  if (layer->cap > 0 && (merged->cap == 0 || layer->cap < merged->cap))
    merged->cap = layer->cap;
  merged->height = MAX (merged->height, layer->height);
  merged->sight = MAX (merged->sight, layer->sight);
  merged->first_step |= layer->first_step;
  merged->no_retreat |= layer->no_retreat;
}

void
st_game_hex_merge (StGameHex *hex, const StSetup *setup)
{
  const StSetupPiece *tile = st_setup_piece (setup, hex->pieces[ST_LAYER_TILE]);

  hex->passage = (StPassage){ .enter = { ST_ALL_CLASSES, ST_ALL_CLASSES } };
  hex->sloped = FALSE;
  hex->road = tile->kind != NULL && tile->kind->track == ST_TRACK_ROAD ? tile->edges : 0;
  for (guint slot = 0; slot < ST_N_SLOTS; slot++)
    if (hex->pieces[slot] != ST_NO_PIECE)
      {
        const StTerrainKind *kind = st_setup_piece (setup, hex->pieces[slot])->kind;

        merge_passage (&hex->passage, &kind->passage);
        hex->sloped |= kind->slope.inward || kind->slope.outward;
      }
}

void
st_play_add_piece (StPlay *play, StHexId hex, const StTerrainKind *kind)
{
  StGameHex *place = (StGameHex *) st_game_hex (play->game, hex);
  guint free_slot = ST_N_SLOTS;

  /* Sandbags can be dug beside another obstacle, so a later slot serves if the kind's own is taken. */
  for (guint slot = kind->layer; slot < ST_N_SLOTS; slot++)
    if (place->pieces[slot] == ST_NO_PIECE)
      free_slot = MIN (free_slot, slot);
    else if (kind_in (play->game, place, slot)->info.id == kind->info.id)
      return;
  if (free_slot == ST_N_SLOTS)
    return;

  place->pieces[free_slot] = st_setup_plain_piece (kind);
  st_game_hex_merge (place, play->game->setup);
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
  StGameHex *hex = (StGameHex *) st_game_hex (play->game, unit->hex);

  for (guint slot = 0; slot < ST_N_SLOTS; slot++)
    {
      const StTerrainKind *kind = kind_in (play->game, hex, slot);

      if (kind != NULL && test (kind, unit))
        {
          hex->pieces[slot] = ST_NO_PIECE;
          st_game_hex_merge (hex, play->game->setup);
          ST_EMIT (play, ST_EVENT_PIECE_GONE, unit->side, .terrain = kind, .hex = unit->hex);
        }
    }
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
  return (kind->cleared_by & ST_CLASS_BIT (unit->kind->unit_class)) != 0;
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
  StGroundEffect cover = { 0 };

  for (guint slot = 0; slot < ST_N_SLOTS; slot++)
    {
      const StSetupPiece *piece = st_setup_piece (game->setup, target->pieces[slot]);

      if (serves (piece, st_side_enemy (attacker->side)) && (from_below || !piece->kind->cover_from_below))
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
       slot < ST_N_SLOTS; slot++)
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

  for (guint slot = 0; slot < ST_N_SLOTS; slot++)
    {
      const StSetupPiece *piece = st_setup_piece (game->setup, st_game_hex (game, unit->hex)->pieces[slot]);

      if (serves (piece, unit->side))
        keep_largest (&flags, piece->kind, piece->kind->flags[unit->kind->unit_class]);
    }
  return flags;
}

static guint
slope_cost (const StSlope *slope, gboolean inward, StTags other_tags, StClass unit_class, StGait gait)
{
  gboolean matches = ((other_tags & slope->tags) != 0) != slope->unless;

  if (!matches || !(inward ? slope->inward : slope->outward)
      || (gait == ST_GAIT_RETREAT && slope->spares_retreats))
    return 1;
  if (gait == ST_GAIT_TAKE_GROUND && inward && slope->bars_taking_ground)
    return ST_STEP_FORBIDDEN;
  return slope->cost[unit_class];
}

guint
st_ground_step_cost (const StGame *game, const StUnit *unit, StHexId from, StHexId to, StGait gait)
{
  const StGameHex *left = st_game_hex (game, from);
  const StGameHex *entered = st_game_hex (game, to);
  StClass unit_class = unit->kind->unit_class;
  guint cost = 1;

  for (guint slot = 0; (left->sloped || entered->sloped) && slot < ST_N_SLOTS; slot++)
    {
      const StTerrainKind *out_of = kind_in (game, left, slot);
      const StTerrainKind *into = kind_in (game, entered, slot);
      guint out_cost =
          out_of != NULL ? slope_cost (&out_of->slope, FALSE, entered->passage.tags, unit_class, gait) : 1;
      guint in_cost =
          into != NULL ? slope_cost (&into->slope, TRUE, left->passage.tags, unit_class, gait) : 1;

      cost = MAX (cost, MAX (out_cost, in_cost));
    }
  return cost;
}
