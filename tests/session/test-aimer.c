#include "session/aimer.h"
#include "support/courses.h"

static const SpoorShot short_shot = { 120, 0, 200, true };
static const SpoorShot landing_shot = { 120, 0, 450, true };

static SpoorSession *
debug (const char *members)
{
  g_autoptr (SpoorCourseLevel) course = spoor_test_course (members);
  g_autoptr (SpoorPack) pack = spoor_pack_new_single (&course->base);
  SpoorSession *session = spoor_session_new ();

  spoor_document_reset (spoor_session_get_document (session), pack, NULL);
  spoor_session_set_mode (session, SPOOR_MODE_DEBUG);
  return session;
}

static void
close_session (SpoorSession *session)
{
  while (spoor_session_is_checking (session))
    g_main_context_iteration (NULL, TRUE);
  g_object_unref (session);
}

static void
skip_flight (SpoorSession *session)
{
  spoor_debugger_step_turn (spoor_session_get_debugger (session), true);
}

static void
shoot (SpoorSession *session, SpoorShot shot)
{
  spoor_aimer_set (spoor_session_get_aimer (session), shot);
  spoor_aimer_fire (spoor_session_get_aimer (session));
  skip_flight (session);
}

static void
test_next_shot (void)
{
  SpoorSession *session = debug ("");
  SpoorAimer *aimer = spoor_session_get_aimer (session);
  SpoorPoint foreseen;

  spoor_aimer_set (aimer, short_shot);
  foreseen = spoor_aimer_preview (aimer)->flight.at;
  spoor_aimer_fire (aimer);
  g_assert_true (spoor_session_get_aimer (session)->is_retry);
  skip_flight (session);
  aimer = spoor_session_get_aimer (session);
  g_assert_false (aimer->is_retry);
  g_assert_false (aimer->shot.places);
  g_assert_cmpfloat (aimer->waiting.at.x, ==, foreseen.x);
  close_session (session);
}

static void
test_retry (void)
{
  SpoorSession *session = debug ("");
  SpoorAimer *aimer;

  shoot (session, landing_shot);
  aimer = spoor_session_get_aimer (session);
  spoor_aimer_take_up (aimer);
  g_assert_cmpuint (spoor_debugger_get_moment (spoor_session_get_debugger (session))->turn, ==, 0);
  g_assert_cmpfloat (aimer->shot.speed, ==, landing_shot.speed);
  shoot (session, short_shot);
  g_assert_cmpuint (spoor_debugger_count_lines (spoor_session_get_debugger (session)), ==, 2);
  close_session (session);
}

static void
test_tries (void)
{
  SpoorSession *session = debug ("");
  SpoorDebugger *debugger = spoor_session_get_debugger (session);
  static const int speeds[] = { 100, 150, 200, 250, 300 };

  /* The third try is the designer's own shot, whose line must outlive the fourth. */
  shoot (session, short_shot);
  spoor_debugger_go_to (debugger, 0, SPOOR_WHOLE_TURN);
  for (gsize i = 0; i < G_N_ELEMENTS (speeds); i++)
    {
      spoor_aimer_try (spoor_session_get_aimer (session), (SpoorShot){ 120, 0, speeds[i], true });
      skip_flight (session);
      g_assert_cmpuint (spoor_session_get_aimer (session)->from->turn, ==, 0);
      g_assert_cmpfloat (spoor_course_trace (spoor_session_get_flight (session)->trace)->shot.speed, ==,
                         speeds[i]);
    }
  g_assert_cmpuint (spoor_debugger_count_lines (debugger), ==, 2);
  g_assert_cmpfloat (
      spoor_shot_from_move ((const SpoorMove *) spoor_debugger_get_line (debugger, 0)->moves->data).speed, ==,
      short_shot.speed);
  spoor_aimer_take_up (spoor_session_get_aimer (session));
  g_assert_cmpuint (spoor_session_get_aimer (session)->from->turn, ==, 1);
  close_session (session);
}

static void
look (SpoorSession *session)
{
  spoor_session_get_aimer (session);
}

static void
test_steady_start (void)
{
  SpoorSession *session = debug ("");
  guint epoch;

  g_signal_connect (session, "changed", G_CALLBACK (look), NULL);
  shoot (session, short_shot);
  epoch = spoor_session_get_aimer (session)->epoch;
  for (int speed = 100; speed < 400; speed += 100)
    spoor_aimer_try (spoor_session_get_aimer (session), (SpoorShot){ .speed = speed });
  spoor_aimer_fire (spoor_session_get_aimer (session));
  g_assert_cmpuint (spoor_session_get_aimer (session)->epoch, ==, epoch);
  close_session (session);
}

static void
test_endless (void)
{
  SpoorSession *session = debug ("'endless': true");
  const SpoorAimer *aimer;

  shoot (session, landing_shot);
  aimer = spoor_session_get_aimer (session);
  g_assert_cmpuint (aimer->waiting.number, ==, 1);
  g_assert_true (aimer->shot.places);
  g_assert_cmpfloat (aimer->shot.heading, ==, 180);
  g_assert_cmpfloat (aimer->waiting.at.x, ==, 920);
  close_session (session);
}

static void
test_fault (void)
{
  SpoorSession *session = debug ("'start': 900");

  g_assert_null (spoor_session_get_aimer (session)->from);
  g_assert_null (spoor_session_get_flight (session));
  close_session (session);
}

static void
test_other_kind (void)
{
  SpoorSession *session = spoor_session_new ();

  g_assert_false (spoor_session_has_course (session));
  g_assert_null (spoor_session_get_aimer (session)->from);
  g_assert_null (spoor_session_get_flight (session));
  close_session (session);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/course/aimer/next-shot-starts-where-the-preview-stopped", test_next_shot);
  g_test_add_func ("/course/aimer/aiming-after-the-end-retries-the-last-shot", test_retry);
  g_test_add_func ("/course/aimer/tries-replace-each-other-but-never-the-designers-line", test_tries);
  g_test_add_func ("/course/aimer/completed-course-leads-to-the-next", test_endless);
  g_test_add_func ("/course/aimer/course-that-cannot-run-has-no-aim", test_fault);
  g_test_add_func ("/course/aimer/firing-does-not-restart-the-map", test_steady_start);
  g_test_add_func ("/course/aimer/maze-has-no-aim", test_other_kind);
  return g_test_run ();
}
