#include <glib/gi18n-lib.h>
#include <string.h>

#include "core/run.h"
#include "maze/kind-private.h"
#include "maze/level/legend.h"
#include "maze/level/level-file.h"
#include "maze/level/link.h"
#include "maze/level/tile-file.h"

const char *const spoor_maze_keys[] = {
  "theme",        "goal",    "trail",   "wrap",        "respawn",
  "lives",        "penalty", "grace",   "turn_limit",  "turns_per_second",
  "tiles",        "players", "enemies", "checkpoints", "brains",
  SPOOR_LINK_KEY, NULL
};

const char *const spoor_maze_newer_keys[] = { "regroup", "counters", "legend", "action", NULL };

static const char *const newer_actor_keys[SPOOR_N_ACTOR_TYPES][5] = { { "sprite" },
                                                                      { "sprite", "mode", "colour",
                                                                        "outline" } };
static const char *const penalty_words[] = { "life", "point", NULL };
const char *const spoor_actor_keys[SPOOR_N_ACTOR_TYPES] = { "players", "enemies", "checkpoints" };

static int
get_theme_version (SpoorTheme theme)
{
  return theme > SPOOR_THEME_PLAYGROUND ? 2 : 1;
}

static int
get_goal_version (SpoorGoal goal)
{
  return goal == SPOOR_GOAL_SURVIVE ? 2 : 1;
}

static void
read_settings (SpoorMazeSettings *settings, const SpoorValue *object)
{
  SpoorValue theme = spoor_value_member (object, "theme");
  SpoorValue goal = spoor_value_member (object, "goal");
  SpoorValue regroup = spoor_value_member_since (object, "regroup", 2);

  settings->theme = spoor_value_word (&theme, spoor_theme_words, settings->theme);
  settings->goal = spoor_value_word (&goal, spoor_goal_words, settings->goal);
  spoor_value_need_version (&theme, get_theme_version (settings->theme));
  spoor_value_need_version (&goal, get_goal_version (settings->goal));
  settings->trail = spoor_read_bool (object, "trail", false);
  settings->wrap = spoor_read_bool (object, "wrap", false);
  settings->respawn = spoor_read_bool (object, "respawn", false);
  settings->regroup = spoor_value_bool (&regroup, false);
  settings->lives = spoor_read_int (object, "lives", 1, SPOOR_MAX_LIVES, settings->lives);
  settings->penalty = spoor_read_word (object, "penalty", penalty_words, settings->penalty);
  settings->grace = spoor_read_int (object, "grace", 0, SPOOR_MAX_PERIOD, settings->grace);
  settings->turn_limit = spoor_read_int (object, "turn_limit", 1, SPOOR_MAX_PERIOD, 0);
  settings->turns_per_second =
      spoor_read_number (object, "turns_per_second", 0, SPOOR_MAX_TURNS_PER_SECOND, 0);
}

static void
refuse_letter (const SpoorMazeLevel *level, const SpoorValue *row, const char *text, gsize x)
{
  g_autofree char *letter = g_utf8_substring (text + x, 0, 1);
  g_autoptr (GString) letters = g_string_new (NULL);

  for (SpoorTerrain terrain = 0; terrain < level->n_types; terrain++)
    g_string_append_printf (letters, terrain > 0 ? " %c" : "%c", level->types[terrain]->letter);
  if (row->log->version == 1 && spoor_value_member (row->parent->parent, "legend").node != NULL)
    spoor_value_fail (
        row, _ ("unknown tile letter “%s” at x = %u; “legend” counts only in a file that says \"spoor\": 2"),
        letter, (guint) x);
  spoor_value_fail (row, _ ("unknown tile letter “%s” at x = %u; expected one of %s"), letter, (guint) x,
                    letters->str);
}

static void
read_row (SpoorMazeLevel *level, const SpoorValue *value, const guint8 terrains[256])
{
  SpoorGrid *grid = &level->grid;
  const char *text = spoor_value_text (value, "");
  guint8 row[SPOOR_MAX_SIDE];
  gsize length = strlen (text);

  for (gsize x = 0; x < MIN (length, SPOOR_MAX_SIDE); x++)
    {
      row[x] = terrains[(guint8) text[x]];
      if (row[x] == SPOOR_NO_TERRAIN)
        {
          refuse_letter (level, value, text, x);
          return;
        }
    }
  if (length == (gsize) grid->width)
    spoor_grid_set_row (grid, (int) value->index, row);
  else
    spoor_value_fail (value, _ ("this row has %u tiles, but the first has %d"), (guint) length, grid->width);
}

static void
read_tiles (SpoorMazeLevel *level, const SpoorValue *rows)
{
  guint height = spoor_value_require (rows) ? spoor_value_length (rows, SPOOR_MAX_SIDE) : 0;
  SpoorValue first = spoor_value_element (rows, 0);
  glong width = g_utf8_strlen (spoor_value_text (&first, ""), -1);
  guint8 terrains[256];

  if (width < SPOOR_MIN_SIDE || width > SPOOR_MAX_SIDE || height < SPOOR_MIN_SIDE)
    spoor_value_fail (rows, _ ("the maze is %ld × %u; the limit is %d to %d tiles a side"), width, height,
                      SPOOR_MIN_SIDE, SPOOR_MAX_SIDE);
  if (!spoor_value_ok (rows))
    return;

  for (int letter = 0; letter < 256; letter++)
    terrains[letter] = spoor_maze_find_letter (level, (char) letter);
  spoor_grid_init (&level->grid, (int) width, (int) height, SPOOR_WALL);
  for (guint y = 0; y < height && spoor_value_ok (rows); y++)
    {
      SpoorValue row = spoor_value_element (rows, y);

      read_row (level, &row, terrains);
    }
}

static void
read_roles (SpoorActor *enemy, const SpoorValue *object)
{
  SpoorValue one = spoor_value_member (object, "brain");
  SpoorValue several = spoor_value_member (object, "brains");
  guint count = spoor_value_length (&several, SPOOR_MAX_ROLES);

  if (one.node != NULL && several.node != NULL)
    spoor_value_fail (object, _ ("has both “brain” and “brains”; keep one"));
  else if (one.node == NULL && count == 0)
    spoor_value_fail (object, _ ("needs a “brain”, or a list of “brains”"));
  enemy->brains = g_new0 (char *, count + 2);
  for (guint i = 0; i < MAX (count, 1); i++)
    {
      SpoorValue name = count > 0 ? spoor_value_element (&several, i) : one;

      enemy->brains[i] = g_strdup (spoor_value_text (&name, ""));
    }
  enemy->switch_every = spoor_read_int (object, "switch_every", 1, SPOOR_MAX_PERIOD, 1);
}

static void
read_enemy (SpoorActor *enemy, const SpoorValue *object)
{
  SpoorValue route = spoor_value_member (object, "route");
  SpoorValue colour = spoor_value_member_since (object, "colour", 2);

  enemy->mode = g_strdup (spoor_read_text_since (object, "mode", 2));
  enemy->colour = spoor_value_colour (&colour);
  enemy->outline = g_strdup (spoor_read_text_since (object, "outline", 2));
  enemy->name = g_strdup (spoor_read_text (object, "name", NULL));
  read_roles (enemy, object);
  if (route.node != NULL)
    enemy->route = g_array_new (FALSE, FALSE, sizeof (int));
  for (guint i = 0; i < spoor_value_length (&route, SPOOR_MAX_ROUTE); i++)
    {
      SpoorValue element = spoor_value_element (&route, i);
      int checkpoint = spoor_value_int (&element, 0, SPOOR_MAX_CHECKPOINTS - 1, 0);

      g_array_append_val (enemy->route, checkpoint);
    }
}

static void
read_looks (SpoorActor *checkpoint, const SpoorValue *object)
{
  SpoorValue looks = spoor_value_member (object, "look");

  for (guint i = 0; i < spoor_value_length (&looks, SPOOR_MAX_LOOKS); i++)
    {
      SpoorValue element = spoor_value_element (&looks, i);
      SpoorDirection look = spoor_value_word (&element, spoor_direction_words, SPOOR_UP);

      g_array_append_val (checkpoint->looks, look);
    }
}

static void
read_actor (SpoorMazeLevel *level, SpoorActorType type, const SpoorValue *object)
{
  static const char *const keys[SPOOR_N_ACTOR_TYPES][9] = {
    { "at", "facing", "properties" },
    { "at", "facing", "name", "brain", "brains", "switch_every", "route", "properties" },
    { "at", "look", "properties" },
  };
  SpoorValue at = spoor_value_member (object, "at");
  SpoorActor *actor = spoor_maze_add_actor (level, type, spoor_value_tile (&at));

  if (type == SPOOR_CHECKPOINT)
    read_looks (actor, object);
  else
    actor->facing = spoor_read_word (object, "facing", spoor_direction_words, actor->facing);
  if (type != SPOOR_CHECKPOINT)
    actor->sprite = g_strdup (spoor_read_text_since (object, "sprite", 2));
  if (type == SPOOR_ENEMY)
    read_enemy (actor, object);
  actor->properties = spoor_read_properties (object);
  actor->unknown = spoor_read_unknown_or_newer (object, keys[type], newer_actor_keys[type]);
}

static void
read_brains (SpoorMazeLevel *level, const SpoorValue *object)
{
  SpoorMembers members = spoor_value_members (object, SPOOR_MAX_BRAINS);

  for (SpoorValue value; spoor_members_next (&members, &value);)
    {
      g_autoptr (SpoorBrain) brain = spoor_brain_read (&value, value.key);

      spoor_maze_put_brain (level, brain);
    }
}

SpoorLevel *
spoor_maze_read_shared (const SpoorValue *pack)
{
  g_autoptr (SpoorMazeLevel) shared = spoor_maze_shared_new ();
  SpoorValue brains = spoor_value_member_since (pack, "brains", 2);

  spoor_maze_read_legend (shared, pack);
  read_brains (shared, &brains);
  if (shared->n_types == SPOOR_N_TERRAINS && shared->n_counters == 0 && shared->brains->len == 0)
    return NULL;
  return &g_steal_pointer (&shared)->base;
}

/* The level comes with its pack's holder, but has taken nothing from it yet. */
static void
read_definitions (SpoorMazeLevel *level, const SpoorValue *object)
{
  g_autoptr (SpoorMazeLevel) shared = (SpoorMazeLevel *) g_steal_pointer (&level->base.shared);
  SpoorValue action = spoor_value_member_since (object, "action", 2);

  spoor_maze_read_legend (level, object);
  if (!spoor_maze_set_shared (level, shared))
    spoor_value_fail (object,
                      _ ("with its pack’s, it has more than the limit of %d tile types or %d counters"),
                      SPOOR_MAX_TILE_TYPES, SPOOR_MAX_COUNTERS);
  if (action.node != NULL)
    level->action = spoor_player_action_read (&action);
}

void
spoor_maze_level_read (SpoorLevel *level, const SpoorValue *object)
{
  SpoorMazeLevel *maze = (SpoorMazeLevel *) level;
  SpoorValue tiles = spoor_value_member (object, "tiles");
  SpoorValue brains = spoor_value_member (object, "brains");

  spoor_maze_level_init (maze);
  read_settings (&maze->settings, object);
  read_definitions (maze, object);
  read_tiles (maze, &tiles);
  for (SpoorActorType type = 0; type < SPOOR_N_ACTOR_TYPES; type++)
    {
      SpoorValue list = spoor_value_member (object, spoor_actor_keys[type]);

      for (guint i = 0; i < spoor_value_length (&list, spoor_maze_get_actor_limit (type)); i++)
        {
          SpoorValue actor = spoor_value_element (&list, i);

          read_actor (maze, type, &actor);
        }
    }
  read_brains (maze, &brains);
  /* A web page's levels are linked to no map. */
#ifndef SPOOR_PLAY_ONLY
  spoor_maze_read_link (maze, object);
#endif
}

static void
write_settings (const SpoorMazeSettings *settings, SpoorWriter *writer)
{
  const SpoorMazeSettings *usual = &spoor_maze_default_settings;

  spoor_write_text (writer, "theme", spoor_theme_words[settings->theme]);
  spoor_write_text (writer, "goal", spoor_goal_words[settings->goal]);
  if (settings->trail)
    spoor_write_bool (writer, "trail", true);
  if (settings->wrap)
    spoor_write_bool (writer, "wrap", true);
  if (settings->respawn)
    spoor_write_bool (writer, "respawn", true);
  if (settings->regroup)
    spoor_write_bool (writer, "regroup", true);
  if (settings->lives != usual->lives)
    spoor_write_int (writer, "lives", settings->lives);
  if (settings->penalty != usual->penalty)
    spoor_write_text (writer, "penalty", penalty_words[settings->penalty]);
  if (settings->grace != usual->grace)
    spoor_write_int (writer, "grace", settings->grace);
  if (settings->turn_limit != 0)
    spoor_write_int (writer, "turn_limit", settings->turn_limit);
  if (settings->turns_per_second != 0)
    spoor_write_number (writer, "turns_per_second", settings->turns_per_second);
}

static void
write_tiles (const SpoorMazeLevel *level, SpoorWriter *writer)
{
  const SpoorGrid *grid = &level->grid;
  guint8 row[SPOOR_MAX_SIDE + 1];

  spoor_write_array (writer, "tiles", SPOOR_LAYOUT_LINES);
  for (int y = 0; y < grid->height; y++)
    {
      spoor_grid_get_row (grid, y, row);
      for (int x = 0; x < grid->width; x++)
        row[x] = level->types[row[x]]->letter;
      row[grid->width] = '\0';
      spoor_write_text (writer, NULL, (const char *) row);
    }
  spoor_write_end (writer);
}

static void
write_enemy (const SpoorActor *enemy, SpoorWriter *writer)
{
  if (enemy->facing != SPOOR_DIRECTION_NONE)
    spoor_write_direction (writer, "facing", enemy->facing);
  spoor_write_text_if_any (writer, "name", enemy->name);
  if (enemy->brains[1] == NULL)
    spoor_write_text (writer, "brain", enemy->brains[0]);
  else
    spoor_write_names (writer, "brains", (const char *const *) enemy->brains);
  if (enemy->switch_every != 1)
    spoor_write_int (writer, "switch_every", enemy->switch_every);
  if (enemy->mode != NULL)
    spoor_write_text (writer, "mode", enemy->mode);
  spoor_write_colour (writer, "colour", enemy->colour);
  spoor_write_text_if_any (writer, "outline", enemy->outline);
  if (enemy->route != NULL)
    {
      spoor_write_array (writer, "route", SPOOR_LAYOUT_INLINE);
      for (guint place = 0; place < enemy->route->len; place++)
        spoor_write_int (writer, NULL, spoor_maze_route_get (enemy, place));
      spoor_write_end (writer);
    }
}

static void
write_actor (const SpoorActor *actor, SpoorActorType type, SpoorWriter *writer)
{
  spoor_write_object (writer, NULL, SPOOR_LAYOUT_INLINE);
  spoor_write_tile (writer, "at", actor->at);
  if (type == SPOOR_PLAYER && actor->facing != SPOOR_RIGHT)
    spoor_write_direction (writer, "facing", actor->facing);
  if (type == SPOOR_ENEMY)
    write_enemy (actor, writer);
  if (type == SPOOR_CHECKPOINT && actor->looks->len > 0)
    {
      spoor_write_array (writer, "look", SPOOR_LAYOUT_INLINE);
      for (guint i = 0; i < actor->looks->len; i++)
        spoor_write_direction (writer, NULL, g_array_index (actor->looks, SpoorDirection, i));
      spoor_write_end (writer);
    }
  spoor_write_text_if_any (writer, "sprite", actor->sprite);
  spoor_write_properties (writer, actor->properties);
  spoor_write_unknown_or_newer (writer, actor->unknown, newer_actor_keys[type]);
  spoor_write_end (writer);
}

static void
write_brains (const SpoorMazeLevel *level, SpoorWriter *writer)
{
  if (level->brains->len == 0)
    return;
  spoor_write_object (writer, "brains", SPOOR_LAYOUT_LINES);
  for (guint i = 0; i < level->brains->len; i++)
    spoor_brain_write (level->brains->pdata[i], writer, ((const SpoorBrain *) level->brains->pdata[i])->name);
  spoor_write_end (writer);
}

void
spoor_maze_write_shared (const SpoorLevel *shared, SpoorWriter *writer)
{
  spoor_maze_write_legend ((const SpoorMazeLevel *) shared, writer);
  write_brains ((const SpoorMazeLevel *) shared, writer);
}

void
spoor_maze_level_write (const SpoorLevel *level, SpoorWriter *writer)
{
  const SpoorMazeLevel *maze = (const SpoorMazeLevel *) level;

  write_settings (&maze->settings, writer);
  spoor_maze_write_legend (maze, writer);
  if (maze->action != NULL)
    spoor_player_action_write (maze->action, writer, "action");
  write_tiles (maze, writer);
  for (SpoorActorType type = 0; type < SPOOR_N_ACTOR_TYPES; type++)
    {
      if (spoor_maze_count_actors (maze, type) == 0)
        continue;
      spoor_write_array (writer, spoor_actor_keys[type], SPOOR_LAYOUT_LINES);
      for (guint i = 0; i < spoor_maze_count_actors (maze, type); i++)
        write_actor (spoor_maze_get_actor (maze, type, i), type, writer);
      spoor_write_end (writer);
    }
  write_brains (maze, writer);
  spoor_maze_write_link (maze, writer);
}

static bool
has_newer_actor (const SpoorMazeLevel *level)
{
  for (SpoorActorType type = 0; type < SPOOR_N_ACTOR_TYPES; type++)
    for (guint i = 0; i < spoor_maze_count_actors (level, type); i++)
      {
        const SpoorActor *actor = spoor_maze_get_actor (level, type, i);

        if (actor->sprite != NULL || actor->mode != NULL || actor->colour != 0 || actor->outline != NULL)
          return true;
      }
  return false;
}

static bool
has_newer_brain (const GPtrArray *brains)
{
  for (guint i = 0; i < brains->len; i++)
    if (spoor_brain_get_version (brains->pdata[i]) > 1)
      return true;
  return false;
}

static bool
has_newer_run (const SpoorLevel *level)
{
  for (guint i = 0; i < level->runs->len; i++)
    for (char **moves = ((const SpoorRun *) level->runs->pdata[i])->moves; *moves != NULL; moves++)
      if (strpbrk (*moves, "Aa") != NULL)
        return true;
  return false;
}

int
spoor_maze_get_version (const SpoorLevel *level)
{
  const SpoorMazeLevel *maze = (const SpoorMazeLevel *) level;
  g_autoptr (GPtrArray) used = spoor_maze_list_used_brains (maze);

  if (maze->n_types > SPOOR_N_TERRAINS || maze->n_counters > 0 || maze->action != NULL ||
      maze->settings.regroup || has_newer_actor (maze) || has_newer_brain (maze->brains) ||
      has_newer_brain (used) || has_newer_run (level))
    return 2;
  return MAX (get_theme_version (maze->settings.theme), get_goal_version (maze->settings.goal));
}
