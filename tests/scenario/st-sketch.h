/* A terse way to draw scenarios in tests, and to say what should be on them. */
#pragma once

#include "st-selection.h"
#include "st-test.h"

/* Six infantry a side, facing each other across an empty standard board. */
#define ST_SKIRMISH "axis infantry B7 D7 F7 H7 J7 L7; allies infantry B3 D3 F3 H3 J3 L3; "

/* Follows @script, whose commands end with ";". After its first words, a command has strokes: one hex is a
 * click, and "A5-M5" is a drag.
 *
 *   woods C5 D5          axis armor G7       medal allies G5      exit axis A1-C1
 *   badge airborne G7    label Town G5       erase G5             tile river G5 ne sw
 *   figures 7 G7         cards axis 0        medals axis 9        rule paradrop side axis
 *   face beach           only armor          compulsory           own bridge G5 medals 1
 *   board overlord       board breakthrough  nation axis japan
 *
 * "unit allies destroyer G5" puts one where a brush would not, as a file may.
 * "only" and "compulsory" are for the last objective, or "only" for the last exit if there is no objective.
 */
void st_sketch_draw (StScenario *scenario, StMirror mirror, const char *script);
StScenario *st_sketch (const char *script);

GArray *st_sketch_hexes (const StScenario *scenario, const char *names);

/* @expected is a list such as "G5 river(e w) bridge@0; H5 axis-armor; I5": all that is on each hex. */
void st_sketch_assert (const StScenario *scenario, const char *expected);
void st_sketch_assert_hexes (const StScenario *scenario, const GArray *hexes, const char *expected);

/* Asserts that the two are equal, and are saved as the same bytes. */
void st_sketch_assert_same (const StScenario *a, const StScenario *b);

/* Each file of tests registers its own. */
void st_add_brush_tests (void);
void st_add_check_tests (void);
void st_add_diff_tests (void);
void st_add_document_tests (void);
void st_add_game_tests (void);
void st_add_kind_text_tests (void);
void st_add_letter_badge_tests (void);
void st_add_option_tests (void);
void st_add_prose_tests (void);
void st_add_piece_tests (void);
void st_add_random_edit_tests (void);
void st_add_reference_tests (void);
void st_add_rule_word_tests (void);
void st_add_selection_tests (void);
void st_add_track_tests (void);
void st_add_transform_tests (void);
void st_add_write_up_tests (void);
