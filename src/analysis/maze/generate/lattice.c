#include "analysis/maze/generate/lattice.h"

void
spoor_lines_spread (SpoorLines *lines, int first, int last, int wide_percent, SpoorLuck *luck)
{
  lines->count = 0;
  for (int place = first; place < last;)
    {
      int left = last - place;

      lines->places[lines->count++] = place;
      place += left == 3 || (left > 4 && spoor_luck_has (luck, wide_percent)) ? 3 : 2;
    }
  lines->places[lines->count++] = last;
}

static SpoorArea
get_area (const SpoorLattice *lattice)
{
  return (SpoorArea){ 0, 0, lattice->columns.count, lattice->rows.count };
}

static void
set_one_link (SpoorLattice *lattice, SpoorTile from, SpoorDirection direction, bool joined)
{
  SpoorTile to = spoor_tile_ahead (from, direction, 1);
  SpoorDirection back = spoor_direction_reverse (direction);

  lattice->links[from.y][from.x] = (lattice->links[from.y][from.x] & ~(1 << direction)) | joined << direction;
  lattice->links[to.y][to.x] = (lattice->links[to.y][to.x] & ~(1 << back)) | joined << back;
}

/* The direction is right or down. */
static void
set_link (SpoorLattice *lattice, SpoorTile from, SpoorDirection direction, bool joined)
{
  SpoorTile twin = { lattice->columns.count - 1 - from.x, from.y };

  set_one_link (lattice, from, direction, joined);
  if (lattice->is_mirrored)
    set_one_link (lattice, twin, direction == SPOOR_RIGHT ? SPOOR_LEFT : direction, joined);
}

void
spoor_lattice_join_all (SpoorLattice *lattice)
{
  for (int y = 0; y < lattice->rows.count; y++)
    for (int x = 0; x < lattice->columns.count; x++)
      {
        if (x + 1 < lattice->columns.count)
          set_link (lattice, (SpoorTile){ x, y }, SPOOR_RIGHT, true);
        if (y + 1 < lattice->rows.count)
          set_link (lattice, (SpoorTile){ x, y }, SPOOR_DOWN, true);
      }
}

static bool
is_sound (const SpoorLattice *lattice, int least_links)
{
  bool is_seen[SPOOR_MAX_LATTICE][SPOOR_MAX_LATTICE] = { { true } };
  g_autofree SpoorTile *queue = g_new (SpoorTile, lattice->columns.count * lattice->rows.count);
  int tail = 1;

  queue[0] = (SpoorTile){ 0, 0 };
  for (int head = 0; head < tail; head++)
    {
      SpoorDirections links = lattice->links[queue[head].y][queue[head].x];

      if (spoor_directions_count (links) < least_links)
        return false;
      for (; links != 0; links &= links - 1)
        {
          SpoorTile next = spoor_tile_ahead (queue[head], __builtin_ctz (links), 1);

          if (!is_seen[next.y][next.x])
            queue[tail++] = next;
          is_seen[next.y][next.x] = true;
        }
    }
  return tail == lattice->columns.count * lattice->rows.count;
}

void
spoor_lattice_thin (SpoorLattice *lattice, int percent, int least_links, SpoorLuck *luck)
{
  SpoorArea area = get_area (lattice);
  int cuts = (area.width - 1) * (area.height - 1) * percent / (lattice->is_mirrored ? 200 : 100);

  for (int tries = 8 * area.width * area.height; tries > 0 && cuts > 0; tries--)
    {
      SpoorTile from = spoor_draft_pick_tile (luck, area);
      SpoorDirection direction = spoor_luck_has (luck, 50) ? SPOOR_RIGHT : SPOOR_DOWN;

      if (!spoor_directions_have (lattice->links[from.y][from.x], direction))
        continue;
      set_link (lattice, from, direction, false);
      if (is_sound (lattice, least_links))
        cuts--;
      else
        set_link (lattice, from, direction, true);
    }
}

void
spoor_lattice_ring (SpoorLattice *lattice, SpoorTile junction)
{
  set_link (lattice, junction, SPOOR_RIGHT, true);
  set_link (lattice, junction, SPOOR_DOWN, true);
  set_link (lattice, spoor_tile_ahead (junction, SPOOR_DOWN, 1), SPOOR_RIGHT, true);
  set_link (lattice, spoor_tile_ahead (junction, SPOOR_RIGHT, 1), SPOOR_DOWN, true);
}

void
spoor_lattice_carve (const SpoorLattice *lattice, SpoorMazeLevel *level, SpoorTerrain terrain)
{
  for (int y = 0; y < lattice->rows.count; y++)
    for (int x = 0; x < lattice->columns.count; x++)
      {
        SpoorTile at = spoor_lattice_get_tile (lattice, (SpoorTile){ x, y });

        if (spoor_directions_have (lattice->links[y][x], SPOOR_RIGHT))
          spoor_draft_fill (level, (SpoorArea){ at.x, at.y, lattice->columns.places[x + 1] - at.x + 1, 1 },
                            terrain);
        if (spoor_directions_have (lattice->links[y][x], SPOOR_DOWN))
          spoor_draft_fill (level, (SpoorArea){ at.x, at.y, 1, lattice->rows.places[y + 1] - at.y + 1 },
                            terrain);
      }
}
