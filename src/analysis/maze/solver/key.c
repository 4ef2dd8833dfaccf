#include "analysis/maze/solver/key.h"

#include <string.h>

#include "base/dice.h"

G_STATIC_ASSERT (sizeof (SpoorPlayerState) <= sizeof (SpoorEnemyState));

/* Every byte is in the key unless a row lets it out. */
static void
plan_fields (SpoorKeyFields *plan, const SpoorStateField *fields, gsize size, SpoorFacts reads)
{
  memset (plan->masks, 0xFF, size);
  for (const SpoorStateField *field = fields; field->size > 0; field++)
    {
      bool is_read = field->read_as == 0 || (field->read_as & reads) != 0;
      bool is_turn = field->type == SPOOR_FIELD_LAST_TURN || field->type == SPOOR_FIELD_FIRST_TURN;

      if (!is_read || is_turn)
        memset ((guint8 *) plan->masks + field->offset, 0, field->size);
      if (is_read && is_turn)
        plan->turns[plan->n_turns++] = field;
    }
  for (guint word = 0; word * sizeof (guint32) < size; word++)
    if (plan->masks[word] != 0)
      {
        plan->pairs[plan->n_pairs++] = MIN (word, size / sizeof (guint32) - 2);
        word++;
      }
}

static void
plan_ages (SpoorKeyPlan *plan, const SpoorMazeWorkspace *workspace)
{
  g_autoptr (GHashTable) first_users = g_hash_table_new (NULL, NULL);

  plan->oldest = g_malloc0_n (plan->end_enemy, sizeof *plan->oldest);
  for (guint enemy = plan->first_enemy; enemy < plan->end_enemy; enemy++)
    {
      const SpoorRoles *roles = &workspace->roles[enemy];
      guint32 *oldest = plan->oldest[enemy];
      const guint32 *known = roles->count == 1 ? g_hash_table_lookup (first_users, roles->brains[0]) : NULL;
      guint32 highest = 0;

      if (known != NULL)
        {
          memcpy (oldest, known, sizeof *plan->oldest);
          continue;
        }
      for (guint role = 0; role < roles->count; role++)
        for (guint mode = 0; mode < spoor_brain_count_modes (roles->brains[role]); mode++)
          {
            oldest[mode] = spoor_usage_find_oldest (roles->brains[role], mode);
            highest = MAX (highest, oldest[mode]);
          }
      /* An age carries over into the next brain's mode of the same name. */
      for (guint mode = 0; mode < SPOOR_MAX_MODES && roles->count > 1; mode++)
        oldest[mode] = highest;
      if (roles->count == 1)
        g_hash_table_insert (first_users, (gpointer) roles->brains[0], oldest);
    }
}

static void
plan_counts (SpoorKeyPlan *plan, const SpoorMazeLevel *level)
{
  plan->counts = g_array_new (FALSE, FALSE, sizeof (guint));
  for (guint i = 0; i < level->n_counters; i++)
    {
      bool is_enemies = level->counters[i]->each == SPOOR_OF_EACH_ENEMY;
      guint first = spoor_maze_locate_counter (level, i);
      guint end = is_enemies ? plan->end_enemy : spoor_maze_count_owners (level, i);

      for (guint owner = is_enemies ? plan->first_enemy : 0;
           owner < end && (plan->usage.counters_read >> i & 1); owner++)
        g_array_append_vals (plan->counts, &(guint){ first + owner }, 1);
    }
}

/* Whether a tile of this type and the floor that it becomes are the same to all that is read. */
static bool
is_idle (const SpoorKeyPlan *plan, const SpoorMazeLevel *level, SpoorTerrain terrain)
{
  const SpoorUsage *usage = &plan->usage;
  const SpoorTileType *type = level->types[terrain];
  SpoorUsage effects = SPOOR_NO_USAGE;
  SpoorTileTraits harmless = SPOOR_TILE_WALKABLE | SPOOR_TILE_OPEN | SPOOR_TILE_TAKEABLE |
                             SPOOR_TILE_CONDITIONAL | SPOOR_TILE_NOT_FOR_ENEMIES;

  spoor_usage_add_effects (&effects, level, &type->effects, 0);
  if (!(usage->reads & (SPOOR_FACT_SCORE | SPOOR_FACT_POINTS_LEFT)))
    harmless |= SPOOR_TILE_SCORES;
  if (!(usage->reads & SPOOR_FACT_SCORE) && (effects.writes & ~SPOOR_FACT_SCORE) == 0)
    harmless |= SPOOR_TILE_EFFECTIVE;
  if (!(usage->reads & SPOOR_FACT_LIVES))
    harmless |= SPOOR_TILE_HEALS;
  if (!usage->hears)
    harmless |= SPOOR_TILE_NOISY;
  if (plan->first_enemy == plan->end_enemy)
    harmless |= SPOOR_TILE_OPAQUE;
  else if (!spoor_tile_type_is (type, SPOOR_TILE_OPEN))
    return false;
  return spoor_tile_type_is (type, SPOOR_TILE_TAKEABLE) && (type->traits & ~harmless) == 0 &&
         !spoor_type_set_has (usage->taken_read, terrain);
}

static void
find_idle_tiles (SpoorKeyPlan *plan, const SpoorMazeLevel *level)
{
  guint8 row[SPOOR_MAX_SIDE];
  SpoorTypeSet idle = 0;

  for (SpoorTerrain terrain = 0; terrain < level->n_types; terrain++)
    idle |=
        level->grid.counts[terrain] > 0 && is_idle (plan, level, terrain) ? spoor_type_set_of (terrain) : 0;
  spoor_tile_set_init (&plan->idle, &level->grid);
  for (int y = 0; idle != 0 && y < level->grid.height; y++)
    {
      spoor_grid_get_row (&level->grid, y, row);
      for (int x = 0; x < level->grid.width; x++)
        if (spoor_type_set_has (idle, row[x]))
          spoor_tile_set_put (&plan->idle, (SpoorTile){ x, y }, true);
    }
}

/* What the step function reads of its own accord, by the level's settings. */
static void
add_settings (SpoorKeyPlan *plan, const SpoorMazeLevel *level)
{
  const SpoorMazeSettings *settings = &level->settings;
  SpoorUsage *usage = &plan->usage;
  bool can_be_caught = plan->first_enemy < plan->end_enemy || (usage->writes & SPOOR_FACT_LIVES);

  spoor_usage_add_period (usage, spoor_maze_count_actors (level, SPOOR_PLAYER));
  if (can_be_caught && settings->penalty == SPOOR_PENALTY_LIFE)
    usage->reads |= SPOOR_FACT_LIVES;
  if (spoor_goal_is_points (settings->goal))
    usage->reads |= SPOOR_FACT_POINTS_LEFT;
  /* Where the limit is the goal, the later of two states is the better. */
  if (settings->goal == SPOOR_GOAL_SURVIVE || plan->uses_dice)
    usage->period = SPOOR_NEVER;
}

void
spoor_key_plan_init (SpoorKeyPlan *plan, const SpoorMazeWorkspace *workspace, const SpoorOracle *oracle)
{
  const SpoorMazeLevel *level = workspace->level;
  SpoorFacts reads;

  *plan = (SpoorKeyPlan){ SPOOR_NO_USAGE, .first_enemy = oracle != NULL ? oracle->first_enemy : 0,
                          .end_enemy = oracle != NULL ? oracle->end_enemy
                                                      : spoor_maze_count_actors (level, SPOOR_ENEMY) };
  spoor_usage_add_world (&plan->usage, level);
  spoor_usage_add_enemies (&plan->usage, level, plan->first_enemy, plan->end_enemy);
  reads = plan->usage.reads & ~(oracle != NULL ? oracle->replaces : 0);
  plan->uses_dice = reads & SPOOR_FACT_DICE;
  plan->uses_dots = (reads & SPOOR_FACT_DOTS) && level->settings.trail;
  add_settings (plan, level);

  plan_fields (&plan->player, spoor_player_fields, sizeof (SpoorPlayerState), plan->usage.reads);
  plan_fields (&plan->enemy, spoor_enemy_fields, sizeof (SpoorEnemyState), plan->usage.reads);
  if (plan->usage.reads & SPOOR_FACT_MODE_AGE)
    plan_ages (plan, workspace);
  plan_counts (plan, level);
  find_idle_tiles (plan, level);
}

void
spoor_key_plan_clear (SpoorKeyPlan *plan)
{
  g_free (plan->oldest);
  g_array_unref (plan->counts);
  spoor_tile_set_clear (&plan->idle);
}

static inline void
stir (SpoorKey *key, guint64 number)
{
  key->lanes[0] = spoor_dice_mix (key->lanes[0], number);
  key->lanes[1] = spoor_dice_mix (~key->lanes[1], number << 32 | number >> 32);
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

/* `oldest` is the age past which all are alike. */
static inline void
stir_actor (SpoorKey *key, const SpoorKeyFields *plan, gconstpointer actor, guint32 turn, guint32 oldest)
{
  for (guint i = 0; i < plan->n_pairs; i++)
    {
      guint64 words;
      guint64 mask;

      memcpy (&words, (const guint32 *) actor + plan->pairs[i], sizeof words);
      memcpy (&mask, plan->masks + plan->pairs[i], sizeof mask);
      stir (key, words & mask);
    }
  for (guint i = 0; i < plan->n_turns; i++)
    {
      guint32 when = spoor_state_field_get (plan->turns[i], actor);

      stir (key, plan->turns[i]->type == SPOOR_FIELD_LAST_TURN ? MAX (when, turn) - turn
                                                               : MIN (turn + 1 - when, oldest));
    }
}

SpoorKey
spoor_key_of (const SpoorKeyPlan *plan, const SpoorMazeState *state, guint32 n_trails)
{
  guint32 turn = state->base.turn;
  guint32 settled = plan->usage.settled;
  SpoorKey key = { { 0, 1 } };
  SpoorKey trail = { { 2, 3 } };

  stir (&key, turn < settled ? turn : settled + (guint64) ((turn - settled) % plan->usage.period));
  for (guint i = 0; i < state->n_players; i++)
    stir_actor (&key, &plan->player, &state->players[i], turn, SPOOR_NEVER);
  for (guint i = plan->first_enemy; i < plan->end_enemy; i++)
    stir_actor (&key, &plan->enemy, &state->enemies[i], turn,
                plan->oldest != NULL ? plan->oldest[i][state->enemies[i].mode] : SPOOR_NEVER);
  for (guint i = 0; i < plan->counts->len; i++)
    stir (&key, spoor_maze_state_get_counts (state)[g_array_index (plan->counts, guint, i)]);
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
