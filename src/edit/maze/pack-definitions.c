#include "edit/maze/pack-definitions.h"

#include <glib/gi18n-lib.h>

#include "edit/art-edits.h"
#include "edit/maze/fixed-targets.h"

/* A pack that is being changed: its mazes and its holder of definitions are copies. */
typedef struct
{
  SpoorDocument *document;
  SpoorPack *pack;
  SpoorMazeLevel *shared;
  GPtrArray *mazes; /* borrowed from the pack */
  SpoorMazeLevel *current;
} Change;

static void
clear_change (Change *change)
{
  g_clear_pointer (&change->pack, spoor_pack_unref);
  g_clear_pointer (&change->shared, spoor_maze_level_unref);
  g_clear_pointer (&change->mazes, g_ptr_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Change, clear_change)

static SpoorMazeLevel *
get_maze (SpoorDocument *document)
{
  return spoor_maze_level (spoor_document_get_level (document));
}

static SpoorMazeLevel *
copy_maze (const SpoorMazeLevel *level)
{
  return (SpoorMazeLevel *) spoor_level_copy (&level->base);
}

/* `current` stands in for the current level. */
static Change
begin (SpoorDocument *document, const SpoorMazeLevel *current)
{
  const SpoorLevel *shared = get_maze (document)->base.shared;
  Change change = { document, spoor_pack_copy (spoor_document_get_pack (document)),
                    shared != NULL ? copy_maze (spoor_maze_level (shared)) : spoor_maze_shared_new (),
                    g_ptr_array_new () };

  for (guint i = 0; i < change.pack->levels->len; i++)
    if (spoor_maze_level (spoor_pack_get_level (change.pack, i)) != NULL)
      {
        g_autoptr (SpoorMazeLevel) old = change.pack->levels->pdata[i];
        bool is_current = i == spoor_document_get_level_index (document);

        change.pack->levels->pdata[i] = copy_maze (is_current ? current : old);
        g_ptr_array_add (change.mazes, change.pack->levels->pdata[i]);
        if (is_current)
          change.current = change.pack->levels->pdata[i];
      }
  g_assert (change.current != NULL);
  return change;
}

/* Gives every maze the new holder. Returns false if one has no room for it. */
static bool
hand_out (Change *change)
{
  SpoorMazeLevel *shared = change->shared;
  bool fits = true;

  if (shared->n_types == SPOOR_N_TERRAINS && shared->n_counters == 0 && shared->brains->len == 0)
    shared = NULL;
  g_clear_pointer (&change->pack->shared, spoor_level_unref);
  change->pack->shared = shared != NULL ? spoor_level_ref (&shared->base) : NULL;
  for (guint i = 0; i < change->mazes->len; i++)
    fits &= spoor_maze_set_shared (change->mazes->pdata[i], shared);
  return fits;
}

static void
commit (Change *change, const char *label, gconstpointer merge_key)
{
  spoor_document_commit_pack (change->document, change->pack,
                              spoor_document_get_level_index (change->document), label, merge_key);
}

static bool
letter_suits (const SpoorMazeLevel *level, const SpoorTileType *type, char letter)
{
  SpoorTerrain terrain = spoor_maze_find_letter (level, letter);

  return terrain == SPOOR_NO_TERRAIN || g_str_equal (level->types[terrain]->name, type->name);
}

static bool
letter_suits_all (const Change *change, const SpoorTileType *type, char letter)
{
  bool suits = spoor_letter_is_usable (letter) && letter_suits (change->shared, type, letter);

  for (guint i = 0; suits && i < change->mazes->len; i++)
    suits = letter_suits (change->mazes->pdata[i], type, letter);
  return suits;
}

/* A level that has the type's letter for something else would not see it, so it gets one that none has. */
static SpoorDefinition
settle_letter (Change *change, SpoorDefinition definition)
{
  const SpoorTileType *namesake =
      spoor_maze_find_definition (change->shared, definition.kind, definition.name).value;
  g_autoptr (SpoorTileType) type = spoor_tile_type_copy (definition.value);

  if (namesake != NULL && letter_suits (change->current, type, namesake->letter))
    type->letter = namesake->letter;
  else if (!letter_suits_all (change, type, type->letter))
    for (char letter = 'z'; letter > ' '; letter--)
      if (letter_suits_all (change, type, letter))
        {
          type->letter = letter;
          break;
        }
  if (!letter_suits (change->shared, type, type->letter))
    return (SpoorDefinition){ definition.kind };
  spoor_maze_put_type (change->current, type);
  return spoor_maze_find_definition (change->current, definition.kind, type->name);
}

/* Moves one of the current level's own definitions into the holder. */
static bool
promote (Change *change, SpoorDefinition definition)
{
  if (definition.kind == SPOOR_DEFINITION_TYPE)
    definition = settle_letter (change, definition);
  if (definition.value == NULL || !spoor_maze_define (change->shared, definition))
    return false;
  if (definition.kind == SPOOR_DEFINITION_BRAIN)
    spoor_maze_remove_brain (change->current, definition.name);
  return true;
}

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
  const SpoorMazeLevel *old = get_maze (document);
  g_autoptr (GArray) list = spoor_pack_is_level (spoor_document_get_pack (document))
                                ? NULL
                                : list_for_pack (old, level, keeps_targets);
  g_auto (Change) change = { 0 };

  /* A selection that still floats has the holder from before it was pasted. */
  if (list != NULL && (list->len > 0 || level->base.shared != old->base.shared))
    {
      change = begin (document, level);
      for (guint i = 0; i < list->len; i++)
        promote (&change, g_array_index (list, SpoorDefinition, i));
    }
  if (change.pack == NULL || !hand_out (&change))
    {
      spoor_document_commit_level (document, &level->base, label, merge_key);
      return;
    }
  for (guint i = 0; brain != NULL && i < change.mazes->len; i++)
    follow_modes (change.mazes->pdata[i], spoor_maze_find_brain (old, brain->name), brain);
  commit (&change, label, merge_key);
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
  g_autoptr (SpoorMazeLevel) level = copy_maze (get_maze (document));

  spoor_maze_put_brain (level, brain);
  follow_modes (level, spoor_maze_find_brain (get_maze (document), brain->name), brain);
  commit_level (document, level, brain, false, label, merge_key);
}

static bool
is_name_free (const SpoorMazeLevel *level, SpoorDefinitionKind kind, const char *name)
{
  return *name != '\0' && spoor_maze_find_definition (level, kind, name).value == NULL;
}

bool
spoor_document_rename_definition (SpoorDocument *document,
                                  SpoorDefinitionKind kind,
                                  const char *old,
                                  const char *name,
                                  gconstpointer merge_key)
{
  const SpoorMazeLevel *level = get_maze (document);
  g_autoptr (SpoorMazeLevel) renamed = NULL;
  g_auto (Change) change = { 0 };

  if (!is_name_free (level, kind, name))
    return false;
  if (spoor_maze_owns (level, spoor_maze_find_definition (level, kind, old)))
    {
      renamed = copy_maze (level);
      spoor_maze_rename (renamed, kind, old, name);
      spoor_document_commit_level (document, &renamed->base, _ ("Rename"), merge_key);
      return true;
    }
  change = begin (document, level);
  for (guint i = 0; i < change.mazes->len; i++)
    if (!is_name_free (change.mazes->pdata[i], kind, name))
      return false;

  /* A level's own namesake is renamed as well, since the pack's types and brains name that there. */
  spoor_maze_rename (change.shared, kind, old, name);
  for (guint i = 0; i < change.mazes->len; i++)
    {
      SpoorMazeLevel *maze = change.mazes->pdata[i];
      SpoorDefinition own = spoor_maze_find_definition (maze, kind, old);

      if (spoor_maze_owns (maze, own))
        spoor_maze_rename (maze, kind, old, name);
    }
  if (!hand_out (&change))
    return false;
  for (guint i = 0; i < change.mazes->len; i++)
    spoor_maze_rename (change.mazes->pdata[i], kind, old, name);
  commit (&change, _ ("Rename"), merge_key);
  return true;
}

/* Each other level that plays by something else under this name gets that as its own. */
static void
pin_in_others (Change *change,
               SpoorDefinitionKind kind,
               const char *name,
               const SpoorDefinition *unless_equal)
{
  for (guint i = 0; i < change->mazes->len; i++)
    {
      SpoorMazeLevel *maze = change->mazes->pdata[i];
      SpoorDefinition theirs = spoor_maze_find_definition (maze, kind, name);

      if (maze != change->current && theirs.value != NULL && !spoor_maze_owns (maze, theirs) &&
          spoor_maze_uses (maze, kind, name) &&
          (unless_equal == NULL || !spoor_definition_equal (theirs, *unless_equal)))
        spoor_maze_define_copy (maze, theirs);
    }
}

void
spoor_document_remove_definition (SpoorDocument *document,
                                  SpoorDefinitionKind kind,
                                  const char *name,
                                  const char *label)
{
  const SpoorMazeLevel *old = get_maze (document);
  g_autoptr (SpoorMazeLevel) level = copy_maze (old);
  g_auto (Change) change = { 0 };

  spoor_maze_undefine (level, kind, name);
  if (!spoor_maze_is_shared (old, spoor_maze_find_definition (old, kind, name).value))
    {
      /* The pack's namesake comes out from behind the level's own. */
      if (level->base.shared != NULL)
        spoor_maze_set_shared (level, spoor_maze_level (level->base.shared));
      spoor_document_commit_level (document, &level->base, label, NULL);
      return;
    }
  change = begin (document, level);
  pin_in_others (&change, kind, name, NULL);
  spoor_maze_undefine (change.shared, kind, name);
  hand_out (&change);
  commit (&change, label, NULL);
}

void
spoor_document_make_own (SpoorDocument *document, SpoorDefinitionKind kind, const char *name)
{
  g_autoptr (SpoorMazeLevel) level = copy_maze (get_maze (document));

  spoor_maze_define_copy (level, spoor_maze_find_definition (level, kind, name));
  spoor_document_commit_level (document, &level->base, _ ("Make It This Level’s Own"), NULL);
}

static bool
has_equal_copy (const SpoorMazeLevel *level, SpoorDefinition definition)
{
  SpoorDefinition theirs = spoor_maze_find_definition (level, definition.kind, definition.name);

  return spoor_maze_owns (level, theirs) && spoor_definition_equal (theirs, definition);
}

static void
drop_equal_copies (Change *change, SpoorDefinition shared)
{
  for (guint i = 0; i < change->mazes->len; i++)
    {
      SpoorMazeLevel *maze = change->mazes->pdata[i];

      if (!has_equal_copy (maze, shared))
        continue;
      if (shared.kind == SPOOR_DEFINITION_BRAIN)
        spoor_maze_remove_brain (maze, shared.name);
      else if (shared.kind == SPOOR_DEFINITION_COUNTER ||
               letter_suits (maze, shared.value, ((const SpoorTileType *) shared.value)->letter))
        spoor_maze_define (maze, shared);
    }
}

static bool
share (SpoorDocument *document, SpoorDefinitionKind kind, const char *name, bool merges, const char *label)
{
  SpoorDefinition definition = spoor_maze_find_definition (get_maze (document), kind, name);
  g_auto (Change) change = begin (document, get_maze (document));

  if (merges)
    pin_in_others (&change, kind, name, &definition);
  if (!promote (&change, definition))
    return false;
  if (merges)
    drop_equal_copies (&change, spoor_maze_find_definition (change.shared, kind, name));
  if (!hand_out (&change))
    return false;
  commit (&change, label, NULL);
  return true;
}

bool
spoor_document_share (SpoorDocument *document, SpoorDefinitionKind kind, const char *name)
{
  return share (document, kind, name, false, _ ("Give It to the Pack"));
}

bool
spoor_document_merge_copies (SpoorDocument *document, SpoorDefinitionKind kind, const char *name)
{
  return share (document, kind, name, true, _ ("Merge Equal Copies"));
}

guint
spoor_document_count_equal_copies (SpoorDocument *document, SpoorDefinitionKind kind, const char *name)
{
  const GPtrArray *levels = spoor_document_get_pack (document)->levels;
  SpoorDefinition definition = spoor_maze_find_definition (get_maze (document), kind, name);
  guint count = 0;

  for (guint i = 0; i < levels->len; i++)
    count += i != spoor_document_get_level_index (document) && spoor_maze_level (levels->pdata[i]) != NULL &&
             has_equal_copy (levels->pdata[i], definition);
  return count;
}

GPtrArray *
spoor_document_list_users (SpoorDocument *document, SpoorDefinitionKind kind, const char *name)
{
  const GPtrArray *levels = spoor_document_get_pack (document)->levels;
  SpoorDefinition definition = spoor_maze_find_definition (get_maze (document), kind, name);
  GPtrArray *users = g_ptr_array_new_with_free_func ((GDestroyNotify) spoor_level_unref);

  for (guint i = 0; i < levels->len; i++)
    {
      const SpoorMazeLevel *maze = spoor_maze_level (levels->pdata[i]);

      if (maze != NULL &&
          (i == spoor_document_get_level_index (document) ||
           !spoor_maze_owns (get_maze (document), definition)) &&
          spoor_maze_find_definition (maze, kind, name).value == definition.value &&
          spoor_maze_uses (maze, kind, name))
        g_ptr_array_add (users, spoor_level_ref (levels->pdata[i]));
    }
  return users;
}
