#include "st-log-text.h"

#include <glib/gi18n.h>

#include "st-words.h"

typedef struct
{
  const StSetup *setup;
  StSides viewers;
  GArray *turns;

  StLogTurn turn;
  GPtrArray *cards; /* their names */
  GArray *ordered;  /* of StHex, not yet written down */
  GString *markup;
} Writer;

static void
begin_line (Writer *self)
{
  if (self->markup->len > 0)
    g_string_append_c (self->markup, '\n');
}

static void
write_line (Writer *self, const char *text, const char *stressed)
{
  g_autofree char *line =
      g_markup_printf_escaped ("%s%s<b>%s</b>", text, *text && *stressed ? " " : "", stressed);

  begin_line (self);
  g_string_append (self->markup, line);
}

static void
write_orders (Writer *self)
{
  g_autofree char *hexes = NULL;
  g_autofree char *text = NULL;

  if (self->ordered->len == 0)
    return;
  hexes = st_describe_hexes (&self->setup->board, self->ordered);
  /* Translators: %s lists the hexes of units, as in “g4 and e4”. */
  text = g_strdup_printf (_ ("Orders %s"), hexes);
  write_line (self, text, "");
  g_array_set_size (self->ordered, 0);
}

static char *
describe_harm (const StEvent *battle)
{
  guint n_hits = battle->value;
  guint n_flags = 0;
  g_autofree char *hits = g_strdup_printf (ngettext ("%u hit", "%u hits", n_hits), n_hits);
  g_autofree char *flags = NULL;

  for (guint i = 0; i < battle->roll.count; i++)
    n_flags += battle->roll.dice[i] == ST_DIE_FLAG && (battle->hits & ST_DIE_BIT (ST_DIE_FLAG)) == 0;
  flags = g_strdup_printf (ngettext ("%u flag", "%u flags", n_flags), n_flags);

  if (n_flags == 0)
    return n_hits > 0 ? g_steal_pointer (&hits) : g_strdup (_ ("no hits"));
  return n_hits > 0 ? g_strdup_printf ("%s, %s", hits, flags) : g_steal_pointer (&flags);
}

static void
write_battle (Writer *self, const StEvent *battle)
{
  StHexName target = st_setup_hex_name (self->setup, battle->target);
  g_autofree char *harm = describe_harm (battle);
  g_autofree char *text =
      battle->unit == NULL ? g_strdup_printf (_ ("Strike on %s:"), target.text)
                           /* Translators: two hexes. The result follows, as in “G3 battles g4: 2 hits”. */
                           : g_strdup_printf (_ ("%s battles %s:"),
                                              st_setup_hex_name (self->setup, battle->hex).text, target.text);

  write_line (self, text, harm);
}

static void
end_turn (Writer *self)
{
  write_orders (self);
  if (self->turn.number > 0 || self->markup->len > 0)
    {
      const char *idle = self->turn.number > 0 ? st_side_name (self->turn.side) : _ ("Before the battle");

      self->turn.title = self->cards->len > 0 ? st_join_list (self->cards) : g_strdup (idle);
      self->turn.markup = g_strdup (self->markup->str);
      g_array_append_val (self->turns, self->turn);
    }
  g_ptr_array_set_size (self->cards, 0);
  g_string_truncate (self->markup, 0);
}

/* Whether the line would only repeat the last one, or what the hand shows. */
static gboolean
goes_without_saying (const StEvent *event, const StEvent *before)
{
  return event->type == ST_EVENT_CARD_DRAWN
         || (event->type == ST_EVENT_LOSS && before != NULL && before->type == ST_EVENT_BATTLE
             && before->value == event->value);
}

static void
write_event (Writer *self, const StEvent *event)
{
  gboolean stressed =
      event->type == ST_EVENT_MEDALS || event->type == ST_EVENT_REMINDER || event->type == ST_EVENT_GAME_OVER;
  g_autofree char *text = NULL;

  write_orders (self);
  if (event->type == ST_EVENT_BATTLE)
    {
      write_battle (self, event);
      return;
    }
  text = st_event_describe (event, self->setup, self->viewers);
  write_line (self, stressed ? "" : text, stressed ? text : "");
}

/* Under generals, each card has a line that says who plays it. */
static void
name_card (Writer *self, StCardId card)
{
  if (!st_board_has_generals (&self->setup->board))
    g_ptr_array_add (self->cards, (gpointer) st_setup_card (self->setup, card)->info.noun);
}

static void
clear_turn (gpointer turn)
{
  g_free (((StLogTurn *) turn)->title);
  g_free (((StLogTurn *) turn)->markup);
}

GArray *
st_log_text_by_turn (const GArray *events, const StSetup *setup, StSides viewers)
{
  g_autoptr (GPtrArray) cards = g_ptr_array_new ();
  g_autoptr (GArray) ordered = st_hexes_new ();
  g_autoptr (GString) markup = g_string_new (NULL);
  GArray *turns = g_array_new (FALSE, FALSE, sizeof (StLogTurn));
  Writer writer = { setup, viewers, turns, { .side = setup->first }, cards, ordered, markup };
  const StEvent *before = NULL;

  g_array_set_clear_func (turns, clear_turn);
  ST_FOR_EACH (const StEvent, event, events)
    {
      if (event->type == ST_EVENT_TURN)
        {
          end_turn (&writer);
          writer.turn = (StLogTurn){ .side = event->side, .number = event->value };
        }
      else if (event->type == ST_EVENT_CARD_PLAYED && !event->secret)
        name_card (&writer, event->card);
      else if (event->type == ST_EVENT_ORDERED)
        st_hexes_add (ordered, setup->hexes[event->hex].at);
      else if (!goes_without_saying (event, before))
        write_event (&writer, event);

      if (writer.turn.number == 0 && event->type == ST_EVENT_ARRIVED)
        writer.turn.side = event->side;
      before = event;
    }
  end_turn (&writer);
  return turns;
}

char *
st_log_text_in_full (const GArray *events, const StSetup *setup, StSides viewers)
{
  GString *text = g_string_new (NULL);

  ST_FOR_EACH (const StEvent, event, events)
    {
      g_autofree char *line = st_event_describe (event, setup, viewers);

      g_string_append_printf (text, event->type == ST_EVENT_TURN ? "%s\n" : "  %s\n", line);
    }
  return g_string_free (text, FALSE);
}
