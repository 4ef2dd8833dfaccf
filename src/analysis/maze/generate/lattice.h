/* Corridors on a lattice: junctions at chosen columns and rows, each joined or not to the next. */
#pragma once

#include "analysis/maze/generate/generators.h"

#define SPOOR_MAX_LATTICE 64

typedef struct
{
  int count;
  int places[SPOOR_MAX_LATTICE];
} SpoorLines;

typedef struct
{
  SpoorLines columns;
  SpoorLines rows;
  bool is_mirrored; /* left to right; then so must the columns be */
  SpoorDirections links[SPOOR_MAX_LATTICE][SPOOR_MAX_LATTICE]; /* by row, then column */
} SpoorLattice;

/* Places lines from `first` to `last`, which are not next to each other, two tiles apart or, `wide_percent`
 * of the time, three. */
void spoor_lines_spread (SpoorLines *lines, int first, int last, int wide_percent, SpoorLuck *luck);

/* Joins every junction to its neighbours. */
void spoor_lattice_join_all (SpoorLattice *lattice);

/* Cuts up to this percentage of the loops at random. All stays joined, and every junction keeps at least
 * `least_links` links. */
void spoor_lattice_thin (SpoorLattice *lattice, int percent, int least_links, SpoorLuck *luck);

/* Opens all four sides of the block to the right of and below a junction, which leaves a pillar. */
void spoor_lattice_ring (SpoorLattice *lattice, SpoorTile junction);

void spoor_lattice_carve (const SpoorLattice *lattice, SpoorMazeLevel *level, SpoorTerrain terrain);

/* A junction is a column and a row, counted in lines. */
static inline SpoorTile
spoor_lattice_get_tile (const SpoorLattice *lattice, SpoorTile junction)
{
  return (SpoorTile){ lattice->columns.places[junction.x], lattice->rows.places[junction.y] };
}
