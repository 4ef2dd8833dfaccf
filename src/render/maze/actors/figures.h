/* The actors' pictures. In their SpoorMotif, `facing` is a SpoorDirection, `mood` a SpoorMood, `frame` a
 * place in the walk, and `shape` an enemy's SpoorBreed or a player's index. An enemy's `number` is one more
 * than its place in spoor_outline_choices, or 0 for the theme's own body; a player's is 1 with the item. */
#pragma once

#include "render/maze/actors/breed.h"
#include "render/maze/skins/theme.h"

#define SPOOR_WALK_FRAMES 4

/* In the order of spoor_mood_choices. */
typedef enum
{
  SPOOR_MOOD_CALM,
  SPOOR_MOOD_QUESTION,
  SPOOR_MOOD_ALERT,
  SPOOR_MOOD_FRIGHTENED,
  SPOOR_MOOD_ASLEEP,
  SPOOR_MOOD_STUNNED,
  SPOOR_MOOD_EYES,
  SPOOR_MOOD_OUT, /* a player with no lives */
} SpoorMood;

/* figure-moods.c. An unknown name, or NULL, is calm. The sign's `draw` is NULL if the mood has none. */
SpoorMood spoor_mood_find (const char *name);
SpoorMotif spoor_mood_get_motif (SpoorTheme theme, SpoorMood mood);

/* Calm, still and facing nowhere. */
SpoorMotif spoor_enemy_get_motif (SpoorTheme theme, SpoorBreed breed, guint index);
SpoorMotif spoor_player_get_motif (SpoorTheme theme, guint index);

/* figure-marks.c: what only a designer sees. */

/* `looks` is a SpoorDirections. */
SpoorMotif spoor_checkpoint_get_motif (guint index, SpoorDirections looks, bool is_numbered);
SpoorMotif spoor_badge_get_motif (SpoorColour colour, guint number);
void spoor_figure_start_tile (cairo_t *cr, const SpoorMotif *motif);
void spoor_figure_facing (cairo_t *cr, const SpoorMotif *motif);
void spoor_figure_focus (cairo_t *cr, const SpoorMotif *motif);

/* An actor too small for a face: a disc if `shape` is SPOOR_PLAYER, and otherwise a diamond. */
void spoor_figure_pip (cairo_t *cr, const SpoorMotif *motif);

/* For the theme table: figure-enemy.c and figure-player.c. */
void spoor_figure_beast (cairo_t *cr, const SpoorMotif *motif);
void spoor_figure_eye (cairo_t *cr, const SpoorMotif *motif);
void spoor_figure_henchman (cairo_t *cr, const SpoorMotif *motif);
void spoor_figure_spider (cairo_t *cr, const SpoorMotif *motif);
void spoor_figure_spook (cairo_t *cr, const SpoorMotif *motif);
void spoor_costume_fancy_dress (cairo_t *cr, const SpoorMotif *motif);
void spoor_costume_headphones (cairo_t *cr, const SpoorMotif *motif);
void spoor_costume_helmet (cairo_t *cr, const SpoorMotif *motif);
void spoor_costume_mask (cairo_t *cr, const SpoorMotif *motif);
void spoor_costume_torch (cairo_t *cr, const SpoorMotif *motif);

/* figure-outlines.c */
void spoor_figure_bull (cairo_t *cr, const SpoorMotif *motif);
void spoor_figure_camera (cairo_t *cr, const SpoorMotif *motif);
void spoor_figure_ghost (cairo_t *cr, const SpoorMotif *motif);
void spoor_figure_guard (cairo_t *cr, const SpoorMotif *motif);
void spoor_figure_robot (cairo_t *cr, const SpoorMotif *motif);
void spoor_figure_slime (cairo_t *cr, const SpoorMotif *motif);

/* figure-parts.c. Both suit a head of radius 0.35 round (0, 0); the crest goes behind it. */
void spoor_draw_crest (cairo_t *cr, const SpoorMotif *motif);
void spoor_draw_eyes (cairo_t *cr, const SpoorMotif *motif, bool is_fierce);

/* Where a face lies on such a head. */
SpoorPoint spoor_find_face (const SpoorMotif *motif);

/* From -1 to 1 over the walk. */
double spoor_get_stride (const SpoorMotif *motif);
