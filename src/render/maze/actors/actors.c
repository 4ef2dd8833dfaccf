#include <math.h>

#include "render/maze/actors/actors-private.h"
#include "render/maze/overlays/pen.h"
#include "render/maze/skins/scenery.h"
#include "render/maze/skins/things.h"

/* In pixels. */
#define SMALLEST_NUMBERED 16
#define PLAYER_PIP 8
#define ENEMY_PIP 5

#define GHOST_ALPHA 0.42

SpoorPose
spoor_scene_get_pose (const SpoorScene *scene, SpoorActorType type, guint index)
{
  const SpoorMazeState *state = (const SpoorMazeState *) scene->state;
  const SpoorActor *actor = spoor_maze_get_actor (spoor_maze_level (scene->level), type, index);

  if (state == NULL || type == SPOOR_CHECKPOINT)
    return spoor_pose_at (actor->at, actor->facing);
  if (scene->motion != NULL)
    return spoor_maze_motion_get_pose (scene->motion, type, index);
  return type == SPOOR_PLAYER ? spoor_pose_at (state->players[index].at, state->players[index].facing)
                              : spoor_pose_at (state->enemies[index].at, state->enemies[index].facing);
}

bool
spoor_drawing_shows (const SpoorDrawing *drawing, SpoorPoint point, double reach)
{
  SpoorPoint at = spoor_camera_to_picture (drawing->camera, point);
  double margin = reach * MAX (drawing->camera->scale, SPOOR_SMALLEST_FIGURE);

  return at.x > -margin && at.y > -margin && at.x < drawing->camera->width + margin &&
         at.y < drawing->camera->height + margin;
}

static SpoorColour
get_colour (SpoorActorType type, guint index)
{
  return type == SPOOR_PLAYER ? spoor_player_colour (index) : spoor_enemy_colour (index);
}

static SpoorMotif
get_player_motif (const SpoorMazeLevel *level, const SpoorMazeState *state, guint index)
{
  SpoorMotif motif = spoor_player_get_motif (level->settings.theme, index);

  if (state != NULL && state->players[index].lives == 0)
    motif.mood = SPOOR_MOOD_OUT;
  else if (state != NULL && state->players[index].n_items > 0)
    motif.mood = SPOOR_MOOD_EXCITED;
  return motif;
}

/* The first brain gives the look, so that an enemy keeps it from role to role. */
static SpoorMotif
get_enemy_motif (const SpoorMazeLevel *level, const SpoorMazeState *state, guint index)
{
  const SpoorBrain *brain = spoor_maze_get_enemy_brain (level, index, 0);
  const SpoorEnemyState *enemy = state != NULL ? &state->enemies[index] : NULL;
  SpoorMotif motif = spoor_enemy_get_motif (level->settings.theme, spoor_brain_get_breed (brain), index);

  if (enemy != NULL && (spoor_tile_exists (enemy->last_seen) || spoor_tile_exists (enemy->alarm)))
    motif.mood = SPOOR_MOOD_EXCITED;
  else if (enemy != NULL && !enemy->awake && spoor_brain_sleeps (brain))
    motif.mood = SPOOR_MOOD_DROWSY;
  return motif;
}

static void
draw_figure (const SpoorDrawing *drawing, SpoorActorType type, guint index, SpoorPose pose, double alpha)
{
  const SpoorMazeLevel *level = spoor_maze_level (drawing->scene->level);
  const SpoorMazeState *state = (const SpoorMazeState *) drawing->scene->state;
  SpoorPoint centre = spoor_camera_to_picture (drawing->camera, pose.at);
  double scale = drawing->camera->scale;
  SpoorMotif motif = { spoor_figure_pip, 0.8F, get_colour (type, index), .shape = type };

  if (scale < SPOOR_SMALLEST_FIGURE)
    scale = MAX (scale, type == SPOOR_PLAYER ? PLAYER_PIP : ENEMY_PIP);
  else
    {
      motif = type == SPOOR_PLAYER ? get_player_motif (level, state, index)
                                   : get_enemy_motif (level, state, index);
      motif.facing = pose.facing;
      motif.frame = (guint8) (pose.stride * SPOOR_WALK_FRAMES);
    }

  /* A player who is out falls aside, and leaves the catcher in view. */
  if (motif.mood == SPOOR_MOOD_OUT)
    {
      centre = (SpoorPoint){ centre.x - 0.3 * scale, centre.y + 0.26 * scale };
      scale *= 0.62;
    }
  spoor_motif_stamp (&motif, drawing->cr, centre, scale, alpha);
}

static void
draw_cover (cairo_t *cr, const SpoorMotif *motif)
{
  for (int i = 0; i < 5; i++)
    spoor_path_circle (cr, 0.17 * (i - 2), 0.3 - 0.05 * (i % 2), 0.15);
  spoor_set_colour (cr, motif->colour, 1);
  cairo_fill_preserve (cr);
  cairo_clip (cr);
  cairo_translate (cr, -0.5, -0.5);
  spoor_texture_leaves (cr, motif->colour, 0, 0);
}

/* An actor in a hedge peeps out over the leaves. */
static void
draw_hedge_over (const SpoorDrawing *drawing, SpoorPose pose)
{
  const SpoorMazeLevel *level = spoor_maze_level (drawing->scene->level);
  SpoorTile tile = { (int) floor (pose.at.x), (int) floor (pose.at.y) };
  SpoorMotif motif = { draw_cover, 0.5F };

  if (spoor_grid_get (&level->grid, tile) != SPOOR_HEDGE)
    return;
  motif.colour = spoor_theme_get_style (level->settings.theme, drawing->scene->high_contrast)
                     .materials[SPOOR_MATERIAL_HEDGE]
                     .colour;
  spoor_motif_stamp (&motif, drawing->cr, spoor_camera_to_picture (drawing->camera, pose.at),
                     drawing->camera->scale, 1);
}

/* An actor hides its tile, so whatever but a gem lies there shows small in a corner. */
static void
draw_thing_beneath (const SpoorDrawing *drawing, SpoorPose pose)
{
  const SpoorMazeLevel *level = spoor_maze_level (drawing->scene->level);
  SpoorTerrain terrain = spoor_grid_get (&level->grid, (SpoorTile){ (int) pose.at.x, (int) pose.at.y });
  SpoorMotif motif = spoor_thing_get_motif (level->settings.theme, terrain, 0);

  if (motif.draw != NULL && terrain != SPOOR_GEM && terrain != SPOOR_FENCE)
    spoor_motif_stamp (
        &motif, drawing->cr,
        spoor_camera_to_picture (drawing->camera, (SpoorPoint){ pose.at.x - 0.32, pose.at.y + 0.3 }),
        0.55 * drawing->camera->scale, 1);
}

static void
draw_designer_marks (const SpoorDrawing *drawing, SpoorActorType type, guint index, SpoorPose pose)
{
  const SpoorMazeLevel *level = spoor_maze_level (drawing->scene->level);
  SpoorPoint centre = spoor_camera_to_picture (drawing->camera, pose.at);
  double scale = drawing->camera->scale;
  SpoorMotif badge = spoor_badge_get_motif (get_colour (type, index), index + 1);

  if (drawing->scene->state == NULL)
    draw_thing_beneath (drawing, pose);
  if (pose.facing != SPOOR_DIRECTION_NONE && drawing->scene->purpose == SPOOR_SCENE_EDIT)
    spoor_motif_stamp (&(SpoorMotif){ spoor_figure_facing, 0.7F, .facing = pose.facing }, drawing->cr, centre,
                       scale, 1);
  if (type == SPOOR_ENEMY || spoor_maze_count_actors (level, SPOOR_PLAYER) > 1)
    spoor_motif_stamp (&badge, drawing->cr, (SpoorPoint){ centre.x + 0.36 * scale, centre.y + 0.34 * scale },
                       CLAMP (0.33 * scale, 11, 26), 1);
}

static double
get_alpha (const SpoorMazeState *state, SpoorActorType type, guint index)
{
  const SpoorPlayerState *player = state != NULL && type == SPOOR_PLAYER ? &state->players[index] : NULL;

  if (player == NULL || state->base.status != SPOOR_STATUS_PLAYING)
    return 1;
  return player->lives == 0 ? 0.3 : player->safe_turn > state->base.turn ? 0.55 : 1;
}

static void
draw_actor (const SpoorDrawing *drawing, SpoorActorType type, guint index)
{
  const SpoorScene *scene = drawing->scene;
  SpoorPose pose = spoor_scene_get_pose (scene, type, index);
  SpoorPoint centre = spoor_camera_to_picture (drawing->camera, pose.at);
  double scale = drawing->camera->scale;

  if (!spoor_drawing_shows (drawing, pose.at, 1.5))
    return;
  if (type == SPOOR_ENEMY && (int) index == scene->focus)
    spoor_motif_stamp (&(SpoorMotif){ spoor_figure_focus, 0.7F, get_colour (type, index) }, drawing->cr,
                       centre, MAX (scale, SMALLEST_NUMBERED), 1);
  draw_figure (drawing, type, index, pose, get_alpha ((const SpoorMazeState *) scene->state, type, index));
  if (scale >= SPOOR_SMALLEST_FIGURE)
    draw_hedge_over (drawing, pose);
  if (scale >= SMALLEST_NUMBERED && scene->purpose != SPOOR_SCENE_PLAY)
    draw_designer_marks (drawing, type, index, pose);
  spoor_labels_reserve (drawing->labels, centre, 0.5 * scale);
}

static void
draw_checkpoints (const SpoorDrawing *drawing, const SpoorMazeLevel *level)
{
  double scale = drawing->camera->scale;

  for (guint i = 0; i < spoor_maze_count_actors (level, SPOOR_CHECKPOINT); i++)
    {
      const SpoorActor *checkpoint = spoor_maze_get_actor (level, SPOOR_CHECKPOINT, i);
      SpoorPoint at = { checkpoint->at.x + 0.5, checkpoint->at.y + 0.5 };
      SpoorPoint centre = spoor_camera_to_picture (drawing->camera, at);
      SpoorDirections looks = 0;
      SpoorMotif motif;

      if (!spoor_drawing_shows (drawing, at, 1))
        continue;
      for (guint look = 0; checkpoint->looks != NULL && look < checkpoint->looks->len; look++)
        looks |= 1 << g_array_index (checkpoint->looks, SpoorDirection, look);
      motif = spoor_checkpoint_get_motif (i, looks, scale >= SMALLEST_NUMBERED);
      spoor_motif_stamp (&motif, drawing->cr, centre, MAX (scale, SPOOR_SMALLEST_FIGURE), 1);
      spoor_labels_avoid (drawing->labels, centre, 0.4 * scale);
    }
}

static void
draw_ghost_trail (const SpoorDrawing *drawing)
{
  const SpoorScene *scene = drawing->scene;

  for (guint i = 0; i < scene->n_ghost_events; i++)
    {
      const SpoorEvent *event = &scene->ghost_events[i];
      bool is_player = event->type == SPOOR_EVENT_MOVED;
      SpoorDirection direction = is_player ? event->subject : event->detail;
      SpoorPoint end = { event->x + 0.5, event->y + 0.5 };
      SpoorPoint start = { end.x - spoor_direction_dx (direction) * 0.7,
                           end.y - spoor_direction_dy (direction) * 0.7 };
      double age = scene->ghost->turn - event->turn;

      if ((!is_player && event->type != SPOOR_EVENT_DECIDED) || !(event->flags & SPOOR_EVENT_STEPPED) ||
          !spoor_drawing_shows (drawing, end, 1))
        continue;
      spoor_path_line (drawing->cr, spoor_camera_to_picture (drawing->camera, start),
                       spoor_camera_to_picture (drawing->camera, end));
      spoor_stroke (drawing->cr, get_colour (is_player ? SPOOR_PLAYER : SPOOR_ENEMY, event->actor),
                    MAX (0.55 - 0.03 * age, 0.18), MAX (0.08 * drawing->camera->scale, 1));
    }
}

/* The ghost may come from before an edit, and so have more actors or fewer. */
static void
draw_ghost (const SpoorDrawing *drawing, const SpoorMazeLevel *level)
{
  const SpoorMazeState *ghost = (const SpoorMazeState *) drawing->scene->ghost;

  draw_ghost_trail (drawing);
  for (SpoorActorType type = SPOOR_PLAYER; type <= SPOOR_ENEMY; type++)
    for (guint i = 0; i < MIN (type == SPOOR_PLAYER ? ghost->n_players : ghost->n_enemies,
                               spoor_maze_count_actors (level, type));
         i++)
      {
        SpoorPose pose = type == SPOOR_PLAYER
                             ? spoor_pose_at (ghost->players[i].at, ghost->players[i].facing)
                             : spoor_pose_at (ghost->enemies[i].at, ghost->enemies[i].facing);

        if (spoor_drawing_shows (drawing, pose.at, 1))
          draw_figure (drawing, type, i, pose, GHOST_ALPHA);
      }
}

void
spoor_maze_draw_actors (const SpoorDrawing *drawing)
{
  const SpoorScene *scene = drawing->scene;
  const SpoorMazeLevel *level = spoor_maze_level (scene->level);

  if (scene->purpose == SPOOR_SCENE_PLAY)
    spoor_maze_draw_lights (drawing);
  else
    draw_checkpoints (drawing, level);
  if (scene->ghost != NULL)
    draw_ghost (drawing, level);
  for (guint i = 0; i < spoor_maze_count_actors (level, SPOOR_ENEMY); i++)
    draw_actor (drawing, SPOOR_ENEMY, i);
  for (guint i = 0; i < spoor_maze_count_actors (level, SPOOR_PLAYER); i++)
    draw_actor (drawing, SPOOR_PLAYER, i);
  if (scene->motion != NULL)
    spoor_maze_draw_animations (drawing);
}
