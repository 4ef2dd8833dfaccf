/* Phrases that the explanations share. All are translated and newly allocated. */
#pragma once

#include "maze/brain/rules.h"

/* "left", "left and down", "up, left and down", in the brain's order. */
char *spoor_phrase_directions (SpoorDirections set, const SpoorDirection order[SPOOR_N_DIRECTIONS]);

/* A straight-line distance from its square: "8", "9.2". It has enough decimals to differ from `other2`. */
char *spoor_phrase_distance (gint64 distance2, gint64 other2);

/* The same, with its unit. */
char *spoor_phrase_tiles (gint64 distance2, gint64 other2);

/* "the player", or "player 2" where there are several. */
char *spoor_phrase_player (const SpoorMazeLevel *level, int player);

/* Why a tile is or is not seen from another: "in plain sight", "hidden by the wall at 8, 2". */
char *spoor_phrase_view (const SpoorView *view, const SpoorSight *sight, SpoorTile from);

/* What a step's latest look made of the quarry, or why there was no look. */
char *spoor_phrase_look (const SpoorReasoning *reasoning);

/* Why a step has no noise, or no alarm, to follow. */
char *spoor_phrase_no_noise (const SpoorReasoning *reasoning);
char *spoor_phrase_no_alarm (const SpoorReasoning *reasoning);

/* "1 red key", "2 red keys". */
char *spoor_phrase_count (const char *counter, int count);

/* Tile types by the names that rules call them: "wall", "Pen or Pen door". A name or the list may be NULL. */
char *spoor_phrase_type (const char *name);
char *spoor_phrase_types (GStrv names);

/* "forward", "left", "right" or "back", translated and borrowed. */
const char *spoor_veer_describe (SpoorVeer veer);

/* Frees a phrase and returns it with a capital. */
char *spoor_phrase_capitalize (char *phrase);

/* action-sentences.c: the table's `explain` and `explain_option` for each action. */
char *spoor_explain_path (const SpoorReasoning *reasoning, char **brief);
char *spoor_explain_beeline (const SpoorReasoning *reasoning, char **brief);
char *spoor_explain_flee (const SpoorReasoning *reasoning, char **brief);
char *spoor_explain_wait (const SpoorReasoning *reasoning, char **brief);
char *spoor_explain_onward (const SpoorReasoning *reasoning, char **brief);
char *spoor_explain_scent (const SpoorReasoning *reasoning, char **brief);
char *spoor_explain_roam (const SpoorReasoning *reasoning, char **brief);
char *spoor_explain_wander (const SpoorReasoning *reasoning, char **brief);
char *spoor_explain_patrol (const SpoorReasoning *reasoning, char **brief);
char *spoor_explain_steps_option (const SpoorReasoning *reasoning, SpoorDirection direction);
char *spoor_explain_distance_option (const SpoorReasoning *reasoning, SpoorDirection direction);
char *spoor_explain_scent_option (const SpoorReasoning *reasoning, SpoorDirection direction);
char *spoor_explain_open_option (const SpoorReasoning *reasoning, SpoorDirection direction);
char *spoor_explain_dice_option (const SpoorReasoning *reasoning, SpoorDirection direction);

char *spoor_explain_approach (const SpoorReasoning *reasoning, char **brief);
char *spoor_explain_steer (const SpoorReasoning *reasoning, char **brief);
char *spoor_explain_rotate (const SpoorReasoning *reasoning, char **brief);
char *spoor_explain_face (const SpoorReasoning *reasoning, char **brief);
char *spoor_explain_approach_option (const SpoorReasoning *reasoning, SpoorDirection direction);
char *spoor_explain_steer_option (const SpoorReasoning *reasoning, SpoorDirection direction);

/* condition-sentences.c: the table's `explain` for each condition. */
typedef char *SpoorExplainCondition (const SpoorReasoning *reasoning,
                                     const SpoorCondition *condition,
                                     const SpoorConditionTrace *result);

SpoorExplainCondition spoor_explain_within, spoor_explain_beyond, spoor_explain_after, spoor_explain_cycle,
    spoor_explain_watched, spoor_explain_awake, spoor_explain_sees_player, spoor_explain_as_worded,
    spoor_explain_until, spoor_explain_left, spoor_explain_at_least, spoor_explain_at_most,
    spoor_explain_occupied, spoor_explain_for, spoor_explain_on, spoor_explain_has_noise,
    spoor_explain_has_alarm, spoor_explain_chance;
