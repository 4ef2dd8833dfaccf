#include "render/diagram/diagram.h"

#include <math.h>

#define MARGIN 14
#define LINE_REACH 4

SpoorDiagram *
spoor_diagram_new (guint n_modes, guint n_transitions)
{
  guint n_items = n_modes + n_transitions;
  SpoorDiagram diagram = { n_modes, n_items, g_new0 (SpoorDiagramItem, n_items + 1),
                           g_new0 (SpoorNode, n_items + 1) };

  return g_memdup2 (&diagram, sizeof diagram);
}

void
spoor_diagram_free (SpoorDiagram *diagram)
{
  for (guint i = 0; i < diagram->n_items; i++)
    {
      g_free (diagram->items[i].title);
      g_free (diagram->items[i].note);
    }
  g_free (diagram->items);
  g_free (diagram->nodes);
  g_free (diagram);
}

static GArray *
list_links (const SpoorDiagram *diagram)
{
  GArray *links = g_array_new (FALSE, FALSE, sizeof (SpoorLink));

  for (guint i = diagram->n_modes; i < diagram->n_items; i++)
    {
      const SpoorDiagramItem *item = &diagram->items[i];

      for (guint mode = 0; mode < diagram->n_modes && !item->is_from_any; mode++)
        if (item->from >> mode & 1 && (int) mode != item->to)
          g_array_append_vals (links, &(SpoorLink){ mode, i }, 1);
      if (item->to != SPOOR_NO_ITEM)
        g_array_append_vals (links, &(SpoorLink){ i, item->to }, 1);
    }
  return links;
}

void
spoor_diagram_arrange (SpoorDiagram *diagram, double aspect)
{
  g_autoptr (GArray) links = list_links (diagram);

  for (guint i = 0; i < diagram->n_items; i++)
    diagram->nodes[i].size = spoor_diagram_measure_item (diagram, i);
  spoor_layout_graph (diagram->nodes, diagram->n_items, (const SpoorLink *) links->data, links->len, aspect);
}

SpoorNode
spoor_diagram_get_bounds (const SpoorDiagram *diagram)
{
  SpoorPoint low = diagram->nodes[0].at;
  SpoorPoint high = low;

  for (const SpoorNode *node = diagram->nodes; node < diagram->nodes + diagram->n_items; node++)
    {
      low = (SpoorPoint){ MIN (low.x, node->at.x - node->size.x / 2),
                          MIN (low.y, node->at.y - node->size.y / 2) };
      high = (SpoorPoint){ MAX (high.x, node->at.x + node->size.x / 2),
                           MAX (high.y, node->at.y + node->size.y / 2) };
    }
  return (SpoorNode){ { (low.x + high.x) / 2, (low.y + high.y) / 2 },
                      { high.x - low.x + 2 * MARGIN, high.y - low.y + 2 * MARGIN } };
}

static bool
is_on_line (SpoorPoint a, SpoorPoint b, SpoorPoint at)
{
  SpoorPoint way = { b.x - a.x, b.y - a.y };
  double along = ((at.x - a.x) * way.x + (at.y - a.y) * way.y) / MAX (way.x * way.x + way.y * way.y, 1);

  along = CLAMP (along, 0, 1);
  return hypot (a.x + along * way.x - at.x, a.y + along * way.y - at.y) <= LINE_REACH;
}

int
spoor_diagram_find (const SpoorDiagram *diagram, SpoorPoint at, int except)
{
  g_autoptr (GArray) links = list_links (diagram);

  for (guint i = 0; i < diagram->n_items; i++)
    if ((int) i != except && spoor_nodes_overlap (&diagram->nodes[i], &(SpoorNode){ at }))
      return (int) i;
  for (guint i = 0; i < links->len; i++)
    {
      SpoorLink link = g_array_index (links, SpoorLink, i);

      if (is_on_line (diagram->nodes[link.from].at, diagram->nodes[link.to].at, at))
        return (int) MAX (link.from, link.to);
    }
  return SPOOR_NO_ITEM;
}

SpoorPoint
spoor_diagram_get_knob (const SpoorDiagram *diagram, guint mode)
{
  return (SpoorPoint){ diagram->nodes[mode].at.x + diagram->nodes[mode].size.x / 2,
                       diagram->nodes[mode].at.y };
}

guint
spoor_diagram_find_neighbour (const SpoorDiagram *diagram, guint item, SpoorPoint direction, guint count)
{
  double least = G_MAXDOUBLE;
  guint nearest = item;

  for (guint i = 0; i < count; i++)
    {
      SpoorPoint way = { diagram->nodes[i].at.x - diagram->nodes[item].at.x,
                         diagram->nodes[i].at.y - diagram->nodes[item].at.y };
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
