#include "edit/maze/pack-definitions.h"

#include <glib/gi18n-lib.h>

#include "edit/art-edits.h"
#include "edit/maze/fixed-targets.h"
#include "edit/maze/pack-change.h"

/* Those of a changed level's own definitions that are the pack's business. */
static GArray *
list_for_pack (const SpoorMazeLevel *old, const SpoorMazeLevel *level, bool keeps_targets)
{
  GArray *list = spoor_maze_list_own (level);

  for (guint i = list->len; i-- > 0;)
    {
      SpoorDefinition now = g_array_index (list, SpoorDefinition, i);
      SpoorDefinition before = spoor_maze_find_definition (old, now.kind, now.name);
      bool was_hidden =
          before.value == NULL && old->base.shared != NULL &&
          spoor_maze_find_definition (spoor_maze_level (old->base.shared), now.kind, now.name).value != NULL;

      if (before.value == now.value || was_hidden || spoor_maze_owns (old, before) ||
          (keeps_targets && now.kind == SPOOR_DEFINITION_BRAIN && spoor_brain_has_fixed_target (now.value)))
        g_array_remove_index (list, i);
    }
  return list;
}

static void
follow_modes (SpoorMazeLevel *level, const SpoorBrain *old, const SpoorBrain *brain)
{
  if (old == NULL || spoor_maze_find_brain (level, brain->name) != brain)
    return;
  for (guint i = 0; old->modes->len == brain->modes->len && i < old->modes->len; i++)
    if (spoor_brain_find_mode (brain, spoor_brain_get_mode (old, i)->name) == SPOOR_NO_MODE)
      spoor_level_rename_breed (&level->base, brain->name, spoor_brain_get_mode (old, i)->name,
                                spoor_brain_get_mode (brain, i)->name);
  for (guint i = 0; i < spoor_maze_count_actors (level, SPOOR_ENEMY); i++)
    {
      const char *name = spoor_maze_get_actor (level, SPOOR_ENEMY, i)->mode;
      int mode = spoor_brain_find_mode (old, name);

      if (mode != SPOOR_NO_MODE && spoor_brain_find_mode (brain, name) == SPOOR_NO_MODE &&
          spoor_maze_get_enemy_brain (level, i, 0) == brain)
        spoor_set_text (&spoor_maze_edit_actor (level, SPOOR_ENEMY, i)->mode,
                        old->modes->len == brain->modes->len ? spoor_brain_get_mode (brain, mode)->name
                                                             : NULL);
    }
}

/* `brain` is the one that the edit is about, or NULL. */
static void
commit_level (SpoorDocument *document,
              SpoorMazeLevel *level,
              const SpoorBrain *brain,
              bool keeps_targets,
              const char *label,
              gconstpointer merge_key)
{
  const SpoorMazeLevel *old = spoor_document_get_maze (document);
  g_autoptr (GArray) list = spoor_pack_is_level (spoor_document_get_pack (document))
                                ? NULL
                                : list_for_pack (old, level, keeps_targets);
  g_auto (SpoorPackChange) change = { 0 };

  /* A selection that still floats has the holder from before it was pasted. */
  if (list != NULL && (list->len > 0 || level->base.shared != old->base.shared))
    {
      change = spoor_document_begin_change (document, level);
      for (guint i = 0; i < list->len; i++)
        spoor_pack_change_promote (&change, g_array_index (list, SpoorDefinition, i));
    }
  if (change.pack == NULL || !spoor_pack_change_hand_out (&change))
    {
      spoor_document_commit_level (document, &level->base, label, merge_key);
      return;
    }
  for (guint i = 0; brain != NULL && i < change.mazes->len; i++)
    follow_modes (change.mazes->pdata[i], spoor_maze_find_brain (old, brain->name), brain);
  spoor_document_commit_change (document, &change, label, merge_key);
}

void
spoor_document_commit_maze (SpoorDocument *document,
                            SpoorMazeLevel *level,
                            const char *label,
                            gconstpointer merge_key)
{
  commit_level (document, level, NULL, false, label, merge_key);
}

void
spoor_document_commit_drawing (SpoorDocument *document,
                               SpoorLevel *level,
                               const char *label,
                               gconstpointer merge_key)
{
  commit_level (document, spoor_maze_level (level), NULL, true, label, merge_key);
}

void
spoor_document_commit_brain (SpoorDocument *document,
                             const SpoorBrain *brain,
                             const char *label,
                             gconstpointer merge_key)
{
  g_autoptr (SpoorMazeLevel) level = spoor_maze_level_dup (spoor_document_get_maze (document));

  spoor_maze_put_brain (level, brain);
  follow_modes (level, spoor_maze_find_brain (spoor_document_get_maze (document), brain->name), brain);
  commit_level (document, level, brain, false, label, merge_key);
}

static bool
is_name_free (const SpoorMazeLevel *level, SpoorDefinitionKind kind, const char *name)
{
  return *name != '\0' && spoor_maze_find_definition (level, kind, name).value == NULL;
}

/* Returns a changed copy of the pack, or NULL if the name will not do. */
static SpoorPack *
rename_in_pack (const SpoorPack *pack,
                guint index,
                SpoorDefinitionKind kind,
                const char *old,
                const char *name)
{
  const SpoorMazeLevel *level = spoor_maze_level (spoor_pack_get_level (pack, index));
  g_auto (SpoorPackChange) change = spoor_pack_change_begin (pack, index, NULL);

  if (g_str_equal (old, name))
    return g_steal_pointer (&change.pack);
  if (!is_name_free (level, kind, name))
    return NULL;
  if (spoor_maze_owns (level, spoor_maze_find_definition (level, kind, old)))
    {
      /* The pack's namesake comes out from behind the level's own. */
      spoor_maze_rename (change.current, kind, old, name);
      return spoor_pack_change_hand_out (&change) ? g_steal_pointer (&change.pack) : NULL;
    }
  for (guint i = 0; i < change.mazes->len; i++)
    if (!is_name_free (change.mazes->pdata[i], kind, name))
      return NULL;

  /* A level's own namesake is renamed as well, since the pack's types and brains name that there. */
  spoor_maze_rename (change.shared, kind, old, name);
  for (guint i = 0; i < change.mazes->len; i++)
    if (spoor_maze_owns (change.mazes->pdata[i],
                         spoor_maze_find_definition (change.mazes->pdata[i], kind, old)))
      spoor_maze_rename (change.mazes->pdata[i], kind, old, name);
  if (!spoor_pack_change_hand_out (&change))
    return NULL;
  for (guint i = 0; i < change.mazes->len; i++)
    spoor_maze_rename (change.mazes->pdata[i], kind, old, name);
  return g_steal_pointer (&change.pack);
}

/* What a definition was called in an earlier version of its level, or NULL if it had the same name. */
static const char *
find_earlier_name (const SpoorMazeLevel *earlier,
                   const SpoorMazeLevel *level,
                   SpoorDefinitionKind kind,
                   const char *name)
{
  bool is_type = kind == SPOOR_DEFINITION_TYPE;

  for (guint i = 0;
       is_name_free (earlier, kind, name) && i < (is_type ? earlier->n_types : earlier->n_counters); i++)
    {
      const char *other = is_type ? earlier->types[i]->name : earlier->counters[i]->name;

      if (is_name_free (level, kind, other))
        return other;
    }
  return NULL;
}

/* On the way to “Pen door” a type is called “Pen”, and must not take with it what asks for that. */
bool
spoor_document_rename_definition (SpoorDocument *document,
                                  SpoorDefinitionKind kind,
                                  const char *old,
                                  const char *name,
                                  gconstpointer merge_key)
{
  guint index = spoor_document_get_level_index (document);
  const SpoorPack *before = spoor_document_get_pack_before (document, merge_key);
  const char *first = before != NULL
                          ? find_earlier_name (spoor_maze_level (spoor_pack_get_level (before, index)),
                                               spoor_document_get_maze (document), kind, old)
                          : NULL;
  g_autoptr (SpoorPack) pack =
      first != NULL ? rename_in_pack (before, index, kind, first, name)
                    : rename_in_pack (spoor_document_get_pack (document), index, kind, old, name);

  if (pack == NULL)
    return false;
  if (first != NULL)
    spoor_document_amend (document, pack);
  else
    {
      spoor_document_end_step (document);
      spoor_document_commit_pack (document, pack, index, _ ("Rename"), merge_key);
    }
  return true;
}

void
spoor_document_remove_definition (SpoorDocument *document,
                                  SpoorDefinitionKind kind,
                                  const char *name,
                                  const char *label)
{
  const SpoorMazeLevel *old = spoor_document_get_maze (document);
  g_autoptr (SpoorMazeLevel) level = spoor_maze_level_dup (old);
  g_auto (SpoorPackChange) change = { 0 };

  spoor_maze_undefine (level, kind, name);
  if (!spoor_maze_is_shared (old, spoor_maze_find_definition (old, kind, name).value))
    {
      /* The pack's namesake comes out from behind the level's own. */
      if (level->base.shared != NULL)
        spoor_maze_set_shared (level, spoor_maze_level (level->base.shared));
      spoor_document_commit_level (document, &level->base, label, NULL);
      return;
    }
  change = spoor_document_begin_change (document, level);
  spoor_pack_change_pin (&change, kind, name, NULL);
  spoor_maze_undefine (change.shared, kind, name);
  spoor_pack_change_hand_out (&change);
  spoor_document_commit_change (document, &change, label, NULL);
}
