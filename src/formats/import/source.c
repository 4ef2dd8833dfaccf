#include "formats/import/source.h"

#include <glib/gi18n-lib.h>

#define MAX_NOTES 100

static void
free_map (gpointer data)
{
  SpoorMap *map = data;

  g_array_unref (map->sheets);
  g_array_unref (map->objects);
  g_clear_pointer (&map->properties, json_object_unref);
  g_clear_pointer (&map->art, spoor_art_unref);
  g_free (map);
}

static void
clear_layer (gpointer data)
{
  SpoorLayer *layer = data;

  g_array_unref (layer->symbols);
  g_hash_table_unref (layer->symbols_by_id);
}

SpoorSource *
spoor_source_new (const char *path)
{
  SpoorSource *source = g_atomic_rc_box_new0 (SpoorSource);
  g_autofree char *name = g_filename_display_basename (path);
  const char *extension = strrchr (name, '.');

  source->path = g_strdup (path);
  source->strings = g_string_chunk_new (4096);
  source->name = g_string_chunk_insert_len (source->strings, name, extension != NULL ? extension - name : -1);
  source->maps = g_ptr_array_new_with_free_func (free_map);
  source->layers = g_array_new (FALSE, FALSE, sizeof (SpoorLayer));
  g_array_set_clear_func (source->layers, clear_layer);
  source->symbols = g_array_new (FALSE, FALSE, sizeof (SpoorSymbol));
  source->tilesets = g_array_new (FALSE, FALSE, sizeof (SpoorSourceTileset));
  source->notes = g_ptr_array_new_with_free_func (g_free);
  source->art_notes = g_ptr_array_new_with_free_func (g_free);
  source->files = g_ptr_array_new_with_free_func (g_free);
  return source;
}

SpoorSource *
spoor_source_ref (SpoorSource *source)
{
  return g_atomic_rc_box_acquire (source);
}

static void
clear_source (gpointer data)
{
  SpoorSource *source = data;

  g_free (source->path);
  g_ptr_array_unref (source->maps);
  g_array_unref (source->layers);
  g_array_unref (source->symbols);
  g_array_unref (source->tilesets);
  g_ptr_array_unref (source->notes);
  g_ptr_array_unref (source->art_notes);
  g_ptr_array_unref (source->files);
  g_string_chunk_free (source->strings);
}

void
spoor_source_unref (SpoorSource *source)
{
  g_atomic_rc_box_release_full (source, clear_source);
}

const char *
spoor_layer_get_own_name (const SpoorLayer *layer)
{
  return strchr (layer->name, '/') != NULL ? strrchr (layer->name, '/') + 1 : layer->name;
}

int
spoor_source_find_layer (const SpoorSource *source, const char *name)
{
  for (guint i = 0; i < source->layers->len; i++)
    if (g_str_equal (spoor_source_get_layer (source, i)->name, name))
      return (int) i;
  return -1;
}

int
spoor_layer_find_symbol (const SpoorLayer *layer, const char *id)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (layer->symbols_by_id, id)) - 1;
}

char *
spoor_layer_describe_amount (const SpoorLayer *layer, guint64 count)
{
  return g_strdup_printf (layer->type == SPOOR_LAYER_OBJECTS
                              ? g_dngettext (GETTEXT_PACKAGE, "%lu object", "%lu objects", count)
                              : g_dngettext (GETTEXT_PACKAGE, "%lu cell", "%lu cells", count),
                          (gulong) count);
}

static char *
describe_object (const SpoorSymbol *symbol)
{
  static const char *const shapes[] = { N_ ("Points"),   N_ ("Pictures"),  N_ ("Rectangles"), N_ ("Ellipses"),
                                        N_ ("Polygons"), N_ ("Polylines"), N_ ("Text") };

  if (*symbol->name != '\0' && *symbol->class != '\0')
    return g_strdup_printf ("%s (%s)", symbol->name, symbol->class);
  if (*symbol->name == '\0' && *symbol->class == '\0')
    return symbol->value != 0 ? g_strdup_printf (_ ("Tile %u"), symbol->value)
                              : g_strdup (_ (shapes[symbol->shape]));
  if (*symbol->lock != '\0' || (*symbol->clues != '\0' && symbol->value == 0))
    return g_strdup_printf ("%s%s (%s)", symbol->name, symbol->class,
                            *symbol->lock != '\0' ? symbol->lock : symbol->clues);
  return g_strconcat (symbol->name, symbol->class, NULL);
}

char *
spoor_symbol_describe (const SpoorSource *source, guint index)
{
  const SpoorSymbol *symbol = spoor_source_get_symbol (source, index);
  SpoorLayerType type = spoor_source_get_layer (source, symbol->layer)->type;
  const char *name = *symbol->name != '\0'    ? symbol->name
                     : *symbol->class != '\0' ? symbol->class
                                              : symbol->group;
  g_autofree char *title = NULL;

  if (type == SPOOR_LAYER_OBJECTS)
    return describe_object (symbol);
  if (type == SPOOR_LAYER_LETTERS)
    title = symbol->value == ' ' ? g_strdup (_ ("Space")) : g_strdup_printf (_ ("“%s”"), symbol->id);
  else
    title = g_strdup_printf (type == SPOOR_LAYER_TILES ? _ ("Tile %u") : _ ("Value %u"), symbol->value);
  return *name != '\0' ? g_strdup_printf ("%s (%s)", title, name) : g_steal_pointer (&title);
}

void
spoor_notes_add (GPtrArray *notes, const char *format, ...)
{
  g_autofree char *note = NULL;
  va_list arguments;

  if (notes->len > MAX_NOTES)
    return;
  va_start (arguments, format);
  note = notes->len < MAX_NOTES ? g_strdup_vprintf (format, arguments)
                                : g_strdup (_ ("There are more notes than can be listed."));
  va_end (arguments);
  if (!g_ptr_array_find_with_equal_func (notes, note, g_str_equal, NULL))
    g_ptr_array_add (notes, g_steal_pointer (&note));
}

void
spoor_notes_extend (GPtrArray *notes, const GPtrArray *more)
{
  for (guint i = 0; i < more->len; i++)
    g_ptr_array_add (notes, g_strdup (more->pdata[i]));
}
