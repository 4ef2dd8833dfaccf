#include "analysis/course/outcome-map.h"

#include "base/system/job.h"
#include "course/step.h"
#include "course/workspace.h"

#define N_CELLS (SPOOR_MAP_COLUMNS * SPOOR_MAP_ROWS)
#define MIDDLE ((SPOOR_MAP_COLUMNS - 1) >> 1)
#define SPEED_STEP ((double) SPOOR_MAX_SHOT_SPEED / SPOOR_MAP_ROWS)

/* The first pass flies every eighth row and column, and each later one halves the stride. */
#define N_PASSES 4

/* A cell is one atomic int: 0 until flown, and then a byte for each of these. */
enum
{
  SHIFT_OUTCOME = 0,
  SHIFT_LOOPS = 8,
  SHIFT_PROGRESS = 16
};

struct SpoorOutcomeMap
{
  SpoorLevel *level;
  SpoorState *state;
  double y;
  double forward;
  double heading_step;
  GCancellable *cancellable; /* borrowed while filling */
  gint next_job;             /* a row of a pass */
  gint n_flown;
  gint cells[N_CELLS];
};

SpoorOutcomeMap *
spoor_outcome_map_new (SpoorLevel *level, const SpoorState *state, double y, double spread)
{
  SpoorOutcomeMap *map = g_atomic_rc_box_new0 (SpoorOutcomeMap);
  const SpoorCourseState *game = spoor_course_state (state);

  map->level = spoor_level_ref (level);
  map->state = spoor_state_copy (state);
  map->y = y;
  map->forward = game->is_complete ? 180 - spoor_course_get_forward (game->course)
                                   : spoor_course_get_forward (game->course);
  map->heading_step = spread / MIDDLE;
  return map;
}

SpoorOutcomeMap *
spoor_outcome_map_ref (SpoorOutcomeMap *map)
{
  return g_atomic_rc_box_acquire (map);
}

static void
clear_map (gpointer data)
{
  SpoorOutcomeMap *map = data;

  spoor_state_free (map->state);
  spoor_level_unref (map->level);
}

void
spoor_outcome_map_unref (SpoorOutcomeMap *map)
{
  g_atomic_rc_box_release_full (map, clear_map);
}

SpoorShot
spoor_outcome_map_get_shot (const SpoorOutcomeMap *map, int column, int row)
{
  return (SpoorShot){
    map->y, spoor_round_to (spoor_heading_wrap (map->forward + (column - MIDDLE) * map->heading_step), 100),
    SPOOR_MAX_SHOT_SPEED - row * SPEED_STEP, spoor_course_state_is_placing (spoor_course_state (map->state))
  };
}

bool
spoor_outcome_map_locate (const SpoorOutcomeMap *map, SpoorShot shot, int *column, int *row)
{
  *column = MIDDLE + (int) round (spoor_heading_wrap (shot.heading - map->forward) / map->heading_step);
  *row = (int) CLAMP (round ((SPOOR_MAX_SHOT_SPEED - shot.speed) / SPEED_STEP), 0, SPOOR_MAP_ROWS - 1);
  return *column >= 0 && *column < SPOOR_MAP_COLUMNS;
}

static int
fly_cell (const SpoorOutcomeMap *map, SpoorWorkspace *workspace, int column, int row)
{
  const SpoorCourseState *before = spoor_course_state (map->state);
  g_autoptr (SpoorState) state = spoor_state_copy (map->state);
  const SpoorCourseState *after = spoor_course_state (state);
  SpoorOutcome outcome = SPOOR_OUTCOME_STOPPED;
  gint64 loops;
  double along;

  spoor_course_shoot (workspace, state, spoor_outcome_map_get_shot (map, column, row), NULL);
  along = spoor_course_mirror (after->course, after->at.x);
  if (after->is_complete)
    outcome = along > after->course->width ? SPOOR_OUTCOME_OVERSHOT : SPOOR_OUTCOME_LANDED;
  loops = (after->score - before->score - (after->is_complete ? SPOOR_COURSE_POINTS : 0)) / SPOOR_LOOP_POINTS;
  return (int) (outcome + 1) << SHIFT_OUTCOME | (int) MIN (loops, 255) << SHIFT_LOOPS |
         (int) (255 * MIN (along / spoor_course_get_goal_line (after->course), 1)) << SHIFT_PROGRESS;
}

static gpointer
work (gpointer data)
{
  SpoorOutcomeMap *map = data;
  g_autoptr (SpoorWorkspace) workspace = spoor_workspace_new (map->level, NULL);

  if (spoor_level_is_heavy (map->level))
    workspace->interrupt = spoor_interrupt_on_cancel (map->cancellable);
  for (int job; (job = g_atomic_int_add (&map->next_job, 1)) < N_PASSES * SPOOR_MAP_ROWS;)
    {
      int stride = 1 << (N_PASSES - 1 - job / SPOOR_MAP_ROWS);
      int row = job % SPOOR_MAP_ROWS;
      bool is_old_row = job >= SPOOR_MAP_ROWS && row % (2 * stride) == 0;
      int n_flown = 0;

      for (int column = is_old_row ? stride : 0; row % stride == 0 && column < SPOOR_MAP_COLUMNS;
           column += is_old_row ? 2 * stride : stride, n_flown++)
        {
          if (g_cancellable_is_cancelled (map->cancellable))
            return NULL;
          g_atomic_int_set (&map->cells[row * SPOOR_MAP_COLUMNS + column],
                            fly_cell (map, workspace, column, row));
        }
      g_atomic_int_add (&map->n_flown, n_flown);
    }
  return NULL;
}

void
spoor_outcome_map_fill (SpoorOutcomeMap *map, guint n_threads, GCancellable *cancellable)
{
  g_autoptr (GPtrArray) threads = g_ptr_array_new ();

  map->cancellable = cancellable;
  for (guint i = 1; i < (n_threads > 0 ? n_threads : g_get_num_processors ()); i++)
    g_ptr_array_add (threads, g_thread_new ("outcome-map", work, map));
  work (map);
  for (guint i = 0; i < threads->len; i++)
    g_thread_join (threads->pdata[i]);
}

double
spoor_outcome_map_get_progress (SpoorOutcomeMap *map)
{
  return (double) g_atomic_int_get (&map->n_flown) / N_CELLS;
}

SpoorMapCell
spoor_outcome_map_get_cell (SpoorOutcomeMap *map, int column, int row)
{
  for (int pass = 0; pass < N_PASSES; pass++)
    {
      int cell = g_atomic_int_get (
          &map->cells[(row >> pass << pass) * SPOOR_MAP_COLUMNS + (column >> pass << pass)]);

      if (cell != 0)
        return (SpoorMapCell){ true, (cell >> SHIFT_OUTCOME & 255) - 1, cell >> SHIFT_LOOPS & 255,
                               (cell >> SHIFT_PROGRESS & 255) / 255.0 };
    }
  return (SpoorMapCell){ false };
}

static bool
wins (SpoorOutcomeMap *map, int column, int row)
{
  return column >= 0 && column < SPOOR_MAP_COLUMNS && row >= 0 && row < SPOOR_MAP_ROWS &&
         spoor_outcome_completes (spoor_outcome_map_get_cell (map, column, row).outcome);
}

double
spoor_outcome_map_get_win_share (SpoorOutcomeMap *map)
{
  int count = 0;

  for (int i = 0; i < N_CELLS; i++)
    count += wins (map, i % SPOOR_MAP_COLUMNS, i / SPOOR_MAP_COLUMNS);
  return (double) count / N_CELLS;
}

static int
count_run (SpoorOutcomeMap *map, int column, int row, int dx, int dy)
{
  int count = 0;

  while (wins (map, column + count * dx, row + count * dy))
    count++;
  return count;
}

SpoorWinningWindow
spoor_outcome_map_get_window (SpoorOutcomeMap *map, int column, int row)
{
  if (!wins (map, column, row))
    return (SpoorWinningWindow){ 0 };
  return (SpoorWinningWindow){
    (count_run (map, column, row, 1, 0) + count_run (map, column - 1, row, -1, 0)) * map->heading_step,
    (count_run (map, column, row, 0, 1) + count_run (map, column, row - 1, 0, -1)) * SPEED_STEP
  };
}

bool
spoor_outcome_map_find_safest (SpoorOutcomeMap *map, int *column, int *row)
{
  /* The side of the largest square of wins that has each cell as its lower right corner. */
  g_autofree guint8 *sides = g_new0 (guint8, N_CELLS);
  int best = 0;

  for (int i = 0; i < N_CELLS; i++)
    {
      int x = i % SPOOR_MAP_COLUMNS;
      int y = i / SPOOR_MAP_COLUMNS;

      if (!wins (map, x, y))
        continue;
      sides[i] = 1 + (x > 0 && y > 0 ? MIN (MIN (sides[i - 1], sides[i - SPOOR_MAP_COLUMNS]),
                                            sides[i - SPOOR_MAP_COLUMNS - 1])
                                     : 0);
      if (sides[i] <= best)
        continue;
      best = sides[i];
      *column = x - best / 2;
      *row = y - best / 2;
    }
  return best > 0;
}
