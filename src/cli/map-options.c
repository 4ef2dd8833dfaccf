#include "cli/map-options.h"

#include "cli/terminal.h"

SpoorMapOptions spoor_map_options;

typedef bool (*Chooser) (SpoorMapping *mapping, const char *name, SpoorMeaning meaning);

static bool
choose_layers (SpoorMapping *mapping, GError **error)
{
  for (char **name = spoor_map_options.layers; name != NULL && *name != NULL; name++)
    if (!spoor_mapping_choose_walls (mapping, *name))
      {
        g_autoptr (GString) names = g_string_new (NULL);

        for (guint i = 0; i < mapping->source->layers->len; i++)
          g_string_append_printf (names, i > 0 ? ", %s" : "%s",
                                  spoor_source_get_layer (mapping->source, i)->name);
        spoor_cli_fail (error, _ ("there is no layer “%s”; the layers are: %s"), *name, names->str);
        return false;
      }
  return true;
}

static bool
is_known (SpoorMeaning meaning)
{
  g_autoptr (SpoorMazeLevel) blank = spoor_maze_level_new (SPOOR_MIN_SIDE, SPOOR_MIN_SIDE, SPOOR_FLOOR);

  return meaning.brain == NULL || spoor_maze_find_brain (blank, meaning.brain) != NULL;
}

static bool
choose_each (SpoorMapping *mapping,
             const char *option,
             GStrv choices,
             Chooser choose,
             GPtrArray *notes,
             GError **error)
{
  for (; choices != NULL && *choices != NULL; choices++)
    {
      /* An equals sign is a character and a tile letter too. */
      const char *equals = **choices != '\0' ? strchr (*choices + 1, '=') : NULL;
      g_autofree char *name = equals != NULL ? g_strndup (*choices, equals - *choices) : NULL;

      if (equals == NULL || equals[1] == '\0' || !is_known (spoor_meaning_parse (equals + 1)))
        {
          spoor_cli_fail (
              error,
              _ ("%s %s: expected a name, = and then one of %s, player, enemy, checkpoint, none or a preset brain"),
              option, *choices, "# . : $ = % * c h ! >");
          return false;
        }
      if (!choose (mapping, name, spoor_meaning_parse (equals + 1)))
        spoor_notes_add (notes, _ ("Nothing in the map matches %s %s."), option, *choices);
    }
  return true;
}

bool
spoor_map_options_choose (void)
{
  return spoor_map_options.layers != NULL || spoor_map_options.tiles != NULL ||
         spoor_map_options.objects != NULL;
}

bool
spoor_map_options_apply (SpoorMapping *mapping, GPtrArray *notes, GError **error)
{
  g_autofree char *name = g_filename_display_name (mapping->source->path);

  if (!choose_layers (mapping, error))
    {
      g_prefix_error (error, "%s: ", name);
      return false;
    }
  if (!choose_each (mapping, "--tile", spoor_map_options.tiles, spoor_mapping_choose_tile, notes, error) ||
      !choose_each (mapping, "--object", spoor_map_options.objects, spoor_mapping_choose_objects, notes,
                    error))
    return false;
  mapping->has_art &= !spoor_map_options.no_art;
  if (spoor_mapping_rests_on_pattern (mapping))
    g_ptr_array_insert (
        notes, 0,
        g_strdup (_ (
            "Nothing in the map says where the walls are, so they were guessed from the pattern of its tiles alone. Choose them with --layer NAME or --tile ID=wall.")));
  return true;
}

void
spoor_cli_print_notes (const char *path, const GPtrArray *notes)
{
  g_autofree char *name = g_filename_display_name (path);

  for (guint i = 0; i < notes->len; i++)
    spoor_printerr ("%s: %s\n", name, (const char *) notes->pdata[i]);
}
