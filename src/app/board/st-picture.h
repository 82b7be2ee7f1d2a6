/* A picture that is drawn by a cairo callback when it is first shown, and again only at another size.
 *
 * It is sharp at any scale factor, and decorative: give the accessible name to the control that holds it.
 */
#pragma once

#include <gtk/gtk.h>

#define ST_TYPE_PICTURE (st_picture_get_type ())

G_DECLARE_FINAL_TYPE (StPicture, st_picture, ST, PICTURE, GtkWidget)

/* Draws in the rectangle from (0, 0) to (@width, @height), which is all the room that the widget has. */
typedef void (*StPictureFunc) (cairo_t *cr, double width, double height, gpointer user_data);

/* Asks for @width by @height. In a template, set "width-request" and "height-request". */
GtkWidget *st_picture_new (int width, int height);

/* @draw may be NULL, for no picture. */
void st_picture_set_draw_func (StPicture *self, StPictureFunc draw, gpointer user_data,
                               GDestroyNotify destroy);

/* Call it when the callback would now draw something else. */
void st_picture_invalidate (StPicture *self);

/* Has it drawn between frames, so that any number of pictures can appear without holding one up. */
void st_picture_set_leisurely (StPicture *self);
