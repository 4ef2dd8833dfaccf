/* The tiles and actors to draw with, and the painting tools' options. */
#include "app/maze/palette/catalogue.h"
#include "app/maze/parts.h"
#include "app/maze/world/parts.h"
#include "app/widgets/spin.h"
#include "art/art.h"

#define COLUMNS 4
#define ICON_SIZE 30
#define MOST_UNSCROLLED 24
#define SCROLLED_HEIGHT 230

typedef struct
{
  SpoorPanel base;
  GtkBox *brush_options;
  GtkCheckButton *filled;
  GtkToggleButton *mirror_x;
  GtkToggleButton *mirror_y;
  GtkToggleButton *search_button;
  GtkEditable *search;
  GtkBox *groups;
  GtkWidget *no_match;
  GtkWidget *new_tile;
  GtkSpinButton *brush_size;
  SpoorShelf shelf;
  SpoorMazeLevel *shown; /* the level whose looks and definitions the buttons are of */
  char *chosen;
} Palette;

static void
draw_icon (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  GtkActionable *button = GTK_ACTIONABLE (gtk_widget_get_ancestor (GTK_WIDGET (area), GTK_TYPE_BUTTON));

  spoor_catalogue_draw (((Palette *) data)->shown,
                        g_variant_get_string (gtk_actionable_get_action_target_value (button), NULL), cr,
                        ICON_SIZE);
}

static GtkWidget *
new_button (Palette *self, const char *target)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "has-frame", FALSE, "focus-on-click", FALSE, NULL);
  GtkWidget *icon = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", ICON_SIZE, "content-height",
                                  ICON_SIZE, "halign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 1);
  g_autofree char *about = NULL;
  g_autofree char *title = spoor_catalogue_describe (self->shown, target, &about);
  g_autofree char *tooltip = g_strjoin ("\n", title, *about != '\0' ? about : NULL, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (icon), draw_icon, self, NULL);
  gtk_box_append (GTK_BOX (box), icon);
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", title, "wrap", TRUE, "lines", 2,
                                               "justify", GTK_JUSTIFY_CENTER, "ellipsize",
                                               PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL));
  g_object_set (button, "child", box, "tooltip-text", tooltip, "action-target", g_variant_new_string (target),
                "action-name", "palette.choose", NULL);
  spoor_widget_set_name (button, title);
  return button;
}

static void
bind_item (Palette *self, GtkListItem *item)
{
  gtk_list_item_set_child (item,
                           new_button (self, gtk_string_object_get_string (gtk_list_item_get_item (item))));
}

static GtkWidget *
new_scrolled_grid (Palette *self, const GPtrArray *targets)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  GtkWidget *view;

  g_signal_connect_swapped (factory, "bind", G_CALLBACK (bind_item), self);
  view = gtk_grid_view_new (GTK_SELECTION_MODEL (gtk_no_selection_new (
                                G_LIST_MODEL (gtk_string_list_new ((const char *const *) targets->pdata)))),
                            factory);
  g_object_set (view, "min-columns", COLUMNS, "max-columns", COLUMNS, NULL);
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", view, "hscrollbar-policy", GTK_POLICY_NEVER,
                       "min-content-height", SCROLLED_HEIGHT, NULL);
}

static GtkWidget *
new_grid (Palette *self, const GPtrArray *targets)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);

  for (int i = 0; i < (int) MAX (targets->len, COLUMNS); i++)
    gtk_grid_attach (grid, i < (int) targets->len ? new_button (self, targets->pdata[i]) : adw_bin_new (),
                     i % COLUMNS, i / COLUMNS, 1, 1);
  return GTK_WIDGET (grid);
}

static void
set_state (Palette *self, const char *action, GVariant *state)
{
  g_simple_action_set_state (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->base.actions), action)), state);
}

/* A search shows what it finds on every shelf. */
static void
show_groups (Palette *self)
{
  const char *search = gtk_editable_get_text (self->search);
  g_autoptr (GPtrArray) groups = spoor_catalogue_list (self->shown, search);

  while (gtk_widget_get_first_child (GTK_WIDGET (self->groups)) != NULL)
    gtk_box_remove (self->groups, gtk_widget_get_first_child (GTK_WIDGET (self->groups)));
  for (guint i = 0; i < groups->len; i++)
    {
      const SpoorPaletteGroup *group = groups->pdata[i];
      GtkWidget *grid;

      if (*search == '\0' && group->shelf != self->shelf)
        continue;
      if (group->title != NULL)
        gtk_box_append (self->groups, g_object_new (GTK_TYPE_LABEL, "label", group->title, "xalign", 0.0F,
                                                    "ellipsize", PANGO_ELLIPSIZE_END, "css-classes",
                                                    (const char *[]){ "caption-heading", NULL }, NULL));
      grid = (group->targets->len > MOST_UNSCROLLED ? new_scrolled_grid : new_grid) (self, group->targets);
      gtk_widget_add_css_class (grid, "card");
      gtk_widget_add_css_class (grid, "palette");
      gtk_box_append (self->groups, grid);
    }
  gtk_widget_set_visible (self->no_match, groups->len == 0);
  gtk_widget_set_visible (self->new_tile, self->shelf != SPOOR_SHELF_ACTORS && *search == '\0');
  set_state (self, "shelf", g_variant_new_uint32 (*search == '\0' ? self->shelf : SPOOR_N_SHELVES));
}

static void
choose (GSimpleAction *action, GVariant *target, gpointer data)
{
  spoor_catalogue_choose (spoor_session_get_maze_editor (((SpoorPanel *) data)->session),
                          g_variant_get_string (target, NULL));
}

static void
choose_shelf (GSimpleAction *action, GVariant *shelf, gpointer data)
{
  Palette *self = data;

  self->shelf = g_variant_get_uint32 (shelf);
  gtk_toggle_button_set_active (self->search_button, FALSE);
  show_groups (self);
}

static void
new_tile (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  spoor_session_add_tile_type (((SpoorPanel *) data)->session, NULL);
}

static void
choose_first_match (Palette *self)
{
  g_autoptr (GPtrArray) groups = spoor_catalogue_list (self->shown, gtk_editable_get_text (self->search));

  if (groups->len > 0)
    spoor_catalogue_choose (spoor_session_get_maze_editor (self->base.session),
                            ((const SpoorPaletteGroup *) groups->pdata[0])->targets->pdata[0]);
}

static void
on_search_toggled (Palette *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->search), gtk_toggle_button_get_active (self->search_button));
  if (gtk_toggle_button_get_active (self->search_button))
    gtk_widget_grab_focus (GTK_WIDGET (self->search));
  else
    gtk_editable_set_text (self->search, "");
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
  g_signal_connect_swapped (self->search_button, "toggled", G_CALLBACK (on_search_toggled), self);
  g_signal_connect_swapped (self->search, "changed", G_CALLBACK (show_groups), self);
  g_signal_connect_swapped (self->search, "activate", G_CALLBACK (choose_first_match), self);
}

static bool
looks_alike (const SpoorMazeLevel *a, const SpoorMazeLevel *b)
{
  return a->settings.theme == b->settings.theme &&
         spoor_art_get_skin (a->base.art) == spoor_art_get_skin (b->base.art) &&
         a->base.shared == b->base.shared && a->n_types == b->n_types &&
         memcmp (a->types, b->types, a->n_types * sizeof (gpointer)) == 0 &&
         a->brains->len == b->brains->len &&
         (a->brains->len == 0 ||
          memcmp (a->brains->pdata, b->brains->pdata, a->brains->len * sizeof (gpointer)) == 0);
}

/* The shelf to show a choice on: the present one if it is there. */
static SpoorShelf
find_shelf (const Palette *self, const char *target)
{
  g_autoptr (GPtrArray) groups = spoor_catalogue_list (self->shown, "");
  guint shelves = 0;

  for (guint i = 0; i < groups->len; i++)
    {
      const SpoorPaletteGroup *group = groups->pdata[i];

      shelves |= (guint) g_strv_contains ((const char *const *) group->targets->pdata, target)
                 << group->shelf;
    }
  return shelves == 0 || (shelves >> self->shelf & 1) ? self->shelf : (SpoorShelf) __builtin_ctz (shelves);
}

/* Turning to another tool should not turn the shelf. */
static bool
uses_palette (const SpoorTool *tool)
{
  return tool == &spoor_tool_brush || tool == &spoor_tool_line || tool == &spoor_tool_rectangle ||
         tool == &spoor_tool_fill || tool == &spoor_tool_place || tool == &spoor_tool_edges;
}

static void
clear (SpoorPanel *panel)
{
  g_clear_pointer (&((Palette *) panel)->shown, spoor_maze_level_unref);
  g_free (((Palette *) panel)->chosen);
}

static void
update (SpoorPanel *panel, SpoorChanges changes)
{
  Palette *self = (Palette *) panel;
  const SpoorMazeEditor *editor = spoor_session_get_maze_editor (panel->session);
  g_autofree char *chosen = spoor_catalogue_get_chosen (editor);
  bool is_stale = self->shown == NULL || !looks_alike (self->shown, spoor_session_get_maze (panel->session));
  SpoorShelf shelf = self->shelf;

  if (is_stale)
    {
      g_clear_pointer (&self->shown, spoor_maze_level_unref);
      self->shown = spoor_maze_level (spoor_level_ref (spoor_session_get_level (panel->session)));
    }
  if (g_strcmp0 (chosen, self->chosen) != 0 && uses_palette (editor->base.tool))
    self->shelf = find_shelf (self, chosen);
  if (is_stale || shelf != self->shelf)
    show_groups (self);
  spoor_set_text (&self->chosen, chosen);
  set_state (self, "choose", g_variant_new_string (chosen));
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
    SPOOR_PANEL_CHILD (Palette, brush_options), SPOOR_PANEL_CHILD (Palette, filled),
    SPOOR_PANEL_CHILD (Palette, mirror_x),      SPOOR_PANEL_CHILD (Palette, mirror_y),
    SPOOR_PANEL_CHILD (Palette, search_button), SPOOR_PANEL_CHILD (Palette, search),
    SPOOR_PANEL_CHILD (Palette, groups),        SPOOR_PANEL_CHILD (Palette, no_match),
    SPOOR_PANEL_CHILD (Palette, new_tile),      { NULL }
  };
  static const GActionEntry actions[] = { { "choose", choose, "s", "''" },
                                          { "shelf", choose_shelf, "u", "uint32 0" },
                                          { "new-tile", new_tile },
                                          { NULL } };
  static const SpoorPanelType type = { "maze/palette/palette.ui",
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
