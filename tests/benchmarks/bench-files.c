/* Whole runs of spoor-cli on large files: beside Tiled, and on files past a limit. */
#define _DEFAULT_SOURCE

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include "base/file-limits.h"
#include "base/json-guard.h"
#include "core/pack.h"
#include "support/bench.h"
#include "support/crowds.h"

typedef struct
{
  double seconds;
  double mib;
  double busy_seconds; /* which other work on the machine changes less */
} Cost;

static double
to_seconds (struct timeval time)
{
  return (double) time.tv_sec + (double) time.tv_usec / G_USEC_PER_SEC;
}

/* The least of some runs of a command that must end with this status. */
static Cost
run (const char *const *argv, int expected_status, int n_runs)
{
  Cost least = { G_MAXDOUBLE, G_MAXDOUBLE, G_MAXDOUBLE };

  for (int i = 0; i < n_runs; i++)
    {
      gint64 start = g_get_monotonic_time ();
      struct rusage usage;
      int status;
      GPid child;

      if (!g_spawn_async (NULL, (char **) argv, NULL,
                          G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDERR_TO_DEV_NULL, NULL,
                          NULL, &child, NULL) ||
          wait4 (child, &status, 0, &usage) != child || !WIFEXITED (status) ||
          WEXITSTATUS (status) != expected_status)
        g_error ("%s %s %s did not end with status %d", argv[0], argv[1], argv[2], expected_status);
      least.seconds = MIN (least.seconds, (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC);
      least.mib = MIN (least.mib, (double) usage.ru_maxrss / 1024);
      least.busy_seconds =
          MIN (least.busy_seconds, to_seconds (usage.ru_utime) + to_seconds (usage.ru_stime));
    }
  return least;
}

static Cost
convert (const char *in, const char *out, int expected_status, int n_runs)
{
  g_autofree char *program = g_build_filename (g_getenv ("SPOOR_BUILD"), "src", "cli", "spoor-cli", NULL);

  return run ((const char *const[]){ program, "convert", in, out, NULL }, expected_status, n_runs);
}

static void
compare_with_tiled (void)
{
  g_autoptr (SpoorMazeLevel) level = spoor_test_crowd (1024, 4);
  g_autoptr (SpoorPack) pack = spoor_pack_new_single (&level->base);
  Cost tiled;
  Cost own;
  Cost foreign;

  spoor_pack_save (pack, "large.spoor", NULL);
  convert ("large.spoor", "large.tmj", 0, 1);
  tiled = run ((const char *const[]){ "tiled", "--export-map", "tmx", "large.tmj", "tiled.tmx", NULL }, 0, 5);
  own = convert ("large.spoor", "again.spoor", 0, 9);
  foreign = convert ("large.tmj", "ours.tmx", 0, 5);
  spoor_bench_report (
      "open and save a 1024×1024 level", tiled.seconds >= 10 * own.seconds && tiled.mib >= 4 * own.mib,
      "%.0f ms and %.0f MiB, Tiled %.0f ms and %.0f MiB: %.1f times as fast (target 10), in %.2f of the memory (target 0.25)",
      own.seconds * 1e3, own.mib, tiled.seconds * 1e3, tiled.mib, tiled.seconds / own.seconds,
      own.mib / tiled.mib);
  spoor_bench_report ("that map from TMJ to TMX", foreign.seconds <= tiled.seconds,
                      "%.0f ms, Tiled %.0f ms: %.1f times as fast (target 1)", foreign.seconds * 1e3,
                      tiled.seconds * 1e3, tiled.seconds / foreign.seconds);
}

/* Ground, walls and a little decoration, from a sheet of 256 tiles. */
static void
write_drawn_map (int side)
{
  static const char *const layers[] = { "Ground", "Walls", "Decoration" };
  g_autoptr (GdkPixbuf) sheet = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 256, 256);
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; i < 256 * gdk_pixbuf_get_rowstride (sheet); i++)
    gdk_pixbuf_get_pixels (sheet)[i] = g_rand_int_range (dice, 0, 4) * 60;
  gdk_pixbuf_save (sheet, "sheet.png", "png", NULL, NULL);
  g_string_printf (
      text,
      "<map orientation='orthogonal' width='%d' height='%d' tilewidth='16' tileheight='16'><tileset firstgid='1' name='Sheet' tilewidth='16' tileheight='16'>"
      "<image source='sheet.png' width='256' height='256'/></tileset>",
      side, side);
  for (int layer = 0; layer < 3; layer++)
    {
      g_string_append_printf (text, "<layer name='%s' width='%d' height='%d'><data encoding='csv'>",
                              layers[layer], side, side);
      for (int i = 0; i < side * side; i++)
        g_string_append_printf (
            text, i > 0 ? ",%d" : "%d",
            g_rand_int_range (dice, 0, 1 + 3 * layer) == 0 ? 80 * layer + g_rand_int_range (dice, 1, 80) : 0);
      g_string_append (text, "</data></layer>");
    }
  g_file_set_contents ("drawn.tmx", g_string_append (text, "</map>")->str, -1, NULL);
}

static void
compare_with_rasterizer (void)
{
  g_autofree char *program = g_build_filename (g_getenv ("SPOOR_BUILD"), "src", "cli", "spoor-cli", NULL);
  Cost tiled, imported, drawn;

  write_drawn_map (256);
  tiled =
      run ((const char *const[]){ "tmxrasterizer", "--no-smoothing", "drawn.tmx", "theirs.png", NULL }, 0, 3);
  imported = convert ("drawn.tmx", "drawn.spoor", 0, 3);
  drawn = run (
      (const char *const[]){ program, "render", "drawn.spoor", "--art-only", "-o", "ours.png", NULL }, 0, 3);
  spoor_bench_report (
      "import and draw a 256×256 map with art", imported.seconds + drawn.seconds <= tiled.seconds,
      "%.0f + %.0f ms, tmxrasterizer %.0f ms: %.1f times as fast (target 1)", imported.seconds * 1e3,
      drawn.seconds * 1e3, tiled.seconds * 1e3, tiled.seconds / (imported.seconds + drawn.seconds));
}

/* A head, then one part as often as it fits in `size` bytes, then a tail. */
typedef struct
{
  const char *about;
  const char *name;
  const char *head;
  const char *part;
  const char *tail;
  gsize size;
} Flood;

#define FULL (SPOOR_MAX_FILE_BYTES - 1024)
#define TMX_HEAD "<map width='9' height='9' tilewidth='8' tileheight='8'>"

static const Flood floods[] = {
  { "64 MiB of zeros", "flood.spoor", "{\"spoor\":1,\"enemies\":[", "0,", "0]}", FULL },
  { "64 MiB of empty objects", "flood.spoor", "{\"spoor\":1,\"enemies\":[", "{},", "0]}", FULL },
  { "64 MiB of rows", "flood.spoor", "{\"spoor\":1,\"tiles\":[",
    "\"########################################\",", "0]}", FULL },
  { "the largest tree that is built", "flood.spoor", "{\"spoor\":1,\"tiles\":[",
    "{\"a\":[],\"b\":[],\"c\":[],\"d\":[],\"e\":[]},", "0]}", 37 * (SPOOR_MAX_JSON_OBJECTS - 10) },
  { "a file of 65 MiB", "flood.spoor", "", " ", "", FULL + (1 << 20) },
  { "a TMJ 4,097 tiles wide", "flood.tmj", "{\"layers\":[{\"data\":[", "1,",
    "1]}],\"tilewidth\":8,\"width\":4097,\"height\":8000}", FULL },
  { "a TMX of 64 MiB of objects", "flood.tmx", TMX_HEAD "<objectgroup>", "<object x='1' y='2'/>",
    "</objectgroup></map>", FULL },
  { "a TMX layer of 64 MiB", "flood.tmx", TMX_HEAD "<layer width='8000' height='4190'><data encoding='csv'>",
    "1,", "1</data></layer></map>", FULL },
  /* After the frame's header, each four bytes of zstd stand for 128 KiB of zeros. */
  { "a zstd layer that unpacks to 100 GiB", "flood.tmx",
    TMX_HEAD "<layer width='4096' height='4096'><data encoding='base64' compression='zstd'>KLUv/QCI",
    "AgAQAAIAEAACABAA", "</data></layer></map>", 4400000 },
  { "a text maze of 64 MiB", "flood.txt", "",
    "################################################################################\n", "", FULL },
  { "a text of 64 MiB of newlines", "flood.txt", "###", "\n", "", FULL },
};

static void
write_flood (const Flood *flood)
{
  g_autoptr (GString) block = g_string_new (NULL);
  FILE *file = g_fopen (flood->name, "w");

  while (block->len < 512)
    g_string_append (block, flood->part);
  fputs (flood->head, file);
  for (gsize i = 0; i < flood->size / block->len; i++)
    fputs (block->str, file);
  fputs (flood->tail, file);
  fclose (file);
}

static void
time_refusals (void)
{
  for (const Flood *flood = floods; flood < floods + G_N_ELEMENTS (floods); flood++)
    {
      g_autofree char *work = g_strconcat ("refuse ", flood->about, NULL);
      Cost cost;

      write_flood (flood);
      cost = convert (flood->name, "never.spoor", 2, 3);
      spoor_bench_report (work, cost.seconds < 1 && cost.mib < 1024,
                          "%.0f ms (%.0f of them busy) and %.0f MiB (target 1,000 and 1,024)",
                          cost.seconds * 1e3, cost.busy_seconds * 1e3, cost.mib);
    }
}

int
main (void)
{
  g_autofree char *folder = g_dir_make_tmp ("spoor-bench-XXXXXX", NULL);
  g_autofree char *tiled = g_find_program_in_path ("tiled");
  g_autoptr (GDir) files = NULL;

  if (g_chdir (folder) != 0)
    return 2;
  g_setenv ("QT_QPA_PLATFORM", "offscreen", TRUE);
  g_unsetenv ("G_DEBUG");
  if (tiled != NULL)
    {
      compare_with_tiled ();
      compare_with_rasterizer ();
    }
  else
    puts ("Tiled is not installed, so there is nothing to compare with");
  time_refusals ();
  files = g_dir_open (".", 0, NULL);
  for (const char *name; (name = g_dir_read_name (files)) != NULL;)
    g_unlink (name);
  g_rmdir (folder);
  return spoor_bench_finish ();
}
