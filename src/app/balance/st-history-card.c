#include "st-history-card.h"

#include <glib/gi18n.h>

#include "st-balance-card.h"
#include "st-config.h"
#include "st-play-widgets.h"
#include "st-table-game-dialog.h"
#include "st-toast.h"

/* As the headings in the template. */
#define COLUMN_WIDTH 150

struct _StHistoryCard
{
  AdwBin parent_instance;

  GtkBox *results;
  GtkBox *games;

  StDocument *document;
};

G_DEFINE_FINAL_TYPE (StHistoryCard, st_history_card, ADW_TYPE_BIN)

/* Joins the parts that are not empty. */
static char *
join (const char *first, const char *second, const char *third)
{
  const char *parts[] = { first, second, third };
  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    if (parts[i] != NULL && parts[i][0] != '\0')
      g_string_append_printf (text, "%s%s", text->len > 0 ? " · " : "", parts[i]);
  return g_string_free (text, FALSE);
}

static char *
describe_computer (const StSavedResult *result, const StSavedResult *before)
{
  double share = 100 * st_share (&result->total, ST_SIDE_ALLIES);

  if (before == NULL)
    return g_strdup_printf (_ ("%.0f%% ±%.0f"), share, st_get_margin (&result->total));
  /* Translators: a share, its margin, and how it differs from the one before. */
  return g_strdup_printf (_ ("%.0f%% ±%.0f (%+.0f)"), share, st_get_margin (&result->total),
                          share - 100 * st_share (&before->total, ST_SIDE_ALLIES));
}

static void
add_setup (StHistoryCard *self, const StSavedResult *result, const StSavedResult *before)
{
  const StScenario *scenario = st_document_get_scenario (self->document);
  StBatchResult people = st_scenario_count_table_games (scenario, result->hash);
  guint games = result->total.games;
  g_autofree char *title =
      join (result->revision, result->date,
            result->hash == st_scenario_hash_setup (scenario) ? _ ("current") : _ ("stale"));
  g_autofree char *count = g_strdup_printf (ngettext ("%'u game", "%'u games", games), games);
  g_autofree char *detail = join (count, result->players[ST_SIDE_ALLIES], result->changes);
  g_autofree char *computer = describe_computer (result, before);
  g_autofree char *table = g_strdup_printf (ngettext ("%u of %u game", "%u of %u games", people.games),
                                            people.wins[ST_SIDE_ALLIES], people.games);
  GtkBox *row = st_card_add_row (self->results);

  st_row_add_text (row, title, games > 0 ? detail : NULL);
  if (games > 0)
    st_chart_view_show_shares (st_row_add_chart (row, COLUMN_WIDTH), &result->total);
  st_row_add_figure (row, games > 0 ? computer : "–", COLUMN_WIDTH);
  st_row_add_figure (row, people.games > 0 ? table : "–", COLUMN_WIDTH);
}

static const char *
get_player (const StTableGame *game, StSide side)
{
  return game->players[side] != NULL ? game->players[side] : st_side_name (side);
}

static void
add_game (StHistoryCard *self, const StTableGame *game, guint index)
{
  const char *outcomes[] = { _ ("The Allies won"), _ ("The Axis won"), _ ("No winner") };
  g_autofree char *score =
      g_strdup_printf ("%s %u–%u %s", get_player (game, ST_SIDE_ALLIES), game->score[ST_SIDE_ALLIES],
                       game->score[ST_SIDE_AXIS], get_player (game, ST_SIDE_AXIS));
  g_autofree char *minutes =
      g_strdup_printf (ngettext ("%u minute", "%u minutes", game->minutes), game->minutes);
  g_autofree char *title = join (score, outcomes[game->winner], game->minutes > 0 ? minutes : NULL);
  g_autofree char *detail = join (game->revision, game->date, game->note);
  g_autofree char *name = g_strdup_printf (_ ("Remove: %s"), score);
  GtkBox *row = st_card_add_row (self->games);

  st_row_add_text (row, title, detail);
  st_row_add_button (row, _ ("Remove"), name, "history.remove", index);
}

static void
update (StHistoryCard *self)
{
  const StScenario *scenario = st_document_get_scenario (self->document);
  GArray *games = scenario->playtest.table_games;
  g_autoptr (GHashTable) listed = g_hash_table_new (NULL, NULL);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  st_remove_children (self->results);
  st_remove_children (self->games);
  for (guint i = st_scenario_count_results (scenario); i-- > 0;)
    add_setup (self, st_scenario_get_result (scenario, i),
               i > 0 ? st_scenario_get_result (scenario, i - 1) : NULL);
  for (guint i = games->len; i-- > 0;)
    {
      const StTableGame *game = &g_array_index (games, StTableGame, i);

      add_game (self, game, i);
      if (st_scenario_find_result (scenario, game->hash) == NULL
          && g_hash_table_add (listed, (gpointer) game->hash))
        add_setup (self,
                   &(StSavedResult){ .date = game->date, .revision = game->revision, .hash = game->hash },
                   NULL);
    }
}

static void
add_cb (StHistoryCard *self)
{
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (self));

  gtk_window_present (st_table_game_dialog_new (GTK_WINDOW (window), self->document));
}

static void
remove_cb (GtkWidget *widget, const char *name, GVariant *index)
{
  StHistoryCard *self = ST_HISTORY_CARD (widget);
  g_autoptr (StScenario) edited = st_document_edit (self->document);

  g_array_remove_index (edited->playtest.table_games, g_variant_get_uint32 (index));
  st_document_commit (self->document, edited, _ ("Remove table game"));
  st_toast_with_undo (widget, _ ("Table game removed"));
}

static void
st_history_card_dispose (GObject *object)
{
  g_clear_object (&ST_HISTORY_CARD (object)->document);

  G_OBJECT_CLASS (st_history_card_parent_class)->dispose (object);
}

static void
st_history_card_class_init (StHistoryCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = st_history_card_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-history-card.ui");
  gtk_widget_class_bind_template_child (widget_class, StHistoryCard, results);
  gtk_widget_class_bind_template_child (widget_class, StHistoryCard, games);
  gtk_widget_class_bind_template_callback (widget_class, add_cb);
  gtk_widget_class_install_action (widget_class, "history.remove", "u", remove_cb);
}

static void
st_history_card_init (StHistoryCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
st_history_card_new (StDocument *document)
{
  StHistoryCard *self = g_object_new (ST_TYPE_HISTORY_CARD, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_after (self, "map", G_CALLBACK (update), NULL);
  return GTK_WIDGET (self);
}
