/* What the reader and the writer of Sandtable's own XML share. data/schema/scenario.rng is its grammar. */
#pragma once

#include "st-element.h"
#include "st-xml-printer.h"

#define ST_NATIVE_VERSION 1

/* The elements of the layers and of a briefing's texts. */
extern const char *const st_native_layers[ST_LAYER_MARKER + 1];
extern const char *const st_native_texts[ST_N_TEXTS];

/* NULL-terminated: the words for an StSide that is one, for any StSide, and for StSides. */
extern const char *const st_native_sides[];
extern const char *const st_native_winners[];
extern const char *const st_native_side_sets[];

/* NULL-terminated: the words of an objective's "hold". The first says nothing; each other is a switch. */
extern const char *const st_native_holds[];
gboolean *st_native_hold_switch (StObjectiveTerms *terms, guint hold);

StScenario *st_native_read (StSource *source, const char *text);

void st_native_read_underlay (StElement *underlay, StScenario *scenario);
void st_native_write_underlay (StXmlPrinter *xml, const StScenario *scenario);

/* The parts of the reader. */

/* Returns the id in attribute @key: that of the record it names in any case, or else as it stands. */
const char *st_native_take_id (StElement *element, const char *key, StSort sort);

/* Returns attribute @key in lower case, interned, or NULL. */
const char *st_native_take_keyword (StElement *element, const char *key);
const StPairs *st_native_take_extras (StElement *element);
void st_native_read_board (StElement *board, StScenario *scenario);
void st_native_read_victory (StElement *victory, StScenario *scenario);
void st_native_read_rules (StElement *rules, StScenario *scenario);

/* A number for each side, as "2-4". Taking says whether the attribute was there. */
gboolean st_native_take_score (StElement *element, const char *name, guint *out_score);
void st_native_write_score (StXmlPrinter *xml, const char *name, const guint *score);

/* StScenario.playtest, inside <playtest>. @setups has the scenario of each <setup> by its id. */
void st_native_read_notes (StElement *playtest, StScenario *scenario, GHashTable *setups);

/* The setup of the last result is written only once the scenario has moved on from it. The first of these
 * returns it then, and the second takes its id, or 0. */
const StScenario *st_native_find_measured_setup (const StScenario *scenario);
void st_native_write_notes (StXmlPrinter *xml, const StScenario *scenario, guint measured_id);
