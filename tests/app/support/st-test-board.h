/* Input on the map. Hexes are given by name, as "G5", on the board that is shown in the front window. */
#pragma once

#include "st-board-view.h"
#include "st-test-input.h"

StBoardView *st_test_board_view (void);
StHex st_test_board_hex (const char *name);

void st_test_hover_hex (const char *name);
void st_test_click_hex (const char *name);
void st_test_right_click_hex (const char *name);
void st_test_double_click_hex (const char *name);

/* Presses on the first of @names, as in "C3 D3 H3", moves to each of the others, and lets go on the last. */
void st_test_drag_hexes (const char *names);
