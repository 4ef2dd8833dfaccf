#include "maze/level/link.h"

#include "maze/level/level-file.h"

/* A path need not be UTF-8, so what is not is escaped as in a URI. */
#define PLAIN_IN_PATH "/ !$&'()*+,;=:@[]{}#?^`|<>\"\\"

void
spoor_maze_link_init_copy (SpoorMazeLink *copy, const SpoorMazeLink *link)
{
  *copy = *link;
  if (link->choices == NULL)
    return;
  g_ref_string_acquire (link->choices);
  g_ref_string_acquire (link->baseline);
}

void
spoor_maze_link_clear (SpoorMazeLink *link)
{
  g_clear_pointer (&link->choices, g_ref_string_release);
  g_clear_pointer (&link->baseline, g_ref_string_release);
}

void
spoor_maze_set_link (SpoorMazeLevel *level, const char *map_path, const char *choices, const char *baseline)
{
  SpoorMazeLink old = level->link;

  spoor_set_text (&level->base.map_path, map_path);
  level->link = (SpoorMazeLink){ g_ref_string_new (choices), g_ref_string_new (baseline),
                                 spoor_grid_get_area (&level->grid) };
  spoor_maze_link_clear (&old);
}

void
spoor_maze_link_resize (SpoorMazeLink *link, const SpoorGrid *old, SpoorArea area)
{
  bool is_known = link->area.width == old->width && link->area.height == old->height;

  link->area = (SpoorArea){ CLAMP (link->area.x + area.x, -SPOOR_MAX_RANGE, SPOOR_MAX_RANGE),
                            CLAMP (link->area.y + area.y, -SPOOR_MAX_RANGE, SPOOR_MAX_RANGE),
                            is_known ? area.width : 0, is_known ? area.height : 0 };
}

static gint64
read_part (const SpoorValue *list, guint index, gint64 min, gint64 max)
{
  SpoorValue part = index < spoor_value_length (list, 4) ? spoor_value_element (list, index)
                                                         : spoor_value_root (list->log, NULL);

  return spoor_value_int (&part, min, max, 0);
}

/* Each entry is an origin and where that actor stood, which finds it again in a list that was edited by hand.
 */
static void
read_origins (SpoorMazeLevel *level, SpoorActorType type, const SpoorValue *list)
{
  guint count = spoor_maze_count_actors (level, type);

  for (guint i = 0; i < count; i++)
    spoor_maze_edit_actor (level, type, i)->origin = SPOOR_ORIGIN_UNKNOWN;
  for (guint i = 0; i < spoor_value_length (list, spoor_maze_get_actor_limit (type)); i++)
    {
      SpoorValue entry = spoor_value_element (list, i);
      gint64 origin = read_part (&entry, 0, -1, G_MAXINT);
      SpoorTile at = { read_part (&entry, 1, G_MININT, G_MAXINT), read_part (&entry, 2, G_MININT, G_MAXINT) };

      for (guint step = 0; step < count; step++)
        {
          SpoorActor *actor = spoor_maze_edit_actor (level, type, (i + step) % count);

          if (actor->origin != SPOOR_ORIGIN_UNKNOWN || !spoor_tile_equal (actor->at, at))
            continue;
          actor->origin = (guint) origin;
          break;
        }
    }
}

void
spoor_maze_read_link (SpoorMazeLevel *level, const SpoorValue *object)
{
  SpoorValue link = spoor_value_member (object, SPOOR_LINK_KEY);
  SpoorValue map = spoor_value_member (&link, "map");
  SpoorValue area = spoor_value_member (&link, "area");
  SpoorValue choices = spoor_value_member (&link, "choices");
  g_autofree char *path = NULL;
  g_autofree char *choices_text = NULL;

  if (!spoor_value_is_object (&link) || !spoor_value_require (&map))
    return;
  path = g_uri_unescape_string (spoor_value_text (&map, ""), NULL);
  choices_text = spoor_value_is_object (&choices) ? spoor_json_to_text (choices.node) : g_strdup ("{}");
  spoor_maze_set_link (level, path != NULL ? path : spoor_value_text (&map, ""), choices_text,
                       spoor_read_text (&link, "baseline", ""));
  level->link.area =
      (SpoorArea){ read_part (&area, 0, -SPOOR_MAX_RANGE, SPOOR_MAX_RANGE),
                   read_part (&area, 1, -SPOOR_MAX_RANGE, SPOOR_MAX_RANGE),
                   read_part (&area, 2, 0, SPOOR_MAX_SIDE), read_part (&area, 3, 0, SPOOR_MAX_SIDE) };
  for (SpoorActorType type = 0; type < SPOOR_N_ACTOR_TYPES; type++)
    {
      SpoorValue list = spoor_value_member (&link, spoor_actor_keys[type]);

      read_origins (level, type, &list);
    }
}

static void
write_numbers (SpoorWriter *writer, const char *key, const int *numbers, guint count)
{
  spoor_write_array (writer, key, SPOOR_LAYOUT_INLINE);
  for (guint i = 0; i < count; i++)
    spoor_write_int (writer, NULL, numbers[i]);
  spoor_write_end (writer);
}

void
spoor_maze_write_link (const SpoorMazeLevel *level, SpoorWriter *writer)
{
  SpoorArea area = level->link.area;
  g_autofree char *path = NULL;
  g_autofree char *choices = NULL;

  if (level->base.map_path == NULL)
    return;
  path = g_uri_escape_string (level->base.map_path, PLAIN_IN_PATH, TRUE);
  choices = g_strconcat ("\"choices\": ", level->link.choices, NULL);
  spoor_write_object (writer, SPOOR_LINK_KEY, SPOOR_LAYOUT_LINES);
  spoor_write_text (writer, "map", path);
  write_numbers (writer, "area", (const int[]){ area.x, area.y, area.width, area.height }, 4);
  spoor_write_unknown (writer, choices);
  for (SpoorActorType type = 0; type < SPOOR_N_ACTOR_TYPES; type++)
    {
      if (spoor_maze_count_actors (level, type) == 0)
        continue;
      spoor_write_array (writer, spoor_actor_keys[type], SPOOR_LAYOUT_INLINE);
      for (guint i = 0; i < spoor_maze_count_actors (level, type); i++)
        {
          const SpoorActor *actor = spoor_maze_get_actor (level, type, i);

          write_numbers (writer, NULL, (const int[]){ (int) actor->origin, actor->at.x, actor->at.y }, 3);
        }
      spoor_write_end (writer);
    }
  spoor_write_text (writer, "baseline", level->link.baseline);
  spoor_write_end (writer);
}
