/* The table of effects, and running a list of them. */
#include <glib/gi18n-lib.h>

#include "maze/play/turn-private.h"

/* Far past any real score, and far from overflowing. */
#define MAX_SCORE 2000000000

static SpoorEnemyState *
get_enemy (const SpoorCause *cause)
{
  return &cause->turn->state->enemies[cause->enemy];
}

static int
apply (const SpoorEffect *effect, int count)
{
  return effect->type == SPOOR_EFFECT_SET   ? effect->value
         : effect->type == SPOOR_EFFECT_ADD ? count + effect->value
                                            : count == 0;
}

static void
run_count (const SpoorCause *cause, const SpoorBoundEffect *bound)
{
  const SpoorCounterSlot *slot = &bound->counter;
  SpoorTurn *turn = cause->turn;
  int owner = slot->each == SPOOR_OF_EACH_PLAYER  ? cause->player
              : slot->each == SPOOR_OF_EACH_ENEMY ? cause->enemy
                                                  : 0;
  guint16 *counts = spoor_maze_state_get_counts (turn->state) + slot->first;
  guint end;

  if (slot->index == SPOOR_NO_COUNTER)
    return;
  end = owner != SPOOR_NOBODY ? (guint) owner + 1 : spoor_maze_count_owners (turn->level, slot->index);
  for (guint i = MAX (owner, 0); i < end; i++)
    {
      guint16 old = counts[i];
      int wanted = apply (bound->effect, old);
      SpoorEvent *event;

      counts[i] = CLAMP (wanted, 0, turn->level->counters[slot->index]->max);
      if (turn->trace == NULL || counts[i] == old)
        continue;
      event = spoor_turn_record (turn, SPOOR_EVENT_COUNTED, i, slot->index, cause->spot);
      event->detail = (gint16) old;
      event->value = counts[i];
    }
  if (slot->each == SPOOR_OF_LEVEL)
    spoor_turn_refresh (turn);
}

static void
run_score (const SpoorCause *cause, const SpoorBoundEffect *bound)
{
  gint32 *score = &cause->turn->state->players[cause->player].score;

  *score = CLAMP (*score + bound->effect->value, 0, MAX_SCORE);
}

static void
run_catch (const SpoorCause *cause, const SpoorBoundEffect *bound)
{
  if (spoor_maze_is_exposed (cause->turn->state, cause->player))
    spoor_turn_catch (cause->turn, cause->player, cause->enemy);
}

static void
run_win (const SpoorCause *cause, const SpoorBoundEffect *bound)
{
  spoor_turn_win (cause->turn);
}

static void
run_lose (const SpoorCause *cause, const SpoorBoundEffect *bound)
{
  cause->turn->state->base.status = SPOOR_STATUS_LOST;
}

static void
run_noise (const SpoorCause *cause, const SpoorBoundEffect *bound)
{
  spoor_cause_make_noise (cause);
}

static void
run_alarm (const SpoorCause *cause, const SpoorBoundEffect *bound)
{
  spoor_cause_raise_alarm (cause, bound->effect->radius, false);
}

static void
run_stall (const SpoorCause *cause, const SpoorBoundEffect *bound)
{
  gint32 *stall = cause->enemy != SPOOR_NOBODY ? &get_enemy (cause)->stall
                                               : &cause->turn->state->players[cause->player].stall;

  *stall = MAX (*stall, bound->effect->value);
  if (cause->enemy != SPOOR_NOBODY)
    get_enemy (cause)->energy %= SPOOR_ENERGY_PER_STEP;
}

static void
run_forget (const SpoorCause *cause, const SpoorBoundEffect *bound)
{
  SpoorEnemyState *enemy = get_enemy (cause);

  enemy->last_seen = enemy->noise = enemy->alarm = SPOOR_NO_TILE;
}

static void
run_reverse (const SpoorCause *cause, const SpoorBoundEffect *bound)
{
  get_enemy (cause)->facing = spoor_direction_reverse (get_enemy (cause)->facing);
}

static const char *
get_counter (const SpoorEffect *effect)
{
  return effect->counter != NULL ? effect->counter : _ ("no counter");
}

static char *
describe_set (const SpoorEffect *effect)
{
  return g_strdup_printf (_ ("set %s to %d"), get_counter (effect), effect->value);
}

static char *
describe_add (const SpoorEffect *effect)
{
  return g_strdup_printf (effect->value >= 0 ? _ ("add %d to %s") : _ ("take %d from %s"),
                          ABS (effect->value), get_counter (effect));
}

static char *
describe_toggle (const SpoorEffect *effect)
{
  return g_strdup_printf (_ ("toggle %s"), get_counter (effect));
}

static char *
describe_score (const SpoorEffect *effect)
{
  int points = ABS (effect->value);

  return g_strdup_printf (effect->value >= 0 ? g_dngettext (GETTEXT_PACKAGE, "give the player %d point",
                                                            "give the player %d points", points)
                                             : g_dngettext (GETTEXT_PACKAGE, "take %d point from the player",
                                                            "take %d points from the player", points),
                          points);
}

static char *
describe_catch (const SpoorEffect *effect)
{
  return g_strdup (_ ("catch the player"));
}

static char *
describe_win (const SpoorEffect *effect)
{
  return g_strdup (_ ("win the game"));
}

static char *
describe_lose (const SpoorEffect *effect)
{
  return g_strdup (_ ("lose the game"));
}

static char *
describe_noise (const SpoorEffect *effect)
{
  return g_strdup (_ ("make a noise"));
}

static char *
describe_alarm (const SpoorEffect *effect)
{
  if (effect->radius == SPOOR_NO_RANGE)
    return g_strdup (_ ("raise the alarm"));
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "raise the alarm within %d tile",
                                       "raise the alarm within %d tiles", effect->radius),
                          effect->radius);
}

static char *
describe_stall (const SpoorEffect *effect)
{
  int turns = MAX (effect->value, 0);

  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "stall for %d turn", "stall for %d turns", turns),
                          turns);
}

static char *
describe_forget (const SpoorEffect *effect)
{
  return g_strdup (_ ("forget what it saw and heard"));
}

static char *
describe_reverse (const SpoorEffect *effect)
{
  return g_strdup (_ ("turn about"));
}

#define MEMORIES (SPOOR_FACT_LAST_SEEN | SPOOR_FACT_NOISE | SPOOR_FACT_ALARM | SPOOR_FACT_AWAKE)

const SpoorEffectInfo spoor_effects[SPOOR_N_EFFECTS] = {
  [SPOOR_EFFECT_SET] = { "set", N_ ("Set a counter"), N_ ("Gives a counter this value"),
                         SPOOR_USES_COUNTER | SPOOR_USES_VALUE, SPOOR_NEEDS_NOBODY, SPOOR_FACT_ACTORS,
                         SPOOR_FACT_COUNTER, run_count, describe_set },
  [SPOOR_EFFECT_ADD] = { "add", N_ ("Add to a counter"),
                         N_ ("Adds to a counter, or takes from it if the value is negative"),
                         SPOOR_USES_COUNTER | SPOOR_USES_VALUE, SPOOR_NEEDS_NOBODY, SPOOR_FACT_ACTORS,
                         SPOOR_FACT_COUNTER, run_count, describe_add },
  [SPOOR_EFFECT_TOGGLE] = { "toggle", N_ ("Toggle a counter"), N_ ("Makes 0 into 1, and all else into 0"),
                            SPOOR_USES_COUNTER, SPOOR_NEEDS_NOBODY, SPOOR_FACT_ACTORS, SPOOR_FACT_COUNTER,
                            run_count, describe_toggle },
  [SPOOR_EFFECT_SCORE] = { "score", N_ ("Give points"),
                           N_ ("Adds to the player’s points, or takes from them if the value is negative"),
                           SPOOR_USES_VALUE, SPOOR_NEEDS_PLAYER, SPOOR_FACT_ACTORS, SPOOR_FACT_SCORE,
                           run_score, describe_score },
  [SPOOR_EFFECT_CATCH] = { "catch", N_ ("Catch the player"),
                           N_ ("As an enemy does, unless the player is still safe"), 0, SPOOR_NEEDS_PLAYER,
                           SPOOR_FACT_ACTORS, SPOOR_FACT_LIVES, run_catch, describe_catch },
  [SPOOR_EFFECT_WIN] = { "win", N_ ("Win the game"), N_ ("Ends the game as if its goal were met"), 0,
                         SPOOR_NEEDS_NOBODY, SPOOR_FACT_ACTORS, SPOOR_FACT_WIN, run_win, describe_win },
  [SPOOR_EFFECT_LOSE] = { "lose", N_ ("Lose the game"), N_ ("Ends the game at once, whatever lives are left"),
                          0, SPOOR_NEEDS_NOBODY, SPOOR_FACT_ACTORS, SPOOR_FACT_LOSS, run_lose,
                          describe_lose },
  [SPOOR_EFFECT_NOISE] = { "noise", N_ ("Make a noise"),
                           N_ ("Enemies within their hearing take note of the spot"), 0, SPOOR_NEEDS_NOBODY,
                           SPOOR_FACT_SPOT, MEMORIES & ~SPOOR_FACT_ALARM, run_noise, describe_noise },
  [SPOOR_EFFECT_ALARM] = { "alarm", N_ ("Raise the alarm"),
                           N_ ("Calls the enemies that see nobody to the spot"), SPOOR_USES_RADIUS,
                           SPOOR_NEEDS_NOBODY, SPOOR_FACT_SPOT, MEMORIES & ~SPOOR_FACT_NOISE, run_alarm,
                           describe_alarm },
  [SPOOR_EFFECT_STALL] = { "stall", N_ ("Stall"), N_ ("Whoever set it off misses so many turns"),
                           SPOOR_USES_VALUE, SPOOR_NEEDS_NOBODY, SPOOR_FACT_STALL, SPOOR_FACT_STALL,
                           run_stall, describe_stall },
  [SPOOR_EFFECT_FORGET] = { "forget", N_ ("Forget"),
                            N_ ("The enemy drops what it last saw, its noise and its alarm"), 0,
                            SPOOR_NEEDS_ENEMY, SPOOR_FACT_ACTORS, MEMORIES & ~SPOOR_FACT_AWAKE, run_forget,
                            describe_forget },
  [SPOOR_EFFECT_REVERSE] = { "reverse", N_ ("Turn about"), N_ ("The enemy faces the other way"), 0,
                             SPOOR_NEEDS_ENEMY, SPOOR_FACT_ACTORS, SPOOR_FACT_FACING, run_reverse,
                             describe_reverse },
};

static void
record (const SpoorCause *cause, guint index)
{
  bool is_enemy = cause->enemy != SPOOR_NOBODY;
  SpoorEvent *event =
      is_enemy
          ? spoor_turn_record_enemy (cause->turn, SPOOR_EVENT_EFFECT, cause->enemy, cause->source)
          : spoor_turn_record (cause->turn, SPOOR_EVENT_EFFECT, cause->player, cause->source, cause->spot);

  event->flags = is_enemy ? SPOOR_EVENT_BY_ENEMY : 0;
  event->detail = (gint16) index;
  event->x = cause->spot.x;
  event->y = cause->spot.y;
}

void
spoor_cause_run (const SpoorCause *cause, SpoorBoundEffects effects)
{
  const SpoorDecision asker = { cause->turn, cause->enemy != SPOOR_NOBODY ? get_enemy (cause) : NULL,
                                cause->enemy, cause->player };

  for (guint i = 0; i < effects.len && spoor_turn_is_on (cause->turn); i++)
    {
      const SpoorEffectInfo *info = &spoor_effects[effects.list[i].effect->type];

      if ((info->needs == SPOOR_NEEDS_PLAYER && cause->player == SPOOR_NOBODY) ||
          (info->needs == SPOOR_NEEDS_ENEMY && cause->enemy == SPOOR_NOBODY) ||
          !spoor_decision_test (&asker, effects.list[i].when))
        continue;
      if (cause->turn->trace != NULL)
        record (cause, i);
      info->run (cause, &effects.list[i]);
    }
}
