/* One command card, face up or down. */
#pragma once

#include <gtk/gtk.h>

#include "st-art.h"

typedef enum
{
  ST_CARD_HELD,
  ST_CARD_OFFERED, /* a click on it is an action */
  ST_CARD_BARRED,  /* others are offered, and this one is not */
  ST_CARD_IN_PLAY,
  ST_CARD_HIDDEN,
} StCardRole;

typedef struct
{
  const StCardKind *kind; /* NULL if it is hidden */
  StCardRole role;
  gboolean seen_from_top;
  gboolean idle; /* it would order no unit */
  gboolean committed;
  guint number;       /* by which the map knows a card in play, or 0 */
  const char *remark; /* translated: why it is barred, or which general has it; or NULL */
} StCardFace;

#define ST_TYPE_CARD_BUTTON (st_card_button_get_type ())

G_DECLARE_FINAL_TYPE (StCardButton, st_card_button, ST, CARD_BUTTON, GtkButton)

void st_card_button_show (StCardButton *self, StArt *art, const StCardFace *face);
const StCardFace *st_card_button_get_face (StCardButton *self);
