/* The actions of the Edit view, in three sets. @driver must outlive every use of them. */
#pragma once

#include "st-tool-driver.h"

/* Choosing a tool, changing the brush, and what works on the hex that is pointed at. */
void st_add_tool_actions (GActionMap *actions, StToolDriver *driver);

/* Selecting, the clipboard, deleting, rotating and flipping. */
void st_add_selection_actions (GActionMap *actions, StToolDriver *driver);

/* Changes to the whole map. */
void st_add_map_actions (GActionMap *actions, StToolDriver *driver);
