/* Built both natively and as WebAssembly, and the two must print the same.
 *
 *   replay sums FILE…      a checksum of each run of each level, and of some random games
 *   replay time FILE…      nanoseconds for a turn of each file's first level
 *   replay export FILE…    writes each as FILE.out, self-contained
 */
#include <stdio.h>

#include "base/dice.h"
#include "core/journal.h"
#include "core/run.h"
#include "kinds/kinds.h"

#define RANDOM_GAMES 6
#define TIMED_MICROSECONDS 300000

static GArray *
make_up_moves (const SpoorLevel *level, guint64 seed)
{
  g_auto (GStrv) texts = level->kind->format_moves (level, &(SpoorMove){ { 0 } }, 1);
  bool is_maze = level->kind->moves_are_listed;

  for (guint player = 0; texts[player] != NULL; player++)
    {
      GString *text = g_string_new (is_maze ? "" : "100,");

      for (guint turn = 0; turn < (is_maze ? 200 : 5); turn++)
        {
          guint roll = spoor_dice_mix (spoor_dice_mix (seed, player), turn) >> 32;

          if (is_maze)
            g_string_append_c (text, "UDLR.A"[roll % 6]);
          else
            g_string_append_printf (text, "%s%u.%u,%u", turn > 0 ? ";" : "", roll % 180, roll % 7,
                                    100 + roll / 180 % 500);
        }
      g_free (texts[player]);
      texts[player] = g_string_free (text, FALSE);
    }
  return level->kind->parse_moves ((const char *const *) texts, NULL);
}

/* Takes the moves. */
static void
print_game (SpoorLevel *level, guint64 seed, GArray *moves)
{
  g_autoptr (SpoorTimeline) timeline = spoor_timeline_new_played (level, seed, moves, NULL);
  guint turns = spoor_timeline_get_length (timeline), n_events;
  guint64 sum = 0;

  for (guint turn = 1; turn <= turns; turn++)
    {
      const SpoorEvent *events = spoor_timeline_get_events (timeline, turn, turn, &n_events);

      sum = spoor_dice_mix (sum, spoor_timeline_get_checksum (timeline, turn));
      for (guint i = 0; i < n_events; i++)
        sum = spoor_dice_mix (spoor_dice_mix (spoor_dice_mix (sum, events[i].type), events[i].actor),
                              events[i].subject);
    }
  printf ("%s %u %" G_GUINT64_FORMAT "\n", spoor_status_words[spoor_timeline_get_end (timeline)->status],
          turns, sum);
  g_array_unref (moves);
}

static void
print_sums (SpoorLevel *level)
{
  g_autofree char *fingerprint = spoor_level_get_fingerprint (level);

  printf ("level %s %s\n", fingerprint, level->name);
  for (guint i = 0; i < level->runs->len; i++)
    print_game (level, spoor_run_get_seed (level->runs->pdata[i], level),
                spoor_run_get_moves (level->runs->pdata[i], level));
  for (guint64 seed = 0; seed < RANDOM_GAMES; seed++)
    print_game (level, seed, make_up_moves (level, seed));
}

static void
print_time (SpoorLevel *level)
{
  g_autoptr (SpoorWorkspace) workspace = spoor_workspace_new (level, NULL);
  g_autoptr (GArray) moves = spoor_run_get_moves (level->runs->pdata[0], level);
  double best = G_MAXDOUBLE;

  for (gint64 end = g_get_monotonic_time () + TIMED_MICROSECONDS; g_get_monotonic_time () < end;)
    {
      gint64 start = g_get_monotonic_time ();
      guint turns = 0;

      while (g_get_monotonic_time () - start < TIMED_MICROSECONDS / 100)
        {
          g_autoptr (SpoorState) state =
              spoor_state_new (workspace, spoor_run_get_seed (level->runs->pdata[0], level));

          for (guint i = 0; i < moves->len; i++)
            turns += spoor_step (workspace, state, &g_array_index (moves, SpoorMove, i), NULL);
        }
      best = MIN (best, 1e3 * (double) (g_get_monotonic_time () - start) / turns);
    }
  printf ("%.1f\n", best);
}

static SpoorPack *
load (const char *path)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GError) error = NULL;
  FILE *file = fopen (path, "rb");
  SpoorPack *pack;

  g_assert (file != NULL);
  for (int c; (c = getc (file)) != EOF;)
    g_string_append_c (text, (char) c);
  fclose (file);
  bytes = g_bytes_new_static (text->str, text->len);
  pack = spoor_pack_parse (bytes, &error);
  g_assert_no_error (error);
  return pack;
}

static void export(const SpoorPack *pack, const char *path)
{
  g_autoptr (SpoorPack) whole = spoor_pack_make_self_contained (pack);
  g_autofree char *text = spoor_pack_to_text (whole);
  g_autofree char *name = g_strconcat (path, ".out", NULL);
  FILE *file = fopen (name, "wb");

  g_assert (file != NULL);
  fputs (text, file);
  fclose (file);
}

int
main (int argc, char **argv)
{
  for (int i = 2; i < argc; i++)
    {
      g_autoptr (SpoorPack) pack = load (argv[i]);

      if (g_str_equal (argv[1], "export"))
        export(pack, argv[i]);
      else if (g_str_equal (argv[1], "time"))
        print_time (spoor_pack_get_level (pack, 0));
      else
        for (guint level = 0; level < pack->levels->len; level++)
          print_sums (spoor_pack_get_level (pack, level));
    }
  return 0;
}
