/* Counters, tile types and the player's action in JSON. */
#include <glib/gi18n-lib.h>

#include "maze/level/legend.h"

static const char *const owner_words[] = { "level", "player", "enemy", NULL };
static const char *const audience_words[] = { "both", "players", "enemies", NULL };
static const char *const side_words[] = { "open", "shut", "in", "out", NULL };

static void
read_counter (SpoorMazeLevel *level, const SpoorValue *object)
{
  static const char *const keys[] = { "each", "timer", "start", "max", "show", NULL };
  g_autoptr (SpoorCounter) counter = spoor_counter_new (object->key);

  counter->each = spoor_read_word (object, "each", owner_words, SPOOR_OF_LEVEL);
  counter->timer = spoor_read_bool (object, "timer", false);
  counter->start = spoor_read_int (object, "start", 0, SPOOR_MAX_COUNT, 0);
  counter->max = spoor_read_int (object, "max", 0, SPOOR_MAX_COUNT, counter->max);
  counter->show = spoor_read_bool (object, "show", false);
  counter->unknown = spoor_read_unknown (object, keys);
  spoor_maze_put_counter (level, counter);
}

void
spoor_counter_write (const SpoorCounter *counter, SpoorWriter *writer, const char *key)
{
  spoor_write_object (writer, key, SPOOR_LAYOUT_INLINE);
  if (counter->each != SPOOR_OF_LEVEL)
    spoor_write_text (writer, "each", owner_words[counter->each]);
  if (counter->timer)
    spoor_write_bool (writer, "timer", true);
  if (counter->start != 0)
    spoor_write_int (writer, "start", counter->start);
  if (counter->max != SPOOR_USUAL_MAX_COUNT)
    spoor_write_int (writer, "max", counter->max);
  if (counter->show)
    spoor_write_bool (writer, "show", true);
  spoor_write_unknown (writer, counter->unknown);
  spoor_write_end (writer);
}

static void
read_properties (SpoorTileType *type, const SpoorValue *object)
{
  static const char *const keys[] = { "name",  "like",   "only",    "active",  "needs",  "sides", "portal",
                                      "taken", "repeat", "effects", "picture", "colour", NULL };
  const char *likes[SPOOR_N_TERRAINS + 1] = { NULL };
  SpoorValue sides = spoor_value_member (object, "sides");
  SpoorValue colour = spoor_value_member (object, "colour");

  for (SpoorTerrain terrain = 0; terrain < SPOOR_N_TERRAINS; terrain++)
    likes[terrain] = spoor_terrains[terrain].name;
  type->like = spoor_read_word (object, "like", likes, SPOOR_FLOOR);
  type->only = spoor_read_word (object, "only", audience_words, SPOOR_FOR_BOTH);
  type->active = spoor_read_conditions (object, "active", SPOOR_SCOPE_WORLD);
  type->needs = spoor_read_conditions (object, "needs", SPOOR_SCOPE_WORLD);
  for (SpoorDirection side = 0; side < SPOOR_N_DIRECTIONS; side++)
    type->sides[side] = spoor_read_word (&sides, spoor_direction_words[side], side_words, SPOOR_SIDE_OPEN);
  type->unknown_sides = spoor_read_unknown (&sides, spoor_direction_words);
  type->portal = spoor_read_bool (object, "portal", false);
  type->taken = spoor_read_bool (object, "taken", false);
  type->repeat = spoor_read_bool (object, "repeat", false);
  type->effects = spoor_read_effects (object);
  type->picture = g_strdup (spoor_read_text (object, "picture", NULL));
  type->colour = spoor_value_colour (&colour);
  type->unknown = spoor_read_unknown (object, keys);
  spoor_tile_type_derive (type);
}

static void
read_type (SpoorMazeLevel *level, const SpoorValue *object)
{
  SpoorValue name = spoor_value_member (object, "name");
  g_autoptr (SpoorTileType) type = spoor_tile_type_new (object->key[0], spoor_value_text (&name, ""));

  if (!spoor_letter_is_usable (type->letter) || object->key[1] != '\0')
    spoor_value_fail (object,
                      _ ("a type’s key must be one printable ASCII character, and none of %s or a space"),
                      "# . : $ = % * c h ! > C H \" \\");
  spoor_value_require (&name);
  if (spoor_maze_find_type (level, type->name) != SPOOR_NO_TERRAIN)
    spoor_value_fail (&name, _ ("another tile type is called “%s” already"), type->name);
  read_properties (type, object);
  if (type->portal && spoor_tile_type_is (type, SPOOR_TILE_TAKEABLE))
    spoor_value_fail (object, _ ("a portal cannot be taken, nor be like a tile that is"));
  if (spoor_value_ok (object))
    spoor_maze_put_type (level, type);
}

static void
write_sides (const SpoorTileType *type, SpoorWriter *writer)
{
  if (!spoor_tile_type_is (type, SPOOR_TILE_SIDED) && type->unknown_sides == NULL)
    return;
  spoor_write_object (writer, "sides", SPOOR_LAYOUT_INLINE);
  for (SpoorDirection side = 0; side < SPOOR_N_DIRECTIONS; side++)
    if (type->sides[side] != SPOOR_SIDE_OPEN)
      spoor_write_text (writer, spoor_direction_words[side], side_words[type->sides[side]]);
  spoor_write_unknown (writer, type->unknown_sides);
  spoor_write_end (writer);
}

void
spoor_tile_type_write (const SpoorTileType *type, SpoorWriter *writer, const char *key)
{
  spoor_write_object (writer, key, SPOOR_LAYOUT_INLINE);
  spoor_write_text (writer, "name", type->name);
  if (type->like != SPOOR_FLOOR)
    spoor_write_text (writer, "like", spoor_terrains[type->like].name);
  if (type->only != SPOOR_FOR_BOTH)
    spoor_write_text (writer, "only", audience_words[type->only]);
  spoor_write_conditions (writer, "active", &type->active);
  spoor_write_conditions (writer, "needs", &type->needs);
  write_sides (type, writer);
  if (type->portal)
    spoor_write_bool (writer, "portal", true);
  if (type->taken)
    spoor_write_bool (writer, "taken", true);
  if (type->repeat)
    spoor_write_bool (writer, "repeat", true);
  spoor_write_effects (writer, &type->effects);
  spoor_write_text_if_any (writer, "picture", type->picture);
  spoor_write_colour (writer, "colour", type->colour);
  spoor_write_unknown (writer, type->unknown);
  spoor_write_end (writer);
}

SpoorPlayerAction *
spoor_player_action_read (const SpoorValue *object)
{
  static const char *const keys[] = { "name", "reach", "needs", "effects", NULL };
  SpoorPlayerAction *action = spoor_player_action_new (spoor_read_text (object, "name", ""));

  action->reach = spoor_read_int (object, "reach", 0, SPOOR_MAX_RANGE, 0);
  action->needs = spoor_read_conditions (object, "needs", SPOOR_SCOPE_WORLD);
  action->effects = spoor_read_effects (object);
  action->unknown = spoor_read_unknown (object, keys);
  return action;
}

void
spoor_player_action_write (const SpoorPlayerAction *action, SpoorWriter *writer, const char *key)
{
  spoor_write_object (writer, key, SPOOR_LAYOUT_INLINE);
  spoor_write_text_if_any (writer, "name", action->name);
  if (action->reach != 0)
    spoor_write_int (writer, "reach", action->reach);
  spoor_write_conditions (writer, "needs", &action->needs);
  spoor_write_effects (writer, &action->effects);
  spoor_write_unknown (writer, action->unknown);
  spoor_write_end (writer);
}

void
spoor_maze_read_legend (SpoorMazeLevel *level, const SpoorValue *object)
{
  SpoorValue counters = spoor_value_member_since (object, "counters", 2);
  SpoorValue legend = spoor_value_member_since (object, "legend", 2);
  SpoorMembers members = spoor_value_members (&counters, SPOOR_MAX_COUNTERS);
  SpoorValue value;

  while (spoor_members_next (&members, &value))
    read_counter (level, &value);
  members = spoor_value_members (&legend, SPOOR_MAX_TILE_TYPES - SPOOR_N_TERRAINS);
  while (spoor_members_next (&members, &value))
    read_type (level, &value);
}

void
spoor_maze_write_legend (const SpoorMazeLevel *level, SpoorWriter *writer)
{
  guint written = 0;

  for (guint i = 0; i < level->n_counters; i++)
    if (!spoor_maze_is_shared (level, level->counters[i]))
      {
        if (written++ == 0)
          spoor_write_object (writer, "counters", SPOOR_LAYOUT_LINES);
        spoor_counter_write (level->counters[i], writer, level->counters[i]->name);
      }
  if (written > 0)
    spoor_write_end (writer);

  written = 0;
  for (SpoorTerrain terrain = SPOOR_N_TERRAINS; terrain < level->n_types; terrain++)
    if (!spoor_maze_is_shared (level, level->types[terrain]))
      {
        if (written++ == 0)
          spoor_write_object (writer, "legend", SPOOR_LAYOUT_LINES);
        spoor_tile_type_write (level->types[terrain], writer,
                               (char[]){ level->types[terrain]->letter, '\0' });
      }
  if (written > 0)
    spoor_write_end (writer);
}
