#include "render/diagram/diagram.h"

#include <math.h>

#define MARGIN 9
#define WIRE_ROOM (4 * SPOOR_PITCH) /* that is left round the boxes */
#define WIRE_REACH 3

SpoorDiagram *
spoor_diagram_new (guint n_modes, guint n_ways)
{
  SpoorDiagram diagram = { n_modes, n_modes + n_ways, g_new0 (SpoorDiagramItem, n_modes + n_ways),
                           g_new0 (SpoorBox, n_modes), .wires = g_new0 (SpoorWire, n_ways) };

  return g_memdup2 (&diagram, sizeof diagram);
}

void
spoor_diagram_free (SpoorDiagram *diagram)
{
  for (guint i = 0; i < diagram->n_items; i++)
    {
      g_free (diagram->items[i].title);
      g_free (diagram->items[i].detail);
      g_free (diagram->items[i].note);
      g_free (diagram->items[i].story);
    }
  for (guint i = 0; i < diagram->n_wires; i++)
    g_array_unref (diagram->wires[i].corners);
  g_free (diagram->items);
  g_free (diagram->boxes);
  g_free (diagram->wires);
  g_free (diagram);
}

static void
lay_wires (SpoorDiagram *diagram)
{
  spoor_layout_wires (diagram->boxes, diagram->n_modes, SPOOR_DIAGRAM_HEAD_HEIGHT / 2, diagram->wires,
                      diagram->n_wires);
}

void
spoor_diagram_arrange (SpoorDiagram *diagram, SpoorPoint room)
{
  g_return_if_fail (diagram->n_wires == 0);

  spoor_diagram_measure (diagram);
  for (guint i = 0; i < diagram->n_items; i++)
    {
      SpoorDiagramItem *item = &diagram->items[i];
      SpoorBox *box = &diagram->boxes[item->mode];
      bool has_wire = i >= diagram->n_modes && item->to != SPOOR_NO_ITEM;

      item->top = i < diagram->n_modes ? 0 : box->height;
      item->wire = has_wire ? (int) diagram->n_wires : SPOOR_NO_ITEM;
      box->width = SPOOR_DIAGRAM_BOX_WIDTH;
      box->height = item->top + item->height;
      if (has_wire)
        diagram->wires[diagram->n_wires++] =
            (SpoorWire){ item->mode, item->to, item->top + item->height / (2 * SPOOR_PITCH) * SPOOR_PITCH,
                         g_array_new (FALSE, FALSE, sizeof (SpoorPoint)) };
    }
  spoor_layout_boxes (diagram->boxes, diagram->n_modes, diagram->placed, diagram->wires, diagram->n_wires,
                      (SpoorPoint){ room.x - 2 * WIRE_ROOM, room.y - WIRE_ROOM });
  lay_wires (diagram);
}

void
spoor_diagram_move (SpoorDiagram *diagram, guint mode, SpoorPoint to)
{
  SpoorBox *box = &diagram->boxes[mode];
  int x = (int) round (to.x / SPOOR_PITCH) * SPOOR_PITCH;
  int y = (int) round (to.y / SPOOR_PITCH) * SPOOR_PITCH;

  if (x == box->x && y == box->y)
    return;
  box->x = x;
  box->y = y;
  lay_wires (diagram);
}

SpoorBox
spoor_diagram_get_bounds (const SpoorDiagram *diagram)
{
  SpoorBox bounds = spoor_boxes_get_bounds (diagram->boxes, diagram->n_modes);

  for (const SpoorWire *wire = diagram->wires; wire < diagram->wires + diagram->n_wires; wire++)
    for (guint i = 0; i < wire->corners->len; i++)
      {
        SpoorPoint corner = g_array_index (wire->corners, SpoorPoint, i);

        bounds = spoor_boxes_get_bounds ((SpoorBox[]){ bounds, { (int) corner.x, (int) corner.y } }, 2);
      }
  return (SpoorBox){ bounds.x - MARGIN, bounds.y - MARGIN, bounds.width + 2 * MARGIN,
                     bounds.height + 2 * MARGIN };
}

SpoorBox
spoor_diagram_get_area (const SpoorDiagram *diagram, guint item)
{
  SpoorBox box = diagram->boxes[diagram->items[item].mode];

  return (SpoorBox){ box.x, box.y + diagram->items[item].top, box.width, diagram->items[item].height };
}

static bool
is_on_line (SpoorPoint a, SpoorPoint b, SpoorPoint at)
{
  SpoorPoint way = { b.x - a.x, b.y - a.y };
  double along = ((at.x - a.x) * way.x + (at.y - a.y) * way.y) / MAX (way.x * way.x + way.y * way.y, 1);

  along = CLAMP (along, 0, 1);
  return hypot (a.x + along * way.x - at.x, a.y + along * way.y - at.y) <= WIRE_REACH;
}

int
spoor_diagram_find (const SpoorDiagram *diagram, SpoorPoint at)
{
  for (guint i = 0; i < diagram->n_items; i++)
    if (spoor_box_contains (spoor_diagram_get_area (diagram, i), at))
      return (int) i;
  for (guint i = diagram->n_modes; i < diagram->n_items; i++)
    {
      int wire = diagram->items[i].wire;
      const GArray *corners = wire != SPOOR_NO_ITEM ? diagram->wires[wire].corners : NULL;

      for (guint n = 1; corners != NULL && n < corners->len; n++)
        if (is_on_line (g_array_index (corners, SpoorPoint, n - 1), g_array_index (corners, SpoorPoint, n),
                        at))
          return (int) i;
    }
  return SPOOR_NO_ITEM;
}

int
spoor_diagram_find_box (const SpoorDiagram *diagram, SpoorPoint at, int except)
{
  for (int i = 0; i < (int) diagram->n_modes; i++)
    if (i != except && spoor_box_contains (diagram->boxes[i], at))
      return i;
  return SPOOR_NO_ITEM;
}

int
spoor_diagram_find_way (const SpoorDiagram *diagram, guint mode, guint transition)
{
  for (guint i = diagram->n_modes; i < diagram->n_items; i++)
    if (diagram->items[i].mode == mode && diagram->items[i].transition == transition)
      return (int) i;
  return SPOOR_NO_ITEM;
}

SpoorPoint
spoor_diagram_get_knob (const SpoorDiagram *diagram, guint mode)
{
  SpoorBox box = diagram->boxes[mode];

  return (SpoorPoint){ box.x + box.width, box.y + SPOOR_DIAGRAM_HEAD_HEIGHT / 2.0 };
}

guint
spoor_diagram_find_neighbour (const SpoorDiagram *diagram, guint item, SpoorPoint direction, guint count)
{
  SpoorBox here = spoor_diagram_get_area (diagram, item);
  double least = G_MAXDOUBLE;
  guint nearest = item;

  for (guint i = 0; i < count; i++)
    {
      SpoorBox there = spoor_diagram_get_area (diagram, i);
      SpoorPoint way = { there.x - here.x, there.y - here.y };
      double ahead = way.x * direction.x + way.y * direction.y;
      double distance = ahead + 2 * fabs (way.x * direction.y - way.y * direction.x);

      if (ahead > 0 && distance < least)
        {
          least = distance;
          nearest = i;
        }
    }
  return nearest;
}
