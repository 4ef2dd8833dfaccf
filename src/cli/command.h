/* What the commands of spoor-cli share. */
#pragma once

#include <glib/gi18n-lib.h>

#include "cli/terminal.h"
#include "core/pack.h"
#include "core/timeline.h"

typedef enum
{
  SPOOR_EXIT_YES = 0,
  SPOOR_EXIT_NO = 1,
  SPOOR_EXIT_BAD_INPUT = 2,
  SPOOR_EXIT_UNDECIDED = 3,
} SpoorExit;

/* The sets of options that several commands take. */
typedef enum
{
  SPOOR_TAKES_JSON = 1 << 0,
  SPOOR_TAKES_LEVEL = 1 << 1,  /* --level and --seed */
  SPOOR_TAKES_MOVES = 1 << 2,  /* --moves, --moves-file, --shots and --run */
  SPOOR_TAKES_OUTPUT = 1 << 3, /* -o, which is then required */
} SpoorTakes;

/* The command line, parsed. */
typedef struct
{
  GStrv operands;
  guint n_operands;
  gboolean json;
  int level; /* from 1; 0 if not given */
  bool has_seed;
  guint64 seed;
  GStrv moves;
  char *moves_file;
  char *shots;
  char *run;
  char *output;
} SpoorArguments;

typedef struct
{
  const char *name;
  const char *operands; /* these two are untranslated */
  const char *summary;
  guint min_operands;
  guint max_operands;
  SpoorTakes takes;
  const GOptionEntry *options; /* its own; may be NULL */

  /* With an error set, the status is ignored: the error is printed and the status is 2. */
  SpoorExit (*run) (const SpoorArguments *arguments, GError **error);

  const GOptionEntry *shared_options; /* those that it has in common with another; may be NULL */
} SpoorCommand;

/* commands.c. NULL-terminated. */
extern const SpoorCommand *const spoor_commands[];

/* input.c. Loads a level or a pack, and prints its warnings. */
SpoorPack *spoor_cli_load_pack (const char *path, GError **error);

/* Fails if --level is past the pack's end. */
bool spoor_cli_check_level_number (const SpoorArguments *arguments,
                                   const char *path,
                                   const SpoorPack *pack,
                                   GError **error);

/* Returns a copy of a pack's level with any --seed, or NULL if --level picks another. */
SpoorLevel *spoor_cli_take_level (const SpoorArguments *arguments, const SpoorPack *pack, guint index);

/* Loads the first operand and returns the level that --level picks, with --seed as its seed. */
SpoorLevel *spoor_cli_load_level (const SpoorArguments *arguments, GError **error);

bool spoor_cli_has_moves (const SpoorArguments *arguments);

/* Returns the SpoorMoves given, which may be none, and the seed to play them with. */
GArray *
spoor_cli_get_moves (const SpoorArguments *arguments, const SpoorLevel *level, guint64 *seed, GError **error);

/* Plays those moves until they or the game end, or up to a turn. */
SpoorTimeline *
spoor_cli_play (const SpoorArguments *arguments, SpoorLevel *level, guint last_turn, GError **error);

/* Puts the first operand's name before an error. Always returns SPOOR_EXIT_BAD_INPUT. */
SpoorExit spoor_cli_blame_file (const SpoorArguments *arguments, GError **error);

/* Sets a usage error. Always returns SPOOR_EXIT_BAD_INPUT. */
SpoorExit spoor_cli_fail (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Prints what a writer holds, as UTF-8 in any locale, and empties it. */
void spoor_cli_print_json (SpoorWriter *writer);
