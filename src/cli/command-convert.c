#include "cli/command.h"

static SpoorExit
run (const SpoorArguments *arguments, GError **error)
{
  g_autoptr (SpoorPack) pack = spoor_cli_load_pack (arguments->operands[0], error);

  if (pack != NULL)
    spoor_pack_save (pack, arguments->operands[1], error);
  return SPOOR_EXIT_YES;
}

const SpoorCommand spoor_command_convert = {
  "convert", N_ ("IN OUT"), N_ ("Import, export or tidy a file"), 2, 2, SPOOR_TAKES_LEVEL, NULL, run
};
