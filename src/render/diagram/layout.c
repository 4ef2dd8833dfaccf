/* Simulated annealing, after Davidson and Harel: a move that makes the picture worse is taken ever more
 * rarely. */
#include "render/diagram/layout.h"

#include <math.h>

#define GAP 10
#define LINKED_GAP 28 /* room for an arrow's head */
#define DENSITY 0.42

#define COST_OVERLAP 1500
#define COST_OVERLAP_DEPTH 40
#define COST_THROUGH 380
#define COST_CROSSING 45
#define COST_LENGTH_SQUARED 0.0008
#define COST_FIRST_NODE 0.3
#define COST_UNSETTLING 60

#define HOT 420.0
#define COLD 2.0
#define MOVES_PER_NODE 1100
#define MAX_TRIES 4

/* In pairs of things compared, so that a large graph takes no longer than a small one. */
#define MAX_WORK 4e7

typedef struct
{
  SpoorNode *nodes;
  guint n_nodes;
  const SpoorLink *links;
  guint n_links;
  bool *is_linked; /* by pair of nodes */
  SpoorPoint *homes;
  SpoorPoint low; /* the room */
  SpoorPoint high;
  bool weighs_lines; /* too many cannot be untangled anyway */
  guint64 dice;
} Layout;

static double
roll (Layout *layout)
{
  layout->dice =
      layout->dice * G_GUINT64_CONSTANT (6364136223846793005) + G_GUINT64_CONSTANT (1442695040888963407);
  return (double) (layout->dice >> 40) / (1 << 24);
}

static inline double
get_overlap (const SpoorNode *a, const SpoorNode *b, double gap)
{
  double x = (a->size.x + b->size.x) / 2 + gap - fabs (a->at.x - b->at.x);
  double y = (a->size.y + b->size.y) / 2 + gap - fabs (a->at.y - b->at.y);

  return MIN (x, y);
}

bool
spoor_nodes_overlap (const SpoorNode *a, const SpoorNode *b)
{
  return get_overlap (a, b, 0) > 0;
}

SpoorPoint
spoor_node_get_edge (const SpoorNode *node, SpoorPoint toward)
{
  SpoorPoint way = { toward.x - node->at.x, toward.y - node->at.y };
  double reach = MAX (MAX (2 * fabs (way.x) / node->size.x, 2 * fabs (way.y) / node->size.y), 1);

  return (SpoorPoint){ node->at.x + way.x / reach, node->at.y + way.y / reach };
}

static inline double
get_side (SpoorPoint a, SpoorPoint b, SpoorPoint point)
{
  return (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);
}

static inline bool
passes_through (SpoorPoint a, SpoorPoint b, const SpoorNode *node)
{
  double x = node->size.x / 2 + 2;
  double y = node->size.y / 2 + 2;

  return fabs ((a.x + b.x) / 2 - node->at.x) < x + fabs (b.x - a.x) / 2 &&
         fabs ((a.y + b.y) / 2 - node->at.y) < y + fabs (b.y - a.y) / 2 &&
         fabs (get_side (a, b, node->at)) < x * fabs (b.y - a.y) + y * fabs (b.x - a.x);
}

static double
weigh_link (const Layout *layout, SpoorLink link)
{
  SpoorPoint a = layout->nodes[link.from].at;
  SpoorPoint b = layout->nodes[link.to].at;
  double cost = COST_LENGTH_SQUARED * ((b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y));

  for (guint i = 0; layout->weighs_lines && i < layout->n_nodes; i++)
    if (i != link.from && i != link.to && passes_through (a, b, &layout->nodes[i]))
      cost += COST_THROUGH;
  for (guint i = 0; layout->weighs_lines && i < layout->n_links; i++)
    {
      SpoorPoint c = layout->nodes[layout->links[i].from].at;
      SpoorPoint d = layout->nodes[layout->links[i].to].at;

      /* Lines that share an end have a side of 0 there. */
      if (get_side (a, b, c) * get_side (a, b, d) < -1 && get_side (c, d, a) * get_side (c, d, b) < -1)
        cost += COST_CROSSING;
    }
  return cost;
}

/* All of the cost that depends on where one node is. */
static double
weigh_node (const Layout *layout, guint index)
{
  const SpoorNode *node = &layout->nodes[index];
  double cost = index == 0 ? COST_FIRST_NODE * (node->at.x + node->at.y) : 0;

  if (node->hold == SPOOR_NODE_SETTLED)
    {
      double moved = hypot (node->at.x - layout->homes[index].x, node->at.y - layout->homes[index].y);

      cost += moved > 0 ? COST_UNSETTLING + moved / 4 : 0;
    }
  for (guint i = 0; i < layout->n_nodes; i++)
    {
      double depth = get_overlap (node, &layout->nodes[i],
                                  layout->is_linked[index * layout->n_nodes + i] ? LINKED_GAP : GAP);

      if (i != index && depth > 0)
        cost +=
            COST_OVERLAP_DEPTH * depth + (spoor_nodes_overlap (node, &layout->nodes[i]) ? COST_OVERLAP : 0);
    }
  for (const SpoorLink *link = layout->links; link < layout->links + layout->n_links; link++)
    if (link->from == index || link->to == index)
      cost += weigh_link (layout, *link);
    else if (layout->weighs_lines &&
             passes_through (layout->nodes[link->from].at, layout->nodes[link->to].at, node))
      cost += COST_THROUGH;
  return cost;
}

static void
put (const Layout *layout, SpoorNode *node, double x, double y)
{
  node->at.x = round (MAX (MIN (x, layout->high.x - node->size.x / 2), layout->low.x + node->size.x / 2));
  node->at.y = round (MAX (MIN (y, layout->high.y - node->size.y / 2), layout->low.y + node->size.y / 2));
}

static void
put_anywhere (Layout *layout, SpoorNode *node)
{
  double x = layout->low.x + roll (layout) * (layout->high.x - layout->low.x);

  put (layout, node, x, layout->low.y + roll (layout) * (layout->high.y - layout->low.y));
}

static void
try_move (Layout *layout, guint index, double heat)
{
  SpoorNode *node = &layout->nodes[index];
  guint other_index = (guint) (roll (layout) * layout->n_nodes);
  SpoorNode *other = &layout->nodes[other_index];
  const SpoorPoint from = node->at;
  const SpoorPoint other_from = other->at;
  double choice = roll (layout);
  bool swaps =
      choice < 0.2 && other != node && other->hold == SPOOR_NODE_FREE && node->hold == SPOOR_NODE_FREE;
  double before = weigh_node (layout, index) + (swaps ? weigh_node (layout, other_index) : 0);
  double stride = 6 + 160 * roll (layout) * sqrt (heat / HOT);
  double x = from.x + stride * (2 * roll (layout) - 1);

  if (swaps)
    {
      put (layout, node, other_from.x, other_from.y);
      put (layout, other, from.x, from.y);
    }
  else if (choice < 0.45)
    put_anywhere (layout, node);
  else
    put (layout, node, x, from.y + stride * (2 * roll (layout) - 1));
  if (weigh_node (layout, index) + (swaps ? weigh_node (layout, other_index) : 0) - before >
      -heat * log (roll (layout) + 1e-9) * (node->hold == SPOOR_NODE_FREE))
    {
      other->at = other_from;
      node->at = from;
    }
}

/* Returns the cost that is left. */
static double
anneal (Layout *layout, guint n_rounds)
{
  double cost = 0;

  for (guint i = 0; i < layout->n_nodes; i++)
    if (layout->nodes[i].hold == SPOOR_NODE_FREE)
      put_anywhere (layout, &layout->nodes[i]);
  for (guint round = 0; round < n_rounds; round++)
    {
      double heat = HOT * pow (COLD / HOT, (double) round / n_rounds);

      for (guint i = 0; i < layout->n_nodes; i++)
        if (layout->nodes[i].hold != SPOOR_NODE_FIXED)
          try_move (layout, i, heat);
    }
  for (guint i = 0; i < layout->n_nodes; i++)
    cost += weigh_node (layout, i);
  return cost;
}

/* Large enough for all, and round whatever has a place already. */
static void
make_room (Layout *layout, double aspect)
{
  SpoorPoint low = { G_MAXDOUBLE, G_MAXDOUBLE };
  SpoorPoint high = { -G_MAXDOUBLE, -G_MAXDOUBLE };
  double area = 0;
  double widest = 0;
  SpoorPoint size;

  for (const SpoorNode *node = layout->nodes; node < layout->nodes + layout->n_nodes; node++)
    {
      area += (node->size.x + GAP) * (node->size.y + GAP) / DENSITY;
      widest = MAX (widest, node->size.x);
      if (node->hold == SPOOR_NODE_FREE)
        continue;
      low = (SpoorPoint){ MIN (low.x, node->at.x - node->size.x / 2),
                          MIN (low.y, node->at.y - node->size.y / 2) };
      high = (SpoorPoint){ MAX (high.x, node->at.x + node->size.x / 2),
                           MAX (high.y, node->at.y + node->size.y / 2) };
    }

  /* A few nodes cannot be packed as tightly as many. */
  area *= 1 + 3.0 / layout->n_nodes * (layout->n_nodes < 12);
  size.x = MAX (sqrt (area * aspect), 2 * widest + LINKED_GAP);
  size.y = MAX (area / size.x, sqrt (area / aspect));
  if (low.x > high.x)
    low = high = (SpoorPoint){ size.x / 2, size.y / 2 };
  size = (SpoorPoint){ MAX (size.x - (high.x - low.x), 0) / 2, MAX (size.y - (high.y - low.y), 0) / 2 };
  layout->low = (SpoorPoint){ low.x - size.x, low.y - size.y };
  layout->high = (SpoorPoint){ high.x + size.x, high.y + size.y };
}

/* The last resort, for what the search has left on top of something. */
static void
clear_overlaps (Layout *layout)
{
  for (SpoorNode *node = layout->nodes; node < layout->nodes + layout->n_nodes; node++)
    for (guint i = 0; node->hold != SPOOR_NODE_FIXED && i < layout->n_nodes; i++)
      if (&layout->nodes[i] != node && spoor_nodes_overlap (node, &layout->nodes[i]))
        {
          node->at.y = ceil (layout->nodes[i].at.y + (layout->nodes[i].size.y + node->size.y) / 2 + GAP);
          i = G_MAXUINT;
        }
}

void
spoor_layout_graph (SpoorNode *nodes, guint n_nodes, const SpoorLink *links, guint n_links, double aspect)
{
  g_autofree bool *is_linked = g_new0 (bool, n_nodes *n_nodes + 1);
  g_autofree SpoorPoint *homes = g_new (SpoorPoint, n_nodes + 1);
  g_autofree SpoorNode *trial = g_new (SpoorNode, n_nodes + 1);
  g_autofree SpoorNode *given = g_memdup2 (nodes, n_nodes * sizeof *nodes);
  Layout layout = { trial,    n_nodes, links, n_links, is_linked, homes, .weighs_lines = n_links <= 100,
                    .dice = 1 };
  double work = (n_nodes + n_links) * (n_nodes + (layout.weighs_lines ? 2.0 * n_links : 0)) * 2.4;
  double least = G_MAXDOUBLE;
  guint n_rounds = (guint) CLAMP (MAX_WORK / MAX (work, 1), 10, MOVES_PER_NODE);
  guint n_tries = (guint) CLAMP (MAX_WORK / MAX (work * n_rounds, 1), 1, MAX_TRIES);
  bool has_free = false;

  if (n_nodes == 0)
    return;
  for (guint i = 0; i < n_links; i++)
    is_linked[links[i].from * n_nodes + links[i].to] = is_linked[links[i].to * n_nodes + links[i].from] =
        true;
  for (guint i = 0; i < n_nodes; i++)
    {
      homes[i] = nodes[i].at;
      has_free |= nodes[i].hold == SPOOR_NODE_FREE;
    }
  for (guint i = 0; i < (has_free ? n_tries : 1); i++)
    {
      double cost;

      memcpy (trial, given, n_nodes * sizeof *nodes);
      make_room (&layout, aspect);
      cost = anneal (&layout, has_free ? n_rounds : n_rounds / 8 + 1);
      if (cost < least)
        memcpy (nodes, trial, n_nodes * sizeof *nodes);
      least = MIN (least, cost);
    }
  layout.nodes = nodes;
  clear_overlaps (&layout);
}
