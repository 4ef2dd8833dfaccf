/* A state machine as a picture. A mode is a box that lists its ways out in the order in which they are tried,
 * and an arrow leads from each to its target. A transition that starts from several modes is a way out of
 * each. All is in the diagram's own pixels. */
#pragma once

#include "render/colour.h"
#include "render/diagram/layout.h"

#define SPOOR_NO_ITEM (-1)

/* A mode, or a way out of one. */
typedef struct
{
  guint mode; /* whose box it is in */
  char *title;
  char *detail; /* may be NULL */
  char *note;   /* what the game says of it now, in place of the detail; may be NULL */
  char *story;  /* the note in full, which is not drawn; may be NULL */
  bool is_dim;
  bool has_problem;

  /* A mode's. */
  SpoorColour colour;
  bool is_present;

  /* A way's. */
  guint transition;
  int to; /* may be SPOOR_NO_ITEM */
  bool was_taken;
  double nearness; /* from 0 to 1 */

  /*< private >*/
  int top; /* in its box */
  int height;
  int wire; /* may be SPOOR_NO_ITEM */
} SpoorDiagramItem;

typedef struct
{
  guint n_modes;
  guint n_items; /* the modes, then the ways out of each in turn */
  SpoorDiagramItem *items;
  SpoorBox *boxes; /* by mode */
  guint32 placed;  /* a bit for each box that has a place */
  SpoorWire *wires;
  guint n_wires;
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

SpoorDiagram *spoor_diagram_new (guint n_modes, guint n_ways);
void spoor_diagram_free (SpoorDiagram *diagram);

/* Measures the items, places the boxes that have no place so as to suit a room of this size, and lays the
 * wires. */
void spoor_diagram_arrange (SpoorDiagram *diagram, SpoorPoint room);

/* Puts a box's corner on the nearest point of the lattice, and lays the wires anew. */
void spoor_diagram_move (SpoorDiagram *diagram, guint mode, SpoorPoint to);

/* All of it, with a margin. */
SpoorBox spoor_diagram_get_bounds (const SpoorDiagram *diagram);

/* A mode's head, or a way's row. */
SpoorBox spoor_diagram_get_area (const SpoorDiagram *diagram, guint item);

/* The item at a point, or failing that the way whose wire is there. */
int spoor_diagram_find (const SpoorDiagram *diagram, SpoorPoint at);

/* The mode whose box is at a point. `except` may be SPOOR_NO_ITEM. */
int spoor_diagram_find_box (const SpoorDiagram *diagram, SpoorPoint at, int except);

/* The row of a transition in a mode's box, or SPOOR_NO_ITEM. */
int spoor_diagram_find_way (const SpoorDiagram *diagram, guint mode, guint transition);

/* The knob on a mode from which a transition is drawn. */
SpoorPoint spoor_diagram_get_knob (const SpoorDiagram *diagram, guint mode);
#define SPOOR_KNOB_RADIUS 7

/* The nearest of the first `count` items that lies in a direction from one, or that one itself. */
guint
spoor_diagram_find_neighbour (const SpoorDiagram *diagram, guint item, SpoorPoint direction, guint count);

/* draw.c */
#define SPOOR_DIAGRAM_BOX_WIDTH (29 * SPOOR_PITCH)
#define SPOOR_DIAGRAM_HEAD_HEIGHT (4 * SPOOR_PITCH)
void spoor_diagram_measure (SpoorDiagram *diagram);
void spoor_diagram_draw (const SpoorDiagram *diagram, const SpoorDiagramLook *look, cairo_t *cr);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorDiagram, spoor_diagram_free)
