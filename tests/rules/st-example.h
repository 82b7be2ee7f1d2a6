/* Worked examples of the rules, written as a position and a script.
 *
 * A position is clauses with ";" between them, on the standard board with the Allies at the bottom:
 *
 *   allies infantry G3 H3(1)          units, with their figures in brackets
 *   axis armor medals=2 army=italy G7 with overrides, "army" or "badge"; in any value "+" is a space
 *   woods g4 f4                       terrain; "bunker@axis" has an owner, "road/e,w" has edges
 *   bridge angle=30 blowable=true G5  with overrides, "angle" or "other-edges"
 *   medal allies permanent x2 2of only=armor F5 G5
 *   exit allies x2 by-figure only=armor H9
 *   rule paradrop units=2
 *   board overlord; face beach; first axis; cards 3; nation axis japan
 *
 * Each side has a reserve infantry unit in the corner on its right, unless there is the clause "alone". It
 * holds 4 cards, and needs 6 medals.
 *
 * A script is commands and questions with ";" between them. A command is an action as a record spells it, or
 * one of those below. The dice that it leads to follow a colon, with "/" between rolls and "star*3" for three
 * stars. Every roll must be given, with the right number of dice.
 *
 *   start                 stands first, to give the dice that are rolled before the first decision
 *   turn CARD             plays that card
 *   give CARD 1 2         and gives it to the general of those sections, or with none to the commander
 *   ready HEX…            orders those units
 *   battle, clear         finish the orders and moves first, and decline an Ambush
 *   instead DEED HEX      likewise
 *   declare-battle        stops where the defender may "ambush"
 *   pass                  ends the turn
 *   wait 3                lets that many turns go by, of either side
 *   hold SIDE CARD…       makes those the first cards of a hand
 *   keep-first            after a Recon
 *   picks 2 0 of 7        fixes the next choices by chance that are no dice or cards
 *
 * A question has its answer after "=", as "dice G3 g4 = 2"; or a part of it after "~"; or what must be no
 * part of it after "!". The question "log" is about the last command; st-example-questions.c has the others.
 */
#pragma once

#include "st-game.h"

typedef struct
{
  const char *name;
  const char *position;
  const char *script;
} StWorkedExample;

/* Returns the setup of @position, not yet finished. */
StSetup *st_example_build (const char *position);

/* Plays @script on a finished @setup, and returns the first thing that is not as it says, or NULL. The game
 * is left in @out_game, unless that is NULL. */
char *st_example_try (const StSetup *setup, const char *script, StGame **out_game);

/* The same, but a difference fails the test. Returns the game. */
StGame *st_example_play (const StSetup *setup, const char *script);

/* Registers a test for each example under @path. */
void st_examples_add (const char *path, const StWorkedExample *examples, gsize n_examples);

#define ST_ADD_EXAMPLES(path, examples) st_examples_add (path, examples, G_N_ELEMENTS (examples))

/* Goes through the examples that are registered, and returns NULL after the last. */
const StWorkedExample *st_example_at (guint index);

/* Answers a question of a script; @words are its name and its arguments. */
char *st_example_ask (const StGame *game, const char *const *words);

StHexId st_example_hex (const StSetup *setup, const char *name);
