#include "st-hex-summary.h"

#include <glib/gi18n.h>

#include "st-config.h"
#include "st-map.h"
#include "st-picture.h"
#include "st-thrift.h"

/* All that the picture depends on. */
typedef struct
{
  StCell cell;
  StBoard board;
  const char *face;
  StObjectiveTerms terms; /* with no sides if no medal lies on the hex */
} Likeness;

struct _StHexSummary
{
  GtkBox parent_instance;

  StPicture *picture;
  GtkLabel *name_label;
  GtkLabel *section_label;
  GtkLabel *sight_label;

  StEditor *editor;
  Likeness likeness;
};

G_DEFINE_FINAL_TYPE (StHexSummary, st_hex_summary, GTK_TYPE_BOX)

static void
draw_cb (cairo_t *cr, double width, double height, gpointer user_data)
{
  StHexSummary *self = user_data;
  const Likeness *likeness = &self->likeness;
  StArt *art = st_editor_get_art (self->editor);
  g_autoptr (GArray) hexes = st_hexes_new ();
  StObjective objective = { .terms = likeness->terms, .hexes = hexes };
  StHexPreview preview = {
    .cell = &likeness->cell,
    .face = likeness->face,
    .objective = likeness->terms.sides != 0 ? &objective : NULL,
    .board = &likeness->board,
  };

  st_hexes_add (hexes, likeness->cell.at);
  st_map_draw_preview (art, st_art_get_catalogue (art), cr, &preview, st_point (width / 2, height / 2),
                       MIN (width / 1.06, height / ST_HEX_HEIGHT) - 1);
}

static void
st_hex_summary_class_init (StHexSummaryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (ST_TYPE_PICTURE);
  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-hex-summary.ui");
  gtk_widget_class_bind_template_child (widget_class, StHexSummary, picture);
  gtk_widget_class_bind_template_child (widget_class, StHexSummary, name_label);
  gtk_widget_class_bind_template_child (widget_class, StHexSummary, section_label);
  gtk_widget_class_bind_template_child (widget_class, StHexSummary, sight_label);
}

static void
st_hex_summary_init (StHexSummary *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  st_label_take_any_width (self->name_label);
  st_label_take_any_width (self->section_label);
  st_label_take_any_width (self->sight_label);
  st_picture_set_draw_func (self->picture, draw_cb, self, NULL);
}

StHexSummary *
st_hex_summary_new (StEditor *editor)
{
  StHexSummary *self = g_object_new (ST_TYPE_HEX_SUMMARY, NULL);

  self->editor = editor;
  return self;
}

static void
show_picture (StHexSummary *self, const StScenario *scenario, StHex hex)
{
  const StCell *cell = st_scenario_get_cell (scenario, hex);
  const Likeness *old = &self->likeness;
  Likeness now = { .cell = cell != NULL ? *cell : st_cell (hex),
                   .board = scenario->board,
                   .face = scenario->face };

  now.cell.label = NULL;
  ST_FOR_EACH (const StObjective, objective, scenario->objectives)
    if (st_hex_equal (g_array_index (objective->hexes, StHex, 0), hex))
      now.terms = objective->terms;

  if (st_hex_equal (old->cell.at, hex) && st_cell_equal (&old->cell, &now.cell) && old->face == now.face
      && st_board_equal (&old->board, &now.board) && st_terms_equal (&old->terms, &now.terms))
    return;

  self->likeness = now;
  st_picture_invalidate (self->picture);
}

static const char *
describe_section (const StBoard *board, StHex hex)
{
  switch (st_board_flanks_at (board, hex, FALSE))
    {
    case ST_FLANK_BIT (ST_FLANK_LEFT):
      return _ ("Left section");
    case ST_FLANK_BIT (ST_FLANK_LEFT) | ST_FLANK_BIT (ST_FLANK_CENTER):
      return _ ("Left and center sections");
    case ST_FLANK_BIT (ST_FLANK_CENTER):
      return _ ("Center section");
    case ST_FLANK_BIT (ST_FLANK_CENTER) | ST_FLANK_BIT (ST_FLANK_RIGHT):
      return _ ("Center and right sections");
    case ST_FLANK_BIT (ST_FLANK_RIGHT):
      return _ ("Right section");
    default:
      return _ ("On the flank lines");
    }
}

/* Six sections are numbered from the left of the map. */
static char *
describe_place (const StBoard *board, StHex hex)
{
  StSections sections = st_board_sections_at (board, hex);
  int first = g_bit_nth_lsf (sections, -1) + 1;
  int last = g_bit_nth_msf (sections, -1) + 1;

  if (!st_board_has_generals (board))
    return g_strdup (describe_section (board, hex));
  return first == last ? g_strdup_printf (_ ("Section %d of 6"), first)
                       : g_strdup_printf (_ ("Sections %d and %d of 6"), first, last);
}

static const char *
describe_sight (const StGameHex *hex)
{
  if (hex->passage.sight == ST_SIGHT_WALL)
    return _ ("Blocks sight and all fire");
  if (hex->passage.sight == ST_SIGHT_BLOCK)
    return _ ("Blocks line of sight");
  if (hex->unit != ST_NO_UNIT)
    return _ ("The unit blocks sight");
  if (hex->passage.sight == ST_SIGHT_PLATEAU)
    return _ ("Blocks sight from below");
  return _ ("Does not block sight");
}

static void
show_labels (StHexSummary *self, const char *name, const char *first_line, const char *second_line)
{
  gtk_label_set_label (self->name_label, name);
  gtk_label_set_label (self->section_label, first_line);
  gtk_label_set_label (self->sight_label, second_line);
}

static void
show_one (StHexSummary *self, StDocument *document, StHex hex)
{
  const StScenario *scenario = st_document_get_scenario (document);
  const StBoard *board = &scenario->board;
  const StGameHex *ground = st_game_hex (st_document_get_position (document), st_board_hex_id (board, hex));
  g_autofree char *name = g_strdup_printf (_ ("Hex %s"), st_board_hex_name (board, hex).text);
  g_autofree char *place = describe_place (board, hex);

  show_picture (self, scenario, hex);
  show_labels (self, name, place, describe_sight (ground));
}

static void
show_many (StHexSummary *self, const StScenario *scenario, const GArray *selection)
{
  guint units[ST_N_SIDES] = { 0 };
  g_autofree char *name = g_strdup_printf (ngettext ("%u hex", "%u hexes", selection->len), selection->len);
  g_autofree char *allied = NULL;
  g_autofree char *axis = NULL;

  ST_FOR_EACH (const StHex, hex, selection)
    {
      const StCell *cell = st_scenario_get_cell (scenario, *hex);

      if (cell != NULL && cell->unit.kind != NULL && cell->unit.side < ST_N_SIDES)
        units[cell->unit.side]++;
    }

  allied = g_strdup_printf (ngettext ("%u Allied unit", "%u Allied units", units[ST_SIDE_ALLIES]),
                            units[ST_SIDE_ALLIES]);
  axis =
      g_strdup_printf (ngettext ("%u Axis unit", "%u Axis units", units[ST_SIDE_AXIS]), units[ST_SIDE_AXIS]);
  show_labels (self, name, allied, axis);
}

void
st_hex_summary_show (StHexSummary *self)
{
  StDocument *document = st_editor_get_document (self->editor);
  const GArray *selection = st_editor_get_selection (self->editor);

  gtk_widget_set_visible (GTK_WIDGET (self->picture), selection->len == 1);
  if (selection->len == 1)
    show_one (self, document, g_array_index (selection, StHex, 0));
  else
    show_many (self, st_document_get_scenario (document), selection);
}
