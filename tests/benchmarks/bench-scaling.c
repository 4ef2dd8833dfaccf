/* Ten times the work must take at most twelve times the time and the memory. */
#define _DEFAULT_SOURCE

#include <malloc.h>
#include <math.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/timeline.h"
#include "kinds/kinds.h"
#include "support/bench.h"
#include "support/crowds.h"
#include "support/mazes.h"

#define N_ROUNDS 3

/* A file is opened, its first level played, and the file written again. */
typedef struct
{
  GBytes *file;
  GArray *moves;
  bool is_weighed;
  gsize memory;
} Job;

/* Pages in use. The heap's own count would add room that an array has reserved but never touched. */
static gsize
weigh (void)
{
  g_autofree char *status = NULL;

  malloc_trim (0);
  g_file_get_contents ("/proc/self/smaps_rollup", &status, NULL, NULL);
  return g_ascii_strtoull (strstr (status, "Anonymous:") + strlen ("Anonymous:"), NULL, 10) << 10;
}

static void
work (gpointer data)
{
  Job *job = data;
  gsize before = job->is_weighed ? 0 : weigh ();
  g_autoptr (SpoorPack) pack = spoor_pack_parse (job->file, NULL);
  g_autoptr (SpoorTimeline) timeline = spoor_timeline_new (spoor_pack_get_level (pack, 0), 0, NULL);
  g_autofree char *text = NULL;

  for (guint i = 0; i < job->moves->len; i++)
    spoor_timeline_play (timeline, &g_array_index (job->moves, SpoorMove, i));
  g_assert_cmpuint (spoor_timeline_get_length (timeline), ==, job->moves->len);
  text = spoor_pack_to_text (pack);
  g_assert_cmpuint (strlen (text), ==, g_bytes_get_size (job->file));
  if (!job->is_weighed)
    job->memory = weigh () - before;
  job->is_weighed = true;
}

/* Takes the level. */
static Job
make_job (SpoorMazeLevel *level, guint n_levels, guint n_turns)
{
  g_autoptr (SpoorPack) pack = spoor_pack_new ();
  Job job = { .moves = spoor_test_stroll (level, n_turns) };
  char *text;

  /* One gem out of reach keeps the game going. */
  spoor_grid_set (&level->grid, (SpoorTile){ 0, 0 }, SPOOR_GEM);
  for (guint i = 0; i < n_levels; i++)
    g_ptr_array_add (pack->levels, spoor_level_ref (&level->base));
  text = spoor_pack_to_text (pack);
  job.file = g_bytes_new_take (text, strlen (text));
  spoor_maze_level_unref (level);
  return job;
}

static Job
scale_turns (int times)
{
  return make_job (spoor_test_arcade (1), 1, 20000 * times);
}

static Job
scale_enemies (int times)
{
  return make_job (spoor_test_crowd (256, 400 * times), 1, 100);
}

static Job
scale_tiles (int times)
{
  return make_job (spoor_test_crowd ((int) ceil (1024 * sqrt (times / 10.0)), 100), 1, 50);
}

static Job
scale_levels (int times)
{
  return make_job (spoor_test_arcade (1), 100 * times, 0);
}

typedef struct
{
  double seconds;
  double mib;
} Cost;

/* In a process of its own, so that no job finds memory left over from another. */
static Cost
measure (Job (*scale) (int times), int times)
{
  Cost *shared = mmap (NULL, sizeof (Cost), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  Cost cost;
  int status;

  if (fork () == 0)
    {
      Job job = scale (times);

      shared->seconds = spoor_bench_time (work, &job);
      shared->mib = (double) job.memory / (1 << 20);
      _exit (0);
    }
  if (wait (&status) < 0 || status != 0)
    g_error ("a job failed");
  cost = *shared;
  munmap (shared, sizeof (Cost));
  return cost;
}

static void
compare (const char *name, Job (*scale) (int times))
{
  Cost small = measure (scale, 1);
  Cost large = measure (scale, 10);

  /* By turns, so that a busy spell on the machine does not fall on one size alone. */
  for (int round = 1; round < N_ROUNDS; round++)
    {
      small.seconds = fmin (small.seconds, measure (scale, 1).seconds);
      large.seconds = fmin (large.seconds, measure (scale, 10).seconds);
    }

  spoor_bench_report (
      name, large.seconds <= 12 * small.seconds && large.mib <= 12 * small.mib,
      "%.1f to %.1f ms, %.1f to %.1f MiB: %.1f times the time, %.1f times the memory (target 12)",
      small.seconds * 1e3, large.seconds * 1e3, small.mib, large.mib, large.seconds / small.seconds,
      large.mib / small.mib);
}

int
main (void)
{
  compare ("20,000 to 200,000 turns", scale_turns);
  compare ("400 to 4,000 enemies", scale_enemies);
  compare ("324×324 to 1024×1024 tiles", scale_tiles);
  compare ("100 to 1,000 levels in a pack", scale_levels);
  return spoor_bench_finish ();
}
