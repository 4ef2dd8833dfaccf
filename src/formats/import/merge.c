/* A three-way merge. Actors have no ids, so they are paired by place, and those that moved by order.
 */
#include "formats/import/import.h"

#define NONE (-1)

typedef struct
{
  const SpoorMazeLevel *before;
  const SpoorMazeLevel *after;
  SpoorMazeLevel *merged;
  int *checkpoints; /* the index in `merged` of each checkpoint of `after`, or NONE */
} Merge;

static int *
new_indexes (guint count)
{
  int *indexes = g_new (int, count + 1);

  for (guint i = 0; i <= count; i++)
    indexes[i] = NONE;
  return indexes;
}

static bool
is_same_place (const SpoorActor *a, const SpoorActor *b)
{
  return spoor_tile_equal (a->at, b->at);
}

static bool
has_same_brains (const SpoorActor *a, const SpoorActor *b)
{
  return a->brains == NULL || g_strv_equal ((const char *const *) a->brains, (const char *const *) b->brains);
}

static bool
is_alike (const SpoorActor *a, const SpoorActor *b)
{
  return g_strcmp0 (a->name, b->name) == 0 && has_same_brains (a, b);
}

static bool
has_same_name (const SpoorActor *a, const SpoorActor *b)
{
  return g_strcmp0 (a->name, b->name) == 0;
}

/* Returns, for each actor of `from`, the index of the same one in `to`, or NONE. */
static int *
pair_up (const SpoorMazeLevel *from, const SpoorMazeLevel *to, SpoorActorType type)
{
  static bool (*const tests[]) (const SpoorActor *, const SpoorActor *) = { is_same_place, is_alike,
                                                                            has_same_name };
  int *partners = new_indexes (spoor_maze_count_actors (from, type));
  g_autofree bool *is_taken = g_new0 (bool, spoor_maze_count_actors (to, type));

  for (gsize test = 0; test < G_N_ELEMENTS (tests); test++)
    for (guint i = 0; i < spoor_maze_count_actors (from, type); i++)
      for (guint j = 0; partners[i] == NONE && j < spoor_maze_count_actors (to, type); j++)
        if (!is_taken[j] &&
            tests[test](spoor_maze_get_actor (from, type, i), spoor_maze_get_actor (to, type, j)))
          {
            partners[i] = (int) j;
            is_taken[j] = true;
          }
  return partners;
}

static SpoorTile
locate_post (const SpoorMazeLevel *level, const SpoorActor *enemy, guint place)
{
  guint checkpoint = spoor_maze_route_get (enemy, place);

  return checkpoint < spoor_maze_count_actors (level, SPOOR_CHECKPOINT)
             ? spoor_maze_get_actor (level, SPOOR_CHECKPOINT, checkpoint)->at
             : SPOOR_NO_TILE;
}

static bool
has_same_route (const Merge *merge, const SpoorActor *before, const SpoorActor *after)
{
  if (before->route == NULL || after->route == NULL || before->route->len != after->route->len)
    return before->route == after->route;
  for (guint place = 0; place < before->route->len; place++)
    if (!spoor_tile_equal (locate_post (merge->before, before, place),
                           locate_post (merge->after, after, place)))
      return false;
  return true;
}

static void
take_route (const Merge *merge, SpoorActor *enemy, const SpoorActor *after)
{
  g_clear_pointer (&enemy->route, g_array_unref);
  if (after->route == NULL || merge->checkpoints == NULL)
    return;
  enemy->route = g_array_new (FALSE, FALSE, sizeof (int));
  for (guint place = 0; place < after->route->len; place++)
    if (spoor_tile_exists (locate_post (merge->after, after, place)) &&
        merge->checkpoints[spoor_maze_route_get (after, place)] != NONE)
      g_array_append_val (enemy->route, merge->checkpoints[spoor_maze_route_get (after, place)]);
}

static void
carry_changes (const Merge *merge, SpoorActor *actor, const SpoorActor *before, const SpoorActor *after)
{
  if (!is_same_place (before, after))
    actor->at = after->at;
  if (before->facing != after->facing)
    actor->facing = after->facing;
  if (!has_same_name (before, after))
    spoor_set_text (&actor->name, after->name);
  if (g_strcmp0 (before->properties, after->properties) != 0)
    spoor_set_text (&actor->properties, after->properties);
  if (!has_same_brains (before, after))
    {
      g_strfreev (actor->brains);
      actor->brains = g_strdupv (after->brains);
      actor->switch_every = after->switch_every;
    }
  if (!has_same_route (merge, before, after))
    take_route (merge, actor, after);
}

/* Returns the index in the merged level of each actor of `after`. Those to remove are only marked, so that
 * indexes hold. */
static int *
merge_actors (const Merge *merge, SpoorActorType type, bool *is_doomed)
{
  guint n_after = spoor_maze_count_actors (merge->after, type);
  g_autofree int *in_after = pair_up (merge->before, merge->after, type);
  g_autofree int *in_merged = pair_up (merge->before, merge->merged, type);
  g_autofree bool *is_old = g_new0 (bool, n_after + 1);
  int *places = new_indexes (n_after);

  for (guint i = 0; i < spoor_maze_count_actors (merge->before, type); i++)
    {
      const SpoorActor *before = spoor_maze_get_actor (merge->before, type, i);

      if (in_after[i] != NONE)
        {
          is_old[in_after[i]] = true;
          places[in_after[i]] = in_merged[i];
        }
      if (in_merged[i] != NONE && in_after[i] != NONE)
        carry_changes (merge, spoor_maze_edit_actor (merge->merged, type, in_merged[i]), before,
                       spoor_maze_get_actor (merge->after, type, in_after[i]));
      else if (in_merged[i] != NONE)
        is_doomed[in_merged[i]] =
            is_same_place (before, spoor_maze_get_actor (merge->merged, type, in_merged[i]));
    }
  for (guint i = 0; i < n_after; i++)
    {
      const SpoorActor *after = spoor_maze_get_actor (merge->after, type, i);
      SpoorActor *added = is_old[i] ? NULL : spoor_maze_add_actor_copy (merge->merged, type, after);

      if (added == NULL)
        continue;
      places[i] = (int) spoor_maze_count_actors (merge->merged, type) - 1;
      take_route (merge, added, after);
    }
  return places;
}

/* In a level that was resized here, there is no telling which tile was which. */
static void
merge_tiles (SpoorGrid *merged, const SpoorGrid *before, const SpoorGrid *after, const SpoorGrid *edited)
{
  bool is_resized = edited->width != before->width || edited->height != before->height;
  guint8 old_row[SPOOR_MAX_SIDE];
  guint8 edited_row[SPOOR_MAX_SIDE];

  spoor_grid_clear (merged);
  spoor_grid_init_copy (merged, after);
  for (int y = 0; !is_resized && y < MIN (before->height, after->height); y++)
    {
      spoor_grid_get_row (before, y, old_row);
      spoor_grid_get_row (edited, y, edited_row);
      for (int x = 0; x < MIN (before->width, after->width); x++)
        if (edited_row[x] != old_row[x] && spoor_grid_get (after, (SpoorTile){ x, y }) == old_row[x])
          spoor_grid_set (merged, (SpoorTile){ x, y }, edited_row[x]);
    }
}

SpoorLevel *
spoor_import_merge (const SpoorMazeLevel *before, const SpoorMazeLevel *after, const SpoorMazeLevel *edited)
{
  Merge merge = { before, after, (SpoorMazeLevel *) spoor_level_copy (&edited->base) };
  bool is_doomed[SPOOR_N_ACTOR_TYPES][MAX (SPOOR_MAX_ENEMIES, SPOOR_MAX_CHECKPOINTS)] = { 0 };

  merge_tiles (&merge.merged->grid, &before->grid, &after->grid, &edited->grid);
  merge.checkpoints = merge_actors (&merge, SPOOR_CHECKPOINT, is_doomed[SPOOR_CHECKPOINT]);
  g_free (merge_actors (&merge, SPOOR_PLAYER, is_doomed[SPOOR_PLAYER]));
  g_free (merge_actors (&merge, SPOOR_ENEMY, is_doomed[SPOOR_ENEMY]));
  g_free (merge.checkpoints);
  for (SpoorActorType type = 0; type < SPOOR_N_ACTOR_TYPES; type++)
    for (guint i = spoor_maze_count_actors (merge.merged, type); i-- > 0;)
      if (is_doomed[type][i])
        spoor_maze_remove_actor (merge.merged, type, i);
  for (guint i = 0; i < after->brains->len; i++)
    if (spoor_maze_find_brain (merge.merged, ((const SpoorBrain *) after->brains->pdata[i])->name) == NULL)
      spoor_maze_put_brain (merge.merged, after->brains->pdata[i]);
  return &merge.merged->base;
}
