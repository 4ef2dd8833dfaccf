/* Makes players, enemies and checkpoints of cells and objects, and hands the routes to the enemies. */
#include <glib/gi18n-lib.h>

#include "formats/import/import-private.h"
#include "formats/import/properties.h"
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
  JsonObject *form;
  JsonArray *lists[SPOOR_N_ACTOR_TYPES];
  GArray *enemies;
  GPtrArray *routes;     /* the lines that no enemy has yet, as SpoorObjects */
  GHashTable *waypoints; /* a tile's index to that of its checkpoint, plus one */
  GHashTable *posts;     /* the same for a SpoorObject that became one */
  GHashTable *claimed;   /* the lines and posts that an enemy names */
  guint n_outside;
  guint n_excess[SPOOR_N_ACTOR_TYPES];
} Cast;

/* Returns the new actor's file form, or NULL. A level that Spoor exported may have been unfinished, and comes
 * back so. */
static JsonObject *
add_actor (Cast *cast, SpoorActorType type, SpoorTile at, SpoorPart part)
{
  JsonObject *form;
  JsonArray *pair;

  if (!spoor_map_contains (cast->import->map, at) && !cast->import->is_ours)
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
  g_array_append_val (cast->import->parts[type], part);
  return form;
}

static void
add_stop (Cast *cast, JsonArray *route, guint number)
{
  if (json_array_get_length (route) < SPOOR_MAX_ROUTE)
    json_array_add_int_element (route, number - 1);
  else
    cast->n_excess[SPOOR_CHECKPOINT]++;
}

/* Routes that cross share a checkpoint. */
static void
add_points (Cast *cast, JsonArray *route, const SpoorObject *object, const SpoorPoint *points, guint n_points)
{
  const SpoorMap *map = cast->import->map;
  guint last = 0;

  for (guint i = 0; i < n_points; i++)
    {
      SpoorTile at = spoor_map_locate (map, points[i]);
      gpointer key = GUINT_TO_POINTER (spoor_map_index (map, at));
      guint number =
          spoor_map_contains (map, at) ? GPOINTER_TO_UINT (g_hash_table_lookup (cast->waypoints, key)) : 0;

      if (number == 0 && add_actor (cast, SPOOR_CHECKPOINT, at, (SpoorPart){ object }) != NULL)
        number = json_array_get_length (cast->lists[SPOOR_CHECKPOINT]);
      if (number == 0 || number == last)
        continue;
      if (spoor_map_contains (map, at))
        g_hash_table_insert (cast->waypoints, key, GUINT_TO_POINTER (number));
      add_stop (cast, route, number);
      last = number;
    }
}

static bool
is_path (const SpoorObject *object)
{
  return object->shape == SPOOR_SHAPE_LINE || object->shape == SPOOR_SHAPE_POLYGON;
}

/* Returns the direction as a level spells it, or NULL. */
static const char *
spell_direction (const char *word)
{
  static const char *const spellings[][2] = {
    { "up", " up north " }, { "down", " down south " }, { "left", " left west " }, { "right", " right east " }
  };

  for (gsize i = 0; word != NULL && i < G_N_ELEMENTS (spellings); i++)
    if (spoor_name_is_among (word, spellings[i][1]))
      return spellings[i][0];
  return NULL;
}

/* LDtk spells the values of an enum as identifiers. */
static const char *
spell_brain (const Cast *cast, const char *name)
{
  JsonNode *own = json_object_get_member (cast->form, "brains");
  const SpoorBrain *preset = spoor_find_preset (name);
  JsonObjectIter iter;
  const char *key;

  if (own != NULL && JSON_NODE_HOLDS_OBJECT (own) &&
      !json_object_has_member (json_node_get_object (own), name))
    for (json_object_iter_init_ordered (&iter, json_node_get_object (own));
         json_object_iter_next_ordered (&iter, &key, NULL);)
      if (spoor_names_match (key, name))
        return key;
  return preset != NULL ? preset->name : name;
}

/* A game's own field for how an enemy acts may hold a preset's name. */
static const char *
find_preset (const SpoorObject *object)
{
  const char *name =
      spoor_properties_find_text (object->properties, " ai aitype behaviour behavior personality ");
  const SpoorBrain *preset = name != NULL ? spoor_find_preset (name) : NULL;

  return preset != NULL ? preset->name : NULL;
}

static void
dress (const Cast *cast, JsonObject *form, SpoorActorType type, const SpoorObject *object)
{
  const SpoorSymbol *symbol = spoor_source_get_symbol (cast->import->mapping->source, object->symbol);
  const char *facing = spell_direction (spoor_properties_find_text (object->properties, " facing "));
  const char *brain = type == SPOOR_ENEMY ? spoor_properties_find_text (object->properties, " brain ") : NULL;
  bool has_facing = type != SPOOR_CHECKPOINT && facing != NULL;
  g_autofree char *spent = g_strconcat (has_facing ? " facing " : "", brain != NULL ? " brain " : "", NULL);

  if (type == SPOOR_ENEMY && *symbol->name != '\0')
    json_object_set_string_member (form, "name", symbol->name);
  if (has_facing)
    json_object_set_string_member (form, "facing", facing);
  spoor_properties_import (object->properties, spent, form);
  if (brain == NULL && type == SPOOR_ENEMY && !cast->import->is_ours)
    brain = find_preset (object);
  if (brain != NULL && !json_object_has_member (form, "brains"))
    json_object_set_string_member (form, "brain", spell_brain (cast, brain));
}

/* The designer's choice of a brain comes before the object's own, and that before a guess. */
static void
place (Cast *cast, guint symbol, SpoorTile at, SpoorPart part)
{
  const SpoorChoice *choice = &cast->import->mapping->symbols[symbol];
  SpoorMeaning meaning = choice->meaning;
  Enemy enemy = { at, add_actor (cast, meaning.actor, at, part), part.object };

  if (enemy.form == NULL)
    return;
  if (part.object != NULL)
    dress (cast, enemy.form, meaning.actor, part.object);
  if (meaning.actor == SPOOR_CHECKPOINT && part.object != NULL)
    g_hash_table_insert (cast->posts, (gpointer) part.object,
                         GUINT_TO_POINTER (json_array_get_length (cast->lists[SPOOR_CHECKPOINT])));
  if (meaning.actor != SPOOR_ENEMY)
    return;
  if (meaning.brain != NULL &&
      (choice->basis == SPOOR_BY_USER ||
       !(json_object_has_member (enemy.form, "brain") || json_object_has_member (enemy.form, "brains"))))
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

  for (guint i = 0; i < import->painting->extras->len; i++)
    {
      const SpoorExtra *extra = &g_array_index (import->painting->extras, SpoorExtra, i);

      place (cast, extra->symbol, extra->at, (SpoorPart){ .extra = extra });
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
        place (cast, object->symbol, spoor_map_locate (import->map, object->anchor), (SpoorPart){ object });
    }
}

static const GArray *
get_points (const SpoorObject *route)
{
  return route->route != NULL ? route->route : route->outline;
}

static void
add_path (Cast *cast, JsonArray *route, const SpoorObject *path)
{
  add_points (cast, route, path, (const SpoorPoint *) (gconstpointer) get_points (path)->data,
              get_points (path)->len);
}

/* An enemy may name lines, checkpoints or anything else to walk to. */
static JsonArray *
follow_stops (Cast *cast, const GArray *stops)
{
  JsonArray *route = json_array_new ();

  for (guint i = 0; i < stops->len && json_array_get_length (route) < SPOOR_MAX_ROUTE; i++)
    {
      SpoorObject *stop = spoor_map_get_object (cast->import->map, g_array_index (stops, guint, i));

      g_hash_table_add (cast->claimed, stop);
      if (g_hash_table_contains (cast->posts, stop))
        add_stop (cast, route, GPOINTER_TO_UINT (g_hash_table_lookup (cast->posts, stop)));
      else if (is_path (stop) || stop->route != NULL)
        add_path (cast, route, stop);
      else
        add_points (cast, route, stop, &stop->anchor, 1);
    }
  return route;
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
              enemy->at, spoor_map_locate (cast->import->map, g_array_index (points, SpoorPoint, place)));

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
  bool has_idle = true;

  for (guint i = 0; i < cast->enemies->len; i++)
    {
      const Enemy *enemy = &g_array_index (cast->enemies, Enemy, i);
      const SpoorObject *object = enemy->object;

      if (object != NULL && object->stops != NULL)
        json_object_set_array_member (enemy->form, "route", follow_stops (cast, object->stops));
      else if (object != NULL && (object->route != NULL || is_path (object)))
        {
          json_object_set_array_member (enemy->form, "route", json_array_new ());
          add_path (cast, json_object_get_array_member (enemy->form, "route"), object);
        }
    }
  for (guint i = 0; i < cast->routes->len; i++)
    {
      const GArray *points = get_points (cast->routes->pdata[i]);
      g_autoptr (JsonArray) route = NULL;
      const Enemy *enemy;

      if (g_hash_table_contains (cast->claimed, cast->routes->pdata[i]) || points->len == 0)
        continue;
      route = json_array_new ();
      add_path (cast, route, cast->routes->pdata[i]);
      enemy = has_idle ? find_nearest_idle (cast, points) : NULL;
      has_idle = enemy != NULL;
      if (enemy != NULL)
        json_object_set_array_member (enemy->form, "route", g_steal_pointer (&route));
    }
}

static void
give_brains (const Cast *cast)
{
  guint n_loose = json_array_get_length (cast->lists[SPOOR_CHECKPOINT]) - g_hash_table_size (cast->waypoints);
  g_autoptr (GList) claimed = g_hash_table_get_keys (cast->claimed);

  for (const GList *link = claimed; link != NULL; link = link->next)
    n_loose -= g_hash_table_contains (cast->posts, link->data);
  for (guint i = 0; i < cast->enemies->len; i++)
    {
      JsonObject *form = g_array_index (cast->enemies, Enemy, i).form;
      const char *brain =
          n_loose > 0 || json_object_has_member (form, "route") ? PATROLLING_BRAIN : HUNTING_BRAIN;

      if (json_object_has_member (form, "brain") || json_object_has_member (form, "brains"))
        continue;
      json_object_set_string_member (form, "brain", brain);
      spoor_notes_add (cast->import->guesses, _ ("Gave the brain “%s” to enemies that name none."), brain);
    }
}

void
spoor_import_cast (SpoorImport *import, JsonObject *form)
{
  g_autoptr (GArray) enemies = g_array_new (FALSE, FALSE, sizeof (Enemy));
  g_autoptr (GPtrArray) routes = g_ptr_array_new ();
  g_autoptr (GHashTable) waypoints = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) posts = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) claimed = g_hash_table_new (NULL, NULL);
  Cast cast = { import,
                form,
                .enemies = enemies,
                .routes = routes,
                .waypoints = waypoints,
                .posts = posts,
                .claimed = claimed };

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
