/* A SpoorDiagram on screen: panning, zooming, and choosing, moving and joining its items by pointer and keys.
 */
#pragma once

#include <adwaita.h>

#include "render/diagram/diagram.h"

/* What the designer asked for. Each may replace the view's diagram. */
typedef struct
{
  void (*open) (gpointer data, guint item, bool by_keyboard);
  void (*join) (gpointer data, guint from, guint to);
  void (*remove) (gpointer data, guint item);
  void (*moved) (gpointer data, bool by_keyboard); /* a mode has a new place in the diagram */
  char *(*describe) (gpointer data, guint item);   /* in full, for tooltips and screen readers */
} SpoorDiagramHandlers;

typedef enum
{
  SPOOR_GRIP_NONE,
  SPOOR_GRIP_PAPER,
  SPOOR_GRIP_BOX,
  SPOOR_GRIP_KNOB,
} SpoorDiagramGrip;

typedef struct
{
  GtkDrawingArea *area;
  GtkFixed
      *stand_ins; /* lies over it, with an unseen button on each item for the focus and for screen readers */
  const SpoorDiagramHandlers *handlers;
  gpointer data;
  SpoorDiagram *diagram; /* may be NULL */
  SpoorDiagramLook look;

  /*< private >*/
  SpoorPoint origin; /* the diagram's point at the top left */
  double scale;
  bool is_fitted;
  SpoorPoint pointer;
  SpoorDiagramGrip grip;
  int held;
  SpoorPoint pressed;
  SpoorPoint home; /* where the held box, or the origin, was at the press */
  bool has_moved;
  guint placing;
} SpoorDiagramView;

/* The first four members must be set. */
void spoor_diagram_view_init (SpoorDiagramView *view);
void spoor_diagram_view_clear (SpoorDiagramView *view);

/* Takes the diagram, which may be the one that it has, changed. */
void spoor_diagram_view_show (SpoorDiagramView *view, SpoorDiagram *diagram);

/* Shows as much of it as can be read, and keeps doing so until the designer pans or zooms. */
void spoor_diagram_view_fit (SpoorDiagramView *view);

void spoor_diagram_view_select (SpoorDiagramView *view, int item, bool takes_focus);

/* diagram-input.c, and what it needs of the view. */
void spoor_diagram_view_listen (SpoorDiagramView *view);
void spoor_diagram_view_redraw (SpoorDiagramView *view);
SpoorPoint spoor_diagram_view_locate (const SpoorDiagramView *view, SpoorPoint in_widget);
void spoor_diagram_view_zoom (SpoorDiagramView *view, SpoorPoint in_widget, double factor);
