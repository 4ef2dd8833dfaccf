/* The brush and its history on a large level, beside a small one. */
#include "support/bench.h"
#include "support/sessions.h"

#define N_STROKES 1000

typedef struct
{
  SpoorDocument *document;
  SpoorEditor *editor;
} Desk;

/* With no session: its check runs on another thread, and is not what the pointer waits for. */
static Desk
open_desk (int side)
{
  g_autoptr (SpoorMazeLevel) level = spoor_test_corridors (side, side, 1, 15, SPOOR_FLOOR);
  g_autoptr (SpoorPack) pack = spoor_pack_new_single (&level->base);
  Desk desk = { spoor_document_new (pack) };

  desk.editor = spoor_editor_new (desk.document, NULL, NULL);
  spoor_maze_editor (desk.editor)->terrain = SPOOR_HEDGE;
  return desk;
}

static void
close_desk (Desk *desk)
{
  spoor_editor_free (desk->editor);
  g_object_unref (desk->document);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Desk, close_desk)

static void
stroke (const Desk *desk, SpoorPoint from, int n_drags, double stride)
{
  SpoorPointer pointer = { SPOOR_POINTER_PRESS, from };

  for (int i = 0; i <= n_drags; i++, pointer.phase = SPOOR_POINTER_DRAG)
    {
      pointer.at = (SpoorPoint){ from.x + i * stride, from.y + i * stride };
      spoor_editor_handle_pointer (desk->editor, &pointer);
    }
  pointer.phase = SPOOR_POINTER_RELEASE;
  spoor_editor_handle_pointer (desk->editor, &pointer);
}

static void
dab_and_undo (gpointer data)
{
  const Desk *desk = data;

  stroke (desk, (SpoorPoint){ 9.5, 9.5 }, 0, 0);
  spoor_document_undo (desk->document);
  spoor_editor_follow_document (desk->editor);
}

int
main (void)
{
  g_auto (Desk) small = open_desk (32);
  g_auto (Desk) large = open_desk (1024);
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);
  SpoorBenchTimes times = spoor_bench_time_both (dab_and_undo, &large, dab_and_undo, &small);
  gsize heap = spoor_bench_get_heap ();
  double megabytes;

  spoor_bench_report ("a brush event and its undo on 1024×1024", times.ours <= 2 * times.peer,
                      "%.2f µs, %.2f times that on 32×32 (%.2f µs); target 2", times.ours * 1e6,
                      times.ours / times.peer, times.peer * 1e6);
  for (int i = 0; i < N_STROKES; i++)
    {
      double x = g_rand_double_range (dice, 0, 820);

      stroke (&large, (SpoorPoint){ x, g_rand_double_range (dice, 0, 820) }, 20, 10);
    }
  megabytes = (double) (spoor_bench_get_heap () - heap) / 1e6;
  spoor_bench_report ("1,000 diagonal strokes of 200 tiles on 1024×1024", megabytes < 100,
                      "%.1f MB of history, against %d MB of whole copies; target 100 MB", megabytes,
                      N_STROKES);
  return spoor_bench_finish ();
}
