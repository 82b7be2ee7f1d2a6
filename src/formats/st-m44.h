/* The parts of the .m44 reader and writer.
 *
 * Each element of a file has a function that reads it and one that spells it in the usual way. Whatever the
 * file says and the usual spelling does not is kept in the element's extras: a path for each key, with its
 * JSON, or with "" where the file lacks the key. On writing, a kept key is put back only if the element then
 * still reads the same. So nothing is lost, and nothing kept contradicts a later edit.
 */
#pragma once

#include "st-json.h"

/* The path, in a cell's extras, of the unknown keys of its label. */
#define ST_M44_LABEL_EXTRAS "(label)"

typedef struct
{
  StSource *source;
  const StScenario *scenario; /* whose board, face and nations the elements are spelled for */
  GHashTable *lines;          /* see st_json_parse(); NULL on writing */
  const StCell *cell;         /* whose pieces are being read or written, or NULL */
  const StRule *rule;         /* whose option is being written, or NULL */
} StM44;

StScenario *st_m44_read (StSource *source, const char *text);

/* Returns a sentence for each thing in which @after, read back from a .m44 file, differs from @before. */
GStrv st_m44_list_differences (const StScenario *before, const StScenario *after,
                               const StCatalogue *catalogue);

/* Returns @self for reading on trial: failures go to @quiet, which the caller clears. */
StM44 st_m44_trial (const StM44 *self, StSource *quiet);

/* Returns @self for the pieces of @cell. */
StM44 st_m44_at (const StM44 *self, const StCell *cell);

/* st-m44-values.c: values, however loosely spelled. A missing or null one gives NULL or the fallback; one of
 * the wrong type fails the source as well. Objects may be NULL. */

guint st_m44_line (const StM44 *self, gconstpointer node_or_object);
const char *st_m44_get_string (const StM44 *self, JsonObject *object, const char *path);
const char *st_m44_require_name (const StM44 *self, JsonObject *object);
int st_m44_get_number (const StM44 *self, JsonObject *object, const char *path, int min, int max,
                       int fallback);
int st_m44_get_word (const StM44 *self, JsonObject *object, const char *path, const char *const *words,
                     int fallback);
gboolean st_m44_get_switch (const StM44 *self, JsonObject *object, const char *path);
StSide st_m44_get_side (const StM44 *self, JsonObject *object, const char *path);
JsonObject *st_m44_get_object (const StM44 *self, JsonObject *object, const char *path);

/* Returns a new array of the JsonObjects in a list, which it keeps alive. */
GPtrArray *st_m44_list_objects (const StM44 *self, JsonObject *object, const char *path);

/* Adds the hexes named in a list to @hexes. */
void st_m44_get_hexes (const StM44 *self, JsonObject *object, const char *path, GArray *hexes);
void st_m44_set_hexes (const StM44 *self, JsonObject *object, const char *path, const GArray *hexes);

/* Whether two lists have the same hexes, in any order. */
gboolean st_hexes_are_alike (const GArray *a, const GArray *b);

/* Returns a tree whose keys point to StHex, in the order in which a file lists its hexes. */
GTree *st_m44_hex_tree_new (GDestroyNotify free_value);

/* "ALLIES", "AXIS", or NULL for no side. */
const char *st_m44_side_word (StSide side);

/* st-m44-spellings.c: the catalogue's spellings */

/* Returns the first record of @sort with a spelling whose @key is @value, or NULL. */
gconstpointer st_m44_find_record (const StM44 *self, StSort sort, const char *key, const char *value);

/* Returns the first value that a spelling of @record gives to @key, or NULL. @record may be NULL. */
const char *st_m44_get_spelling (gconstpointer record, const char *key);
guint st_m44_count_spellings (gconstpointer record);
const StPairs *st_m44_spelling_at (gconstpointer record, guint index);

/* Between the id of a record and its spelling under @key. A name that the catalogue lacks is its own id,
 * marked if it could be taken for that of a record. NULL gives NULL. */
const char *st_m44_name_to_id (const StM44 *self, StSort sort, const char *key, const char *name);
const char *st_m44_id_to_name (const StM44 *self, StSort sort, const char *key, const char *id);

/* Returns the nation whose @key ("army" or "medal") serves @side: @wanted if it can, else that of the side's
 * force, else the side's first. */
const StNation *st_m44_choose_nation (const StM44 *self, StSide side, const char *key, const char *wanted);

/* Returns the record that is written for @id: its own, or a stand-in if the format lacks it. */
gconstpointer st_m44_find_written (const StM44 *self, StSort sort, const char *id);

/* st-m44-behaviors.c: the keys that change properties of a piece or a unit. @tags are those of its kind. */

const StPairs *st_m44_read_overrides (StSort sort, StTags tags, JsonObject *object);
void st_m44_spell_overrides (StSort sort, StTags tags, const StPairs *overrides, JsonObject *object);
gboolean st_m44_plays_behavior (StSort sort, StTags tags, const char *key, const char *word);

/* Whether @piece is written with this behavior for the sake of its overrides. */
gboolean st_m44_has_behavior (const StPiece *piece, const char *word);

/* st-m44-extras.c */

typedef enum
{
  ST_KEEP_STATED, /* what the file says */
  ST_KEEP_ABSENT, /* and what it leaves out */
} StKeep;

/* Reads @object and returns its usual spelling, or NULL if it is not such an element. */
typedef JsonObject *(*StRespellFunc) (const StM44 *self, JsonObject *object);

/* Returns the extras that turn @usual, which may be NULL, into @found. */
const StPairs *st_m44_keep (JsonObject *found, JsonObject *usual, StKeep keep);

/* Returns a copy of @usual with those @extras that do not change its meaning; with all if @respell is NULL.
 */
JsonObject *st_m44_restore (const StM44 *self, JsonObject *usual, const StPairs *extras,
                            StRespellFunc respell);

/* st-m44-header.c: the file without its hexes, labels, briefings and modelled options */

void st_m44_read_header (const StM44 *self, JsonObject *root, StScenario *scenario);
const StPairs *st_m44_keep_header (const StM44 *self, JsonObject *root);
JsonObject *st_m44_write_header (const StM44 *self);

/* st-m44-briefings.c. This reader, and those below that take @root, remove from it what they have read. */

void st_m44_take_briefings (const StM44 *self, JsonObject *root, StScenario *scenario);
void st_m44_put_briefings (const StM44 *self, JsonObject *root);

/* st-m44-pieces.c and st-m44-units.c */

/* The member of a hex that holds the pieces of @layer. */
const char *st_m44_layer_key (StLayer layer);

/* Returns the layer in which a file holds @piece, whose own is @layer. */
StLayer st_m44_layer_of (const StM44 *self, const StPiece *piece, StLayer layer);

/* Returns the orientation, from 1 to 3, of what lies along the road or rails of the cell. */
int st_m44_orient_along (const StM44 *self);
StPiece st_m44_read_piece (const StM44 *self, JsonObject *object);

/* Returns NULL if the format has no such piece. */
JsonObject *st_m44_write_piece (const StM44 *self, const StPiece *piece);
StPlacedUnit st_m44_read_unit (const StM44 *self, JsonObject *object);
JsonObject *st_m44_write_unit (const StM44 *self, const StPlacedUnit *unit);

/* st-m44-vessels.c: ships and trains, which a file holds as pieces */

gboolean st_m44_names_vessel (const StM44 *self, JsonObject *piece);
gboolean st_m44_is_vessel (const StM44 *self, const StPlacedUnit *unit);

/* Makes @piece the unit on @hex. The hexes around it must have been read. */
void st_m44_read_vessel (const StM44 *reader, JsonObject *piece, StHex hex, StScenario *scenario);

/* Adds the unit of @cell to @hexagons, the tree of all the file's hexagons, if its hex has room. */
void st_m44_put_vessel (const StM44 *writer, const StCell *cell, GTree *hexagons);

/* st-m44-victory.c */

/* Adds the objective or exit that @tag on @hex is; FALSE if it is neither. */
gboolean st_m44_read_goal (const StM44 *self, JsonObject *tag, StHex hex, StScenario *scenario);
JsonObject *st_m44_write_medal (const StM44 *self, const StObjective *objective, StHex hex);
JsonObject *st_m44_write_exit (const StM44 *self, const StExit *way_out);
void st_m44_take_sudden_deaths (const StM44 *self, JsonObject *root, StScenario *scenario);
void st_m44_put_sudden_deaths (const StM44 *self, JsonObject *root);

/* st-m44-params.c: one use of a rule, at @path in an object of options */

/* Returns the text of @param, or NULL if @options do not give it. */
char *st_m44_read_param (const StM44 *self, const StParam *param, JsonObject *options, const char *path);
void st_m44_spell_params (const StM44 *self, const StRule *rule, const StPairs *params, JsonObject *options,
                          const char *path);

/* The army in a unit's name says its side, which must agree with the rule's. */
gboolean st_m44_sides_agree (const StM44 *self, const StRule *rule, const StPairs *params,
                             JsonObject *options, const char *path);

/* Returns the first side that @params name, or ST_SIDE_NONE. */
StSide st_m44_get_rule_side (const StRule *rule, const StPairs *params);

/* st-m44-options.c */

#define ST_M44_OPTIONS "game_info/options"

/* Whether every one of @params is good. */
gboolean st_m44_can_play (const StM44 *self, const StRule *rule, const StPairs *params);
void st_m44_take_options (const StM44 *self, JsonObject *root, StScenario *scenario);
void st_m44_put_options (const StM44 *self, JsonObject *root);
