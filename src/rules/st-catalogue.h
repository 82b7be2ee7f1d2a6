/* Every kind of piece and card. It is filled once, then only read, from any thread. */
#pragma once

#include "st-kinds.h"

typedef struct _StCatalogue StCatalogue;

/* The sorts of record. Each begins with an StKindInfo. */
typedef enum
{
  ST_SORT_TERRAIN, /* StTerrainKind */
  ST_SORT_FACE,    /* StFace */
  ST_SORT_UNIT,    /* StUnitKind */
  ST_SORT_BADGE,   /* StBadge */
  ST_SORT_NATION,  /* StNation */
  ST_SORT_CARD,    /* StCardKind */
  ST_SORT_DECK,    /* StDeck */
  ST_SORT_GROUP,   /* StKindInfo: a heading under which kinds are listed */
  ST_SORT_BOX,     /* StKindInfo: the base game or an expansion */
  ST_SORT_SUPPLY,  /* StSupply */
} StSort;

#define ST_N_SORTS 10

StCatalogue *st_catalogue_new (void);
StCatalogue *st_catalogue_ref (const StCatalogue *self);
void st_catalogue_unref (StCatalogue *self);

/* Adds a record from its properties as they are written in data. It may refer to earlier records only.
 * @m44 is an array of const StPairs, or NULL. */
gboolean st_catalogue_add (StCatalogue *self, StSort sort, const StPairs *properties, const StPairs *look,
                           GPtrArray *m44, GError **error);

guint st_catalogue_count (const StCatalogue *self, StSort sort);
gconstpointer st_catalogue_at (const StCatalogue *self, StSort sort, guint index);

/* These return NULL for an unknown or NULL id. */
gconstpointer st_catalogue_find (const StCatalogue *self, StSort sort, const char *id);
const StTerrainKind *st_catalogue_find_terrain (const StCatalogue *self, const char *id);
const StUnitKind *st_catalogue_find_unit (const StCatalogue *self, const char *id);
const StCardKind *st_catalogue_find_card (const StCatalogue *self, const char *id);

const StDeck *st_catalogue_usual_deck (const StCatalogue *self, const StBoard *board);

/* Returns the marker that stands for @token on the map. */
const StTerrainKind *st_catalogue_find_token (const StCatalogue *self, StToken token);

/* Change the properties named in @changes, as when one placed piece differs from its kind. */
gboolean st_terrain_kind_override (StTerrainKind *kind, const StPairs *changes, GError **error);
gboolean st_unit_kind_override (StUnitKind *kind, const StPairs *changes, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (StCatalogue, st_catalogue_unref)
