/* The ready-made tile types, counters and actions. */
#include "base/json-parse.h"
#include "brain-resources.h"
#include "maze/level/legend.h"

typedef struct
{
  SpoorMazeLevel *level;
  GPtrArray *actions;
} Kit;

static Kit *
load_kit (void)
{
  g_autoptr (GBytes) bytes = g_resource_lookup_data (
      spoor_brain_get_resource (), "/io/github/spoor/Spoor/kit.json", G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_autoptr (JsonNode) root = spoor_json_parse (bytes, NULL);
  SpoorReadLog log = { 0 };
  SpoorValue object = spoor_value_root (&log, root);
  SpoorValue actions = spoor_value_member (&object, "actions");
  Kit *kit = g_new (Kit, 1);

  *kit = (Kit){ spoor_maze_shared_new (), g_ptr_array_new () };
  spoor_maze_read_legend (kit->level, &object);
  for (guint i = 0; i < spoor_value_length (&actions, G_MAXUINT); i++)
    {
      SpoorValue action = spoor_value_element (&actions, i);

      g_ptr_array_add (kit->actions, spoor_player_action_read (&action));
    }
  g_assert_no_error (log.error);
  return kit;
}

static const Kit *
get_kit (void)
{
  static Kit *kit;

  if (g_once_init_enter (&kit))
    g_once_init_leave (&kit, load_kit ());
  return kit;
}

const SpoorMazeLevel *
spoor_kit_get (void)
{
  return get_kit ()->level;
}

const GPtrArray *
spoor_kit_get_actions (void)
{
  return get_kit ()->actions;
}
