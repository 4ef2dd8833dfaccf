/* A maze router, as for circuit boards. The wires into one box are a tree, which grows by the cheapest way to
 * the nearest start that it still lacks. */
#include "render/diagram/layout.h"

#define BORDER 5 /* lattice points round all the boxes */

#define COST_STEP 4
#define COST_SHARED_STEP 1
#define COST_TURN 14
#define COST_CROSSING 10
#define COST_OVERLAP 200
#define COST_ALONG_A_BOX 30
#define COST_TURN_AT_A_BOX 60
#define COST_OUTSIDE 1 /* for each step beyond the boxes, and each point that it is beyond them */
#define COST_NEW_ENTRY 30
#define COST_FOOT_ENTRY 50

#define MAX_POINTS 200000
#define MAX_VISITS 1500000

#define NO_SPOT G_MAXUINT

typedef enum
{
  ACROSS,
  UPRIGHT,
  N_AXES
} Axis;

typedef struct
{
  bool is_in_box;
  bool is_at_box;
  guint8 outside;
  guint8 targets[N_AXES]; /* of the wire that runs here, from 1 */
  guint start;            /* the wire that may start here, from 1 */
} Point;

/* A spot is a point and an axis to run along: N_AXES × point + axis. */
typedef struct
{
  guint cost;
  guint next; /* toward the target, or NO_SPOT at it */
  bool is_laid;
} Spot;

typedef struct
{
  SpoorBox area; /* in points */
  Point *points;
  Spot *spots;
  GArray *heap; /* of guint64: a cost above a spot */
  guint8 target;
  guint n_visits;
} Router;

static void
push (Router *router, guint spot, guint cost, guint next)
{
  guint64 entry = (guint64) cost << 32 | spot;
  guint at = router->heap->len;
  guint64 *heap = (guint64 *) (void *) g_array_set_size (router->heap, at + 1)->data;

  router->spots[spot].cost = cost;
  router->spots[spot].next = next;
  for (; at > 0 && heap[(at - 1) / 2] > entry; at = (at - 1) / 2)
    heap[at] = heap[(at - 1) / 2];
  heap[at] = entry;
}

static guint64
pop (Router *router)
{
  guint64 *heap = (guint64 *) (void *) router->heap->data;
  guint64 least = heap[0];
  guint count = router->heap->len - 1;
  guint at = 0;

  for (guint child = 1; child < count; at = child, child = 2 * child + 1)
    {
      child += child + 1 < count && heap[child + 1] < heap[child];
      if (heap[child] >= heap[count])
        break;
      heap[at] = heap[child];
    }
  heap[at] = heap[count];
  g_array_set_size (router->heap, count);
  return least;
}

static guint
find_point (const Router *router, int x, int y)
{
  return (y / SPOOR_PITCH - router->area.y) * router->area.width + x / SPOOR_PITCH - router->area.x;
}

static SpoorPoint
locate (const Router *router, guint spot)
{
  int x = (int) (spot / N_AXES) % router->area.width + router->area.x;
  int y = (int) (spot / N_AXES) / router->area.width + router->area.y;

  return (SpoorPoint){ x * SPOOR_PITCH, y * SPOOR_PITCH };
}

static void
mark_box (const Router *router, SpoorBox box)
{
  for (int y = -SPOOR_PITCH; y <= box.height + SPOOR_PITCH; y += SPOOR_PITCH)
    for (int x = -SPOOR_PITCH; x <= box.width + SPOOR_PITCH; x += SPOOR_PITCH)
      {
        Point *point = &router->points[find_point (router, box.x + x, box.y + y)];

        point->is_at_box = true;
        point->is_in_box |= x >= 0 && y >= 0 && x <= box.width && y <= box.height;
      }
}

static void
mark_outside (const Router *router)
{
  for (int y = 0; y < router->area.height; y++)
    for (int x = 0; x < router->area.width; x++)
      {
        int to_edge = MIN (MIN (x, router->area.width - 1 - x), MIN (y, router->area.height - 1 - y));

        router->points[y * router->area.width + x].outside = (guint8) MAX (BORDER - to_edge, 0);
      }
}

static bool
is_foreign (const Router *router, const Point *point, Axis axis)
{
  return point->targets[axis] != 0 && point->targets[axis] != router->target;
}

static void
offer (Router *router, guint spot, guint next, guint extra)
{
  guint cost = router->spots[next].cost + extra;

  if (cost < router->spots[spot].cost && !router->spots[spot].is_laid)
    push (router, spot, cost, next);
}

static void
spread (Router *router, guint spot, const SpoorWire *wires)
{
  Axis axis = spot % N_AXES;
  int index = (int) (spot / N_AXES);
  const Point *here = &router->points[index];
  int stride = axis == ACROSS ? 1 : router->area.width;
  int along = axis == ACROSS ? index % router->area.width : index / router->area.width;

  if (!here->is_in_box)
    offer (router, spot ^ 1, spot,
           COST_TURN + COST_TURN_AT_A_BOX * here->is_at_box +
               COST_OVERLAP * is_foreign (router, here, axis ^ 1));
  for (int way = -1; way <= 1; way += 2)
    {
      const Point *there;

      if (along + way < 0 || along + way >= (axis == ACROSS ? router->area.width : router->area.height))
        continue;
      there = &router->points[index + way * stride];
      if (there->is_in_box && (here->is_in_box || axis != ACROSS || there->start == 0 ||
                               wires[there->start - 1].to + 1 != router->target))
        continue;
      offer (router, N_AXES * (index + way * stride) + axis, spot,
             COST_STEP + COST_OUTSIDE * there->outside +
                 COST_ALONG_A_BOX * (here->is_at_box && there->is_at_box) +
                 COST_OVERLAP * is_foreign (router, there, axis) +
                 COST_CROSSING * is_foreign (router, there, axis ^ 1));
    }
}

/* Makes the way from a spot part of the tree, where later wires may join it for little. */
static void
lay (Router *router, guint start)
{
  g_autoptr (GArray) fresh = g_array_new (FALSE, FALSE, sizeof (guint));
  guint spot = start;
  guint cost;

  for (; spot != NO_SPOT && !router->spots[spot].is_laid; spot = router->spots[spot].next)
    g_array_append_val (fresh, spot);
  cost = spot != NO_SPOT ? router->spots[spot].cost : 0;
  for (guint i = fresh->len; i-- > 0;)
    {
      spot = g_array_index (fresh, guint, i);
      cost += COST_SHARED_STEP;
      router->spots[spot].is_laid = true;
      router->points[spot / N_AXES].targets[spot % N_AXES] = router->target;
      if (spot != start)
        push (router, spot, cost, router->spots[spot].next);
    }
}

static void
list_corners (const Router *router, guint start, GArray *corners)
{
  for (guint spot = start; spot != NO_SPOT; spot = router->spots[spot].next)
    if (spot == start || router->spots[spot].next == NO_SPOT || router->spots[spot].next == (spot ^ 1))
      g_array_append_vals (corners, (SpoorPoint[]){ locate (router, spot) }, 1);
}

static void
open_entries (Router *router, SpoorBox box, int head)
{
  g_array_set_size (router->heap, 0);
  for (int i = 0; i < N_AXES * router->area.width * router->area.height; i++)
    router->spots[i] = (Spot){ G_MAXUINT, NO_SPOT };
  for (int x = 0; x <= box.width; x += box.width)
    push (router, N_AXES * find_point (router, box.x + x, box.y + head) + ACROSS, COST_NEW_ENTRY, NO_SPOT);
  for (int x = 3 * SPOOR_PITCH; x <= box.width - 3 * SPOOR_PITCH; x += SPOOR_PITCH)
    {
      push (router, N_AXES * find_point (router, box.x + x, box.y) + UPRIGHT, COST_NEW_ENTRY, NO_SPOT);
      push (router, N_AXES * find_point (router, box.x + x, box.y + box.height) + UPRIGHT, COST_FOOT_ENTRY,
            NO_SPOT);
    }
}

static void
grow_tree (Router *router, SpoorWire *wires, guint n_lacking)
{
  while (n_lacking > 0 && router->heap->len > 0 && router->n_visits++ < MAX_VISITS)
    {
      guint64 entry = pop (router);
      guint spot = (guint32) entry;
      guint start = router->points[spot / N_AXES].start;

      if (entry >> 32 != router->spots[spot].cost)
        continue;
      if (start == 0 || !router->points[spot / N_AXES].is_in_box || router->spots[spot].next == NO_SPOT)
        spread (router, spot, wires);
      else if (wires[start - 1].corners->len == 0)
        {
          lay (router, spot);
          list_corners (router, spot, wires[start - 1].corners);
          n_lacking--;
        }
    }
}

static void
route (Router *router, const SpoorBox *boxes, guint n_boxes, int head, SpoorWire *wires, guint n_wires)
{
  g_autofree Point *points = g_new0 (Point, router->area.width * router->area.height);
  g_autofree Spot *spots = g_new (Spot, N_AXES * router->area.width * router->area.height);
  g_autoptr (GArray) heap = g_array_new (FALSE, FALSE, sizeof (guint64));

  *router = (Router){ router->area, points, spots, heap };
  mark_outside (router);
  for (guint i = 0; i < n_boxes; i++)
    mark_box (router, boxes[i]);
  for (guint i = 0; i < n_wires; i++)
    {
      SpoorBox box = boxes[wires[i].from];

      points[find_point (router, box.x, box.y + wires[i].depth)].start = i + 1;
      points[find_point (router, box.x + box.width, box.y + wires[i].depth)].start = i + 1;
    }
  for (guint target = 0; target < n_boxes && router->n_visits < MAX_VISITS; target++)
    {
      guint count = 0;

      for (guint i = 0; i < n_wires; i++)
        count += wires[i].to == target;
      router->target = (guint8) (target + 1);
      open_entries (router, boxes[target], head);
      grow_tree (router, wires, count);
    }
}

static void
go_straight (SpoorWire *wire, SpoorBox from, SpoorBox to, int head)
{
  bool is_leftward = to.x < from.x;
  const SpoorPoint ends[] = { { from.x + !is_leftward * from.width, from.y + wire->depth },
                              { to.x + (to.x <= from.x) * to.width, to.y + head } };

  g_array_append_vals (wire->corners, ends, G_N_ELEMENTS (ends));
}

void
spoor_layout_wires (const SpoorBox *boxes, guint n_boxes, int head, SpoorWire *wires, guint n_wires)
{
  SpoorBox bounds = spoor_boxes_get_bounds (boxes, n_boxes);
  Router router = { { bounds.x / SPOOR_PITCH - BORDER, bounds.y / SPOOR_PITCH - BORDER,
                      bounds.width / SPOOR_PITCH + 2 * BORDER + 1,
                      bounds.height / SPOOR_PITCH + 2 * BORDER + 1 } };

  for (guint i = 0; i < n_wires; i++)
    g_array_set_size (wires[i].corners, 0);
  if ((gint64) router.area.width * router.area.height <= MAX_POINTS)
    route (&router, boxes, n_boxes, head, wires, n_wires);
  for (SpoorWire *wire = wires; wire < wires + n_wires; wire++)
    if (wire->corners->len == 0)
      go_straight (wire, boxes[wire->from], boxes[wire->to], head);
}
