#include "player/menu-buttons.h"

bool
spoor_widget_is_in_front (GtkWidget *widget)
{
  return gtk_widget_get_mapped (widget) && gtk_window_is_active (GTK_WINDOW (gtk_widget_get_root (widget)));
}

void
spoor_menu_press (GtkWidget *menu, SpoorButton button)
{
  static const GtkDirectionType directions[] = { GTK_DIR_UP, GTK_DIR_DOWN, GTK_DIR_LEFT, GTK_DIR_RIGHT };
  GtkRoot *root = gtk_widget_get_root (menu);
  GtkWidget *focus = gtk_root_get_focus (root);

  gtk_window_set_focus_visible (GTK_WINDOW (root), TRUE);
  if (button <= SPOOR_BUTTON_RIGHT)
    gtk_widget_child_focus (menu, directions[button]);
  else if (button == SPOOR_BUTTON_ACTION && focus != NULL && gtk_widget_is_ancestor (focus, menu))
    gtk_widget_activate (focus);
}
