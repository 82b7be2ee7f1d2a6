/* A game with its history: it can be taken back, stepped through, and kept as a record. */
#pragma once

#include "st-game.h"

/* A record is a NULL-terminated array of lines. Each holds an action, and after a colon the dice and cards
 * that followed it, so that it replays with no generator. The first line is the deal:
 *
 *   start: probe-left ambush attack-center recon-right
 *   play attack-center
 *   battle G3 g4: infantry flag star
 */

typedef struct _StPlaythrough StPlaythrough;

/* Deals a new game. */
StPlaythrough *st_playthrough_new (const StSetup *setup, guint64 seed);

/* The same with the luck of st_chance_seeded (@seed, @stream). */
StPlaythrough *st_playthrough_new_in_stream (const StSetup *setup, guint64 seed, guint64 stream);

/* Plays @record through the rules to its end; @seed serves whatever is played after that. An error names the
 * step that the rules refuse. */
StPlaythrough *st_playthrough_new_from_record (const StSetup *setup, const char *const *record, guint64 seed,
                                               GError **error);
void st_playthrough_free (StPlaythrough *self);

/* The state at the present position. The pointer stays the same. */
const StGame *st_playthrough_get_game (const StPlaythrough *self);

/* Applies @action if it is legal, and forgets the actions that had been taken back. */
StRefusal st_playthrough_apply (StPlaythrough *self, const StAction *action);

/* The position is the number of actions applied, from 0 to the length. Seeking keeps the later ones. */
guint st_playthrough_get_length (const StPlaythrough *self);
guint st_playthrough_get_position (const StPlaythrough *self);
void st_playthrough_seek (StPlaythrough *self, guint position);
const StAction *st_playthrough_get_action (const StPlaythrough *self, guint index);

/* Every event up to the present position, as a GArray of StEvent. */
const GArray *st_playthrough_get_events (const StPlaythrough *self);

/* The record up to the present position. */
GStrv st_playthrough_to_record (const StPlaythrough *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (StPlaythrough, st_playthrough_free)
