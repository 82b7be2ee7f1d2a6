/* A remedy for all the popovers of the program, the toolkit's own menus and lists included. */
#pragma once

/* GTK 4.8 goes on making up pointer motion for a popover that has closed, for as long as the pointer stays
 * where the popover was, and clicks there are lost. After this call, a closed popover gives up its surface.
 */
void st_popovers_release_when_closed (void);
