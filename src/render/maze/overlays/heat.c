/* Where the bots of a playtest walked, and where they were caught. */
#include <math.h>

#include "render/maze/overlays/annotation.h"

#define DEATH 0xFF4D5E
#define MAX_CROSSES 400
#define N_LABELLED 3

typedef struct
{
  const SpoorHeat *heat;
  float log_most;
  guint32 ramp[SPOOR_RAMP_LENGTH];
} Visits;

typedef struct
{
  SpoorTile tile;
  guint32 count;
} Deaths;

/* An edit may have resized the level since. */
static const SpoorHeat *
get_heat (const SpoorScene *scene)
{
  const SpoorGrid *grid = &spoor_maze_level (scene->level)->grid;

  return scene->heat != NULL && scene->heat->width == grid->width && scene->heat->height == grid->height
             ? scene->heat
             : NULL;
}

static guint32
tint_tile (SpoorTile tile, gconstpointer data)
{
  const Visits *visits = data;
  guint32 count = visits->heat->visits[tile.y * visits->heat->width + tile.x];

  return count == 0 ? 0
                    : visits->ramp[(int) (logf ((float) count) / visits->log_most * (SPOOR_RAMP_LENGTH - 1))];
}

static void
draw_visits (const SpoorDrawing *drawing)
{
  Visits visits = { get_heat (drawing->scene) };
  SpoorArea view = spoor_maze_get_visible_area (spoor_maze_level (drawing->scene->level), drawing->camera);
  guint32 most = 2;

  if (visits.heat == NULL)
    return;
  for (int y = view.y; y < view.y + view.height; y++)
    for (int x = view.x; x < view.x + view.width; x++)
      most = MAX (most, visits.heat->visits[y * visits.heat->width + x]);
  visits.log_most = logf ((float) most);
  spoor_tint_fill_ramp (visits.ramp, 0x2A1660, 0xC2407A, 0xFFE28A, 0.72);
  spoor_annotate_tint (drawing, tint_tile, &visits);
}

static int
compare_deaths (gconstpointer a, gconstpointer b)
{
  return (((const Deaths *) a)->count < ((const Deaths *) b)->count) -
         (((const Deaths *) a)->count > ((const Deaths *) b)->count);
}

static void
draw_deaths (const SpoorDrawing *drawing)
{
  const SpoorHeat *heat = get_heat (drawing->scene);
  SpoorArea view = spoor_maze_get_visible_area (spoor_maze_level (drawing->scene->level), drawing->camera);
  g_autoptr (GArray) places = g_array_new (FALSE, FALSE, sizeof (Deaths));

  for (int y = view.y; heat != NULL && y < view.y + view.height; y++)
    for (int x = view.x; x < view.x + view.width; x++)
      if (heat->deaths[y * heat->width + x] > 0)
        g_array_append_vals (places, &(Deaths){ { x, y }, heat->deaths[y * heat->width + x] }, 1);
  g_array_sort (places, compare_deaths);

  for (guint i = 0; i < MIN (places->len, MAX_CROSSES); i++)
    {
      const Deaths *place = &g_array_index (places, Deaths, i);
      SpoorPoint at = spoor_drawing_locate (drawing, place->tile);
      double share = (double) place->count / g_array_index (places, Deaths, 0).count;

      spoor_path_cross (drawing->cr, at, MAX ((0.08 + 0.24 * share) * drawing->camera->scale, 2));
      spoor_annotate_stroke (drawing, SPOOR_LINE_SOLID, DEATH, 1, 1.5 + 2 * share);
      if (i < N_LABELLED)
        {
          spoor_labels_reserve (drawing->labels, at, 0.35 * drawing->camera->scale);
          spoor_labels_add (drawing->labels, SPOOR_LABEL_PLAIN, DEATH, at, (SpoorPoint){ 0, -1 },
                            g_dngettext (GETTEXT_PACKAGE, "%u catch", "%u catches", place->count),
                            place->count);
        }
    }
}

const SpoorOverlay spoor_heat_overlay = {
  "heat",
  N_ ("Heat"),
  N_ ("Bots’ visits, and crosses for catches"),
  .is_ground = true,
  .draw_under_actors = draw_visits,
  draw_deaths,
};
