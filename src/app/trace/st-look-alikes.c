#include "st-look-alikes.h"

#include <glib/gi18n.h>
#include <math.h>

#define TOLERANCE_STEP 1.15
#define MAX_LOOSENESS 6

struct _StLookAlikes
{
  GObject parent_instance;

  StEditor *editor;
  StHexLooks *looks;

  StBrush brush;
  GArray *examples; /* the hexes of the last stroke */
  int looseness;

  GCancellable *searching;
  GArray *found; /* or NULL */
};

G_DEFINE_FINAL_TYPE (StLookAlikes, st_look_alikes, G_TYPE_OBJECT)

static guint changed_signal;

typedef struct
{
  StHexLooks *looks;
  GArray *examples;
  StLikeness likeness;
  double tolerance;
} Search;

static StDocument *
get_document (StLookAlikes *self)
{
  return st_editor_get_document (self->editor);
}

static StContent
get_content (StLookAlikes *self)
{
  return st_brush_get_content (&self->brush, st_document_get_catalogue (get_document (self)));
}

static gboolean
holds_brush (StLookAlikes *self, const StScenario *scenario, StHex hex)
{
  StBrush held;

  if (!st_brush_pick (scenario, hex, ST_CONTENT_BIT (get_content (self)), &held))
    return FALSE;
  if (self->brush.type == ST_BRUSH_UNIT)
    return held.unit.kind == self->brush.unit.kind && held.unit.side == self->brush.unit.side;
  return held.piece.kind == self->brush.piece.kind;
}

static void
search_free (gpointer data)
{
  Search *search = data;

  st_hex_looks_unref (search->looks);
  g_array_unref (search->examples);
  g_free (search);
}

static void
search_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Search *search = data;

  if (!g_task_return_error_if_cancelled (task))
    g_task_return_pointer (
        task, st_hex_looks_find (search->looks, search->examples, search->likeness, search->tolerance),
        (GDestroyNotify) g_array_unref);
}

static void
searched_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  GArray *found = g_task_propagate_pointer (G_TASK (result), NULL);
  StLookAlikes *self = data;

  if (found == NULL)
    return;
  g_clear_pointer (&self->found, g_array_unref);
  self->found = found;
  g_signal_emit (self, changed_signal, 0);
}

static void
search (StLookAlikes *self)
{
  g_autoptr (GTask) task = NULL;
  Search *job;

  g_cancellable_cancel (self->searching);
  g_clear_object (&self->searching);
  if (self->looks == NULL || self->examples->len == 0)
    {
      g_clear_pointer (&self->found, g_array_unref);
      g_signal_emit (self, changed_signal, 0);
      return;
    }

  job = g_new (Search, 1);
  *job = (Search){ st_hex_looks_ref (self->looks), g_array_copy (self->examples),
                   get_content (self) == ST_CONTENT_TILE ? ST_LIKENESS_GROUND : ST_LIKENESS_FIGURE,
                   pow (TOLERANCE_STEP, self->looseness) };
  self->searching = g_cancellable_new ();
  task = g_task_new (NULL, self->searching, searched_cb, self);
  g_task_set_task_data (task, job, search_free);
  g_task_run_in_thread (task, search_in_thread);
}

/* What a stroke has newly laid becomes the examples. */
static GArray *
list_examples (StLookAlikes *self)
{
  const StScenario *scenario = st_document_get_scenario (get_document (self));
  const StScenario *before = st_document_get_gesture_start (get_document (self));
  GArray *examples = st_hexes_new ();

  if (before != NULL && st_look_alikes_suit_brush (self))
    ST_FOR_EACH (const StCell, cell, scenario->cells)
      if (holds_brush (self, scenario, cell->at) && !holds_brush (self, before, cell->at))
        g_array_append_val (examples, cell->at);
  if (examples->len == 0)
    ST_FOR_EACH (const StHex, hex, self->examples)
      if (holds_brush (self, scenario, *hex))
        g_array_append_val (examples, *hex);
  return examples;
}

static void
scenario_changed_cb (StLookAlikes *self)
{
  GArray *examples = list_examples (self);

  g_array_unref (self->examples);
  self->examples = examples;
  search (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
brush_changed_cb (StLookAlikes *self)
{
  const StBrush *brush = st_editor_get_brush (self->editor);

  if (st_editor_get_tool (self->editor) == ST_TOOL_BRUSH && st_brush_equal (brush, &self->brush))
    {
      g_signal_emit (self, changed_signal, 0);
      return;
    }
  self->brush = *brush;
  self->looseness = 0;
  g_array_set_size (self->examples, 0);
  search (self);
}

static void
st_look_alikes_finalize (GObject *object)
{
  StLookAlikes *self = ST_LOOK_ALIKES (object);

  g_cancellable_cancel (self->searching);
  g_clear_object (&self->searching);
  g_clear_pointer (&self->found, g_array_unref);
  g_clear_pointer (&self->looks, st_hex_looks_unref);
  g_array_unref (self->examples);
  g_object_unref (self->editor);

  G_OBJECT_CLASS (st_look_alikes_parent_class)->finalize (object);
}

static void
st_look_alikes_class_init (StLookAlikesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = st_look_alikes_finalize;

  changed_signal =
      g_signal_new ("changed", ST_TYPE_LOOK_ALIKES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
st_look_alikes_init (StLookAlikes *self)
{
  self->examples = st_hexes_new ();
}

StLookAlikes *
st_look_alikes_new (StEditor *editor)
{
  StLookAlikes *self = g_object_new (ST_TYPE_LOOK_ALIKES, NULL);

  self->editor = g_object_ref (editor);
  self->brush = *st_editor_get_brush (editor);
  g_signal_connect_object (editor, "scenario-changed", G_CALLBACK (scenario_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (editor, "brush-changed", G_CALLBACK (brush_changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (editor, "tool-changed", G_CALLBACK (brush_changed_cb), self, G_CONNECT_SWAPPED);
  return self;
}

void
st_look_alikes_set_looks (StLookAlikes *self, StHexLooks *looks)
{
  g_clear_pointer (&self->looks, st_hex_looks_unref);
  self->looks = looks != NULL ? st_hex_looks_ref (looks) : NULL;
  search (self);
}

GArray *
st_look_alikes_dup_hexes (StLookAlikes *self)
{
  const StScenario *scenario = st_document_get_scenario (get_document (self));
  const StCatalogue *catalogue = st_document_get_catalogue (get_document (self));
  GArray *hexes;

  if (self->found == NULL)
    return NULL;
  hexes = st_hexes_new ();
  ST_FOR_EACH (const StHex, hex, self->found)
    if (!st_contents_have (st_scenario_contents_at (scenario, *hex), get_content (self))
        && st_brush_refusal (&self->brush, scenario, catalogue, *hex) == NULL)
      g_array_append_val (hexes, *hex);
  return hexes;
}

gboolean
st_look_alikes_suit_brush (StLookAlikes *self)
{
  return st_editor_get_tool (self->editor) == ST_TOOL_BRUSH
         && st_editor_get_mirror (self->editor) == ST_MIRROR_NONE
         && (self->brush.type == ST_BRUSH_PIECE || self->brush.type == ST_BRUSH_UNIT)
         && !st_brush_draws_track (&self->brush, st_document_get_catalogue (get_document (self)));
}

void
st_look_alikes_loosen (StLookAlikes *self, int steps)
{
  self->looseness = CLAMP (self->looseness + steps, -MAX_LOOSENESS, MAX_LOOSENESS);
  search (self);
}

void
st_look_alikes_paint (StLookAlikes *self)
{
  StDocument *document = get_document (self);
  g_autoptr (GArray) hexes = st_look_alikes_dup_hexes (self);
  g_autoptr (StScenario) edited = st_document_edit (document);
  StCanvas canvas = { edited, st_document_get_catalogue (document), ST_MIRROR_NONE };
  g_autofree char *step = NULL;

  if (hexes == NULL)
    return;
  ST_FOR_EACH (const StHex, hex, hexes)
    st_canvas_paint_hex (&canvas, &self->brush, *hex);
  step = g_strdup_printf (ngettext ("Paint %u look-alike", "Paint %u look-alikes", hexes->len), hexes->len);
  st_document_commit (document, edited, step);
}
