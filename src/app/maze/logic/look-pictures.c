#include "app/maze/logic/look-pictures.h"

#include "app/maze/maze-session.h"
#include "app/widgets/form.h"
#include "render/maze/icons.h"

static char *
or_null (const char *name)
{
  return *name != '\0' ? (char *) name : NULL;
}

static SpoorTileType
view_type (SpoorSession *session)
{
  return *spoor_maze_editor_get_chosen (spoor_session_get_maze_editor (session),
                                        spoor_session_get_maze (session));
}

void
spoor_draw_tile_picture (const char *name, cairo_t *cr, double size, gpointer session)
{
  SpoorTileType type = view_type (session);

  type.picture = or_null (name);
  spoor_maze_draw_tile_icon (cr, spoor_session_get_maze (session), &type, size);
}

void
spoor_draw_tile_colour (const char *name, cairo_t *cr, double size, gpointer session)
{
  SpoorTileType type = view_type (session);

  type.colour = spoor_form_read_colour (name);
  spoor_maze_draw_tile_icon (cr, spoor_session_get_maze (session), &type, size);
}

void
spoor_draw_breed_outline (const char *name, cairo_t *cr, double size, gpointer session)
{
  SpoorBrain brain = *spoor_session_get_brain (session);

  brain.outline = or_null (name);
  spoor_maze_draw_breed_icon (cr, spoor_session_get_maze (session), &brain, NULL, size);
}

void
spoor_draw_breed_colour (const char *name, cairo_t *cr, double size, gpointer session)
{
  SpoorBrain brain = *spoor_session_get_brain (session);

  brain.colour = spoor_form_read_colour (name);
  spoor_maze_draw_breed_icon (cr, spoor_session_get_maze (session), &brain, NULL, size);
}

void
spoor_draw_breed_mood (const char *name, cairo_t *cr, double size, gpointer session)
{
  spoor_maze_draw_breed_icon (cr, spoor_session_get_maze (session), spoor_session_get_brain (session),
                              &(SpoorBrainMode){ .name = (char *) "", .mood = or_null (name) }, size);
}

/* Either of `outline` and `colour` is NULL, for the enemy's own. */
static void
draw_enemy (SpoorSession *session, const char *outline, const char *colour, cairo_t *cr, double size)
{
  const SpoorMazeEditor *editor = spoor_session_get_maze_editor (session);
  const SpoorMazeLevel *level = spoor_maze_editor_get_level (editor);
  int index = spoor_selection_find (editor, SPOOR_ENEMY);
  SpoorActor enemy;

  if (index < 0)
    return;
  enemy = *spoor_maze_get_actor (level, SPOOR_ENEMY, index);
  if (outline != NULL)
    enemy.outline = or_null (outline);
  else
    enemy.colour = spoor_form_read_colour (colour);
  spoor_maze_draw_figure_icon (cr, level, SPOOR_ENEMY, spoor_maze_get_enemy_brain (level, index, 0), &enemy,
                               index, size);
}

void
spoor_draw_enemy_outline (const char *name, cairo_t *cr, double size, gpointer session)
{
  draw_enemy (session, name, NULL, cr, size);
}

void
spoor_draw_enemy_colour (const char *name, cairo_t *cr, double size, gpointer session)
{
  draw_enemy (session, NULL, name, cr, size);
}
