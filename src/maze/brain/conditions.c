/* The table of conditions. */
#include <glib/gi18n-lib.h>

#include "maze/explain/sentences.h"
#include "maze/play/turn-private.h"

static SpoorConditionTrace
compare_flag (bool actual, const SpoorClause *clause)
{
  return (SpoorConditionTrace){ actual == (clause->value != 0), actual };
}

static SpoorConditionTrace
negate (SpoorConditionTrace result)
{
  return (SpoorConditionTrace){ !result.holds, result.measured };
}

/* Before the first turn, tiles are as on turn 1. */
static guint
get_turn (const SpoorDecision *decision)
{
  return MAX (decision->turn->state->base.turn, 1);
}

static SpoorConditionTrace
test_within (const SpoorDecision *decision, const SpoorClause *clause)
{
  gint64 distance2 = spoor_tile_distance2 (decision->enemy->at, spoor_decision_find_quarry (decision)->at);

  return (SpoorConditionTrace){ distance2 <= (gint64) clause->value * clause->value, distance2 };
}

static SpoorConditionTrace
test_beyond (const SpoorDecision *decision, const SpoorClause *clause)
{
  return negate (test_within (decision, clause));
}

static SpoorConditionTrace
test_after (const SpoorDecision *decision, const SpoorClause *clause)
{
  return (SpoorConditionTrace){ get_turn (decision) > (guint) clause->value, get_turn (decision) };
}

static SpoorConditionTrace
test_until (const SpoorDecision *decision, const SpoorClause *clause)
{
  return negate (test_after (decision, clause));
}

static SpoorConditionTrace
test_cycle (const SpoorDecision *decision, const SpoorClause *clause)
{
  guint place = (get_turn (decision) - 1 + clause->shift) % clause->period;

  return (SpoorConditionTrace){ place < (guint) clause->value, place };
}

static SpoorConditionTrace
test_watched (const SpoorDecision *decision, const SpoorClause *clause)
{
  const SpoorPlayerState *quarry = spoor_decision_find_quarry (decision);
  const SpoorTurn *turn = decision->turn;
  SpoorTile at = decision->enemy->at;
  int distance = ABS (at.x - quarry->at.x) + ABS (at.y - quarry->at.y);
  SpoorView view = { SPOOR_VIEW_OFF_LINES, at, SPOOR_NO_TILE };

  if (spoor_tile_equal (spoor_tile_ahead (quarry->at, quarry->facing, distance), at))
    {
      view.blocker = spoor_maze_find_blocker (turn->level, turn->state, quarry->at, at);
      view.blocked_by = spoor_maze_get_drawn_type (turn->level, view.blocker);
      view.verdict = spoor_tile_exists (view.blocker) ? SPOOR_VIEW_BLOCKED : SPOOR_VIEW_CLEAR;
    }
  if (decision->notes != NULL)
    decision->notes->watching = view;
  return compare_flag (view.verdict == SPOOR_VIEW_CLEAR, clause);
}

static SpoorConditionTrace
test_awake (const SpoorDecision *decision, const SpoorClause *clause)
{
  return compare_flag (decision->enemy->awake, clause);
}

static SpoorConditionTrace
test_sees_player (const SpoorDecision *decision, const SpoorClause *clause)
{
  return compare_flag (decision->enemy->sees != SPOOR_NOBODY, clause);
}

static SpoorConditionTrace
test_item_taken (const SpoorDecision *decision, const SpoorClause *clause)
{
  const SpoorMazeState *state = decision->turn->state;
  bool is_held = false;

  for (guint i = 0; i < state->n_players; i++)
    is_held |= state->players[i].n_items > 0;
  return compare_flag (is_held, clause);
}

static SpoorConditionTrace
test_left (const SpoorDecision *decision, const SpoorClause *clause)
{
  guint left = decision->turn->state->points_left;

  return (SpoorConditionTrace){ left <= (guint) clause->value, left };
}

static inline int
read_counter (const SpoorDecision *decision, const SpoorCounterSlot *slot)
{
  const SpoorMazeState *state = decision->turn->state;
  const guint16 *counts = spoor_maze_state_get_counts (state) + slot->first;

  if (slot->index == SPOOR_NO_COUNTER)
    return 0;
  if (slot->each == SPOOR_OF_LEVEL)
    return *counts;
  if (slot->each == SPOOR_OF_EACH_PLAYER && decision->player != SPOOR_NOBODY)
    return counts[decision->player];
  if (decision->enemy == NULL)
    return 0;
  return counts[slot->each == SPOOR_OF_EACH_ENEMY ? decision->index
                                                  : spoor_decision_find_quarry (decision) - state->players];
}

static SpoorConditionTrace
test_at_least (const SpoorDecision *decision, const SpoorClause *clause)
{
  int count = read_counter (decision, &clause->counter);

  return (SpoorConditionTrace){ count >= clause->value, count };
}

static SpoorConditionTrace
test_at_most (const SpoorDecision *decision, const SpoorClause *clause)
{
  int count = read_counter (decision, &clause->counter);

  return (SpoorConditionTrace){ count <= clause->value, count };
}

/* It measures the first who stands there, as a SpoorOccupant. */
static SpoorConditionTrace
test_occupied (const SpoorDecision *decision, const SpoorClause *clause)
{
  const SpoorMazeLevel *level = decision->turn->level;
  const SpoorMazeState *state = decision->turn->state;

  for (guint i = 0; i < state->n_players; i++)
    if (state->players[i].lives > 0 &&
        spoor_type_set_has (clause->types, spoor_maze_untaken_at (level, state, state->players[i].at)))
      return (SpoorConditionTrace){ true, SPOOR_FIRST_PLAYER_OCCUPANT + i };
  for (guint i = 0; i < state->n_enemies; i++)
    if (spoor_type_set_has (clause->types, spoor_maze_untaken_at (level, state, state->enemies[i].at)))
      return (SpoorConditionTrace){ true, SPOOR_FIRST_ENEMY_OCCUPANT + i };
  return (SpoorConditionTrace){ false, SPOOR_NO_OCCUPANT };
}

static SpoorConditionTrace
test_vacant (const SpoorDecision *decision, const SpoorClause *clause)
{
  return negate (test_occupied (decision, clause));
}

static SpoorConditionTrace
test_for (const SpoorDecision *decision, const SpoorClause *clause)
{
  gint64 age = MAX ((gint64) decision->turn->state->base.turn - decision->enemy->mode_began, 0);

  return (SpoorConditionTrace){ age >= clause->value, age };
}

static SpoorConditionTrace
test_on (const SpoorDecision *decision, const SpoorClause *clause)
{
  SpoorTerrain terrain =
      spoor_maze_terrain_at (decision->turn->level, decision->turn->state, decision->enemy->at);

  return (SpoorConditionTrace){ spoor_type_set_has (clause->types, terrain), terrain };
}

static SpoorConditionTrace
test_off (const SpoorDecision *decision, const SpoorClause *clause)
{
  return negate (test_on (decision, clause));
}

static SpoorConditionTrace
test_at_home (const SpoorDecision *decision, const SpoorClause *clause)
{
  return compare_flag (
      spoor_tile_equal (decision->enemy->at,
                        spoor_maze_get_actor (decision->turn->level, SPOOR_ENEMY, decision->index)->at),
      clause);
}

static SpoorConditionTrace
test_has_last_seen (const SpoorDecision *decision, const SpoorClause *clause)
{
  return compare_flag (spoor_tile_exists (decision->enemy->last_seen), clause);
}

static SpoorConditionTrace
test_has_noise (const SpoorDecision *decision, const SpoorClause *clause)
{
  return compare_flag (spoor_tile_exists (decision->enemy->noise), clause);
}

static SpoorConditionTrace
test_has_alarm (const SpoorDecision *decision, const SpoorClause *clause)
{
  return compare_flag (spoor_tile_exists (decision->enemy->alarm), clause);
}

static SpoorConditionTrace
test_chance (const SpoorDecision *decision, const SpoorClause *clause)
{
  const SpoorOracle *oracle = decision->turn->oracle;
  gint64 percentile = (gint64) (spoor_decision_get_roll (decision) >> 32) % 100;

  if (spoor_decision_has_oracle (decision, SPOOR_FACT_DICE))
    percentile = 99 * oracle->choose (2, oracle->data);
  return (SpoorConditionTrace){ percentile < clause->value, percentile };
}

#define WORLD SPOOR_SCOPE_WORLD
#define BRAIN SPOOR_SCOPE_BRAIN

const SpoorConditionInfo spoor_conditions[SPOOR_N_CONDITIONS] = {
  [SPOOR_WHEN_WITHIN] = { "within",
                          1,
                          N_ ("Player is within"),
                          N_ ("The nearest player is at most this many tiles away, as the crow flies"),
                          BRAIN,
                          SPOOR_PARAMETER_TILES,
                          SPOOR_FACT_ACTORS,
                          test_within,
                          { N_ ("the player is within %d") },
                          spoor_explain_within },
  [SPOOR_WHEN_BEYOND] = { "beyond",
                          1,
                          N_ ("Player is beyond"),
                          N_ ("The nearest player is more than this many tiles away, as the crow flies"),
                          BRAIN,
                          SPOOR_PARAMETER_TILES,
                          SPOOR_FACT_ACTORS,
                          test_beyond,
                          { N_ ("the player is beyond %d") },
                          spoor_explain_beyond },
  [SPOOR_WHEN_AFTER] = { "after",
                         1,
                         N_ ("After turn"),
                         N_ ("This turn has passed"),
                         WORLD,
                         SPOOR_PARAMETER_TURN,
                         SPOOR_FACT_TURN,
                         test_after,
                         { N_ ("after turn %d") },
                         spoor_explain_after },
  [SPOOR_WHEN_CYCLE] = { "cycle",
                         1,
                         N_ ("In a cycle, on for"),
                         N_ ("It holds for so many turns, then not for so many, over and over"),
                         WORLD,
                         SPOOR_PARAMETER_CYCLE,
                         SPOOR_FACT_TURN,
                         test_cycle,
                         { N_ ("%d on, %d off"), N_ ("%d on, %d off, shifted by %d") },
                         spoor_explain_cycle },
  [SPOOR_WHEN_WATCHED] = { "watched",
                           1,
                           N_ ("It is watched"),
                           N_ ("The nearest player faces it along a clear line"),
                           BRAIN,
                           SPOOR_PARAMETER_FLAG,
                           SPOOR_FACT_PLAYER_FACING,
                           test_watched,
                           { N_ ("it is not watched"), N_ ("it is watched") },
                           spoor_explain_watched },
  [SPOOR_WHEN_AWAKE] = { "awake",
                         1,
                         N_ ("It is awake"),
                         N_ ("It has seen a player, heard a noise or had the alarm"),
                         BRAIN,
                         SPOOR_PARAMETER_FLAG,
                         SPOOR_FACT_AWAKE,
                         test_awake,
                         { N_ ("it is asleep"), N_ ("it is awake") },
                         spoor_explain_awake },
  [SPOOR_WHEN_SEES_PLAYER] = { "sees_player",
                               1,
                               N_ ("It sees a player"),
                               N_ ("Its latest look found someone"),
                               BRAIN,
                               SPOOR_PARAMETER_FLAG,
                               SPOOR_FACT_ACTORS,
                               test_sees_player,
                               { N_ ("it sees nobody"), N_ ("it sees a player") },
                               spoor_explain_sees_player },
  [SPOOR_WHEN_ITEM_TAKEN] = { "item_taken",
                              1,
                              N_ ("The item is taken"),
                              N_ ("A player holds the item"),
                              WORLD,
                              SPOOR_PARAMETER_FLAG,
                              SPOOR_FACT_ACTORS,
                              test_item_taken,
                              { N_ ("nobody holds the item"), N_ ("a player holds the item") },
                              spoor_explain_as_worded },
  [SPOOR_WHEN_UNTIL] = { "until",
                         2,
                         N_ ("Until turn"),
                         N_ ("It is this turn or an earlier one"),
                         WORLD,
                         SPOOR_PARAMETER_TURN,
                         SPOOR_FACT_TURN,
                         test_until,
                         { N_ ("until turn %d") },
                         spoor_explain_until },
  [SPOOR_WHEN_LEFT] = { "left",
                        2,
                        N_ ("Points left, at most"),
                        N_ ("At most this many tiles of gold, gems or candy are not yet taken"),
                        WORLD,
                        SPOOR_PARAMETER_NUMBER,
                        SPOOR_FACT_POINTS_LEFT,
                        test_left,
                        { N_ ("at most %d left to collect") },
                        spoor_explain_left },
  [SPOOR_WHEN_AT_LEAST] = { "at_least",
                            2,
                            N_ ("A counter is at least"),
                            N_ ("A counter has this value or a higher one"),
                            WORLD,
                            SPOOR_PARAMETER_COUNTER,
                            SPOOR_FACT_COUNTER,
                            test_at_least,
                            { N_ ("%s at least %d") },
                            spoor_explain_at_least },
  [SPOOR_WHEN_AT_MOST] = { "at_most",
                           2,
                           N_ ("A counter is at most"),
                           N_ ("A counter has this value or a lower one"),
                           WORLD,
                           SPOOR_PARAMETER_COUNTER,
                           SPOOR_FACT_COUNTER,
                           test_at_most,
                           { N_ ("%s at most %d") },
                           spoor_explain_at_most },
  [SPOOR_WHEN_OCCUPIED] = { "occupied",
                            2,
                            N_ ("Someone stands on"),
                            N_ ("A player or an enemy is on a tile of this type"),
                            WORLD,
                            SPOOR_PARAMETER_TYPE,
                            SPOOR_FACT_ENEMY_PLACES | SPOOR_FACT_TAKEN,
                            test_occupied,
                            { N_ ("someone stands on %s") },
                            spoor_explain_occupied },
  [SPOOR_WHEN_VACANT] = { "vacant",
                          2,
                          N_ ("Nobody stands on"),
                          N_ ("No player and no enemy is on a tile of this type"),
                          WORLD,
                          SPOOR_PARAMETER_TYPE,
                          SPOOR_FACT_ENEMY_PLACES | SPOOR_FACT_TAKEN,
                          test_vacant,
                          { N_ ("nobody stands on %s") },
                          spoor_explain_occupied },
  [SPOOR_WHEN_FOR] = { "for",
                       2,
                       N_ ("In this mode for"),
                       N_ ("Its mode began at least this many turns ago"),
                       BRAIN,
                       SPOOR_PARAMETER_TURNS,
                       SPOOR_FACT_MODE_AGE,
                       test_for,
                       { N_ ("%d turns have passed"), N_ ("1 turn has passed") },
                       spoor_explain_for },
  [SPOOR_WHEN_ON] = { "on",
                      2,
                      N_ ("It stands on"),
                      N_ ("The tile under it is one of these types"),
                      BRAIN,
                      SPOOR_PARAMETER_TYPES,
                      SPOOR_FACT_TAKEN,
                      test_on,
                      { N_ ("it is on %s") },
                      spoor_explain_on },
  [SPOOR_WHEN_OFF] = { "off",
                       2,
                       N_ ("It does not stand on"),
                       N_ ("The tile under it is none of these types"),
                       BRAIN,
                       SPOOR_PARAMETER_TYPES,
                       SPOOR_FACT_TAKEN,
                       test_off,
                       { N_ ("it is not on %s") },
                       spoor_explain_on },
  [SPOOR_WHEN_AT_HOME] = { "at_home",
                           2,
                           N_ ("It is at home"),
                           N_ ("It stands on the tile where it started"),
                           BRAIN,
                           SPOOR_PARAMETER_FLAG,
                           SPOOR_FACT_ACTORS,
                           test_at_home,
                           { N_ ("it is away from home"), N_ ("it is at home") },
                           spoor_explain_as_worded },
  [SPOOR_WHEN_HAS_LAST_SEEN] = { "has_last_seen",
                                 2,
                                 N_ ("It remembers a sighting"),
                                 N_ ("It has seen a player somewhere that it has not yet been to"),
                                 BRAIN,
                                 SPOOR_PARAMETER_FLAG,
                                 SPOOR_FACT_LAST_SEEN,
                                 test_has_last_seen,
                                 { N_ ("it has no sighting"), N_ ("it has a sighting") },
                                 spoor_explain_as_worded },
  [SPOOR_WHEN_HAS_NOISE] = { "has_noise",
                             2,
                             N_ ("It remembers a noise"),
                             N_ ("It has heard a noise somewhere that it has not yet been to"),
                             BRAIN,
                             SPOOR_PARAMETER_FLAG,
                             SPOOR_FACT_NOISE,
                             test_has_noise,
                             { N_ ("it has no noise"), N_ ("it has heard a noise") },
                             spoor_explain_has_noise },
  [SPOOR_WHEN_HAS_ALARM] = { "has_alarm",
                             2,
                             N_ ("It remembers an alarm"),
                             N_ ("It has been called somewhere that it has not yet been to"),
                             BRAIN,
                             SPOOR_PARAMETER_FLAG,
                             SPOOR_FACT_ALARM,
                             test_has_alarm,
                             { N_ ("it has no alarm"), N_ ("it has an alarm") },
                             spoor_explain_has_alarm },
  [SPOOR_WHEN_CHANCE] = { "chance",
                          2,
                          N_ ("By chance, in 100"),
                          N_ ("The dice allow it this many times in a hundred"),
                          BRAIN,
                          SPOOR_PARAMETER_PERCENT,
                          SPOOR_FACT_DICE,
                          test_chance,
                          { N_ ("a chance of %d in 100") },
                          spoor_explain_chance },
};
