/* Worked examples of the rules, written as a position and a script.
 *
 * A position is clauses with ";" between them, on the standard board with the Allies at the bottom:
 *
 *   allies infantry G3 H3(1)          units, with their figures in brackets
 *   woods g4 f4                       terrain; "bunker@axis" has an owner, "road/e,w" has edges
 *   medal allies permanent x2 2of F5 G5
 *   exit allies H9
 *   rule paradrop units=2
 *   first axis; face beach; cards 3
 *
 * Each side has a reserve infantry unit in a corner, unless there is the clause "alone". It needs 6 medals.
 *
 * A script is commands with ";" between them. A command is an action as a record spells it, with any dice
 * after a colon and "/" between rolls; "turn CARD" or "ready HEX…", which play that card or order those
 * units; "pass", which ends the turn; "keep-first"; "declare-battle", which stops where the defender may
 * "ambush"; or a question and its answer, as "dice G3 g4 = 2". An answer after "~" is part of a sentence.
 */
#pragma once

#include "st-game.h"

typedef struct
{
  const char *name;
  const char *position;
  const char *script;
} StExample;

/* Returns the setup of @position, not yet finished. */
StSetup *st_example_build (const char *position);

/* Plays @script on a finished @setup. */
void st_example_play (const StSetup *setup, const char *script);

/* Registers a test for each example under @path. */
void st_examples_add (const char *path, const StExample *examples, gsize n_examples);

/* Answers a question of a script; @words are its name and its arguments. */
char *st_example_ask (const StGame *game, const char *const *words);

StHexId st_example_hex (const StSetup *setup, const char *name);
