/* The steps from every tile to the studied enemy's target, or to the player if it has none. */
#include "render/maze/overlays/annotation.h"

#define SMALLEST_NUMBERED 22 /* pixels a tile */

typedef struct
{
  const SpoorGrid *grid;
  const guint32 *steps; /* plus one */
  guint32 nearest;
  guint32 range;
  guint32 ramp[SPOOR_RAMP_LENGTH];
} Distances;

static guint32
tint_tile (SpoorTile tile, gconstpointer data)
{
  const Distances *distances = data;
  guint32 steps = distances->steps[spoor_grid_index (distances->grid, tile)];
  guint32 beyond = MIN (steps - MIN (steps, distances->nearest), distances->range);

  return steps == 0
             ? 0
             : distances->ramp[(SPOOR_RAMP_LENGTH - 1) * (distances->range - beyond) / distances->range];
}

/* The ramp spans what is in view, so that it still slopes in a corner of a large level. */
static void
measure_view (Distances *distances, SpoorArea view)
{
  int stride = MAX (view.width, view.height) / 128 | 1;
  guint32 farthest = 0;

  distances->nearest = G_MAXUINT32;
  for (int y = view.y; y < view.y + view.height; y += stride)
    for (int x = view.x; x < view.x + view.width; x += stride)
      {
        guint32 steps = distances->steps[spoor_grid_index (distances->grid, (SpoorTile){ x, y })];

        distances->nearest = steps > 0 ? MIN (distances->nearest, steps) : distances->nearest;
        farthest = MAX (farthest, steps);
      }
  distances->range = farthest > distances->nearest ? farthest - distances->nearest : 1;
}

static void
draw_numbers (const SpoorDrawing *drawing, const Distances *distances, SpoorArea view)
{
  guint32 farthest = distances->nearest + distances->range;

  spoor_annotate_begin_numbers (drawing->cr,
                                MIN (drawing->camera->scale * (farthest > 1000 ? 0.3 : 0.4), 15));
  spoor_set_colour (drawing->cr, SPOOR_WHITE, 0.95);
  for (SpoorTile tile = { 0, view.y }; tile.y < view.y + view.height; tile.y++)
    for (tile.x = view.x; tile.x < view.x + view.width; tile.x++)
      if (distances->steps[spoor_grid_index (distances->grid, tile)] > 0)
        spoor_annotate_number (drawing->cr, spoor_drawing_locate (drawing, tile),
                               distances->steps[spoor_grid_index (distances->grid, tile)] - 1);
}

static void
draw (const SpoorDrawing *drawing)
{
  SpoorSubject subject;
  SpoorField *field = NULL;
  Distances distances;
  SpoorArea view;

  if (!spoor_subject_focus (drawing, &subject) || subject.state == NULL)
    return;
  if (subject.notes != NULL && spoor_tile_exists (subject.notes->target))
    field = spoor_pathfinder_get_field (spoor_drawing_get_pathfinder (drawing), subject.state,
                                        subject.ignores, subject.notes->target);
  if (field == NULL)
    {
      SpoorTile quarry = subject.state->players[subject.step != NULL ? subject.step->quarry : 0].at;

      field = spoor_pathfinder_get_field (spoor_drawing_get_pathfinder (drawing), subject.state,
                                          subject.ignores, quarry);
      spoor_subject_label (&subject, true, SPOOR_LABEL_FAINT, spoor_drawing_locate (drawing, quarry),
                           (SpoorPoint){ 0, 1 }, _ ("steps to the player"));
    }
  if (field == NULL)
    return;

  view = spoor_maze_get_visible_area (subject.level, drawing->camera);
  distances = (Distances){ &subject.level->grid, spoor_field_complete (field) };
  measure_view (&distances, view);
  spoor_tint_fill_ramp (distances.ramp, 0x141A4D, 0x1C5FA8, 0x1FA88C, 0.78);
  spoor_annotate_tint (drawing, tint_tile, &distances);
  if (drawing->camera->scale >= SMALLEST_NUMBERED)
    draw_numbers (drawing, &distances, view);
}

const SpoorOverlay spoor_distance_overlay = {
  "distance",        N_ ("Distance"),           N_ ("Steps to the target; lighter is nearer"),
  .is_ground = true, .draw_under_actors = draw,
};
