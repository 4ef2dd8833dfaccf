#include <glib/gi18n-lib.h>

#include "analysis/check.h"
#include "analysis/course/analyst-private.h"
#include "course/generate.h"

#define HEAT_CELL 8

G_STATIC_ASSERT (SPOOR_MAX_DIFFICULTY == SPOOR_MAX_COURSE_DIFFICULTY);

/* An endless game cannot be won, so there the aim is to complete the course in hand. */
static bool
is_win (const SpoorState *state)
{
  return spoor_course_state (state)->is_complete;
}

SpoorHeat *
spoor_course_heat_new (const SpoorLevel *level)
{
  return spoor_heat_new (spoor_course_level (level)->width / HEAT_CELL,
                         spoor_course_level (level)->height / HEAT_CELL);
}

int
spoor_course_heat_find (const SpoorHeat *heat, const SpoorCourseLevel *course, SpoorPoint at)
{
  return (int) CLAMP (at.y * heat->height / course->height, 0, heat->height - 1) * heat->width +
         (int) CLAMP (at.x * heat->width / course->width, 0, heat->width - 1);
}

static guint
count_players (const SpoorLevel *level)
{
  return 1;
}

static SpoorLevel *
generate (const SpoorRecipe *recipe, GCancellable *cancellable)
{
  SpoorShot proof[2];
  g_autoptr (SpoorCourseLevel) course =
      spoor_course_generate (&(SpoorCourseRecipe){ recipe->seed, recipe->size.width, recipe->size.height,
                                                   SPOOR_FROM_LEFT, recipe->difficulty },
                             proof);
  g_autoptr (GArray) moves = spoor_moves_new ();
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, recipe->seed);
  g_autofree char *name = g_strdup_printf (_ ("Course %s"), seed);

  spoor_set_text (&course->base.name, name);
  spoor_set_text (&course->base.hint, _ ("Two shots are enough."));
  course->base.seed = recipe->seed;
  spoor_moves_add_shot (moves, proof[0]);
  spoor_moves_add_shot (moves, proof[1]);
  return spoor_level_with_solution (&course->base, moves);
}

static const SpoorGenerator generators[] = {
  { "course",
    N_ ("Loom Course"),
    N_ ("Pits, bulges and barriers that two steady shots can pass"),
    { 960, 240 },
    { SPOOR_MIN_GENERATED_WIDTH, SPOOR_MIN_GENERATED_HEIGHT },
    { SPOOR_MAX_GENERATED_WIDTH, SPOOR_MAX_GENERATED_HEIGHT },
    generate },
  { NULL },
};

const SpoorAnalyst spoor_course_analyst = {
  .kind = &spoor_course_kind,
  .find_warnings = spoor_course_find_warnings,
  .is_win = is_win,
  .solve = spoor_course_solve,
  .list_numbers = spoor_course_list_numbers,
  .set_number = spoor_course_set_number,
  .bots = spoor_course_bots,
  .default_bot = "shaky",
  .seat_new = spoor_course_seat_new,
  .seat_free = spoor_course_seat_free,
  .play = spoor_course_play,
  .heat_new = spoor_course_heat_new,
  .count_players = count_players,
  .describe_cause = spoor_course_describe_cause,
  .generators = generators,
};
