#include <errno.h>
#include <stdio.h>

#include "base/file-limits.h"
#include "base/translation.h"
#include "cli/command.h"
#include "config.h"

static void
clear_arguments (SpoorArguments *arguments)
{
  g_strfreev (arguments->operands);
  g_strfreev (arguments->moves);
  g_free (arguments->moves_file);
  g_free (arguments->shots);
  g_free (arguments->run);
  g_free (arguments->output);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SpoorArguments, clear_arguments)

static gboolean
parse_number (const char *option, const char *text, gpointer data, GError **error)
{
  SpoorArguments *arguments = data;
  bool is_seed = g_str_equal (option, "--seed");
  guint64 min = is_seed ? 0 : 1;
  guint64 max = is_seed ? SPOOR_MAX_SEED : SPOOR_MAX_LEVELS;
  guint64 number;

  if (!g_ascii_string_to_unsigned (text, 10, min, max, &number, NULL))
    {
      spoor_cli_fail (error, _ ("%s: expected a whole number from %llu to %llu"), option,
                      (unsigned long long) min, (unsigned long long) max);
      return FALSE;
    }
  if (is_seed)
    {
      arguments->has_seed = true;
      arguments->seed = number;
    }
  else
    arguments->level = (int) number;
  return TRUE;
}

static GOptionGroup *
make_options (const SpoorCommand *command, SpoorArguments *arguments)
{
  /* GLib asks for a callback as an object pointer, which ISO C can only reach through a union. */
  const union
  {
    GOptionArgFunc function;
    gpointer pointer;
  } number = { parse_number };
  const struct
  {
    SpoorTakes set;
    GOptionEntry entry[2];
  } shared[] = {
    { SPOOR_TAKES_MOVES,
      { { "moves", 0, 0, G_OPTION_ARG_STRING_ARRAY, &arguments->moves,
          N_ ("One player’s moves, of U, D, L, R, A for the action and a dot for a wait"), N_ ("MOVES") } } },
    { SPOOR_TAKES_MOVES,
      { { "moves-file", 0, 0, G_OPTION_ARG_FILENAME, &arguments->moves_file,
          N_ ("Read the moves from a file, a line a player"), N_ ("FILE") } } },
    { SPOOR_TAKES_MOVES,
      { { "shots", 0, 0, G_OPTION_ARG_STRING, &arguments->shots,
          N_ ("On a course: y,heading,speed;heading,speed…"), N_ ("SHOTS") } } },
    { SPOOR_TAKES_MOVES,
      { { "run", 0, 0, G_OPTION_ARG_STRING, &arguments->run, N_ ("Play a saved run, by name or number"),
          N_ ("RUN") } } },
    { SPOOR_TAKES_LEVEL,
      { { "level", 0, 0, G_OPTION_ARG_CALLBACK, number.pointer, N_ ("Pick a level of a pack, from 1"),
          "N" } } },
    { SPOOR_TAKES_LEVEL,
      { { "seed", 0, 0, G_OPTION_ARG_CALLBACK, number.pointer, N_ ("Use this seed"), "N" } } },
    { SPOOR_TAKES_OUTPUT,
      { { "output", 'o', 0, G_OPTION_ARG_FILENAME, &arguments->output, N_ ("The file to write"),
          N_ ("FILE") } } },
    { SPOOR_TAKES_JSON,
      { { "json", 0, 0, G_OPTION_ARG_NONE, &arguments->json, N_ ("Print the result as JSON"), NULL } } },
    { 0, { { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &arguments->operands, NULL, NULL } } },
  };
  GOptionGroup *group = g_option_group_new ("spoor", "", "", arguments, NULL);

  g_option_group_set_translation_domain (group, GETTEXT_PACKAGE);
  if (command->options != NULL)
    g_option_group_add_entries (group, command->options);
  if (command->shared_options != NULL)
    g_option_group_add_entries (group, command->shared_options);
  for (gsize i = 0; i < G_N_ELEMENTS (shared); i++)
    if ((command->takes & shared[i].set) == shared[i].set)
      g_option_group_add_entries (group, shared[i].entry);
  return group;
}

static SpoorExit
run_command (const SpoorCommand *command, int argc, char **argv, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new (_ (command->operands));
  g_autofree char *name = g_strconcat ("spoor-cli ", command->name, NULL);
  g_auto (SpoorArguments) arguments = { 0 };

  g_set_prgname (name);
  g_option_context_set_summary (context, _ (command->summary));
  g_option_context_set_main_group (context, make_options (command, &arguments));
  if (!g_option_context_parse (context, &argc, &argv, error))
    return SPOOR_EXIT_BAD_INPUT;
  arguments.n_operands = arguments.operands != NULL ? g_strv_length (arguments.operands) : 0;
  if (arguments.n_operands < command->min_operands || arguments.n_operands > command->max_operands ||
      ((command->takes & SPOOR_TAKES_OUTPUT) && arguments.output == NULL))
    return spoor_cli_fail (error, _ ("usage: %s %s"), name, _ (command->operands));
  return command->run (&arguments, error);
}

static void
print_help (void (*print) (const char *format, ...))
{
  print ("%s\n\n", _ ("Usage: spoor-cli COMMAND [OPTION…] FILE…"));
  for (const SpoorCommand *const *command = spoor_commands; *command != NULL; command++)
    print ("  %-9s %s\n", (*command)->name, _ ((*command)->summary));
  print (
      "\n%s\n",
      _ ("“spoor-cli COMMAND --help” lists a command’s options, and --version prints the version.\nExit status: 0 yes, 1 no, 2 bad input or usage, 3 undecided."));
}

static SpoorExit
dispatch (int argc, char **argv, GError **error)
{
  if (argc < 2)
    {
      print_help (g_printerr);
      return SPOOR_EXIT_BAD_INPUT;
    }
  for (const SpoorCommand *const *command = spoor_commands; *command != NULL; command++)
    if (g_str_equal (argv[1], (*command)->name))
      return run_command (*command, argc - 1, argv + 1, error);
  if (g_str_equal (argv[1], "--version"))
    g_print ("spoor-cli %s\n", SPOOR_VERSION);
  else if (g_strv_contains ((const char *const[]){ "--help", "-h", "help", NULL }, argv[1]))
    print_help (g_print);
  else
    return spoor_cli_fail (error, _ ("unknown command “%s”; spoor-cli --help lists them"), argv[1]);
  return SPOOR_EXIT_YES;
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  SpoorExit status;

  spoor_translation_init ();
  spoor_terminal_open ();
  status = dispatch (argc, argv, &error);
  spoor_terminal_close ();
  if (error == NULL && (fflush (stdout) != 0 || ferror (stdout)))
    spoor_cli_fail (&error, _ ("cannot write the result: %s"), g_strerror (errno));
  if (error == NULL)
    return status;
  spoor_printerr ("%s\n", error->message);
  return SPOOR_EXIT_BAD_INPUT;
}
