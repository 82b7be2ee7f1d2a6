/* One overlay, worked out for one position: its marks and its words. It has no widgets, holds its own copy of
 * the position, and can be made on any thread. */
#pragma once

#include "st-game.h"
#include "st-mark.h"

typedef enum
{
  ST_OVERLAY_NONE,
  ST_OVERLAY_REACH,
  ST_OVERLAY_SIGHT,
  ST_OVERLAY_THREAT,
  ST_OVERLAY_MARCH,
  ST_OVERLAY_FORCES,
} StOverlayKind;

/* A sample of a mark, and what it means. */
typedef struct
{
  StMark mark;
  const char *meaning; /* translated */
} StOverlayKey;

#define ST_MAX_OVERLAY_KEYS 3

typedef struct
{
  StOverlayKind kind;
  StSetup *setup;
  StGame *game;
  StUnit unit; /* whose reach or sight it shows, real or imagined; the other overlays use only its side */

  GArray *marks; /* of StMark */
  char *summary; /* a translated sentence or two; NULL for the forces, which are a table */
  guint n_keys;
  StOverlayKey keys[ST_MAX_OVERLAY_KEYS];

  GArray *routes; /* of StRoute, for reach */
  guint8 *values; /* dice or turns for each hex, for threat and march */
} StOverlay;

/* The overlay is empty until it is worked out, which for a whole side can take long. The hex of @unit may be
 * ST_NO_HEX, and the summary then asks for one. */
StOverlay *st_overlay_new (StOverlayKind kind, const StGame *game, const StUnit *unit);
void st_overlay_work_out (StOverlay *self);
void st_overlay_free (StOverlay *self);

/* Returns a translated sentence about @hex and adds its marks to @marks; NULL if there is nothing to say. */
char *st_overlay_probe (const StOverlay *self, StHexId hex, GArray *marks);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (StOverlay, st_overlay_free)
