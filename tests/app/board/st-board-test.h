/* A board view by itself in a window, and pictures of it. */
#pragma once

#include "st-sketch.h"
#include "st-test-board.h"

#define ST_TEST_MAP "woods C5 D5 c4; hill J7 K7; river A3-M3; town G7; label Mill G7; allies armor G5"

typedef struct
{
  GtkWindow *window;
  StBoardView *view;
} StBoardFixture;

typedef void (*StBoardTestFunc) (StBoardFixture *fixture, gconstpointer data);

/* Adds a test that begins with ST_TEST_MAP in view, and ends by asserting that the view is finalized. */
void st_add_board_test (const char *path, StBoardTestFunc test);

void st_board_fixture_open (StBoardFixture *fixture, const StScenario *scenario);
void st_board_fixture_close (StBoardFixture *fixture);

/* These show a changed copy of the scenario. */
void st_board_test_sketch (StBoardView *view, const char *script);
void st_board_test_resize (StBoardView *view, guint columns, guint rows);

GtkAdjustment *st_board_test_adjustment (StBoardView *view, GtkOrientation axis);

/* Whether all of @hex is in view. */
gboolean st_board_test_shows (StBoardView *view, StHex hex);

/* The pixels of a widget's last frame. */
typedef cairo_surface_t StShot;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (StShot, cairo_surface_destroy)

StShot *st_shoot (gpointer widget);

/* Waits until all is painted. */
StShot *st_shoot_settled (StBoardView *view);

guint32 st_shot_pixel (StShot *shot, graphene_point_t at);

/* Returns the bounds of the pixels that differ visibly; they have no width if none does. */
GdkRectangle st_shots_differ (StShot *a, StShot *b);
void st_assert_looks_as (StBoardView *view, StShot *expected);

void st_add_cursor_tests (void);
void st_add_mark_tests (void);
void st_add_painting_tests (void);
void st_add_zoom_tests (void);
