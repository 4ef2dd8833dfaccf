/* What the maze's overlays share: which enemies they show, what each of those did, and how they are marked.
 */
#pragma once

#include <glib/gi18n-lib.h>

#include "maze/brain/rules.h"
#include "maze/play/workspace.h"
#include "render/maze/overlays/pen.h"
#include "render/maze/painter.h"

/* One enemy, as an overlay sees it. */
typedef struct
{
  const SpoorDrawing *drawing;
  cairo_t *cr;
  double scale;
  const SpoorMazeLevel *level;
  const SpoorMazeState *state; /* NULL for the level as it is drawn */

  guint index;
  SpoorColour colour;
  bool is_focus;   /* it is drawn boldly, and labelled with what settled its choice */
  bool is_pointed; /* it gets all its labels */
  SpoorEnemyState now;

  /* As it decided; with no decision, as it is now. */
  SpoorEnemyState then;
  SpoorConduct conduct;
  SpoorTypeSet ignores;

  /* Its decision: each is NULL if there was none. `rule` and `notes` are those of the chosen rule. */
  const SpoorMazeTrace *trace;
  const SpoorStepTrace *step;
  const SpoorRule *rule;
  const SpoorRuleTrace *notes;
} SpoorSubject;

/* Visits the scene's focus and then a few other enemies in view, unless the tiles are too small to tell their
 * marks apart. */
void spoor_subject_each (const SpoorDrawing *drawing, void (*visit) (const SpoorSubject *subject));

/* Studies the focus, or without one the first enemy. Returns false if there is no such enemy. */
bool spoor_subject_focus (const SpoorDrawing *drawing, SpoorSubject *subject);

/* Borrowed, and good until the next frame. */
SpoorPathfinder *spoor_drawing_get_pathfinder (const SpoorDrawing *drawing);

/* The middle of a tile, in pixels. */
static inline SpoorPoint
spoor_drawing_locate (const SpoorDrawing *drawing, SpoorTile tile)
{
  return spoor_camera_to_picture (drawing->camera, (SpoorPoint){ tile.x + 0.5, tile.y + 0.5 });
}

static inline SpoorPoint
spoor_direction_get_vector (SpoorDirection direction)
{
  return (SpoorPoint){ spoor_direction_dx (direction), spoor_direction_dy (direction) };
}

static inline SpoorPoint
spoor_point_towards (SpoorPoint from, SpoorDirection direction, double distance)
{
  return (SpoorPoint){ from.x + distance * spoor_direction_dx (direction),
                       from.y + distance * spoor_direction_dy (direction) };
}

/* Whether the designer points at a place in the picture, or has asked for every label. */
bool spoor_drawing_wants_label (const SpoorDrawing *drawing, SpoorPoint at);

/* Adds a label that starts with the enemy's number, where there is more than one enemy. Unless the enemy or
 * the anchor is pointed at, only the focus gets one, and only if it `settles` its choice. */
void spoor_subject_label (const SpoorSubject *subject,
                          bool settles,
                          SpoorLabelStyle style,
                          SpoorPoint anchor,
                          SpoorPoint side,
                          const char *format,
                          ...) G_GNUC_PRINTF (6, 7);

/* The enemy's number on a disc of its colour, which labels keep clear of. */
void spoor_subject_badge (const SpoorSubject *subject, SpoorPoint at);

extern const SpoorOverlay spoor_sight_overlay;
extern const SpoorOverlay spoor_target_overlay;
extern const SpoorOverlay spoor_scent_overlay;
extern const SpoorOverlay spoor_options_overlay;
extern const SpoorOverlay spoor_memory_overlay;
extern const SpoorOverlay spoor_forecast_overlay;
extern const SpoorOverlay spoor_distance_overlay;
extern const SpoorOverlay spoor_dead_ends_overlay;
extern const SpoorOverlay spoor_heat_overlay;
extern const SpoorOverlay spoor_signals_overlay;
extern const SpoorOverlay spoor_labels_overlay;
