/* Walking a route of checkpoints. */
#include "maze/play/turn-private.h"

static const SpoorActor *
get_post (const SpoorDecision *decision, const SpoorActor *actor)
{
  return spoor_maze_get_actor (decision->turn->level, SPOOR_CHECKPOINT,
                               spoor_maze_route_get (actor, decision->enemy->post));
}

static gint64
get_dwell_limit (const SpoorActor *post, const SpoorRule *rule)
{
  return (gint64) MAX (post->looks->len, 1) * rule->pause;
}

static void
leave_post (SpoorEnemyState *enemy)
{
  enemy->last_post = enemy->post;
  enemy->post = SPOOR_NO_POST;
  enemy->dwell = 0;
}

static int
pick_post (const SpoorDecision *decision, int length)
{
  int last = decision->enemy->last_post;
  int place;

  if (decision->rule->pick == SPOOR_PICK_NEXT)
    return (last + 1) % length;
  if (last == SPOOR_NO_POST || length == 1)
    return (int) spoor_decision_roll (decision, length);
  place = (int) spoor_decision_roll (decision, length - 1);
  return place < last ? place : place + 1;
}

bool
spoor_action_patrol (SpoorDecision *decision)
{
  const SpoorActor *actor = spoor_maze_get_actor (decision->turn->level, SPOOR_ENEMY, decision->index);
  int length = (int) spoor_maze_route_length (decision->turn->level, actor);
  SpoorEnemyState *enemy = decision->enemy;
  const SpoorActor *post;

  if (length == 0)
    return spoor_decision_refuse (decision, SPOOR_REFUSAL_NO_ROUTE);
  if (enemy->post != SPOOR_NO_POST && spoor_tile_equal (enemy->at, get_post (decision, actor)->at) &&
      enemy->dwell >= get_dwell_limit (get_post (decision, actor), decision->rule))
    leave_post (enemy);
  if (enemy->post == SPOOR_NO_POST)
    enemy->post = pick_post (decision, length);
  post = get_post (decision, actor);
  if (decision->notes != NULL)
    {
      decision->notes->checkpoint = spoor_maze_route_get (actor, enemy->post);
      decision->notes->target = post->at;
      decision->notes->dwell = enemy->dwell + 1;
      decision->notes->dwell_limit = get_dwell_limit (post, decision->rule);
    }

  if (spoor_tile_equal (enemy->at, post->at))
    {
      if (post->looks->len > 0)
        enemy->facing = g_array_index (post->looks, SpoorDirection, enemy->dwell / decision->rule->pause);
      enemy->dwell++;
      return true;
    }
  if (spoor_decision_walk_to (decision, post->at))
    return true;
  leave_post (enemy);
  return false;
}
