/* Labels that find room for themselves: they never cover each other or a reserved place. All in pixels. */
#pragma once

#include "render/colour.h"
#include "render/shapes.h"

typedef enum
{
  SPOOR_LABEL_CHOSEN, /* filled with its colour, and placed first */
  SPOOR_LABEL_PLAIN,
  SPOOR_LABEL_FAINT,
} SpoorLabelStyle;

typedef struct
{
  char *text;
  SpoorLabelStyle style;
  SpoorColour colour;
  SpoorPoint anchor;    /* what it speaks of */
  SpoorPoint direction; /* the side of the anchor that it would like, or zero */
  bool is_placed;       /* one that finds no room is left out */
  cairo_rectangle_t box;
} SpoorLabel;

typedef struct
{
  GArray *labels;   /* of SpoorLabel */
  GArray *reserved; /* of cairo_rectangle_t: never covered */
  GArray *avoided;  /* of cairo_rectangle_t: covered only for want of room nearby */
} SpoorLabels;

SpoorLabels *spoor_labels_new (void);
void spoor_labels_free (SpoorLabels *labels);

/* Each takes the square of this half-width round a point. */
void spoor_labels_reserve (SpoorLabels *labels, SpoorPoint centre, double radius);
void spoor_labels_avoid (SpoorLabels *labels, SpoorPoint centre, double radius);

void spoor_labels_add (SpoorLabels *labels,
                       SpoorLabelStyle style,
                       SpoorColour colour,
                       SpoorPoint anchor,
                       SpoorPoint direction,
                       const char *format,
                       ...) G_GNUC_PRINTF (6, 7);

/* Places them inside a picture of this size, and draws them. */
void spoor_labels_draw (SpoorLabels *labels, cairo_t *cr, int width, int height);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorLabels, spoor_labels_free)
