#include "st-sheet.h"

#include "st-clip.h"
#include "st-headline.h"
#include "st-lettering.h"
#include "st-piece-art.h"
#include "st-words.h"

#include <glib/gi18n.h>

/* In hex widths. */
#define HEAD_HEIGHT 1.15
#define FOOT_HEIGHT 0.95
#define SIDE_MARGIN 0.3
#define CAPTION_SIZE 0.2
#define EMBLEM_SIZE 0.44

typedef enum
{
  ALIGN_START,
  ALIGN_CENTER,
  ALIGN_END,
} Align;

typedef struct
{
  StLetters letters;
  double size;
  StColor color;
} Pen;

typedef struct
{
  Pen pen;
  const char *text;
  double max_width; /* in hundredths of a hex width */
} Writing;

typedef enum
{
  KEY_TEMPORARY,
  KEY_PERMANENT,
  KEY_SUDDEN_DEATH,
  N_MEDAL_KEYS,
} MedalKey;

/* Everything that the sheet says. */
typedef struct
{
  char *title;
  char *subtitle;
  char *terms[ST_N_SIDES];
  StSide top;
  StSides medals[N_MEDAL_KEYS]; /* those of the first objective of each sort, or 0 */
} Wording;

static const Pen title_pen = { ST_LETTERS_CAPITALS, 0.37, ST_COLOR_INK };
static const Pen subtitle_pen = { ST_LETTERS_CAPTION, 0.225, ST_COLOR_RIM_NAMES };
static const Pen side_pen = { ST_LETTERS_CAPITALS, 0.21, ST_COLOR_INK };
static const Pen caption_pen = { ST_LETTERS_CAPTION, CAPTION_SIZE, ST_COLOR_RIM_NAMES };

static char *
dup_subtitle (const StScenario *scenario, const char *language)
{
  g_autofree char *own = st_dup_one_line (st_scenario_get_text (scenario, language, ST_TEXT_SUBTITLE));
  g_autofree char *date = st_dup_date (scenario->date);
  GString *line = g_string_new (own);

  if (line->len == 0 && scenario->front != NULL)
    st_append_part (line, st_front_name (scenario->front));
  st_append_part (line, date);
  return g_string_free (line, FALSE);
}

static Wording
get_wording (const StScenario *scenario, const char *language)
{
  g_autofree char *title = st_dup_one_line (st_scenario_get_text (scenario, language, ST_TEXT_TITLE));
  Wording wording = {
    .title = st_dup_capitals (title),
    .subtitle = dup_subtitle (scenario, language),
    .terms = { st_dup_terms (scenario, ST_SIDE_ALLIES), st_dup_terms (scenario, ST_SIDE_AXIS) },
    .top = scenario->top == ST_SIDE_ALLIES ? ST_SIDE_ALLIES : ST_SIDE_AXIS,
  };

  for (guint i = scenario->objectives->len; i-- > 0;)
    {
      const StObjectiveTerms *terms = &g_array_index (scenario->objectives, StObjective, i).terms;
      MedalKey key = terms->permanent ? KEY_PERMANENT : KEY_TEMPORARY;

      wording.medals[terms->sudden_death ? KEY_SUDDEN_DEATH : key] = terms->sides;
    }
  return wording;
}

static void
wording_clear (Wording *wording)
{
  g_free (wording->title);
  g_free (wording->subtitle);
  g_free (wording->terms[ST_SIDE_ALLIES]);
  g_free (wording->terms[ST_SIDE_AXIS]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Wording, wording_clear)

static void
paint_writing (StArt *art, cairo_t *cr, gconstpointer data)
{
  const Writing *writing = data;

  st_set_color (cr, writing->pen.color, 1);
  st_draw_lettering (cr, writing->pen.letters, writing->text, st_point (0, 0),
                     writing->pen.size * ST_HEX_UNITS, writing->max_width);
}

/* Writes about @center, in letters small enough to fit in @room. */
static void
write_centered (const StMap *map, cairo_t *cr, const Pen *pen, const char *text, StPoint center, double room)
{
  Writing writing = { *pen, text, room / map->layout.hex_width * ST_HEX_UNITS };
  double size = pen->size * ST_HEX_UNITS;
  g_autofree char *key = g_strdup_printf ("writing %d %d %06x %d %s", pen->letters, (int) (size * 10),
                                          pen->color, (int) (writing.max_width * 100), text);

  st_art_stamp (map->art, cr, key, center, map->layout.hex_width / ST_HEX_UNITS,
                st_box_about (st_point (0, 0), writing.max_width + size, 1.8 * size), paint_writing,
                &writing);
}

static double
measure (const StMap *map, const Pen *pen, const char *text)
{
  g_auto (StLettering) lettering = st_lettering (pen->letters, text, pen->size * map->layout.hex_width);

  return st_lettering_get_width (&lettering);
}

/* Returns the width that the text took. */
static double
write_aligned (const StMap *map, cairo_t *cr, const Pen *pen, const char *text, StPoint at, Align align,
               double room)
{
  double natural = measure (map, pen, text);
  double width = MIN (natural, room);

  if (width > 0)
    write_centered (map, cr, pen, text, st_point (at.x + width * (ALIGN_CENTER - (int) align) / 2, at.y),
                    width);
  return width;
}

/* Returns the right end of what it draws. */
static double
draw_side (const StMap *map, cairo_t *cr, const Wording *wording, StSide side, StPoint left)
{
  double unit = map->layout.hex_width;
  double room = 2.9 * unit;
  g_autofree char *name = st_dup_capitals (st_side_name (side));
  StPoint text = st_point_offset (left, EMBLEM_SIZE + 0.13, 0, unit);
  double name_width, terms_width;

  st_draw_side_emblem (map->art, cr, side, st_point_offset (left, EMBLEM_SIZE / 2, 0, unit),
                       EMBLEM_SIZE * unit);
  name_width =
      write_aligned (map, cr, &side_pen, name, st_point_offset (text, 0, -0.125, unit), ALIGN_START, room);
  terms_width = write_aligned (map, cr, &caption_pen, wording->terms[side],
                               st_point_offset (text, 0, 0.14, unit), ALIGN_START, room);
  return text.x + MAX (name_width, terms_width);
}

static void
draw_title (const StMap *map, cairo_t *cr, const Wording *wording, StBox area)
{
  double unit = map->layout.hex_width;
  StPoint middle = st_box_center (area);
  gboolean both = wording->title[0] != '\0' && wording->subtitle[0] != '\0';
  StPoint lower = st_point_offset (middle, 0, both ? 0.24 : 0, unit);
  double title =
      write_aligned (map, cr, &title_pen, wording->title, st_point_offset (middle, 0, both ? -0.15 : 0, unit),
                     ALIGN_CENTER, area.width);
  double subtitle =
      write_aligned (map, cr, &subtitle_pen, wording->subtitle, lower, ALIGN_CENTER, area.width);
  double inner = subtitle / 2 + 0.22 * unit;
  double rule = MIN (MAX (title / 2, inner + 0.6 * unit), area.width / 2) - inner;

  if (subtitle <= 0 || rule < 0.2 * unit)
    return;
  cairo_rectangle (cr, middle.x - inner - rule, lower.y, rule, 0.012 * unit);
  cairo_rectangle (cr, middle.x + inner, lower.y, rule, 0.012 * unit);
  st_set_color (cr, ST_COLOR_RIM_NAMES, 0.65);
  cairo_fill (cr);
}

static void
draw_head (const StMap *map, cairo_t *cr, const Wording *wording, StBox head)
{
  static const Pen north_pen = { ST_LETTERS_CAPITALS, 0.17, ST_COLOR_INK };
  double unit = map->layout.hex_width;
  double y = head.y + 0.6 * unit;
  double left =
      draw_side (map, cr, wording, wording->top, st_point (head.x + SIDE_MARGIN * unit, y)) + 0.3 * unit;
  double right = head.x + head.width - 1.2 * unit;
  double centered = head.width - 2 * (left - head.x);
  double wanted = measure (map, &title_pen, wording->title);
  StPoint compass = st_point (head.x + head.width - 0.66 * unit, y + 0.03 * unit);

  /* A title keeps to the middle of the sheet for as long as it fits there. */
  draw_title (
      map, cr, wording,
      (StBox){ left, head.y, MIN (MAX (centered, MAX (wanted, 3 * unit)), right - left), 1.2 * unit });

  st_art_draw_sprite (map->art, cr, "landscape/compass", compass, unit, NULL);
  /* Translators: north, on the compass rose of the map. */
  write_centered (map, cr, &north_pen, C_ ("compass", "N"), st_point_offset (compass, 0, -0.44, unit),
                  unit / 2);
}

/* Returns where the next key ends. */
static double
draw_flank_key (const StMap *map, cairo_t *cr, StPoint right)
{
  double unit = map->layout.hex_width;

  right.x -=
      write_aligned (map, cr, &caption_pen, _ ("Flank line"), right, ALIGN_END, 2 * unit) + 0.14 * unit;
  for (int dash = 0; dash < 3; dash++)
    cairo_rectangle (cr, right.x - (0.1 + 0.15 * dash) * unit, right.y - 0.008 * unit, 0.1 * unit,
                     0.036 * unit);
  st_set_color (cr, ST_COLOR_FLANK_LINE, 1);
  cairo_fill (cr);
  return right.x - 0.75 * unit;
}

/* The legend is written from the right, as much of it as fits after @left. */
static void
draw_legend (const StMap *map, cairo_t *cr, const Wording *wording, double left, StPoint right)
{
  const char *captions[N_MEDAL_KEYS] = { _ ("Medal while held"), _ ("Permanent medal"),
                                         _ ("Wins the battle") };
  double unit = map->layout.hex_width;

  if (map->scenario->board.n_flank_lines > 0)
    right.x = draw_flank_key (map, cr, right);
  for (int key = N_MEDAL_KEYS - 1; key >= 0; key--)
    {
      StMedal medal = { wording->medals[key], key == KEY_PERMANENT, key == KEY_SUDDEN_DEATH, 1 };

      if (medal.sides == 0 || right.x - measure (map, &caption_pen, captions[key]) - 0.5 * unit < left)
        continue;
      right.x -= write_aligned (map, cr, &caption_pen, captions[key], right, ALIGN_END, right.x - left);
      st_draw_medal (map->art, cr, &medal, st_point_offset (right, -0.26, 0, unit), 0.42 * unit);
      right.x -= 0.72 * unit;
    }
}

static void
draw_foot (const StMap *map, cairo_t *cr, const Wording *wording, StBox foot)
{
  double margin = SIDE_MARGIN * map->layout.hex_width;
  double y = foot.y + 0.46 * foot.height;
  double left = draw_side (map, cr, wording, st_side_enemy (wording->top), st_point (foot.x + margin, y));

  draw_legend (map, cr, wording, left + margin, st_point (foot.x + foot.width - margin, y));
}

static StBox
get_head (const StMap *map)
{
  StBox sheet = st_layout_extent (&map->layout, &map->scenario->board, ST_EXTENT_SHEET);

  return (StBox){ sheet.x, sheet.y, sheet.width, HEAD_HEIGHT * map->layout.hex_width };
}

static StBox
get_foot (const StMap *map)
{
  StBox sheet = st_layout_extent (&map->layout, &map->scenario->board, ST_EXTENT_SHEET);
  double height = FOOT_HEIGHT * map->layout.hex_width;

  return (StBox){ sheet.x, sheet.y + sheet.height - height, sheet.width, height };
}

void
st_sheet_draw (const StMap *map, cairo_t *cr)
{
  StBox sheet = st_layout_extent (&map->layout, &map->scenario->board, ST_EXTENT_SHEET);
  cairo_rectangle_int_t paper = st_box_round_out (sheet);
  gboolean shows_head = st_clip_meets_box (cr, get_head (map));
  gboolean shows_foot = st_clip_meets_box (cr, get_foot (map));
  g_auto (Wording) wording = { 0 };

  cairo_rectangle (cr, paper.x, paper.y, paper.width, paper.height);
  st_set_color (cr, map->pale ? ST_COLOR_WHITE : ST_COLOR_PAPER, 1);
  cairo_fill (cr);

  if (shows_head || shows_foot)
    wording = get_wording (map->scenario, map->language);
  if (shows_head)
    draw_head (map, cr, &wording, get_head (map));
  if (shows_foot)
    draw_foot (map, cr, &wording, get_foot (map));
}

void
st_sheet_add_stale (const StMap *map, const StScenario *before, cairo_region_t *stale)
{
  g_auto (Wording) old = get_wording (before, map->language);
  g_auto (Wording) new = get_wording (map->scenario, map->language);
  StSide bottom = st_side_enemy (new.top);

  if (old.top != new.top || !g_str_equal (old.terms[new.top], new.terms[new.top])
      || !g_str_equal (old.title, new.title) || !g_str_equal (old.subtitle, new.subtitle))
    st_region_add_box (stale, get_head (map));
  if (old.top != new.top || !g_str_equal (old.terms[bottom], new.terms[bottom])
      || memcmp (old.medals, new.medals, sizeof old.medals) != 0)
    st_region_add_box (stale, get_foot (map));
}

static void
write_on_rim (const StMap *map, cairo_t *cr, const char *name, gboolean minor, StPoint at)
{
  double unit = map->layout.hex_width;
  Pen pen = { minor ? ST_LETTERS_BODY : ST_LETTERS_RIM, minor ? 0.17 : 0.18,
              map->rim_color != 0 ? map->rim_color : ST_COLOR_RIM_NAMES };

  if (st_clip_meets_box (cr, st_box_about (at, 0.5 * unit + 2, 0.35 * unit + 2)))
    write_centered (map, cr, &pen, name, at, 0.27 * unit);
}

void
st_sheet_draw_rim (const StMap *map, cairo_t *cr)
{
  const StBoard *board = &map->scenario->board;
  double unit = map->layout.hex_width;
  int last_col = st_board_last_col (board);

  /* The columns of the short rows are named in the notches between the hexes of the long ones. */
  for (int col = 0; col <= last_col; col++)
    {
      gboolean minor = col % 2 == 1;
      double away = minor ? 0.51 : 0.725;
      StPoint top = st_layout_center (&map->layout, st_hex (col, 0));
      StPoint bottom = st_layout_center (&map->layout, st_hex (col, board->rows - 1));

      if (minor && board->rows == 1)
        continue;
      write_on_rim (map, cr, st_column_name (col).text, minor,
                    st_point_offset (top, 0, -away - 0.02 * minor, unit));
      write_on_rim (map, cr, st_column_name (col).text, minor, st_point_offset (bottom, 0, away, unit));
    }

  for (int row = 0; row < board->rows; row++)
    {
      int indent = row % 2;
      char name[8];

      g_snprintf (name, sizeof name, "%d", board->rows - row);
      write_on_rim (map, cr, name, FALSE,
                    st_point_offset (st_layout_center (&map->layout, st_hex (indent, row)), -0.665, 0, unit));
      write_on_rim (
          map, cr, name, FALSE,
          st_point_offset (st_layout_center (&map->layout, st_hex (last_col - indent, row)), 0.665, 0, unit));
    }
}
