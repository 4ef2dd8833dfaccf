#include "render/course/own-art.h"

#include "render/art/scaled.h"
#include "render/course/painter.h"

/* The longer side of the piece's picture: that of the shuttle. */
#define PIECE_LENGTH 30.0

typedef struct
{
  SpoorArtCell cell; /* 0 for none */
  SpoorArtSheet *sheet;
  SpoorPoint size;
} Picture;

static Picture
find_picture (const SpoorLevel *level, SpoorLookSubject subject)
{
  const SpoorSkin *skin = spoor_art_get_skin (level->art);
  const SpoorSkinLook *look = spoor_skin_find (skin, &(SpoorLookKey){ subject });
  Picture picture = { look != NULL ? spoor_look_get_choice (look, 0)->cell : 0 };
  SpoorCrop crop;

  if (look == NULL || !spoor_art_cell_shows (skin->sheets, picture.cell))
    return (Picture){ 0 };
  picture.sheet = skin->sheets->pdata[spoor_art_cell_get_sheet (picture.cell)];
  crop = spoor_sheet_get_crop (picture.sheet, spoor_art_cell_get_tile (picture.cell));
  picture.size = (SpoorPoint){ crop.width, crop.height };
  return picture;
}

/* It covers the course in its own proportions, and loses what hangs over. */
static void
paint_backdrop (const SpoorLevel *level,
                SpoorPoint size,
                const SpoorRaster *raster,
                SpoorShade shade,
                guint64 milliseconds)
{
  Picture picture = find_picture (level, SPOOR_LOOK_BACKDROP);
  g_autoptr (SpoorArtPen) pen = spoor_art_pen_new (raster, level->art->skin->sheets, milliseconds);
  double zoom = MAX (size.x / picture.size.x, size.y / picture.size.y);
  SpoorPoint shown = { picture.size.x * zoom, picture.size.y * zoom };

  spoor_art_pen_set_shade (pen, shade);
  spoor_art_pen_draw (
      pen, picture.cell,
      spoor_raster_locate (raster, (size.x - shown.x) / 2, (size.y - shown.y) / 2, shown.x, shown.y));
}

bool
spoor_course_draw_backdrop (const SpoorDrawing *drawing)
{
  const SpoorScene *scene = drawing->scene;
  const SpoorCourseLevel *course = spoor_scene_get_course (scene);
  SpoorPoint size = { course->width, course->height };
  SpoorRaster raster = spoor_raster_frame (drawing->camera, drawing->cr, size);
  cairo_surface_t *surface;

  if (spoor_scene_get_art (scene) == NULL || find_picture (scene->level, SPOOR_LOOK_BACKDROP).cell == 0 ||
      raster.width == 0)
    return false;
  spoor_raster_allocate (&raster);
  spoor_raster_fill (&raster, spoor_raster_get_box (&raster), 0xFF000000 | SPOOR_LOOM_CLOTH);
  paint_backdrop (scene->level, size, &raster, (SpoorShade){ SPOOR_NO_TINT, spoor_scene_veils_art (scene) },
                  scene->milliseconds);
  surface = spoor_raster_to_surface (&raster);
  spoor_raster_show (&raster, surface, drawing->camera, drawing->cr);
  cairo_surface_destroy (surface);
  return true;
}

bool
spoor_course_draw_piece (const SpoorDrawing *drawing, SpoorPoint at, SpoorPoint facing)
{
  Picture picture = find_picture (drawing->scene->level, SPOOR_LOOK_PIECE);
  double zoom, upright = facing.x < 0 ? -1 : 1;

  if (spoor_scene_get_art (drawing->scene) == NULL || picture.cell == 0)
    return false;
  zoom = PIECE_LENGTH / MAX (picture.size.x, picture.size.y);

  /* It is drawn facing right, and stays the right way up when it flies to the left. */
  cairo_save (drawing->cr);
  cairo_transform (drawing->cr, &(cairo_matrix_t){ facing.x, facing.y, -facing.y * upright,
                                                   facing.x * upright, at.x, at.y });
  spoor_art_stamp (picture.sheet, picture.cell, drawing->cr,
                   (cairo_rectangle_t){ -picture.size.x * zoom / 2, -picture.size.y * zoom / 2,
                                        picture.size.x * zoom, picture.size.y * zoom },
                   1);
  cairo_restore (drawing->cr);
  return true;
}

SpoorPoint
spoor_course_get_art_scale (const SpoorLevel *level)
{
  return spoor_skin_find (spoor_art_get_skin (level->art), &(SpoorLookKey){ SPOOR_LOOK_BACKDROP }) != NULL
             ? (SpoorPoint){ 1, 1 }
             : (SpoorPoint){ 0, 0 };
}

void
spoor_course_paint_art (const SpoorLevel *level, const SpoorRaster *raster)
{
  if (find_picture (level, SPOOR_LOOK_BACKDROP).cell != 0)
    paint_backdrop (level, spoor_course_painter.get_size (level), raster, SPOOR_NO_SHADE, 0);
}
