/* Shows where in a level a layer or a symbol is, for a designer who is deciding what it means. */
#include <math.h>

#include "edit/mark.h"
#include "formats/import/import.h"
#include "formats/import/painting.h"

#define MAX_MARKS 20000

typedef struct
{
  const SpoorSource *source;
  guint layer;
  int symbol;
  SpoorPoint origin;
  GArray *marks;
} Search;

static bool
is_wanted (const Search *search, guint symbol)
{
  return search->symbol >= 0 ? symbol == (guint) search->symbol
                             : spoor_source_get_symbol (search->source, symbol)->layer == search->layer;
}

static void
add_mark (const Search *search, SpoorMarkShape shape, SpoorPoint a, SpoorPoint b)
{
  if (search->marks->len < MAX_MARKS)
    spoor_marks_add (search->marks, shape, SPOOR_MARK_HIGHLIGHT,
                     (SpoorPoint){ a.x - search->origin.x, a.y - search->origin.y },
                     (SpoorPoint){ b.x - search->origin.x, b.y - search->origin.y });
}

static SpoorPoint
locate_corner (const SpoorSheet *sheet, int x, int y)
{
  return (SpoorPoint){ sheet->origin.x + x * sheet->scale, sheet->origin.y + y * sheet->scale };
}

static void
mark_sheet (const Search *search, const SpoorSheet *sheet)
{
  for (int y = 0; y < sheet->height && search->marks->len < MAX_MARKS; y++)
    {
      const guint32 *row = &sheet->cells[(gsize) y * sheet->width];

      for (int x = 0; x < sheet->width; x++)
        {
          int start = x;

          while (x < sheet->width && row[x] != 0 && is_wanted (search, row[x] - 1))
            x++;
          if (x > start)
            add_mark (search, SPOOR_MARK_PATCH, locate_corner (sheet, start, y),
                      locate_corner (sheet, x, y + 1));
        }
    }
}

static void
mark_object (const Search *search, const SpoorObject *object)
{
  const GArray *outline = object->outline;
  SpoorPoint at = object->anchor;

  if (outline == NULL)
    add_mark (search, SPOOR_MARK_BOX, (SpoorPoint){ at.x - 0.5, at.y - 0.5 },
              (SpoorPoint){ at.x + 0.5, at.y + 0.5 });
  for (guint i = object->shape == SPOOR_SHAPE_LINE; outline != NULL && i < outline->len; i++)
    add_mark (search, SPOOR_MARK_LINE,
              g_array_index (outline, SpoorPoint, (i + outline->len - 1) % outline->len),
              g_array_index (outline, SpoorPoint, i));
}

void
spoor_import_mark (const SpoorSource *source, guint map, guint layer, int symbol, GArray *marks)
{
  const SpoorMap *searched = source->maps->pdata[map];
  const Search search = { source, layer, symbol, { searched->area.x, searched->area.y }, marks };

  for (guint i = 0; i < searched->sheets->len; i++)
    if (g_array_index (searched->sheets, SpoorSheet, i).layer == layer)
      mark_sheet (&search, &g_array_index (searched->sheets, SpoorSheet, i));
  for (guint i = 0; i < searched->objects->len; i++)
    if (is_wanted (&search, g_array_index (searched->objects, SpoorObject, i).symbol))
      mark_object (&search, &g_array_index (searched->objects, SpoorObject, i));
}

static bool
covers (const SpoorObject *object, SpoorPoint point)
{
  const GArray *outline = object->outline;
  bool is_inside = false;

  for (guint i = 0; outline != NULL && i < outline->len; i++)
    {
      SpoorPoint a = g_array_index (outline, SpoorPoint, i);
      SpoorPoint b = g_array_index (outline, SpoorPoint, (i + 1) % outline->len);

      if (object->shape == SPOOR_SHAPE_LINE)
        is_inside |= floor (a.x) == floor (point.x) && floor (a.y) == floor (point.y);
      else if ((a.y <= point.y) != (b.y <= point.y))
        is_inside ^= point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x);
    }
  return is_inside ||
         (floor (object->anchor.x) == floor (point.x) && floor (object->anchor.y) == floor (point.y));
}

int
spoor_import_find_symbol (const SpoorSource *source, guint map, SpoorPoint point, int above)
{
  const SpoorMap *searched = source->maps->pdata[map];
  g_autoptr (GArray) pile = g_array_new (FALSE, FALSE, sizeof (guint)); /* the lowest first */

  point = (SpoorPoint){ point.x + searched->area.x, point.y + searched->area.y };
  for (guint i = 0; i < searched->sheets->len; i++)
    {
      guint32 cell = spoor_sheet_get_cell_at (spoor_map_get_sheet (searched, i), point);

      if (cell != 0)
        g_array_append_vals (pile, &(guint){ cell - 1 }, 1);
    }
  for (guint i = 0; i < searched->objects->len; i++)
    if (covers (&g_array_index (searched->objects, SpoorObject, i), point))
      g_array_append_val (pile, g_array_index (searched->objects, SpoorObject, i).symbol);
  for (guint i = 0; i < pile->len; i++)
    if ((int) g_array_index (pile, guint, i) == above)
      return (int) g_array_index (pile, guint, (i + pile->len - 1) % pile->len);
  return pile->len > 0 ? (int) g_array_index (pile, guint, pile->len - 1) : -1;
}
