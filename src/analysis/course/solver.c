/* Looks for the fewest shots by sampling. Shots are continuous, so it can never prove that there are none,
 * and only a single shot is known to be shortest. Where the piece stops is all that matters to the next shot:
 * stops are kept by how many shots they took, and those nearer the goal are tried more. */
#include <glib/gi18n-lib.h>

#include "analysis/course/analyst-private.h"
#include "analysis/course/approach.h"
#include "course/aim.h"
#include "course/rolls.h"
#include "course/workspace.h"

#define SHOTS_PER_BATCH 200

/* After a win, so many shots go to looking for a shorter one. */
#define SHOTS_TO_IMPROVE 60000

#define MAX_STOPS_PER_CELL 2
#define TOURNAMENT 6

typedef struct
{
  SpoorShot shot;
  SpoorPoint at;
  double distance;
  guint parent;
  guint depth;
} Stop;

typedef struct
{
  const SpoorCourseLevel *course;
  SpoorBoard *board;
  SpoorApproach *approach;
  SpoorRolls rolls;
  bool places;
  GArray *stops;     /* of Stop; the first is where the search began */
  GPtrArray *layers; /* for each depth, an array of indexes of stops */
  guint16 *depths;   /* for each cell of the solution's reach, the fewest shots that stopped there */
  guint nearest;
  guint max_shots;
  gsize max_stops;
  SpoorSolution *solution;
} Search;

static const Stop *
get_stop (const Search *search, guint index)
{
  return &g_array_index (search->stops, Stop, index);
}

/* Where barriers cut off every way, the nearest stop is simply the farthest along. */
static double
get_distance (const Search *search, SpoorPoint at)
{
  double distance = spoor_approach_get_distance (search->approach, at);

  return isfinite (distance)
             ? distance
             : spoor_course_get_goal_line (search->course) - spoor_course_mirror (search->course, at.x);
}

static void
add_stop (Search *search, const Stop *stop)
{
  guint index = search->stops->len;

  if (stop->depth == search->layers->len)
    g_ptr_array_add (search->layers, g_array_new (FALSE, FALSE, sizeof (guint)));
  g_array_append_val (search->layers->pdata[stop->depth], index);
  g_array_append_vals (search->stops, stop, 1);
  if (stop->distance < get_stop (search, search->nearest)->distance)
    search->nearest = index;
}

static void
consider_stop (Search *search, const Stop *stop)
{
  SpoorHeat *reach = search->solution->reach;
  int cell = spoor_course_heat_find (reach, search->course, stop->at);

  if (search->stops->len >= search->max_stops)
    return;
  if (search->depths[cell] == 0 || stop->depth < search->depths[cell])
    reach->visits[cell] = 0;
  else if (stop->depth > search->depths[cell] || reach->visits[cell] >= MAX_STOPS_PER_CELL)
    return;
  search->depths[cell] = stop->depth;
  reach->visits[cell]++;
  add_stop (search, stop);
}

static GArray *
list_moves (const Search *search, const Stop *stop)
{
  GArray *moves = spoor_moves_new ();

  g_array_set_size (moves, stop->depth);
  for (; stop->depth > 0; stop = get_stop (search, stop->parent))
    g_array_index (moves, SpoorMove, stop->depth - 1) = spoor_shot_to_move (stop->shot);
  return moves;
}

static guint
pick_stop (Search *search, guint depth)
{
  const GArray *layer = search->layers->pdata[depth];
  guint best = 0;

  for (int i = 0, n = spoor_roll (&search->rolls, 1, TOURNAMENT); i < n; i++)
    {
      guint index = g_array_index (layer, guint, spoor_roll (&search->rolls, 0, (int) layer->len - 1));

      if (i == 0 || get_stop (search, index)->distance < get_stop (search, best)->distance)
        best = index;
    }
  return best;
}

/* Most wins are fast and roughly forward, so half of the shots are. */
static SpoorShot
roll_shot (Search *search, bool places)
{
  SpoorShot shot = { .places = places };
  bool is_plain = spoor_roll (&search->rolls, 0, 1);
  int tenths = is_plain ? spoor_roll (&search->rolls, -450, 450) : spoor_roll (&search->rolls, -1799, 1800);

  shot.heading = (spoor_course_get_forward (search->course) * 10 + tenths) / 10;
  shot.speed = spoor_roll (&search->rolls, is_plain ? 350 : 10, SPOOR_MAX_SHOT_SPEED + 50);
  shot.speed = MIN (shot.speed, SPOOR_MAX_SHOT_SPEED);
  spoor_aim_place (&shot, search->course, spoor_roll (&search->rolls, 0, search->course->height));
  return shot;
}

/* Returns whether the shot wins. */
static bool
try_shot (Search *search, guint depth)
{
  Stop stop = { .parent = pick_stop (search, depth), .depth = depth + 1 };
  SpoorPoint from = get_stop (search, stop.parent)->at;
  SpoorFlight flight;

  stop.shot = roll_shot (search, depth == 0 && search->places);
  if (stop.shot.places)
    from.y = stop.shot.y;
  flight = spoor_fly (search->board, from, stop.shot.heading, stop.shot.speed, NULL, NULL);
  if (spoor_board_is_interrupted (search->board))
    return false;
  search->solution->states++;
  if (!spoor_outcome_completes (flight.outcome))
    {
      stop.at = flight.at;
      stop.distance = get_distance (search, flight.at);
      consider_stop (search, &stop);
      return false;
    }
  g_clear_pointer (&search->solution->moves, g_array_unref);
  search->solution->moves = list_moves (search, &stop);
  search->max_shots = depth;
  return true;
}

static void
run (Search *search, const SpoorBudget *budget)
{
  SpoorSolution *solution = search->solution;
  guint64 last_shot = G_MAXUINT64;

  for (guint depth = 0; search->max_shots > 0 && solution->states < last_shot; depth++)
    {
      if (depth >= MIN (search->max_shots, search->layers->len))
        depth = 0;
      for (int i = 0; i < SHOTS_PER_BATCH && depth < search->max_shots; i++)
        {
          if (spoor_budget_is_spent (budget, solution->states))
            return;
          if (try_shot (search, depth))
            last_shot = budget->any_win ? 0 : solution->states + SHOTS_TO_IMPROVE;
        }
    }
}

static void
report (const Search *search)
{
  SpoorSolution *solution = search->solution;
  const Stop *nearest = get_stop (search, search->nearest);

  solution->bytes = search->stops->len * (sizeof (Stop) + sizeof (guint));
  if (solution->moves != NULL)
    {
      solution->verdict = SPOOR_VERDICT_SOLVED;
      solution->shortest = solution->moves->len == 1;
      g_clear_pointer (&solution->reach, spoor_heat_unref);
    }
  else if (nearest->depth > 0)
    {
      solution->attempt = list_moves (search, nearest);
      solution->progress = g_strdup_printf (
          _ ("The best shots found stop about %.0f pixels short of the goal."), nearest->distance);
    }
}

static bool
is_out_of_time (gconstpointer budget)
{
  return spoor_budget_is_spent (budget, 0);
}

void
spoor_course_solve (SpoorWorkspace *workspace,
                    const SpoorState *from,
                    const SpoorBudget *budget,
                    SpoorSolution *solution)
{
  const SpoorCourseState *state = spoor_course_state (from);
  g_autoptr (SpoorCourseLevel) course = spoor_course_workspace_get_next_course (workspace, state);
  const SpoorInterrupt interrupt = { is_out_of_time, budget };
  g_autoptr (SpoorBoard) board = spoor_board_new (course);
  g_autoptr (SpoorApproach) approach = spoor_approach_new (course, interrupt);
  g_autoptr (GArray) stops = g_array_new (FALSE, FALSE, sizeof (Stop));
  g_autoptr (GPtrArray) layers = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  SpoorHeat *reach = solution->reach = spoor_course_heat_new (&course->base);
  g_autofree guint16 *depths = g_new0 (guint16, reach->width * reach->height);
  Search search = {
    .course = course,
    .board = board,
    .approach = approach,
    .places = spoor_course_state_is_placing (state),
    .stops = stops,
    .layers = layers,
    .depths = depths,
    .max_shots = MIN (state->moves, SPOOR_MAX_COURSE_MOVES),
    .max_stops = budget->max_bytes / (4 * sizeof (Stop)),
    .solution = solution,
  };
  Stop start = { .at =
                     search.places ? spoor_aim_get_start (course, spoor_aim_new (course, true)) : state->at };

  if (spoor_course_level (workspace->level)->endless)
    solution->terms = N_ ("A win here is completing the present course; the game goes on.");
  spoor_board_set_budget (board, MIN (budget->max_bytes / 4, SPOOR_ROW_SUM_BUDGET));

  /* A light shot is over sooner than the clock is worth reading. */
  if (spoor_level_is_heavy (&course->base))
    spoor_board_set_interrupt (board, &interrupt);
  start.distance = get_distance (&search, start.at);
  add_stop (&search, &start);
  run (&search, budget);
  report (&search);
}
