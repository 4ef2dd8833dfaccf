/* Shows where in a level a layer or a symbol is, for a designer who is deciding what it means. */
#include "formats/import.h"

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
