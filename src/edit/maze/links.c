#include "edit/maze/links.h"

#include "edit/maze/editor.h"
#include "maze/brain/rules.h"

#define MAX_LINKS 300 /* of each sort; more could not be told apart */

/* What a type or a brain reads and does. The counters are bits by index. */
typedef struct
{
  const SpoorMazeLevel *level;
  guint32 reads;
  guint32 writes;
  SpoorTypeSet names;
  bool reads_points;
  bool is_noisy;
  gint64 alarm2; /* the square of its widest alarm's radius, or -1 */
} Reach;

static guint32
get_counter_bit (const SpoorMazeLevel *level, const char *name)
{
  int index = spoor_maze_find_counter (level, name);

  return index != SPOOR_NO_COUNTER ? 1U << index : 0;
}

static void
on_condition (const SpoorCondition *condition, gpointer data)
{
  Reach *reach = data;

  if (spoor_conditions[condition->type].parameter == SPOOR_PARAMETER_COUNTER)
    reach->reads |= get_counter_bit (reach->level, condition->name);
  reach->reads_points |= (spoor_conditions[condition->type].reads & SPOOR_FACT_POINTS_LEFT) != 0;
}

static void
on_effect (const SpoorEffect *effect, gpointer data)
{
  Reach *reach = data;
  const SpoorEffectInfo *info = &spoor_effects[effect->type];

  if (info->uses & SPOOR_USES_COUNTER)
    reach->writes |= get_counter_bit (reach->level, effect->counter);
  if (info->uses & SPOOR_USES_RADIUS)
    reach->alarm2 =
        MAX (reach->alarm2,
             effect->radius == SPOOR_NO_RANGE ? G_MAXINT64 : (gint64) effect->radius * effect->radius);
  reach->is_noisy |= (info->writes & SPOOR_FACT_NOISE) && info->needs != SPOOR_NEEDS_ENEMY;
}

static void
on_name (SpoorNameKind kind, char **name, gpointer data)
{
  Reach *reach = data;

  if (kind == SPOOR_NAME_TILE_TYPE)
    reach->names |= spoor_type_set_of (spoor_maze_find_type (reach->level, *name));
}

static Reach
study_type (const SpoorMazeLevel *level, SpoorTerrain terrain)
{
  Reach reach = { level, .alarm2 = -1 };

  spoor_tile_type_visit (level->types[terrain], &(SpoorVisitor){ on_condition, on_effect, on_name, &reach });
  return reach;
}

/* One door takes the key that another needs, but a designer does not think of them as linked. */
static bool
affects (const Reach *cause, SpoorTerrain terrain, const Reach *other)
{
  return (cause->writes & other->reads & ~(cause->reads & other->writes)) != 0 ||
         spoor_type_set_has (other->names, terrain) ||
         (other->reads_points && spoor_tile_type_is (cause->level->types[terrain], SPOOR_TILE_SCORES));
}

static void
add_link (GArray *marks, SpoorTile from, SpoorTile to, bool is_incoming)
{
  SpoorTile other = is_incoming ? from : to;

  if (spoor_tile_equal (from, to))
    return;
  spoor_marks_add (marks, SPOOR_MARK_ARROW, is_incoming ? SPOOR_MARK_GUIDE : SPOOR_MARK_HIGHLIGHT,
                   spoor_tile_get_middle (from), spoor_tile_get_middle (to));
  spoor_marks_add_area (marks, SPOOR_MARK_BOX, SPOOR_MARK_HIGHLIGHT, spoor_area_between (other, other));
}

static void
link_tiles (const SpoorMazeLevel *level, SpoorTile tile, SpoorTypeSet types, bool is_incoming, GArray *marks)
{
  g_autoptr (GArray) places = spoor_maze_list_tiles (level, types);

  for (guint i = 0; i < MIN (places->len, MAX_LINKS); i++)
    {
      SpoorTile other = spoor_grid_tile (&level->grid, g_array_index (places, guint, i));

      add_link (marks, is_incoming ? other : tile, is_incoming ? tile : other, is_incoming);
    }
}

static void
link_portal (const SpoorMazeLevel *level, SpoorTile tile, GArray *marks)
{
  g_autoptr (GArray) places =
      spoor_maze_list_tiles (level, spoor_type_set_of (spoor_grid_get (&level->grid, tile)));
  guint place = 0;

  while (g_array_index (places, guint, place) != spoor_grid_index (&level->grid, tile))
    place++;
  add_link (marks, tile,
            spoor_grid_tile (&level->grid, g_array_index (places, guint, (place + 1) % places->len)), false);
}

/* Noises and alarms are shown for enemies where they start. */
static bool
reaches_enemy (const Reach *cause, SpoorTile tile, const SpoorActor *enemy, const SpoorBrain *brain)
{
  gint64 distance2 = spoor_tile_distance2 (tile, enemy->at);
  Reach reach = { cause->level };
  gint64 hearing;

  if (brain == NULL)
    return false;
  hearing = spoor_brain_get_conduct (brain, MAX (spoor_brain_find_mode (brain, enemy->mode), 0)).hearing;
  spoor_brain_visit (brain, &(SpoorVisitor){ on_condition, NULL, on_name, &reach });
  reach.reads_points = false;
  return affects (cause, spoor_grid_get (&cause->level->grid, tile), &reach) || distance2 <= cause->alarm2 ||
         (cause->is_noisy && hearing > 0 && distance2 <= hearing * hearing);
}

void
spoor_maze_mark_links (const SpoorMazeLevel *level, SpoorTile tile, GArray *marks)
{
  SpoorTerrain terrain = spoor_grid_get (&level->grid, tile);
  Reach own = study_type (level, terrain);
  SpoorTypeSet affected = 0;
  SpoorTypeSet causes = 0;

  if (spoor_tile_type_is_built_in (level->types[terrain]))
    return;
  for (SpoorTerrain other = SPOOR_N_TERRAINS; other < level->n_types; other++)
    {
      Reach theirs = study_type (level, other);

      affected |= affects (&own, terrain, &theirs) ? spoor_type_set_of (other) : 0;
      causes |= !own.reads_points && affects (&theirs, other, &own) ? spoor_type_set_of (other) : 0;
    }
  link_tiles (level, tile, affected, false, marks);
  link_tiles (level, tile, causes & ~affected, true, marks);
  if (level->types[terrain]->portal)
    link_portal (level, tile, marks);
  for (guint i = 0; i < MIN (spoor_maze_count_actors (level, SPOOR_ENEMY), MAX_LINKS); i++)
    if (reaches_enemy (&own, tile, spoor_maze_get_actor (level, SPOOR_ENEMY, i),
                       spoor_maze_get_enemy_brain (level, i, 0)))
      add_link (marks, tile, spoor_maze_get_actor (level, SPOOR_ENEMY, i)->at, false);
}
