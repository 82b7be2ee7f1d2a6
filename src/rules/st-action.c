/* Actions as a record spells them, and as a button names them. */
#include "st-action.h"

#include <glib/gi18n.h>
#include <string.h>

#include "st-engine.h"

typedef enum
{
  END,
  HEX,
  TARGET,
  SIDE,
  CARD,
  FLANK,
  NUMBER,
  UNIT_KIND,
  DEED,
  DOER, /* these take all the words that remain, which may be none */
  SECTIONS,
  PATH,
  DICE,
} Operand;

static const struct
{
  const char *verb;
  Operand operands[4];
} spellings[ST_N_ACTION_TYPES] = {
  [ST_ACTION_DONE] = { "done", { END } },
  [ST_ACTION_PLAY_CARD] = { "play", { CARD } },
  [ST_ACTION_KEEP_CARD] = { "keep", { CARD } },
  [ST_ACTION_CHOOSE_FLANK] = { "flank", { FLANK } },
  [ST_ACTION_CHOOSE_SECTIONS] = { "sections", { SECTIONS } },
  [ST_ACTION_ORDER] = { "order", { HEX } },
  [ST_ACTION_MOVE] = { "move", { HEX, PATH } },
  [ST_ACTION_EXIT] = { "exit", { HEX, PATH } },
  [ST_ACTION_BATTLE] = { "battle", { HEX, TARGET } },
  [ST_ACTION_CLEAR] = { "clear", { HEX } },
  [ST_ACTION_AMBUSH] = { "ambush", { CARD } },
  [ST_ACTION_RETREAT] = { "retreat", { HEX, PATH } },
  [ST_ACTION_TAKE_GROUND] = { "take-ground", { HEX, TARGET } },
  [ST_ACTION_CHOOSE_HEX] = { "choose", { HEX } },
  [ST_ACTION_DEED] = { "do", { DEED, DOER } },
  [ST_ACTION_ADD_UNIT] = { "add-unit", { HEX, SIDE, UNIT_KIND } },
  [ST_ACTION_RELOCATE_UNIT] = { "relocate", { HEX, TARGET } },
  [ST_ACTION_SET_FIGURES] = { "set-figures", { HEX, NUMBER } },
  [ST_ACTION_GIVE_CARD] = { "give-card", { SIDE, CARD } },
  [ST_ACTION_TAKE_CARD] = { "take-card", { SIDE, CARD } },
  [ST_ACTION_ADD_MEDALS] = { "add-medals", { SIDE, NUMBER } },
  [ST_ACTION_NEXT_CARD] = { "next-card", { CARD } },
  [ST_ACTION_NEXT_DICE] = { "next-dice", { DICE } },
  [ST_ACTION_DECLARE] = { "declare", { SIDE } },
};

static const char *const flank_ids[] = { "left", "center", "right", NULL };
static const char any_card[] = "any";

StAction
st_action (StActionType type)
{
  return (StAction){ type, ST_SIDE_NONE, ST_NO_HEX, ST_NO_HEX, .card = ST_NO_CARD, .path = { 0 } };
}

GArray *
st_actions_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (StAction));
}

static void
write_operand (GString *text, Operand operand, const StAction *action, const StSetup *setup)
{
  switch (operand)
    {
    case HEX:
    case TARGET:
      g_string_append_printf (text, " %s",
                              st_setup_hex_name (setup, operand == HEX ? action->hex : action->target).text);
      break;
    case SIDE:
      g_string_append_printf (text, " %s", st_side_id (action->side));
      break;
    case CARD:
      g_string_append_printf (
          text, " %s", action->card != ST_NO_CARD ? st_setup_card (setup, action->card)->info.id : any_card);
      break;
    case FLANK:
      g_string_append_printf (text, " %s", flank_ids[action->value]);
      break;
    case NUMBER:
      g_string_append_printf (text, " %d", action->value);
      break;
    case UNIT_KIND:
      g_string_append_printf (
          text, " %s",
          ((const StKindInfo *) st_catalogue_at (setup->catalogue, ST_SORT_UNIT, action->value))->id);
      break;
    case DEED:
      g_string_append_printf (text, " %s", action->deed->name);
      break;
    case DOER:
      if (action->hex != ST_NO_HEX)
        write_operand (text, HEX, action, setup);
      break;
    case SECTIONS:
      for (guint i = 0; i < ST_MAX_SECTIONS; i++)
        if (action->value & ST_SECTION_BIT (i))
          g_string_append_printf (text, " %u", i + 1);
      break;
    case PATH:
      for (guint i = 0; i < action->path.length; i++)
        g_string_append_printf (text, " %s", st_setup_hex_name (setup, action->path.hexes[i]).text);
      break;
    case DICE:
      for (guint i = 0; i < action->roll.count; i++)
        g_string_append_printf (text, " %s", st_die_id (action->roll.dice[i]));
      break;
    case END:
      break;
    }
}

char *
st_action_to_string (const StAction *action, const StSetup *setup)
{
  GString *text = g_string_new (spellings[action->type].verb);

  for (const Operand *operand = spellings[action->type].operands; *operand != END; operand++)
    write_operand (text, *operand, action, setup);
  return g_string_free (text, FALSE);
}

static gboolean
read_hex (const char *word, const StSetup *setup, StHexId *out_hex)
{
  StHex hex;

  *out_hex =
      st_board_parse_hex (&setup->board, word, &hex) ? st_board_hex_id (&setup->board, hex) : ST_NO_HEX;
  return *out_hex != ST_NO_HEX;
}

static gboolean
read_operand (const char *word, Operand operand, const StSetup *setup, StAction *action)
{
  const StKindInfo *record =
      st_catalogue_find (setup->catalogue, operand == CARD ? ST_SORT_CARD : ST_SORT_UNIT, word);
  gint64 number;
  StDie die;

  switch (operand)
    {
    case DEED:
      action->deed = st_setup_find_deed (setup, word);
      return action->deed != NULL;
    case SECTIONS:
      if (!g_ascii_string_to_signed (word, 10, 1, ST_MAX_SECTIONS, &number, NULL))
        return FALSE;
      action->value |= ST_SECTION_BIT (number - 1);
      return TRUE;
    case HEX:
    case DOER:
      return read_hex (word, setup, &action->hex);
    case TARGET:
      return read_hex (word, setup, &action->target);
    case SIDE:
      return st_side_parse (word, &action->side);
    case CARD:
      action->card = record != NULL ? record->index : ST_NO_CARD;
      return record != NULL || g_str_equal (word, any_card);
    case FLANK:
      action->value = st_find_word (flank_ids, word);
      return action->value >= 0;
    case NUMBER:
      if (!g_ascii_string_to_signed (word, 10, G_MININT16, G_MAXINT16, &number, NULL))
        return FALSE;
      action->value = number;
      return TRUE;
    case UNIT_KIND:
      action->value = record != NULL ? record->index : 0;
      return record != NULL;
    case PATH:
      return action->path.length < ST_MAX_PATH
             && read_hex (word, setup, &action->path.hexes[action->path.length++]);
    case DICE:
      if (action->roll.count == ST_MAX_DICE || !st_die_parse (word, &die))
        return FALSE;
      action->roll.dice[action->roll.count++] = die;
      return TRUE;
    default:
      return FALSE;
    }
}

gboolean
st_action_parse (const char *text, const StSetup *setup, StAction *out_action, GError **error)
{
  g_autofree char *lowered = g_ascii_strdown (text, -1);
  g_auto (GStrv) words = st_split_words (lowered);
  StActionType type = 0;
  const Operand *operand;

  while (type < ST_N_ACTION_TYPES && g_strcmp0 (spellings[type].verb, words[0]) != 0)
    type++;
  if (type == ST_N_ACTION_TYPES)
    {
      g_set_error (error, ST_RULES_ERROR, ST_RULES_ERROR_BAD_RECORD, _ ("“%s” is not an action"),
                   words[0] != NULL ? words[0] : "");
      return FALSE;
    }

  *out_action = st_action (type);
  operand = spellings[type].operands;
  for (guint i = 1; words[i] != NULL; i++)
    {
      if (!read_operand (words[i], *operand, setup, out_action))
        {
          g_set_error (error, ST_RULES_ERROR, ST_RULES_ERROR_BAD_RECORD, _ ("“%s” makes no sense there"),
                       words[i]);
          return FALSE;
        }
      operand += *operand < DOER;
    }
  if (*operand != END && *operand < DOER)
    {
      g_set_error (error, ST_RULES_ERROR, ST_RULES_ERROR_BAD_RECORD, _ ("The action “%s” is incomplete"),
                   words[0]);
      return FALSE;
    }
  return TRUE;
}

char *
st_action_describe (const StAction *action, const StGame *game)
{
  static const char *const flanks[] = { N_ ("Left"), N_ ("Center"), N_ ("Right") };
  const StSetup *setup = game->setup;

  switch (action->type)
    {
    case ST_ACTION_DONE:
      return g_strdup (st_game_get_decision (game).done);
    case ST_ACTION_PLAY_CARD:
    case ST_ACTION_KEEP_CARD:
    case ST_ACTION_AMBUSH:
      return g_strdup (st_setup_card (setup, action->card)->info.noun);
    case ST_ACTION_CHOOSE_FLANK:
      return g_strdup (_ (flanks[action->value]));
    case ST_ACTION_CHOOSE_SECTIONS:
      return g_strdup (st_sections_name (setup, game->active, action->value));
    case ST_ACTION_EXIT:
      return g_strdup (_ ("Leave the Board"));
    case ST_ACTION_CLEAR:
      return g_strdup (_ ("Clear the Obstacle"));
    case ST_ACTION_TAKE_GROUND:
      return g_strdup (_ ("Take Ground"));
    case ST_ACTION_RETREAT:
      return g_strdup (action->path.length == 0 ? _ ("Stand Fast") : _ ("Retreat"));
    case ST_ACTION_DEED:
      return g_strdup (_ (action->deed->label));
    default:
      return st_action_to_string (action, setup);
    }
}
