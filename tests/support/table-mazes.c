#include "support/table-mazes.h"

#include "analysis/maze/luck.h"
#include "maze/brain/rules.h"

static const char *const counter_names[] = { "one", "two", "three" };
static const char *const type_names[] = { "A", "B", "D", "F" };
static const char *const mode_names[] = { "Calm", "Keen", "Wild" };
static const char *const brain_names[] = { "a", "b" };

typedef struct
{
  SpoorLuck luck;
  SpoorMazeLevel *level;
  int n_types; /* of its own, once all are made */
} Maker;

static int
below (Maker *maker, int limit)
{
  return spoor_luck_below (&maker->luck, limit);
}

static bool
has (Maker *maker, int percent)
{
  return spoor_luck_has (&maker->luck, percent);
}

#define PICK(maker, list) ((list)[below (maker, G_N_ELEMENTS (list))])

/* Now and then one that the level lacks, here and below. */
static char *
pick_counter (Maker *maker)
{
  int count = (int) maker->level->n_counters;

  return (char *) (count > 0 && has (maker, 95) ? counter_names[below (maker, count)] : "none");
}

static char *
pick_type (Maker *maker)
{
  if (maker->n_types > 0 && has (maker, 70))
    return (char *) type_names[below (maker, maker->n_types)];
  return has (maker, 95) ? spoor_terrains[below (maker, SPOOR_N_TERRAINS)].name : (char *) "none";
}

static GStrv
pick_types (Maker *maker)
{
  GStrv names = g_new0 (char *, 3);

  for (int i = below (maker, 2); i >= 0; i--)
    names[i] = g_strdup (pick_type (maker));
  return names;
}

static void
set_parameter (Maker *maker, SpoorCondition *condition)
{
  /* With no default, so that a new sort of parameter does not compile until it is here. */
  switch (spoor_conditions[condition->type].parameter)
    {
    case SPOOR_PARAMETER_TILES:
    case SPOOR_PARAMETER_TURNS:
    case SPOOR_PARAMETER_NUMBER:
      condition->value = below (maker, 4);
      break;
    case SPOOR_PARAMETER_TURN:
      condition->value = below (maker, 8);
      break;
    case SPOOR_PARAMETER_CYCLE:
      condition->value = below (maker, 4);
      condition->off = below (maker, 3) + (condition->value == 0);
      condition->shift = has (maker, 50) ? below (maker, 7) - 3 : 0;
      break;
    case SPOOR_PARAMETER_FLAG:
      condition->value = has (maker, 65);
      break;
    case SPOOR_PARAMETER_PERCENT:
      condition->value = 25 * below (maker, 5);
      break;
    case SPOOR_PARAMETER_COUNTER:
      condition->name = pick_counter (maker);
      condition->value = below (maker, 3);
      break;
    case SPOOR_PARAMETER_TYPE:
      condition->name = pick_type (maker);
      break;
    case SPOOR_PARAMETER_TYPES:
      condition->names = pick_types (maker);
      break;
    }
}

/* `widest` is the last sort of owner whose counters they may read. */
static void
add_condition (Maker *maker, SpoorConditions *conditions, SpoorScope scope, SpoorOwner widest)
{
  SpoorCondition condition;
  int counter;

  do
    condition = (SpoorCondition){ below (maker, SPOOR_N_CONDITIONS) };
  while (spoor_conditions[condition.type].scope > scope);
  set_parameter (maker, &condition);
  counter = spoor_maze_find_counter (maker->level, condition.name);
  if (counter == SPOOR_NO_COUNTER || maker->level->counters[counter]->each <= widest)
    spoor_conditions_put (conditions, &condition);
  g_strfreev (condition.names);
}

static void
add_conditions (Maker *maker, SpoorConditions *conditions, int percent, SpoorScope scope, SpoorOwner widest)
{
  for (; has (maker, percent); percent = 20)
    add_condition (maker, conditions, scope, widest);
}

static void
add_effects (Maker *maker, SpoorEffects *effects, int percent)
{
  for (; effects->len < 3 && has (maker, percent); percent = 35)
    {
      SpoorEffect *effect = spoor_effects_add (effects, below (maker, SPOOR_N_EFFECTS));
      SpoorUses uses = spoor_effects[effect->type].uses;

      if (uses & SPOOR_USES_COUNTER)
        effect->counter = g_strdup (pick_counter (maker));
      if (uses & SPOOR_USES_VALUE)
        effect->value = below (maker, 5) - 1;
      if (uses & SPOOR_USES_RADIUS)
        effect->radius = below (maker, 5) - 1;
      add_conditions (maker, &effect->when, 30, SPOOR_SCOPE_WORLD, SPOOR_OF_EACH_ENEMY);
    }
}

static void
add_counter (Maker *maker, const char *name)
{
  g_autoptr (SpoorCounter) counter = spoor_counter_new (name);

  counter->each = has (maker, 40) ? SPOOR_OF_LEVEL : below (maker, SPOOR_OF_EACH_ENEMY + 1);
  counter->max = 1 + below (maker, 3);
  counter->start = has (maker, 30) ? below (maker, 4) : 0;
  counter->timer = has (maker, 25);
  spoor_maze_put_counter (maker->level, counter);
}

static void
add_type (Maker *maker, const char *name)
{
  g_autoptr (SpoorTileType) type = spoor_tile_type_new (*name, name);

  type->like = has (maker, 40) ? SPOOR_FLOOR : below (maker, SPOOR_N_TERRAINS);
  type->only = has (maker, 30) ? below (maker, SPOOR_FOR_ENEMIES + 1) : SPOOR_FOR_BOTH;
  for (int percent = 25; has (maker, percent); percent = 50)
    {
      SpoorDirection side = below (maker, SPOOR_N_DIRECTIONS);

      type->sides[side] = below (maker, SPOOR_SIDE_OUT + 1);
    }
  type->taken = has (maker, 20);
  type->repeat = has (maker, 30);
  add_conditions (maker, &type->active, 40, SPOOR_SCOPE_WORLD, SPOOR_OF_LEVEL);
  add_conditions (maker, &type->needs, 25, SPOOR_SCOPE_WORLD, SPOOR_OF_EACH_PLAYER);
  add_effects (maker, &type->effects, 55);
  spoor_tile_type_derive (type);
  type->portal = has (maker, 25) && !spoor_tile_type_is (type, SPOOR_TILE_TAKEABLE);
  spoor_maze_put_type (maker->level, type);
}

static void
add_action (Maker *maker)
{
  g_autoptr (SpoorPlayerAction) action = spoor_player_action_new ("Act");

  action->reach = below (maker, 3);
  add_conditions (maker, &action->needs, 40, SPOOR_SCOPE_WORLD, SPOOR_OF_EACH_PLAYER);
  add_effects (maker, &action->effects, 100);
  spoor_maze_set_action (maker->level, action);
}

static SpoorTile
pick_tile (Maker *maker)
{
  const SpoorGrid *grid = &maker->level->grid;

  return spoor_grid_tile (grid, below (maker, (int) spoor_grid_count_tiles (grid)));
}

static void
add_rule (Maker *maker, GArray *rules)
{
  g_autofree char *name = g_strdup_printf ("Rule %u", rules->len + 1);
  SpoorRule *rule = spoor_rules_add (rules, name, below (maker, SPOOR_N_ACTIONS));
  SpoorUses uses;

  add_conditions (maker, &rule->when, 50, SPOOR_SCOPE_BRAIN, SPOOR_OF_EACH_ENEMY);
  if (spoor_actions[rule->action].uses & SPOOR_USES_TARGET)
    rule->target = has (maker, 25) ? SPOOR_TARGET_PLAYER : below (maker, SPOOR_N_TARGETS);
  uses = spoor_rule_get_uses (rule);
  if (uses & SPOOR_USES_TILE)
    rule->tile = pick_tile (maker);
  if (uses & SPOOR_USES_TILE_TYPE)
    rule->tile_type = g_strdup (pick_type (maker));
  if ((uses & SPOOR_USES_AHEAD) && has (maker, 30))
    rule->ahead = below (maker, 5) - 2;
  if (uses & SPOOR_USES_PARTNER)
    rule->partner = g_strdup (PICK (maker, brain_names));
  if (uses & SPOOR_USES_POSTS)
    {
      rule->pick = has (maker, 30) ? SPOOR_PICK_RANDOM : SPOOR_PICK_NEXT;
      rule->pause = 1 + below (maker, 2);
    }
  for (int veer = below (maker, SPOOR_N_VEERS), left = below (maker, SPOOR_N_VEERS);
       (uses & SPOOR_USES_TURNS) && left >= 0; left--)
    rule->turns[rule->n_turns++] = (veer + left) % SPOOR_N_VEERS;
}

static void
add_rules (Maker *maker, GArray *rules)
{
  for (int i = below (maker, 3); i >= 0; i--)
    add_rule (maker, rules);
}

static int
pick_speed (Maker *maker)
{
  static const int speeds[] = { 0, 50, 100, 100, 100, 100, 167, 200 };

  return PICK (maker, speeds);
}

static void
set_sight (Maker *maker, SpoorSight *sight)
{
  *sight = (SpoorSight){ below (maker, SPOOR_SIGHT_NONE + 1), 90, SPOOR_NO_RANGE, 1, 1 };
  if (sight->shape == SPOOR_SIGHT_NONE)
    return;
  sight->angle = PICK (maker, spoor_cone_angles);
  sight->range = below (maker, 6) - 1;
  sight->every = 1 + has (maker, 25);
  sight->every_tracking = 1 + has (maker, 25);
  sight->tracks_exit = has (maker, 50);
}

static void
shuffle (Maker *maker, SpoorDirection order[SPOOR_N_DIRECTIONS])
{
  for (SpoorDirection i = 0; i < SPOOR_N_DIRECTIONS; i++)
    {
      int other = below (maker, (int) i + 1);

      order[i] = order[other];
      order[other] = i;
    }
}

static void
add_mode (Maker *maker, SpoorBrain *brain, const char *name)
{
  SpoorBrainMode *mode = spoor_brain_add_mode (brain, name);

  mode->has = below (maker, 2 * SPOOR_MODE_IGNORES);
  mode->has &= below (maker, 2 * SPOOR_MODE_IGNORES) | SPOOR_MODE_RULES;
  mode->speed = pick_speed (maker);
  mode->hearing = below (maker, 6);
  mode->harmless = has (maker, 70);
  set_sight (maker, &mode->sight);
  shuffle (maker, mode->order);
  if (mode->has & SPOOR_MODE_IGNORES)
    mode->ignores = pick_types (maker);
  if (mode->has & SPOOR_MODE_RULES)
    add_rules (maker, mode->rules);
}

static const char *
pick_mode (Maker *maker, const SpoorBrain *brain)
{
  return spoor_brain_get_mode (brain, below (maker, (int) brain->modes->len))->name;
}

static void
add_transition (Maker *maker, SpoorBrain *brain)
{
  SpoorTransition *transition = spoor_brain_add_transition (brain, pick_mode (maker, brain));

  if (has (maker, 60))
    transition->from = g_strsplit (pick_mode (maker, brain), " ", -1);
  transition->on = has (maker, 50) ? SPOOR_ON_TURN : below (maker, SPOOR_ON_AMBUSH + 1);
  add_conditions (maker, &transition->when, 80, SPOOR_SCOPE_BRAIN, SPOOR_OF_EACH_ENEMY);
  add_effects (maker, &transition->effects, 50);
}

static void
add_brain (Maker *maker, const char *name)
{
  g_autoptr (SpoorBrain) brain = spoor_brain_new (name);
  int first_mode = below (maker, G_N_ELEMENTS (mode_names));

  brain->speed = pick_speed (maker);
  brain->hearing = has (maker, 50) ? below (maker, 6) : 0;
  brain->harmless = has (maker, 10);
  brain->ignores = has (maker, 20) ? pick_types (maker) : NULL;
  if (has (maker, 15))
    g_array_append_vals (brain->speed_ups, &(SpoorSpeedUp){ below (maker, 8), 150 }, 1);
  set_sight (maker, &brain->sight);
  shuffle (maker, brain->order);
  add_rules (maker, brain->rules);
  for (int i = has (maker, 55) ? 1 + below (maker, G_N_ELEMENTS (mode_names)) : 0; i > 0; i--)
    add_mode (maker, brain, mode_names[(first_mode + i) % G_N_ELEMENTS (mode_names)]);
  for (int i = brain->modes->len > 0 ? 1 + below (maker, 3) : 0; i > 0; i--)
    add_transition (maker, brain);
  spoor_maze_put_brain (maker->level, brain);
}

static void
add_enemy (Maker *maker)
{
  const GPtrArray *presets = spoor_brain_get_presets ();
  SpoorActor *enemy = spoor_maze_add_actor (maker->level, SPOOR_ENEMY, pick_tile (maker));
  int n_roles = 1 + has (maker, 20);
  const SpoorBrain *first;

  enemy->facing = below (maker, SPOOR_N_DIRECTIONS + 1);
  enemy->switch_every = n_roles > 1 ? 1 + below (maker, 3) : 1;
  enemy->brains = g_new0 (char *, n_roles + 1);
  for (int i = 0; i < n_roles; i++)
    enemy->brains[i] =
        g_strdup (has (maker, 85) ? PICK (maker, brain_names)
                                  : ((SpoorBrain *) presets->pdata[below (maker, (int) presets->len)])->name);
  first = spoor_maze_find_brain (maker->level, enemy->brains[0]);
  if (first->modes->len > 0 && has (maker, 30))
    enemy->mode = g_strdup (pick_mode (maker, first));
}

static void
add_actors (Maker *maker)
{
  static const int player_counts[] = { 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 3 };
  static const int enemy_counts[] = { 0, 1, 1, 1, 2, 2, 2, 3 };

  for (int i = PICK (maker, player_counts); i > 0; i--)
    {
      SpoorActor *player = spoor_maze_add_actor (maker->level, SPOOR_PLAYER, pick_tile (maker));

      player->facing = below (maker, SPOOR_N_DIRECTIONS);
    }
  for (int i = PICK (maker, enemy_counts); i > 0; i--)
    add_enemy (maker);
  for (int i = below (maker, 3); i > 0; i--)
    {
      GArray *looks = spoor_maze_add_actor (maker->level, SPOOR_CHECKPOINT, pick_tile (maker))->looks;

      if (has (maker, 50))
        g_array_append_vals (looks, &(SpoorDirection){ below (maker, SPOOR_N_DIRECTIONS) }, 1);
    }
}

static void
set_settings (Maker *maker, SpoorMazeSettings *settings)
{
  settings->goal =
      has (maker, 25) ? SPOOR_GOAL_ESCAPE : below (maker, (int) g_strv_length ((GStrv) spoor_goal_words));
  settings->penalty = has (maker, 15) ? SPOOR_PENALTY_POINT : SPOOR_PENALTY_LIFE;
  settings->lives = has (maker, 55) ? 1 : 1 + below (maker, 3);
  settings->grace = below (maker, 4);
  settings->turn_limit = has (maker, 50) ? 3 + below (maker, 10) : 0;
  settings->trail = has (maker, 20);
  settings->wrap = has (maker, 20);
  settings->respawn = has (maker, 40);
  settings->regroup = has (maker, 25);
}

static void
scatter (Maker *maker, SpoorTerrain terrain, int count)
{
  for (; count > 0; count--)
    spoor_grid_set (&maker->level->grid, pick_tile (maker), terrain);
}

static void
draw (Maker *maker)
{
  SpoorMazeLevel *level = maker->level;
  int n_tiles = (int) spoor_grid_count_tiles (&level->grid);

  scatter (maker, SPOOR_WALL, n_tiles * (2 + below (maker, 5)) / 10);
  for (int i = below (maker, 4); i > 0; i--)
    scatter (maker, below (maker, SPOOR_N_TERRAINS), 1);
  for (SpoorTerrain terrain = SPOOR_N_TERRAINS; terrain < level->n_types; terrain++)
    scatter (maker, terrain, 1 + below (maker, n_tiles / 4));
  if (spoor_goal_is_points (level->settings.goal))
    scatter (maker, SPOOR_GEM, 1 + below (maker, 3));
  else
    scatter (maker, level->settings.goal == SPOOR_GOAL_RETRIEVE ? SPOOR_ITEM : SPOOR_EXIT, 1);
}

/* It may be unfinished. */
static void
make (Maker *maker)
{
  int width = 3 + below (maker, 5);

  maker->level = spoor_maze_level_new (width, 3 + below (maker, 3), SPOOR_FLOOR);
  maker->level->base.seed = below (maker, 1000);
  maker->n_types = below (maker, G_N_ELEMENTS (type_names) + 1);
  set_settings (maker, &maker->level->settings);
  for (int i = 0, count = below (maker, G_N_ELEMENTS (counter_names) + 1); i < count; i++)
    add_counter (maker, counter_names[i]);
  for (int i = 0; i < maker->n_types; i++)
    add_type (maker, type_names[i]);
  if (has (maker, 30))
    add_action (maker);
  for (gsize i = 0; i < G_N_ELEMENTS (brain_names); i++)
    add_brain (maker, brain_names[i]);
  draw (maker);
  add_actors (maker);
  for (SpoorActorType type = SPOOR_PLAYER; type <= SPOOR_ENEMY; type++)
    for (guint i = 0; i < spoor_maze_count_actors (maker->level, type); i++)
      {
        SpoorTile at = spoor_maze_get_actor (maker->level, type, i)->at;
        const SpoorTileType *under = spoor_maze_get_drawn_type (maker->level, at);

        if (spoor_tile_type_is_built_in (under) &&
            !spoor_tile_type_is (under, type == SPOOR_PLAYER ? SPOOR_TILE_WALKABLE : SPOOR_TILE_OPEN))
          spoor_grid_set (&maker->level->grid, at, SPOOR_FLOOR);
      }
}

SpoorMazeLevel *
spoor_test_table_maze (guint32 seed)
{
  Maker maker = { { seed } };

  for (make (&maker); !spoor_level_can_run (&maker.level->base, NULL); make (&maker))
    spoor_maze_level_unref (maker.level);
  return maker.level;
}
