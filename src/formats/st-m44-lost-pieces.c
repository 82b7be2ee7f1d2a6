/* Translators: in the sentences of this file, {hexes} becomes a list such as “C3, D3 and E3”, and must stay
 * as it is. */
#include "st-m44-losses.h"

#include <glib/gi18n.h>

#include "st-words.h"

/* Compares two records but for their StKindInfo. Both come from zeroed memory, so padding does not differ. */
static gboolean
play_alike (gconstpointer a, gconstpointer b, gsize size)
{
  return memcmp ((const StKindInfo *) a + 1, (const StKindInfo *) b + 1, size - sizeof (StKindInfo)) == 0;
}

static gboolean
keeps_shape (const StTerrainKind *kind, const StPiece *before, const StPiece *after)
{
  int period = kind != NULL && kind->turning == ST_TURNS_FREELY ? 180 : 360;

  /* A lake or a trench that states no edges takes them from its neighbours. */
  if (kind != NULL && kind->layer == ST_LAYER_TILE && kind->track == ST_TRACK_NONE && before->edges == 0)
    return TRUE;
  return before->edges == after->edges && before->other_edges == after->other_edges
         && before->angle % period == after->angle % period;
}

/* A piece in the face's own style reads back with none. */
static gboolean
keeps_style (const StAudit *self, const StPiece *before, const StPiece *after)
{
  const StFace *face = st_catalogue_find (self->catalogue, ST_SORT_FACE, self->before->face);

  return before->style == NULL
         || before->style == (after->style != NULL ? after->style : st_m44_get_spelling (face, "style"));
}

static gboolean
dress_piece (const StTerrainKind *kind, const StPairs *overrides, StTerrainKind *out_own)
{
  if (kind != NULL)
    memcpy (out_own, kind, sizeof *kind);
  return kind != NULL && st_terrain_kind_override (out_own, overrides, NULL);
}

/* A hill that none may enter reads back as an impassable hill, which plays the same. */
static gboolean
keeps_properties (const StAudit *self, const StPiece *before, const StPiece *after)
{
  StTerrainKind was;
  StTerrainKind is;

  if (before->overrides == after->overrides)
    return TRUE;
  return dress_piece (st_m44_find_written (&self->m44, ST_SORT_TERRAIN, before->kind), before->overrides,
                      &was)
         && dress_piece (st_catalogue_find_terrain (self->catalogue, after->kind), after->overrides, &is)
         && play_alike (&was, &is, sizeof was);
}

/* Markers may come back in another order. */
static const StPiece *
find_counterpart (const StCell *after, guint slot, const char *kind)
{
  if (slot < ST_LAYER_MARKER)
    return after->pieces[slot].kind != NULL ? &after->pieces[slot] : NULL;
  for (slot = ST_LAYER_MARKER; slot < ST_N_SLOTS; slot++)
    if (after->pieces[slot].kind == kind)
      return &after->pieces[slot];
  return NULL;
}

static void
audit_piece (const StAudit *self, StHex hex, const StPiece *before, const StPiece *after)
{
  const StTerrainKind *kind = st_catalogue_find_terrain (self->catalogue, before->kind);
  const char *name = st_kind_name (self->catalogue, ST_SORT_TERRAIN, before->kind);

  if (after == NULL && st_m44_count_spellings (kind) == 0)
    st_audit_add_at (self, hex, _ ("“%s” at {hexes} is left out, since the format has no such piece."), name);
  else if (after == NULL)
    st_audit_add_at (self, hex,
                     _ ("“%s” at {hexes} is left out, since the format has no place for it there."), name);
  if (after == NULL)
    return;

  if (st_m44_get_spelling (kind, "instead") != NULL)
    st_audit_add_at (self, hex, _ ("“%s” at {hexes} becomes “%s”."), name,
                     st_kind_name (self->catalogue, ST_SORT_TERRAIN, after->kind));
  if (!keeps_shape (kind, before, after))
    st_audit_add_at (self, hex, "%s",
                     _ ("No real tile has the shape or angle drawn at {hexes}; the nearest is used."));
  if (!keeps_style (self, before, after))
    st_audit_add_at (self, hex, "%s", _ ("No real tile has the look chosen at {hexes}; another is used."));
  if (!keeps_properties (self, before, after))
    st_audit_add_at (self, hex, "%s", _ ("The terrain at {hexes} loses its own properties."));
}

static gboolean
dress_unit (const StUnitKind *kind, const StPairs *overrides, StUnitKind *out_own)
{
  if (kind != NULL)
    memcpy (out_own, kind, sizeof *kind);
  return kind != NULL && st_unit_kind_override (out_own, overrides, NULL);
}

static gboolean
keeps_abilities (const StUnitKind *kind, const StPlacedUnit *before, const StPlacedUnit *after)
{
  StUnitKind was;
  StUnitKind is;

  return before->overrides == after->overrides
         || (dress_unit (kind, before->overrides, &was) && dress_unit (kind, after->overrides, &is)
             && play_alike (&was, &is, sizeof was));
}

static const char *
get_badge (const StAudit *self, const StPlacedUnit *unit)
{
  const StUnitKind *kind = st_catalogue_find_unit (self->catalogue, unit->kind);

  return unit->badge != NULL || kind == NULL ? unit->badge : kind->badge;
}

static gboolean
is_of_army (const StAudit *self, const StPlacedUnit *unit, const char *army)
{
  const StBadge *badge = st_catalogue_find (self->catalogue, ST_SORT_BADGE, unit->badge);

  return (badge != NULL && badge->nation == army)
         || (unit->army == NULL && army == self->after->forces[unit->side].nation)
         || army == st_m44_choose_nation (&self->m44, unit->side, "army", unit->army)->info.id;
}

static void
audit_unit (const StAudit *self, StHex hex, const StPlacedUnit *before, const StPlacedUnit *after)
{
  const StUnitKind *kind = st_catalogue_find_unit (self->catalogue, before->kind);
  const char *name = st_kind_name (self->catalogue, ST_SORT_UNIT, before->kind);
  const char *badge = get_badge (self, after);

  if (after->kind == NULL)
    {
      st_audit_add_at (self, hex,
                       _ ("“%s” at {hexes} is left out, since the format has no place for it there."), name);
      return;
    }
  if (kind != NULL && after->kind == kind->other_era)
    st_audit_add_at (self, hex, _ ("“%s” at {hexes} becomes “%s”, since the date sets the era of weapons."),
                     name, st_kind_name (self->catalogue, ST_SORT_UNIT, after->kind));
  else if (after->kind != before->kind)
    st_audit_add_at (self, hex, _ ("“%s” at {hexes} becomes “%s”."), name,
                     st_kind_name (self->catalogue, ST_SORT_UNIT, after->kind));
  else if (before->figures != ST_KIND_FIGURES
           && st_placed_unit_count_figures (after, self->catalogue) != before->figures)
    st_audit_add_at (self, hex, _ ("“%s” at {hexes} goes back to its usual strength."), name);

  if (!keeps_abilities (kind, before, after))
    st_audit_add_at (self, hex, "%s", _ ("Units lose their own properties at {hexes}."));
  if (before->badge != NULL && before->badge != badge)
    st_audit_add_at (self, hex, "%s", _ ("Units lose their badges at {hexes}."));
  if (before->army != NULL && !is_of_army (self, after, before->army))
    st_audit_add_at (self, hex, _ ("Units at {hexes} are no longer marked as those of %s."),
                     st_kind_name (self->catalogue, ST_SORT_NATION, before->army));
}

void
st_audit_board (const StAudit *self)
{
  if (!st_board_equal (&self->before->board, &self->after->board))
    st_audit_add (self, "%s", _ ("The flank lines go back to where the board prints them."));
  if (self->before->face != self->after->face)
    st_audit_add (self, _ ("The board’s face “%s” becomes “%s”; describe it in the briefing."),
                  st_kind_name (self->catalogue, ST_SORT_FACE, self->before->face),
                  st_kind_name (self->catalogue, ST_SORT_FACE, self->after->face));

  ST_FOR_EACH (const StCell, cell, self->before->cells)
    {
      const StCell *found = st_scenario_get_cell (self->after, cell->at);
      StCell other = found != NULL ? *found : st_cell (cell->at);

      for (guint slot = 0; slot < ST_N_SLOTS; slot++)
        if (cell->pieces[slot].kind != NULL)
          audit_piece (self, cell->at, &cell->pieces[slot],
                       find_counterpart (&other, slot, cell->pieces[slot].kind));
      if (cell->unit.kind != NULL)
        audit_unit (self, cell->at, &cell->unit, &other.unit);
    }
}
