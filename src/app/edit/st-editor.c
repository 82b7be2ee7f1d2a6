#include "st-editor.h"

#include <string.h>

typedef struct
{
  char *prompt;
  char *step_name;
  char *merge_key;
  GArray *hexes;
  StScenario *start;
  StPickFunc func;
  gpointer user_data;
  GDestroyNotify destroy;
  gboolean committing;
} Picking;

struct _StEditor
{
  GObject parent_instance;

  StDocument *document;
  StArt *art;

  StToolId tool;
  StContents erased_contents;
  StMirror mirror;
  StBrush brush;
  GArray *recent_brushes;

  GArray *selection;
  StContents selected_contents;
  gboolean hovering;
  StHex hover;
  const char *finding_key;
  Picking *picking;
};

G_DEFINE_FINAL_TYPE (StEditor, st_editor, G_TYPE_OBJECT)

typedef enum
{
  SCENARIO_CHANGED,
  TOOL_CHANGED,
  BRUSH_CHANGED,
  SELECTION_CHANGED,
  HOVER_CHANGED,
  FINDING_CHANGED,
  PICKING_CHANGED,
  MESSAGE,
  N_SIGNALS,
} Signal;

static guint signals[N_SIGNALS];

typedef StBrush StDraggedBrush;

static StDraggedBrush *
dragged_brush_copy (const StDraggedBrush *brush)
{
  return g_memdup2 (brush, sizeof *brush);
}

G_DEFINE_BOXED_TYPE (StDraggedBrush, st_dragged_brush, dragged_brush_copy, g_free)

static void
emit (StEditor *self, Signal signal)
{
  g_signal_emit (self, signals[signal], 0);
}

static void
picking_free (Picking *picking)
{
  if (picking->destroy != NULL)
    picking->destroy (picking->user_data);
  g_free (picking->prompt);
  g_free (picking->step_name);
  g_free (picking->merge_key);
  g_array_unref (picking->hexes);
  st_scenario_unref (picking->start);
  g_free (picking);
}

static const StBoard *
get_board (StEditor *self)
{
  return &st_document_get_scenario (self->document)->board;
}

static GArray *
copy_hexes_on_board (StEditor *self, const GArray *hexes)
{
  GArray *copy = st_hexes_new ();

  for (guint i = 0; hexes != NULL && i < hexes->len; i++)
    if (st_board_contains (get_board (self), g_array_index (hexes, StHex, i)))
      g_array_append_val (copy, g_array_index (hexes, StHex, i));
  return copy;
}

static gboolean
same_hexes (const GArray *a, const GArray *b)
{
  return a->len == b->len && (a->len == 0 || memcmp (a->data, b->data, a->len * sizeof (StHex)) == 0);
}

static void
document_changed_cb (StEditor *self)
{
  if (self->picking != NULL && !self->picking->committing)
    st_editor_end_picking (self);

  st_editor_select_contents (self, self->selection, self->selected_contents);
  if (self->hovering && !st_board_contains (get_board (self), self->hover))
    st_editor_set_hover (self, NULL);
  if (st_editor_get_finding (self) == NULL)
    st_editor_show_finding (self, NULL);
  emit (self, SCENARIO_CHANGED);
}

static void
st_editor_finalize (GObject *object)
{
  StEditor *self = ST_EDITOR (object);

  g_clear_pointer (&self->picking, picking_free);
  g_array_unref (self->selection);
  g_array_unref (self->recent_brushes);
  st_art_unref (self->art);
  g_object_unref (self->document);

  G_OBJECT_CLASS (st_editor_parent_class)->finalize (object);
}

static void
st_editor_class_init (StEditorClass *klass)
{
  static const char *const names[] = {
    [SCENARIO_CHANGED] = "scenario-changed", [TOOL_CHANGED] = "tool-changed",
    [BRUSH_CHANGED] = "brush-changed",       [SELECTION_CHANGED] = "selection-changed",
    [HOVER_CHANGED] = "hover-changed",       [FINDING_CHANGED] = "finding-changed",
    [PICKING_CHANGED] = "picking-changed",
  };

  G_OBJECT_CLASS (klass)->finalize = st_editor_finalize;

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    signals[i] =
        g_signal_new (names[i], ST_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[MESSAGE] = g_signal_new ("message", ST_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
st_editor_init (StEditor *self)
{
  self->recent_brushes = g_array_new (FALSE, FALSE, sizeof (StBrush));
  self->selection = st_hexes_new ();
  self->selected_contents = ST_ALL_CONTENTS;
}

StEditor *
st_editor_new (StDocument *document, StArt *art)
{
  StEditor *self = g_object_new (ST_TYPE_EDITOR, NULL);
  const StKindInfo *first = st_catalogue_at (st_document_get_catalogue (document), ST_SORT_TERRAIN, 0);

  self->document = g_object_ref (document);
  self->art = st_art_ref (art);
  self->brush = st_brush_for_piece (first->id);
  g_signal_connect_object (document, "changed", G_CALLBACK (document_changed_cb), self, G_CONNECT_SWAPPED);
  return self;
}

StDocument *
st_editor_get_document (StEditor *self)
{
  return self->document;
}

StArt *
st_editor_get_art (StEditor *self)
{
  return self->art;
}

StToolId
st_editor_get_tool (StEditor *self)
{
  return self->tool;
}

void
st_editor_set_tool (StEditor *self, StToolId tool)
{
  st_editor_end_picking (self);
  if (self->tool == tool)
    return;
  self->tool = tool;
  emit (self, TOOL_CHANGED);
}

StContents
st_editor_get_erased_contents (StEditor *self)
{
  return self->erased_contents;
}

void
st_editor_set_erased_contents (StEditor *self, StContents contents)
{
  if (self->erased_contents == contents)
    return;
  self->erased_contents = contents;
  emit (self, TOOL_CHANGED);
}

StMirror
st_editor_get_mirror (StEditor *self)
{
  return self->mirror;
}

void
st_editor_set_mirror (StEditor *self, StMirror mirror)
{
  if (self->mirror == mirror)
    return;
  self->mirror = mirror;
  emit (self, TOOL_CHANGED);
}

StCanvas
st_editor_get_canvas (StEditor *self, StScenario *scenario)
{
  return (StCanvas){ scenario, st_document_get_catalogue (self->document), self->mirror };
}

const StBrush *
st_editor_get_brush (StEditor *self)
{
  return &self->brush;
}

void
st_editor_set_brush (StEditor *self, const StBrush *brush)
{
  if (!st_brush_equal (&self->brush, brush))
    {
      self->brush = *brush;
      emit (self, BRUSH_CHANGED);
    }
  st_editor_set_tool (self, self->tool == ST_TOOL_FILL ? ST_TOOL_FILL : ST_TOOL_BRUSH);
}

const GArray *
st_editor_get_recent_brushes (StEditor *self)
{
  return self->recent_brushes;
}

void
st_editor_remember_brush (StEditor *self, const StBrush *brush)
{
  GArray *recent = self->recent_brushes;
  StBrush latest = *brush;
  guint place = 0;

  while (place < recent->len && !st_brush_equal (&g_array_index (recent, StBrush, place), &latest))
    place++;
  if (place == 0 && recent->len > 0)
    return;

  if (place < recent->len)
    g_array_remove_index (recent, place);
  g_array_prepend_val (recent, latest);
  g_array_set_size (recent, MIN (recent->len, ST_MAX_RECENT_BRUSHES));
  emit (self, BRUSH_CHANGED);
}

const GArray *
st_editor_get_selection (StEditor *self)
{
  return self->selection;
}

StContents
st_editor_get_selected_contents (StEditor *self)
{
  return self->selected_contents;
}

void
st_editor_select_contents (StEditor *self, const GArray *hexes, StContents contents)
{
  g_autoptr (GArray) selection = copy_hexes_on_board (self, hexes);

  if (selection->len == 0)
    contents = ST_ALL_CONTENTS;
  if (contents == self->selected_contents && same_hexes (selection, self->selection))
    return;

  g_array_set_size (self->selection, 0);
  g_array_append_vals (self->selection, selection->data, selection->len);
  self->selected_contents = contents;
  emit (self, SELECTION_CHANGED);
}

void
st_editor_set_selection (StEditor *self, const GArray *hexes)
{
  st_editor_select_contents (self, hexes, ST_ALL_CONTENTS);
}

void
st_editor_select_hex (StEditor *self, StHex hex)
{
  g_autoptr (GArray) hexes = st_hexes_new ();

  st_hexes_add (hexes, hex);
  st_editor_set_selection (self, hexes);
}

gboolean
st_editor_get_hover (StEditor *self, StHex *out_hex)
{
  *out_hex = self->hover;
  return self->hovering;
}

void
st_editor_set_hover (StEditor *self, const StHex *hex)
{
  if (hex == NULL ? !self->hovering : self->hovering && st_hex_equal (*hex, self->hover))
    return;

  self->hovering = hex != NULL;
  if (hex != NULL)
    self->hover = *hex;
  emit (self, HOVER_CHANGED);
}

const StFinding *
st_editor_get_finding (StEditor *self)
{
  GPtrArray *findings;

  if (self->finding_key == NULL)
    return NULL;

  findings = st_document_get_findings (self->document);
  for (guint i = 0; i < findings->len; i++)
    {
      const StFinding *finding = g_ptr_array_index (findings, i);

      if (finding->key == self->finding_key)
        return finding;
    }
  return NULL;
}

void
st_editor_show_finding (StEditor *self, const StFinding *finding)
{
  const char *key = finding != NULL ? finding->key : NULL;

  if (self->finding_key == key)
    return;
  self->finding_key = key;
  emit (self, FINDING_CHANGED);
}

void
st_editor_say (StEditor *self, const char *text)
{
  g_signal_emit (self, signals[MESSAGE], 0, text);
}

void
st_editor_begin_picking (StEditor *self, const char *prompt, const char *step_name, const GArray *hexes,
                         StPickFunc func, gpointer user_data, GDestroyNotify destroy)
{
  Picking *picking = g_new0 (Picking, 1);

  st_editor_end_picking (self);

  picking->prompt = g_strdup (prompt);
  picking->step_name = g_strdup (step_name);
  picking->merge_key = g_uuid_string_random ();
  picking->hexes = copy_hexes_on_board (self, hexes);
  picking->start = st_scenario_ref (st_document_get_scenario (self->document));
  picking->func = func;
  picking->user_data = user_data;
  picking->destroy = destroy;
  self->picking = picking;
  emit (self, PICKING_CHANGED);
}

void
st_editor_end_picking (StEditor *self)
{
  if (self->picking == NULL)
    return;
  g_clear_pointer (&self->picking, picking_free);
  emit (self, PICKING_CHANGED);
}

gboolean
st_editor_is_picking (StEditor *self)
{
  return self->picking != NULL;
}

const char *
st_editor_get_pick_prompt (StEditor *self)
{
  return self->picking != NULL ? self->picking->prompt : NULL;
}

const GArray *
st_editor_get_picked (StEditor *self)
{
  return self->picking != NULL ? self->picking->hexes : NULL;
}

void
st_editor_set_picked (StEditor *self, const GArray *hexes)
{
  g_autoptr (GArray) picked = copy_hexes_on_board (self, hexes);
  g_autoptr (StScenario) edited = NULL;
  Picking *picking = self->picking;

  if (picking == NULL || same_hexes (picked, picking->hexes))
    return;

  g_array_unref (picking->hexes);
  picking->hexes = g_steal_pointer (&picked);
  edited = st_scenario_copy (picking->start);
  picking->func (edited, picking->hexes, picking->user_data);

  picking->committing = TRUE;
  st_document_commit_merging (self->document, edited, picking->step_name, picking->merge_key);

  /* A form that lost its subject to the commit may have ended the picking. */
  if (self->picking == picking)
    {
      picking->committing = FALSE;
      emit (self, PICKING_CHANGED);
    }
}
