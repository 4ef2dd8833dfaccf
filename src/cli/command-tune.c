#include "analysis/tuning.h"
#include "cli/bot-options.h"

#define NOT_GIVEN G_MININT
#define MAX_STEPS 1000
#define BAR_WIDTH 30

static char *number_id;
static int from = NOT_GIVEN;
static int to = NOT_GIVEN;
static int n_steps = SPOOR_SWEEP_STEPS;
static int n_games = 200;
static gboolean over_levels;

static const GOptionEntry options[] = {
  { "number", 0, 0, G_OPTION_ARG_STRING, &number_id,
    N_ ("Play across the values of this number; without it, rank them all"), "ID" },
  { "from", 0, 0, G_OPTION_ARG_INT, &from, N_ ("Its lowest value"), "N" },
  { "to", 0, 0, G_OPTION_ARG_INT, &to, N_ ("Its highest value"), "N" },
  { "steps", 0, 0, G_OPTION_ARG_INT, &n_steps, N_ ("Try this many values (default: 8)"), "N" },
  { "curve", 0, 0, G_OPTION_ARG_NONE, &over_levels, N_ ("Play every level of a pack as it is"), NULL },
  { "games", 0, 0, G_OPTION_ARG_INT, &n_games, N_ ("Play this many games with each (default: 200)"), "N" },
  { NULL },
};

static gint *
show_progress (guint n_playtests)
{
  guint64 total = (guint64) n_playtests * n_games;

  return spoor_progress_begin (_ ("Games played"), total <= G_MAXINT ? total : 0);
}

static void
write_samples (SpoorWriter *writer, const char *key, const SpoorSample *samples, guint count)
{
  spoor_write_array (writer, key, SPOOR_LAYOUT_COMPACT);
  for (const SpoorSample *sample = samples; sample < samples + count; sample++)
    {
      spoor_write_object (writer, NULL, SPOOR_LAYOUT_COMPACT);
      spoor_write_int (writer, over_levels ? "level" : "value", sample->value);
      spoor_write_text (writer, "bot", sample->bot->name);
      spoor_write_int (writer, "games", sample->games);
      spoor_write_int (writer, "won", sample->wins);
      if (sample->games > 0)
        spoor_write_pair (writer, "interval", spoor_sample_get_rate (sample).low,
                          spoor_sample_get_rate (sample).high);
      spoor_write_int (writer, "median_length", sample->median_length);
      spoor_write_end (writer);
    }
  spoor_write_end (writer);
}

static void
open_number (SpoorWriter *writer, const SpoorNumber *number)
{
  spoor_write_object (writer, NULL, SPOOR_LAYOUT_COMPACT);
  if (number == NULL)
    return;
  spoor_write_text (writer, "number", number->id);
  spoor_write_int (writer, "value", number->value);
}

static void
print_samples_as_json (const SpoorNumber *number, const GArray *samples)
{
  g_autoptr (SpoorWriter) writer = spoor_writer_new ();

  open_number (writer, number);
  write_samples (writer, "samples", (const SpoorSample *) samples->data, samples->len);
  spoor_write_end (writer);
  spoor_cli_print_json (writer);
}

static void
print_sample (const SpoorSample *sample, const char *remark)
{
  g_autofree char *rate =
      sample->games > 0 ? spoor_rate_describe (spoor_sample_get_rate (sample)) : g_strdup (_ ("cannot run"));
  g_autofree char *bar = g_strnfill ((guint64) sample->wins * BAR_WIDTH / MAX (sample->games, 1), '#');

  spoor_print ("%7d  %-*s  %s%s%s\n", sample->value, BAR_WIDTH, bar, rate, *remark != '\0' ? "  " : "",
               remark);
}

static void
print_heading (const SpoorPlaytestPlan *plan)
{
  g_autofree char *who = spoor_bot_describe (plan->bot, plan->slips);

  spoor_print (g_dngettext (GETTEXT_PACKAGE, "%s, %u game each\n", "%s, %u games each\n", plan->games), who,
               plan->games);
}

static SpoorExit
sweep (const SpoorArguments *arguments,
       SpoorLevel *level,
       const SpoorNumber *number,
       SpoorPlaytestPlan plan,
       GError **error)
{
  int low = from != NOT_GIVEN ? from : MIN (number->low, to != NOT_GIVEN ? to : G_MAXINT);
  int high = to != NOT_GIVEN ? to : MAX (number->high, low);
  g_autoptr (GArray) values = NULL;
  g_autoptr (GArray) samples = NULL;

  if (low < number->min || high > number->max || low > high)
    return spoor_cli_fail (error, _ ("--from and --to: expected rising whole numbers from %d to %d"),
                           number->min, number->max);
  if (n_steps < 2 || n_steps > MAX_STEPS)
    return spoor_cli_fail (error, _ ("%s: expected a whole number from %d to %d"), "--steps", 2, MAX_STEPS);
  values = spoor_number_spread (number, low, high, n_steps);
  plan.played = show_progress (values->len);
  samples = spoor_sweep_number (level, number, values, &plan, NULL);
  if (arguments->json)
    {
      print_samples_as_json (number, samples);
      return SPOOR_EXIT_YES;
    }
  spoor_print ("%s\n", number->title);
  print_heading (&plan);
  for (const SpoorSample *sample = (SpoorSample *) samples->data;
       sample < (SpoorSample *) samples->data + samples->len; sample++)
    print_sample (sample, sample->value == number->value ? _ ("now") : "");
  return SPOOR_EXIT_YES;
}

static void
print_ranking_as_json (const GArray *influences)
{
  g_autoptr (SpoorWriter) writer = spoor_writer_new ();

  spoor_write_object (writer, NULL, SPOOR_LAYOUT_COMPACT);
  spoor_write_array (writer, "numbers", SPOOR_LAYOUT_COMPACT);
  for (guint i = 0; i < influences->len; i++)
    {
      const SpoorInfluence *influence = &g_array_index (influences, SpoorInfluence, i);

      open_number (writer, influence->number);
      spoor_write_bool (writer, "beyond_chance", spoor_influence_is_beyond_chance (influence));
      write_samples (writer, "samples", influence->ends, G_N_ELEMENTS (influence->ends));
      spoor_write_end (writer);
    }
  spoor_write_end (writer);
  spoor_write_end (writer);
  spoor_cli_print_json (writer);
}

static void
rank (const SpoorArguments *arguments, SpoorLevel *level, const GPtrArray *numbers, SpoorPlaytestPlan plan)
{
  g_autoptr (GArray) influences = NULL;

  plan.played = show_progress (spoor_count_rank_playtests (numbers));
  influences = spoor_rank_numbers (level, numbers, &plan, NULL);
  if (arguments->json)
    print_ranking_as_json (influences);
  else
    print_heading (&plan);
  for (guint i = 0; i < influences->len && !arguments->json; i++)
    {
      const SpoorInfluence *influence = &g_array_index (influences, SpoorInfluence, i);
      g_autofree char *effect = spoor_influence_describe (influence);

      spoor_print ("\n%s = %d  (%s)\n  %s\n", influence->number->id, influence->number->value,
                   influence->number->title, effect);
    }
}

static void
draw_curve (const SpoorArguments *arguments, const SpoorPack *pack, SpoorPlaytestPlan plan)
{
  g_autoptr (GArray) samples = NULL;

  plan.bot = spoor_cli_has_bot_choice () ? plan.bot : NULL;
  plan.played = show_progress (pack->levels->len);
  samples = spoor_sweep_pack (pack, &plan, NULL);
  if (arguments->json)
    print_samples_as_json (NULL, samples);
  for (guint i = 0; i < samples->len && !arguments->json; i++)
    {
      g_autofree char *remark =
          g_strdup_printf ("%s (%s)", spoor_level_get_title (spoor_pack_get_level (pack, i)),
                           g_array_index (samples, SpoorSample, i).bot->name);

      print_sample (&g_array_index (samples, SpoorSample, i), remark);
    }
}

static SpoorExit
run (const SpoorArguments *arguments, GError **error)
{
  g_autoptr (SpoorPack) pack = NULL;
  g_autoptr (SpoorLevel) level = NULL;
  g_autoptr (GPtrArray) numbers = NULL;
  const SpoorNumber *number = NULL;
  SpoorPlaytestPlan plan;

  if (number_id == NULL && (from != NOT_GIVEN || to != NOT_GIVEN || n_steps != SPOOR_SWEEP_STEPS))
    return spoor_cli_fail (error, _ ("--from, --to and --steps need --number"));
  if (over_levels && (number_id != NULL || arguments->level != 0 || arguments->has_seed))
    return spoor_cli_fail (
        error, _ ("--curve plays every level as it is, so it takes no --number, --level or --seed"));
  pack = spoor_cli_load_pack (arguments->operands[0], error);
  if (pack == NULL || !spoor_cli_check_level_number (arguments, arguments->operands[0], pack, error))
    return SPOOR_EXIT_BAD_INPUT;
  level = spoor_cli_take_level (arguments, pack, MAX (arguments->level, 1) - 1);
  if (!spoor_cli_make_plan (level, spoor_bot_suggest (level), n_games, &plan, error))
    return SPOOR_EXIT_BAD_INPUT;
  if (over_levels)
    {
      draw_curve (arguments, pack, plan);
      return SPOOR_EXIT_YES;
    }
  numbers = spoor_numbers_list (level);
  if (!spoor_level_can_run (level, error) ||
      (number_id != NULL && (number = spoor_numbers_find (numbers, number_id, error)) == NULL))
    return spoor_cli_blame_file (arguments, error);
  if (number != NULL)
    return sweep (arguments, level, number, plan, error);
  rank (arguments, level, numbers, plan);
  return SPOOR_EXIT_YES;
}

const SpoorCommand spoor_command_tune = {
  "tune",  N_ ("FILE"), N_ ("Show what a level’s numbers do to the bots’ win rate"),
  1,       1,           SPOOR_TAKES_JSON | SPOOR_TAKES_LEVEL,
  options, run,         spoor_bot_options,
};
