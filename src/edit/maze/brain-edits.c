#include "edit/maze/brain-edits.h"

#include <glib/gi18n-lib.h>

#include "edit/maze/editor.h"
#include "maze/brain/rules.h"
#include "maze/play/workspace.h"

char *
spoor_maze_name_new_brain (const SpoorMazeLevel *level, const char *wanted)
{
  char *name = g_strdup (wanted);

  for (int number = 2; spoor_maze_find_brain (level, name) != NULL; number++)
    {
      g_free (name);
      name = g_strdup_printf ("%s-%d", wanted, number);
    }
  return name;
}

const char *
spoor_maze_adopt_brain (SpoorMazeLevel *level, const SpoorBrain *brain)
{
  g_autofree char *text = spoor_brain_to_text (brain);
  g_autoptr (SpoorBrain) copy = spoor_brain_copy (brain);
  const SpoorBrain *namesake;

  for (int number = 2; (namesake = spoor_maze_find_brain (level, copy->name)) != NULL; number++)
    {
      g_autofree char *other = spoor_brain_to_text (namesake);

      if (g_str_equal (text, other))
        return namesake->name;
      g_free (copy->name);
      copy->name = g_strdup_printf ("%s-%d", brain->name, number);
    }
  spoor_maze_put_brain (level, copy);
  return copy->name;
}

void
spoor_maze_swap_brain (SpoorMazeLevel *level, guint enemy, const SpoorBrain *old, const char *name)
{
  for (char **role = spoor_maze_edit_actor (level, SPOOR_ENEMY, enemy)->brains; *role != NULL; role++)
    if (spoor_maze_find_brain (level, *role) == old)
      spoor_set_text (role, name);
}

bool
spoor_maze_owns_brain (const SpoorMazeLevel *level, const char *name)
{
  return g_ptr_array_find (level->brains, spoor_maze_find_brain (level, name), NULL);
}

guint
spoor_maze_count_brain_users (const SpoorMazeLevel *level, const SpoorBrain *brain)
{
  guint count = 0;

  for (guint i = 0; i < spoor_maze_count_actors (level, SPOOR_ENEMY); i++)
    {
      char **role = spoor_maze_get_actor (level, SPOOR_ENEMY, i)->brains;

      while (*role != NULL && spoor_maze_find_brain (level, *role) != brain)
        role++;
      count += *role != NULL;
    }
  return count;
}

void
spoor_array_move (GArray *array, guint from, guint to)
{
  gsize size = g_array_get_element_size (array);
  g_autofree char *moved = g_memdup2 (array->data + from * size, size);

  if (from < to)
    memmove (array->data + from * size, array->data + (from + 1) * size, (to - from) * size);
  else
    memmove (array->data + (to + 1) * size, array->data + to * size, (from - to) * size);
  memcpy (array->data + to * size, moved, size);
}

void
spoor_brain_mark_targets (const SpoorBrain *brain, SpoorTile from, GArray *marks)
{
  g_autoptr (GArray) tiles = spoor_brain_list_fixed_targets (brain);

  for (guint i = 0; i < tiles->len; i++)
    {
      SpoorTile tile = g_array_index (tiles, SpoorTile, i);

      spoor_marks_add_target (marks, SPOOR_MARK_HIGHLIGHT, tile);
      if (spoor_tile_exists (from))
        spoor_marks_add (marks, SPOOR_MARK_LINE, SPOOR_MARK_GUIDE, spoor_tile_get_middle (from),
                         spoor_tile_get_middle (tile));
    }
}

void
spoor_rules_count_decisions (const GArray *rules,
                             const SpoorTimeline *timeline,
                             guint counts[SPOOR_MAX_RULES])
{
  const SpoorMazeLevel *level = spoor_maze_level (spoor_timeline_get_level (timeline));
  const SpoorDigest *digest = spoor_timeline_get_digest (timeline);

  for (guint i = 0; i < digest->chapters->len; i++)
    {
      const SpoorChapter *chapter = spoor_digest_get_chapter (digest, i);

      for (const SpoorTally *tally = chapter->tallies; tally < chapter->tallies + chapter->n_tallies; tally++)
        if (tally->count > 0 && tally->last.type == SPOOR_EVENT_DECIDED &&
            tally->last.subject != SPOOR_NO_RULE &&
            spoor_event_get_conduct (level, &tally->last).rules == rules)
          counts[tally->last.subject] += tally->count;
    }
}
