/* Which rules can never decide a step, and which modes can never begin. Whatever is said here is certain. */
#pragma once

#include "maze/brain/rules.h"

typedef struct SpoorRuleJudge SpoorRuleJudge;

/* It borrows the level, which need not be finished. Only a thorough one may look at every tile. */
SpoorRuleJudge *spoor_rule_judge_new (const SpoorMazeLevel *level, bool is_thorough);
void spoor_rule_judge_free (SpoorRuleJudge *judge);

/* Returns why a rule can never fire, as a translated clause, or NULL if it may. `rules` are the brain's own
 * or those of one of its modes. A brain that no enemy has is judged by itself alone. */
char *
spoor_rule_judge_explain (SpoorRuleJudge *judge, const SpoorBrain *brain, const GArray *rules, guint index);

/* Where the first enemy with a brain starts, or SPOOR_NO_TILE. */
SpoorTile spoor_rule_judge_locate (const SpoorRuleJudge *judge, const SpoorBrain *brain);

/* A bit for each mode that an enemy starts in, or that transitions lead to from those. */
guint32 spoor_maze_find_entered_modes (const SpoorMazeLevel *level, const SpoorBrain *brain);

/* overlap.c. Whether some situation meets all of `wanted` and no whole one of the `rivals`. If none does,
 * `taken_by` gains a bit for each rival that stood in the way. */
bool spoor_conditions_have_opening (const SpoorConditions *wanted,
                                    const SpoorConditions *const *rivals,
                                    guint n_rivals,
                                    guint64 *taken_by);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorRuleJudge, spoor_rule_judge_free)
