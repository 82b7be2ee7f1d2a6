#include "st-playthrough.h"

#include <glib/gi18n.h>
#include <string.h>

#define DEAL_WORD "start"

/* An action and the end of its outcomes. The first entry is the deal, and has no action. */
typedef struct
{
  StAction action;
  guint outcomes_end;
} Entry;

struct _StPlaythrough
{
  StSetup *setup;
  StGame *fresh; /* before the deal */
  StGame *game;
  StChance chance;
  GArray *entries;  /* of Entry */
  GArray *outcomes; /* of StOutcome */
  GArray *events;   /* of StEvent */
  guint n_played;   /* entries */
};

static void
keep_event (const StEvent *event, gpointer events)
{
  g_array_append_vals (events, event, 1);
}

static StPlaythrough *
new_undealt (const StSetup *setup, guint64 seed, guint64 stream)
{
  StPlaythrough *self = g_new0 (StPlaythrough, 1);

  self->setup = st_setup_ref (setup);
  self->fresh = st_game_new (setup);
  self->game = st_game_copy (self->fresh);
  self->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  self->outcomes = g_array_new (FALSE, FALSE, sizeof (StOutcome));
  self->events = g_array_new (FALSE, FALSE, sizeof (StEvent));
  self->chance = st_chance_seeded (seed, stream);
  self->chance.taken = self->outcomes;
  return self;
}

static guint
outcomes_before (const StPlaythrough *self, guint entry)
{
  return entry > 0 ? g_array_index (self->entries, Entry, entry - 1).outcomes_end : 0;
}

static void
play (StPlaythrough *self, const StAction *action, StChance *chance)
{
  StTable table = { chance, keep_event, self->events };

  if (self->n_played++ == 0)
    st_game_start (self->game, &table);
  else
    st_game_apply (self->game, action, &table);
}

static void
add_entry (StPlaythrough *self, const StAction *action)
{
  Entry entry = { *action, self->outcomes->len };

  g_array_append_val (self->entries, entry);
}

/* Plays the next entry again, and says whether it used exactly its own outcomes. */
static gboolean
replay_entry (StPlaythrough *self)
{
  const Entry *entry = &g_array_index (self->entries, Entry, self->n_played);
  guint first = outcomes_before (self, self->n_played);
  guint count = entry->outcomes_end - first;
  StChance script =
      st_chance_scripted (count > 0 ? &g_array_index (self->outcomes, StOutcome, first) : NULL, count);

  play (self, &entry->action, &script);
  return !script.strayed && script.script_length == 0;
}

StPlaythrough *
st_playthrough_new (const StSetup *setup, guint64 seed)
{
  return st_playthrough_new_in_stream (setup, seed, 0);
}

StPlaythrough *
st_playthrough_new_in_stream (const StSetup *setup, guint64 seed, guint64 stream)
{
  StPlaythrough *self = new_undealt (setup, seed, stream);
  StAction deal = st_action (ST_ACTION_DONE);

  play (self, &deal, &self->chance);
  add_entry (self, &deal);
  return self;
}

static gboolean
fail (GError **error, const char *message)
{
  g_set_error_literal (error, ST_RULES_ERROR, ST_RULES_ERROR_BAD_RECORD, message);
  return FALSE;
}

static gboolean
read_outcomes (StPlaythrough *self, const char *text, GError **error)
{
  g_autofree char *lowered = g_ascii_strdown (text, -1);
  g_auto (GStrv) words = st_split_words (lowered);

  for (guint i = 0; words[i] != NULL; i++)
    {
      const StCardKind *card = st_catalogue_find_card (self->setup->catalogue, words[i]);
      StOutcome outcome;
      guint64 number;
      StDie die;

      if (card != NULL)
        outcome = (StOutcome){ ST_OUTCOME_CARD, card->info.index };
      else if (st_die_parse (words[i], &die))
        outcome = (StOutcome){ ST_OUTCOME_DIE, die };
      else if (g_ascii_string_to_unsigned (words[i], 10, 0, G_MAXUINT, &number, NULL))
        outcome = (StOutcome){ ST_OUTCOME_NUMBER, (guint) number };
      else
        {
          g_set_error (error, ST_RULES_ERROR, ST_RULES_ERROR_BAD_RECORD,
                       _ ("“%s” is neither a card nor a die"), words[i]);
          return FALSE;
        }
      g_array_append_val (self->outcomes, outcome);
    }
  return TRUE;
}

static gboolean
play_line (StPlaythrough *self, const char *line, GError **error)
{
  const char *colon = strchr (line, ':');
  g_autofree char *deed = colon != NULL ? g_strndup (line, colon - line) : g_strdup (line);
  StAction action = st_action (ST_ACTION_DONE);

  if (self->n_played == 0 && g_ascii_strcasecmp (g_strstrip (deed), DEAL_WORD) != 0)
    return fail (error, _ ("A record begins with “start” and the cards that were dealt"));
  if (self->n_played > 0 && !st_action_parse (deed, self->setup, &action, error))
    return FALSE;
  if (self->n_played > 0 && st_game_check_action (self->game, &action) != ST_ALLOWED)
    return fail (error, st_refusal_describe (st_game_check_action (self->game, &action)));
  if (colon != NULL && !read_outcomes (self, colon + 1, error))
    return FALSE;

  add_entry (self, &action);
  return replay_entry (self) || fail (error, _ ("These are not the dice and cards that the rules call for"));
}

StPlaythrough *
st_playthrough_new_from_record (const StSetup *setup, const char *const *record, guint64 seed, GError **error)
{
  g_autoptr (StPlaythrough) self = new_undealt (setup, seed, 0);

  if (record == NULL || record[0] == NULL)
    {
      fail (error, _ ("The record is empty"));
      return NULL;
    }
  for (guint i = 0; record[i] != NULL; i++)
    if (!play_line (self, record[i], error))
      {
        g_prefix_error (error, _ ("Step %u, “%s”: "), i + 1, record[i]);
        return NULL;
      }
  return g_steal_pointer (&self);
}

void
st_playthrough_free (StPlaythrough *self)
{
  st_game_free (self->game);
  st_game_free (self->fresh);
  st_setup_unref (self->setup);
  g_array_unref (self->entries);
  g_array_unref (self->outcomes);
  g_array_unref (self->events);
  g_free (self);
}

const StGame *
st_playthrough_get_game (const StPlaythrough *self)
{
  return self->game;
}

StRefusal
st_playthrough_apply (StPlaythrough *self, const StAction *action)
{
  /* @action may be one of the entries that are about to be forgotten. */
  StAction chosen = *action;
  StRefusal refusal = st_game_check_action (self->game, &chosen);

  if (refusal != ST_ALLOWED)
    return refusal;
  g_array_set_size (self->outcomes, outcomes_before (self, self->n_played));
  g_array_set_size (self->entries, self->n_played);
  play (self, &chosen, &self->chance);
  add_entry (self, &chosen);
  return ST_ALLOWED;
}

guint
st_playthrough_get_length (const StPlaythrough *self)
{
  return self->entries->len - 1;
}

guint
st_playthrough_get_position (const StPlaythrough *self)
{
  return self->n_played - 1;
}

void
st_playthrough_seek (StPlaythrough *self, guint position)
{
  g_return_if_fail (position < self->entries->len);

  /* A whole game replays in well under a frame, so going back needs no stored states. */
  if (position < st_playthrough_get_position (self))
    {
      st_game_assign (self->game, self->fresh);
      g_array_set_size (self->events, 0);
      self->n_played = 0;
    }
  while (self->n_played <= position)
    replay_entry (self);
}

const StAction *
st_playthrough_get_action (const StPlaythrough *self, guint index)
{
  g_return_val_if_fail (index < st_playthrough_get_length (self), NULL);
  return &g_array_index (self->entries, Entry, index + 1).action;
}

const GArray *
st_playthrough_get_events (const StPlaythrough *self)
{
  return self->events;
}

static char *
write_line (const StPlaythrough *self, guint index)
{
  const Entry *entry = &g_array_index (self->entries, Entry, index);
  g_autofree char *deed =
      index > 0 ? st_action_to_string (&entry->action, self->setup) : g_strdup (DEAL_WORD);
  GString *line = g_string_new (deed);

  for (guint i = outcomes_before (self, index); i < entry->outcomes_end; i++)
    {
      const StOutcome *outcome = &g_array_index (self->outcomes, StOutcome, i);

      g_string_append (line, i == outcomes_before (self, index) ? ": " : " ");
      if (outcome->type == ST_OUTCOME_NUMBER)
        g_string_append_printf (line, "%u", outcome->value);
      else
        g_string_append (line, outcome->type == ST_OUTCOME_DIE
                                   ? st_die_id (outcome->value)
                                   : st_setup_card (self->setup, outcome->value)->info.id);
    }
  return g_string_free (line, FALSE);
}

GStrv
st_playthrough_to_record (const StPlaythrough *self)
{
  GStrv record = g_new0 (char *, self->n_played + 1);

  for (guint i = 0; i < self->n_played; i++)
    record[i] = write_line (self, i);
  return record;
}
