/* Makes players, enemies and checkpoints of cells and objects, and hands the routes to the enemies. */
#include <glib/gi18n-lib.h>

#include "formats/import/import-private.h"
#include "formats/import/property-names.h"
#include "maze/level/level-file.h"

/* The presets for an enemy that names none. */
#define PATROLLING_BRAIN "sentry"
#define HUNTING_BRAIN "eye-smart"

typedef struct
{
  SpoorTile at;
  JsonObject *form;          /* borrowed */
  const SpoorObject *object; /* NULL for a cell */
} Enemy;

typedef struct
{
  SpoorImport *import;
  JsonArray *lists[SPOOR_N_ACTOR_TYPES];
  GArray *enemies;
  GPtrArray *routes;     /* the lines that no enemy has yet, as SpoorObjects */
  GHashTable *waypoints; /* a tile's index to that of its checkpoint, plus one */
  guint n_outside;
  guint n_excess[SPOOR_N_ACTOR_TYPES];
} Cast;

/* Returns the new actor's file form, or NULL. A level that Spoor exported may have been unfinished, and comes
 * back so. */
static JsonObject *
add_actor (Cast *cast, SpoorActorType type, SpoorTile at)
{
  JsonObject *form;
  JsonArray *pair;

  if (!spoor_import_contains (cast->import, at) && !cast->import->is_ours)
    {
      cast->n_outside++;
      return NULL;
    }
  if (json_array_get_length (cast->lists[type]) == spoor_maze_get_actor_limit (type))
    {
      cast->n_excess[type]++;
      return NULL;
    }
  form = json_object_new ();
  pair = json_array_new ();
  json_array_add_int_element (pair, at.x);
  json_array_add_int_element (pair, at.y);
  json_object_set_array_member (form, "at", pair);
  json_array_add_object_element (cast->lists[type], form);
  return form;
}

/* Routes that cross share a checkpoint. */
static JsonArray *
add_route (Cast *cast, const GArray *points)
{
  JsonArray *route = json_array_new ();
  guint last = 0;

  for (guint i = 0; i < points->len; i++)
    {
      SpoorTile at = spoor_import_locate (cast->import, g_array_index (points, SpoorPoint, i));
      gpointer key = GUINT_TO_POINTER ((guint) at.y * SPOOR_MAX_SIDE + (guint) at.x);
      guint number = spoor_import_contains (cast->import, at)
                         ? GPOINTER_TO_UINT (g_hash_table_lookup (cast->waypoints, key))
                         : 0;

      if (number == 0 && add_actor (cast, SPOOR_CHECKPOINT, at) != NULL)
        number = json_array_get_length (cast->lists[SPOOR_CHECKPOINT]);
      if (number == 0 || number == last)
        continue;
      if (spoor_import_contains (cast->import, at))
        g_hash_table_insert (cast->waypoints, key, GUINT_TO_POINTER (number));
      if (json_array_get_length (route) < SPOOR_MAX_ROUTE)
        json_array_add_int_element (route, number - 1);
      else
        cast->n_excess[SPOOR_CHECKPOINT]++;
      last = number;
    }
  return route;
}

static bool
is_path (const SpoorObject *object)
{
  return object->shape == SPOOR_SHAPE_LINE || object->shape == SPOOR_SHAPE_POLYGON;
}

static bool
is_direction (const char *word)
{
  for (const char *const *direction = spoor_direction_words; word != NULL && *direction != NULL; direction++)
    if (g_ascii_strcasecmp (word, *direction) == 0)
      return true;
  return false;
}

static void
dress (const Cast *cast, JsonObject *form, SpoorActorType type, const SpoorObject *object)
{
  const SpoorSymbol *symbol = spoor_source_get_symbol (cast->import->mapping->source, object->symbol);
  const char *facing = spoor_properties_get_text (object->properties, "facing");
  const char *brain = spoor_properties_get_text (object->properties, "brain");

  if (type == SPOOR_ENEMY && *symbol->name != '\0')
    json_object_set_string_member (form, "name", symbol->name);
  if (type != SPOOR_CHECKPOINT && is_direction (facing))
    json_object_set_string_member (form, "facing", facing);
  spoor_import_properties (object->properties, form);
  if (type == SPOOR_ENEMY && brain != NULL && *brain != '\0' && !json_object_has_member (form, "brains"))
    json_object_set_string_member (form, "brain", brain);
}

static void
place (Cast *cast, SpoorMeaning meaning, SpoorTile at, const SpoorObject *object)
{
  Enemy enemy = { at, add_actor (cast, meaning.actor, at), object };

  if (enemy.form != NULL && object != NULL)
    dress (cast, enemy.form, meaning.actor, object);
  if (enemy.form == NULL || meaning.actor != SPOOR_ENEMY)
    return;
  if (meaning.brain != NULL &&
      (object == NULL || spoor_properties_get_text (object->properties, "brain") == NULL))
    {
      json_object_remove_member (enemy.form, "brains");
      json_object_set_string_member (enemy.form, "brain", meaning.brain);
    }
  g_array_append_val (cast->enemies, enemy);
}

static void
place_all (Cast *cast)
{
  const SpoorImport *import = cast->import;

  for (guint i = 0; i < import->extras->len; i++)
    {
      const SpoorExtra *extra = &g_array_index (import->extras, SpoorExtra, i);

      place (cast, import->mapping->symbols[extra->symbol].meaning, extra->at, NULL);
    }
  for (guint i = 0; i < import->map->objects->len; i++)
    {
      SpoorObject *object = &g_array_index (import->map->objects, SpoorObject, i);
      SpoorMeaning meaning = import->mapping->symbols[object->symbol].meaning;

      if (meaning.type != SPOOR_MEANS_ACTOR)
        continue;
      if (meaning.actor == SPOOR_CHECKPOINT && (is_path (object) || object->route != NULL))
        g_ptr_array_add (cast->routes, object);
      else
        place (cast, meaning, spoor_import_locate (import, object->anchor), object);
    }
}

static const GArray *
get_points (const SpoorObject *route)
{
  return route->route != NULL ? route->route : route->outline;
}

/* An enemy's property `route`, `path` or `patrol` may point at a line, or name it. */
static const SpoorObject *
find_named_route (const Cast *cast, const SpoorObject *object)
{
  static const char *const keys[] = { "route", "path", "patrol" };

  for (gsize i = 0; object->properties != NULL && i < G_N_ELEMENTS (keys); i++)
    {
      JsonNode *link = json_object_get_member (object->properties, keys[i]);
      const char *name = spoor_properties_get_text (object->properties, keys[i]);

      for (guint place = 0; link != NULL && place < cast->routes->len; place++)
        {
          const SpoorObject *route = cast->routes->pdata[place];

          if (name != NULL
                  ? *name != '\0' &&
                        g_str_equal (
                            name,
                            spoor_source_get_symbol (cast->import->mapping->source, route->symbol)->name)
                  : json_node_get_value_type (link) == G_TYPE_INT64 && json_node_get_int (link) == route->id)
            return route;
        }
    }
  return NULL;
}

static Enemy *
find_nearest_idle (const Cast *cast, const GArray *points)
{
  Enemy *nearest = NULL;
  gint64 least = G_MAXINT64;

  for (guint i = 0; i < cast->enemies->len; i++)
    {
      Enemy *enemy = &g_array_index (cast->enemies, Enemy, i);
      bool is_idle = !json_object_has_member (enemy->form, "route");

      for (guint place = 0; is_idle && place < MIN (points->len, 16); place++)
        {
          gint64 distance2 = spoor_tile_distance2 (
              enemy->at, spoor_import_locate (cast->import, g_array_index (points, SpoorPoint, place)));

          if (distance2 < least)
            {
              least = distance2;
              nearest = enemy;
            }
        }
    }
  return nearest;
}

static void
hand_out_routes (Cast *cast)
{
  g_autoptr (GHashTable) claimed = g_hash_table_new (NULL, NULL);
  bool has_idle = true;

  for (guint i = 0; i < cast->enemies->len; i++)
    {
      const Enemy *enemy = &g_array_index (cast->enemies, Enemy, i);
      const SpoorObject *route = enemy->object;

      if (route != NULL && route->route == NULL && !is_path (route))
        route = find_named_route (cast, route);
      if (route == NULL)
        continue;
      json_object_set_array_member (enemy->form, "route", add_route (cast, get_points (route)));
      g_hash_table_add (claimed, (gpointer) route);
    }
  for (guint i = 0; i < cast->routes->len; i++)
    {
      const GArray *points = get_points (cast->routes->pdata[i]);
      g_autoptr (JsonArray) route = NULL;
      const Enemy *enemy;

      if (g_hash_table_contains (claimed, cast->routes->pdata[i]) || points->len == 0)
        continue;
      route = add_route (cast, points);
      enemy = has_idle ? find_nearest_idle (cast, points) : NULL;
      has_idle = enemy != NULL;
      if (enemy != NULL)
        json_object_set_array_member (enemy->form, "route", g_steal_pointer (&route));
    }
}

static void
give_brains (const Cast *cast)
{
  bool has_loose_checkpoints =
      json_array_get_length (cast->lists[SPOOR_CHECKPOINT]) > g_hash_table_size (cast->waypoints);

  for (guint i = 0; i < cast->enemies->len; i++)
    {
      JsonObject *form = g_array_index (cast->enemies, Enemy, i).form;
      const char *brain =
          has_loose_checkpoints || json_object_has_member (form, "route") ? PATROLLING_BRAIN : HUNTING_BRAIN;

      if (json_object_has_member (form, "brain") || json_object_has_member (form, "brains"))
        continue;
      json_object_set_string_member (form, "brain", brain);
      spoor_notes_add (cast->import->notes, _ ("Gave the brain “%s” to enemies that name none."), brain);
    }
}

void
spoor_import_cast (SpoorImport *import, JsonObject *form)
{
  g_autoptr (GArray) enemies = g_array_new (FALSE, FALSE, sizeof (Enemy));
  g_autoptr (GPtrArray) routes = g_ptr_array_new ();
  g_autoptr (GHashTable) waypoints = g_hash_table_new (NULL, NULL);
  Cast cast = { import, .enemies = enemies, .routes = routes, .waypoints = waypoints };

  for (SpoorActorType type = 0; type < SPOOR_N_ACTOR_TYPES; type++)
    json_object_set_array_member (form, spoor_actor_keys[type], cast.lists[type] = json_array_new ());
  place_all (&cast);
  hand_out_routes (&cast);
  give_brains (&cast);
  if (cast.n_outside > 0)
    spoor_notes_add (import->notes,
                     g_dngettext (GETTEXT_PACKAGE, "Left out %u actor that stands outside “%s”.",
                                  "Left out %u actors that stand outside “%s”.", cast.n_outside),
                     cast.n_outside, import->map->name);
  for (SpoorActorType type = 0; type < SPOOR_N_ACTOR_TYPES; type++)
    if (cast.n_excess[type] > 0)
      spoor_notes_add (import->notes, _ ("Left out the %s of “%s” past the limit of %u."),
                       spoor_actor_keys[type], import->map->name, spoor_maze_get_actor_limit (type));
}
