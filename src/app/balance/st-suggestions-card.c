#include "st-suggestions-card.h"

#include <glib/gi18n.h>

#include "st-balance-card.h"
#include "st-config.h"
#include "st-job.h"
#include "st-play-widgets.h"
#include "st-toast.h"

struct _StSuggestionsCard
{
  AdwBin parent_instance;

  GtkSpinButton *target;
  GtkMenuButton *locks_button;
  GtkBox *locks;
  GtkButton *hexes_button;
  GtkButton *find_button;
  GtkProgressBar *progress;
  GtkLabel *status;
  GtkWidget *scroller;
  GtkBox *rows;

  StEditor *editor;
  StDocument *document;
  GtkCheckButton *checks[ST_N_LOCKS];
  guint games;

  StJob *job;
  StScenario *advised; /* what the job or the advice is for; NULL if there is neither */
  StAdvice *advice;
};

static guint applied_signal;

G_DEFINE_FINAL_TYPE (StSuggestionsCard, st_suggestions_card, ADW_TYPE_BIN)

/* The suggestions stand in the place of a NULL @text. */
static void
show_status (StSuggestionsCard *self, const char *text)
{
  st_show_text (self->status, text);
  gtk_widget_set_visible (self->scroller, text == NULL);
  gtk_button_set_label (self->find_button, self->job != NULL ? _ ("Stop Searching") : _ ("_Suggest"));
  gtk_widget_set_visible (GTK_WIDGET (self->progress), self->job != NULL);
}

static void
clear_advice (StSuggestionsCard *self)
{
  g_clear_pointer (&self->job, st_job_free);
  g_clear_pointer (&self->advice, st_advice_free);
  g_clear_pointer (&self->advised, st_scenario_unref);
}

static void
forget (StSuggestionsCard *self)
{
  clear_advice (self);
  st_remove_children (self->rows);
  show_status (self,
               _ ("Tries a card, a medal, a unit or an obstacle more or fewer, and lists what brings the "
                  "Allies nearest to the target."));
}

static void
add_suggestion (StSuggestionsCard *self, guint index)
{
  const StSuggestion *suggestion = &g_array_index (self->advice->suggestions, StSuggestion, index);
  g_auto (GStrv) lines =
      st_suggestion_describe (suggestion, self->advised, st_document_get_catalogue (self->document));
  double from = st_share (&self->advice->baseline, ST_SIDE_ALLIES);
  double to = st_share (&suggestion->result, ST_SIDE_ALLIES);
  g_autofree char *text = g_strjoinv ("\n", lines);
  g_autofree char *name = g_strdup_printf (_ ("Apply: %s"), text);
  g_autofree char *share = st_format_percent (to);
  g_autofree char *effect = g_strdup_printf (_ ("The Allies go from %.0f%% to %.0f%%, ±%.0f"), 100 * from,
                                             100 * to, st_get_margin (&suggestion->result));
  GtkBox *row = st_card_add_row (self->rows);

  st_row_add_text (row, text, effect);
  st_chart_view_show (st_row_add_chart (row, 80),
                      &(StChart){ ST_CHART_SHIFT, .shift = { from, to, self->advice->target } }, effect);
  st_set_css_class (st_row_add_figure (row, share, 36), "heading", TRUE);
  st_set_css_class (st_row_add_button (row, _ ("Apply"), name, "suggestions.apply", index),
                    "suggested-action", index == 0);
}

static const char *
explain_lack (const StAdvice *advice)
{
  if (advice->stopped)
    return _ ("Stopped before any change was confirmed.");
  return advice->on_target ? _ ("The scenario is already on target.")
                           : _ ("No small change helps. Fewer locks or more games may find one.");
}

static void
news_cb (gpointer listener, StJobNews *news)
{
  StSuggestionsCard *self = listener;

  gtk_progress_bar_set_fraction (self->progress, news->fraction);
  if (!news->done)
    {
      if (news->stage != NULL)
        show_status (self, news->stage);
      return;
    }
  g_clear_pointer (&self->job, st_job_free);
  self->advice = g_steal_pointer (&news->advice);
  for (guint i = 0; i < self->advice->suggestions->len; i++)
    add_suggestion (self, i);
  show_status (self, self->advice->suggestions->len > 0 ? NULL : explain_lack (self->advice));
}

static void
find_cb (StSuggestionsCard *self)
{
  const StFinding *obstacle = st_find_obstacle_to_play (self->document);
  StSuggestOptions options = { .seed = 1, .games = self->games };

  if (self->job != NULL)
    {
      st_job_stop (self->job);
      return;
    }
  gtk_spin_button_update (self->target);
  options.target = gtk_spin_button_get_value (self->target) / 100;
  forget (self);
  if (obstacle == NULL)
    {
      self->advised = st_scenario_ref (st_document_get_scenario (self->document));
      self->job = st_job_suggest (self->document, &options, news_cb, self);
    }
  gtk_progress_bar_set_fraction (self->progress, 0);
  show_status (self, obstacle != NULL ? obstacle->message : _ ("Playing…"));
}

static void
apply_cb (GtkWidget *widget, const char *name, GVariant *index)
{
  StSuggestionsCard *self = ST_SUGGESTIONS_CARD (widget);
  g_autoptr (StScenario) edited = st_document_edit (self->document);

  st_suggestion_apply (&g_array_index (self->advice->suggestions, StSuggestion, g_variant_get_uint32 (index)),
                       edited);
  gtk_widget_grab_focus (GTK_WIDGET (self->find_button));
  st_document_commit (self->document, edited, _ ("Apply suggestion"));
  g_signal_emit (self, applied_signal, 0);
  st_toast_with_undo (widget, _ ("Suggestion applied"));
}

static void
lock_toggled_cb (StSuggestionsCard *self, GtkCheckButton *check)
{
  g_autoptr (StScenario) edited = st_document_edit (self->document);

  for (guint i = 0; i < ST_N_LOCKS; i++)
    if (check == self->checks[i])
      edited->playtest.locks = (StLocks) ((edited->playtest.locks & ~(1U << i))
                                          | (guint) gtk_check_button_get_active (check) << i);
  st_document_commit (self->document, edited, _ ("Change locks"));
}

static void
write_locked_hexes (StScenario *scenario, const GArray *hexes, gpointer unused)
{
  g_array_set_size (scenario->playtest.locked_hexes, 0);
  ST_FOR_EACH (const StHex, hex, hexes)
    st_scenario_set_hex_locked (scenario, *hex, TRUE);
}

static void
pick_hexes_cb (StSuggestionsCard *self)
{
  gtk_menu_button_popdown (self->locks_button);
  st_editor_begin_picking (
      self->editor, _ ("Pick the hexes that no suggestion may change"), _ ("Change locks"),
      st_document_get_scenario (self->document)->playtest.locked_hexes, write_locked_hexes, NULL, NULL);
}

static void
show_locks (StSuggestionsCard *self)
{
  const StPlaytestNotes *notes = &st_document_get_scenario (self->document)->playtest;
  g_autofree char *hexes = g_strdup_printf (_ ("Pick Hexes (%u)…"), notes->locked_hexes->len);

  for (guint i = 0; i < ST_N_LOCKS; i++)
    gtk_check_button_set_active (self->checks[i], (notes->locks >> i) & 1);
  gtk_button_set_label (self->hexes_button, hexes);
}

static gboolean
have_same_locks (const StPlaytestNotes *a, const StPlaytestNotes *b)
{
  guint n_hexes = a->locked_hexes->len;

  return a->locks == b->locks && n_hexes == b->locked_hexes->len
         && (n_hexes == 0
             || memcmp (a->locked_hexes->data, b->locked_hexes->data, n_hexes * sizeof (StHex)) == 0);
}

static void
document_changed_cb (StSuggestionsCard *self)
{
  const StScenario *now = st_document_get_scenario (self->document);

  if (self->advised != NULL
      && (st_scenario_hash_setup (now) != st_scenario_hash_setup (self->advised)
          || !have_same_locks (&now->playtest, &self->advised->playtest)))
    forget (self);
}

static void
st_suggestions_card_dispose (GObject *object)
{
  StSuggestionsCard *self = ST_SUGGESTIONS_CARD (object);

  clear_advice (self);
  g_clear_object (&self->editor);

  G_OBJECT_CLASS (st_suggestions_card_parent_class)->dispose (object);
}

static void
st_suggestions_card_class_init (StSuggestionsCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = st_suggestions_card_dispose;
  applied_signal = g_signal_new ("applied", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-suggestions-card.ui");
  gtk_widget_class_bind_template_child (widget_class, StSuggestionsCard, target);
  gtk_widget_class_bind_template_child (widget_class, StSuggestionsCard, locks_button);
  gtk_widget_class_bind_template_child (widget_class, StSuggestionsCard, locks);
  gtk_widget_class_bind_template_child (widget_class, StSuggestionsCard, hexes_button);
  gtk_widget_class_bind_template_child (widget_class, StSuggestionsCard, find_button);
  gtk_widget_class_bind_template_child (widget_class, StSuggestionsCard, progress);
  gtk_widget_class_bind_template_child (widget_class, StSuggestionsCard, status);
  gtk_widget_class_bind_template_child (widget_class, StSuggestionsCard, scroller);
  gtk_widget_class_bind_template_child (widget_class, StSuggestionsCard, rows);
  gtk_widget_class_bind_template_callback (widget_class, find_cb);
  gtk_widget_class_bind_template_callback (widget_class, forget);
  gtk_widget_class_bind_template_callback (widget_class, pick_hexes_cb);
  gtk_widget_class_bind_template_callback (widget_class, show_locks);
  gtk_widget_class_install_action (widget_class, "suggestions.apply", "u", apply_cb);
}

static void
st_suggestions_card_init (StSuggestionsCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < ST_N_LOCKS; i++)
    {
      self->checks[i] =
          GTK_CHECK_BUTTON (gtk_check_button_new_with_label (st_lock_name ((StLock) (1U << i))));
      g_signal_connect_swapped (self->checks[i], "toggled", G_CALLBACK (lock_toggled_cb), self);
      gtk_box_append (self->locks, GTK_WIDGET (self->checks[i]));
    }
  forget (self);
}

void
st_suggestions_card_set_editor (StSuggestionsCard *self, StEditor *editor)
{
  self->editor = g_object_ref (editor);
  self->document = st_editor_get_document (editor);
  g_signal_connect_object (self->document, "changed", G_CALLBACK (document_changed_cb), self,
                           G_CONNECT_SWAPPED);
}

void
st_suggestions_card_set_games (StSuggestionsCard *self, guint games)
{
  self->games = games;
}
