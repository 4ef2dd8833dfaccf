/* Saved runs rest on every bit of the flight and of the generator. If this fails, the change has broken them.
 * build-aux/check-course-bits runs it under several compilers and options. */
#include "course/flight.h"
#include "course/generate.h"
#include "course/rolls.h"
#include "course/yarn.h"

static guint64
stir (guint64 hash, double number)
{
  guint64 bits;

  memcpy (&bits, &number, sizeof bits);
  return spoor_dice_mix (hash, bits);
}

static guint64
stir_shot (guint64 hash, SpoorBoard *board, SpoorRolls *rolls)
{
  const SpoorCourseLevel *course = spoor_board_get_course (board);
  g_autoptr (SpoorYarn) yarn = spoor_yarn_new (NULL);
  SpoorPoint from = { spoor_course_mirror (course, 40), spoor_roll (rolls, 8, 232) };
  double heading = spoor_course_get_forward (course) + spoor_roll (rolls, -800, 800) / 10.0;

  spoor_fly (board, from, heading, spoor_roll (rolls, 100, 600), yarn, NULL);
  spoor_yarn_find_loops (yarn, 0);
  for (guint i = 0; i < yarn->n_stitches; i++)
    hash = stir (stir (hash, yarn->stitches[i].at.x), yarn->stitches[i].at.y);
  for (guint i = 0; i < yarn->loops->len; i++)
    hash = stir (hash, g_array_index (yarn->loops, SpoorLoop, i).area);
  return hash;
}

static void
test_bits (void)
{
  g_autoptr (SpoorCourseLevel) level = spoor_course_level_new ();
  SpoorRolls rolls = { 1 };
  guint64 hash = 0;

  for (guint number = 1; number <= 16; number++)
    {
      g_autoptr (SpoorCourseLevel) course = spoor_course_generate_next (level, 1, number);
      g_autoptr (SpoorBoard) board = spoor_board_new (course);

      for (int i = 0; i < 100; i++)
        hash = stir_shot (hash, board, &rolls);
    }
  g_assert_cmphex (hash, ==, G_GUINT64_CONSTANT (0x322b7e78a81b12e6));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/course/bits/flights-and-generated-courses-never-change", test_bits);
  return g_test_run ();
}
