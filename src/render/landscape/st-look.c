#include "st-look.h"

#include <math.h>
#include <string.h>

/* How far `like` may chain, which also ends a circle of them. */
#define MAX_LIKENESS 4

typedef struct
{
  StSort sort;
  const char *id;
  const char *style;
  StLook look;
} Entry;

struct _StLooks
{
  const StCatalogue *catalogue;
  GPtrArray *entries;
};

typedef struct Attribute Attribute;

struct Attribute
{
  const char *name;
  void (*read) (const Attribute *attribute, const char *text, gpointer field);
  gsize offset;
  const char *const *choices;
};

static void
read_word (const Attribute *attribute, const char *text, gpointer field)
{
  *(const char **) field = text;
}

static void
read_choice (const Attribute *attribute, const char *text, gpointer field)
{
  *(int *) field = MAX (0, st_find_word (attribute->choices, text));
}

/* Lengths are held to one hex width, since a painter must stay near its hex. */
static double
parse_fraction (const char *text)
{
  return fmax (0, fmin (1, g_ascii_strtod (text, NULL)));
}

static void
read_length (const Attribute *attribute, const char *text, gpointer field)
{
  *(double *) field = parse_fraction (text);
}

/* Returns part @index of an item such as "crown:#5a8444", or NULL. */
static const char *
get_part (GStrv parts, guint index)
{
  return index < g_strv_length (parts) ? parts[index] : NULL;
}

static void
read_colors (const Attribute *attribute, const char *text, gpointer field)
{
  g_auto (GStrv) items = st_split_words (text);
  StColors *colors = field;

  *colors = (StColors){ .n = MIN (g_strv_length (items), ST_LOOK_MAX_ITEMS) };

  /* The last colour stands in for any that a painter expects and the record leaves out. */
  for (guint i = 0; i < ST_LOOK_MAX_ITEMS && colors->n > 0; i++)
    colors->at[i] = i < colors->n ? st_color_parse (items[i], ST_COLOR_INK) : colors->at[i - 1];
}

static void
read_stripes (const Attribute *attribute, const char *text, gpointer field)
{
  g_auto (GStrv) items = st_split_words (text);
  StStripes *stripes = field;

  stripes->n = MIN (g_strv_length (items), ST_LOOK_MAX_ITEMS);
  for (guint i = 0; i < stripes->n; i++)
    {
      g_auto (GStrv) parts = g_strsplit (items[i], ":", 3);
      const char *opacity = get_part (parts, 2);

      stripes->at[i] = (StStripe){
        .size = parse_fraction (parts[0]),
        .color = st_color_parse (get_part (parts, 1), ST_COLOR_INK),
        .opacity = opacity != NULL ? parse_fraction (opacity) : 1,
      };
    }
}

static void
read_sprites (const Attribute *attribute, const char *text, gpointer field)
{
  g_auto (GStrv) items = st_split_words (text);
  StSprites *sprites = field;

  sprites->n = MIN (g_strv_length (items), ST_LOOK_MAX_ITEMS);
  for (guint i = 0; i < sprites->n; i++)
    {
      g_auto (GStrv) parts = g_strsplit (items[i], ":", 3);
      g_autofree char *name = g_strconcat ("landscape/", parts[0], NULL);

      sprites->at[i] = (StSprite){
        .name = g_intern_string (name),
        .tint.ink = st_color_parse (get_part (parts, 1), ST_COLOR_INK),
        .tint.paper = st_color_parse (get_part (parts, 2), ST_COLOR_CREAM),
      };
    }
}

static const char *const switches[] = { "false", "true", NULL };
static const char *const coasts[] = { "fade", "surf", NULL };
static const char *const rock_faces[] = { "seaward-foot", "seaward", "all-round", NULL };
static const char *const spreads[] = { "loose", "ring", "grove", "dense", "huddle", NULL };
static const char *const ends[] = { "cut", "round", "tapered", "square", NULL };

#define FIELD(member) G_STRUCT_OFFSET (StLook, member)

static const Attribute attributes[] = {
  { "merges", read_word, FIELD (merges), NULL },
  { "dark", read_choice, FIELD (dark), switches },
  { "ground", read_colors, FIELD (ground), NULL },
  { "style", read_word, FIELD (style), NULL },
  { "patches", read_sprites, FIELD (patches), NULL },
  { "marks", read_sprites, FIELD (marks), NULL },
  { "features", read_sprites, FIELD (features), NULL },
  { "band", read_colors, FIELD (band), NULL },
  { "coast", read_choice, FIELD (coast), coasts },
  { "islands", read_stripes, FIELD (islands), NULL },
  { "blob", read_stripes, FIELD (blob), NULL },
  { "teeth", read_colors, FIELD (teeth), NULL },
  { "water", read_stripes, FIELD (water), NULL },
  { "wall", read_sprites, FIELD (wall), NULL },
  { "slope", read_colors, FIELD (slope), NULL },
  { "terraces", read_colors, FIELD (terraces), NULL },
  { "steep", read_choice, FIELD (steep), switches },
  { "rock", read_colors, FIELD (rock), NULL },
  { "rock-faces", read_choice, FIELD (rock_faces), rock_faces },
  { "track", read_stripes, FIELD (track), NULL },
  { "meander", read_length, FIELD (meander), NULL },
  { "ragged", read_length, FIELD (ragged), NULL },
  { "rough", read_length, FIELD (rough), NULL },
  { "zigzag", read_length, FIELD (zigzag), NULL },
  { "pool", read_length, FIELD (pool), NULL },
  { "ends", read_choice, FIELD (ends), ends },
  { "links", read_choice, FIELD (links), switches },
  { "ripples", read_colors, FIELD (ripples), NULL },
  { "ruts", read_colors, FIELD (ruts), NULL },
  { "rails", read_colors, FIELD (rails), NULL },
  { "planks", read_colors, FIELD (planks), NULL },
  { "markings", read_colors, FIELD (markings), NULL },
  { "bed", read_sprites, FIELD (bed), NULL },
  { "other-track", read_word, FIELD (other_track), NULL },
  { "mouth", read_word, FIELD (mouth), NULL },
  { "streets", read_choice, FIELD (streets), switches },
  { "fields", read_colors, FIELD (fields), NULL },
  { "hedge", read_sprites, FIELD (hedge), NULL },
  { "scatter", read_sprites, FIELD (scatter), NULL },
  { "spread", read_choice, FIELD (spread), spreads },
  { "between", read_sprites, FIELD (between), NULL },
  { "middle", read_sprites, FIELD (middle), NULL },
  { "landmark", read_sprites, FIELD (landmark), NULL },
  { "building", read_sprites, FIELD (building), NULL },
  { "beside", read_sprites, FIELD (beside), NULL },
};

static void
read_attributes (StLook *look, const StPairs *pairs, const char *prefix)
{
  for (guint i = 0; i < st_pairs_count (pairs); i++)
    {
      StPair pair = st_pairs_at (pairs, i);

      if (!g_str_has_prefix (pair.key, prefix))
        continue;
      for (const Attribute *known = attributes; known < attributes + G_N_ELEMENTS (attributes); known++)
        if (strcmp (known->name, pair.key + strlen (prefix)) == 0)
          known->read (known, pair.value, G_STRUCT_MEMBER_P (look, known->offset));
    }
}

static void
read_record (Entry *entry, const StCatalogue *catalogue, const char *id, guint depth)
{
  const StKindInfo *info = st_catalogue_find (catalogue, entry->sort, id);
  const char *like = info != NULL ? st_pairs_get (info->look, "like") : NULL;

  if (info == NULL || info->look == NULL)
    return;

  if (like != NULL && depth < MAX_LIKENESS)
    {
      g_auto (GStrv) models = st_split_words (like);

      for (guint i = 0; models[i] != NULL; i++)
        read_record (entry, catalogue, models[i], depth + 1);
    }

  entry->look.unknown = FALSE;
  read_attributes (&entry->look, info->look, "");
  if (entry->style != NULL)
    {
      g_autofree char *prefix = g_strconcat (entry->style, ".", NULL);

      read_attributes (&entry->look, info->look, prefix);
    }
}

StLooks *
st_looks_new (const StCatalogue *catalogue)
{
  StLooks *self = g_new (StLooks, 1);

  *self = (StLooks){ catalogue, g_ptr_array_new_with_free_func (g_free) };
  return self;
}

void
st_looks_free (StLooks *self)
{
  g_ptr_array_unref (self->entries);
  g_free (self);
}

const StLook *
st_looks_get (StLooks *self, StSort sort, const char *id, const char *style)
{
  Entry *entry;

  for (guint i = 0; i < self->entries->len; i++)
    {
      entry = g_ptr_array_index (self->entries, i);
      if (entry->id == id && entry->style == style && entry->sort == sort)
        return &entry->look;
    }

  entry = g_new (Entry, 1);
  *entry = (Entry){ sort, id, style, { .merges = id, .unknown = TRUE } };
  read_record (entry, self->catalogue, id, 0);
  g_ptr_array_add (self->entries, entry);
  return &entry->look;
}
