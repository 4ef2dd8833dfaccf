/* Conditions, effects, tiles and events in words. All are translated and newly allocated. */
#pragma once

#include "maze/brain/rules.h"

/* Clauses with no capital: "red keys at least 1", "add 1 to red keys". The lists join them, and are empty for
 * none. */
char *spoor_condition_describe (const SpoorCondition *condition);
char *spoor_conditions_describe (const SpoorConditions *conditions);
char *spoor_effect_describe (const SpoorEffect *effect);
char *spoor_effects_describe (const SpoorEffects *effects);

/* When it fires, for an arrow: "on touch, fright at least 1", or "at once". */
char *spoor_transition_describe (const SpoorTransition *transition);

/* What a tile is now for a player, and why, in a sentence or two: "Shut: needs 1 red key, has 0." Returns
 * NULL for a tile that is always the same. */
char *
spoor_explain_tile (const SpoorMazeLevel *level, const SpoorMazeState *state, SpoorTile tile, guint player);

/* An event as a sentence with no full stop. Returns NULL for those that every turn is full of: an enemy's
 * decision, a change of memory, and a move that is no more than a step or a wait. */
char *spoor_explain_event (const SpoorMazeLevel *level, const SpoorEvent *event);

/* Changes with the order of a brain's transitions, and with what any of them says. */
guint spoor_brain_hash_transitions (const SpoorBrain *brain);
