/* The tiles and actors to draw with, and the painting tools' options. */
#include "app/maze/parts.h"
#include "app/widgets/form.h"
#include "app/widgets/spin.h"
#include "render/maze/icons.h"

#define COLUMNS 4
#define ICON_SIZE 30

typedef struct
{
  SpoorPanel base;
  GtkBox *brush_options;
  GtkCheckButton *filled;
  GtkToggleButton *mirror_x;
  GtkToggleButton *mirror_y;
  GtkGrid *tiles;
  GtkGrid *actors;
  GtkSpinButton *brush_size;
  SpoorMazeLevel *shown; /* the level whose theme and brains the buttons are of */

} Palette;

/* A button's target is "tile:N", "actor:N" or "brain:NAME". */
static void
draw_icon (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const SpoorMazeLevel *level = ((Palette *) data)->shown;
  const char *target =
      g_variant_get_string (gtk_actionable_get_action_target_value (GTK_ACTIONABLE (
                                gtk_widget_get_ancestor (GTK_WIDGET (area), GTK_TYPE_BUTTON))),
                            NULL);
  const char *value = strchr (target, ':') + 1;
  guint number = g_ascii_strtoull (value, NULL, 10);

  if (g_str_has_prefix (target, "tile:"))
    spoor_maze_draw_terrain_icon (cr, level->settings.theme, number, ICON_SIZE);
  else if (g_str_has_prefix (target, "actor:"))
    spoor_maze_draw_actor_icon (cr, level->settings.theme, number, NULL, 0, ICON_SIZE);
  else
    spoor_maze_draw_actor_icon (cr, level->settings.theme, SPOOR_ENEMY, spoor_maze_find_brain (level, value),
                                0, ICON_SIZE);
}

static void
add_button (Palette *self, GtkGrid *grid, int place, const char *title, const char *about, char *target)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "has-frame", FALSE, "focus-on-click", FALSE, NULL);
  GtkWidget *icon = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", ICON_SIZE, "content-height",
                                  ICON_SIZE, "halign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 1);
  g_autofree char *tooltip = *about != '\0' ? g_strconcat (title, "\n", about, NULL) : g_strdup (title);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (icon), draw_icon, self, NULL);
  gtk_box_append (GTK_BOX (box), icon);
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", title, "wrap", TRUE, "lines", 2,
                                               "justify", GTK_JUSTIFY_CENTER, "ellipsize",
                                               PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL));
  g_object_set (button, "child", box, "tooltip-text", tooltip, "action-target",
                g_variant_new_take_string (target), "action-name", "palette.choose", NULL);
  spoor_widget_set_name (button, title);
  gtk_grid_attach (grid, button, place % COLUMNS, place / COLUMNS, 1, 1);
}

static void
add_buttons (Palette *self)
{
  g_autoptr (GPtrArray) brains = spoor_maze_list_brains (self->shown);

  while (gtk_widget_get_first_child (GTK_WIDGET (self->tiles)) != NULL)
    gtk_grid_remove_row (self->tiles, 0);
  while (gtk_widget_get_first_child (GTK_WIDGET (self->actors)) != NULL)
    gtk_grid_remove_row (self->actors, 0);
  for (SpoorTerrain terrain = 0; terrain < SPOOR_N_TERRAINS; terrain++)
    {
      g_autofree char *about =
          g_strdup_printf ("%s (%c)", _ (spoor_terrains[terrain].about), SPOOR_TERRAIN_KEYS[terrain]);

      add_button (self, self->tiles, terrain, _ (spoor_terrains[terrain].title), about,
                  g_strdup_printf ("tile:%u", terrain));
    }
  add_button (self, self->actors, 0, _ ("Player"), _ ("Where a player starts"),
              g_strdup_printf ("actor:%d", SPOOR_PLAYER));
  add_button (self, self->actors, 1, _ ("Checkpoint"), _ ("A stop for enemies that patrol"),
              g_strdup_printf ("actor:%d", SPOOR_CHECKPOINT));

  for (guint i = 0; i < brains->len; i++)
    {
      const SpoorBrain *brain = brains->pdata[i];

      add_button (self, self->actors, 2 + (int) i, spoor_brain_get_title (brain), brain->about,
                  g_strconcat ("brain:", brain->name, NULL));
    }
}

static void
choose (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SpoorMazeEditor *editor = spoor_session_get_maze_editor (((SpoorPanel *) data)->session);
  const char *target = g_variant_get_string (parameter, NULL);
  const char *value = strchr (target, ':') + 1;

  if (g_str_has_prefix (target, "tile:"))
    spoor_maze_editor_choose_terrain (editor, g_ascii_strtoull (value, NULL, 10));
  else if (g_str_has_prefix (target, "actor:"))
    spoor_maze_editor_choose_actor (editor, g_ascii_strtoull (value, NULL, 10), NULL);
  else
    spoor_maze_editor_choose_actor (editor, SPOOR_ENEMY, value);
}

static void
on_option_changed (Palette *self)
{
  SpoorMazeEditor *editor = spoor_session_get_maze_editor (self->base.session);

  if (self->base.is_updating)
    return;
  editor->brush_size = gtk_spin_button_get_value_as_int (self->brush_size);
  editor->fills_rectangles = gtk_check_button_get_active (self->filled);
  editor->mirror = (gtk_toggle_button_get_active (self->mirror_x) ? SPOOR_MIRROR_LEFT_RIGHT : 0) |
                   (gtk_toggle_button_get_active (self->mirror_y) ? SPOOR_MIRROR_TOP_BOTTOM : 0);
  spoor_editor_notify (&editor->base, NULL);
}

static void
init (SpoorPanel *panel)
{
  Palette *self = (Palette *) panel;

  self->brush_size = GTK_SPIN_BUTTON (spoor_spin_new (1, SPOOR_MAX_BRUSH, 1, 0));
  spoor_widget_set_title (self->brush_size, _ ("Brush size"));
  gtk_widget_set_focus_on_click (GTK_WIDGET (self->brush_size), FALSE);
  gtk_box_append (self->brush_options, GTK_WIDGET (self->brush_size));
  g_signal_connect_swapped (self->brush_size, "value-changed", G_CALLBACK (on_option_changed), self);
  g_signal_connect_swapped (self->filled, "toggled", G_CALLBACK (on_option_changed), self);
  g_signal_connect_swapped (self->mirror_x, "toggled", G_CALLBACK (on_option_changed), self);
  g_signal_connect_swapped (self->mirror_y, "toggled", G_CALLBACK (on_option_changed), self);
}

static bool
looks_alike (const SpoorMazeLevel *a, const SpoorMazeLevel *b)
{
  return a->settings.theme == b->settings.theme && a->brains->len == b->brains->len &&
         (a->brains->len == 0 ||
          memcmp (a->brains->pdata, b->brains->pdata, a->brains->len * sizeof (gpointer)) == 0);
}

static char *
get_chosen (const SpoorMazeEditor *editor)
{
  if (editor->base.tool != &spoor_tool_place)
    return g_strdup_printf ("tile:%u", editor->terrain);
  return editor->actor_type == SPOOR_ENEMY ? g_strconcat ("brain:", editor->brain, NULL)
                                           : g_strdup_printf ("actor:%u", editor->actor_type);
}

static void
clear (SpoorPanel *panel)
{
  g_clear_pointer (&((Palette *) panel)->shown, spoor_maze_level_unref);
}

static void
update (SpoorPanel *panel, SpoorChanges changes)
{
  Palette *self = (Palette *) panel;
  const SpoorMazeEditor *editor = spoor_session_get_maze_editor (panel->session);

  if (self->shown == NULL || !looks_alike (self->shown, spoor_session_get_maze (panel->session)))
    {
      clear (panel);
      self->shown = spoor_maze_level (spoor_level_ref (spoor_session_get_level (panel->session)));
      add_buttons (self);
    }
  g_simple_action_set_state (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (panel->actions), "choose")),
      g_variant_new_take_string (get_chosen (editor)));
  if (gtk_spin_button_get_value_as_int (self->brush_size) != editor->brush_size)
    gtk_spin_button_set_value (self->brush_size, editor->brush_size);
  gtk_check_button_set_active (self->filled, editor->fills_rectangles);
  gtk_toggle_button_set_active (self->mirror_x, (editor->mirror & SPOOR_MIRROR_LEFT_RIGHT) != 0);
  gtk_toggle_button_set_active (self->mirror_y, (editor->mirror & SPOOR_MIRROR_TOP_BOTTOM) != 0);
  gtk_widget_set_visible (GTK_WIDGET (self->filled), editor->base.tool == &spoor_tool_rectangle);
}

GtkWidget *
spoor_palette_new (SpoorSession *session)
{
  static const SpoorPanelChild children[] = {
    SPOOR_PANEL_CHILD (Palette, brush_options),
    SPOOR_PANEL_CHILD (Palette, filled),
    SPOOR_PANEL_CHILD (Palette, mirror_x),
    SPOOR_PANEL_CHILD (Palette, mirror_y),
    SPOOR_PANEL_CHILD (Palette, tiles),
    SPOOR_PANEL_CHILD (Palette, actors),
    { NULL },
  };
  static const GActionEntry actions[] = { { "choose", choose, "s", "''" }, { NULL } };
  static const SpoorPanelType type = { "maze/palette.ui",
                                       sizeof (Palette),
                                       children,
                                       "palette",
                                       actions,
                                       SPOOR_CHANGED_EDITOR | SPOOR_CHANGED_LEVEL,
                                       init,
                                       update,
                                       clear };

  return spoor_panel_new (&type, session);
}
