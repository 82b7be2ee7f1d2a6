#include "st-align-dialog.h"

#include <glib/gi18n.h>
#include <math.h>

#include "st-config.h"
#include "st-corner-view.h"
#include "st-page-prose.h"
#include "st-transform.h"

/* The share of its parent's size that the dialog takes. */
#define SIZE_SHARE 0.92

struct _StAlignDialog
{
  AdwWindow parent_instance;

  GtkStack *stack;
  AdwStatusPage *failure;
  StCornerView *corner_view;
  GtkLabel *prompt_label;
  GtkLabel *keys_label;
  GtkWidget *tools;
  GtkWidget *page_box;
  GtkSpinButton *page_spin;
  GtkLabel *page_count_label;
  GtkDropDown *board_choice;
  GtkButton *text_button;

  StDocument *document;
  StPageSource *source;
  GCancellable *reading;
  StPage *page; /* NULL while one is read */
  gboolean correcting;
  gboolean guesses_board;
};

G_DEFINE_FINAL_TYPE (StAlignDialog, st_align_dialog, ADW_TYPE_WINDOW)

static StBoard
get_board (StAlignDialog *self)
{
  const StBoard *own = &st_document_get_scenario (self->document)->board;
  StBoardPreset chosen = gtk_drop_down_get_selected (self->board_choice);

  if (!gtk_widget_get_visible (GTK_WIDGET (self->board_choice)) || chosen == st_board_get_preset (own))
    return *own;
  return st_board_preset (chosen);
}

/* The presets differ twofold in shape, which is more than a camera's angle does. */
static StBoardPreset
guess_board (const StPin pins[ST_N_PINS])
{
  double lengths[2] = { 0, 0 }, least_misfit = G_MAXDOUBLE;
  StBoardPreset best = ST_BOARD_STANDARD;

  for (guint i = 0; i < ST_N_PINS; i++)
    lengths[i % 2] +=
        hypot (pins[i].x - pins[(i + 1) % ST_N_PINS].x, pins[i].y - pins[(i + 1) % ST_N_PINS].y);
  for (StBoardPreset preset = 0; preset < ST_BOARD_CUSTOM; preset++)
    {
      StBoard board = st_board_preset (preset);
      double misfit =
          fabs (log (lengths[0] / lengths[1] * (board.rows - 1) * ST_ROW_STEP / (board.columns - 1)));

      if (misfit < least_misfit)
        {
          least_misfit = misfit;
          best = preset;
        }
    }
  return best;
}

static void
board_chosen_cb (StAlignDialog *self)
{
  StBoard board = get_board (self);

  self->guesses_board = FALSE;
  st_corner_view_set_board (self->corner_view, &board);
}

static void
update (StAlignDialog *self)
{
  static const char *const prompts[] = {
    N_ ("Click the center of the map’s top left hex"),       N_ ("Click the center of the top right hex"),
    N_ ("Click the center of the bottom right hex"),         N_ ("Click the center of the bottom left hex"),
    N_ ("Drag the corners until the grid fits the picture"),
  };
  StPin pins[ST_N_PINS];
  guint n_marked = st_corner_view_get_pins (self->corner_view, pins);
  gboolean aligned = self->page != NULL && st_corner_view_is_aligned (self->corner_view);

  if (aligned && self->guesses_board)
    {
      gtk_drop_down_set_selected (self->board_choice, guess_board (pins));
      self->guesses_board = TRUE;
    }
  gtk_label_set_label (self->prompt_label, n_marked == ST_N_PINS && !aligned
                                               ? _ ("These four points cannot be the corners of the board")
                                               : _ (prompts[n_marked]));
  gtk_label_set_label (
      self->keys_label,
      n_marked < ST_N_PINS
          ? _ ("Scroll to zoom. Or aim with the arrow keys, faster with Shift, and press Enter.")
          : _ ("Scroll to zoom. The arrow keys move a corner, and Space goes to the next."));
  gtk_widget_set_visible (self->tools, self->page != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "align.accept", aligned);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "align.turn", aligned);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "align.clear", n_marked > 0);
}

/* Pages */

static void
show_page (StAlignDialog *self)
{
  /* Translators: it follows a page's number, as in "Page 3 of 12". */
  g_autofree char *count = g_strdup_printf (_ ("of %u"), self->page->n_pages);
  const StUnderlay *underlay = st_document_get_scenario (self->document)->underlay;

  gtk_widget_set_visible (self->page_box, self->page->n_pages > 1);
  gtk_spin_button_set_range (self->page_spin, 1, self->page->n_pages);
  gtk_label_set_label (self->page_count_label, count);
  gtk_widget_set_visible (GTK_WIDGET (self->text_button), self->page->text != NULL);
  gtk_button_set_label (self->text_button, _ ("Add _Text to Briefing"));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "align.add-text", TRUE);

  gtk_stack_set_visible_child_name (self->stack, "picture");
  st_corner_view_set_picture (self->corner_view, self->page->picture);
  if (self->correcting && underlay != NULL)
    st_corner_view_set_pins (self->corner_view, underlay->pins);
  gtk_widget_grab_focus (GTK_WIDGET (self->corner_view));
}

static void
page_read_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  StPage *page = st_page_source_read_finish (result, &error);
  g_autofree char *markup = NULL;
  StAlignDialog *self = data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  self->page = page;
  if (page != NULL)
    {
      show_page (self);
      return;
    }
  markup = g_markup_escape_text (error->message, -1);
  adw_status_page_set_description (self->failure, markup);
  gtk_stack_set_visible_child_name (self->stack, "failure");
}

static void
read_page (StAlignDialog *self)
{
  g_cancellable_cancel (self->reading);
  g_clear_object (&self->reading);
  self->reading = g_cancellable_new ();
  g_clear_pointer (&self->page, st_page_free);
  gtk_stack_set_visible_child_name (self->stack, "reading");
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "align.add-text", FALSE);
  update (self);
  st_page_source_read_async (self->source, gtk_spin_button_get_value_as_int (self->page_spin) - 1,
                             self->reading, page_read_cb, self);
}

/* Actions */

static void
turn_page_cb (GtkWidget *widget, const char *name, GVariant *step)
{
  gtk_spin_button_spin (ST_ALIGN_DIALOG (widget)->page_spin, GTK_SPIN_USER_DEFINED,
                        g_variant_get_int32 (step));
}

static void
add_text_cb (GtkWidget *widget, const char *name, GVariant *unused)
{
  StAlignDialog *self = ST_ALIGN_DIALOG (widget);
  g_autoptr (StScenario) edited = st_document_edit (self->document);
  StBriefing *briefing = st_scenario_edit_briefing (edited, st_document_get_language (self->document));

  if (st_briefing_add_page (briefing, self->page->title, self->page->text) != 0)
    st_document_commit (self->document, edited, _ ("Add text of page"));
  gtk_button_set_label (self->text_button, _ ("Text Added to Briefing"));
  gtk_widget_grab_focus (GTK_WIDGET (self->corner_view));
  gtk_widget_action_set_enabled (widget, name, FALSE);
}

static void
accept_cb (GtkWidget *widget, const char *name, GVariant *unused)
{
  StAlignDialog *self = ST_ALIGN_DIALOG (widget);
  g_autoptr (StScenario) edited = st_document_edit (self->document);
  StTransform resize = { .type = ST_TRANSFORM_RESIZE, .board = get_board (self) };
  g_autoptr (StUnderlay) underlay = NULL;
  StPin pins[ST_N_PINS];

  if (!st_board_equal (&resize.board, &edited->board))
    st_transform_apply (&resize, edited, st_document_get_catalogue (self->document));
  st_corner_view_get_pins (self->corner_view, pins);
  underlay = st_underlay_new (self->page->image, pins);
  st_scenario_set_underlay (edited, underlay);
  st_document_commit (self->document, edited, self->correcting ? _ ("Align picture") : _ ("Add picture"));
  gtk_window_close (GTK_WINDOW (self));
}

static void
change_view_cb (GtkWidget *widget, const char *name, GVariant *direction)
{
  StCornerView *view = ST_ALIGN_DIALOG (widget)->corner_view;

  if (direction != NULL)
    st_corner_view_zoom (view, g_variant_get_int32 (direction));
  else if (g_str_equal (name, "align.turn"))
    st_corner_view_turn (view);
  else
    st_corner_view_clear (view);
}

/* The widget */

static void
st_align_dialog_dispose (GObject *object)
{
  StAlignDialog *self = ST_ALIGN_DIALOG (object);

  g_cancellable_cancel (self->reading);
  g_clear_object (&self->reading);
  g_clear_object (&self->source);
  g_clear_object (&self->document);
  g_clear_pointer (&self->page, st_page_free);

  G_OBJECT_CLASS (st_align_dialog_parent_class)->dispose (object);
}

static void
install_actions (GtkWidgetClass *widget_class)
{
  static const struct
  {
    guint key;
    const char *action;
    int step;
  } keys[] = {
    { GDK_KEY_plus, "align.zoom", 1 },          { GDK_KEY_equal, "align.zoom", 1 },
    { GDK_KEY_KP_Add, "align.zoom", 1 },        { GDK_KEY_minus, "align.zoom", -1 },
    { GDK_KEY_KP_Subtract, "align.zoom", -1 },  { GDK_KEY_0, "align.zoom", 0 },
    { GDK_KEY_Page_Up, "align.turn-page", -1 }, { GDK_KEY_Page_Down, "align.turn-page", 1 },
  };

  gtk_widget_class_install_action (widget_class, "align.accept", NULL, accept_cb);
  gtk_widget_class_install_action (widget_class, "align.add-text", NULL, add_text_cb);
  gtk_widget_class_install_action (widget_class, "align.turn-page", "i", turn_page_cb);
  gtk_widget_class_install_action (widget_class, "align.zoom", "i", change_view_cb);
  gtk_widget_class_install_action (widget_class, "align.turn", NULL, change_view_cb);
  gtk_widget_class_install_action (widget_class, "align.clear", NULL, change_view_cb);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      gtk_widget_class_add_binding_action (widget_class, keys[i].key, 0, keys[i].action, "i", keys[i].step);
      gtk_widget_class_add_binding_action (widget_class, keys[i].key, GDK_CONTROL_MASK, keys[i].action, "i",
                                           keys[i].step);
    }
}

static void
st_align_dialog_class_init (StAlignDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = st_align_dialog_dispose;
  install_actions (widget_class);

  g_type_ensure (ST_TYPE_CORNER_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-align-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, StAlignDialog, stack);
  gtk_widget_class_bind_template_child (widget_class, StAlignDialog, failure);
  gtk_widget_class_bind_template_child (widget_class, StAlignDialog, corner_view);
  gtk_widget_class_bind_template_child (widget_class, StAlignDialog, prompt_label);
  gtk_widget_class_bind_template_child (widget_class, StAlignDialog, keys_label);
  gtk_widget_class_bind_template_child (widget_class, StAlignDialog, tools);
  gtk_widget_class_bind_template_child (widget_class, StAlignDialog, page_box);
  gtk_widget_class_bind_template_child (widget_class, StAlignDialog, page_spin);
  gtk_widget_class_bind_template_child (widget_class, StAlignDialog, page_count_label);
  gtk_widget_class_bind_template_child (widget_class, StAlignDialog, board_choice);
  gtk_widget_class_bind_template_child (widget_class, StAlignDialog, text_button);
  gtk_widget_class_bind_template_callback (widget_class, read_page);
  gtk_widget_class_bind_template_callback (widget_class, update);
}

static void
st_align_dialog_init (StAlignDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* The picture decides the size of a board only while nothing on it could be lost. */
static void
offer_boards (StAlignDialog *self)
{
  const StScenario *scenario = st_document_get_scenario (self->document);
  StBoardPreset own = st_board_get_preset (&scenario->board);
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  gboolean is_free = own != ST_BOARD_CUSTOM && scenario->cells->len == 0 && scenario->objectives->len == 0
                     && scenario->exits->len == 0;

  for (StBoardPreset preset = 0; preset < ST_BOARD_CUSTOM; preset++)
    gtk_string_list_append (names, st_board_preset_name (preset));
  gtk_drop_down_set_model (self->board_choice, G_LIST_MODEL (names));
  gtk_drop_down_set_selected (self->board_choice, is_free ? own : 0);
  gtk_widget_set_visible (GTK_WIDGET (self->board_choice), is_free);
  g_signal_connect_swapped (self->board_choice, "notify::selected", G_CALLBACK (board_chosen_cb), self);

  st_corner_view_set_board (self->corner_view, &scenario->board);
  self->guesses_board = is_free && !self->correcting;
}

void
st_align_dialog_present (GtkWidget *widget, StDocument *document, StPageSource *source)
{
  GtkWidget *parent = GTK_WIDGET (gtk_widget_get_root (widget));
  StAlignDialog *self = g_object_new (ST_TYPE_ALIGN_DIALOG, "transient-for", parent, NULL);
  int width = gtk_widget_get_width (parent), height = gtk_widget_get_height (parent);

  if (width == 0)
    gtk_window_get_default_size (GTK_WINDOW (parent), &width, &height);
  gtk_window_set_default_size (GTK_WINDOW (self), (int) (width * SIZE_SHARE), (int) (height * SIZE_SHARE));

  self->document = g_object_ref (document);
  self->correcting = source == NULL;
  self->source = source != NULL
                     ? g_object_ref (source)
                     : st_page_source_new_for_underlay (st_document_get_scenario (document)->underlay);
  offer_boards (self);
  read_page (self);
  gtk_window_present (GTK_WINDOW (self));
}
