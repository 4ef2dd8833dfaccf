/* Keeps a command from writing over what it reads. */
#pragma once

#include "cli/command.h"

/* Whether two paths lead to one ordinary file, by any name or link. Either may be NULL. */
bool spoor_cli_is_same_file (const char *a, const char *b);

/* Fails if `output` is the file `input`, which may be NULL. */
bool spoor_cli_spare_input (const char *input, const char *output, GError **error);

/* Fails if -o names an operand or the file of moves. */
bool spoor_cli_spare_inputs (const SpoorArguments *arguments, GError **error);
