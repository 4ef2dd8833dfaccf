#include <math.h>

#include "render/diagram/diagram.h"
#include "render/shapes.h"

#define MODE_TEXT 13
#define LABEL_TEXT 11
#define NOTE_TEXT 10.5
#define MODE_WIDTH 92
#define MODE_HEIGHT 40
#define TEXT_WIDTH 132
#define NOTE_WIDTH 96 /* a label has at least this much room */
#define NOTE_HEIGHT 12
#define PADDING_X 7
#define PADDING_Y 3
#define MAX_LINES 3
#define HEAD 9
#define DIM 0.5

#define DARK_INK 0x17131F
#define ACCENT 0x3584E4
#define TAKEN 0xFF7800
#define NEAR 0x2EC27E
#define PROBLEM 0xE5A50A

typedef struct
{
  const SpoorDiagram *diagram;
  const SpoorDiagramLook *look;
  cairo_t *cr;
  SpoorColour ink;
  SpoorColour paper;
  SpoorColour card;
  SpoorNode *shapes; /* as they are drawn, which for a label is tighter than its node */
  int studied;       /* the item whose lines stand out, or SPOOR_NO_ITEM */
} Picture;

static PangoLayout *
lay_out (cairo_t *cr, const char *text, double size, bool bold, SpoorPoint *extent)
{
  PangoLayout *layout = spoor_text_layout (cr, text, size, bold);
  int width, height;

  /* Unhinted, so that text wraps alike at every zoom. */
  pango_context_set_round_glyph_positions (pango_layout_get_context (layout), FALSE);
  pango_layout_context_changed (layout);
  pango_layout_set_width (layout, TEXT_WIDTH * PANGO_SCALE);
  pango_layout_set_height (layout, bold ? -1 : -MAX_LINES);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  pango_layout_get_pixel_size (layout, &width, &height);
  *extent = (SpoorPoint){ width, height };
  return layout;
}

static SpoorPoint
measure (cairo_t *cr, const char *text, double size, bool bold)
{
  SpoorPoint extent = { 0, 0 };

  if (text != NULL)
    g_object_unref (lay_out (cr, text, size, bold, &extent));
  return extent;
}

/* Returns the text's height. */
static double
draw_text (cairo_t *cr, const char *text, double size, bool bold, double middle, double top)
{
  SpoorPoint extent;
  g_autoptr (PangoLayout) layout = lay_out (cr, text, size, bold, &extent);

  cairo_move_to (cr, middle - TEXT_WIDTH / 2.0, top);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
  return extent.y;
}

SpoorPoint
spoor_diagram_measure_item (const SpoorDiagram *diagram, guint item)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_A8, 1, 1);
  cairo_t *cr = cairo_create (surface);
  bool is_mode = item < diagram->n_modes;
  SpoorPoint text = measure (cr, diagram->items[item].title, is_mode ? MODE_TEXT : LABEL_TEXT, is_mode);

  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  if (is_mode)
    return (SpoorPoint){ MAX (text.x + 3 * PADDING_X, MODE_WIDTH), MODE_HEIGHT };
  return (SpoorPoint){ MAX (text.x, NOTE_WIDTH) + 2 * PADDING_X, text.y + NOTE_HEIGHT + 2 * PADDING_Y };
}

static SpoorNode
get_shape (const Picture *picture, guint index)
{
  const SpoorDiagramItem *item = &picture->diagram->items[index];
  SpoorNode shape = picture->diagram->nodes[index];
  SpoorPoint title, note;

  if (index < picture->diagram->n_modes)
    return shape;
  title = measure (picture->cr, item->title, LABEL_TEXT, false);
  note = measure (picture->cr, item->note, NOTE_TEXT, false);
  shape.size = (SpoorPoint){ MAX (title.x, note.x) + 2 * PADDING_X, title.y + note.y + 2 * PADDING_Y };
  return shape;
}

static void
path_shape (cairo_t *cr, const SpoorNode *shape, double grown)
{
  spoor_path_rounded (cr, shape->at.x - shape->size.x / 2 - grown, shape->at.y - shape->size.y / 2 - grown,
                      shape->size.x + 2 * grown, shape->size.y + 2 * grown, 8 + grown);
}

static void
draw_arrow (cairo_t *cr, SpoorPoint from, SpoorPoint to, double width, double head)
{
  double angle = atan2 (to.y - from.y, to.x - from.x);

  spoor_path_line (cr, from,
                   (SpoorPoint){ to.x - 0.8 * head * cos (angle), to.y - 0.8 * head * sin (angle) });
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
  cairo_move_to (cr, to.x, to.y);
  cairo_line_to (cr, to.x - head * cos (angle - 0.42), to.y - head * sin (angle - 0.42));
  cairo_line_to (cr, to.x - head * cos (angle + 0.42), to.y - head * sin (angle + 0.42));
  cairo_fill (cr);
}

/* `aside` moves it to its right, for the two lines of a transition that leads back to where it starts. */
static void
join (const Picture *picture, guint first, guint second, double aside, double width, double head)
{
  const SpoorNode *a = &picture->shapes[first];
  const SpoorNode *b = &picture->shapes[second];
  double angle = atan2 (b->at.y - a->at.y, b->at.x - a->at.x);
  SpoorPoint middle = spoor_node_get_edge (a, b->at);
  SpoorPoint end = spoor_node_get_edge (b, a->at);

  if (aside != 0)
    {
      SpoorPoint bend = { (middle.x + end.x) / 2 - aside * sin (angle),
                          (middle.y + end.y) / 2 + aside * cos (angle) };

      middle = spoor_node_get_edge (a, bend);
      end = spoor_node_get_edge (b, bend);
    }
  draw_arrow (picture->cr, middle, end, width, head);
}

/* How much the line from a mode into a transition, or with SPOOR_NO_ITEM the one out of it, stands out. */
static bool
stands_out (const Picture *picture, guint index, int mode)
{
  const SpoorDiagramItem *item = &picture->diagram->items[index];
  int studied = picture->studied;

  if (studied == SPOOR_NO_ITEM)
    return false;
  if ((guint) studied >= picture->diagram->n_modes)
    return (guint) studied == index;
  return mode == SPOOR_NO_ITEM ? (item->from >> studied & 1) != 0 : mode == studied;
}

static void
set_line_colour (const Picture *picture, const SpoorDiagramItem *item, SpoorColour colour, bool is_bold)
{
  double alpha = is_bold ? 1 : picture->studied != SPOOR_NO_ITEM ? 0.42 : 0.85;

  spoor_set_colour (picture->cr,
                    spoor_colour_mix (picture->paper, colour,
                                      picture->look->high_contrast
                                          ? MAX (alpha, 0.7)
                                          : alpha * (item->is_dim && !is_bold ? DIM : 1)),
                    1);
}

static void
draw_lines (const Picture *picture, guint index, bool bold_ones)
{
  const SpoorDiagramItem *item = &picture->diagram->items[index];
  bool is_loop = item->to != SPOOR_NO_ITEM && !item->is_from_any && (item->from >> item->to & 1);

  for (guint mode = 0; mode < picture->diagram->n_modes; mode++)
    {
      bool is_bold = stands_out (picture, index, (int) mode) || item->taken_from == (int) mode;
      SpoorColour colour = spoor_colour_mix (picture->diagram->items[mode].colour, DARK_INK,
                                             picture->look->is_dark ? 0 : 0.25);

      if (!(item->from >> mode & 1) || is_bold != bold_ones || (item->is_from_any && !is_bold))
        continue;
      set_line_colour (picture, item, item->taken_from == (int) mode ? TAKEN : colour, is_bold);
      join (picture, mode, index, (int) mode == item->to ? 12 : 0, is_bold ? 2.4 : 1.4, is_bold ? 7.5 : 6);
    }
  if (item->to == SPOOR_NO_ITEM ||
      (stands_out (picture, index, SPOOR_NO_ITEM) || item->was_taken) != bold_ones)
    return;
  set_line_colour (picture, item,
                   item->was_taken ? TAKEN : spoor_colour_mix (picture->ink, picture->paper, 0.25),
                   bold_ones);
  join (picture, index, item->to, is_loop ? 12 : 0,
        item->was_taken ? 3.2
        : bold_ones     ? 2.2
                        : 1.4,
        HEAD + 2 * bold_ones);
}

/* A dim item's is dashed, so that it does not rest on shade alone. */
static void
draw_outline (const Picture *picture, guint index, SpoorColour colour, double width)
{
  path_shape (picture->cr, &picture->shapes[index], 0);
  cairo_set_dash (picture->cr, (const double[]){ 3, 3 }, picture->diagram->items[index].is_dim ? 2 : 0, 0);
  spoor_set_colour (picture->cr, colour, 1);
  cairo_set_line_width (picture->cr, width);
  cairo_stroke (picture->cr);
  cairo_set_dash (picture->cr, NULL, 0, 0);
}

static void
draw_label (const Picture *picture, guint index)
{
  const SpoorDiagramItem *item = &picture->diagram->items[index];
  const SpoorNode *shape = &picture->shapes[index];
  double top = shape->at.y - shape->size.y / 2;
  bool is_live = item->is_way_out || item->was_taken;
  cairo_t *cr = picture->cr;

  path_shape (cr, shape, 0);
  spoor_set_colour (cr,
                    item->was_taken            ? spoor_colour_mix (picture->card, TAKEN, 0.2)
                    : is_live || !item->is_dim ? picture->card
                                               : picture->paper,
                    1);
  cairo_fill (cr);
  if (item->is_way_out && item->nearness > 0)
    {
      cairo_save (cr);
      path_shape (cr, shape, 0);
      cairo_clip (cr);
      cairo_rectangle (cr, shape->at.x - shape->size.x / 2, top, shape->size.x * MIN (item->nearness, 1),
                       shape->size.y);
      spoor_set_colour (cr, NEAR, 0.3);
      cairo_fill (cr);
      cairo_restore (cr);
    }
  draw_outline (picture, index,
                item->was_taken ? TAKEN
                                : spoor_colour_mix (picture->paper, picture->ink,
                                                    is_live || picture->look->high_contrast ? 0.75 : 0.28),
                item->was_taken ? 2
                : is_live       ? 1.4
                                : 1);
  spoor_set_colour (cr, picture->ink,
                    item->is_dim && !is_live && !picture->look->high_contrast ? 0.55 : 0.95);
  top += PADDING_Y + draw_text (cr, item->title, LABEL_TEXT, false, shape->at.x, top + PADDING_Y);
  spoor_set_colour (cr, spoor_colour_mix (item->was_taken ? TAKEN : ACCENT, picture->ink, 0.42), 1);
  if (item->note != NULL)
    draw_text (cr, item->note, NOTE_TEXT, false, shape->at.x, top);
}

static void
draw_mode (const Picture *picture, guint index)
{
  const SpoorDiagramItem *item = &picture->diagram->items[index];
  const SpoorNode *shape = &picture->shapes[index];
  double height = measure (picture->cr, item->title, MODE_TEXT, true).y +
                  measure (picture->cr, item->note, NOTE_TEXT, false).y;
  double top = shape->at.y - height / 2;
  cairo_t *cr = picture->cr;

  if (item->is_present)
    {
      path_shape (cr, shape, 5);
      spoor_set_colour (cr, item->colour, 0.4);
      cairo_fill (cr);
    }
  path_shape (cr, shape, 0);
  spoor_set_colour (cr,
                    spoor_colour_mix (picture->paper, item->colour,
                                      item->is_present ? 1
                                      : item->is_dim   ? 0.08
                                                       : 0.28),
                    1);
  cairo_fill (cr);
  draw_outline (picture, index,
                item->is_present ? picture->ink
                                 : spoor_colour_mix (item->colour, picture->paper, item->is_dim ? 0.3 : 0),
                2);
  spoor_set_colour (cr, item->is_present ? DARK_INK : picture->ink,
                    item->is_dim && !picture->look->high_contrast ? 0.55 : 1);
  top += draw_text (cr, item->title, MODE_TEXT, true, shape->at.x, top);
  if (item->note != NULL)
    draw_text (cr, item->note, NOTE_TEXT, false, shape->at.x, top);
  if (item->is_first)
    {
      SpoorPoint corner = { shape->at.x - shape->size.x / 2 + 2, shape->at.y - shape->size.y / 2 + 2 };

      spoor_set_colour (cr, picture->ink, 0.9);
      spoor_path_circle (cr, corner.x - 10, corner.y - 10, 3.5);
      cairo_fill (cr);
      draw_arrow (cr, (SpoorPoint){ corner.x - 10, corner.y - 10 }, corner, 1.5, 7);
    }
}

static void
draw_badge (cairo_t *cr, SpoorPoint at, SpoorColour colour, SpoorColour ink, const char *sign)
{
  spoor_path_circle (cr, at.x, at.y, SPOOR_KNOB_RADIUS);
  spoor_set_colour (cr, colour, 1);
  cairo_fill (cr);
  spoor_set_colour (cr, ink, 1);
  spoor_draw_text (cr, at, sign, LABEL_TEXT, true);
}

static void
draw_item (const Picture *picture, guint index)
{
  const SpoorDiagramLook *look = picture->look;
  const SpoorNode *shape = &picture->shapes[index];
  bool is_mode = index < picture->diagram->n_modes;

  (is_mode ? draw_mode : draw_label) (picture, index);
  if ((int) index == look->selected || (int) index == look->link_to)
    {
      path_shape (picture->cr, shape, 3.5);
      spoor_set_colour (picture->cr, ACCENT, 1);
      cairo_set_line_width (picture->cr, 2);
      cairo_stroke (picture->cr);
    }
  if (picture->diagram->items[index].has_problem)
    draw_badge (picture->cr,
                (SpoorPoint){ shape->at.x + shape->size.x / 2 - 2, shape->at.y - shape->size.y / 2 + 1 },
                PROBLEM, DARK_INK, "!");
  if (is_mode && (int) index == look->pointed && look->link_from == SPOOR_NO_ITEM)
    draw_badge (picture->cr, spoor_diagram_get_knob (picture->diagram, index), ACCENT, 0xFFFFFF, "+");
}

static void
draw_link (const Picture *picture)
{
  const SpoorDiagramLook *look = picture->look;

  spoor_set_colour (picture->cr, ACCENT, 1);
  if (look->link_to == SPOOR_NO_ITEM)
    draw_arrow (picture->cr, spoor_node_get_edge (&picture->shapes[look->link_from], look->link_end),
                look->link_end, 3, HEAD + 3);
  else if (look->link_to != look->link_from)
    join (picture, look->link_from, look->link_to, 0, 3, HEAD + 3);
}

void
spoor_diagram_draw (const SpoorDiagram *diagram, const SpoorDiagramLook *look, cairo_t *cr)
{
  g_autofree SpoorNode *shapes = g_new0 (SpoorNode, diagram->n_items + 1);
  Picture picture = { diagram,
                      look,
                      cr,
                      look->is_dark ? 0xFFFFFF : 0x000000,
                      look->is_dark ? 0x242424 : 0xFAFAFA,
                      look->is_dark ? 0x3A3A3A : 0xFFFFFF,
                      shapes,
                      look->pointed != SPOOR_NO_ITEM ? look->pointed : look->selected };
  cairo_font_options_t *options = cairo_font_options_create ();

  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_set_font_options (cr, options);
  cairo_font_options_destroy (options);
  spoor_set_colour (cr, picture.paper, 1);
  cairo_paint (cr);
  for (guint i = 0; i < diagram->n_items; i++)
    {
      shapes[i] = get_shape (&picture, i);
      if (diagram->items[i].is_present && look->pointed == SPOOR_NO_ITEM)
        picture.studied = (int) i;
    }

  /* What stands out is drawn last. */
  for (int bold = 0; bold < 2; bold++)
    for (guint i = diagram->n_modes; i < diagram->n_items; i++)
      draw_lines (&picture, i, bold);
  for (int live = 0; live < 2; live++)
    for (guint i = diagram->n_items; i-- > 0;)
      if ((i < diagram->n_modes || diagram->items[i].note != NULL) == live)
        draw_item (&picture, i);
  if (look->link_from != SPOOR_NO_ITEM)
    draw_link (&picture);
}
