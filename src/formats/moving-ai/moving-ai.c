/* The Moving AI path-finding benchmarks: a map, and a scenario of starts and goals on one. */
#include <glib/gi18n-lib.h>

#include "base/error.h"
#include "formats/import/lines.h"

#define MAX_FIELDS_LENGTH 4096

enum
{
  FIELD_MAP = 1,
  FIELD_WIDTH,
  FIELD_HEIGHT,
  FIELD_START_X,
  FIELD_START_Y,
  FIELD_GOAL_X,
  FIELD_GOAL_Y,
  N_FIELDS
};

/* Between tabs, a map's name may have spaces. */
static bool
has_columns (const char *text)
{
  guint n_tabs = 0;

  for (; *text != '\0'; text++)
    n_tabs += *text == '\t';
  return n_tabs >= N_FIELDS - 1;
}

static GStrv
split_fields (const SpoorLine *line)
{
  g_autofree char *text = g_strndup (line->text, MIN (line->length, MAX_FIELDS_LENGTH));
  g_auto (GStrv) parts = g_strsplit_set (text, has_columns (text) ? "\t" : " \t", -1);
  g_autoptr (GStrvBuilder) fields = g_strv_builder_new ();

  for (char **part = parts; *part != NULL; part++)
    if (**part != '\0')
      g_strv_builder_add (fields, g_strstrip (*part));
  return g_strv_builder_end (fields);
}

static gint64
read_number (SpoorReader *reader, const SpoorLine *line, const char *text)
{
  gint64 number = 0;

  if (text == NULL || !g_ascii_string_to_signed (text, 10, 0, G_MAXINT64, &number, NULL))
    spoor_reader_fail (reader, SPOOR_ERROR_MALFORMED, _ ("line %u: expected a whole number"), line->number);
  return number;
}

/* Returns how many lines it takes. */
static guint
read_header (SpoorReader *reader, const GArray *lines, gint64 *width, gint64 *height)
{
  for (guint i = 0; i < lines->len; i++)
    {
      const SpoorLine *line = &g_array_index (lines, SpoorLine, i);
      g_auto (GStrv) fields = split_fields (line);

      if (fields[0] == NULL)
        continue;
      if (g_ascii_strcasecmp (fields[0], "map") == 0)
        return i + 1;
      if (g_ascii_strcasecmp (fields[0], "width") == 0)
        *width = read_number (reader, line, fields[1]);
      else if (g_ascii_strcasecmp (fields[0], "height") == 0)
        *height = read_number (reader, line, fields[1]);
      else if (g_ascii_strcasecmp (fields[0], "type") != 0)
        break;
    }
  spoor_reader_fail (reader, SPOOR_ERROR_MALFORMED,
                     _ ("expected the lines “type”, “height”, “width” and “map” before the rows"));
  return lines->len;
}

static void
state_meanings (SpoorSource *source, const SpoorLayer *layer)
{
  static const struct
  {
    const char *letter;
    const char *name;
    const char *meaning;
  } terrains[] = { { ".", N_ ("ground"), "." },        { "G", N_ ("ground"), "." },
                   { "S", N_ ("swamp"), "." },         { "@", N_ ("out of bounds"), "#" },
                   { "O", N_ ("out of bounds"), "#" }, { "T", N_ ("trees"), "#" },
                   { "W", N_ ("water"), "#" } };

  for (gsize i = 0; i < G_N_ELEMENTS (terrains); i++)
    {
      int index = spoor_layer_find_symbol (layer, terrains[i].letter);

      if (index < 0)
        continue;
      spoor_source_get_symbol (source, index)->name = _ (terrains[i].name);
      spoor_source_get_symbol (source, index)->stated = terrains[i].meaning;
    }
}

void
spoor_read_moving_ai (SpoorReader *reader, const char *text, gsize length)
{
  g_autoptr (GArray) lines = spoor_reader_split_lines (reader, text, length);
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (SpoorLine));
  gint64 width = 0;
  gint64 height = 0;
  guint first = read_header (reader, lines, &width, &height);
  const SpoorLayer *layer;

  reader->source->has_hard_edges = true;
  if (!spoor_reader_add_map (reader, reader->source->name))
    return;
  if (MAX (width, height) > SPOOR_MAX_SIDE)
    spoor_reader_set_size (reader, width, height);
  for (guint i = first; i < lines->len && spoor_reader_ok (reader); i++)
    {
      const SpoorLine *row = &g_array_index (lines, SpoorLine, i);

      if (row->length > 0 && spoor_line_get_width (row) != width)
        spoor_reader_fail (reader, SPOOR_ERROR_MALFORMED,
                           _ ("line %u: this row has %d tiles, but the width is %d"), row->number,
                           spoor_line_get_width (row), (int) width);
      g_array_append_vals (rows, row, row->length > 0);
    }
  if (rows->len != height)
    spoor_reader_fail (reader, SPOOR_ERROR_MALFORMED, _ ("there are %u rows, but the height is %d"),
                       rows->len, (int) height);
  layer = spoor_reader_add_rows (reader, (const SpoorLine *) rows->data, rows->len, '\0');
  if (layer != NULL)
    state_meanings (reader->source, layer);
}

/* A scenario's places count in a map of the size that it gives, which the map is stretched to. */
static void
stretch (SpoorReader *reader, gint64 width, gint64 height)
{
  SpoorSheet *sheet = spoor_reader_ok (reader) ? spoor_map_get_sheet (reader->map, 0) : NULL;
  g_autofree guint32 *cells = NULL;

  if (sheet == NULL || (width == sheet->width && height == sheet->height) ||
      !spoor_reader_set_size (reader, width, height))
    return;
  spoor_notes_add (reader->source->notes, _ ("Scaled the map from %d × %d to the scenario’s %d × %d."),
                   sheet->width, sheet->height, (int) width, (int) height);
  cells = sheet->cells;
  sheet->cells = g_new (guint32, width * height);
  for (gint64 y = 0; y < height; y++)
    for (gint64 x = 0; x < width; x++)
      sheet->cells[y * width + x] =
          cells[y * sheet->height / height * sheet->width + x * sheet->width / width];
  sheet->width = (int) width;
  sheet->height = (int) height;
}

/* A scenario names its map with the folders of its author's machine, so only the last part counts. */
static void
read_named_map (SpoorReader *reader, const SpoorLine *line, GStrv fields)
{
  g_autofree char *link = g_path_get_basename (g_strdelimit (fields[FIELD_MAP], "\\", '/'));
  g_autofree char *path = spoor_resolve_link (reader->source->path, link);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) text = spoor_reader_load_link (reader, path, &error);
  gint64 width = read_number (reader, line, fields[FIELD_WIDTH]);
  gint64 height = read_number (reader, line, fields[FIELD_HEIGHT]);

  if (!spoor_reader_ok (reader))
    return;
  if (text != NULL)
    {
      spoor_read_moving_ai (reader, g_bytes_get_size (text) > 0 ? g_bytes_get_data (text, NULL) : "",
                            g_bytes_get_size (text));
      g_prefix_error (&reader->log.error, "%s: ", link);
      stretch (reader, width, height);
    }
  else if (spoor_reader_add_map (reader, reader->source->name))
    {
      spoor_notes_add (reader->source->notes, _ ("Did without a linked file. %s"), error->message);
      spoor_reader_set_size (reader, width, height);
    }
}

static SpoorPoint
read_place (SpoorReader *reader, const SpoorLine *line, GStrv fields)
{
  double x = (double) read_number (reader, line, fields[0]);

  return (SpoorPoint){ x + 0.5, (double) read_number (reader, line, fields[1]) + 0.5 };
}

static void
add_point (SpoorReader *reader,
           int layer,
           const char *class,
           const char *meaning,
           SpoorPoint at,
           GArray *route)
{
  SpoorSymbol sort = { layer, SPOOR_SYMBOL_BLANK };

  sort.class = class;
  sort.stated = meaning;
  spoor_reader_add_object (reader, &(SpoorObject){ .shape = SPOOR_SHAPE_POINT, .anchor = at, .route = route },
                           &sort);
}

/* The first problem is the player's, and the others are enemies that walk theirs. */
static void
read_agent (SpoorReader *reader, int layer, const SpoorLine *line, GStrv fields)
{
  SpoorPoint places[] = { read_place (reader, line, fields + FIELD_START_X),
                          read_place (reader, line, fields + FIELD_GOAL_X) };

  if (!spoor_reader_ok (reader))
    return;
  if (reader->map->objects->len > 0)
    add_point (reader, layer, "agent", "enemy", places[0],
               g_array_append_vals (spoor_points_new (), places, 2));
  else
    {
      add_point (reader, layer, "start", "player", places[0], NULL);
      add_point (reader, layer, "goal", "exit", places[1], NULL);
    }
}

void
spoor_read_scenario (SpoorReader *reader, const char *text, gsize length)
{
  g_autoptr (GArray) lines = spoor_reader_split_lines (reader, text, length);
  int layer = -1;

  reader->source->has_hard_edges = true;
  for (guint i = 0; i < lines->len && spoor_reader_ok (reader); i++)
    {
      const SpoorLine *line = &g_array_index (lines, SpoorLine, i);
      g_auto (GStrv) fields = split_fields (line);

      if (fields[0] == NULL || g_ascii_strcasecmp (fields[0], "version") == 0)
        continue;
      if (g_strv_length (fields) < N_FIELDS)
        {
          spoor_reader_fail (reader, SPOOR_ERROR_MALFORMED,
                             _ ("line %u: expected a bucket, a map, its size, a start and a goal"),
                             line->number);
          return;
        }
      if (layer < 0)
        {
          read_named_map (reader, line, fields);
          layer = spoor_reader_add_layer (reader, "agents", SPOOR_LAYER_OBJECTS);
        }
      read_agent (reader, layer, line, fields);
    }
  if (layer < 0)
    spoor_reader_fail (reader, SPOOR_ERROR_MALFORMED, _ ("the scenario has no starts and goals"));
}
