/* What the files that put records into words share. */
#pragma once

#include <glib/gi18n.h>

#include "st-kind-text.h"

typedef struct
{
  const StCatalogue *catalogue; /* or NULL */
  StKindText text;
  StAspect aspect; /* that sentences go to */
} StWording;

void st_say (StWording *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Says the translation of @sentence. */
void st_say_if (StWording *self, gboolean condition, const char *sentence);

/* Says a sentence whose only number is @count, unless that is 0. */
#define ST_SAY_COUNT(self, count, sentence)                                                                  \
  ((count) > 0 ? st_say (self, sentence, (guint) (count)) : (void) 0)

/* Says @format with the name of the record that has @id, if there is one. */
void st_say_of_record (StWording *self, const char *format, StSort sort, const char *id);

/* A sentence for those who have a bit of a set. */
typedef struct
{
  guint bit;
  StAspect aspect;
  const char *sentence; /* untranslated */
} StBitSentence;

/* @table ends with an empty entry. */
void st_say_bits (StWording *self, const StBitSentence *table, guint bits);
void st_say_tokens (StWording *self, StTokens tokens);

/* These list the members of a set. @names are untranslated, one for each bit. */
char *st_name_bits (const char *const *names, guint bits, gboolean alternatives);
char *st_name_symbols (StDieSet symbols);
char *st_name_types (StUnitTypes types, gboolean alternatives);
const char *st_name_classes (StClasses classes);

void st_word_terrain (StWording *self, const StTerrainKind *kind);
void st_word_unit (StWording *self, const StUnitKind *kind);
void st_word_card (StWording *self, const StCardKind *card);
void st_word_deck (StWording *self, const StDeck *deck);
