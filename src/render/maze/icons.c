#include "render/maze/icons.h"

#include "render/maze/skins/skin.h"

static SpoorSpot
begin_icon (cairo_t *cr, double size)
{
  cairo_save (cr);
  spoor_path_rounded (cr, 0, 0, size, size, size / 5);
  cairo_clip (cr);
  return (SpoorSpot){ cr, { size / 2, size / 2 }, size, 1 };
}

void
spoor_maze_draw_state_icon (cairo_t *cr,
                            const SpoorMazeLevel *level,
                            const SpoorTileType *type,
                            bool is_active,
                            double size)
{
  SpoorSpot spot = begin_icon (cr, size);

  spoor_maze_skin_for (level->base.art)->draw_tile (level, type, is_active, &spot);
  cairo_restore (cr);
}

/* Only a gate needs it: two that differ in nothing else would look alike. */
static bool
starts_open (const SpoorMazeLevel *level, const SpoorTileType *type)
{
  for (guint i = 0; i < type->active.len && !spoor_tile_type_is (type, SPOOR_TILE_WALKABLE); i++)
    {
      const SpoorCondition *condition = &type->active.list[i];
      int counter = spoor_maze_find_counter (level, condition->name);
      int start = counter != SPOOR_NO_COUNTER ? level->counters[counter]->start : 0;

      if ((condition->type == SPOOR_WHEN_AT_LEAST && start < condition->value) ||
          (condition->type == SPOOR_WHEN_AT_MOST && start > condition->value))
        return true;
    }
  return false;
}

void
spoor_maze_draw_tile_icon (cairo_t *cr, const SpoorMazeLevel *level, const SpoorTileType *type, double size)
{
  bool is_locked =
      spoor_tile_type_get_look (type, level->settings.theme).picture == SPOOR_PICTURE_LOCKED_EXIT;

  spoor_maze_draw_state_icon (cr, level, type, !is_locked && !starts_open (level, type), size);
}

void
spoor_maze_draw_terrain_icon (cairo_t *cr, SpoorTheme theme, SpoorTerrain terrain, double size)
{
  SpoorSpot spot = begin_icon (cr, size);

  spoor_theme_draw_tile (theme, &spoor_terrains[terrain], true, &spot);
  cairo_restore (cr);
}

/* `level` may be NULL. */
static void
draw_figure (cairo_t *cr,
             SpoorTheme theme,
             const SpoorMazeLevel *level,
             const SpoorFigure *figure,
             double size)
{
  SpoorSpot spot = begin_icon (cr, size);
  SpoorMotif checkpoint = spoor_checkpoint_get_motif (figure->index, 0xF, true);

  spoor_theme_draw_tile (theme, &spoor_terrains[SPOOR_FLOOR], true, &spot);
  spot = (SpoorSpot){ cr, { size / 2, 0.57 * size }, size / 1.25, 1 };
  if (figure->type == SPOOR_CHECKPOINT)
    spoor_motif_draw (&checkpoint, cr, (SpoorPoint){ size / 2, size / 2 }, size / 1.1, 1);
  else if (level != NULL)
    spoor_maze_skin_for (level->base.art)->draw_figure (level, figure, &spot);
  else
    spoor_theme_draw_figure (theme, figure, &spot);
  cairo_restore (cr);
}

void
spoor_maze_draw_figure_icon (cairo_t *cr,
                             const SpoorMazeLevel *level,
                             SpoorActorType type,
                             const SpoorBrain *brain,
                             const SpoorActor *actor,
                             guint index,
                             double size)
{
  draw_figure (cr, level->settings.theme, level,
               &(SpoorFigure){ type, index, actor, brain, .facing = SPOOR_DIRECTION_NONE }, size);
}

void
spoor_maze_draw_own_icon (cairo_t *cr,
                          const SpoorMazeLevel *level,
                          SpoorActorType type,
                          guint index,
                          double size)
{
  spoor_maze_draw_figure_icon (cr, level, type,
                               type == SPOOR_ENEMY ? spoor_maze_get_enemy_brain (level, index, 0) : NULL,
                               spoor_maze_get_actor (level, type, index), index, size);
}

void
spoor_maze_draw_breed_icon (cairo_t *cr,
                            const SpoorMazeLevel *level,
                            const SpoorBrain *brain,
                            const SpoorBrainMode *mode,
                            double size)
{
  SpoorFigure figure = { SPOOR_ENEMY,
                         0,
                         NULL,
                         brain,
                         mode != NULL ? mode->name : NULL,
                         spoor_mood_find (mode != NULL ? mode->mood : NULL),
                         .facing = SPOOR_DIRECTION_NONE };
  SpoorMotif sign = spoor_mood_get_motif (level->settings.theme, figure.mood);

  draw_figure (cr, level->settings.theme, level, &figure, size);
  if (sign.draw != NULL)
    spoor_motif_draw (&sign, cr, (SpoorPoint){ 0.76 * size, 0.26 * size }, 0.8 * size, 1);
}

void
spoor_maze_draw_actor_icon (cairo_t *cr,
                            SpoorTheme theme,
                            SpoorActorType type,
                            const SpoorBrain *brain,
                            guint index,
                            double size)
{
  draw_figure (cr, theme, NULL, &(SpoorFigure){ type, index, NULL, brain, .facing = SPOOR_DIRECTION_NONE },
               size);
}
