/* The map's actors are known by their objects' ids, and the level's by the origins that they carry. Each gets
 * one number for all three versions, which stands in routes in place of a checkpoint's index. */
#include <glib/gi18n-lib.h>

#include "formats/link/merge-private.h"
#include "maze/level/level-file.h"
#include "maze/level/link.h"

#define NO_CHECKPOINT (1 << 20) /* plus the index, in a route that is unfinished */

typedef struct
{
  int index[SPOOR_N_VERSIONS]; /* or SPOOR_NO_PARTNER */
  bool stays;
  int merged; /* its index in the end */
} Identity;

typedef struct
{
  SpoorMerge *merge;
  SpoorActorType type;
  GArray *identities; /* those of the earlier import come first, in its order */
  int *numbers[SPOOR_N_VERSIONS];
  JsonArray *lists[SPOOR_N_VERSIONS];
} Roster;

typedef enum
{
  BY_ORIGIN = 1 << 0, /* or by id */
  BY_PLACE = 1 << 1,
  BY_NAME = 1 << 2,
  BY_BRAIN = 1 << 3,
} Likeness;

static Identity *
get_identity (const Roster *roster, guint number)
{
  return &g_array_index (roster->identities, Identity, number);
}

static const SpoorActor *
get_actor (const Roster *roster, SpoorVersion version, guint index)
{
  return spoor_maze_get_actor (roster->merge->levels[version], roster->type, index);
}

static guint
count_actors (const Roster *roster, SpoorVersion version)
{
  return spoor_maze_count_actors (roster->merge->levels[version], roster->type);
}

static bool
is_same (const Roster *roster, guint old, SpoorVersion version, guint index, Likeness likeness)
{
  const SpoorActor *a = get_actor (roster, SPOOR_BEFORE, old);
  const SpoorActor *b = get_actor (roster, version, index);
  const char *old_id = roster->merge->baselines[SPOOR_BEFORE]->ids[roster->type]->pdata[old];
  const char *id =
      version == SPOOR_AFTER ? roster->merge->baselines[SPOOR_AFTER]->ids[roster->type]->pdata[index] : "";

  if ((likeness & BY_PLACE) && !spoor_tile_equal (a->at, b->at))
    return false;
  if (likeness & BY_ORIGIN)
    return version == SPOOR_EDITED ? b->origin == old + 1 : *id != '\0' && g_str_equal (id, old_id);
  if (version == SPOOR_EDITED ? b->origin != SPOOR_ORIGIN_UNKNOWN : *id != '\0' && *old_id != '\0')
    return false;
  if ((likeness & BY_NAME) && (g_strcmp0 (a->name, b->name) != 0 || (likeness == BY_NAME && a->name == NULL)))
    return false;
  return !(likeness & BY_BRAIN) || a->brains == NULL ||
         g_strv_equal ((const char *const *) a->brains, (const char *const *) b->brains);
}

static void
bind_actor (Roster *roster, guint number, SpoorVersion version, guint index)
{
  if (number == roster->identities->len)
    g_array_append_vals (roster->identities,
                         (&(Identity){ { SPOOR_NO_PARTNER, SPOOR_NO_PARTNER, SPOOR_NO_PARTNER } }), 1);
  get_identity (roster, number)->index[version] = (int) index;
  roster->numbers[version][index] = (int) number;
}

/* What has no id, as a letter in a text has none, is known by its name, its place, and last its sort. */
static void
pair_up (Roster *roster, SpoorVersion version)
{
  static const Likeness tests[] = { BY_ORIGIN | BY_PLACE, BY_ORIGIN, BY_NAME | BY_PLACE, BY_NAME, BY_PLACE,
                                    BY_NAME | BY_BRAIN };

  for (gsize test = 0; test < G_N_ELEMENTS (tests); test++)
    for (guint old = 0; old < count_actors (roster, SPOOR_BEFORE); old++)
      for (guint i = 0; get_identity (roster, old)->index[version] == SPOOR_NO_PARTNER &&
                        i < count_actors (roster, version);
           i++)
        if (roster->numbers[version][i] == SPOOR_NO_PARTNER && is_same (roster, old, version, i, tests[test]))
          bind_actor (roster, old, version, i);
}

/* What both sides added in one place is one actor. */
static guint
find_twin (const Roster *roster, guint index)
{
  guint number = count_actors (roster, SPOOR_BEFORE);

  while (number < roster->identities->len &&
         (get_identity (roster, number)->index[SPOOR_AFTER] != SPOOR_NO_PARTNER ||
          !spoor_tile_equal (
              get_actor (roster, SPOOR_EDITED, get_identity (roster, number)->index[SPOOR_EDITED])->at,
              get_actor (roster, SPOOR_AFTER, index)->at)))
    number++;
  return number;
}

/* A level that was exported over its own map has new ids there, but the same actors. */
static bool
is_mirrored (const SpoorMerge *merge)
{
  for (SpoorActorType type = 0; type < SPOOR_N_ACTOR_TYPES; type++)
    if (!spoor_json_is_same (json_object_get_member (merge->forms[SPOOR_AFTER], spoor_actor_keys[type]),
                             json_object_get_member (merge->forms[SPOOR_EDITED], spoor_actor_keys[type])))
      return false;
  return true;
}

static void
call_roster (Roster *roster)
{
  roster->identities = g_array_new (FALSE, FALSE, sizeof (Identity));
  for (SpoorVersion version = 0; version < SPOOR_N_VERSIONS; version++)
    {
      JsonNode *list = json_object_get_member (roster->merge->forms[version], spoor_actor_keys[roster->type]);

      roster->lists[version] = list != NULL ? json_node_dup_array (list) : json_array_new ();
      roster->numbers[version] = g_new (int, count_actors (roster, version) + 1);
      for (guint i = 0; i < count_actors (roster, version); i++)
        roster->numbers[version][i] = SPOOR_NO_PARTNER;
    }
  for (guint i = 0; i < count_actors (roster, SPOOR_BEFORE); i++)
    bind_actor (roster, i, SPOOR_BEFORE, i);
  pair_up (roster, SPOOR_EDITED);
  pair_up (roster, SPOOR_AFTER);
  for (guint i = 0; i < count_actors (roster, SPOOR_EDITED); i++)
    if (roster->numbers[SPOOR_EDITED][i] == SPOOR_NO_PARTNER)
      bind_actor (roster, roster->identities->len, SPOOR_EDITED, i);
  for (guint i = 0; i < count_actors (roster, SPOOR_AFTER); i++)
    if (roster->numbers[SPOOR_AFTER][i] == SPOOR_NO_PARTNER)
      bind_actor (roster, find_twin (roster, i), SPOOR_AFTER, i);
}

static JsonNode *
get_node (const Roster *roster, const Identity *identity, SpoorVersion version)
{
  return identity->index[version] != SPOOR_NO_PARTNER
             ? json_array_get_element (roster->lists[version], identity->index[version])
             : NULL;
}

static JsonArray *
get_route (JsonObject *enemy)
{
  return json_object_has_member (enemy, "route") ? json_object_get_array_member (enemy, "route") : NULL;
}

/* One brain and several are two keys, but one thing to change. */
static void
respell (const Roster *enemies, const Roster *checkpoints, SpoorVersion version)
{
  for (guint i = 0; i < json_array_get_length (enemies->lists[version]); i++)
    {
      JsonObject *enemy = json_array_get_object_element (enemies->lists[version], i);
      JsonArray *route = get_route (enemy);

      for (guint place = 0; route != NULL && place < json_array_get_length (route); place++)
        {
          gint64 index = json_array_get_int_element (route, place);

          json_node_set_int (json_array_get_element (route, place),
                             index < count_actors (checkpoints, version)
                                 ? checkpoints->numbers[version][index]
                                 : NO_CHECKPOINT + index);
        }
      if (!json_object_has_member (enemy, "brain"))
        continue;
      json_object_set_array_member (enemy, "brains", json_array_new ());
      json_array_add_string_element (json_object_get_array_member (enemy, "brains"),
                                     json_object_get_string_member (enemy, "brain"));
      json_object_remove_member (enemy, "brain");
    }
}

static void
decide (const Roster *roster, Identity *identity)
{
  SpoorVersion named = identity->index[SPOOR_EDITED] != SPOOR_NO_PARTNER ? SPOOR_EDITED : SPOOR_AFTER;
  JsonNode *before = get_node (roster, identity, SPOOR_BEFORE);
  JsonNode *after = get_node (roster, identity, SPOOR_AFTER);
  JsonNode *edited = get_node (roster, identity, SPOOR_EDITED);
  g_autofree char *name = NULL;

  if (after == NULL && edited == NULL)
    return;
  name = spoor_maze_name_actor (roster->merge->levels[named], roster->type, identity->index[named]);
  identity->stays = before == NULL || (after != NULL && edited != NULL);
  if (after != NULL && edited != NULL)
    {
      g_autoptr (JsonObject) nothing = json_object_new ();

      spoor_merge_members (roster->merge,
                           (JsonObject *const[]){ before != NULL ? json_node_get_object (before) : nothing,
                                                  json_node_get_object (after),
                                                  json_node_get_object (edited) },
                           name);
    }
  else if (before != NULL && edited != NULL && !spoor_json_is_same (before, edited))
    identity->stays =
        !spoor_merge_conflict (roster->merge, _ ("%s was changed here, and removed in the map."), name);
  else if (before != NULL && after != NULL && !spoor_json_is_same (before, after))
    identity->stays =
        spoor_merge_conflict (roster->merge, _ ("%s of the map was removed here, and changed there."), name);
}

static JsonObject *
get_merged (const Roster *roster, const Identity *identity)
{
  return json_node_get_object (get_node (
      roster, identity, identity->index[SPOOR_EDITED] != SPOOR_NO_PARTNER ? SPOOR_EDITED : SPOOR_AFTER));
}

/* A checkpoint that the map removed stays for a route that was made here. */
static void
keep_posts (const Roster *enemies, const Roster *checkpoints)
{
  for (guint i = 0; i < enemies->identities->len; i++)
    {
      JsonArray *route = get_identity (enemies, i)->stays
                             ? get_route (get_merged (enemies, get_identity (enemies, i)))
                             : NULL;

      for (guint place = 0; route != NULL && place < json_array_get_length (route); place++)
        if (json_array_get_int_element (route, place) < NO_CHECKPOINT)
          {
            Identity *post = get_identity (checkpoints, json_array_get_int_element (route, place));

            post->stays |= post->index[SPOOR_EDITED] != SPOOR_NO_PARTNER;
          }
    }
}

/* The level's own order is kept, since enemies move in it. */
static void
line_up (const Roster *roster)
{
  JsonArray *list = json_array_new ();

  for (SpoorVersion version = SPOOR_EDITED; version >= SPOOR_AFTER; version--)
    for (guint i = 0; i < count_actors (roster, version); i++)
      {
        Identity *identity = get_identity (roster, roster->numbers[version][i]);

        if (!identity->stays || (version == SPOOR_AFTER && identity->index[SPOOR_EDITED] != SPOOR_NO_PARTNER))
          continue;
        identity->stays = json_array_get_length (list) < spoor_maze_get_actor_limit (roster->type);
        identity->merged = (int) json_array_get_length (list);
        if (!identity->stays)
          {
            spoor_notes_add (roster->merge->update->notes,
                             _ ("Left out the %s of “%s” past the limit of %u."),
                             spoor_actor_keys[roster->type],
                             spoor_level_get_title (&roster->merge->levels[SPOOR_EDITED]->base),
                             spoor_maze_get_actor_limit (roster->type));
            continue;
          }
        json_array_add_object_element (list, json_object_ref (get_merged (roster, identity)));
        g_array_append_vals (roster->merge->origins[roster->type],
                             &(guint){ identity->index[SPOOR_AFTER] + 1 }, 1);
      }
  json_object_set_array_member (roster->merge->forms[SPOOR_EDITED], spoor_actor_keys[roster->type], list);
}

static void
renumber_route (JsonArray *enemies, guint index, JsonNode *enemy, gpointer checkpoints)
{
  JsonArray *route = get_route (json_node_get_object (enemy));

  for (guint place = route != NULL ? json_array_get_length (route) : 0; place-- > 0;)
    {
      gint64 number = json_array_get_int_element (route, place);

      if (number < NO_CHECKPOINT && !get_identity (checkpoints, number)->stays)
        json_array_remove_element (route, place);
      else
        json_node_set_int (json_array_get_element (route, place),
                           number < NO_CHECKPOINT ? get_identity (checkpoints, number)->merged
                                                  : number - NO_CHECKPOINT);
    }
}

static void
merge_rosters (SpoorMerge *merge)
{
  Roster rosters[SPOOR_N_ACTOR_TYPES];

  for (SpoorActorType type = 0; type < SPOOR_N_ACTOR_TYPES; type++)
    {
      rosters[type] = (Roster){ merge, type };
      call_roster (&rosters[type]);
    }
  for (SpoorVersion version = 0; version < SPOOR_N_VERSIONS; version++)
    respell (&rosters[SPOOR_ENEMY], &rosters[SPOOR_CHECKPOINT], version);
  for (SpoorActorType type = 0; type < SPOOR_N_ACTOR_TYPES; type++)
    for (guint i = 0; i < rosters[type].identities->len; i++)
      decide (&rosters[type], get_identity (&rosters[type], i));
  keep_posts (&rosters[SPOOR_ENEMY], &rosters[SPOOR_CHECKPOINT]);
  for (SpoorActorType type = 0; type < SPOOR_N_ACTOR_TYPES; type++)
    line_up (&rosters[type]);
  json_array_foreach_element (
      json_object_get_array_member (merge->forms[SPOOR_EDITED], spoor_actor_keys[SPOOR_ENEMY]),
      renumber_route, &rosters[SPOOR_CHECKPOINT]);
  for (SpoorActorType type = 0; type < SPOOR_N_ACTOR_TYPES; type++)
    {
      g_array_unref (rosters[type].identities);
      for (SpoorVersion version = 0; version < SPOOR_N_VERSIONS; version++)
        {
          g_free (rosters[type].numbers[version]);
          json_array_unref (rosters[type].lists[version]);
        }
    }
}

void
spoor_merge_actors (SpoorMerge *merge)
{
  bool is_done = is_mirrored (merge);

  if (!is_done)
    merge_rosters (merge);
  for (SpoorActorType type = 0; type < SPOOR_N_ACTOR_TYPES; type++)
    {
      for (guint origin = 1; is_done && origin <= spoor_maze_count_actors (merge->levels[SPOOR_EDITED], type);
           origin++)
        g_array_append_val (merge->origins[type], origin);
      json_object_remove_member (merge->forms[SPOOR_BEFORE], spoor_actor_keys[type]);
      json_object_remove_member (merge->forms[SPOOR_AFTER], spoor_actor_keys[type]);
    }
}
