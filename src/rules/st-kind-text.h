/* The rules of a record in words. They are made from the properties that are played, so that the two cannot
 * disagree. */
#pragma once

#include "st-catalogue.h"

/* In the order in which they are told. */
typedef enum
{
  ST_ASPECT_GENERAL,
  ST_ASPECT_ORDERS,
  ST_ASPECT_MOVEMENT,
  ST_ASPECT_BATTLE,
  ST_ASPECT_DEFENSE,
  ST_ASPECT_SIGHT,
  ST_ASPECT_SPECIAL,
  ST_ASPECT_SETUP, /* what matters only to the author of a scenario */
} StAspect;

#define ST_N_ASPECTS 8

/* Translated sentences, one to a line. An aspect with nothing to say is NULL. */
typedef struct
{
  GString *aspects[ST_N_ASPECTS];
} StKindText;

/* @record may be a changed copy. Without a @catalogue, what would name another record is left out. */
StKindText st_kind_text (const StCatalogue *catalogue, StSort sort, gconstpointer record);
void st_kind_text_clear (StKindText *self);

/* Returns the lines of every aspect up to @last. */
char *st_kind_text_join (const StKindText *self, StAspect last);

/* A translated heading, or NULL for the general aspect. */
const char *st_aspect_name (StAspect aspect);

/* Joins @items, an array of strings, as "a, b and c", or as "a, b or c" if they are @alternatives. */
char *st_join_items (const GPtrArray *items, gboolean alternatives);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (StKindText, st_kind_text_clear)
