/* Breadth-first searches from a target that stop when they have the answer and go on when asked for more. */
#include "maze/play/pathfinder.h"

#define FIELD_BUDGET_BYTES ((gsize) 512 << 20)
#define FIELD_THRIFT_BYTES ((gsize) 32 << 20) /* past this, stale fields are used again */
#define LOOK_AHEAD 8
#define SMALLEST_PREFETCHED (1 << 17) /* tiles */
#define MIN_FIELDS 1

struct SpoorField
{
  SpoorPathfinder *pathfinder;
  SpoorWalker walker; /* of the latest request */
  SpoorTypeSet ignores;
  guint target; /* these two are its key */
  SpoorTypeSet floors;
  guint64 digging;
  guint64 last_used;
  guint first_turn; /* on which it was asked for */
  guint last_turn;
  guint32 *steps; /* by tile: the distance plus one, or 0 */
  guint32 *queue; /* every tile reached, in order */
  guint head;
  guint tail;
};

static SpoorField *
field_new (SpoorPathfinder *pathfinder)
{
  gsize n_tiles = spoor_grid_count_tiles (&pathfinder->level->grid);
  SpoorField *field = g_new0 (SpoorField, 1);

  /* On a large level these are untouched pages, which cost nothing until a search gets there. */
  field->steps = g_new0 (guint32, n_tiles);
  field->queue = g_new (guint32, n_tiles);
  field->pathfinder = pathfinder;
  return field;
}

static void
field_free (gpointer data)
{
  SpoorField *field = data;

  g_free (field->steps);
  g_free (field->queue);
  g_free (field);
}

static guint
hash_field (gconstpointer data)
{
  const SpoorField *field = data;

  return field->target + (guint) (field->floors * G_GUINT64_CONSTANT (0x9E3779B97F4A7C15) >> 32);
}

static gboolean
fields_are_alike (gconstpointer a, gconstpointer b)
{
  return ((const SpoorField *) a)->target == ((const SpoorField *) b)->target &&
         ((const SpoorField *) a)->floors == ((const SpoorField *) b)->floors;
}

void
spoor_pathfinder_init_fields (SpoorPathfinder *pathfinder)
{
  pathfinder->fields = g_ptr_array_new_with_free_func (field_free);
  pathfinder->fields_by_target = g_hash_table_new (hash_field, fields_are_alike);
  pathfinder->field_budget = FIELD_BUDGET_BYTES;
}

static void
restart (SpoorField *field, guint target, guint64 digging)
{
  gsize n_tiles = spoor_grid_count_tiles (&field->pathfinder->level->grid);

  if (field->tail > n_tiles / 16)
    memset (field->steps, 0, n_tiles * sizeof *field->steps);
  else
    for (guint i = 0; i < field->tail; i++)
      field->steps[field->queue[i]] = 0;
  field->target = target;
  field->digging = digging;
  field->steps[target] = 1;
  field->queue[0] = target;
  field->head = 0;
  field->tail = 1;
}

/* A field goes stale once it has lain idle for longer than it was in use. So the fields that follow a moving
 * player take each other's place, while those to a post stay. */
static SpoorField *
find_stale (const SpoorPathfinder *pathfinder, guint turn)
{
  for (guint i = 0; i < pathfinder->fields->len; i++)
    {
      SpoorField *field = pathfinder->fields->pdata[i];

      if (ABS ((gint64) turn - field->last_turn) > ABS ((gint64) field->last_turn - field->first_turn) + 1)
        return field;
    }
  return NULL;
}

/* Gives up the search that is cheapest to lose. Each one given up moves the clock on by its cost, so a
 * large search outlives many small ones, but not for ever. */
static SpoorField *
find_cheapest (SpoorPathfinder *pathfinder)
{
  SpoorField *cheapest = pathfinder->fields->pdata[0];

  for (guint i = 1; i < pathfinder->fields->len; i++)
    {
      SpoorField *field = pathfinder->fields->pdata[i];

      if (field->last_used + field->tail < cheapest->last_used + cheapest->tail)
        cheapest = field;
    }
  pathfinder->field_clock = cheapest->last_used + cheapest->tail;
  return cheapest;
}

static SpoorField *
find_spare (SpoorPathfinder *pathfinder, guint turn)
{
  gsize field_bytes = 2 * sizeof (guint32) * spoor_grid_count_tiles (&pathfinder->level->grid);
  SpoorField *spare = NULL;

  if (pathfinder->fields->len >= CLAMP (pathfinder->field_budget / field_bytes, MIN_FIELDS, SPOOR_MAX_FIELDS))
    spare = find_cheapest (pathfinder);
  else if (pathfinder->fields->len * field_bytes >= FIELD_THRIFT_BYTES)
    spare = find_stale (pathfinder, turn);
  if (spare != NULL)
    g_hash_table_remove (pathfinder->fields_by_target, spare);
  else
    g_ptr_array_add (pathfinder->fields, spare = field_new (pathfinder));
  return spare;
}

SpoorField *
spoor_pathfinder_get_field (SpoorPathfinder *pathfinder,
                            const SpoorMazeState *state,
                            SpoorTypeSet ignores,
                            SpoorTile target)
{
  SpoorWalker walker = spoor_pathfinder_get_walker (pathfinder, state, ignores);
  guint64 digging = state != NULL ? state->digging : 0;
  guint turn = state != NULL ? state->base.turn : 0;
  SpoorField *field;
  SpoorField key;

  if (!spoor_walker_may_enter (&walker, target))
    return NULL;
  key.target = spoor_grid_index (&pathfinder->level->grid, target);
  key.floors = walker.floors & pathfinder->changeable;
  field = g_hash_table_lookup (pathfinder->fields_by_target, &key);
  if (field == NULL)
    {
      field = find_spare (pathfinder, turn);
      field->first_turn = turn;
      field->floors = key.floors;
      restart (field, key.target, digging);
      g_hash_table_add (pathfinder->fields_by_target, field);
    }
  else if (field->digging != digging)
    restart (field, key.target, digging);
  field->walker = walker;
  field->ignores = ignores;
  field->last_turn = turn;
  field->last_used = pathfinder->field_clock;
  return field;
}

/* The search goes backwards, so it asks where a step onto the tile can come from. */
static guint
expand_irregular (SpoorField *field, guint index, guint tail)
{
  const SpoorGrid *grid = &field->pathfinder->level->grid;
  SpoorTile tile = spoor_grid_tile (grid, index);

  for (SpoorDirection direction = 0; direction < SPOOR_N_DIRECTIONS; direction++)
    {
      SpoorTile origin = spoor_walker_find_origin (&field->walker, tile, direction);
      guint next = spoor_grid_index (grid, origin);

      if (spoor_walker_may_enter (&field->walker, origin) && field->steps[next] == 0)
        {
          field->steps[next] = field->steps[index] + 1;
          field->queue[tail++] = next;
        }
    }
  return tail;
}

/* On a large level the front of a search crosses more rows than the cache holds, but the queue tells which
 * come next. */
static inline void
prefetch (const SpoorField *field, guint index, guint width, guint last)
{
  __builtin_prefetch (&field->pathfinder->links[index]);
  __builtin_prefetch (&field->steps[index - MIN (index, width)]);
  __builtin_prefetch (&field->steps[index]);
  __builtin_prefetch (&field->steps[MIN (index + width, last)]);
}

/* Searches until `*wanted` is set, or everything is reached. */
static void
search (SpoorField *field, const guint32 *wanted)
{
  const guint8 *links = field->pathfinder->links;
  int width = field->pathfinder->level->grid.width;
  const int offsets[SPOOR_N_DIRECTIONS] = { -width, width, -1, 1 };
  guint last = spoor_grid_count_tiles (&field->pathfinder->level->grid) - 1;
  guint32 *steps = field->steps;
  guint32 *queue = field->queue;
  guint head = field->head;
  guint tail = field->tail;

  while (head < tail && *wanted == 0)
    {
      guint index = queue[head++];
      guint link = links[index];
      guint32 further = steps[index] + 1;

      if (last >= SMALLEST_PREFETCHED && head + LOOK_AHEAD < tail)
        prefetch (field, queue[head + LOOK_AHEAD], width, last);
      if (G_UNLIKELY (link == SPOOR_LINK_IRREGULAR))
        {
          tail = expand_irregular (field, index, tail);
          continue;
        }

#pragma GCC unroll 4
      for (SpoorDirection direction = 0; direction < SPOOR_N_DIRECTIONS; direction++)
        {
          guint next = index + offsets[direction];

          if (spoor_directions_have (link, direction) && steps[next] == 0)
            {
              steps[next] = further;
              queue[tail++] = next;
            }
        }
    }
  field->pathfinder->n_searched += head - field->head;
  field->head = head;
  field->tail = tail;
}

static SpoorDirections
get_exits (const SpoorField *field, SpoorTile tile)
{
  return spoor_pathfinder_get_exits (field->pathfinder, field->walker.state, field->ignores, tile);
}

static SpoorTile
get_arrival (const SpoorField *field, SpoorTile tile, SpoorDirection exit)
{
  return spoor_pathfinder_get_arrival (field->pathfinder, field->walker.state, field->ignores, tile, exit);
}

/* No search comes to a tile that cannot be entered, but whoever is on one may step off. */
static int
measure_from_closed (SpoorField *field, SpoorTile tile)
{
  int least = SPOOR_UNREACHABLE;

  for (SpoorDirections exits = get_exits (field, tile); exits != 0; exits &= exits - 1)
    {
      int steps = spoor_field_measure (field, get_arrival (field, tile, __builtin_ctz (exits)));

      if (steps != SPOOR_UNREACHABLE && (least == SPOOR_UNREACHABLE || steps + 1 < least))
        least = steps + 1;
    }
  return least;
}

int
spoor_field_measure (SpoorField *field, SpoorTile tile)
{
  const guint32 *steps = &field->steps[spoor_grid_index (&field->pathfinder->level->grid, tile)];

  if (*steps == 0 && !spoor_walker_may_enter (&field->walker, tile))
    return measure_from_closed (field, tile);
  if (*steps == 0)
    search (field, steps);
  return (int) *steps - 1;
}

SpoorDirections
spoor_field_find_descents (SpoorField *field, SpoorTile tile)
{
  const SpoorMazeLevel *level = field->pathfinder->level;
  SpoorDirections exits = get_exits (field, tile);
  SpoorDirections descents = 0;
  int distance = spoor_field_measure (field, tile);

  /* By the time a tile is reached, so is every tile that is nearer. */
  for (SpoorDirection direction = 0; distance > 0 && direction < SPOOR_N_DIRECTIONS; direction++)
    if (spoor_directions_have (exits, direction) &&
        field->steps[spoor_grid_index (&level->grid, get_arrival (field, tile, direction))] ==
            (guint32) distance)
      descents |= 1 << direction;
  return descents;
}

const guint32 *
spoor_field_complete (SpoorField *field)
{
  static const guint32 never = 0;

  search (field, &never);
  return field->steps;
}

void
spoor_field_list_way (SpoorField *field,
                      SpoorTile from,
                      const SpoorDirection order[SPOOR_N_DIRECTIONS],
                      guint limit,
                      GArray *tiles)
{
  for (guint i = 0; i < limit; i++)
    {
      SpoorDirection direction = spoor_directions_first (spoor_field_find_descents (field, from), order);

      if (direction == SPOOR_DIRECTION_NONE)
        return;
      from = get_arrival (field, from, direction);
      g_array_append_val (tiles, from);
    }
}
