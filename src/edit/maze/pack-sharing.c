#include "edit/maze/pack-sharing.h"

#include <glib/gi18n-lib.h>

#include "edit/maze/fixed-targets.h"
#include "edit/maze/pack-change.h"

void
spoor_document_make_own (SpoorDocument *document, SpoorDefinitionKind kind, const char *name)
{
  g_autoptr (SpoorMazeLevel) level = spoor_maze_level_dup (spoor_document_get_maze (document));

  spoor_maze_define_copy (level, spoor_maze_find_definition (level, kind, name));
  spoor_document_commit_level (document, &level->base, _ ("Make It This Level’s Own"), NULL);
}

static bool
has_equal_copy (const SpoorMazeLevel *level, SpoorDefinition definition)
{
  SpoorDefinition theirs = spoor_maze_find_definition (level, definition.kind, definition.name);

  return spoor_maze_owns (level, theirs) && spoor_definition_equal (theirs, definition);
}

/* In place of the level's own. A type stays if the level needs the pack's letter for another. */
static void
take_from_pack (SpoorMazeLevel *level, SpoorDefinition shared)
{
  if (shared.kind == SPOOR_DEFINITION_BRAIN)
    spoor_maze_remove_brain (level, shared.name);
  else if (shared.kind == SPOOR_DEFINITION_COUNTER ||
           spoor_maze_letter_suits (level, shared.value, ((const SpoorTileType *) shared.value)->letter))
    spoor_maze_define (level, shared);
}

static bool
merge (SpoorPackChange *change, SpoorDefinition definition)
{
  SpoorDefinition shared = spoor_maze_find_definition (change->shared, definition.kind, definition.name);
  bool is_there = spoor_maze_owns (change->shared, shared) && spoor_definition_equal (shared, definition);

  spoor_pack_change_pin (change, definition.kind, definition.name, &definition);
  if (!is_there && !spoor_pack_change_promote (change, definition))
    return false;
  shared = spoor_maze_find_definition (change->shared, definition.kind, definition.name);
  for (guint i = 0; i < change->mazes->len; i++)
    if (has_equal_copy (change->mazes->pdata[i], shared))
      take_from_pack (change->mazes->pdata[i], shared);
  return true;
}

bool
spoor_document_share (SpoorDocument *document, SpoorDefinitionKind kind, const char *name)
{
  g_auto (SpoorPackChange) change = spoor_document_begin_change (document, NULL);

  if (!spoor_pack_change_promote (
          &change, spoor_maze_find_definition (spoor_document_get_maze (document), kind, name)) ||
      !spoor_pack_change_hand_out (&change))
    return false;
  spoor_document_commit_change (document, &change, _ ("Give It to the Pack"), NULL);
  return true;
}

bool
spoor_document_merge_copies (SpoorDocument *document, SpoorDefinitionKind kind, const char *name)
{
  g_auto (SpoorPackChange) change = spoor_document_begin_change (document, NULL);

  if (!merge (&change, spoor_maze_find_definition (spoor_document_get_maze (document), kind, name)) ||
      !spoor_pack_change_hand_out (&change))
    return false;
  spoor_document_commit_change (document, &change, _ ("Merge Equal Copies"), NULL);
  return true;
}

/* A counter that a level names but lacks reads as 0 there, and would come to life if the pack had it. */
static bool
would_wake (const SpoorPack *pack, SpoorDefinition definition)
{
  for (guint i = 0; definition.kind == SPOOR_DEFINITION_COUNTER && i < pack->levels->len; i++)
    {
      const SpoorMazeLevel *maze = spoor_maze_level (spoor_pack_get_level (pack, i));

      if (maze != NULL && spoor_maze_find_counter (maze, definition.name) == SPOOR_NO_COUNTER &&
          spoor_maze_uses (maze, definition.kind, definition.name))
        return true;
    }
  return false;
}

guint
spoor_document_count_equal_copies (SpoorDocument *document, SpoorDefinitionKind kind, const char *name)
{
  const SpoorPack *pack = spoor_document_get_pack (document);
  SpoorDefinition definition = spoor_maze_find_definition (spoor_document_get_maze (document), kind, name);
  guint count = 0;

  for (guint i = 0; i < pack->levels->len; i++)
    count += i != spoor_document_get_level_index (document) &&
             spoor_maze_level (pack->levels->pdata[i]) != NULL &&
             has_equal_copy (pack->levels->pdata[i], definition);
  return count > 0 && would_wake (pack, definition) ? 0 : count;
}

typedef struct
{
  SpoorDefinition definition;
  guint level;
} Copy;

static int
compare_copies (gconstpointer a, gconstpointer b)
{
  return (int) ((const Copy *) b)->definition.kind - (int) ((const Copy *) a)->definition.kind;
}

/* Returns a Copy for each name under which a level has the same as the pack, or if that has nothing, as
 * another level. Brains come last, since who uses a type or a counter depends on them. */
static GArray *
list_copied (const SpoorPack *pack)
{
  GArray *copies = g_array_new (FALSE, FALSE, sizeof (Copy));
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  const SpoorMazeLevel *holder = pack->shared != NULL ? spoor_maze_level (pack->shared) : NULL;

  for (guint i = 0; i < pack->levels->len; i++)
    {
      const SpoorMazeLevel *maze = spoor_maze_level (spoor_pack_get_level (pack, i));
      g_autoptr (GArray) list = maze != NULL ? spoor_maze_list_own (maze) : NULL;

      for (guint j = 0; list != NULL && j < list->len; j++)
        {
          SpoorDefinition own = g_array_index (list, SpoorDefinition, j);
          SpoorDefinition shared = holder != NULL ? spoor_maze_find_definition (holder, own.kind, own.name)
                                                  : (SpoorDefinition){ 0 };
          g_autofree char *text = spoor_definition_to_text (own);
          bool is_copy = spoor_maze_owns (holder, shared)
                             ? shared.value != NULL && spoor_definition_equal (shared, own) &&
                                   (own.kind != SPOOR_DEFINITION_TYPE ||
                                    spoor_maze_letter_suits (maze, own.value,
                                                             ((const SpoorTileType *) shared.value)->letter))
                             : !g_hash_table_add (seen, g_strdup_printf ("%s%s", text, own.name));

          if (is_copy && g_hash_table_add (seen, g_strdup_printf ("%u%s", own.kind, own.name)) &&
              !would_wake (pack, own))
            g_array_append_val (copies, ((Copy){ own, i }));
        }
    }
  g_array_sort (copies, compare_copies);
  return copies;
}

guint
spoor_pack_count_copied (const SpoorPack *pack)
{
  g_autoptr (GArray) copies = list_copied (pack);

  return copies->len;
}

bool
spoor_document_merge_all_copies (SpoorDocument *document)
{
  g_autoptr (GArray) copies = list_copied (spoor_document_get_pack (document));
  g_auto (SpoorPackChange) change = spoor_document_begin_change (document, NULL);

  for (guint i = 0; i < copies->len; i++)
    {
      change.current = change.pack->levels->pdata[g_array_index (copies, Copy, i).level];
      if (!merge (&change, g_array_index (copies, Copy, i).definition))
        return false;
    }
  if (!spoor_pack_change_hand_out (&change))
    return false;
  spoor_document_commit_change (document, &change, _ ("Merge Equal Copies"), NULL);
  return true;
}

GPtrArray *
spoor_document_list_users (SpoorDocument *document, SpoorDefinitionKind kind, const char *name)
{
  const GPtrArray *levels = spoor_document_get_pack (document)->levels;
  SpoorDefinition definition = spoor_maze_find_definition (spoor_document_get_maze (document), kind, name);
  GPtrArray *users = g_ptr_array_new_with_free_func ((GDestroyNotify) spoor_level_unref);

  for (guint i = 0; i < levels->len; i++)
    {
      const SpoorMazeLevel *maze = spoor_maze_level (levels->pdata[i]);

      if (maze != NULL &&
          (i == spoor_document_get_level_index (document) ||
           !spoor_maze_owns (spoor_document_get_maze (document), definition)) &&
          spoor_maze_find_definition (maze, kind, name).value == definition.value &&
          spoor_maze_uses (maze, kind, name))
        g_ptr_array_add (users, spoor_level_ref (levels->pdata[i]));
    }
  return users;
}

SpoorPack *
spoor_maze_pool_definitions (const SpoorPack *pack, guint index, bool yields)
{
  g_autoptr (GArray) list = spoor_maze_list_own (spoor_maze_level (spoor_pack_get_level (pack, index)));
  g_auto (SpoorPackChange) change = spoor_pack_change_begin (pack, index, NULL);

  /* Those that go to the pack come first, which frees their letters for those that come from it. */
  for (int takes = 0; takes < 2; takes++)
    for (guint i = 0; i < list->len; i++)
      {
        SpoorDefinition own = g_array_index (list, SpoorDefinition, i);
        SpoorDefinition shared =
            yields && pack->shared != NULL
                ? spoor_maze_find_definition (spoor_maze_level (pack->shared), own.kind, own.name)
                : (SpoorDefinition){ 0 };

        if (takes != spoor_maze_owns (change.shared, shared))
          continue;
        if (takes)
          take_from_pack (change.current, shared);
        else if (own.kind != SPOOR_DEFINITION_BRAIN || !spoor_brain_has_fixed_target (own.value))
          spoor_pack_change_promote (&change, own);
      }
  return spoor_pack_change_hand_out (&change) ? g_steal_pointer (&change.pack) : spoor_pack_copy (pack);
}
