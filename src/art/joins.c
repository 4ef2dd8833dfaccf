#include "art/joins.h"

#include <glib/gi18n-lib.h>

#include "base/dice.h"

#define EDGES 0x55
#define CORNERS 0xAA
#define GAP SPOOR_NO_PICTURE

/* clang-format off */
static const gint16 edges_drawn[] = {
  16, 20, 84, 80,
  17, 21, 85, 81,
   1,  5, 69, 65,
   0,  4, 68, 64,
};
static const gint16 edges_counted[] = {
   0,  1,  4,  5,
  16, 17, 20, 21,
  64, 65, 68, 69,
  80, 81, 84, 85,
};
static const gint16 corners_drawn[] = {
   32,  10, 168,  40,
  136,  42, 170, 162,
    2, 130, 138, 160,
    0,   8,  34, 128,
};
static const gint16 corners_counted[] = {
    0,   2,   8,  10,
   32,  34,  40,  42,
  128, 130, 136, 138,
  160, 162, 168, 170,
};
static const gint16 blob_wide[] = {
  16, 20, 84, 80, 213,  92, 116,  87, 28, 125, 124, 112,
  17, 21, 85, 81,  29, 127, 253, 113, 31, 119, GAP, 245,
   1,  5, 69, 65,  23, 223, 247, 209, 95, 255, 221, 241,
   0,  4, 68, 64, 117,  71, 197,  93,  7, 199, 215, 193,
};
static const gint16 blob_square[] = {
    0,   4,  92, 124, 116,  80, GAP,
   16,  20,  87, 223, 241,  21,  64,
   29, 117,  85,  71, 221, 125, 112,
   31, 253, 113,  28, 127, 247, 209,
   23, 199, 213,  95, 255, 245,  81,
    5,  84,  93, 119, 215, 193,  17,
  GAP,   1,   7, 197,  69,  68,  65,
};
static const gint16 blob_counted[] = {
    0,   1,   4,   5,   7,  16,  17,  20,
   21,  23,  28,  29,  31,  64,  65,  68,
   69,  71,  80,  81,  84,  85,  87,  92,
   93,  95, 112, 113, 116, 117, 119, 124,
  125, 127, 193, 197, 199, 209, 213, 215,
  221, 223, 241, 245, 247, 253, 255, GAP,
};
/* clang-format on */

const SpoorJoinLayout spoor_join_layouts[] = {
  { N_ ("16 edges, 4×4"), SPOOR_JOIN_EDGES, 4, 4, edges_drawn },
  { N_ ("16 edges, by number"), SPOOR_JOIN_EDGES, 4, 4, edges_counted },
  { N_ ("16 corners, 4×4"), SPOOR_JOIN_CORNERS, 4, 4, corners_drawn },
  { N_ ("16 corners, by number"), SPOOR_JOIN_CORNERS, 4, 4, corners_counted },
  { N_ ("47 blob, 12×4"), SPOOR_JOIN_BLOB, 12, 4, blob_wide },
  { N_ ("47 blob, 7×7"), SPOOR_JOIN_BLOB, 7, 7, blob_square },
  { N_ ("47 blob, by number"), SPOOR_JOIN_BLOB, 8, 6, blob_counted },
  { NULL },
};

bool
spoor_look_take_layout (SpoorSkinLook *look,
                        const GPtrArray *sheets,
                        SpoorArtCell first,
                        const SpoorJoinLayout *layout)
{
  const SpoorArtSheet *sheet = sheets->pdata[spoor_art_cell_get_sheet (first)];
  int columns = spoor_sheet_count_columns (sheet), tile = (int) spoor_art_cell_get_tile (first);

  if (columns == 0 || tile % columns + layout->columns > columns ||
      tile / columns + layout->rows > spoor_sheet_count_rows (sheet) ||
      tile + layout->rows * columns > SPOOR_MAX_SHEET_TILES)
    return false;
  look->join = layout->join;
  g_array_set_size (look->choices, 0);
  for (int i = 0; i < layout->columns * layout->rows; i++)
    {
      SpoorSkinChoice choice = { first + i / layout->columns * columns + i % layout->columns,
                                 (guint8) layout->neighbours[i], 1 };

      if (layout->neighbours[i] != SPOOR_NO_PICTURE)
        g_array_append_val (look->choices, choice);
    }
  return true;
}

void
spoor_look_take_wang_set (SpoorSkinLook *look, guint sheet, const SpoorWangSet *set, guint colour)
{
  guint8 other = 0;
  guint meetings[G_MAXUINT8 + 1] = { 0 };

  look->join = set->type == SPOOR_WANG_CORNER ? SPOOR_JOIN_CORNERS
               : set->type == SPOOR_WANG_EDGE ? SPOOR_JOIN_EDGES
                                              : SPOOR_JOIN_BLOB;
  g_array_set_size (look->choices, 0);

  /* Of a set with many colours, only the tiles between this one and its commonest neighbour go together. */
  for (int pass = 0; pass < 2; pass++)
    for (guint i = 0; i < set->tiles->len && look->choices->len < SPOOR_MAX_CHOICES; i++)
      {
        const SpoorWangTile *tile = &g_array_index (set->tiles, SpoorWangTile, i);
        SpoorSkinChoice choice = { spoor_art_cell (sheet, tile->tile), 0, tile->weight };
        bool is_foreign = false;

        for (int side = 0; side < 8; side++)
          choice.neighbours |= (tile->colours[side] == colour) << side;
        for (int side = 0; side < 8; side++)
          {
            guint8 own = tile->colours[side];

            if (own == 0 || own == colour)
              continue;
            if (pass == 0 && choice.neighbours != 0 && ++meetings[own] > meetings[other])
              other = own;
            is_foreign |= own != other;
          }
        choice.neighbours = spoor_join_reduce (look->join, choice.neighbours);

        /* A tile without the colour shows none of it, and so cannot stand for a lone one. */
        if (pass == 1 && !is_foreign && choice.neighbours != 0)
          g_array_append_val (look->choices, choice);
      }
}

guint8
spoor_join_reduce (SpoorJoin join, guint8 neighbours)
{
  guint edges = neighbours & EDGES;

  switch (join)
    {
    case SPOOR_JOIN_EDGES:
      return edges;
    case SPOOR_JOIN_CORNERS:
      return neighbours & CORNERS;
    case SPOOR_JOIN_BLOB:
      return edges | (neighbours & edges << 1 & (edges >> 1 | edges << 7));
    default:
      return 0;
    }
}

guint8
spoor_look_find_fit (const SpoorSkinLook *look, guint8 neighbours)
{
  guint8 wanted = spoor_join_reduce (look->join, neighbours), best = 0;
  int least = G_MAXINT;

  for (guint i = 0; i < look->choices->len && least > 0; i++)
    {
      guint8 own = spoor_look_get_choice (look, i)->neighbours;
      int cost =
          5 * __builtin_popcount ((own ^ wanted) & EDGES) + __builtin_popcount ((own ^ wanted) & CORNERS);

      if (cost < least)
        {
          least = cost;
          best = own;
        }
    }
  return best;
}

SpoorArtCell
spoor_look_pick (const SpoorSkinLook *look, guint8 fit, int x, int y)
{
  SpoorArtCell picked = 0;
  float total = 0, roll;

  for (guint i = 0; i < look->choices->len; i++)
    total += spoor_look_get_choice (look, i)->neighbours == fit ? spoor_look_get_choice (look, i)->weight : 0;
  roll = total * (float) (spoor_dice_mix ((guint32) x, (guint64) y << 32) >> 40) / (1 << 24);
  for (guint i = 0; i < look->choices->len && roll >= 0; i++)
    {
      const SpoorSkinChoice *choice = spoor_look_get_choice (look, i);

      if (choice->neighbours != fit || (choice->weight == 0 && picked != 0))
        continue;
      picked = choice->cell;
      roll -= choice->weight;
    }
  return picked;
}
