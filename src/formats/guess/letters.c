/* What the characters of a text maze usually mean. */
#include "formats/guess/guess-private.h"

#define FIRST_BOX_DRAWING 0x2500
#define LAST_SQUARE 0x25A0

typedef struct
{
  const SpoorSource *source;
  const SpoorLayer *layer;
  gunichar wall;
  bool has_corridor_spaces;
} Alphabet;

/* In the level that has most, so that a character means the same however many levels there are. */
static guint64
count_letter (const Alphabet *alphabet, const char *letter)
{
  int index = spoor_layer_find_symbol (alphabet->layer, letter);

  return index >= 0 ? spoor_source_get_symbol (alphabet->source, index)->most : 0;
}

static bool
is_all_spoor_letters (const Alphabet *alphabet)
{
  for (guint i = 0; i < alphabet->layer->symbols->len; i++)
    if (strstr (
            "# . : $ = % * c h ! > P E",
            spoor_source_get_symbol (alphabet->source, spoor_layer_get_symbol (alphabet->layer, i))->id) ==
        NULL)
      return false;
  return count_letter (alphabet, " ") == 0;
}

/* Without a #, the wall is whatever most of the border is made of. */
static gunichar
find_wall (const Alphabet *alphabet, const SpoorSheet *sheet)
{
  g_autofree guint *border = spoor_sheet_count_border (alphabet->source, sheet);

  if (count_letter (alphabet, "#") > 0 || is_all_spoor_letters (alphabet))
    return '#';
  for (guint i = 0; i < alphabet->source->symbols->len; i++)
    {
      gunichar letter = spoor_source_get_symbol (alphabet->source, i)->value;

      if (2 * border[i + 1] > spoor_sheet_get_border_length (sheet) && letter != ' ' && letter != '.' &&
          letter != '0')
        return letter;
    }
  return count_letter (alphabet, "⬛") > 0 ? 0x2B1B : '1';
}

/* Spaces that only pad or indent a row do not count. */
static bool
has_corridor_spaces (const Alphabet *alphabet, const SpoorSheet *sheet)
{
  guint32 space = spoor_layer_find_symbol (alphabet->layer, " ") + 1;

  for (int y = 0; space != 0 && y < sheet->height; y++)
    {
      const guint32 *row = &sheet->cells[(gsize) y * sheet->width];
      bool has_begun = false;

      for (int x = 0; x + 1 < sheet->width; x++)
        {
          if (has_begun && row[x] == space && row[x + 1] != space)
            return true;
          has_begun |= row[x] != space;
        }
    }
  return false;
}

static const char *
guess_picture (const char *letter)
{
  static const char *const pictures[][2] = { { "wall", "🧱" },
                                             { "floor", "⬜⬛□░·" },
                                             { "player", "🙂😀😃🧍🚶🏃🐭🐁" },
                                             { "enemy", "👻👾👹💀🧟" },
                                             { "exit", "🏁🚪" },
                                             { "gem", "💎🪙" },
                                             { "heart", "❤" },
                                             { "item", "🧀🏆" } };

  for (gsize i = 0; i < G_N_ELEMENTS (pictures); i++)
    if (strstr (pictures[i][1], letter) != NULL)
      return pictures[i][0];
  return "none";
}

static const char *
guess_letter (const Alphabet *alphabet, const SpoorSymbol *symbol)
{
  bool has_start = count_letter (alphabet, "S") == 1 && count_letter (alphabet, "P") == 0;
  gunichar letter = symbol->value;
  SpoorTerrain terrain;

  if (letter == alphabet->wall || (letter >= FIRST_BOX_DRAWING && letter <= LAST_SQUARE && letter != 0x2591))
    return "wall";
  switch (letter)
    {
    case ' ':
    case '0':
    case '_':
      return "floor";
    case '.':
      /* Where corridors are typed as spaces, the dots in them are there to be eaten. */
      return alphabet->has_corridor_spaces ? "gem" : "floor";
    case '|':
    case '-':
    case '+':
      return "wall";
    case '@':
      return symbol->most <= SPOOR_MAX_PLAYERS ? "player" : "wall";
    case 'P':
      return "player";
    case 'S':
      return has_start ? "player" : "none";
    case 'E':
    case 'G':
      return has_start && symbol->most == 1 ? "exit" : "enemy";
    case 'F':
      return has_start && symbol->most == 1 ? "exit" : "none";
    case 'M':
      return "enemy";
    case 'o':
      return "candy";
    default:
      return letter < 0x80 && spoor_terrain_from_letter ((char) letter, &terrain)
                 ? symbol->id
                 : guess_picture (symbol->id);
    }
}

void
spoor_guess_letters (SpoorMapping *mapping, const SpoorSheet *sheet, bool is_inverted)
{
  const SpoorSource *source = mapping->source;
  Alphabet alphabet = { source, spoor_source_get_layer (source, sheet->layer) };

  alphabet.wall = find_wall (&alphabet, sheet);
  if (is_inverted && alphabet.wall == '1')
    alphabet.wall = '0';
  for (guint i = 0; i < source->maps->len && !alphabet.has_corridor_spaces; i++)
    alphabet.has_corridor_spaces =
        spoor_source_get_map (source, i)->sheets->len > 0 &&
        has_corridor_spaces (&alphabet, spoor_map_get_sheet (spoor_source_get_map (source, i), 0));
  for (guint i = 0; i < alphabet.layer->symbols->len; i++)
    {
      guint index = spoor_layer_get_symbol (alphabet.layer, i);
      const SpoorSymbol *symbol = spoor_source_get_symbol (source, index);
      bool is_by_border = symbol->value == alphabet.wall && symbol->value < 0x80 &&
                          strchr ("#|-+", (char) symbol->value) == NULL;

      /* A character that a legend calls something unheard of is not what it usually is. */
      if (*symbol->name == '\0' || symbol->value == alphabet.wall)
        spoor_guess_settle (mapping, index, spoor_meaning_parse (guess_letter (&alphabet, symbol)),
                            is_by_border ? SPOOR_BY_PATTERN : SPOOR_BY_NAME);
    }
}
