/* The hexes that special rules name. */
#include "st-lettering.h"
#include "st-medal-art.h"
#include "st-zone.h"

/* In hex widths. */
#define INSET 0.04
#define SIGN_STEP 0.25
#define TAG_RISE 0.4

/* In ST_HEX_UNITS. */
#define TAG_HEIGHT 19.0
#define TALL_TAG_HEIGHT 29.0
#define TALL_TAG_RISE 7.0
#define TAG_LETTERS 15.0
#define SMALL_TAG_LETTERS 12.0
#define TAG_PADDING 6.0
#define ONE_HEX_TAG 96.0
#define TWO_HEX_TAG 190.0

/* So many zones can share a hex and still be told apart. */
#define N_LANES 3

static const struct
{
  const char *sprite;
  StColor color;
} looks[ST_N_ZONE_ROLES] = {
  [ST_ZONE_MARKED] = { "markers/zone-marked", 0x5e4630 },
  [ST_ZONE_ARRIVAL] = { "markers/zone-arrival", 0x0b6e69 },
  [ST_ZONE_DROP] = { "markers/drop-zone", 0x24568f },
  [ST_ZONE_WATCHED] = { "markers/zone-watched", 0x76359c },
  [ST_ZONE_TARGET] = { "markers/zone-target", 0xb0261c },
};

typedef struct
{
  const StZone *zone;
  double room;
} Tag;

/* Counts the zones before @zone that have @hex. */
static guint
count_earlier (const GArray *zones, const StZone *zone, StHex hex)
{
  guint count = 0;

  for (const StZone *other = &g_array_index (zones, StZone, 0); other < zone; other++)
    count += st_hexes_contain (other->hexes, hex);
  return count;
}

static void
draw_outline (cairo_t *cr, const GArray *zones, const StZone *zone, const StLayout *layout)
{
  guint lane = 0;

  ST_FOR_EACH (const StHex, hex, zone->hexes)
    lane = MAX (lane, count_earlier (zones, zone, *hex));
  st_draw_area (cr, zone->hexes, layout, INSET * (1 + 1.2 * (lane % N_LANES)), looks[zone->role].color,
                ST_COLOR_WHITE);
}

/* The signs stand at the foot of each hex, clear of a unit and of the tag. */
static void
draw_signs (StArt *art, cairo_t *cr, const GArray *zones, const StZone *zone, const StLayout *layout)
{
  static const StPoint places[N_LANES] = { { 0, 0.4 }, { -SIGN_STEP, 0.29 }, { SIGN_STEP, 0.29 } };

  ST_FOR_EACH (const StHex, hex, zone->hexes)
    {
      StPoint place = places[count_earlier (zones, zone, *hex) % N_LANES];

      st_art_draw_sprite (
          art, cr, looks[zone->role].sprite,
          st_point_offset (st_layout_center (layout, *hex), place.x, place.y, layout->hex_width),
          layout->hex_width, &(StTint){ looks[zone->role].color, ST_COLOR_WHITE });
    }
}

/* A name that would be too small on one line takes two. */
static void
paint_tag (StArt *art, cairo_t *cr, gconstpointer data)
{
  const Tag *tag = data;
  double room = tag->room - 2 * TAG_PADDING;
  g_auto (StLettering) name = st_lettering (ST_LETTERS_NUMBER, tag->zone->name, TAG_LETTERS);
  StBox box = { .y = -TAG_HEIGHT / 2, .height = TAG_HEIGHT };

  if (st_lettering_get_width (&name) * SMALL_TAG_LETTERS / TAG_LETTERS > room)
    {
      name.size = SMALL_TAG_LETTERS;
      st_lettering_wrap (&name, room, 2);
      box.y -= TALL_TAG_RISE;
      box.height = TALL_TAG_HEIGHT;
    }
  st_lettering_shrink (&name, room, G_MAXDOUBLE);
  box.width = st_lettering_get_width (&name) + 2 * TAG_PADDING;
  box.x = -box.width / 2;

  st_path_rounded_box (cr, box, TAG_HEIGHT / 2);
  st_fill_with_keyline (cr, looks[tag->zone->role].color, ST_COLOR_WHITE, 1.2);
  st_set_color (cr, ST_COLOR_WHITE, 1);
  st_lettering_draw (&name, cr, st_box_center (box));
}

static gboolean
has_free_pair (const StZone *zone, StHex hex, const GArray *tagged)
{
  StHex next = st_hex_neighbour (hex, ST_EDGE_E);

  return st_hexes_contain (zone->hexes, next) && !st_hexes_contain (tagged, next);
}

/* A hex with no tag yet is best, then one with room beside it, then the topmost. */
static StHex
find_tag_hex (const StZone *zone, const GArray *tagged)
{
  StHex best = g_array_index (zone->hexes, StHex, 0);
  int best_rank = -1;

  ST_FOR_EACH (const StHex, hex, zone->hexes)
    {
      int rank = st_hexes_contain (tagged, *hex) ? 0 : 1 + has_free_pair (zone, *hex, tagged);

      if (rank > best_rank || (rank == best_rank && st_hex_compare (*hex, best) < 0))
        {
          best = *hex;
          best_rank = rank;
        }
    }
  return best;
}

/* The tag keeps to the zone's own hexes, which are all that is repainted when the rule changes. */
static void
draw_tag (StArt *art, cairo_t *cr, const StZone *zone, GArray *tagged, const StLayout *layout)
{
  StHex hex = find_tag_hex (zone, tagged);
  gboolean crowded = st_hexes_contain (tagged, hex);
  gboolean wide = !crowded && has_free_pair (zone, hex, tagged);
  Tag tag = { zone, wide ? TWO_HEX_TAG : ONE_HEX_TAG };
  g_autofree char *key = g_strdup_printf ("zone %d %d %s", zone->role, wide, zone->name);
  double rise = crowded ? TAG_RISE - (TAG_HEIGHT + 2) / ST_HEX_UNITS : TAG_RISE;

  st_art_stamp (art, cr, key,
                st_point_offset (st_layout_center (layout, hex), wide ? 0.5 : 0, -rise, layout->hex_width),
                layout->hex_width / ST_HEX_UNITS,
                st_box_about (st_point (0, 0), tag.room + 4, 2 * TALL_TAG_HEIGHT), paint_tag, &tag);
  st_hexes_add (tagged, hex);
  if (wide)
    st_hexes_add (tagged, st_hex_neighbour (hex, ST_EDGE_E));
}

void
st_draw_rule_zones (StArt *art, cairo_t *cr, const StScenario *scenario, const StLayout *layout)
{
  g_autoptr (GArray) zones = st_list_zones (scenario, st_art_get_catalogue (art));
  g_autoptr (GArray) tagged = st_hexes_new ();

  ST_FOR_EACH (const StZone, zone, zones)
    draw_outline (cr, zones, zone, layout);
  ST_FOR_EACH (const StZone, zone, zones)
    {
      draw_signs (art, cr, zones, zone, layout);
      draw_tag (art, cr, zone, tagged, layout);
    }
}
