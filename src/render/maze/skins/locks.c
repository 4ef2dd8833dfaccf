/* Keys, switches and what they open. */
#include "render/maze/overlays/pen.h"
#include "render/maze/skins/pictures.h"

static void
add_emblem (cairo_t *cr, SpoorEmblem emblem, double x, double y, double size)
{
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, size, size);
  switch (emblem)
    {
    case SPOOR_EMBLEM_ROUND:
      spoor_path_circle (cr, 0, 0, 1);
      break;
    case SPOOR_EMBLEM_SQUARE:
      cairo_rectangle (cr, -0.9, -0.9, 1.8, 1.8);
      break;
    case SPOOR_EMBLEM_TRIANGLE:
      SPOOR_POLYGON (cr, 0, -1.1, 1.15, 0.85, -1.15, 0.85);
      break;
    case SPOOR_EMBLEM_DIAMOND:
      SPOOR_POLYGON (cr, 0, -1.2, 1.2, 0, 0, 1.2, -1.2, 0);
      break;
    default:
      SPOOR_POLYGON (cr, -0.9, -1.1, 0.9, -1.1, 0.15, 0, 0.9, 1.1, -0.9, 1.1, -0.15, 0);
      break;
    }
  cairo_restore (cr);
}

static SpoorColour
shade (const SpoorMotif *motif, double amount)
{
  return spoor_colour_mix (motif->colour, amount > 0 ? SPOOR_WHITE : SPOOR_INK, ABS (amount));
}

static SpoorColour
get_metal (const SpoorMotif *motif)
{
  return spoor_theme_get_style (motif->theme, false).metal;
}

void
spoor_picture_key (cairo_t *cr, const SpoorMotif *motif)
{
  spoor_motif_glow (cr, &(SpoorMotif){ .reach = 0.5F, .colour = motif->colour, .number = 50 });
  if (motif->facing == SPOOR_EMBLEM_ROUND)
    cairo_rotate (cr, 0.6);
  add_emblem (cr, motif->facing, -0.2, 0, 0.19);
  cairo_rectangle (cr, -0.1, -0.05, 0.49, 0.1);
  cairo_rectangle (cr, 0.3, 0, 0.09, 0.19);
  cairo_rectangle (cr, 0.15, 0, 0.08, 0.14);
  spoor_fill_outlined (cr, motif->colour);
  add_emblem (cr, motif->facing, -0.2, 0, 0.08);
  spoor_fill (cr, SPOOR_INK, 1);
  SPOOR_POLYLINE (cr, 0.02, -0.02, 0.34, -0.02);
  spoor_stroke (cr, SPOOR_WHITE, 0.55, 0.025);
}

static void
add_doorway (cairo_t *cr, SpoorEmblem emblem, double half)
{
  if (emblem != SPOOR_EMBLEM_ROUND)
    {
      cairo_rectangle (cr, -half, -half, 2 * half, half + 0.48);
      return;
    }
  cairo_move_to (cr, -half, 0.48);
  cairo_arc (cr, 0, 0, half, G_PI, 0);
  cairo_line_to (cr, half, 0.48);
  cairo_close_path (cr);
}

void
spoor_picture_door (cairo_t *cr, const SpoorMotif *motif)
{
  if (motif->frame != 0)
    {
      add_doorway (cr, motif->facing, 0.43);
      spoor_stroke (cr, motif->colour, 0.5, 0.06);
      SPOOR_POLYGON (cr, -0.43, -0.1, -0.27, -0.2, -0.27, 0.4, -0.43, 0.48);
      spoor_fill (cr, shade (motif, -0.35), 1);
      return;
    }
  add_doorway (cr, motif->facing, 0.47);
  spoor_fill_outlined (cr, shade (motif, -0.5));
  add_doorway (cr, motif->facing, 0.38);
  spoor_fill (cr, shade (motif, -0.08), 1);
  for (int side = -1; side <= 1; side += 2)
    if (motif->facing == SPOOR_EMBLEM_ROUND)
      SPOOR_POLYLINE (cr, 0.14 * side, -0.33, 0.14 * side, 0.46);
    else
      SPOOR_POLYLINE (cr, -0.36, 0.05 + 0.3 * side, 0.36, 0.05 + 0.3 * side);
  spoor_stroke (cr, SPOOR_INK, 0.25, 0.035);
  add_emblem (cr, motif->facing, 0, 0.05, 0.2);
  spoor_fill_outlined (cr, shade (motif, 0.75));
  spoor_path_circle (cr, 0, 0.01, 0.06);
  SPOOR_POLYGON (cr, 0, 0, 0.055, 0.17, -0.055, 0.17);
  spoor_fill (cr, SPOOR_INK, 1);
}

void
spoor_picture_switch (cairo_t *cr, const SpoorMotif *motif)
{
  double lean = motif->shape != 0 ? 0.22 : -0.22;

  SPOOR_POLYLINE (cr, 0, 0.24, lean, -0.14);
  spoor_set_colour (cr, SPOOR_INK, 1);
  cairo_set_line_width (cr, 0.14);
  cairo_stroke_preserve (cr);
  spoor_stroke (cr, spoor_colour_mix (get_metal (motif), SPOOR_WHITE, 0.5), 1, 0.075);
  spoor_path_rounded (cr, -0.32, 0.17, 0.64, 0.22, 0.08);
  spoor_fill_outlined (cr, get_metal (motif));
  spoor_disc (cr, lean, 0.28, 0.055, motif->colour, 1);
  add_emblem (cr, motif->facing, lean, -0.21, 0.17);
  spoor_fill_outlined (cr, motif->colour);
}

/* Bars from post to post, which sink into the floor while it is inactive. */
void
spoor_picture_gate (cairo_t *cr, const SpoorMotif *motif)
{
  bool is_open = motif->frame != 0;

  cairo_save (cr);
  cairo_rotate (cr, motif->shape != 0 ? G_PI_2 : 0);
  if (!is_open)
    {
      spoor_path_rounded (cr, -0.46, -0.4, 0.92, 0.8, 0.04);
      spoor_fill (cr, shade (motif, -0.7), 0.75);
      for (int side = -1; side <= 1; side += 2)
        cairo_rectangle (cr, -0.46, 0.27 * side - 0.035, 0.92, 0.07);
    }
  for (int bar = 0; bar < 4; bar++)
    if (!is_open)
      spoor_path_rounded (cr, 0.18 * bar - 0.31, -0.42, 0.08, 0.84, 0.04);
    else if (bar % 3 == 0)
      spoor_path_circle (cr, 0.19 * bar - 0.285, 0, 0.035);
  spoor_fill_outlined (cr, shade (motif, is_open ? -0.35 : -0.1));
  for (int side = -1; side <= 1; side += 2)
    spoor_path_rounded (cr, 0.45 * side - 0.05, is_open ? -0.16 : -0.44, 0.1, is_open ? 0.32 : 0.88, 0.03);
  spoor_fill_outlined (cr, is_open ? motif->colour : get_metal (motif));
  cairo_restore (cr);
  if (is_open)
    {
      add_emblem (cr, motif->facing, 0, 0, 0.13);
      spoor_stroke (cr, motif->colour, 0.7, 0.04);
      return;
    }
  spoor_disc (cr, 0, 0.01, 0.24, SPOOR_INK, 1);
  add_emblem (cr, motif->facing, 0, 0, 0.15);
  spoor_fill (cr, shade (motif, 0.35), 1);
}

void
spoor_picture_plate (cairo_t *cr, const SpoorMotif *motif)
{
  spoor_path_rounded (cr, -0.4, -0.36, 0.8, 0.77, 0.1);
  spoor_fill_outlined (cr, shade (motif, -0.65));
  spoor_path_rounded (cr, -0.4, -0.4, 0.8, 0.72, 0.1);
  spoor_fill (cr, shade (motif, -0.42), 1);
  add_emblem (cr, motif->facing, 0, -0.04, 0.2);
  spoor_fill (cr, shade (motif, 0.25), 1);
}

void
spoor_picture_timer (cairo_t *cr, const SpoorMotif *motif)
{
  spoor_path_circle (cr, 0, 0, 0.38);
  spoor_fill_outlined (cr, shade (motif, -0.68));
  spoor_path_circle (cr, 0, 0, 0.36);
  spoor_stroke (cr, motif->colour, 1, 0.05);
  add_emblem (cr, motif->facing, 0, 0, 0.2);
  spoor_fill (cr, shade (motif, 0.35), 1);
}

void
spoor_picture_pen_door (cairo_t *cr, const SpoorMotif *motif)
{
  cairo_rotate (cr, motif->shape != 0 ? G_PI_2 : 0);
  for (int halo = 3; halo >= 0; halo--)
    {
      SPOOR_POLYLINE (cr, -0.5, 0, 0.5, 0);
      spoor_stroke (cr, motif->colour, halo > 0 ? 0.1 : 1, 0.13 + 0.08 * halo);
    }
  SPOOR_POLYLINE (cr, -0.46, 0, 0.46, 0);
  spoor_stroke (cr, SPOOR_WHITE, 0.6, 0.035);
}
