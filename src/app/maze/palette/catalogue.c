#include "app/maze/palette/catalogue.h"

#include <glib/gi18n-lib.h>

#include "edit/maze/sides.h"
#include "edit/maze/type-sentences.h"
#include "render/maze/icons.h"

/* By the kit's letters. The last group also gets whatever no other has, but for the thin walls, which are
 * drawn as edges. */
static const struct
{
  const char *title;
  const char *letters;
  bool has_edges;
} kit_groups[] = {
  { N_ ("Keys and Doors"), "rRbBL" },
  { N_ ("Switches and Gates"), "sGg_MtT" },
  { N_ ("Walls and Ways"), "8246Ov", true },
  { N_ ("Traps and Noise"), "~,x^0" },
  { N_ ("For Ghosts"), "onNuy" },
};

/* By the start of a preset's name. The last group gets the rest. */
static const struct
{
  const char *title;
  const char *prefixes;
} breed_groups[] = {
  { N_ ("Guards"), "guard sentry seeker camera" },
  { N_ ("Spiders"), "spider" },
  { N_ ("Eyes"), "eye" },
  { N_ ("Ghosts"), "ghost" },
  { N_ ("Others"), "" },
};

static const char *
get_value (const char *target)
{
  return strchr (target, ':') + 1;
}

static guint
get_number (const char *target)
{
  return g_ascii_strtoull (get_value (target), NULL, 10);
}

/* The level's own version of a piece, or else the kit's. */
static const SpoorTileType *
get_type (const SpoorMazeLevel *level, const char *target)
{
  const SpoorTileType *type = spoor_maze_find_piece (level, get_value (target));

  return type != NULL ? type : level->types[SPOOR_FLOOR];
}

char *
spoor_catalogue_describe (const SpoorMazeLevel *level, const char *target, char **about)
{
  const SpoorBrain *brain =
      g_str_has_prefix (target, "brain:") ? spoor_maze_find_brain (level, get_value (target)) : NULL;
  bool is_first =
      get_number (target) == (g_str_has_prefix (target, "edge:") ? SPOOR_SIDE_SHUT : SPOOR_PLAYER);

  if (g_str_has_prefix (target, "tile:"))
    {
      const SpoorTileType *type = get_type (level, target);
      g_autofree char *sentences = spoor_tile_type_describe (type);

      *about = spoor_tile_type_is_built_in (type)
                   ? g_strdup_printf ("%s (%c)", sentences, SPOOR_TERRAIN_KEYS[type->like])
                   : g_steal_pointer (&sentences);
      return g_strdup (spoor_tile_type_get_title (type));
    }
  if (g_str_has_prefix (target, "edge:"))
    {
      *about = g_strdup (
          is_first
              ? _ ("Drawn along the line between tiles; it stops steps, but not sight")
              : _ ("Drawn along the line between tiles; it is crossed only away from the pointer’s side"));
      return g_strdup (is_first ? _ ("Thin wall") : _ ("One-way edge"));
    }
  if (g_str_has_prefix (target, "actor:"))
    {
      *about = g_strdup (is_first ? _ ("Where a player starts") : _ ("A stop for enemies that patrol"));
      return g_strdup (is_first ? _ ("Player") : _ ("Checkpoint"));
    }
  *about = g_strdup (brain != NULL ? brain->about : "");
  return g_strdup (brain != NULL ? spoor_brain_get_title (brain) : get_value (target));
}

void
spoor_catalogue_draw (const SpoorMazeLevel *level, const char *target, cairo_t *cr, double size)
{
  g_autoptr (SpoorTileType) edge = NULL;

  if (g_str_has_prefix (target, "tile:"))
    spoor_maze_draw_tile_icon (cr, level, get_type (level, target), size);
  else if (g_str_has_prefix (target, "actor:"))
    spoor_maze_draw_figure_icon (cr, level, get_number (target), NULL, NULL, 0, size);
  else if (g_str_has_prefix (target, "brain:"))
    spoor_maze_draw_figure_icon (cr, level, SPOOR_ENEMY, spoor_maze_find_brain (level, get_value (target)),
                                 NULL, 0, size);
  else
    {
      edge = spoor_tile_type_new ('|', "");
      edge->picture = g_strdup ("bare");
      edge->sides[SPOOR_RIGHT] = get_number (target);
      spoor_tile_type_derive (edge);
      spoor_maze_draw_tile_icon (cr, level, edge, size);
    }
}

void
spoor_catalogue_choose (SpoorMazeEditor *editor, const char *target)
{
  if (g_str_has_prefix (target, "tile:"))
    spoor_maze_editor_choose_piece (editor, get_value (target));
  else if (g_str_has_prefix (target, "actor:"))
    spoor_maze_editor_choose_actor (editor, get_number (target), NULL);
  else if (g_str_has_prefix (target, "brain:"))
    spoor_maze_editor_choose_actor (editor, SPOOR_ENEMY, get_value (target));
  else
    {
      editor->edge = get_number (target);
      spoor_editor_set_tool (&editor->base, &spoor_tool_edges);
    }
}

char *
spoor_catalogue_get_chosen (const SpoorMazeEditor *editor)
{
  if (editor->base.tool == &spoor_tool_edges)
    return g_strdup_printf ("edge:%u", editor->edge);
  if (editor->base.tool != &spoor_tool_place)
    return g_strconcat (
        "tile:", spoor_maze_editor_get_chosen (editor, spoor_maze_editor_get_level (editor))->name, NULL);
  return editor->actor_type == SPOOR_ENEMY ? g_strconcat ("brain:", editor->brain, NULL)
                                           : g_strdup_printf ("actor:%u", editor->actor_type);
}

typedef struct
{
  const SpoorMazeLevel *level;
  const char *search;
  GPtrArray *groups;
  GHashTable *listed;
  SpoorPaletteGroup next; /* with no targets until it is added */
} Listing;

static void
free_group (gpointer data)
{
  g_ptr_array_unref (((SpoorPaletteGroup *) data)->targets);
  g_free (data);
}

static bool
matches (const Listing *listing, const char *target)
{
  g_autofree char *about = NULL;
  g_autofree char *title =
      *listing->search != '\0' ? spoor_catalogue_describe (listing->level, target, &about) : NULL;
  g_autofree char *words = title != NULL ? g_strjoin (" ", title, about, listing->next.title, NULL) : NULL;

  return words == NULL || g_str_match_string (listing->search, words, TRUE);
}

/* Takes the target. Nothing is listed twice. */
static void
add (Listing *listing, char *target)
{
  if (!g_hash_table_add (listing->listed, target) || !matches (listing, target))
    return;
  if (listing->next.targets == NULL)
    {
      listing->next.targets = g_ptr_array_new_null_terminated (1, g_free, TRUE);
      g_ptr_array_add (listing->groups, g_memdup2 (&listing->next, sizeof listing->next));
    }
  g_ptr_array_add (listing->next.targets, g_strdup (target));
}

static void
add_type (Listing *listing, const SpoorTileType *type)
{
  add (listing, g_strconcat ("tile:", type->name, NULL));
}

static void
list_tiles (Listing *listing)
{
  const SpoorMazeLevel *level = listing->level;

  listing->next = (SpoorPaletteGroup){ SPOOR_SHELF_TILES };
  for (SpoorTerrain terrain = 0; terrain < SPOOR_N_TERRAINS; terrain++)
    add_type (listing, level->types[terrain]);
  listing->next = (SpoorPaletteGroup){ SPOOR_SHELF_TILES, _ ("In This Game") };
  for (SpoorTerrain terrain = SPOOR_N_TERRAINS; terrain < level->n_types; terrain++)
    if (g_strcmp0 (level->types[terrain]->picture, "bare") != 0 || !spoor_maze_is_bare (level, terrain))
      add_type (listing, level->types[terrain]);
}

static void
list_kit (Listing *listing)
{
  const SpoorMazeLevel *kit = spoor_kit_get ();

  /* A piece stays on its shelf after it has joined the level. */
  if (*listing->search == '\0')
    g_hash_table_remove_all (listing->listed);
  for (gsize i = 0; i < G_N_ELEMENTS (kit_groups); i++)
    {
      listing->next = (SpoorPaletteGroup){ SPOOR_SHELF_KIT, _ (kit_groups[i].title) };
      for (const char *letter = kit_groups[i].letters; *letter != '\0'; letter++)
        add_type (listing, kit->types[spoor_maze_find_letter (kit, *letter)]);
      if (!kit_groups[i].has_edges)
        continue;
      add (listing, g_strdup_printf ("edge:%d", SPOOR_SIDE_SHUT));
      add (listing, g_strdup_printf ("edge:%d", SPOOR_SIDE_OUT));
    }
  for (SpoorTerrain terrain = SPOOR_N_TERRAINS; terrain < kit->n_types; terrain++)
    if (!spoor_maze_is_bare (kit, terrain))
      add_type (listing, kit->types[terrain]);
}

static bool
has_any_prefix (const char *name, const char *prefixes)
{
  g_auto (GStrv) list = g_strsplit (prefixes, " ", -1);
  bool has = list[0] == NULL;

  for (char **prefix = list; *prefix != NULL; prefix++)
    has |= g_str_has_prefix (name, *prefix);
  return has;
}

static void
list_actors (Listing *listing)
{
  const SpoorMazeLevel *level = listing->level;
  g_autoptr (GPtrArray) brains = spoor_maze_list_brains (level);
  const GPtrArray *presets = spoor_brain_get_presets ();

  listing->next = (SpoorPaletteGroup){ SPOOR_SHELF_ACTORS };
  add (listing, g_strdup_printf ("actor:%d", SPOOR_PLAYER));
  add (listing, g_strdup_printf ("actor:%d", SPOOR_CHECKPOINT));
  listing->next = (SpoorPaletteGroup){ SPOOR_SHELF_ACTORS, _ ("In This Game") };
  for (guint i = 0; i < brains->len; i++)
    if (!g_ptr_array_find ((GPtrArray *) presets, brains->pdata[i], NULL))
      add (listing, g_strconcat ("brain:", ((const SpoorBrain *) brains->pdata[i])->name, NULL));
  for (gsize group = 0; group < G_N_ELEMENTS (breed_groups); group++)
    {
      listing->next = (SpoorPaletteGroup){ SPOOR_SHELF_ACTORS, _ (breed_groups[group].title) };
      for (guint i = 0; i < presets->len; i++)
        if (has_any_prefix (((const SpoorBrain *) presets->pdata[i])->name, breed_groups[group].prefixes))
          add (listing, g_strconcat ("brain:", ((const SpoorBrain *) presets->pdata[i])->name, NULL));
    }
}

GPtrArray *
spoor_catalogue_list (const SpoorMazeLevel *level, const char *search)
{
  g_autoptr (GHashTable) listed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Listing listing = { level, search, g_ptr_array_new_with_free_func (free_group), listed };

  list_tiles (&listing);
  list_kit (&listing);
  list_actors (&listing);
  return listing.groups;
}
