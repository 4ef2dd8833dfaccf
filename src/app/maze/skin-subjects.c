/* What a maze has to give looks to: its tile types, its players and its breeds. */
#include "app/maze/parts.h"
#include "render/maze/icons.h"

static void
add_type (GPtrArray *subjects, const SpoorTileType *type)
{
  spoor_subjects_add (subjects, SPOOR_LOOK_TILE, (const char[]){ type->letter, '\0' },
                      spoor_tile_type_get_title (type))
      ->can_be_inactive = spoor_tile_type_is (type, SPOOR_TILE_CONDITIONAL);
}

static void
add_figure (GPtrArray *subjects,
            SpoorLookSubject kind,
            const char *name,
            const char *title,
            const SpoorBrain *brain)
{
  SpoorSubject *subject = spoor_subjects_add (subjects, kind, name, title);

  subject->has_facings = true;
  if (brain == NULL || brain->modes->len == 0 || subject->modes != NULL)
    return;
  subject->modes = g_new0 (char *, brain->modes->len + 1);
  for (guint i = 0; i < brain->modes->len; i++)
    subject->modes[i] = g_strdup (spoor_brain_get_mode (brain, i)->name);
}

static const SpoorBrain *
get_brain (const SpoorMazeLevel *level, SpoorActorType type, const SpoorActor *actor)
{
  return type == SPOOR_ENEMY ? spoor_maze_find_brain (level, actor->brains[0]) : NULL;
}

/* An actor that came with a sprite keeps to that, whatever its breed looks like. */
static void
add_actor (GPtrArray *subjects, const SpoorMazeLevel *level, SpoorActorType type, guint index)
{
  const SpoorActor *actor = spoor_maze_get_actor (level, type, index);
  const SpoorBrain *brain = get_brain (level, type, actor);
  g_autofree char *player = g_strdup_printf (_ ("Player %u"), index + 1);
  const char *title = type == SPOOR_PLAYER ? player : brain != NULL ? spoor_brain_get_title (brain) : NULL;

  if (title == NULL)
    return;
  if (actor->sprite != NULL)
    add_figure (subjects, SPOOR_LOOK_SPRITE, actor->sprite, title, brain);
  else if (type == SPOOR_ENEMY)
    add_figure (subjects, SPOOR_LOOK_BREED, brain->name, title, brain);
  else if (index == 0)
    add_figure (subjects, SPOOR_LOOK_PLAYER, NULL, _ ("Player"), NULL);
  else
    add_figure (subjects, SPOOR_LOOK_PLAYER, (const char[]){ (char) ('1' + index), '\0' }, title, NULL);
}

static void
list (const SpoorLevel *base, GPtrArray *subjects)
{
  const SpoorMazeLevel *level = spoor_maze_level (base);

  add_type (subjects, level->types[SPOOR_WALL]);
  for (guint i = 0; i < level->n_types; i++)
    add_type (subjects, level->types[i]);
  for (guint i = 0; i < spoor_maze_count_actors (level, SPOOR_PLAYER); i++)
    add_actor (subjects, level, SPOOR_PLAYER, i);
  for (guint i = 0; i < spoor_maze_count_actors (level, SPOOR_ENEMY); i++)
    add_actor (subjects, level, SPOOR_ENEMY, i);
}

static void
draw_sprite (cairo_t *cr, const SpoorMazeLevel *level, const char *sprite, double size)
{
  for (SpoorActorType type = 0; type < SPOOR_N_ACTOR_TYPES; type++)
    for (guint i = 0; i < spoor_maze_count_actors (level, type); i++)
      if (g_strcmp0 (spoor_maze_get_actor (level, type, i)->sprite, sprite) == 0)
        {
          spoor_maze_draw_own_icon (cr, level, type, i, size);
          return;
        }
}

static void
draw (cairo_t *cr, const SpoorLevel *base, const SpoorSubject *subject, double size)
{
  const SpoorMazeLevel *level = spoor_maze_level (base);
  SpoorTerrain terrain =
      subject->subject == SPOOR_LOOK_TILE ? spoor_maze_find_letter (level, *subject->name) : SPOOR_NO_TERRAIN;

  if (terrain != SPOOR_NO_TERRAIN)
    spoor_maze_draw_state_icon (cr, level, level->types[terrain], true, size);
  else if (subject->subject == SPOOR_LOOK_SPRITE)
    draw_sprite (cr, level, subject->name, size);
  else if (subject->subject == SPOOR_LOOK_BREED)
    spoor_maze_draw_figure_icon (cr, level, SPOOR_ENEMY, spoor_maze_find_brain (level, subject->name), NULL,
                                 0, size);
  else if (subject->subject == SPOOR_LOOK_PLAYER)
    spoor_maze_draw_figure_icon (cr, level, SPOOR_PLAYER, NULL, NULL,
                                 subject->name != NULL ? *subject->name - '1' : 0, size);
}

static void
decorate (SpoorSession *session, const SpoorSheetBlock *block, bool is_above)
{
  spoor_maze_editor_choose_decoration (
      spoor_session_get_maze_editor (session),
      &(SpoorDecoration){ block->sheet, block->first, block->columns, block->rows, is_above });
  spoor_editor_set_tool (spoor_session_get_editor (session), &spoor_tool_decorate);
}

const SpoorSkinKind spoor_maze_skin_kind = { list, draw, decorate };
