/* Where a diagram's boxes lie, and how its wires run between them. The same graph in the same room always
 * gets the same picture. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#include "base/point.h"

/* Boxes and wires lie on a lattice of this many pixels. */
#define SPOOR_PITCH 7

typedef struct
{
  int x;
  int y;
  int width;
  int height;
} SpoorBox;

/* It leaves either side of one box, and arrives at the head, the top or the foot of another or the same. */
typedef struct
{
  guint from;
  guint to;
  int depth;       /* below the top of its box, where it leaves */
  GArray *corners; /* of SpoorPoint, its two ends among them */
} SpoorWire;

bool spoor_box_contains (SpoorBox box, SpoorPoint at);

/* Round all of them. */
SpoorBox spoor_boxes_get_bounds (const SpoorBox *boxes, guint n_boxes);

/* Packs the boxes into columns that suit a room of this size, with short wires and the first box at the top
 * left. Those with a bit in `placed` stay, unless they must move down to be clear of another. */
void spoor_layout_boxes (SpoorBox *boxes,
                         guint n_boxes,
                         guint32 placed,
                         const SpoorWire *wires,
                         guint n_wires,
                         SpoorPoint room);

/* wires.c. Fills each wire's corners with a way round the boxes, on which those with one target run together
 * and others keep apart. A box's head is `head` below its top. One that has no way, or would take too long to
 * find, goes straight. */
void spoor_layout_wires (const SpoorBox *boxes, guint n_boxes, int head, SpoorWire *wires, guint n_wires);
