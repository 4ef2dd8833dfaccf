/* The settings that follow from what is on a map. */
#include <glib/gi18n-lib.h>

#include "formats/import/import-private.h"

typedef struct
{
  const SpoorPainting *painting;
  const bool *is_reached; /* NULL without a player */
  guint n_tunnels;
  guint n_dead_ends;
} Border;

/* Whether a tile is where the game starts or ends: that is a maze's way in or out, and no tunnel. */
static bool
is_gateway (const SpoorPainting *painting, guint index)
{
  for (guint i = 0; i < painting->starts->len; i++)
    if (g_array_index (painting->starts, guint, i) == index)
      return true;
  return spoor_tile_type_is (painting->types[painting->tiles[index]], SPOOR_TILE_EXIT);
}

static void
look_across (Border *border, guint a, guint b)
{
  const SpoorPainting *painting = border->painting;
  guint n_open = 0;
  bool has_gateway = false;

  for (int side = 0; side < 2; side++)
    {
      guint index = side == 0 ? a : b;

      n_open += spoor_tile_type_is (painting->types[painting->tiles[index]], SPOOR_TILE_OPEN) &&
                (border->is_reached == NULL || border->is_reached[index]);
      has_gateway |= is_gateway (painting, index);
    }
  border->n_tunnels += n_open == 2 && !has_gateway;
  border->n_dead_ends += n_open == 1 && !has_gateway;
}

static bool
find_tunnels (const SpoorPainting *painting, const bool *is_reached, bool is_strict)
{
  guint width = painting->map->area.width;
  guint height = painting->map->area.height;
  Border border = { painting, is_reached };

  for (guint x = 0; x < width; x++)
    look_across (&border, x, (height - 1) * width + x);
  for (guint y = 0; y < height; y++)
    look_across (&border, y * width, y * width + width - 1);
  return border.n_tunnels > 0 &&
         (!is_strict || (border.n_dead_ends <= border.n_tunnels && border.n_tunnels * 4 < width + height));
}

/* A tunnel is an opening in a closed border with another straight across from it. Only what a player can get
 * to counts, since a maze is often drawn on a blank ground. */
static bool
has_tunnels (const SpoorPainting *painting)
{
  g_autofree bool *is_reached = NULL;

  if (!find_tunnels (painting, NULL, false))
    return false;
  is_reached = painting->starts->len > 0 ? spoor_painting_flood (painting) : NULL;
  return find_tunnels (painting, is_reached, true);
}

static bool
guess (JsonObject *form, const char *key, const char *word)
{
  if (json_object_has_member (form, key))
    return false;
  json_object_set_string_member (form, key, word);
  return true;
}

void
spoor_import_guess_settings (const SpoorImport *import, JsonObject *form)
{
  const SpoorPainting *painting = import->painting;
  guint counts[SPOOR_MAX_TILE_TYPES] = { 0 };
  guint n_points = 0, n_items = 0, n_exits = 0, n_to_dig = 0;
  SpoorGoal goal;

  for (gsize i = 0; i < (gsize) import->map->area.width * import->map->area.height; i++)
    counts[painting->tiles[i]]++;
  for (guint paint = 0; paint < painting->n_paints; paint++)
    {
      const SpoorTileType *type = painting->types[paint];

      n_points += spoor_tile_type_is (type, SPOOR_TILE_SCORES) ? counts[paint] : 0;
      n_items += spoor_tile_type_is (type, SPOOR_TILE_CARRIED) ? counts[paint] : 0;
      n_exits += spoor_tile_type_is (type, SPOOR_TILE_EXIT) ? counts[paint] : 0;
      n_to_dig += spoor_tile_type_is (type, SPOOR_TILE_TAKEABLE) &&
                          !spoor_tile_type_is (type, SPOOR_TILE_OPEN) &&
                          !spoor_tile_type_is (type, SPOOR_TILE_LOCKED)
                      ? counts[paint]
                      : 0;
    }
  goal = n_points > n_items + n_exits ? SPOOR_GOAL_COLLECT
         : n_exits > 0                ? SPOOR_GOAL_ESCAPE
                                      : SPOOR_GOAL_RETRIEVE;
  guess (form, "name", import->map->name);
  if (guess (form, "goal", spoor_goal_words[goal]) && goal != SPOOR_GOAL_RETRIEVE)
    spoor_notes_add (import->guesses, _ ("Guessed the goal “%s”."), spoor_goal_words[goal]);
  if (goal == SPOOR_GOAL_COLLECT)
    guess (form, "theme", spoor_theme_words[n_to_dig > 0 ? SPOOR_THEME_MINE : SPOOR_THEME_ARCADE]);
  if (!import->mapping->source->has_hard_edges && !json_object_has_member (form, "wrap") &&
      has_tunnels (painting))
    {
      json_object_set_boolean_member (form, "wrap", TRUE);
      spoor_notes_add (import->guesses,
                       _ ("Guessed that the openings in the border lead round to the other side."));
    }
}
