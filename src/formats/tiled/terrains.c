/* What a tileset's Wang sets and terrains say of each tile. */
#include "formats/tiled/tiled.h"

#define N_PLACES 8
#define MAX_NAMES 256

typedef struct
{
  const char *names[N_PLACES]; /* of each corner and edge that has one */
  guint count;
} Places;

static const char *
get_name (const SpoorValue *owner, const char *key, gint64 index)
{
  SpoorValue list = spoor_value_member (owner, key);
  SpoorValue entry = index >= 0 && index < spoor_value_length (&list, G_MAXUINT)
                         ? spoor_value_element (&list, index)
                         : spoor_value_root (owner->log, NULL);

  return spoor_read_text (&entry, "name", NULL);
}

static guint
count_name (const Places *places, const char *name)
{
  guint count = 0;

  for (guint i = 0; i < places->count; i++)
    count += places->names[i] == name;
  return count;
}

/* A tile is what most of it is; where two tie, it has both names. */
static void
name_tile (SpoorTileset *tileset, guint32 id, const Places *places)
{
  g_autoptr (GString) names = g_string_new (g_hash_table_lookup (tileset->terrains, GUINT_TO_POINTER (id)));
  guint most = 0;

  for (guint i = 0; i < places->count; i++)
    most = MAX (most, count_name (places, places->names[i]));
  for (guint i = 0; i < places->count && names->len < MAX_NAMES; i++)
    if (count_name (places, places->names[i]) == most && strstr (names->str, places->names[i]) == NULL)
      g_string_append_printf (names, names->len > 0 ? ", %s" : "%s", places->names[i]);
  if (names->len > 0)
    g_hash_table_insert (tileset->terrains, GUINT_TO_POINTER (id), g_strdup (names->str));
}

static gint64
get_colour (const SpoorValue *colours, guint place)
{
  SpoorValue colour = place < spoor_value_length (colours, N_PLACES) ? spoor_value_element (colours, place)
                                                                     : spoor_value_root (colours->log, NULL);

  return spoor_value_int (&colour, -1, G_MAXINT, -1);
}

static void
read_wang_tile (SpoorTileset *tileset, const SpoorValue *set, const SpoorValue *tile)
{
  SpoorValue colours = spoor_value_member (tile, "wangid");
  SpoorValue all = spoor_value_member (set, "colors");
  bool has_one = spoor_value_length (&all, G_MAXUINT) == 1;
  guint32 id = spoor_read_int (tile, "tileid", 0, G_MAXUINT32, 0);
  Places places = { 0 };

  for (guint place = 0; place < N_PLACES; place++)
    {
      const char *name = get_name (set,
                                   all.node != NULL ? "colors"
                                   : place % 2 == 0 ? "edgecolors"
                                                    : "cornercolors",
                                   get_colour (&colours, place) - 1);

      /* The one colour of a set is often left unnamed. */
      if (get_colour (&colours, place) > 0 && (name == NULL || *name == '\0'))
        name = has_one ? spoor_read_text (set, "name", NULL) : NULL;
      if (name != NULL)
        places.names[places.count++] = name;
    }
  name_tile (tileset, id, &places);

  /* A set of one colour is one thing, and its own name may say what: "Walls", of "Brick". */
  if (has_one && places.count > 0)
    name_tile (tileset, id, &(Places){ { spoor_read_text (set, "name", "") }, 1 });
}

void
spoor_tileset_read_terrains (SpoorTileset *tileset, const SpoorValue *object)
{
  SpoorValue sets = spoor_value_member (object, "wangsets");
  GHashTableIter iter;
  gpointer id, node;

  for (guint i = 0; i < spoor_value_length (&sets, SPOOR_MAX_WANG_SETS); i++)
    {
      SpoorValue set = spoor_value_element (&sets, i);
      SpoorValue tiles = spoor_value_member (&set, "wangtiles");

      for (guint place = 0; place < spoor_value_length (&tiles, G_MAXUINT); place++)
        {
          SpoorValue tile = spoor_value_element (&tiles, place);

          read_wang_tile (tileset, &set, &tile);
        }
    }
  for (g_hash_table_iter_init (&iter, tileset->tiles); g_hash_table_iter_next (&iter, &id, &node);)
    {
      SpoorValue tile = spoor_value_root (object->log, node);
      SpoorValue corners = spoor_value_member (&tile, "terrain");
      Places places = { 0 };

      for (guint place = 0; corners.node != NULL && place < 4; place++)
        if ((places.names[places.count] = get_name (object, "terrains", get_colour (&corners, place))) !=
            NULL)
          places.count++;
      if (places.count > 0)
        name_tile (tileset, GPOINTER_TO_UINT (id), &places);
    }
}

static void
add_wang_set (SpoorArtSheet *sheet, const SpoorTileset *tileset, const SpoorValue *value)
{
  SpoorValue colours = spoor_value_member (value, "colors");
  SpoorValue tiles = spoor_value_member (value, "wangtiles");
  guint n_colours = spoor_value_length (&colours, SPOOR_MAX_WANG_COLOURS);
  SpoorWangSet *set;

  if (n_colours == 0)
    return;
  set = spoor_sheet_add_wang_set (sheet, spoor_read_text (value, "name", ""),
                                  spoor_read_word (value, "type",
                                                   (const char *const[]){ "corner", "edge", "mixed", NULL },
                                                   SPOOR_WANG_MIXED));
  for (guint i = 0; i < n_colours; i++)
    g_ptr_array_add (set->colours,
                     g_strdup (get_name (value, "colors", i) != NULL ? get_name (value, "colors", i) : ""));
  for (guint i = 0; i < spoor_value_length (&tiles, SPOOR_MAX_SHEET_TILES); i++)
    {
      SpoorValue entry = spoor_value_element (&tiles, i);
      SpoorValue places = spoor_value_member (&entry, "wangid");
      SpoorWangTile tile = { spoor_read_int (&entry, "tileid", 0, SPOOR_MAX_SHEET_TILES - 1, 0) };
      SpoorValue about =
          spoor_value_root (value->log, g_hash_table_lookup (tileset->tiles, GUINT_TO_POINTER (tile.tile)));

      tile.weight = (float) spoor_read_number (&about, "probability", 0, 1e6, 1);
      for (guint place = 0; place < N_PLACES; place++)
        tile.colours[place] = CLAMP (get_colour (&places, place), 0, n_colours);
      g_array_append_val (set->tiles, tile);
    }
}

void
spoor_sheet_read_wang_sets (SpoorArtSheet *sheet, const SpoorTileset *tileset, const SpoorValue *object)
{
  SpoorValue sets = spoor_value_member (object, "wangsets");

  for (guint i = 0; i < spoor_value_length (&sets, SPOOR_MAX_WANG_SETS); i++)
    {
      SpoorValue set = spoor_value_element (&sets, i);

      add_wang_set (sheet, tileset, &set);
    }
}
