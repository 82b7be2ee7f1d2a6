#include "st-ground-form.h"

#include <glib/gi18n.h>

#include "st-angle-row.h"
#include "st-choice-row.h"
#include "st-config.h"
#include "st-edges-row.h"
#include "st-row.h"
#include "st-shore.h"
#include "st-switch-row.h"
#include "st-thrift.h"

/* The rows that a piece may have, in order. */
typedef enum
{
  FIELD_KIND,
  FIELD_EDGES,
  FIELD_OTHER_EDGES,
  FIELD_ANGLE,
  FIELD_FACING,
  FIELD_OWNER,
  FIELD_FIRST_OPTION,
  N_FIELDS = FIELD_FIRST_OPTION + ST_N_PIECE_OPTIONS,
} Field;

#define FACING_TOP "top"
#define FACING_BOTTOM "bottom"
#define HALF_TURN 180

struct _StGroundForm
{
  AdwBin parent_instance;

  GtkListBox *list;

  StEditor *editor;
  StHex hex;
  GtkWidget *rows[ST_N_SLOTS][N_FIELDS]; /* each NULL until it first applies */
};

G_DEFINE_FINAL_TYPE (StGroundForm, st_ground_form, ADW_TYPE_BIN)

static const struct
{
  const char *title;
  const char *step_name;
} layers[] = {
  [ST_LAYER_TILE] = { N_ ("Terrain"), N_ ("Change terrain") },
  [ST_LAYER_STRUCTURE] = { N_ ("Structure"), N_ ("Change structure") },
  [ST_LAYER_OBSTACLE] = { N_ ("Obstacle"), N_ ("Change obstacle") },
  [ST_LAYER_MARKER] = { N_ ("Marker"), N_ ("Change marker") },
};

static const char *const track_titles[] = {
  [ST_TRACK_NONE] = N_ ("Sides under water"), [ST_TRACK_RIVER] = N_ ("River edges"),
  [ST_TRACK_ROAD] = N_ ("Road edges"),        [ST_TRACK_RAIL] = N_ ("Rail edges"),
  [ST_TRACK_GULLY] = N_ ("Open ends"),        [ST_TRACK_RAVINE] = N_ ("Ravine edges"),
  [ST_TRACK_RUNWAY] = N_ ("Runway edges"),
};

static StLayer
slot_layer (guint slot)
{
  return MIN (slot, ST_LAYER_MARKER);
}

static const StCatalogue *
get_catalogue (StGroundForm *self)
{
  return st_document_get_catalogue (st_editor_get_document (self->editor));
}

static gboolean
have_same_tracks (const StTerrainKind *a, const StTerrainKind *b)
{
  return a != NULL && b != NULL && a->track != ST_TRACK_NONE && a->track == b->track
         && a->other_track == b->other_track;
}

/* A hex has no two markers of one kind, so the second is refused. */
static void
change_marker (StCell *cell, guint slot, const char *id)
{
  for (guint other = ST_LAYER_MARKER; id != NULL && other < ST_N_SLOTS; other++)
    if (cell->pieces[other].kind == id)
      return;
  if (id != NULL)
    cell->pieces[slot] = st_piece (id);
  else if (cell->pieces[slot].kind != NULL)
    st_cell_take_marker (cell, cell->pieces[slot].kind);
}

/* The piece is laid as the brush lays it, so that rivers join and bridges turn, but on a cleared layer: a
 * road that is chosen for a hill replaces the hill. */
static void
change_kind (StGroundForm *self, StScenario *edited, guint slot, const char *id)
{
  StCanvas canvas = { .scenario = edited, .catalogue = get_catalogue (self) };
  StPiece *piece = &st_scenario_edit_cell (edited, self->hex)->pieces[slot];
  StBrush brush = st_brush_for_piece (id);

  if (have_same_tracks (st_catalogue_find_terrain (canvas.catalogue, piece->kind),
                        st_catalogue_find_terrain (canvas.catalogue, id)))
    piece->kind = id;
  else if (slot >= ST_LAYER_MARKER)
    change_marker (st_scenario_edit_cell (edited, self->hex), slot, id);
  else
    {
      st_canvas_erase_hex (&canvas, self->hex, ST_CONTENT_BIT (st_slot_content (slot)));
      if (id != NULL)
        st_canvas_paint_hex (&canvas, &brush, self->hex);
    }
}

static void
change_field (StPiece *piece, Field field, gpointer row)
{
  if (field == FIELD_EDGES)
    piece->edges = st_edges_row_get_edges (row);
  else if (field == FIELD_OTHER_EDGES)
    piece->other_edges = st_edges_row_get_edges (row);
  else if (field == FIELD_ANGLE)
    piece->angle = st_angle_row_get_angle (row);
  else if (field == FIELD_FACING)
    piece->angle = g_strcmp0 (st_choice_row_get_id (row), FACING_TOP) == 0 ? HALF_TURN : 0;
  else
    piece->owner = st_choice_row_get_side (row);
}

static void
commit_field (StGroundForm *self, guint slot, Field field)
{
  g_autoptr (StScenario) edited = st_document_edit (st_editor_get_document (self->editor));
  gpointer row = self->rows[slot][field];

  if (field == FIELD_KIND)
    change_kind (self, edited, slot, st_choice_row_get_id (row));
  else if (field >= FIELD_FIRST_OPTION)
    st_scenario_set_piece_option (edited, self->hex, slot, field - FIELD_FIRST_OPTION,
                                  st_switch_row_is_on (row));
  else
    change_field (&st_scenario_edit_cell (edited, self->hex)->pieces[slot], field, row);
  st_scenario_drop_empty_cells (edited);
  st_row_commit (row, self->editor, edited, _ (layers[slot_layer (slot)].step_name));
}

static void
edited_cb (StGroundForm *self, GtkWidget *row)
{
  for (guint slot = 0; slot < ST_N_SLOTS; slot++)
    for (Field field = 0; field < N_FIELDS; field++)
      if (self->rows[slot][field] == row)
        commit_field (self, slot, field);

  /* A choice that the brush refused has changed nothing, and must not stay on show. */
  st_ground_form_show (self, self->hex);
}

static gpointer
make_kind_row (StGroundForm *self, StLayer layer)
{
  const StCatalogue *catalogue = get_catalogue (self);
  StChoiceRow *row = g_object_new (ST_TYPE_CHOICE_ROW, "title", _ (layers[layer].title), NULL);
  g_autoptr (GArray) choices = st_choices_new ();

  st_choices_add (choices, NULL, C_ ("piece", "None"));
  for (guint i = 0; i < st_catalogue_count (catalogue, ST_SORT_TERRAIN); i++)
    {
      const StTerrainKind *kind = st_catalogue_at (catalogue, ST_SORT_TERRAIN, i);

      if (kind->layer == layer && !kind->printed)
        st_choices_add (choices, kind->info.id, kind->info.name);
    }
  st_choices_sort (choices, 1);
  st_choice_row_set_choices (row, choices);
  return row;
}

static gpointer
make_detail_row (Field field)
{
  StChoiceRow *row;

  switch (field)
    {
    case FIELD_ANGLE:
      return g_object_new (ST_TYPE_ANGLE_ROW, "title", _ ("Angle"), NULL);
    case FIELD_FACING:
      row = g_object_new (ST_TYPE_CHOICE_ROW, "title", _ ("Facing"), NULL);
      st_choice_row_add (row, FACING_TOP, _ ("Top"));
      st_choice_row_add (row, FACING_BOTTOM, _ ("Bottom"));
      return row;
    case FIELD_OWNER:
      row = g_object_new (ST_TYPE_CHOICE_ROW, "title", _ ("Owner"), NULL);
      st_choice_row_add (row, NULL, _ ("Automatic"));
      st_choice_row_add_sides (row);
      return row;
    case FIELD_EDGES:
    case FIELD_OTHER_EDGES:
      return g_object_new (ST_TYPE_EDGES_ROW, NULL);
    default:
      return st_switch_row_new_for_option (st_piece_option_words (field - FIELD_FIRST_OPTION));
    }
}

static int
count_rows_before (StGroundForm *self, guint slot, Field field)
{
  int count = 0;

  for (guint i = 0; i < slot * N_FIELDS + field; i++)
    count += self->rows[i / N_FIELDS][i % N_FIELDS] != NULL;
  return count;
}

/* Shows or hides a row, and returns it if it is shown. */
static gpointer
reveal_row (StGroundForm *self, guint slot, Field field, gboolean applies)
{
  GtkWidget **row = &self->rows[slot][field];

  if (applies && *row == NULL)
    {
      *row = field == FIELD_KIND ? make_kind_row (self, slot_layer (slot)) : make_detail_row (field);
      if (field != FIELD_KIND)
        gtk_widget_add_css_class (*row, "detail");
      gtk_list_box_insert (self->list, *row, count_rows_before (self, slot, field));
      g_signal_connect_swapped (*row, "edited", G_CALLBACK (edited_cb), self);
    }
  if (*row != NULL)
    gtk_widget_set_visible (*row, applies);
  return applies ? *row : NULL;
}

/* Edges that carry no track are shown if they are those of a @shore. */
static void
show_edges (StGroundForm *self, guint slot, Field field, StTrack track, gboolean shore, StEdges edges)
{
  gpointer row = reveal_row (self, slot, field, slot == ST_LAYER_TILE && (track != ST_TRACK_NONE || shore));

  if (row == NULL)
    return;
  adw_preferences_row_set_title (row, _ (track_titles[track]));
  st_edges_row_show (row, edges);
}

/* Having no owner means something else for each sort of piece. */
static void
show_owner (StChoiceRow *row, const StTerrainKind *kind, StSide owner)
{
  const char *nobody = _ ("Not named");
  const char *meaning = _ ("With an owner, it costs that side a card when the enemy enters it.");

  if ((kind->passage.tags & ST_TAG_MINE) != 0)
    {
      nobody = _ ("Neither side");
      meaning = _ ("Mines spare the side that laid them.");
    }
  else if (kind->owned && kind->neutral)
    {
      nobody = _ ("Either side");
      meaning = _ ("If you name an owner, it protects only that side.");
    }
  else if (kind->owned)
    {
      nobody = _ ("Automatic");
      meaning =
          _ ("It protects only its owner. Unless you name one, that is the side whose unit starts here.");
    }
  st_choice_row_relabel (row, NULL, nobody);
  st_choice_row_show (row, owner != ST_SIDE_NONE ? st_side_id (owner) : NULL);
  st_set_tooltip_soon (row, meaning);
}

/* Those of a tile are with the hex's other exceptions, as they are many and seldom wanted. */
static void
show_options (StGroundForm *self, guint slot, const StPiece *piece)
{
  for (StPieceOption option = 0; slot != ST_LAYER_TILE && option < ST_N_PIECE_OPTIONS; option++)
    {
      StOptionState state = st_piece_get_option (piece, get_catalogue (self), option);
      gpointer row = reveal_row (self, slot, FIELD_FIRST_OPTION + option, state != ST_OPTION_NOT_OFFERED);

      if (row != NULL)
        st_switch_row_show (row, state == ST_OPTION_ON);
    }
}

static void
show_details (StGroundForm *self, guint slot, const StPiece *piece)
{
  const StTerrainKind *record = st_catalogue_find_terrain (get_catalogue (self), piece->kind);
  StTerrainKind own = record != NULL ? st_piece_get_kind (piece, record) : (StTerrainKind){ 0 };
  const StTerrainKind *kind = &own;
  gpointer row;

  show_edges (self, slot, FIELD_EDGES, kind->track, st_kind_is_standing_water (kind), piece->edges);
  show_edges (self, slot, FIELD_OTHER_EDGES, kind->other_track,
              kind->track == ST_TRACK_RIVER && piece->other_edges != 0, piece->other_edges);
  if ((row = reveal_row (self, slot, FIELD_ANGLE, kind->turning == ST_TURNS_FREELY)) != NULL)
    st_angle_row_show (row, piece->angle);
  if ((row = reveal_row (self, slot, FIELD_FACING, kind->turning == ST_TURNS_ABOUT)) != NULL)
    st_choice_row_show (row, ABS (piece->angle - HALF_TURN) < HALF_TURN / 2 ? FACING_TOP : FACING_BOTTOM);
  if ((row = reveal_row (self, slot, FIELD_OWNER, st_terrain_kind_has_owner (kind))) != NULL)
    show_owner (row, kind, piece->owner);
  show_options (self, slot, piece);
}

/* A hex with no tile is whatever the board prints there. */
static const char *
name_bare_ground (StGroundForm *self, const StScenario *scenario)
{
  const StFace *face = st_catalogue_find (get_catalogue (self), ST_SORT_FACE, scenario->face);
  const StTerrainKind *printed =
      face != NULL ? st_face_terrain_at (face, &scenario->board, self->hex.row) : NULL;

  return printed != NULL ? printed->info.name : _ ("Open ground");
}

static void
st_ground_form_class_init (StGroundFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-ground-form.ui");
  gtk_widget_class_bind_template_child (widget_class, StGroundForm, list);
}

static void
st_ground_form_init (StGroundForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

StGroundForm *
st_ground_form_new (StEditor *editor)
{
  StGroundForm *self = g_object_new (ST_TYPE_GROUND_FORM, NULL);

  self->editor = editor;
  return self;
}

void
st_ground_form_show (StGroundForm *self, StHex hex)
{
  const StScenario *scenario = st_document_get_scenario (st_editor_get_document (self->editor));
  const StCell *cell = st_scenario_get_cell (scenario, hex);
  gboolean has_free_row = FALSE;

  self->hex = hex;
  for (guint slot = 0; slot < ST_N_SLOTS; slot++)
    {
      StPiece piece = cell != NULL ? cell->pieces[slot] : st_piece (NULL);
      gboolean is_free = slot >= ST_LAYER_MARKER && piece.kind == NULL;
      StChoiceRow *row = reveal_row (self, slot, FIELD_KIND, !is_free || !has_free_row);

      /* One free slot for a marker is shown, to add it by. */
      has_free_row |= is_free;
      if (slot == ST_LAYER_TILE)
        st_choice_row_relabel (row, NULL, name_bare_ground (self, scenario));
      if (row != NULL && slot > ST_LAYER_MARKER)
        adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row),
                                       is_free ? _ ("Another marker") : _ ("Marker"));
      if (row != NULL)
        st_choice_row_show (row, piece.kind);
      show_details (self, slot, &piece);
    }
}
