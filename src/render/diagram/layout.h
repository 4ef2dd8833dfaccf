/* Finds places for rectangles that are joined by straight lines: none on another, few lines through them, few
 * crossings and short lines. The same graph always gets the same places. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#include "base/point.h"

typedef enum
{
  SPOOR_NODE_FREE,
  SPOOR_NODE_SETTLED, /* it has a place, and leaves it only for a clearly better one */
  SPOOR_NODE_FIXED,
} SpoorNodeHold;

typedef struct
{
  SpoorPoint at; /* its centre */
  SpoorPoint size;
  SpoorNodeHold hold;
} SpoorNode;

typedef struct
{
  guint from;
  guint to;
} SpoorLink;

/* `aspect` is the width over the height of the room that it should fill. The first node tends to the top
 * left.
 */
void
spoor_layout_graph (SpoorNode *nodes, guint n_nodes, const SpoorLink *links, guint n_links, double aspect);

bool spoor_nodes_overlap (const SpoorNode *a, const SpoorNode *b);

/* Where the line from a node's centre toward a point leaves it. */
SpoorPoint spoor_node_get_edge (const SpoorNode *node, SpoorPoint toward);
