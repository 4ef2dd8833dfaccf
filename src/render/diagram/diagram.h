/* A state machine as a picture. A mode is a box. A transition is a label that lines lead into from each mode
 * that it starts from, and that one arrow leaves. All is in the diagram's own pixels. */
#pragma once

#include "render/colour.h"
#include "render/diagram/layout.h"

#define SPOOR_NO_ITEM (-1)

typedef struct
{
  char *title;
  char *note; /* what the game says of it now; may be NULL */
  bool is_dim;
  bool has_problem;

  /* A mode's. */
  SpoorColour colour;
  bool is_first;
  bool is_present;

  /* A transition's. */
  guint32 from; /* a bit for each mode */
  bool is_from_any;
  int to; /* may be SPOOR_NO_ITEM */
  bool was_taken;
  int taken_from; /* the mode that it was taken from, or SPOOR_NO_ITEM */
  bool is_way_out;
  double nearness; /* from 0 to 1, or below 0 if it cannot be measured */
} SpoorDiagramItem;

typedef struct
{
  guint n_modes;
  guint n_items; /* the modes, then the transitions */
  SpoorDiagramItem *items;
  SpoorNode *nodes; /* each item's place, with room for a note */
} SpoorDiagram;

typedef struct
{
  bool is_dark;
  bool high_contrast;
  int pointed; /* these are items, or SPOOR_NO_ITEM */
  int selected;

  /* A transition that is being drawn: from a mode, to another or else to a point. */
  int link_from;
  int link_to;
  SpoorPoint link_end;
} SpoorDiagramLook;

SpoorDiagram *spoor_diagram_new (guint n_modes, guint n_transitions);
void spoor_diagram_free (SpoorDiagram *diagram);

/* Measures the items and places those that are not fixed. `aspect` is the width over the height of its room.
 */
void spoor_diagram_arrange (SpoorDiagram *diagram, double aspect);

/* All of it, with a margin. */
SpoorNode spoor_diagram_get_bounds (const SpoorDiagram *diagram);

/* The item at a point: a box, a label, or failing those a transition's line. `except` may be SPOOR_NO_ITEM.
 */
int spoor_diagram_find (const SpoorDiagram *diagram, SpoorPoint at, int except);

/* The knob on a mode from which a transition is drawn. */
SpoorPoint spoor_diagram_get_knob (const SpoorDiagram *diagram, guint mode);
#define SPOOR_KNOB_RADIUS 7

/* The nearest of the first `count` items that lies in a direction from one, or that one itself. */
guint
spoor_diagram_find_neighbour (const SpoorDiagram *diagram, guint item, SpoorPoint direction, guint count);

/* draw.c */
SpoorPoint spoor_diagram_measure_item (const SpoorDiagram *diagram, guint item);
void spoor_diagram_draw (const SpoorDiagram *diagram, const SpoorDiagramLook *look, cairo_t *cr);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorDiagram, spoor_diagram_free)
