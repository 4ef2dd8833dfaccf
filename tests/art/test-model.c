#include "art/cell-text.h"
#include "art/joins.h"
#include "art/plane.h"

static void
test_plane_copies_stay_apart (void)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);
  g_autofree SpoorArtCell *expected = g_new0 (SpoorArtCell, 150 * 150);
  g_autoptr (SpoorPlane) plane = NULL;

  for (int round = 0; round < 500; round++)
    {
      g_autoptr (SpoorPlane) old = spoor_plane_ref (plane);
      int x = g_rand_int_range (dice, 0, 150), y = g_rand_int_range (dice, 0, 150);

      spoor_plane_set (&plane, x, y, round + 1);
      g_assert_cmpuint (spoor_plane_get (old, x, y), ==, expected[y * 150 + x]);
      expected[y * 150 + x] = round + 1;
    }
  for (int y = 0; y < 150; y++)
    {
      SpoorArtCell row[150];

      spoor_plane_get_row (plane, 0, y, 150, row);
      g_assert_cmpmem (row, sizeof row, expected + y * 150, sizeof row);
    }
}

static void
test_rows_read_back (void)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (2);

  for (int round = 0; round < 200; round++)
    {
      g_autoptr (GString) text = g_string_new (NULL);
      SpoorArtCell cells[40], read[40] = { 0 };
      const char *fault;

      for (int i = 0; i < 40; i++)
        cells[i] =
            i > 0 && g_rand_boolean (dice) ? cells[i - 1]
            : g_rand_boolean (dice)
                ? 0
                : spoor_art_cell_replace (g_rand_int (dice), g_rand_int_range (dice, 0, SPOOR_MAX_SHEETS),
                                          g_rand_int_range (dice, 0, SPOOR_MAX_SHEET_TILES));
      spoor_art_row_append (text, cells, 40);
      g_assert_cmpint (spoor_art_row_parse (text->str, SPOOR_MAX_SHEETS, read, 40, &fault), >=, 0);
      g_assert_cmpmem (read, sizeof read, cells, sizeof cells);
    }
}

static void
test_bad_rows_name_their_word (void)
{
  static const char *const words[] = { "2:1", "1*9", "1*", "q", "1q", "99999999999", "1*99999999999", "-1" };

  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    {
      g_autofree char *text = g_strconcat ("0 ", words[i], NULL);
      SpoorArtCell cells[8];
      const char *fault;

      g_assert_cmpint (spoor_art_row_parse (text, 2, cells, 8, &fault), ==, -1);
      g_assert_cmpstr (fault, ==, words[i]);
    }
}

static void
test_layouts_have_every_fit_once (void)
{
  for (const SpoorJoinLayout *layout = spoor_join_layouts; layout->title != NULL; layout++)
    {
      int counts[256] = { 0 };

      for (int i = 0; i < layout->columns * layout->rows; i++)
        if (layout->neighbours[i] != SPOOR_NO_PICTURE)
          counts[layout->neighbours[i]]++;
      for (int neighbours = 0; neighbours < 256; neighbours++)
        g_assert_cmpint (counts[neighbours], ==, spoor_join_reduce (layout->join, neighbours) == neighbours);
    }
}

/* An artist draws these sets as one picture, so each tile meets those beside it. The wide one is not. */
static void
test_drawn_layouts_join_up (void)
{
  for (const SpoorJoinLayout *layout = spoor_join_layouts; layout->title != NULL; layout++)
    for (int i = 0; i < layout->columns * layout->rows && strstr (layout->title, "number") == NULL &&
                    layout->columns < 12;
         i++)
      {
        int own = MAX (layout->neighbours[i], 0);
        int right = (i + 1) % layout->columns != 0 ? MAX (layout->neighbours[i + 1], 0) : -1;
        int below =
            i / layout->columns + 1 < layout->rows ? MAX (layout->neighbours[i + layout->columns], 0) : -1;

        for (int part = 0; part < 3; part++)
          {
            g_assert_true (right < 0 || (own >> (1 + part) & 1) == (right >> (7 - part) & 1));
            g_assert_true (below < 0 || (own >> (3 + part) & 1) == (below >> (9 - part) % 8 & 1));
          }
      }
}

static void
test_variants_follow_their_weights (void)
{
  g_autoptr (SpoorSkinLook) look = spoor_look_new (&(SpoorLookKey){ SPOOR_LOOK_TILE, "." });
  int counts[3] = { 0 };

  for (guint tile = 0; tile < 3; tile++)
    {
      spoor_look_add (look, spoor_art_cell (0, tile));
      g_array_index (look->choices, SpoorSkinChoice, tile).weight = (float) (tile * tile);
    }
  for (int i = 0; i < 10000; i++)
    counts[spoor_art_cell_get_tile (spoor_look_pick (look, 0, i % 100, i / 100))]++;
  g_assert_cmpint (counts[0], ==, 0);
  g_assert_cmpint (ABS (counts[1] - 2000), <, 200);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/art/planes/copies-stay-apart", test_plane_copies_stay_apart);
  g_test_add_func ("/art/rows/read-back-as-written", test_rows_read_back);
  g_test_add_func ("/art/rows/a-bad-one-names-its-word", test_bad_rows_name_their_word);
  g_test_add_func ("/art/joins/layouts-have-every-fit-once", test_layouts_have_every_fit_once);
  g_test_add_func ("/art/joins/drawn-layouts-join-up", test_drawn_layouts_join_up);
  g_test_add_func ("/art/joins/variants-follow-their-weights", test_variants_follow_their_weights);
  return g_test_run ();
}
