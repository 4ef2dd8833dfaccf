/* One picture of a level or a game, onto any cairo context. */
#pragma once

#include "core/heat.h"
#include "core/level.h"
#include "core/timeline.h"
#include "render/camera.h"
#include "render/labels.h"
#include "render/raster.h"

#define SPOOR_EVERYONE (-1)

typedef enum
{
  SPOOR_SCENE_PLAY,  /* the game as a player sees it */
  SPOOR_SCENE_EDIT,  /* also what only a designer sees: checkpoints, numbers */
  SPOOR_SCENE_DEBUG, /* the same, with no mood lighting to hide an overlay */
} SpoorScenePurpose;

/* What to draw. All of it is borrowed, and all but the level may be NULL. Start from spoor_scene_of(). */
typedef struct
{
  const SpoorLevel *level;
  SpoorScenePurpose purpose;

  const SpoorState *state;  /* NULL: the level as it is drawn */
  const SpoorState *before; /* as the turn began */
  const SpoorTrace *trace;  /* of that turn; overlays need a full one */
  int step;                 /* the step at which `state` is paused, or SPOOR_WHOLE_TURN */
  SpoorWorkspace *workspace;

  guint overlays;   /* a bit for each of the painter's overlays */
  int focus;        /* the enemy that is being studied, or SPOOR_EVERYONE */
  bool focus_only;  /* whether the overlays leave out the other enemies */
  bool is_pointing; /* at `pointer`, in level units, where the overlays then say all that they have to */
  SpoorPoint pointer;
  const SpoorHeat *heat;

  /* Another game of this level, shown faintly: its state, and the events of its latest turns. */
  const SpoorState *ghost;
  const SpoorEvent *ghost_events;
  guint n_ghost_events;

  gconstpointer motion; /* the kind's own account of its actors between two turns */

  const GArray *marks; /* of SpoorMark */
  bool grid;
  bool high_contrast;
  bool is_plain;        /* the theme draws all of it, whatever art the level has */
  guint64 milliseconds; /* on any steady clock, for animated tiles */
} SpoorScene;

/* A scene on its way onto a context, which is in the picture's pixels. */
typedef struct
{
  cairo_t *cr;
  const SpoorScene *scene;
  const SpoorCamera *camera;
  SpoorLabels *labels;
} SpoorDrawing;

typedef struct
{
  const char *name;
  const char *title; /* these two are untranslated */
  const char *legend;
  bool is_default;

  /* Either may be NULL. */
  void (*draw_under_actors) (const SpoorDrawing *drawing);
  void (*draw_over_actors) (const SpoorDrawing *drawing);

  bool is_ground; /* it colours the board, and so goes under the other overlays */
} SpoorOverlay;

/* How one kind of level is drawn. Whatever lies outside the level is left as it was. */
typedef struct
{
  const SpoorKind *kind;
  SpoorPoint (*get_size) (const SpoorLevel *level);
  double natural_scale; /* pixels for a level unit at 100% */

  void (*draw_board) (const SpoorDrawing *drawing);

  /* Draws the actors and any ghost, and reserves the actors' places among the labels. */
  void (*draw_actors) (const SpoorDrawing *drawing);

  const SpoorOverlay *const *overlays; /* NULL-terminated */

  /* The level's own art alone: its pixels for a level unit, or zero if it has none, and its picture. */
  SpoorPoint (*get_art_scale) (const SpoorLevel *level);
  void (*paint_art) (const SpoorLevel *level, const SpoorRaster *raster);
} SpoorPainter;

/* painters.c */
const SpoorPainter *spoor_painter_for (const SpoorLevel *level);

/* Returns the index of an overlay by name, or -1. */
int spoor_painter_find_overlay (const SpoorPainter *painter, const char *name);

SpoorScene spoor_scene_of (const SpoorLevel *level, SpoorScenePurpose purpose);
void spoor_scene_set_moment (SpoorScene *scene, const SpoorMoment *moment, SpoorWorkspace *workspace);

/* A copy owns what it points to, and so can go to another thread. It shares the workspace, and has no motion
 * or marks; nor are those compared. */
SpoorScene *spoor_scene_copy (const SpoorScene *scene);
void spoor_scene_free (SpoorScene *scene);
bool spoor_scene_equal (const SpoorScene *a, const SpoorScene *b);

/* The level's own art, unless the scene does without it. May return NULL. */
static inline const SpoorArt *
spoor_scene_get_art (const SpoorScene *scene)
{
  return scene->is_plain ? NULL : scene->level->art;
}

/* Whether that art is dimmed, for the sake of what is drawn over it. */
static inline bool
spoor_scene_veils_art (const SpoorScene *scene)
{
  return scene->overlays != 0 || scene->high_contrast;
}

/* Whether it changes with `milliseconds`. */
bool spoor_scene_is_animated (const SpoorScene *scene);

void spoor_scene_draw (const SpoorScene *scene, const SpoorCamera *camera, cairo_t *cr);

/* The same, leaving the labels as they were placed in the drawing's own SpoorLabels. */
void spoor_drawing_draw (const SpoorDrawing *drawing);

/* Makes the drawing's context count in level units, until cairo_restore(). */
void spoor_drawing_enter_level (const SpoorDrawing *drawing);
