#include "app/import/meaning-picker.h"

#include "render/maze/icons.h"
#include "view/texture.h"

#define COLUMNS 6
#define ICON_SIZE 28

typedef struct
{
  SpoorPanel base;
  GtkGrid *tiles;
  GtkGrid *actors;
  GtkWidget *actor_section;
  GtkEventController *keys;
  GtkWidget *first_focus;
  SpoorMeaningPicked picked;
  gpointer data;
} Picker;

typedef struct
{
  SpoorMeaning meaning;
  SpoorTheme theme;
} Icon;

static void
draw_icon (cairo_t *cr, gpointer data)
{
  const Icon *icon = data;
  g_autoptr (SpoorMazeLevel) level = spoor_maze_level_new (SPOOR_MIN_SIDE, SPOOR_MIN_SIDE, SPOOR_FLOOR);

  level->settings.theme = icon->theme;
  if (icon->meaning.type == SPOOR_MEANS_TERRAIN)
    spoor_maze_draw_state_icon (cr, level, spoor_meaning_get_type (icon->meaning), true, ICON_SIZE);
  else
    spoor_maze_draw_figure_icon (cr, level, icon->meaning.actor, spoor_meaning_get_preset (icon->meaning),
                                 NULL, 0, ICON_SIZE);
}

void
spoor_meaning_show_icon (GtkImage *image, SpoorMeaning meaning, SpoorTheme theme)
{
  g_autoptr (GdkTexture) texture = NULL;

  if (meaning.type == SPOOR_MEANS_NOTHING)
    {
      gtk_image_set_from_icon_name (image, "action-unavailable-symbolic");
      return;
    }
  texture = spoor_texture_draw (ICON_SIZE, ICON_SIZE, 2, draw_icon, &(Icon){ meaning, theme });
  gtk_image_set_from_paintable (image, GDK_PAINTABLE (texture));
}

static void
add_button (Picker *self, GtkGrid *grid, int place, Icon icon, const SpoorMeaning *current)
{
  g_autofree char *name = spoor_meaning_describe (icon.meaning);
  const SpoorBrain *preset = spoor_meaning_get_preset (icon.meaning);
  GtkWidget *image = g_object_new (GTK_TYPE_IMAGE, "pixel-size", ICON_SIZE, NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 1);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "has-frame", FALSE, "child", box, "action-target",
                                    g_variant_new_string (spoor_meaning_to_word (icon.meaning)),
                                    "action-name", "picker.pick", NULL);

  spoor_meaning_show_icon (GTK_IMAGE (image), icon.meaning, icon.theme);
  gtk_box_append (GTK_BOX (box), image);
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label",
                                               preset != NULL ? spoor_brain_get_title (preset) : name, "wrap",
                                               TRUE, "justify", GTK_JUSTIFY_CENTER, "width-chars", 10,
                                               "max-width-chars", 10, NULL));
  spoor_widget_set_title (button, name);
  gtk_grid_attach (grid, button, place % COLUMNS, place / COLUMNS, 1, 1);
  if (current != NULL && spoor_meaning_equal (*current, icon.meaning))
    {
      gtk_widget_set_state_flags (button, GTK_STATE_FLAG_CHECKED, FALSE);
      self->first_focus = button;
    }
}

static void
pick (GSimpleAction *action, GVariant *word, gpointer data)
{
  Picker *self = data;

  gtk_popover_popdown (GTK_POPOVER (self->base.widget));
  self->picked (spoor_meaning_parse (g_variant_get_string (word, NULL)), self->data);
}

/* The list round the popover would take the arrows for its rows. */
static gboolean
on_key_pressed (GtkPopover *popover, guint key)
{
  static const guint keys[] = {
    [GTK_DIR_TAB_FORWARD] = GDK_KEY_Tab, [GTK_DIR_TAB_BACKWARD] = GDK_KEY_ISO_Left_Tab,
    [GTK_DIR_UP] = GDK_KEY_Up,           [GTK_DIR_DOWN] = GDK_KEY_Down,
    [GTK_DIR_LEFT] = GDK_KEY_Left,       [GTK_DIR_RIGHT] = GDK_KEY_Right
  };

  for (GtkDirectionType direction = 0; direction < G_N_ELEMENTS (keys); direction++)
    if (key == keys[direction])
      {
        gtk_widget_child_focus (gtk_popover_get_child (popover), direction);
        return TRUE;
      }
  return FALSE;
}

GtkWidget *
spoor_meaning_picker_new (SpoorSession *session,
                          SpoorTheme theme,
                          const SpoorMeaning *current,
                          bool tiles_only,
                          SpoorMeaningPicked picked,
                          gpointer data)
{
  static const SpoorPanelChild children[] = { SPOOR_PANEL_CHILD (Picker, tiles),
                                              SPOOR_PANEL_CHILD (Picker, actors),
                                              SPOOR_PANEL_CHILD (Picker, actor_section),
                                              SPOOR_PANEL_CHILD (Picker, keys),
                                              { NULL } };
  static const char *const kit[] = { "Red key", "Red door", "Blue key", "Blue door", "Switch", "Shut gate" };
  static const GActionEntry actions[] = { { "pick", pick, "s" }, { NULL } };
  static const SpoorPanelType type = { "import/meaning-picker.ui", sizeof (Picker), children, "picker",
                                       actions };
  Picker *self = (Picker *) spoor_panel_of (spoor_panel_new (&type, session));
  const GPtrArray *presets = spoor_brain_get_presets ();

  g_signal_connect_swapped (self->keys, "key-pressed", G_CALLBACK (on_key_pressed), self->base.widget);
  self->picked = picked;
  self->data = data;
  for (SpoorTerrain terrain = 0; terrain < SPOOR_N_TERRAINS; terrain++)
    add_button (self, self->tiles, terrain, (Icon){ spoor_meaning_of_terrain (terrain), theme }, current);
  gtk_widget_set_visible (self->actor_section, !tiles_only);
  if (!tiles_only)
    add_button (self, self->tiles, SPOOR_N_TERRAINS, (Icon){ SPOOR_MEANING_NOTHING }, current);
  for (gsize i = 0; !tiles_only && i < G_N_ELEMENTS (kit); i++)
    add_button (self, self->tiles, SPOOR_N_TERRAINS + 1 + (int) i,
                (Icon){ spoor_meaning_parse (kit[i]), theme }, current);
  for (SpoorActorType actor = 0; actor < SPOOR_N_ACTOR_TYPES; actor++)
    add_button (self, self->actors, actor, (Icon){ { SPOOR_MEANS_ACTOR, .actor = actor }, theme }, current);
  for (guint i = 0; i < presets->len; i++)
    add_button (self, self->actors, SPOOR_N_ACTOR_TYPES + (int) i,
                (Icon){ spoor_meaning_parse (((const SpoorBrain *) presets->pdata[i])->name), theme },
                current);
  if (self->first_focus != NULL)
    g_signal_connect_data (self->base.widget, "show", G_CALLBACK (gtk_widget_grab_focus), self->first_focus,
                           NULL, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return self->base.widget;
}
