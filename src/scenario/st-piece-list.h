/* The piece list: what a scenario needs, against what the author's boxes hold. */
#pragma once

#include "st-lots.h"

#define ST_MAX_BOX_COPIES 9
#define ST_MAX_OWN_COUNT 999

/* What the author owns. With no box named, nothing is known, and nothing is compared. */
typedef struct
{
  const StPairs *boxes;  /* the id of a box, to how many of it */
  const StPairs *counts; /* the key of a need, to the author's own count of it in all the boxes together */
} StCollection;

guint st_collection_count_copies (const StCollection *self, const char *box);
void st_collection_set_copies (StCollection *self, const char *box, guint copies);

/* A negative @count goes back to the catalogue's. */
void st_collection_correct (StCollection *self, const char *key, int count);

/* Whether a need can have this key. */
gboolean st_piece_need_key_is_known (const char *key, const StCatalogue *catalogue);

typedef enum
{
  ST_FIT_UNKNOWN, /* no box is named */
  ST_FIT_ENOUGH,
  ST_FIT_DOUBTFUL, /* more than the boxes are known to hold */
  ST_FIT_SHORT,
  ST_FIT_NO_BOX,
} StFit;

typedef struct
{
  const char *key;   /* interned: "woods-tiles", "armor-figures:axis", "road:curve" */
  char *name;        /* translated */
  const char *box;   /* the id of the box that it comes in, or NULL */
  const StLot *lot;  /* the first that counts toward it; NULL if only arrivals do */
  gboolean is_total; /* its pieces are in other needs too */
  guint needed;
  guint held;
  gboolean confirmed; /* otherwise the boxes hold at least @held */
  gboolean corrected; /* @held is the author's own count */
  StFit fit;
  GArray *hexes; /* of StHex */
} StPieceNeed;

/* Returns an array of StPieceNeed, which borrow from @lots, the lots of the scenario that compiles to @setup.
 * Units that arrive later count too. Tiles of a shape that no box has are left out. */
GPtrArray *st_list_piece_needs (const GPtrArray *lots, const StSetup *setup, const StCollection *owned);

/* A few translated words: "May not fit", "3 short". Empty for ST_FIT_UNKNOWN. */
char *st_piece_need_describe_fit (const StPieceNeed *need);

/* "14", or "at least 14". Empty where the boxes are not known to hold any. */
char *st_piece_need_describe_held (const StPieceNeed *need);

/* Returns how many of @lot the boxes lack, or may lack. */
guint st_lot_count_lacking (const StLot *lot, const GPtrArray *needs);
