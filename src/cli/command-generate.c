#include "analysis/generator.h"
#include "cli/command.h"

static char *size_text;
static int difficulty = SPOOR_DEFAULT_DIFFICULTY;

static const GOptionEntry options[] = {
  { "size", 0, 0, G_OPTION_ARG_STRING, &size_text, N_ ("The width and height, such as 21x15"), N_ ("WxH") },
  { "difficulty", 0, 0, G_OPTION_ARG_INT, &difficulty, N_ ("From 1 to 10 (default: 5)"), "N" },
  { NULL },
};

static bool
parse_size (const char *text, SpoorSize *size)
{
  g_auto (GStrv) sides = g_regex_split_simple ("[xX×]", text, 0, 0);
  guint64 width;
  guint64 height;

  if (g_strv_length (sides) != 2 || !g_ascii_string_to_unsigned (sides[0], 10, 0, G_MAXINT, &width, NULL) ||
      !g_ascii_string_to_unsigned (sides[1], 10, 0, G_MAXINT, &height, NULL))
    return false;
  *size = (SpoorSize){ (int) width, (int) height };
  return true;
}

static SpoorExit
run (const SpoorArguments *arguments, GError **error)
{
  const SpoorGenerator *generator = spoor_generator_find (arguments->operands[0], error);
  g_autoptr (SpoorLevel) level = NULL;
  g_autoptr (SpoorPack) pack = NULL;
  SpoorRecipe recipe;

  if (generator == NULL)
    return SPOOR_EXIT_BAD_INPUT;
  if (arguments->level > 1)
    return spoor_cli_fail (error, _ ("--level: generate makes one level"));
  recipe = (SpoorRecipe){ arguments->seed, generator->usual, difficulty };
  if (size_text != NULL && !parse_size (size_text, &recipe.size))
    return spoor_cli_fail (error, _ ("--size: expected a width and a height, such as 21x15"));
  level = spoor_generate (generator, &recipe, NULL, error);
  if (level == NULL)
    return SPOOR_EXIT_BAD_INPUT;
  pack = spoor_pack_new_single (level);
  return spoor_pack_save (pack, arguments->output, error) ? SPOOR_EXIT_YES : SPOOR_EXIT_BAD_INPUT;
}

const SpoorCommand spoor_command_generate = {
  "generate",
  N_ ("GAME --seed N -o OUT"),
  N_ ("Make a labyrinth, mine, arcade, playground or course"),
  1,
  1,
  SPOOR_TAKES_LEVEL | SPOOR_TAKES_OUTPUT,
  options,
  run,
};
