#include "st-play-pictures.h"

#include <math.h>

#include "st-card-art.h"
#include "st-die-art.h"
#include "st-mark-art.h"
#include "st-medal-art.h"
#include "st-unit-art.h"

#define MEDAL_SPACING 1.16
#define DECK_LAYERS 3
#define DECK_STEP 3

typedef struct _Subject Subject;

struct _Subject
{
  void (*draw) (const Subject *subject, cairo_t *cr, StBox box);
  StArt *art;
  gconstpointer kind;
  guint which; /* the side, the symbol, or whether a card is turned */
  guint count;
  guint total;
};

static void
free_subject (gpointer subject)
{
  st_art_unref (((Subject *) subject)->art);
  g_free (subject);
}

static void
draw_cb (cairo_t *cr, double width, double height, gpointer user_data)
{
  const Subject *subject = user_data;

  subject->draw (subject, cr, (StBox){ 0, 0, width, height });
}

static void
show (StPicture *picture, Subject subject)
{
  const Subject *old = g_object_get_data (G_OBJECT (picture), "st-subject");
  Subject *kept;

  if (old != NULL && old->draw == subject.draw && old->kind == subject.kind && old->which == subject.which
      && old->count == subject.count && old->total == subject.total)
    return;
  kept = g_memdup2 (&subject, sizeof subject);
  st_art_ref (kept->art);
  st_picture_set_draw_func (picture, draw_cb, kept, free_subject);
  g_object_set_data (G_OBJECT (picture), "st-subject", kept);
}

static double
shorter_side (StBox box)
{
  return MIN (box.width, box.height);
}

static void
draw_emblem (const Subject *subject, cairo_t *cr, StBox box)
{
  st_draw_side_emblem (subject->art, cr, subject->which, st_box_center (box), shorter_side (box));
}

void
st_picture_show_emblem (StPicture *self, StArt *art, StSide side)
{
  show (self, (Subject){ draw_emblem, art, .which = side });
}

static void
draw_die (const Subject *subject, cairo_t *cr, StBox box)
{
  st_draw_die (subject->art, cr, subject->which, st_box_center (box), shorter_side (box));
}

void
st_picture_show_die (StPicture *self, StArt *art, StDie die)
{
  show (self, (Subject){ draw_die, art, .which = die });
}

static void
draw_reach (const Subject *subject, cairo_t *cr, StBox box)
{
  StMark mark = st_mark_reach (st_hex (0, 0), subject->which);

  st_mark_draw_sample (&mark, subject->art, cr, st_box_center (box), shorter_side (box));
}

void
st_picture_show_reach (StPicture *self, StArt *art, StReachMark reach)
{
  show (self, (Subject){ draw_reach, art, .which = reach });
}

static void
draw_unit (const Subject *subject, cairo_t *cr, StBox box)
{
  StPlacedUnit unit = st_placed_unit (((const StUnitKind *) subject->kind)->info.id, subject->which);

  st_draw_unit (subject->art, cr, &unit, st_box_center (box), MIN (box.width, box.height / 0.76));
}

void
st_picture_show_unit (StPicture *self, StArt *art, const StUnitKind *kind, StSide side)
{
  show (self, (Subject){ draw_unit, art, kind, .which = side });
}

static void
draw_card (const Subject *subject, cairo_t *cr, StBox box)
{
  if (subject->kind != NULL)
    st_draw_card (subject->art, cr, subject->kind, (gboolean) subject->which, box);
  else
    st_draw_card_back (subject->art, cr, box);
}

void
st_picture_show_card (StPicture *self, StArt *art, const StCardKind *card, gboolean seen_from_top)
{
  show (self, (Subject){ draw_card, art, card, .which = seen_from_top });
}

static void
draw_deck (const Subject *subject, cairo_t *cr, StBox box)
{
  const double spare = (DECK_LAYERS - 1) * DECK_STEP;
  double height = round (MIN (box.height - spare, (box.width - spare) * 1.4));
  double top = round ((box.height - height - spare) / 2);

  for (guint i = DECK_LAYERS - subject->count; i < DECK_LAYERS; i++)
    st_draw_card_back (subject->art, cr,
                       (StBox){ i * DECK_STEP, top + spare - i * DECK_STEP, box.width - spare, height });
}

void
st_picture_show_deck (StPicture *self, StArt *art, guint n_cards)
{
  show (self, (Subject){ draw_deck, art, .count = MIN (n_cards, DECK_LAYERS) });
}

/* Takes as many rows as make the medals largest. */
static void
draw_medals (const Subject *subject, cairo_t *cr, StBox box)
{
  StMedal medal = { .sides = ST_SIDE_BIT (subject->which), .value = 1 };
  guint columns = subject->total;
  double size = 0;
  double top = 0;
  double pitch;

  for (guint rows = 1; rows <= subject->total; rows++)
    {
      guint across = (subject->total + rows - 1) / rows;
      double fitted = floor (MIN (box.height / rows, box.width / across * MEDAL_SPACING));

      if (fitted > size)
        {
          size = fitted;
          columns = across;
          top = floor ((box.height - rows * size) / 2);
        }
    }

  pitch = MIN (size * MEDAL_SPACING, box.width / MAX (columns, 1));
  for (guint i = 0; i < subject->total; i++)
    {
      guint row = i / columns;
      StPoint center = st_point ((i % columns + 0.5) * pitch, top + (row + 0.5) * size);

      if (i < subject->count)
        st_draw_medal (subject->art, cr, &medal, center, size);
      else
        st_draw_medal_slot (cr, subject->which, center, size);
    }
}

void
st_picture_show_medals (StPicture *self, StArt *art, StSide side, guint won, guint needed)
{
  show (self, (Subject){ draw_medals, art, .which = side, .count = won, .total = needed });
}
