#include "maze/brain/brain.h"
#include "render/diagram/diagram.h"

static SpoorDiagram *
draw_brain (const SpoorBrain *brain)
{
  SpoorDiagram *diagram = spoor_diagram_new (brain->modes->len, brain->transitions->len);

  for (guint i = 0; i < diagram->n_modes; i++)
    diagram->items[i].title = g_strdup (spoor_brain_get_mode (brain, i)->name);
  for (guint i = 0; i < brain->transitions->len; i++)
    {
      const SpoorTransition *transition = spoor_brain_get_transition (brain, i);
      SpoorDiagramItem *item = &diagram->items[diagram->n_modes + i];

      item->title = g_strnfill (10 + i % 3 * 12, 'n');
      item->to = spoor_brain_find_mode (brain, transition->to);
      for (guint mode = 0; mode < diagram->n_modes; mode++)
        item->from |= (guint32) spoor_transition_leaves (transition, spoor_brain_get_mode (brain, mode)->name)
                      << mode;
    }
  return diagram;
}

static void
assert_apart (const SpoorDiagram *diagram)
{
  for (guint i = 0; i < diagram->n_items; i++)
    {
      g_assert_cmpint (spoor_diagram_find (diagram, diagram->nodes[i].at, SPOOR_NO_ITEM), ==, i);
      for (guint j = 0; j < i; j++)
        g_assert_false (spoor_nodes_overlap (&diagram->nodes[i], &diagram->nodes[j]));
    }
}

static void
test_presets_lie_apart_and_alike_each_time (void)
{
  const GPtrArray *presets = spoor_brain_get_presets ();
  guint n_drawn = 0;

  for (guint i = 0; i < presets->len; i++)
    {
      const SpoorBrain *brain = presets->pdata[i];
      g_autoptr (SpoorDiagram) first = draw_brain (brain);
      g_autoptr (SpoorDiagram) second = draw_brain (brain);

      if (!g_strv_contains ((const char *const[]){ "guard", "ghost-shy", "camera", NULL }, brain->name))
        continue;
      spoor_diagram_arrange (first, 2.2);
      spoor_diagram_arrange (second, 2.2);
      assert_apart (first);
      for (guint n = 0; n < first->n_items; n++)
        g_assert_true (first->nodes[n].at.x == second->nodes[n].at.x &&
                       first->nodes[n].at.y == second->nodes[n].at.y);
      g_assert_cmpfloat (spoor_diagram_get_bounds (first).size.x, <, 1000);
      n_drawn++;
    }
  g_assert_cmpuint (n_drawn, ==, 3);
}

static void
test_the_largest_brain_keeps_its_fixed_box_and_lies_apart (void)
{
  g_autoptr (SpoorDiagram) diagram = spoor_diagram_new (SPOOR_MAX_MODES, SPOOR_MAX_TRANSITIONS);
  g_autoptr (GRand) dice = g_rand_new_with_seed (5);

  for (guint i = 0; i < diagram->n_items; i++)
    diagram->items[i] = (SpoorDiagramItem){ g_strdup ("some words"), .from = g_rand_int (dice),
                                            .to = g_rand_int_range (dice, 0, SPOOR_MAX_MODES) };
  diagram->nodes[3] = (SpoorNode){ { -40, 70 }, .hold = SPOOR_NODE_FIXED };
  spoor_diagram_arrange (diagram, 1);
  assert_apart (diagram);
  g_assert_true (diagram->nodes[3].at.x == -40 && diagram->nodes[3].at.y == 70);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/render/diagram/presets-lie-apart-and-alike-each-time",
                   test_presets_lie_apart_and_alike_each_time);
  g_test_add_func ("/render/diagram/the-largest-brain-keeps-its-fixed-box-and-lies-apart",
                   test_the_largest_brain_keeps_its_fixed_box_and_lies_apart);
  return g_test_run ();
}
