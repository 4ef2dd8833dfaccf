#include <glib/gi18n-lib.h>

#include "maze/explain/sentences.h"
#include "maze/play/turn-private.h"

static SpoorTile
locate_player (const SpoorDecision *decision)
{
  const SpoorPlayerState *quarry = spoor_decision_find_quarry (decision);
  SpoorTile pivot = spoor_tile_ahead (quarry->at, quarry->facing, decision->rule->ahead);

  if (decision->notes != NULL)
    decision->notes->pivot = pivot;
  return pivot;
}

static SpoorTile
locate_flank (const SpoorDecision *decision)
{
  const SpoorTurn *turn = decision->turn;
  const SpoorBrain *wanted = decision->bound->partner;
  SpoorTile pivot = locate_player (decision);

  for (guint i = 0; wanted != NULL && i < turn->state->n_enemies; i++)
    {
      SpoorTile partner = turn->state->enemies[i].at;

      if (i == decision->index || turn->workspace->roles[i].brains[turn->state->enemies[i].role] != wanted)
        continue;
      if (decision->notes != NULL)
        decision->notes->partner = partner;
      return (SpoorTile){ 2 * pivot.x - partner.x, 2 * pivot.y - partner.y };
    }
  return SPOOR_NO_TILE;
}

static SpoorTile
locate_random (const SpoorDecision *decision)
{
  const SpoorGrid *grid = &decision->turn->level->grid;

  return spoor_grid_tile (grid, spoor_decision_roll (decision, spoor_grid_count_tiles (grid)));
}

static SpoorTile
locate_home (const SpoorDecision *decision)
{
  return spoor_maze_get_actor (decision->turn->level, SPOOR_ENEMY, decision->index)->at;
}

static SpoorTile
locate_last_seen (const SpoorDecision *decision)
{
  return decision->enemy->last_seen;
}

static SpoorTile
locate_noise (const SpoorDecision *decision)
{
  return decision->enemy->noise;
}

static SpoorTile
locate_alarm (const SpoorDecision *decision)
{
  return decision->enemy->alarm;
}

SpoorTile
spoor_rule_get_fixed_target (const SpoorRule *rule, const SpoorGrid *grid)
{
  SpoorTargetType target = rule->target;
  bool is_right = target == SPOOR_TARGET_TOP_RIGHT || target == SPOOR_TARGET_BOTTOM_RIGHT;
  bool is_bottom = target == SPOOR_TARGET_BOTTOM_LEFT || target == SPOOR_TARGET_BOTTOM_RIGHT;

  if (!is_right && !is_bottom && target != SPOOR_TARGET_TOP_LEFT)
    return target == SPOOR_TARGET_TILE ? rule->tile : SPOOR_NO_TILE;
  return (SpoorTile){ is_right ? grid->width - 1 : 0, is_bottom ? grid->height - 1 : 0 };
}

static SpoorTile
locate_fixed (const SpoorDecision *decision)
{
  return spoor_rule_get_fixed_target (decision->rule, &decision->turn->level->grid);
}

static SpoorTile
locate_nearest (const SpoorDecision *decision)
{
  return spoor_maze_find_nearest (decision->turn->workspace, decision->turn->state, decision->enemy->at,
                                  decision->bound->terrain);
}

static SpoorTile
locate_nothing (const SpoorDecision *decision)
{
  return SPOOR_NO_TILE;
}

static bool
was_found (const SpoorReasoning *reasoning)
{
  return spoor_tile_exists (reasoning->notes->target);
}

static char *
explain_player (const SpoorReasoning *reasoning)
{
  g_autofree char *who = spoor_phrase_player (reasoning->level, reasoning->step->quarry);
  int ahead = reasoning->rule->ahead;

  if (ahead == 0)
    return g_steal_pointer (&who);
  return g_strdup_printf (ahead > 0 ? _ ("the tile %d ahead of %s") : _ ("the tile %d behind %s"),
                          ABS (ahead), who);
}

static char *
explain_flank (const SpoorReasoning *reasoning)
{
  g_autofree char *pivot = explain_player (reasoning);

  if (was_found (reasoning))
    return g_strdup_printf (_ ("its partner’s mirror image across %s"), pivot);
  if (reasoning->rule->partner == NULL)
    return g_strdup (_ ("the rule names no partner"));
  return g_strdup_printf (_ ("no other enemy has the brain “%s” now"), reasoning->rule->partner);
}

static char *
explain_random (const SpoorReasoning *reasoning)
{
  return g_strdup (_ ("a random tile"));
}

static char *
explain_home (const SpoorReasoning *reasoning)
{
  return g_strdup (_ ("its start tile"));
}

static char *
explain_last_seen (const SpoorReasoning *reasoning)
{
  g_autofree char *who = NULL;

  if (!was_found (reasoning) && reasoning->step->before.sees != SPOOR_NOBODY)
    return g_strdup (_ ("it has reached the place where it last saw a player"));
  if (!was_found (reasoning))
    return spoor_phrase_look (reasoning);
  if (reasoning->step->before.sees == SPOOR_NOBODY || !reasoning->step->look.happened)
    return g_strdup (_ ("the place where it last saw a player"));
  who = spoor_phrase_player (reasoning->level, reasoning->step->before.sees);
  return g_strdup_printf (_ ("%s, in plain sight"), who);
}

static char *
explain_noise (const SpoorReasoning *reasoning)
{
  return was_found (reasoning) ? g_strdup (_ ("the noise")) : spoor_phrase_no_noise (reasoning);
}

static char *
explain_alarm (const SpoorReasoning *reasoning)
{
  return was_found (reasoning) ? g_strdup (_ ("the alarm")) : spoor_phrase_no_alarm (reasoning);
}

static char *
explain_nearest (const SpoorReasoning *reasoning)
{
  g_autofree char *type = spoor_phrase_type (reasoning->rule->tile_type);

  if (reasoning->rule->tile_type == NULL)
    return g_strdup (_ ("the rule names no tile type"));
  return g_strdup_printf (was_found (reasoning) ? _ ("the nearest %s") : _ ("no tile is %s now"), type);
}

static char *
explain_corner (const SpoorReasoning *reasoning)
{
  return g_strdup (_ ("the corner"));
}

static char *
explain_tile (const SpoorReasoning *reasoning)
{
  return g_strdup (_ ("a fixed tile"));
}

static char *
explain_nothing (const SpoorReasoning *reasoning)
{
  return g_strdup (_ ("the rule has no target"));
}

const SpoorTargetInfo spoor_targets[SPOOR_N_TARGETS] = {
  [SPOOR_TARGET_PLAYER] = { "player", 1, N_ ("The player"), SPOOR_USES_AHEAD, SPOOR_FACT_ACTORS, true, true,
                            locate_player, explain_player },
  [SPOOR_TARGET_FLANK] = { "flank", 1, N_ ("The player’s flank"), SPOOR_USES_AHEAD | SPOOR_USES_PARTNER,
                           SPOOR_FACT_ACTORS, true, false, locate_flank, explain_flank },
  [SPOOR_TARGET_RANDOM] = { "random", 1, N_ ("A random tile"), 0, SPOOR_FACT_DICE, false, true, locate_random,
                            explain_random },
  [SPOOR_TARGET_HOME] = { "home", 1, N_ ("Its start tile"), 0, SPOOR_FACT_ACTORS, false, true, locate_home,
                          explain_home },
  [SPOOR_TARGET_LAST_SEEN] = { "last_seen", 1, N_ ("Last seen"), 0, SPOOR_FACT_LAST_SEEN, true, false,
                               locate_last_seen, explain_last_seen },
  [SPOOR_TARGET_NOISE] = { "noise", 1, N_ ("The noise"), 0, SPOOR_FACT_NOISE, true, false, locate_noise,
                           explain_noise },
  [SPOOR_TARGET_ALARM] = { "alarm", 1, N_ ("The alarm"), 0, SPOOR_FACT_ALARM, true, false, locate_alarm,
                           explain_alarm },
  [SPOOR_TARGET_TOP_LEFT] = { "top_left", 1, N_ ("Top left corner"), 0, SPOOR_FACT_ACTORS, false, true,
                              locate_fixed, explain_corner },
  [SPOOR_TARGET_TOP_RIGHT] = { "top_right", 1, N_ ("Top right corner"), 0, SPOOR_FACT_ACTORS, false, true,
                               locate_fixed, explain_corner },
  [SPOOR_TARGET_BOTTOM_LEFT] = { "bottom_left", 1, N_ ("Bottom left corner"), 0, SPOOR_FACT_ACTORS, false,
                                 true, locate_fixed, explain_corner },
  [SPOOR_TARGET_BOTTOM_RIGHT] = { "bottom_right", 1, N_ ("Bottom right corner"), 0, SPOOR_FACT_ACTORS, false,
                                  true, locate_fixed, explain_corner },
  [SPOOR_TARGET_TILE] = { NULL, 1, N_ ("A fixed tile"), SPOOR_USES_TILE, SPOOR_FACT_ACTORS, false, true,
                          locate_fixed, explain_tile },
  [SPOOR_TARGET_NEAREST] = { "nearest", 2, N_ ("The nearest tile of a type"), SPOOR_USES_TILE_TYPE,
                             SPOOR_FACT_TAKEN, false, false, locate_nearest, explain_nearest },
  [SPOOR_TARGET_NONE] = { NULL, 1, N_ ("No target"), 0, SPOOR_FACT_ACTORS, false, false, locate_nothing,
                          explain_nothing },
};
