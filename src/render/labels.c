#include "render/labels.h"

#include <math.h>

#define TEXT_SIZE 12.5
#define PAD_X 8
#define PAD_Y 3
#define GAP 3
#define MAX_LABELS 48
#define RINGS 14
#define RING_STEP 11
#define SPOKES 16
#define INK 0x17151F

static void
clear_label (gpointer data)
{
  g_free (((SpoorLabel *) data)->text);
}

SpoorLabels *
spoor_labels_new (void)
{
  SpoorLabels *labels = g_new (SpoorLabels, 1);

  labels->labels = g_array_new (FALSE, FALSE, sizeof (SpoorLabel));
  g_array_set_clear_func (labels->labels, clear_label);
  labels->reserved = g_array_new (FALSE, FALSE, sizeof (cairo_rectangle_t));
  labels->avoided = g_array_new (FALSE, FALSE, sizeof (cairo_rectangle_t));
  return labels;
}

void
spoor_labels_free (SpoorLabels *labels)
{
  g_array_unref (labels->labels);
  g_array_unref (labels->reserved);
  g_array_unref (labels->avoided);
  g_free (labels);
}

static void
add_square (GArray *boxes, SpoorPoint centre, double radius)
{
  cairo_rectangle_t box = { centre.x - radius, centre.y - radius, 2 * radius, 2 * radius };

  g_array_append_val (boxes, box);
}

void
spoor_labels_reserve (SpoorLabels *labels, SpoorPoint centre, double radius)
{
  add_square (labels->reserved, centre, radius);
}

void
spoor_labels_avoid (SpoorLabels *labels, SpoorPoint centre, double radius)
{
  add_square (labels->avoided, centre, radius);
}

void
spoor_labels_add (SpoorLabels *labels,
                  SpoorLabelStyle style,
                  SpoorColour colour,
                  SpoorPoint anchor,
                  SpoorPoint direction,
                  const char *format,
                  ...)
{
  SpoorLabel label = { .style = style, .colour = colour, .anchor = anchor, .direction = direction };
  va_list arguments;

  if (labels->labels->len >= MAX_LABELS)
    return;
  va_start (arguments, format);
  label.text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_array_append_val (labels->labels, label);
}

static bool
touches (const cairo_rectangle_t *a, const cairo_rectangle_t *b)
{
  return a->x < b->x + b->width + GAP && b->x < a->x + a->width + GAP && a->y < b->y + b->height + GAP &&
         b->y < a->y + a->height + GAP;
}

static guint
count_touched (const GArray *boxes, const cairo_rectangle_t *box, guint limit)
{
  guint count = 0;

  for (guint i = 0; i < boxes->len && count < limit; i++)
    count += touches (&g_array_index (boxes, cairo_rectangle_t, i), box);
  return count;
}

static GArray *
list_nearby (const GArray *boxes, const SpoorLabel *label)
{
  double reach = RINGS * RING_STEP + label->box.width + GAP;
  const cairo_rectangle_t around = { label->anchor.x - reach, label->anchor.y - reach, 2 * reach, 2 * reach };
  GArray *nearby = g_array_new (FALSE, FALSE, sizeof (cairo_rectangle_t));

  for (guint i = 0; i < boxes->len; i++)
    if (touches (&g_array_index (boxes, cairo_rectangle_t, i), &around))
      g_array_append_val (nearby, g_array_index (boxes, cairo_rectangle_t, i));
  return nearby;
}

/* Tries rings of places round the anchor, and keeps the free one that is nearest and on the wanted side. */
static void
place (SpoorLabels *labels, SpoorLabel *label, int width, int height)
{
  g_autoptr (GArray) reserved = list_nearby (labels->reserved, label);
  g_autoptr (GArray) avoided = list_nearby (labels->avoided, label);
  cairo_rectangle_t box = label->box;
  double least = G_MAXDOUBLE;

  for (int ring = 1; ring <= RINGS && ring * RING_STEP < least; ring++)
    for (int spoke = 0; spoke < SPOKES; spoke++)
      {
        double dx = cos (2 * G_PI * spoke / SPOKES);
        double dy = sin (2 * G_PI * spoke / SPOKES);
        double cost = ring * RING_STEP + 14 * (1 - dx * label->direction.x - dy * label->direction.y);

        box.x = round (label->anchor.x + dx * (ring * RING_STEP + box.width / 2) - box.width / 2);
        box.y = round (label->anchor.y + dy * (ring * RING_STEP + box.height / 2) - box.height / 2);
        if (cost >= least || box.x < 2 || box.y < 2 || box.x + box.width > width - 2 ||
            box.y + box.height > height - 2 || count_touched (reserved, &box, 1) > 0)
          continue;
        cost += 45 * count_touched (avoided, &box, 2);
        if (cost < least)
          {
            least = cost;
            label->box = box;
            label->is_placed = true;
          }
      }
  if (label->is_placed)
    g_array_append_val (labels->reserved, label->box);
}

static void
draw_leader (cairo_t *cr, const SpoorLabel *label)
{
  const cairo_rectangle_t *box = &label->box;
  SpoorPoint edge = { CLAMP (label->anchor.x, box->x + PAD_X, box->x + box->width - PAD_X),
                      CLAMP (label->anchor.y, box->y, box->y + box->height) };

  spoor_set_colour (cr, label->colour, 0.6);
  cairo_set_line_width (cr, 1);
  spoor_path_line (cr, label->anchor, edge);
  cairo_stroke (cr);
}

static void
draw_label (cairo_t *cr, const SpoorLabel *label, PangoLayout *layout)
{
  bool is_chosen = label->style == SPOOR_LABEL_CHOSEN;

  spoor_path_rounded (cr, label->box.x + 0.5, label->box.y + 0.5, label->box.width - 1, label->box.height - 1,
                      11);
  spoor_set_colour (cr, is_chosen ? label->colour : INK, is_chosen ? 1 : 0.94);
  cairo_fill_preserve (cr);
  spoor_set_colour (cr, label->colour, label->style == SPOOR_LABEL_FAINT ? 0.35 : 0.9);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
  spoor_set_colour (cr, is_chosen ? INK : label->style == SPOOR_LABEL_PLAIN ? 0xFFFFFF : 0xBDB9CA, 1);
  cairo_move_to (cr, label->box.x + PAD_X, label->box.y + PAD_Y);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

static int
compare_styles (gconstpointer a, gconstpointer b)
{
  return (int) ((const SpoorLabel *) a)->style - (int) ((const SpoorLabel *) b)->style;
}

void
spoor_labels_draw (SpoorLabels *labels, cairo_t *cr, int width, int height)
{
  g_autoptr (GPtrArray) layouts = g_ptr_array_new_with_free_func (g_object_unref);

  g_array_sort (labels->labels, compare_styles);
  for (guint i = 0; i < labels->labels->len; i++)
    {
      SpoorLabel *label = &g_array_index (labels->labels, SpoorLabel, i);
      PangoRectangle text;

      g_ptr_array_add (layouts,
                       spoor_text_layout (cr, label->text, TEXT_SIZE, label->style != SPOOR_LABEL_FAINT));
      pango_layout_get_pixel_extents (layouts->pdata[i], NULL, &text);
      label->box = (cairo_rectangle_t){ 0, 0, text.width + 2 * PAD_X, text.height + 2 * PAD_Y };
      if (label->anchor.x >= 0 && label->anchor.y >= 0 && label->anchor.x <= width &&
          label->anchor.y <= height)
        place (labels, label, width, height);
      if (label->is_placed)
        draw_leader (cr, label);
    }
  for (guint i = 0; i < labels->labels->len; i++)
    if (g_array_index (labels->labels, SpoorLabel, i).is_placed)
      draw_label (cr, &g_array_index (labels->labels, SpoorLabel, i), layouts->pdata[i]);
}
