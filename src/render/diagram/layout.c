#include "render/diagram/layout.h"

#include <math.h>

#define MAX_BOXES 32
#define COLUMN_GAP (8 * SPOOR_PITCH)
#define ROW_GAP (4 * SPOOR_PITCH)
#define LEAST_GAP (2 * SPOOR_PITCH)

/* Beside a wire's mean length in pixels. */
#define COST_SHRINKING 1600
#define COST_HEIGHT 0.4
#define COST_FIRST_BOX 0.3

/* A search starts afresh this often for a small graph, and less often for a large one. */
#define MAX_STARTS 400

typedef struct
{
  SpoorBox *boxes;
  guint n_boxes;
  double weights[MAX_BOXES][MAX_BOXES]; /* each pair's share of the wires */
  SpoorPoint room;
} Graph;

/* Each box in turn goes to the foot of the shortest column. */
typedef struct
{
  guint n_columns;
  guint8 order[MAX_BOXES];
  double cost;
} Packing;

bool
spoor_box_contains (SpoorBox box, SpoorPoint at)
{
  return at.x >= box.x && at.x < box.x + box.width && at.y >= box.y && at.y < box.y + box.height;
}

static SpoorBox
unite (SpoorBox a, SpoorBox b)
{
  int x = MIN (a.x, b.x);
  int y = MIN (a.y, b.y);

  return (SpoorBox){ x, y, MAX (a.x + a.width, b.x + b.width) - x, MAX (a.y + a.height, b.y + b.height) - y };
}

SpoorBox
spoor_boxes_get_bounds (const SpoorBox *boxes, guint n_boxes)
{
  SpoorBox bounds = boxes[0];

  for (guint i = 1; i < n_boxes; i++)
    bounds = unite (bounds, boxes[i]);
  return bounds;
}

static double
weigh_bounds (const Graph *graph, SpoorBox bounds)
{
  return COST_SHRINKING * MAX (MAX (bounds.width / graph->room.x, bounds.height / graph->room.y), 1) +
         COST_HEIGHT * bounds.height;
}

static double
measure_wire (SpoorBox a, SpoorBox b)
{
  return abs (a.x - b.x) + abs (2 * (a.y - b.y) + a.height - b.height) / 2.0;
}

static void
pack (const Graph *graph, Packing *packing)
{
  int feet[MAX_BOXES] = { 0 };
  SpoorBox *boxes = graph->boxes;

  for (guint i = 0; i < graph->n_boxes; i++)
    {
      SpoorBox *box = &boxes[packing->order[i]];
      int column = 0;

      for (int other = 1; other < (int) packing->n_columns; other++)
        column = feet[other] < feet[column] ? other : column;
      box->x = column * (box->width + COLUMN_GAP);
      box->y = feet[column];
      feet[column] += box->height + ROW_GAP;
    }
  packing->cost = weigh_bounds (graph, spoor_boxes_get_bounds (boxes, graph->n_boxes)) +
                  COST_FIRST_BOX * (boxes[0].x + boxes[0].y);
  for (guint i = 0; i < graph->n_boxes; i++)
    for (guint j = 0; j < i; j++)
      packing->cost += graph->weights[i][j] * measure_wire (boxes[i], boxes[j]);
}

static Packing
swap (Packing packing, guint first, guint second)
{
  guint8 box = packing.order[first];

  packing.order[first] = packing.order[second];
  packing.order[second] = box;
  return packing;
}

/* Swaps pairs for as long as that helps. */
static Packing
improve (const Graph *graph, Packing best)
{
  double before;

  pack (graph, &best);
  do
    {
      before = best.cost;
      for (guint i = 0; i < graph->n_boxes; i++)
        for (guint j = 0; j < i; j++)
          {
            Packing trial = swap (best, i, j);

            pack (graph, &trial);
            best = trial.cost < best.cost ? trial : best;
          }
    }
  while (best.cost < before);
  return best;
}

static void
pack_all (const Graph *graph)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);
  Packing start = { 0 };
  Packing best = { .cost = G_MAXDOUBLE };
  guint likeliest;

  for (guint i = 0; i < graph->n_boxes; i++)
    start.order[i] = (guint8) i;
  for (start.n_columns = 1; start.n_columns <= graph->n_boxes; start.n_columns++)
    {
      pack (graph, &start);
      best = start.cost < best.cost ? start : best;
    }
  likeliest = best.n_columns;
  for (guint round = 0; round <= MAX_STARTS / (graph->n_boxes * graph->n_boxes); round++)
    {
      for (start.n_columns = MAX (likeliest - 1, 1); start.n_columns <= MIN (likeliest + 1, graph->n_boxes);
           start.n_columns++)
        {
          Packing trial = improve (graph, start);

          best = trial.cost < best.cost ? trial : best;
        }
      for (guint i = 1; i < graph->n_boxes; i++)
        start = swap (start, i, g_rand_int_range (dice, 0, (int) i + 1));
    }
  pack (graph, &best);
}

/* Moves a box down until it is clear of those in a set. */
static SpoorBox
sink (const Graph *graph, SpoorBox box, guint32 set)
{
  int before;

  do
    {
      before = box.y;
      for (guint i = 0; i < graph->n_boxes; i++)
        {
          SpoorBox other = graph->boxes[i];

          if (set >> i & 1 && box.x < other.x + other.width + LEAST_GAP &&
              other.x < box.x + box.width + LEAST_GAP && box.y < other.y + other.height + LEAST_GAP &&
              other.y < box.y + box.height + LEAST_GAP)
            box.y = other.y + other.height + ROW_GAP;
        }
    }
  while (box.y != before);
  return box;
}

static int
snap (int place)
{
  return (int) round ((double) place / SPOOR_PITCH) * SPOOR_PITCH;
}

/* From the top down, so that a box that has grown pushes those below it. */
static void
separate (const Graph *graph, guint32 placed)
{
  SpoorBox *boxes = graph->boxes;

  for (guint32 done = 0; done != placed;)
    {
      guint top = g_bit_nth_lsf (placed & ~done, -1);

      for (guint i = 0; i < graph->n_boxes; i++)
        top = (placed & ~done) >> i & 1 && boxes[i].y < boxes[top].y ? i : top;
      boxes[top].x = snap (boxes[top].x);
      boxes[top].y = snap (boxes[top].y);
      boxes[top] = sink (graph, boxes[top], done);
      done |= 1U << top;
    }
}

/* Below or beside one of the others, where it takes the least room. */
static void
add_box (const Graph *graph, guint index, guint32 placed)
{
  SpoorBox bounds = graph->boxes[g_bit_nth_lsf (placed, -1)];
  double least = G_MAXDOUBLE;

  for (guint i = 0; i < graph->n_boxes; i++)
    bounds = placed >> i & 1 ? unite (bounds, graph->boxes[i]) : bounds;
  for (guint i = 0; i < graph->n_boxes; i++)
    for (int beside = 0; placed >> i & 1 && beside < 2; beside++)
      {
        SpoorBox box = graph->boxes[index];

        box.x = graph->boxes[i].x + beside * (graph->boxes[i].width + COLUMN_GAP);
        box.y = graph->boxes[i].y;
        box = sink (graph, box, placed);
        if (weigh_bounds (graph, unite (bounds, box)) < least)
          {
            least = weigh_bounds (graph, unite (bounds, box));
            graph->boxes[index] = box;
          }
      }
}

void
spoor_layout_boxes (SpoorBox *boxes,
                    guint n_boxes,
                    guint32 placed,
                    const SpoorWire *wires,
                    guint n_wires,
                    SpoorPoint room)
{
  Graph graph = { boxes, n_boxes, .room = { MAX (room.x, 1), MAX (room.y, 1) } };

  g_return_if_fail (n_boxes > 0 && n_boxes <= MAX_BOXES);

  for (const SpoorWire *wire = wires; wire < wires + n_wires; wire++)
    graph.weights[MAX (wire->from, wire->to)][MIN (wire->from, wire->to)] += 1.0 / n_wires;
  if (placed == 0)
    {
      pack_all (&graph);
      return;
    }
  separate (&graph, placed);
  for (guint i = 0; i < n_boxes; i++)
    if (!(placed >> i & 1))
      {
        add_box (&graph, i, placed);
        placed |= 1U << i;
      }
}
