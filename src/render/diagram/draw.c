#include <math.h>

#include "render/diagram/diagram.h"
#include "render/shapes.h"

#define MODE_TEXT 13
#define WAY_TEXT 11.5
#define NOTE_TEXT 10.5
#define LINE_HEIGHT (2 * SPOOR_PITCH)
#define MAX_LINES 3
#define PADDING 8
#define NUMBER_WIDTH 19
#define TEXT_LEFT (NUMBER_WIDTH + 5)
#define TEXT_WIDTH (SPOOR_DIAGRAM_BOX_WIDTH - TEXT_LEFT - 4)
#define RADIUS 7
#define BEND 6

#define DARK_INK 0x17131F
#define ACCENT 0x3584E4
#define NEAR 0x2EC27E
#define PROBLEM 0xE5A50A

/* Wires are drawn in this order. */
typedef enum
{
  WEIGHT_FAINT,
  WEIGHT_PLAIN,
  WEIGHT_BOLD,
  WEIGHT_TAKEN,
  N_WEIGHTS
} Weight;

typedef struct
{
  const SpoorDiagram *diagram;
  const SpoorDiagramLook *look;
  cairo_t *cr;
  SpoorColour ink;
  SpoorColour paper;
  SpoorColour card;
  int studied; /* the item whose wires stand out, or SPOOR_NO_ITEM */
} Picture;

typedef struct
{
  double size;
  double width;
  int n_lines;
  double alignment; /* from 0 at the left to 1 at the right */
  bool is_bold;
} TextStyle;

static const TextStyle title_style = { WAY_TEXT, TEXT_WIDTH, MAX_LINES };

/* So that text wraps alike at every zoom. */
static void
stop_hinting (cairo_t *cr)
{
  cairo_font_options_t *options = cairo_font_options_create ();

  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_set_font_options (cr, options);
  cairo_font_options_destroy (options);
}

static PangoLayout *
lay_out (cairo_t *cr, const char *text, TextStyle style)
{
  PangoLayout *layout = spoor_text_layout (cr, text, style.size, style.is_bold);

  pango_context_set_round_glyph_positions (pango_layout_get_context (layout), FALSE);
  pango_layout_context_changed (layout);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_width (layout, (int) (style.width * PANGO_SCALE));
  pango_layout_set_height (layout, -style.n_lines);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  return layout;
}

/* Its lines are LINE_HEIGHT apart whatever the font. Returns the last one's width. */
static double
draw_text (cairo_t *cr, const char *text, TextStyle style, double left, double baseline)
{
  g_autoptr (PangoLayout) layout = lay_out (cr, text, style);
  double width = 0;

  for (int i = 0; i < pango_layout_get_line_count (layout); i++)
    {
      PangoLayoutLine *line = pango_layout_get_line_readonly (layout, i);
      PangoRectangle extents;

      pango_layout_line_get_extents (line, NULL, &extents);
      width = pango_units_to_double (extents.width);
      cairo_move_to (cr, left + style.alignment * (style.width - width), baseline + i * LINE_HEIGHT);
      pango_cairo_show_layout_line (cr, line);
    }
  cairo_new_path (cr);
  return width;
}

void
spoor_diagram_measure (SpoorDiagram *diagram)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_A8, 1, 1);
  cairo_t *cr = cairo_create (surface);

  stop_hinting (cr);
  for (guint i = 0; i < diagram->n_items; i++)
    {
      g_autoptr (PangoLayout) layout =
          i >= diagram->n_modes ? lay_out (cr, diagram->items[i].title, title_style) : NULL;

      diagram->items[i].height = layout != NULL ? (pango_layout_get_line_count (layout) + 1) * LINE_HEIGHT
                                                : SPOOR_DIAGRAM_HEAD_HEIGHT;
    }
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

static void
path_box (cairo_t *cr, SpoorBox box, double grown)
{
  spoor_path_rounded (cr, box.x - grown, box.y - grown, box.width + 2 * grown, box.height + 2 * grown,
                      RADIUS + grown);
}

/* A mode's colour, strong enough for a thin line. */
static SpoorColour
get_line_colour (const Picture *picture, guint mode)
{
  return spoor_colour_mix (picture->diagram->items[mode].colour, DARK_INK, picture->look->is_dark ? 0 : 0.25);
}

static bool
is_same_transition (const Picture *picture, int item, const SpoorDiagramItem *way)
{
  return item >= (int) picture->diagram->n_modes &&
         picture->diagram->items[item].transition == way->transition;
}

static Weight
weigh_wire (const Picture *picture, const SpoorDiagramItem *way)
{
  if (way->was_taken)
    return WEIGHT_TAKEN;
  if ((int) way->mode == picture->studied || is_same_transition (picture, picture->studied, way))
    return WEIGHT_BOLD;
  return picture->studied != SPOOR_NO_ITEM || way->is_dim ? WEIGHT_FAINT : WEIGHT_PLAIN;
}

static SpoorPoint
move_toward (SpoorPoint from, SpoorPoint to, double distance)
{
  double length = MAX (hypot (to.x - from.x, to.y - from.y), 1);
  double part = MIN (distance / length, 0.5);

  return (SpoorPoint){ from.x + part * (to.x - from.x), from.y + part * (to.y - from.y) };
}

static void
path_wire (cairo_t *cr, const SpoorPoint *corners, guint count, double short_by)
{
  SpoorPoint end = move_toward (corners[count - 1], corners[count - 2], short_by);

  cairo_move_to (cr, corners[0].x, corners[0].y);
  for (guint i = 1; i + 1 < count; i++)
    {
      SpoorPoint in = move_toward (corners[i], corners[i - 1], BEND);
      SpoorPoint out = move_toward (corners[i], corners[i + 1], BEND);

      cairo_line_to (cr, in.x, in.y);
      cairo_curve_to (cr, corners[i].x, corners[i].y, corners[i].x, corners[i].y, out.x, out.y);
    }
  cairo_line_to (cr, end.x, end.y);
}

static void
draw_arrow (cairo_t *cr, const SpoorPoint *corners, guint count, double width)
{
  SpoorPoint tip = corners[count - 1];
  double angle = atan2 (tip.y - corners[count - 2].y, tip.x - corners[count - 2].x);
  double head = 6.5 + 1.6 * width;

  path_wire (cr, corners, count, 0.8 * head);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
  cairo_move_to (cr, tip.x, tip.y);
  cairo_line_to (cr, tip.x - head * cos (angle - 0.45), tip.y - head * sin (angle - 0.45));
  cairo_line_to (cr, tip.x - head * cos (angle + 0.45), tip.y - head * sin (angle + 0.45));
  cairo_fill (cr);
}

static void
set_wire_colour (const Picture *picture, const SpoorDiagramItem *way)
{
  Weight weight = weigh_wire (picture, way);
  SpoorColour colour = weight == WEIGHT_TAKEN ? picture->ink : get_line_colour (picture, way->to);

  spoor_set_colour (picture->cr,
                    spoor_colour_mix (colour, picture->paper,
                                      weight != WEIGHT_FAINT         ? 0
                                      : picture->look->high_contrast ? 0.3
                                                                     : 0.6),
                    1);
}

static void
draw_wires (const Picture *picture, Weight weight)
{
  static const double widths[N_WEIGHTS] = { 1.2, 1.6, 2.4, 3 };
  const SpoorDiagram *diagram = picture->diagram;

  for (const SpoorDiagramItem *way = diagram->items + diagram->n_modes;
       way < diagram->items + diagram->n_items; way++)
    if (way->wire != SPOOR_NO_ITEM && weigh_wire (picture, way) == weight)
      {
        const GArray *corners = diagram->wires[way->wire].corners;

        set_wire_colour (picture, way);
        draw_arrow (picture->cr, &g_array_index (corners, SpoorPoint, 0), corners->len, widths[weight]);
      }
}

static void
draw_badge (cairo_t *cr, SpoorPoint at, SpoorColour colour, SpoorColour ink, const char *sign)
{
  spoor_path_circle (cr, at.x, at.y, SPOOR_KNOB_RADIUS);
  spoor_set_colour (cr, colour, 1);
  cairo_fill (cr);
  spoor_set_colour (cr, ink, 1);
  spoor_draw_text (cr, at, sign, WAY_TEXT, true);
}

static void
fill_area (cairo_t *cr, SpoorBox area, double part, SpoorColour colour, double alpha)
{
  cairo_rectangle (cr, area.x, area.y, part * area.width, area.height);
  spoor_set_colour (cr, colour, alpha);
  cairo_fill (cr);
}

static void
draw_head (const Picture *picture, guint index)
{
  const SpoorDiagramItem *mode = &picture->diagram->items[index];
  const char *aside = mode->note != NULL ? mode->note : mode->detail;
  SpoorBox area = spoor_diagram_get_area (picture->diagram, index);
  double width = area.width - 2 * PADDING - 2;
  cairo_t *cr = picture->cr;

  fill_area (cr, area, 1, mode->colour, mode->is_present ? 1 : mode->is_dim ? 0.1 : 0.3);
  spoor_set_colour (cr, mode->is_present ? DARK_INK : picture->ink,
                    mode->is_dim && !picture->look->high_contrast ? 0.55
                    : mode->is_present                            ? 1
                                                                  : 0.8);
  if (aside != NULL)
    width -= PADDING + draw_text (cr, aside, (TextStyle){ NOTE_TEXT, width / 2, 1, 1 },
                                  area.x + PADDING + width / 2, area.y + 18.5);
  draw_text (cr, mode->title, (TextStyle){ MODE_TEXT, width, 1, .is_bold = true }, area.x + PADDING,
             area.y + 18.5);
}

static void
draw_way (const Picture *picture, guint index)
{
  const SpoorDiagramItem *way = &picture->diagram->items[index];
  const char *below = way->note != NULL ? way->note : way->detail;
  SpoorBox area = spoor_diagram_get_area (picture->diagram, index);
  bool is_live = picture->diagram->items[way->mode].is_present;
  double strength = !way->is_dim || picture->look->high_contrast ? 1 : is_live ? 0.7 : 0.48;
  g_autofree char *number = g_strdup_printf ("%u", way->transition + 1);
  cairo_t *cr = picture->cr;

  if (way->was_taken)
    fill_area (cr, area, 1, picture->ink, 0.14);
  else
    fill_area (cr, area, way->nearness, NEAR, 0.25);
  if (is_same_transition (picture, picture->look->pointed, way))
    fill_area (cr, area, 1, ACCENT, 0.18);
  fill_area (cr, (SpoorBox){ area.x, area.y, area.width, 1 }, 1, picture->ink, 0.08);
  fill_area (cr, (SpoorBox){ area.x, area.y, NUMBER_WIDTH, area.height }, 1, picture->ink, 0.06);

  /* One that has fired has a bold number, so that the difference does not rest on shade alone. */
  spoor_set_colour (cr, picture->ink, 0.7 * strength);
  draw_text (cr, number, (TextStyle){ way->transition < 99 ? 9.5 : 8, NUMBER_WIDTH, 1, 0.5, !way->is_dim },
             area.x + 1, area.y + 12);
  spoor_set_colour (cr, picture->ink, 0.95 * strength);
  draw_text (cr, way->title, title_style, area.x + TEXT_LEFT, area.y + 12);
  if (way->note != NULL)
    spoor_set_colour (cr, spoor_colour_mix (ACCENT, picture->ink, 0.45), 1);
  else
    spoor_set_colour (cr, picture->ink, 0.65 * strength);
  if (below != NULL)
    draw_text (cr, below, (TextStyle){ NOTE_TEXT, TEXT_WIDTH, 1 }, area.x + TEXT_LEFT,
               area.y + area.height - 4);
}

static bool
is_in_view (cairo_t *cr, SpoorBox area)
{
  double left, top, right, bottom;

  cairo_clip_extents (cr, &left, &top, &right, &bottom);
  return area.x < right && area.x + area.width > left && area.y < bottom && area.y + area.height > top;
}

static void
draw_box (const Picture *picture, guint index)
{
  const SpoorDiagram *diagram = picture->diagram;
  const SpoorDiagramItem *mode = &diagram->items[index];
  cairo_t *cr = picture->cr;

  cairo_save (cr);
  path_box (cr, diagram->boxes[index], 0);
  spoor_set_colour (cr, mode->is_dim ? picture->paper : picture->card, 1);
  cairo_fill_preserve (cr);
  cairo_clip (cr);
  for (guint i = 0; i < diagram->n_items; i++)
    if (diagram->items[i].mode == index && is_in_view (cr, spoor_diagram_get_area (diagram, i)))
      (i == index ? draw_head : draw_way) (picture, i);
  cairo_restore (cr);

  /* A dim one's outline is dashed. */
  path_box (cr, diagram->boxes[index], 0);
  cairo_set_dash (cr, (const double[]){ 3, 3 }, mode->is_dim ? 2 : 0, 0);
  spoor_set_colour (cr, get_line_colour (picture, index), mode->is_dim ? 0.7 : 1);
  cairo_set_line_width (cr, mode->is_present ? 3 : 1.2);
  cairo_stroke (cr);
  cairo_set_dash (cr, NULL, 0, 0);
}

static void
draw_frame (cairo_t *cr, SpoorBox area, double grown)
{
  path_box (cr, area, grown);
  spoor_set_colour (cr, ACCENT, 1);
  cairo_set_line_width (cr, 2);
  cairo_stroke (cr);
}

/* What lies on the edge of a box. */
static void
draw_trim (const Picture *picture, guint index)
{
  const SpoorDiagramLook *look = picture->look;
  const SpoorDiagramItem *item = &picture->diagram->items[index];
  SpoorBox area = spoor_diagram_get_area (picture->diagram, index);
  cairo_t *cr = picture->cr;

  if ((int) index == look->link_to)
    draw_frame (cr, picture->diagram->boxes[index], 3);
  else if ((int) index == look->selected)
    draw_frame (cr, area, -1);
  if (item->wire != SPOOR_NO_ITEM)
    {
      SpoorPoint start = g_array_index (picture->diagram->wires[item->wire].corners, SpoorPoint, 0);

      set_wire_colour (picture, item);
      spoor_path_circle (cr, start.x, start.y, weigh_wire (picture, item) >= WEIGHT_BOLD ? 3.6 : 2.8);
      cairo_fill (cr);
    }
  if (item->has_problem)
    draw_badge (cr, (SpoorPoint){ area.x + area.width - 2, area.y + 1 }, PROBLEM, DARK_INK, "!");
  if (index == item->mode && look->pointed != SPOOR_NO_ITEM && look->link_from == SPOOR_NO_ITEM &&
      picture->diagram->items[look->pointed].mode == index)
    draw_badge (cr, spoor_diagram_get_knob (picture->diagram, index), ACCENT, 0xFFFFFF, "+");
}

static SpoorPoint
get_head_middle (const Picture *picture, guint mode)
{
  SpoorBox area = spoor_diagram_get_area (picture->diagram, mode);

  return (SpoorPoint){ area.x + area.width / 2.0, area.y + area.height / 2.0 };
}

static void
draw_link (const Picture *picture)
{
  const SpoorDiagramLook *look = picture->look;
  const SpoorPoint ends[] = { spoor_diagram_get_knob (picture->diagram, look->link_from),
                              look->link_to != SPOOR_NO_ITEM ? get_head_middle (picture, look->link_to)
                                                             : look->link_end };

  spoor_set_colour (picture->cr, ACCENT, 1);
  draw_arrow (picture->cr, ends, G_N_ELEMENTS (ends), 3);
}

void
spoor_diagram_draw (const SpoorDiagram *diagram, const SpoorDiagramLook *look, cairo_t *cr)
{
  Picture picture = { diagram,
                      look,
                      cr,
                      look->is_dark ? 0xFFFFFF : 0x000000,
                      look->is_dark ? 0x242424 : 0xFAFAFA,
                      look->is_dark ? 0x343434 : 0xFFFFFF,
                      look->pointed != SPOOR_NO_ITEM ? look->pointed : look->selected };

  stop_hinting (cr);
  spoor_set_colour (cr, picture.paper, 1);
  cairo_paint (cr);
  for (guint i = 0; i < diagram->n_modes && look->pointed == SPOOR_NO_ITEM; i++)
    picture.studied = diagram->items[i].is_present ? (int) i : picture.studied;
  for (Weight weight = 0; weight < N_WEIGHTS; weight++)
    draw_wires (&picture, weight);
  for (guint i = 0; i < diagram->n_modes; i++)
    draw_box (&picture, i);
  for (guint i = 0; i < diagram->n_items; i++)
    draw_trim (&picture, i);
  if (look->link_from != SPOOR_NO_ITEM)
    draw_link (&picture);
}
