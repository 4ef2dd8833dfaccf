#include "analysis/maze/solver/key.h"

#include "base/dice.h"
#include "maze/brain/rules.h"

/* A period this long never comes round. */
#define NEVER G_MAXUINT32

static void
add_period (SpoorKeyPlan *plan, guint64 period)
{
  guint64 divisor = plan->period;

  for (guint64 other = MIN (period, NEVER); other != 0;)
    {
      guint64 rest = divisor % other;

      divisor = other;
      other = rest;
    }
  plan->period = MIN (plan->period / divisor * MIN (period, NEVER), NEVER);
}

static void
study_rule (SpoorKeyPlan *plan, const SpoorRule *rule, guint n_posts)
{
  SpoorTargetType target =
      spoor_actions[rule->action].uses & SPOOR_USES_TARGET ? rule->target : SPOOR_TARGET_NONE;
  const SpoorCondition *cycle = &rule->conditions[SPOOR_WHEN_CYCLE];

  plan->uses_dice |= rule->action == SPOOR_DO_WANDER || target == SPOOR_TARGET_RANDOM ||
                     (rule->action == SPOOR_DO_PATROL && rule->pick == SPOOR_PICK_RANDOM && n_posts > 1);
  plan->uses_dots |= rule->action == SPOOR_DO_SCENT;
  plan->uses_facing |= spoor_rule_has (rule, SPOOR_WHEN_WATCHED) ||
                       ((spoor_targets[target].uses & SPOOR_USES_AHEAD) && rule->ahead != 0);
  plan->uses_last_seen |= target == SPOOR_TARGET_LAST_SEEN;
  plan->uses_noise |= target == SPOOR_TARGET_NOISE;
  plan->uses_alarm |= target == SPOOR_TARGET_ALARM;
  plan->uses_awake |= spoor_rule_has (rule, SPOOR_WHEN_AWAKE);
  if (spoor_rule_has (rule, SPOOR_WHEN_AFTER))
    plan->settled = MAX (plan->settled, (guint) rule->conditions[SPOOR_WHEN_AFTER].value);
  if (spoor_rule_has (rule, SPOOR_WHEN_CYCLE))
    add_period (plan, (guint64) cycle->value + cycle->off);
}

static void
study_brain (SpoorKeyPlan *plan, const SpoorBrain *brain, guint n_posts)
{
  for (guint i = 0; i < brain->rules->len; i++)
    study_rule (plan, spoor_brain_get_rule (brain, i), n_posts);
  for (guint i = 0; i < brain->speed_ups->len; i++)
    plan->settled = MAX (plan->settled, (guint) g_array_index (brain->speed_ups, SpoorSpeedUp, i).after);
  if (brain->sight.shape == SPOOR_SIGHT_NONE)
    return;
  add_period (plan, brain->sight.every);
  add_period (plan, brain->sight.every_tracking);
  plan->uses_last_seen |= brain->sight.every != brain->sight.every_tracking;
}

static bool
is_idle (const SpoorMazeLevel *level, SpoorTerrain terrain, bool is_heard)
{
  const SpoorTerrainInfo *info = &spoor_terrains[terrain];
  bool has_enemies = spoor_maze_count_actors (level, SPOOR_ENEMY) > 0;

  if (!info->takeable || terrain == SPOOR_ITEM)
    return false;
  if (info->scores &&
      (level->settings.goal == SPOOR_GOAL_COLLECT || level->settings.goal == SPOOR_GOAL_SCORE))
    return false;
  if (terrain == SPOOR_HEART)
    return !has_enemies || level->settings.penalty == SPOOR_PENALTY_POINT;
  return terrain == SPOOR_CANDY ? !is_heard : info->open || !has_enemies;
}

static void
find_idle_tiles (SpoorKeyPlan *plan, const SpoorMazeLevel *level, bool is_heard)
{
  guint8 row[SPOOR_MAX_SIDE];
  guint idle = 0;

  for (guint terrain = 0; terrain < SPOOR_N_TERRAINS; terrain++)
    idle |= (guint) (level->grid.counts[terrain] > 0 && is_idle (level, terrain, is_heard)) << terrain;
  spoor_tile_set_init (&plan->idle, &level->grid);
  for (int y = 0; idle != 0 && y < level->grid.height; y++)
    {
      spoor_grid_get_row (&level->grid, y, row);
      for (int x = 0; x < level->grid.width; x++)
        if (idle >> row[x] & 1)
          spoor_tile_set_put (&plan->idle, (SpoorTile){ x, y }, true);
    }
}

void
spoor_key_plan_init (SpoorKeyPlan *plan, const SpoorMazeWorkspace *workspace)
{
  const SpoorMazeLevel *level = workspace->level;
  guint n_enemies = spoor_maze_count_actors (level, SPOOR_ENEMY);
  bool is_heard = false;

  *plan = (SpoorKeyPlan){ .period = spoor_maze_count_actors (level, SPOOR_PLAYER),
                          .uses_lives = n_enemies > 0 && level->settings.penalty == SPOOR_PENALTY_LIFE };
  for (const SpoorRoles *roles = workspace->roles; roles != NULL && roles < workspace->roles + n_enemies;
       roles++)
    {
      if (roles->count > 1)
        add_period (plan, (guint64) roles->count * roles->actor->switch_every);
      for (guint i = 0; i < roles->count; i++)
        {
          study_brain (plan, roles->brains[i], spoor_maze_route_length (level, roles->actor));
          is_heard |= roles->brains[i]->hearing > 0;
        }
    }

  /* Reaching the alarm drops last seen. */
  plan->uses_alarm |= plan->uses_last_seen;
  plan->uses_dots &= level->settings.trail;
  if (plan->uses_dice)
    plan->period = NEVER;
  find_idle_tiles (plan, level, is_heard);
}

void
spoor_key_plan_clear (SpoorKeyPlan *plan)
{
  spoor_tile_set_clear (&plan->idle);
}

static inline void
stir (SpoorKey *key, guint64 number)
{
  key->lanes[0] = spoor_dice_mix (key->lanes[0], number);
  key->lanes[1] = spoor_dice_mix (~key->lanes[1], number << 32 | number >> 32);
}

/* 25 bits, and 0 for a tile that does not exist or matter. */
static inline guint64
pack_tile (SpoorTile tile, bool matters)
{
  return matters && spoor_tile_exists (tile) ? 1 + ((guint64) tile.y * SPOOR_MAX_SIDE + tile.x) : 0;
}

/* A page that was used and emptied again must count as one that never was. */
static void
stir_set (SpoorKey *key, const SpoorTileSet *set, const SpoorTileSet *ignored)
{
  for (guint slot = 0; set->count > 0 && slot < set->n_slots; slot++)
    {
      const guint64 *rows = set->words + set->words[slot];
      const guint64 *masks = ignored != NULL && ignored->count > 0 && ignored->words[slot] != 0
                                 ? ignored->words + ignored->words[slot]
                                 : NULL;
      guint64 used = 0;

      for (guint y = 0; rows != set->words && y < set->page_height; y++)
        {
          guint64 row = masks != NULL ? rows[y] & ~masks[y] : rows[y];

          if (row == 0)
            continue;
          used |= G_GUINT64_CONSTANT (1) << y;
          stir (key, row);
        }
      if (used == 0)
        continue;
      stir (key, used);
      stir (key, slot);
    }
}

static void
stir_player (SpoorKey *key, const SpoorKeyPlan *plan, const SpoorPlayerState *player, guint turn)
{
  guint64 grace = player->safe_turn > turn ? player->safe_turn - turn : 0;

  stir (key, pack_tile (player->at, true) | (guint64) (plan->uses_facing ? player->facing : 0) << 25 |
                 (guint64) (plan->uses_lives ? player->lives : 0) << 28 | (guint64) (grace > 0) << 63);
  if (grace > 0)
    stir (key, grace);
}

static void
stir_enemy (SpoorKey *key, const SpoorKeyPlan *plan, const SpoorEnemyState *enemy)
{
  guint64 memories = pack_tile (enemy->noise, plan->uses_noise) | pack_tile (enemy->alarm, plan->uses_alarm)
                                                                      << 25;
  guint64 patrol = (guint64) (enemy->last_post + 1) | (guint64) (enemy->post + 1) << 16 |
                   (guint64) (enemy->post != SPOOR_NO_POST ? enemy->dwell : 0) << 32;

  stir (key, pack_tile (enemy->at, true) | pack_tile (enemy->last_seen, plan->uses_last_seen) << 25 |
                 (guint64) enemy->facing << 50 | (guint64) enemy->energy << 53 |
                 (guint64) (enemy->sees + 1) << 59 | (guint64) (enemy->awake && plan->uses_awake) << 62 |
                 (guint64) ((memories | patrol) != 0) << 63);
  if ((memories | patrol) == 0)
    return;
  stir (key, memories);
  stir (key, patrol);
}

SpoorKey
spoor_key_of (const SpoorKeyPlan *plan, const SpoorMazeState *state, guint32 n_trails)
{
  guint32 turn = state->base.turn;
  SpoorKey key = { { 0, 1 } };
  SpoorKey trail = { { 2, 3 } };

  stir (&key,
        turn < plan->settled ? turn : plan->settled + (guint64) ((turn - plan->settled) % plan->period));
  for (guint i = 0; i < state->n_players; i++)
    stir_player (&key, plan, &state->players[i], turn);
  for (guint i = 0; i < state->n_enemies; i++)
    stir_enemy (&key, plan, &state->enemies[i]);

  /* A lone player holds every item that is taken. */
  for (guint i = 0; state->n_players > 1 && i < state->n_items; i++)
    stir (&key, (guint8) spoor_maze_state_get_holders (state)[i]);
  stir_set (&key, &state->taken, &plan->idle);
  if (!plan->uses_dots || n_trails == 1)
    return key;

  stir_set (&trail, &state->dots, NULL);
  if (n_trails == SPOOR_EVERY_TRAIL)
    return (SpoorKey){ { key.lanes[0] + trail.lanes[0], key.lanes[1] + trail.lanes[1] } };
  stir (&key, trail.lanes[0] % n_trails);
  return key;
}
