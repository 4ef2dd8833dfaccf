#include "maze/brain/brain.h"
#include "render/diagram/diagram.h"

#define ROOM ((SpoorPoint){ 820, 360 })

static SpoorDiagram *
draw_brain (const SpoorBrain *brain)
{
  SpoorDiagram *diagram = spoor_diagram_new (brain->modes->len, brain->modes->len * brain->transitions->len);

  diagram->n_items = diagram->n_modes;
  for (guint mode = 0; mode < diagram->n_modes; mode++)
    {
      const char *name = spoor_brain_get_mode (brain, mode)->name;

      diagram->items[mode] = (SpoorDiagramItem){ mode, g_strdup (name) };
      for (guint i = 0; i < brain->transitions->len; i++)
        if (spoor_transition_leaves (spoor_brain_get_transition (brain, i), name))
          diagram->items[diagram->n_items++] =
              (SpoorDiagramItem){ mode, g_strdup ("Some words"), .transition = i,
                                  .to = spoor_brain_find_mode (brain,
                                                               spoor_brain_get_transition (brain, i)->to) };
    }
  return diagram;
}

static SpoorDiagram *
draw_at_random (GRand *dice, guint n_modes, guint n_ways)
{
  SpoorDiagram *diagram = spoor_diagram_new (n_modes, n_ways);

  for (guint i = 0; i < diagram->n_items; i++)
    diagram->items[i] =
        (SpoorDiagramItem){ i < n_modes ? i : (i - n_modes) * n_modes / n_ways, g_strdup ("Some words"),
                            .transition = i, .to = g_rand_int_range (dice, 0, (int) n_modes) };
  return diagram;
}

/* Their insides do. A line is a box with no width or no height. */
static bool
overlap (SpoorBox a, SpoorBox b)
{
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

static SpoorBox
get_stretch (const SpoorWire *wire, guint index)
{
  SpoorPoint a = g_array_index (wire->corners, SpoorPoint, index);
  SpoorPoint b = g_array_index (wire->corners, SpoorPoint, index + 1);

  return spoor_boxes_get_bounds ((SpoorBox[]){ { (int) a.x, (int) a.y }, { (int) b.x, (int) b.y } }, 2);
}

static bool
is_on_edge (SpoorBox box, SpoorPoint at)
{
  SpoorBox point = { (int) at.x, (int) at.y };

  return !overlap (box, point) &&
         overlap ((SpoorBox){ box.x - 1, box.y - 1, box.width + 2, box.height + 2 }, point);
}

static void
assert_legible (const SpoorDiagram *diagram)
{
  for (guint i = 0; i < diagram->n_modes; i++)
    for (guint j = 0; j < i; j++)
      g_assert_false (overlap (diagram->boxes[i], diagram->boxes[j]));
  for (guint i = 0; i < diagram->n_items; i++)
    {
      SpoorBox area = spoor_diagram_get_area (diagram, i);

      g_assert_cmpint (spoor_diagram_find (diagram, (SpoorPoint){ area.x + 9, area.y + 9 }), ==, i);
    }
  for (const SpoorWire *wire = diagram->wires; wire < diagram->wires + diagram->n_wires; wire++)
    {
      const SpoorPoint *corners = &g_array_index (wire->corners, SpoorPoint, 0);

      g_assert_true (is_on_edge (diagram->boxes[wire->from], corners[0]));
      g_assert_cmpfloat (corners[0].y, ==, diagram->boxes[wire->from].y + wire->depth);
      g_assert_true (is_on_edge (diagram->boxes[wire->to], corners[wire->corners->len - 1]));
      for (guint n = 0; n + 1 < wire->corners->len; n++)
        {
          g_assert_true (get_stretch (wire, n).width == 0 || get_stretch (wire, n).height == 0);
          for (guint i = 0; i < diagram->n_modes; i++)
            g_assert_false (overlap (get_stretch (wire, n), diagram->boxes[i]));
        }
    }
}

static bool
run_together (const SpoorWire *first, const SpoorWire *second)
{
  for (guint i = 0; i + 1 < first->corners->len; i++)
    for (guint j = 0; j + 1 < second->corners->len; j++)
      {
        SpoorBox a = get_stretch (first, i);
        SpoorBox b = get_stretch (second, j);

        if (a.height + b.height == 0
                ? a.y == b.y && a.x < b.x + b.width && b.x < a.x + a.width
                : a.width + b.width == 0 && a.x == b.x && a.y < b.y + b.height && b.y < a.y + a.height)
          return true;
      }
  return false;
}

static void
test_presets_fit_and_no_wire_hides_another (void)
{
  const GPtrArray *presets = spoor_brain_get_presets ();
  guint n_drawn = 0;

  for (guint i = 0; i < presets->len; i++)
    {
      g_autoptr (SpoorDiagram) first = draw_brain (presets->pdata[i]);
      g_autoptr (SpoorDiagram) second = draw_brain (presets->pdata[i]);

      if (first->n_modes == 0)
        continue;
      spoor_diagram_arrange (first, ROOM);
      spoor_diagram_arrange (second, ROOM);
      assert_legible (first);
      g_assert_cmpmem (first->boxes, first->n_modes * sizeof (SpoorBox), second->boxes,
                       second->n_modes * sizeof (SpoorBox));
      g_assert_cmpint (spoor_diagram_get_bounds (first).width, <=, ROOM.x);
      g_assert_cmpint (spoor_diagram_get_bounds (first).height, <=, 1.1 * ROOM.y);
      for (const SpoorWire *a = first->wires; a < first->wires + first->n_wires; a++)
        for (const SpoorWire *b = first->wires; b < a; b++)
          g_assert_true (a->to == b->to || !run_together (a, b));
      n_drawn++;
    }
  g_assert_cmpuint (n_drawn, >=, 6);
}

static void
test_any_boxes_lie_apart_and_wires_go_round_them (void)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (5);

  for (int round = 0; round < 20; round++)
    {
      guint n_modes = g_rand_int_range (dice, 1, 8);
      g_autoptr (SpoorDiagram) diagram = draw_at_random (dice, n_modes, g_rand_int_range (dice, 0, 16));

      diagram->placed = g_rand_int_range (dice, 0, 1 << n_modes);
      for (guint i = 0; i < n_modes; i++)
        diagram->boxes[i] =
            (SpoorBox){ g_rand_int_range (dice, -300, 300), g_rand_int_range (dice, -200, 200) };
      spoor_diagram_arrange (diagram, ROOM);
      assert_legible (diagram);
    }
}

static void
test_the_largest_brain_keeps_a_far_box_and_has_every_wire (void)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (5);
  g_autoptr (SpoorDiagram) diagram = draw_at_random (dice, SPOOR_MAX_MODES, SPOOR_MAX_TRANSITIONS);

  diagram->boxes[3] = (SpoorBox){ -42, 70 };
  diagram->boxes[4] = (SpoorBox){ 700000, 700000 };
  diagram->placed = 1 << 3 | 1 << 4;
  spoor_diagram_arrange (diagram, ROOM);
  g_assert_true (diagram->boxes[3].x == -42 && diagram->boxes[3].y == 70 && diagram->boxes[4].x == 700000);
  g_assert_cmpuint (diagram->n_wires, ==, SPOOR_MAX_TRANSITIONS);
  for (guint i = 0; i < diagram->n_wires; i++)
    g_assert_cmpuint (diagram->wires[i].corners->len, >=, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/render/diagram/presets-fit-and-no-wire-hides-another",
                   test_presets_fit_and_no_wire_hides_another);
  g_test_add_func ("/render/diagram/any-boxes-lie-apart-and-wires-go-round-them",
                   test_any_boxes_lie_apart_and_wires_go_round_them);
  g_test_add_func ("/render/diagram/the-largest-brain-keeps-a-far-box-and-has-every-wire",
                   test_the_largest_brain_keeps_a_far_box_and_has_every_wire);
  return g_test_run ();
}
