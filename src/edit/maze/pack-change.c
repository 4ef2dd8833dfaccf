#include "edit/maze/pack-change.h"

SpoorPackChange
spoor_pack_change_begin (const SpoorPack *pack, guint index, const SpoorMazeLevel *stand_in)
{
  SpoorPackChange change = { spoor_pack_copy (pack),
                             pack->shared != NULL ? spoor_maze_level_dup (spoor_maze_level (pack->shared))
                                                  : spoor_maze_shared_new (),
                             g_ptr_array_new () };

  for (guint i = 0; i < change.pack->levels->len; i++)
    if (spoor_maze_level (spoor_pack_get_level (change.pack, i)) != NULL)
      {
        g_autoptr (SpoorMazeLevel) old = change.pack->levels->pdata[i];

        change.pack->levels->pdata[i] =
            spoor_maze_level_dup (i == index && stand_in != NULL ? stand_in : old);
        g_ptr_array_add (change.mazes, change.pack->levels->pdata[i]);
        if (i == index)
          change.current = change.pack->levels->pdata[i];
      }
  return change;
}

SpoorPackChange
spoor_document_begin_change (SpoorDocument *document, const SpoorMazeLevel *stand_in)
{
  return spoor_pack_change_begin (spoor_document_get_pack (document),
                                  spoor_document_get_level_index (document), stand_in);
}

void
spoor_pack_change_clear (SpoorPackChange *change)
{
  g_clear_pointer (&change->pack, spoor_pack_unref);
  g_clear_pointer (&change->shared, spoor_maze_level_unref);
  g_clear_pointer (&change->mazes, g_ptr_array_unref);
}

void
spoor_document_commit_change (SpoorDocument *document,
                              const SpoorPackChange *change,
                              const char *label,
                              gconstpointer merge_key)
{
  spoor_document_commit_pack (document, change->pack, spoor_document_get_level_index (document), label,
                              merge_key);
}

bool
spoor_pack_change_hand_out (SpoorPackChange *change)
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

bool
spoor_maze_letter_suits (const SpoorMazeLevel *level, const SpoorTileType *type, char letter)
{
  SpoorTerrain terrain = spoor_maze_find_letter (level, letter);

  return terrain == SPOOR_NO_TERRAIN || g_str_equal (level->types[terrain]->name, type->name);
}

static bool
letter_suits_all (const SpoorPackChange *change, const SpoorTileType *type, char letter)
{
  bool suits = spoor_letter_is_usable (letter) && spoor_maze_letter_suits (change->shared, type, letter);

  for (guint i = 0; suits && i < change->mazes->len; i++)
    suits = spoor_maze_letter_suits (change->mazes->pdata[i], type, letter);
  return suits;
}

/* A level that has the type's letter for something else would not see it, so it gets one that none has. */
static SpoorDefinition
settle_letter (SpoorPackChange *change, SpoorDefinition definition)
{
  const SpoorTileType *namesake =
      spoor_maze_find_definition (change->shared, definition.kind, definition.name).value;
  g_autoptr (SpoorTileType) type = spoor_tile_type_copy (definition.value);

  if (namesake != NULL && spoor_maze_letter_suits (change->current, type, namesake->letter))
    type->letter = namesake->letter;
  else if (!letter_suits_all (change, type, type->letter))
    for (char letter = 'z'; letter > ' '; letter--)
      if (letter_suits_all (change, type, letter))
        {
          type->letter = letter;
          break;
        }
  if (!spoor_maze_letter_suits (change->shared, type, type->letter))
    return (SpoorDefinition){ definition.kind };
  spoor_maze_put_type (change->current, type);
  return spoor_maze_find_definition (change->current, definition.kind, type->name);
}

bool
spoor_pack_change_promote (SpoorPackChange *change, SpoorDefinition definition)
{
  if (definition.kind == SPOOR_DEFINITION_TYPE)
    definition = settle_letter (change, definition);
  if (definition.value == NULL || !spoor_maze_define (change->shared, definition))
    return false;
  if (definition.kind == SPOOR_DEFINITION_BRAIN)
    spoor_maze_remove_brain (change->current, definition.name);
  return true;
}

void
spoor_pack_change_pin (SpoorPackChange *change,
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
