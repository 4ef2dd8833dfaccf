#include <math.h>

#include "render/maze/actors/actors-private.h"
#include "render/maze/overlays/pen.h"
#include "render/maze/skins/scenery.h"
#include "render/maze/skins/skin.h"

/* In pixels. */
#define SMALLEST_NUMBERED 16
#define SMALLEST_SIGN 24
#define PLAYER_PIP 8
#define ENEMY_PIP 5

#define GHOST_ALPHA 0.42

/* How near the middle of a tile an actor is when it starts to hide what lies there. */
#define HIDING_DISTANCE 0.4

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

/* A brain with no modes has no moods of its own, so its face goes by what it remembers. */
static SpoorMood
guess_mood (const SpoorBrain *brain, const SpoorEnemyState *enemy)
{
  if (spoor_tile_exists (enemy->last_seen) || spoor_tile_exists (enemy->alarm))
    return SPOOR_MOOD_ALERT;
  return !enemy->awake && spoor_brain_sleeps (brain) ? SPOOR_MOOD_ASLEEP : SPOOR_MOOD_CALM;
}

static SpoorFigure
get_figure (const SpoorMazeLevel *level,
            const SpoorMazeState *state,
            SpoorActorType type,
            guint index,
            SpoorPose pose)
{
  SpoorFigure figure = { type, index, spoor_maze_get_actor (level, type, index), .facing = pose.facing,
                         .stride = pose.stride };
  SpoorConduct conduct;

  if (type == SPOOR_PLAYER)
    {
      figure.mood = state != NULL && state->players[index].lives == 0 ? SPOOR_MOOD_OUT : SPOOR_MOOD_CALM;
      figure.is_carrying =
          state != NULL && figure.mood != SPOOR_MOOD_OUT && state->players[index].n_items > 0;
      return figure;
    }
  conduct = spoor_maze_get_conduct (level, state, index);
  figure.brain = spoor_maze_get_enemy_brain (level, index, 0);
  figure.mode = conduct.name;
  figure.mood = conduct.name == NULL && state != NULL ? guess_mood (figure.brain, &state->enemies[index])
                                                      : spoor_mood_find (conduct.mood);
  return figure;
}

static void
draw_figure (const SpoorDrawing *drawing, SpoorActorType type, guint index, SpoorPose pose, double alpha)
{
  const SpoorMazeLevel *level = spoor_maze_level (drawing->scene->level);
  SpoorSpot spot = { drawing->cr, spoor_camera_to_picture (drawing->camera, pose.at), drawing->camera->scale,
                     alpha };
  SpoorFigure figure;

  if (spot.size < SPOOR_SMALLEST_FIGURE)
    {
      spoor_motif_stamp (&(SpoorMotif){ spoor_figure_pip, 0.8F, get_colour (type, index), .shape = type },
                         spot.cr, spot.centre, MAX (spot.size, type == SPOOR_PLAYER ? PLAYER_PIP : ENEMY_PIP),
                         alpha);
      return;
    }
  figure = get_figure (level, (const SpoorMazeState *) drawing->scene->state, type, index, pose);

  /* A player who is out falls aside, and leaves the catcher in view. */
  if (figure.mood == SPOOR_MOOD_OUT)
    {
      spot.centre = (SpoorPoint){ spot.centre.x - 0.3 * spot.size, spot.centre.y + 0.26 * spot.size };
      spot.size *= 0.62;
    }
  spot.alpha *= 1 - pose.fading;
  spoor_maze_skin_for (spoor_scene_get_art (drawing->scene))->draw_figure (level, &figure, &spot);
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
  const SpoorTileType *type =
      spoor_maze_type_at (level, (const SpoorMazeState *) drawing->scene->state, tile);

  if (!spoor_tile_type_is (type, SPOOR_TILE_OPAQUE) || !spoor_tile_type_is (type, SPOOR_TILE_OPEN) ||
      spoor_scene_get_art (drawing->scene) != NULL ||
      spoor_tile_type_get_look (type, level->settings.theme).material != SPOOR_MATERIAL_HEDGE)
    return;
  motif.colour = spoor_theme_get_style (level->settings.theme, drawing->scene->high_contrast)
                     .materials[SPOOR_MATERIAL_HEDGE]
                     .colour;
  spoor_motif_stamp (&motif, drawing->cr, spoor_camera_to_picture (drawing->camera, pose.at),
                     drawing->camera->scale, 1);
}

/* An actor hides its tile, so whatever lies there shows small in a corner, over the actor. What comes by the
 * thousand does so only once the actor has stopped, or it would flicker at every step. */
static void
draw_thing_beneath (const SpoorDrawing *drawing, SpoorPose pose)
{
  const SpoorMazeLevel *level = spoor_maze_level (drawing->scene->level);
  const SpoorMazeState *state = (const SpoorMazeState *) drawing->scene->state;
  SpoorTile tile = { (int) floor (pose.at.x), (int) floor (pose.at.y) };
  SpoorTerrain terrain = spoor_maze_untaken_at (level, state, tile);
  double away = MAX (fabs (pose.at.x - tile.x - 0.5), fabs (pose.at.y - tile.y - 0.5));
  SpoorSpot spot = { drawing->cr,
                     spoor_camera_to_picture (drawing->camera, (SpoorPoint){ tile.x + 0.2, tile.y + 0.78 }),
                     0.6 * drawing->camera->scale, MIN (2 - 2 * away / HIDING_DISTANCE, 1) };
  SpoorTileLook look;

  if (terrain == SPOOR_FLOOR || spot.alpha <= 0)
    return;
  look = spoor_tile_type_get_look (level->types[terrain], level->settings.theme);
  if (look.is_flat || (look.picture == SPOOR_PICTURE_GEM && away > 0))
    return;
  spoor_disc (spot.cr, spot.centre.x, spot.centre.y,
              (look.picture == SPOOR_PICTURE_GEM ? 0.3 : 0.45) * spot.size, SPOOR_INK, 0.75 * spot.alpha);
  spoor_maze_skin_for (spoor_scene_get_art (drawing->scene))
      ->draw_thing (level, level->types[terrain],
                    !spoor_tile_type_is (level->types[terrain], SPOOR_TILE_CONDITIONAL) ||
                        !spoor_type_set_has (state != NULL ? state->inactive
                                                           : spoor_maze_find_inactive_at_start (level),
                                             terrain),
                    &spot);
}

static void
draw_mood (const SpoorDrawing *drawing, guint enemy, SpoorPose pose)
{
  const SpoorMazeLevel *level = spoor_maze_level (drawing->scene->level);
  SpoorMotif sign = spoor_mood_get_motif (
      level->settings.theme,
      spoor_mood_find (
          spoor_maze_get_conduct (level, (const SpoorMazeState *) drawing->scene->state, enemy).mood));

  if (sign.draw != NULL)
    spoor_motif_stamp (
        &sign, drawing->cr,
        spoor_camera_to_picture (drawing->camera, (SpoorPoint){ pose.at.x + 0.34, pose.at.y - 0.56 }),
        MAX (drawing->camera->scale, SMALLEST_SIGN), 1);
}

static void
draw_designer_marks (const SpoorDrawing *drawing, SpoorActorType type, guint index, SpoorPose pose)
{
  const SpoorMazeLevel *level = spoor_maze_level (drawing->scene->level);
  SpoorPoint centre = spoor_camera_to_picture (drawing->camera, pose.at);
  double scale = drawing->camera->scale;
  SpoorMotif badge = spoor_badge_get_motif (get_colour (type, index), index + 1);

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
  spoor_labels_reserve (drawing->labels, centre, 0.5 * scale);
}

/* What no other actor, and no art, may hide. */
static void
draw_signs (const SpoorDrawing *drawing, SpoorActorType type, guint index)
{
  SpoorPose pose = spoor_scene_get_pose (drawing->scene, type, index);

  if (!spoor_drawing_shows (drawing, pose.at, 1.5))
    return;
  draw_thing_beneath (drawing, pose);
  if (type == SPOOR_ENEMY)
    draw_mood (drawing, index, pose);
  if (drawing->camera->scale >= SMALLEST_NUMBERED && drawing->scene->purpose != SPOOR_SCENE_PLAY)
    draw_designer_marks (drawing, type, index, pose);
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
          event->flags & SPOOR_EVENT_PORTAL || !spoor_drawing_shows (drawing, end, 1))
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
  const SpoorMazeSkin *skin = spoor_maze_skin_for (spoor_scene_get_art (scene));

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
  if (skin->draw_above != NULL)
    skin->draw_above (drawing);
  for (SpoorActorType type = SPOOR_PLAYER;
       type <= SPOOR_ENEMY && drawing->camera->scale >= SPOOR_SMALLEST_FIGURE; type++)
    for (guint i = 0; i < spoor_maze_count_actors (level, type); i++)
      draw_signs (drawing, type, i);
  if (scene->motion != NULL)
    spoor_maze_draw_animations (drawing);
}
