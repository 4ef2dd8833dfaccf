/* The types of obstacle to draw with, and what the canvas shows while editing. */
#include "app/course/parts.h"
#include "render/course/loom.h"
#include "render/shapes.h"

#define ICON_SIZE 40

typedef struct
{
  SpoorPanel base;
  GtkGrid *types;
} Palette;

static void
draw_icon (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer type)
{
  g_autoptr (SpoorObstacle) obstacle = spoor_obstacle_new_circle (
      GPOINTER_TO_INT (type), (SpoorPoint){ ICON_SIZE, ICON_SIZE }, ICON_SIZE * 0.78);

  spoor_path_rounded (cr, 0, 0, ICON_SIZE, ICON_SIZE, 6);
  spoor_set_colour (cr, SPOOR_LOOM_CLOTH, 1);
  cairo_fill (cr);
  cairo_scale (cr, 0.5, 0.5);
  spoor_loom_draw_obstacle (cr, obstacle);
}

static void
init (SpoorPanel *panel)
{
  for (int type = 0; type < SPOOR_N_OBSTACLE_TYPES; type++)
    {
      const char *title = _ (spoor_obstacle_traits[type].title);
      g_autofree char *tooltip =
          g_strdup_printf ("%s (%d)\n%s", title, type + 1, _ (spoor_obstacle_traits[type].about));
      GtkWidget *icon = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", ICON_SIZE, "content-height",
                                      ICON_SIZE, "halign", GTK_ALIGN_CENTER, NULL);
      GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
      GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "has-frame", FALSE, "focus-on-click", FALSE,
                                        "child", box, "tooltip-text", tooltip, "action-target",
                                        g_variant_new_int32 (type), "action-name", "palette.choose", NULL);

      gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (icon), draw_icon, GINT_TO_POINTER (type), NULL);
      gtk_box_append (GTK_BOX (box), icon);
      gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", title, "wrap", TRUE, "wrap-mode",
                                                   PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER,
                                                   "max-width-chars", 1, NULL));
      spoor_widget_set_name (button, title);
      gtk_grid_attach (((Palette *) panel)->types, button, type, 0, 1, 1);
    }
}

static void
choose (GSimpleAction *action, GVariant *type, gpointer data)
{
  spoor_course_editor_choose_type (spoor_session_get_course_editor (((SpoorPanel *) data)->session),
                                   g_variant_get_int32 (type));
}

static void
show_shot (GSimpleAction *action, GVariant *state, gpointer data)
{
  SpoorCourseEditor *editor = spoor_session_get_course_editor (((SpoorPanel *) data)->session);

  editor->shows_shot = g_variant_get_boolean (state);
  spoor_editor_notify (&editor->base, NULL);
}

static void
show_forces (GSimpleAction *action, GVariant *state, gpointer data)
{
  spoor_session_set_overlay (((SpoorPanel *) data)->session, "forces", g_variant_get_boolean (state));
}

static void
set_state (SpoorPanel *panel, const char *action, GVariant *state)
{
  g_simple_action_set_state (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (panel->actions), action)), state);
}

static void
update (SpoorPanel *panel, SpoorChanges changes)
{
  const SpoorCourseEditor *editor = spoor_session_get_course_editor (panel->session);

  set_state (panel, "choose", g_variant_new_int32 (editor->type));
  set_state (panel, "shot", g_variant_new_boolean (editor->shows_shot));
  set_state (panel, "forces", g_variant_new_boolean (spoor_session_has_overlay (panel->session, "forces")));
}

GtkWidget *
spoor_obstacle_palette_new (SpoorSession *session)
{
  static const SpoorPanelChild children[] = { SPOOR_PANEL_CHILD (Palette, types), { NULL } };
  static const GActionEntry actions[] = { { "choose", choose, "i", "0" },
                                          { "shot", NULL, NULL, "true", show_shot },
                                          { "forces", NULL, NULL, "false", show_forces },
                                          { NULL } };
  static const SpoorPanelType type = { "course/palette.ui",
                                       sizeof (Palette),
                                       children,
                                       "palette",
                                       actions,
                                       SPOOR_CHANGED_EDITOR | SPOOR_CHANGED_OVERLAYS,
                                       init,
                                       update };

  return spoor_panel_new (&type, session);
}
