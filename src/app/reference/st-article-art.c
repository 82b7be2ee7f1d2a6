#include "st-article-art.h"

#include <string.h>

#include "st-card-art.h"
#include "st-die-art.h"
#include "st-map.h"
#include "st-shelves.h"
#include "st-unit-art.h"

/* Cards are laid out at this size, and scaled. */
#define CARD_WIDTH 150.0
#define CARD_HEIGHT 124.0

/* A NULL @card lies face down. */
static void
draw_card (StArt *art, cairo_t *cr, const StCardKind *card, StBox box)
{
  double scale = MIN (box.width / CARD_WIDTH, box.height / CARD_HEIGHT);
  StBox face = st_box_about (st_point (0, 0), CARD_WIDTH, CARD_HEIGHT);

  cairo_save (cr);
  cairo_translate (cr, box.width / 2, box.height / 2);
  cairo_scale (cr, scale, scale);
  if (card != NULL)
    st_draw_card (art, cr, card, FALSE, face);
  else
    st_draw_card_back (art, cr, face);
  cairo_restore (cr);
}

static void
draw_board (StArt *art, cairo_t *cr, StBoardPreset preset, const char *face, StBox box)
{
  g_autoptr (StScenario) blank = st_scenario_new ();

  blank->board = st_board_preset (preset);
  blank->face = face != NULL ? face : blank->face;
  st_map_draw_to_fit (&(StMap){ .art = art, .catalogue = st_art_get_catalogue (art), .scenario = blank }, cr,
                      ST_EXTENT_BOARD, box.width, box.height);
}

static void
draw_brush (StArt *art, cairo_t *cr, StBrush brush, StBox box)
{
  st_brush_draw (&brush, art, NULL, cr, box.width, box.height);
}

static void
draw_record (StArt *art, cairo_t *cr, StSort sort, gconstpointer record, StBox box)
{
  const char *id = ((const StKindInfo *) record)->id;

  if (sort == ST_SORT_TERRAIN)
    draw_brush (art, cr, st_brush_for_piece (id), box);
  else if (sort == ST_SORT_UNIT)
    draw_brush (art, cr, st_brush_for_unit (id, ST_SIDE_ALLIES), box);
  else if (sort == ST_SORT_BADGE)
    draw_brush (art, cr, st_brush_for_badge (id), box);
  else if (sort == ST_SORT_FACE)
    draw_board (art, cr, ST_BOARD_STANDARD, id, box);
  else if (sort == ST_SORT_NATION)
    st_draw_side_emblem (art, cr, ((const StNation *) record)->side, st_box_center (box),
                         0.8 * MIN (box.width, box.height));
  else
    draw_card (art, cr, sort == ST_SORT_CARD ? record : NULL, box);
}

/* On paper, as many are drawn in ink alone. */
static void
draw_sprite (StArt *art, cairo_t *cr, const char *name, StBox box)
{
  double size = MIN (box.width, box.height) - 2;
  StBox paper = st_box_about (st_box_center (box), size, size);

  if (!st_art_has_sprite (art, name))
    return;
  st_path_rounded_box (cr, paper, 0.16 * size);
  st_fill_with_keyline (cr, ST_COLOR_PAPER, st_color_mix (ST_COLOR_PAPER, ST_COLOR_INK, 0.25), 0.5);
  st_art_fit_sprite (art, cr, name, st_box_inset (paper, 0.1 * size),
                     &(StTint){ ST_COLOR_INK, ST_COLOR_CREAM });
}

void
st_draw_article (StArt *art, cairo_t *cr, const StArticle *article, double width, double height)
{
  const char *name = strchr (article->picture, '/') + 1;
  StBox box = { 0, 0, width, height };
  StSort sort = ST_SORT_TERRAIN;
  gconstpointer record = st_key_find_record (article->picture, st_art_get_catalogue (art), &sort);
  StDie die = ST_DIE_STAR;

  if (record != NULL)
    draw_record (art, cr, sort, record, box);
  else if (g_str_has_prefix (article->picture, "board/"))
    draw_board (art, cr, g_str_equal (name, "overlord") ? ST_BOARD_OVERLORD : ST_BOARD_BREAKTHROUGH, NULL,
                box);
  else if (g_str_has_prefix (article->picture, "die/") && st_die_parse (name, &die))
    st_draw_die (art, cr, die, st_box_center (box), MIN (width, height));
  else
    draw_sprite (art, cr, name, box);
}

typedef struct
{
  StArt *art;
  StArticle article; /* only its picture is set */
} Subject;

static void
draw_cb (cairo_t *cr, double width, double height, gpointer user_data)
{
  const Subject *subject = user_data;

  st_draw_article (subject->art, cr, &subject->article, width, height);
}

static void
free_subject (gpointer subject)
{
  st_art_unref (((Subject *) subject)->art);
  g_free (subject);
}

void
st_picture_show_article (StPicture *self, StArt *art, const StArticle *article)
{
  Subject subject = { st_art_ref (art), { .picture = article->picture } };

  st_picture_set_draw_func (self, draw_cb, g_memdup2 (&subject, sizeof subject), free_subject);
}
