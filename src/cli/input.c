/* From the command line to a level and its moves. */
#include "analysis/analyst.h"
#include "base/system/file.h"
#include "base/text.h"
#include "cli/command.h"
#include "core/run.h"
#include "kinds/kinds.h"

SpoorExit
spoor_cli_fail (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, format, arguments));
  va_end (arguments);
  return SPOOR_EXIT_BAD_INPUT;
}

SpoorExit
spoor_cli_blame_file (const SpoorArguments *arguments, GError **error)
{
  g_autofree char *name = g_filename_display_name (arguments->operands[0]);

  g_prefix_error (error, "%s: ", name);
  return SPOOR_EXIT_BAD_INPUT;
}

void
spoor_cli_print_json (SpoorWriter *writer)
{
  g_autofree char *text = spoor_writer_take (writer);

  spoor_print_json_text (text);
}

SpoorPack *
spoor_cli_load_pack (const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  SpoorPack *pack = spoor_pack_load (path, error);

  for (guint i = 0; pack != NULL && i < pack->warnings->len; i++)
    spoor_printerr (_ ("%s: warning: %s\n"), name, (const char *) pack->warnings->pdata[i]);
  return pack;
}

bool
spoor_cli_check_level_number (const SpoorArguments *arguments,
                              const char *path,
                              const SpoorPack *pack,
                              GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  if ((guint) arguments->level <= pack->levels->len)
    return true;
  spoor_cli_fail (error, _ ("%s: there is no level %d; the last is %u"), name, arguments->level,
                  pack->levels->len);
  return false;
}

SpoorLevel *
spoor_cli_take_level (const SpoorArguments *arguments, const SpoorPack *pack, guint index)
{
  SpoorLevel *level;

  if (arguments->level != 0 && index + 1 != (guint) arguments->level)
    return NULL;
  level = spoor_level_copy (spoor_pack_get_level (pack, index));
  if (arguments->has_seed)
    level->seed = arguments->seed;
  return level;
}

SpoorLevel *
spoor_cli_load_level (const SpoorArguments *arguments, GError **error)
{
  g_autoptr (SpoorPack) pack = spoor_cli_load_pack (arguments->operands[0], error);

  if (pack == NULL || !spoor_cli_check_level_number (arguments, arguments->operands[0], pack, error))
    return NULL;
  return spoor_cli_take_level (arguments, pack, MAX (arguments->level, 1) - 1);
}

bool
spoor_cli_has_moves (const SpoorArguments *arguments)
{
  return arguments->moves != NULL || arguments->moves_file != NULL || arguments->shots != NULL ||
         arguments->run != NULL;
}

/* Moves for a player who does not exist would be dropped without a word. */
static GArray *
parse_moves (const SpoorLevel *level, const char *const *texts, GError **error)
{
  guint n_players = spoor_analyst_for (level->kind)->count_players (level);

  for (guint i = 0; level->kind->moves_are_listed && n_players > 0 && texts[i] != NULL; i++)
    if (i >= n_players && texts[i][strspn (texts[i], " \t")] != '\0')
      {
        spoor_cli_fail (
            error,
            g_dngettext (GETTEXT_PACKAGE, "there are moves for player %u, but the level has %u player",
                         "there are moves for player %u, but the level has %u players", n_players),
            i + 1, n_players);
        return NULL;
      }
  return level->kind->parse_moves (texts, error);
}

/* In a maze each line is a player, so an empty one counts unless only empty ones follow it. */
static GStrv
split_lines (GBytes *bytes, bool keeps_empty)
{
  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  g_auto (GStrv) lines =
      g_regex_split_simple ("\r\n?|\n", text != NULL ? g_strchomp (text) : "", G_REGEX_RAW, 0);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  for (char **line = lines; *line != NULL; line++)
    if (*g_strstrip (*line) != '\0' || keeps_empty)
      g_strv_builder_add (builder, *line);
  return g_strv_builder_end (builder);
}

static GArray *
read_moves_file (const char *path, const SpoorLevel *level, GError **error)
{
  g_autoptr (GBytes) bytes = spoor_file_read (path, error);
  g_autoptr (GBytes) decoded = bytes != NULL ? spoor_text_decode (bytes, error) : NULL;
  g_auto (GStrv) lines = decoded != NULL ? split_lines (decoded, level->kind->moves_are_listed) : NULL;
  g_autofree char *name = g_filename_display_name (path);
  GArray *moves = lines != NULL ? parse_moves (level, (const char *const *) lines, error) : NULL;

  if (moves == NULL && lines != NULL && level->kind->moves_are_listed && g_strv_length (lines) > 1)
    g_prefix_error (error, _ ("%s (each line is a player, even an empty one): "), name);
  else if (moves == NULL && bytes != NULL)
    g_prefix_error (error, "%s: ", name);
  return moves;
}

/* By its exact name, else by its number, else by its name in any letter case. */
static const SpoorRun *
find_run (const SpoorLevel *level, const char *name)
{
  const SpoorRun *alike = NULL;
  guint64 number;

  for (guint i = 0; i < level->runs->len; i++)
    {
      const SpoorRun *run = level->runs->pdata[i];

      if (g_str_equal (run->name, name))
        return run;
      if (alike == NULL && g_ascii_strcasecmp (run->name, name) == 0)
        alike = run;
    }
  return level->runs->len > 0 && g_ascii_string_to_unsigned (name, 10, 1, level->runs->len, &number, NULL)
             ? level->runs->pdata[number - 1]
             : alike;
}

static GArray *
read_run (const SpoorArguments *arguments, const SpoorLevel *level, guint64 *seed, GError **error)
{
  const SpoorRun *run = find_run (level, arguments->run);

  if (run == NULL)
    {
      spoor_cli_fail (error, _ ("the level has no run “%s”"), arguments->run);
      spoor_cli_blame_file (arguments, error);
      return NULL;
    }
  if (!arguments->has_seed)
    *seed = spoor_run_get_seed (run, level);
  return spoor_run_get_moves (run, level);
}

static GArray *
read_moves (const SpoorArguments *arguments, const SpoorLevel *level, guint64 *seed, GError **error)
{
  const char *const shots[] = { arguments->shots, NULL };
  const char *option = arguments->shots != NULL ? "shots" : "moves";
  GArray *moves;

  *seed = level->seed;
  if ((arguments->moves != NULL) + (arguments->moves_file != NULL) + (arguments->shots != NULL) +
          (arguments->run != NULL) >
      1)
    {
      spoor_cli_fail (error, _ ("give only one of --moves, --moves-file, --shots and --run"));
      return NULL;
    }
  if (!spoor_cli_has_moves (arguments))
    return spoor_moves_new ();
  if (arguments->run != NULL)
    return read_run (arguments, level, seed, error);
  if (arguments->moves_file != NULL)
    return read_moves_file (arguments->moves_file, level, error);
  if (!g_str_equal (option, level->kind->moves_key))
    {
      spoor_cli_fail (error, _ ("this level is played with --%s, not --%s"), level->kind->moves_key, option);
      spoor_cli_blame_file (arguments, error);
      return NULL;
    }
  moves =
      parse_moves (level, arguments->shots != NULL ? shots : (const char *const *) arguments->moves, error);
  if (moves == NULL)
    g_prefix_error (error, "--%s: ", option);
  return moves;
}

static bool
check_moves (const SpoorLevel *level, guint64 seed, const GArray *moves, GError **error)
{
  g_autoptr (SpoorWorkspace) workspace = spoor_workspace_new ((SpoorLevel *) level, NULL);
  g_autoptr (SpoorState) state = workspace != NULL ? spoor_state_new (workspace, seed) : NULL;

  for (guint i = 0; state != NULL && state->status == SPOOR_STATUS_PLAYING && i < moves->len; i++)
    {
      if (!level->kind->check_move (workspace, state, &g_array_index (moves, SpoorMove, i), error))
        {
          g_prefix_error (error, "--%s: ", level->kind->moves_key);
          return false;
        }
      spoor_step (workspace, state, &g_array_index (moves, SpoorMove, i), NULL);
    }
  return true;
}

GArray *
spoor_cli_get_moves (const SpoorArguments *arguments, const SpoorLevel *level, guint64 *seed, GError **error)
{
  g_autoptr (GArray) moves = read_moves (arguments, level, seed, error);

  if (moves != NULL && arguments->run == NULL && level->kind->check_move != NULL &&
      !check_moves (level, *seed, moves, error))
    return NULL;
  return g_steal_pointer (&moves);
}

SpoorTimeline *
spoor_cli_play (const SpoorArguments *arguments, SpoorLevel *level, guint last_turn, GError **error)
{
  guint64 seed;
  g_autoptr (GArray) moves = spoor_cli_get_moves (arguments, level, &seed, error);
  SpoorTimeline *timeline = moves != NULL ? spoor_timeline_new (level, seed, error) : NULL;
  gint *played;

  if (moves != NULL && timeline == NULL)
    spoor_cli_blame_file (arguments, error);
  if (timeline == NULL)
    return NULL;
  played = spoor_progress_begin (_ ("Turns played"), MIN (moves->len, last_turn));
  for (guint i = 0; i < MIN (moves->len, last_turn) &&
                    spoor_timeline_play (timeline, &g_array_index (moves, SpoorMove, i));
       i++)
    g_atomic_int_inc (played);
  return timeline;
}
