#include "cli/output.h"

#include <glib/gstdio.h>

bool
spoor_cli_is_same_file (const char *a, const char *b)
{
  GStatBuf first;
  GStatBuf second;

  return a != NULL && b != NULL && g_stat (a, &first) == 0 && g_stat (b, &second) == 0 &&
         S_ISREG (first.st_mode) && first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

bool
spoor_cli_spare_input (const char *input, const char *output, GError **error)
{
  g_autofree char *input_name = NULL;
  g_autofree char *output_name = NULL;

  if (!spoor_cli_is_same_file (input, output))
    return true;
  input_name = g_filename_display_name (input);
  output_name = g_filename_display_name (output);
  spoor_cli_fail (error, _ ("%s: writing this would destroy the input %s; choose another name"), output_name,
                  input_name);
  return false;
}

bool
spoor_cli_spare_inputs (const SpoorArguments *arguments, GError **error)
{
  for (guint i = 0; i < arguments->n_operands; i++)
    if (!spoor_cli_spare_input (arguments->operands[i], arguments->output, error))
      return false;
  return spoor_cli_spare_input (arguments->moves_file, arguments->output, error);
}
