/* What happens in a game, as the log, the window and the statistics hear of it. */
#pragma once

#include "st-action.h"

/* The comments name the fields of StEvent that each type uses. @side is the side that acts or, where
 * there is a @unit, the side of that unit. */
typedef enum
{
  ST_EVENT_TURN,        /* side, value: the round, as st_game_get_round() counts */
  ST_EVENT_CARD_PLAYED, /* side, card */
  ST_EVENT_CARD_GIVEN,  /* side, card, value: the StSections that a general or the commander plays it in */
  ST_EVENT_CARD_COPIED, /* side, card: what a Counter-Attack or a rule made of it, or ST_NO_CARD */
  ST_EVENT_CARD_DRAWN,  /* side, card (secret) */
  ST_EVENT_DISCARDED,   /* side, card */
  ST_EVENT_RESHUFFLED,  /* nothing */
  ST_EVENT_ORDERED,     /* unit, hex */
  ST_EVENT_MOVED,       /* unit, hex, path */
  ST_EVENT_RETREATED,   /* unit, hex, path, which is empty if it stood fast */
  ST_EVENT_TOOK_GROUND, /* unit, hex, path */
  ST_EVENT_EXITED,      /* unit, hex */
  ST_EVENT_ARRIVED,     /* unit, hex */
  ST_EVENT_BATTLE,      /* unit and hex (none for a strike), target, roll, hits, value: the hits scored */
  ST_EVENT_AMBUSH,      /* side, card; a battle follows */
  ST_EVENT_ROLLED,      /* side, roll, hits: the symbols that count, text: what for; it is no battle */
  ST_EVENT_LOSS,        /* unit, hex, value: figures lost to hits */
  ST_EVENT_TRAPPED,     /* unit, hex, value: figures lost to a blocked retreat */
  ST_EVENT_ELIMINATED,  /* unit, hex */
  ST_EVENT_HEALED,      /* unit, hex, value */
  ST_EVENT_PIECE_ADDED, /* terrain, hex */
  ST_EVENT_PIECE_GONE,  /* terrain, hex, text if it did not simply go */
  ST_EVENT_MEDALS,      /* side, value (negative if lost), source, hex */
  ST_EVENT_RULE,        /* side, text, hex (or none), what the text names: a special rule acts */
  ST_EVENT_REMINDER,    /* side, text: the author's own words */
  ST_EVENT_UMPIRE,      /* action; unit if it concerns one */
  ST_EVENT_GAME_OVER,   /* side: the winner, or ST_SIDE_NONE */
} StEventType;

typedef enum
{
  ST_MEDAL_KILL,
  ST_MEDAL_OBJECTIVE,
  ST_MEDAL_EXIT,
  ST_MEDAL_RULE,
  ST_MEDAL_UMPIRE,
} StMedalSource;

#define ST_N_MEDAL_SOURCES 5

/* But for a reminder's, @text is static and untranslated. It may hold "{side}", "{unit}", "{hex}", "{card}",
 * "{rule}", "{n}" for @value and "{general}" for the sections in @value. */
typedef struct
{
  StEventType type;
  StSide side;
  gboolean secret; /* only @side may see @card */
  const StUnitKind *unit;
  const StTerrainKind *terrain;
  const StRule *rule;
  const char *text;
  StHexId hex;
  StHexId target;
  StCardId card;
  StDieSet hits;
  int value;
  StMedalSource source;
  union
  {
    StPath path;
    StRoll roll;
    StAction action;
  };
} StEvent;

typedef void (*StEventFunc) (const StEvent *event, gpointer user_data);

/* Returns a translated line of plain text for the log, giving away only the secrets of @viewers. */
char *st_event_describe (const StEvent *event, const StSetup *setup, StSides viewers);

/* Translated: "Left general, outer section", "Commander". */
const char *st_sections_name (const StSetup *setup, StSide side, StSections sections);
