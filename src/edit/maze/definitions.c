#include "edit/maze/definitions.h"
#include "maze/level/intents.h"

SpoorDefinition
spoor_maze_find_definition (const SpoorMazeLevel *level, SpoorDefinitionKind kind, const char *name)
{
  const SpoorBrain *brain = kind == SPOOR_DEFINITION_BRAIN ? spoor_maze_find_brain (level, name) : NULL;
  SpoorTerrain terrain =
      kind == SPOOR_DEFINITION_TYPE ? spoor_maze_find_type (level, name) : SPOOR_NO_TERRAIN;
  int counter = kind == SPOOR_DEFINITION_COUNTER ? spoor_maze_find_counter (level, name) : SPOOR_NO_COUNTER;

  if (brain != NULL)
    return (SpoorDefinition){ kind, brain->name, brain };
  if (terrain != SPOOR_NO_TERRAIN)
    return (SpoorDefinition){ kind, level->types[terrain]->name, level->types[terrain] };
  if (counter != SPOOR_NO_COUNTER)
    return (SpoorDefinition){ kind, level->counters[counter]->name, level->counters[counter] };
  return (SpoorDefinition){ kind, name };
}

bool
spoor_maze_owns (const SpoorMazeLevel *level, SpoorDefinition definition)
{
  if (definition.value == NULL)
    return false;
  if (definition.kind == SPOOR_DEFINITION_BRAIN)
    return g_hash_table_lookup (level->brains_by_name, definition.name) == definition.value;
  return !spoor_maze_is_shared (level, definition.value) &&
         (definition.kind != SPOOR_DEFINITION_TYPE || !spoor_tile_type_is_built_in (definition.value));
}

static void
list_if_own (GArray *list, const SpoorMazeLevel *level, SpoorDefinition definition)
{
  if (spoor_maze_owns (level, definition))
    g_array_append_val (list, definition);
}

GArray *
spoor_maze_list_own (const SpoorMazeLevel *level)
{
  GArray *list = g_array_new (FALSE, FALSE, sizeof (SpoorDefinition));

  for (guint i = 0; i < level->n_counters; i++)
    list_if_own (list, level,
                 (SpoorDefinition){ SPOOR_DEFINITION_COUNTER, level->counters[i]->name, level->counters[i] });
  for (guint i = 0; i < level->n_types; i++)
    list_if_own (list, level,
                 (SpoorDefinition){ SPOOR_DEFINITION_TYPE, level->types[i]->name, level->types[i] });
  for (guint i = 0; i < level->brains->len; i++)
    list_if_own (list, level,
                 (SpoorDefinition){ SPOOR_DEFINITION_BRAIN,
                                    ((const SpoorBrain *) level->brains->pdata[i])->name,
                                    level->brains->pdata[i] });
  return list;
}

/* A search for the uses of a name, which may also replace them. */
typedef struct
{
  SpoorDefinitionKind kind;
  const char *name;
  const char *replacement; /* may be NULL */
  guint count;
} Search;

static void
on_name (SpoorNameKind kind, char **name, gpointer data)
{
  Search *search = data;

  if ((kind == SPOOR_NAME_COUNTER) != (search->kind == SPOOR_DEFINITION_COUNTER) ||
      !g_str_equal (*name, search->name))
    return;
  search->count++;
  if (search->replacement != NULL)
    spoor_set_text (name, search->replacement);
}

bool
spoor_maze_mentions (const SpoorMazeLevel *level, SpoorDefinitionKind kind, const char *name)
{
  Search search = { kind, name };

  spoor_maze_visit (level, &(SpoorVisitor){ .name = on_name, .data = &search });
  return search.count > 0;
}

bool
spoor_maze_uses (const SpoorMazeLevel *level, SpoorDefinitionKind kind, const char *name)
{
  g_autoptr (GPtrArray) brains = spoor_maze_list_used_brains (level);
  SpoorTypeSet drawn = spoor_maze_get_drawn_types (level);
  Search search = { kind, name };
  const SpoorVisitor visitor = { .name = on_name, .data = &search };

  if (kind == SPOOR_DEFINITION_BRAIN)
    return g_ptr_array_find (brains, spoor_maze_find_brain (level, name), NULL);
  if (kind == SPOOR_DEFINITION_TYPE && (drawn & spoor_type_set_of (spoor_maze_find_type (level, name))))
    return true;
  for (; drawn != 0; drawn &= drawn - 1)
    spoor_tile_type_visit (level->types[__builtin_ctzll (drawn)], &visitor);
  if (level->action != NULL)
    spoor_player_action_visit (level->action, &visitor);
  for (guint i = 0; i < brains->len; i++)
    spoor_brain_visit (brains->pdata[i], &visitor);
  return search.count > 0;
}

char *
spoor_definition_to_text (SpoorDefinition definition)
{
  g_autoptr (SpoorWriter) writer = spoor_writer_new ();

  if (definition.kind == SPOOR_DEFINITION_BRAIN)
    spoor_brain_write (definition.value, writer, NULL);
  else if (definition.kind == SPOOR_DEFINITION_TYPE)
    spoor_tile_type_write (definition.value, writer, NULL);
  else
    spoor_counter_write (definition.value, writer, NULL);
  return spoor_writer_take (writer);
}

bool
spoor_definition_equal (SpoorDefinition a, SpoorDefinition b)
{
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;

  if (a.value == NULL || b.value == NULL || a.value == b.value)
    return a.value == b.value;
  first = spoor_definition_to_text (a);
  second = spoor_definition_to_text (b);
  return g_str_equal (first, second);
}

bool
spoor_maze_define (SpoorMazeLevel *level, SpoorDefinition definition)
{
  if (definition.kind == SPOOR_DEFINITION_TYPE)
    return spoor_maze_put_type (level, definition.value) != SPOOR_NO_TERRAIN;
  if (definition.kind == SPOOR_DEFINITION_COUNTER)
    return spoor_maze_put_counter (level, definition.value) != SPOOR_NO_COUNTER;
  if (level->brains->len == SPOOR_MAX_BRAINS &&
      !g_hash_table_contains (level->brains_by_name, definition.name))
    return false;
  spoor_maze_put_brain (level, definition.value);
  return true;
}

void
spoor_maze_define_copy (SpoorMazeLevel *level, SpoorDefinition definition)
{
  SpoorDefinitionKind kind = definition.kind;
  g_autoptr (SpoorBrain) brain = kind == SPOOR_DEFINITION_BRAIN ? spoor_brain_copy (definition.value) : NULL;
  g_autoptr (SpoorTileType) type =
      kind == SPOOR_DEFINITION_TYPE ? spoor_tile_type_copy (definition.value) : NULL;
  g_autoptr (SpoorCounter) counter =
      kind == SPOOR_DEFINITION_COUNTER ? spoor_counter_copy (definition.value) : NULL;
  gconstpointer copies[SPOOR_N_DEFINITION_KINDS] = { brain, type, counter };

  spoor_maze_define (level, (SpoorDefinition){ kind, definition.name, copies[kind] });
}

void
spoor_maze_undefine (SpoorMazeLevel *level, SpoorDefinitionKind kind, const char *name)
{
  if (spoor_maze_find_definition (level, kind, name).value == NULL)
    return;
  if (kind == SPOOR_DEFINITION_BRAIN)
    spoor_maze_remove_brain (level, name);
  else if (kind == SPOOR_DEFINITION_TYPE)
    spoor_maze_remove_type (level, spoor_maze_find_type (level, name));
  else
    spoor_maze_remove_counter (level, spoor_maze_find_counter (level, name));
}

static void
rename_in_types (SpoorMazeLevel *level, Search search)
{
  for (SpoorTerrain terrain = SPOOR_N_TERRAINS; terrain < level->n_types; terrain++)
    {
      g_autoptr (SpoorTileType) type = spoor_tile_type_copy (level->types[terrain]);

      search.count = 0;
      on_name (SPOOR_NAME_TILE_TYPE, &type->name, &search);
      spoor_tile_type_visit (type, &(SpoorVisitor){ .name = on_name, .data = &search });
      if (search.count > 0)
        spoor_maze_put_type (level, type);
    }
}

static void
rename_in_brains (SpoorMazeLevel *level, Search search)
{
  g_autoptr (GPtrArray) brains = spoor_maze_list_used_brains (level);
  g_autoptr (GPtrArray) changed = g_ptr_array_new_with_free_func ((GDestroyNotify) spoor_brain_unref);

  g_ptr_array_extend (brains, level->brains, NULL, NULL);
  for (guint i = 0; i < brains->len; i++)
    {
      g_autoptr (SpoorBrain) brain = spoor_brain_copy (brains->pdata[i]);

      search.count = 0;
      spoor_brain_visit (brain, &(SpoorVisitor){ .name = on_name, .data = &search });
      if (search.count > 0)
        g_ptr_array_add (changed, g_steal_pointer (&brain));
    }
  for (guint i = 0; i < changed->len; i++)
    spoor_maze_put_brain (level, changed->pdata[i]);
}

void
spoor_maze_rename (SpoorMazeLevel *level, SpoorDefinitionKind kind, const char *old, const char *name)
{
  g_autofree char *kept = g_strdup (old);
  Search search = { kind, kept, name };
  int index = kind == SPOOR_DEFINITION_COUNTER ? spoor_maze_find_counter (level, old) : SPOOR_NO_COUNTER;
  g_autoptr (SpoorPlayerAction) action =
      level->action != NULL ? spoor_player_action_copy (level->action) : NULL;

  if (index != SPOOR_NO_COUNTER)
    {
      g_autoptr (SpoorCounter) before = (SpoorCounter *) level->counters[index];
      SpoorCounter *counter = spoor_counter_copy (before);

      spoor_set_text (&counter->name, name);
      level->counters[index] = counter;
    }
  rename_in_types (level, search);
  rename_in_brains (level, search);
  if (kind == SPOOR_DEFINITION_TYPE)
    spoor_maze_rename_in_intents (level, kept, name);
  if (action != NULL)
    spoor_player_action_visit (action, &(SpoorVisitor){ .name = on_name, .data = &search });
  if (search.count > 0)
    spoor_maze_set_action (level, action);
}

char *
spoor_maze_name_new (const SpoorMazeLevel *level, SpoorDefinitionKind kind, const char *wanted)
{
  char *name = g_strdup (wanted);

  for (int number = 2; spoor_maze_find_definition (level, kind, name).value != NULL; number++)
    {
      g_free (name);
      name = g_strdup_printf ("%s %d", wanted, number);
    }
  return name;
}

typedef struct
{
  SpoorMazeLevel *level;
  const SpoorMazeLevel *from;
} Adoption;

static void
adopt_name (SpoorNameKind kind, char **name, gpointer data)
{
  const Adoption *adoption = data;
  SpoorDefinitionKind defined = kind == SPOOR_NAME_COUNTER ? SPOOR_DEFINITION_COUNTER : SPOOR_DEFINITION_TYPE;
  SpoorDefinition theirs = spoor_maze_find_definition (adoption->from, defined, *name);

  if (theirs.value == NULL || spoor_maze_find_definition (adoption->level, defined, *name).value != NULL)
    return;
  if (kind == SPOOR_NAME_COUNTER)
    spoor_maze_define_copy (adoption->level, theirs);
  else
    spoor_maze_adopt_type (adoption->level, adoption->from, spoor_maze_find_type (adoption->from, *name));
}

void
spoor_maze_adopt_names (SpoorMazeLevel *level, const SpoorMazeLevel *from, const SpoorBrain *brain)
{
  spoor_brain_visit (brain, &(SpoorVisitor){ .name = adopt_name, .data = &(Adoption){ level, from } });
}

void
spoor_maze_adopt_names_of_type (SpoorMazeLevel *level, const SpoorMazeLevel *from, const SpoorTileType *type)
{
  spoor_tile_type_visit (type, &(SpoorVisitor){ .name = adopt_name, .data = &(Adoption){ level, from } });
}
