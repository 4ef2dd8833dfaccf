/* What every kind of level must do, tried on each kind's first bundled level and its run. */
#include "analysis/check.h"
#include "core/timeline.h"
#include "kinds/kinds.h"
#include "render/scene.h"
#include "session/session.h"

static SpoorLevel *
load (const char *name)
{
  g_autofree char *path = g_build_filename (g_getenv ("SPOOR_SOURCE"), "levels", name, NULL);
  g_autoptr (SpoorPack) pack = spoor_pack_load (path, NULL);

  return spoor_level_ref (spoor_pack_get_level (pack, 0));
}

static SpoorTimeline *
play_run (SpoorLevel *level)
{
  g_autoptr (GArray) moves = spoor_run_get_moves (level->runs->pdata[0], level);
  SpoorTimeline *timeline =
      spoor_timeline_new (level, spoor_run_get_seed (level->runs->pdata[0], level), NULL);

  for (guint i = 0; i < moves->len; i++)
    g_assert_true (spoor_timeline_play (timeline, &g_array_index (moves, SpoorMove, i)));
  return timeline;
}

static void
test_copy (gconstpointer name)
{
  SpoorLevel *level = load (name);
  g_autofree char *text = spoor_level_to_text (level);
  g_autoptr (SpoorLevel) copy = spoor_level_copy (level);
  g_autofree char *copied = NULL;

  spoor_level_unref (level);
  copied = spoor_level_to_text (copy);
  g_assert_cmpstr (copied, ==, text);
}

static void
test_moves_as_text (gconstpointer name)
{
  g_autoptr (SpoorLevel) level = load (name);
  g_autoptr (GArray) moves = spoor_run_get_moves (level->runs->pdata[0], level);
  g_auto (GStrv) texts =
      level->kind->format_moves (level, (const SpoorMove *) (void *) moves->data, moves->len);
  g_autoptr (GArray) parsed = level->kind->parse_moves ((const char *const *) texts, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpmem (parsed->data, parsed->len * sizeof (SpoorMove), moves->data,
                   moves->len * sizeof (SpoorMove));
  g_assert_null (level->kind->parse_moves ((const char *const[]){ "?", NULL }, &error));
  g_assert_nonnull (error);
}

static void
test_end (gconstpointer name)
{
  g_autoptr (SpoorLevel) level = load (name);
  g_autoptr (SpoorTimeline) timeline = play_run (level);

  g_assert_cmpint (spoor_timeline_get_end (timeline)->status, ==, SPOOR_STATUS_WON);
  g_assert_false (
      spoor_timeline_play (timeline, &g_array_index (spoor_timeline_get_moves (timeline), SpoorMove, 0)));
}

static void
test_pause (gconstpointer name)
{
  g_autoptr (SpoorLevel) level = load (name);
  g_autoptr (SpoorTimeline) timeline = play_run (level);
  g_autoptr (SpoorMoment) whole = spoor_timeline_seek (timeline, 1, SPOOR_WHOLE_TURN);
  g_autoptr (SpoorMoment) paused = spoor_timeline_seek (timeline, 1, 0);
  g_autoptr (SpoorMoment) past = spoor_timeline_seek (timeline, 1, (int) whole->trace->n_steps);

  g_assert_cmpuint (whole->trace->n_steps, ==, spoor_timeline_count_steps (timeline, 1));
  g_assert_cmpint (paused->step, ==, 0);
  g_assert_cmpuint (paused->trace->events->len, ==, whole->trace->events->len);
  g_assert_cmpint (past->step, ==, SPOOR_WHOLE_TURN);
  g_assert_cmpuint (level->kind->checksum (past->state), ==, level->kind->checksum (whole->state));
  g_assert_cmpuint (level->kind->checksum (whole->before), !=, level->kind->checksum (whole->state));
}

static void
test_pins (gconstpointer name)
{
  g_autoptr (SpoorLevel) level = load (name);
  g_autoptr (SpoorTimeline) timeline = play_run (level);
  SpoorWorkspace *workspace = spoor_timeline_get_workspace (timeline);
  g_autoptr (SpoorRun) run = spoor_run_record (timeline, "Pinned", true);
  char *last = run->pins + strlen (run->pins) - 1;

  g_assert_true (spoor_run_replay (run, workspace, NULL).passed);
  *last = *last == '0' ? '1' : '0';
  g_assert_false (spoor_run_replay (run, workspace, NULL).passed);
  g_assert_cmpuint (spoor_run_replay (run, workspace, NULL).first_difference, ==,
                    spoor_timeline_get_length (timeline));
}

static void
test_layers_know_it (gconstpointer name)
{
  g_autoptr (SpoorLevel) level = load (name);
  g_autoptr (SpoorPack) pack = spoor_pack_new_single (level);
  g_autoptr (SpoorSession) session = spoor_session_new ();
  g_autoptr (SpoorCheck) check = spoor_check_level (level, NULL);

  g_assert_true (check->has_winning_run);
  g_assert_true (spoor_painter_for (level)->kind == level->kind);
  spoor_document_reset (spoor_session_get_document (session), pack, NULL);
  g_assert_true (spoor_session_get_editor (session)->kind->kind == level->kind);
  for (const SpoorTemplate *start = spoor_session_get_editor (session)->kind->templates; start->name != NULL;
       start++)
    {
      g_autoptr (SpoorLevel) made = start->make (start);

      g_assert_true (spoor_level_can_run (made, NULL));
    }
  while (spoor_session_is_checking (session))
    g_main_context_iteration (NULL, TRUE);
}

int
main (int argc, char **argv)
{
  static const char *const samples[] = { "labyrinth/01-beginner.spoor", "loom/06-two-stitches.spoor" };
  static const struct
  {
    const char *name;
    GTestDataFunc test;
  } tests[] = {
    { "a-copy-outlives-its-source", test_copy },
    { "moves-survive-as-text", test_moves_as_text },
    { "an-ended-game-takes-no-more-moves", test_end },
    { "a-turn-can-be-paused-at-a-step", test_pause },
    { "a-pinned-run-names-the-turn-that-differs", test_pins },
    { "every-layer-knows-it", test_layers_know_it },
  };

  g_test_init (&argc, &argv, NULL);
  for (gsize kind = 0; spoor_kinds[kind] != NULL; kind++)
    for (gsize i = 0; i < G_N_ELEMENTS (tests); i++)
      {
        g_autofree char *path = g_strdup_printf ("/kinds/%s/%s", spoor_kinds[kind]->name, tests[i].name);

        g_assert_cmpuint (kind, <, G_N_ELEMENTS (samples));
        g_test_add_data_func (path, samples[kind], tests[i].test);
      }
  return g_test_run ();
}
