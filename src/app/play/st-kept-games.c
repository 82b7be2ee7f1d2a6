#include "st-kept-games.h"

#include <glib/gi18n.h>

#include "st-alert.h"
#include "st-history.h"
#include "st-play-widgets.h"
#include "st-toast.h"

static gboolean
is_beginning_of (const StKeptGame *game, const StKeptGame *longer)
{
  for (guint i = 0; game->record[i] != NULL; i++)
    if (g_strcmp0 (game->record[i], longer->record[i]) != 0)
      return FALSE;
  return st_scenario_equal (game->setup, longer->setup);
}

gboolean
st_kept_games_contain (const StScenario *scenario, const StKeptGame *game)
{
  for (guint i = 0; i < scenario->games->len; i++)
    if (is_beginning_of (game, scenario->games->pdata[i]))
      return TRUE;
  return FALSE;
}

static const StKeptGame *
find_beginning (const StScenario *scenario, const StKeptGame *game)
{
  for (guint i = scenario->games->len; i-- > 0;)
    if (is_beginning_of (scenario->games->pdata[i], game))
      return scenario->games->pdata[i];
  return NULL;
}

void
st_kept_games_add (StScenario *scenario, const StKeptGame *game)
{
  const StKeptGame *beginning = find_beginning (scenario, game);

  g_ptr_array_add (scenario->games, st_kept_game_ref (game));
  if (beginning == NULL)
    return;
  st_scenario_set_game_note (scenario, scenario->games->len - 1, beginning->note);
  g_ptr_array_remove (scenario->games, (gpointer) beginning);
}

static char *
dup_note (AdwMessageDialog *dialog)
{
  return g_strstrip (
      g_strdup (gtk_editable_get_text (GTK_EDITABLE (adw_message_dialog_get_extra_child (dialog)))));
}

static void
ask (AdwMessageDialog *dialog, const char *note, GCallback accepted, StDocument *document)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", note != NULL ? note : "", "activates-default",
                                   TRUE, "placeholder-text", _ ("What did this game show?"), NULL);

  st_set_accessible_name (entry, _ ("Note"));
  adw_message_dialog_set_extra_child (dialog, entry);
  g_signal_connect_object (dialog, "response::accept", accepted, document, 0);
  gtk_window_present (GTK_WINDOW (dialog));
  gtk_widget_grab_focus (entry);
}

static void
keep_cb (AdwMessageDialog *dialog, const char *response, StDocument *document)
{
  g_autoptr (StScenario) edited = st_document_edit (document);
  g_autofree char *note = dup_note (dialog);

  st_kept_games_add (edited, g_object_get_data (G_OBJECT (dialog), "st-game"));
  st_scenario_set_game_note (edited, edited->games->len - 1, note);
  st_document_commit (document, edited, _ ("Keep game"));
  st_toast (g_object_get_data (G_OBJECT (dialog), "st-parent"),
            _ ("The game will be saved with the scenario"));
}

void
st_kept_games_ask_to_keep (GtkWindow *parent, StDocument *document, const StKeptGame *game)
{
  const StKeptGame *beginning = find_beginning (st_document_get_scenario (document), game);
  AdwMessageDialog *dialog = st_question_new (
      parent, _ ("Keep This Game?"),
      beginning != NULL ? _ ("This replaces the earlier part of this game, which is already kept.")
                        : _ ("It is saved with the scenario, to be resumed or stepped through later."),
      _ ("_Keep"), ADW_RESPONSE_SUGGESTED);

  g_object_set_data (G_OBJECT (dialog), "st-parent", parent);
  g_object_set_data_full (G_OBJECT (dialog), "st-game", st_kept_game_ref (game),
                          (GDestroyNotify) st_kept_game_unref);
  ask (dialog, beginning != NULL ? beginning->note : NULL, G_CALLBACK (keep_cb), document);
}

static void
change_note_cb (AdwMessageDialog *dialog, const char *response, StDocument *document)
{
  g_autoptr (StScenario) edited = st_document_edit (document);
  g_autofree char *note = dup_note (dialog);

  st_scenario_set_game_note (edited, GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (dialog), "st-index")),
                             note);
  st_document_commit (document, edited, _ ("Change note"));
}

void
st_kept_games_ask_for_note (GtkWindow *parent, StDocument *document, guint index)
{
  const StKeptGame *game = st_document_get_scenario (document)->games->pdata[index];
  AdwMessageDialog *dialog =
      st_question_new (parent, _ ("Note on This Game"), NULL, _ ("C_hange"), ADW_RESPONSE_SUGGESTED);

  g_object_set_data (G_OBJECT (dialog), "st-index", GUINT_TO_POINTER (index));
  ask (dialog, game->note, G_CALLBACK (change_note_cb), document);
}
