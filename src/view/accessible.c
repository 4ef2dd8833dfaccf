#include "view/accessible.h"

#include <adwaita.h>

static void
hide_other_pages (GtkWidget *stack)
{
  for (GtkWidget *page = gtk_widget_get_first_child (stack); page != NULL;
       page = gtk_widget_get_next_sibling (page))
    gtk_accessible_update_state (GTK_ACCESSIBLE (page), GTK_ACCESSIBLE_STATE_HIDDEN,
                                 page != gtk_stack_get_visible_child (GTK_STACK (stack)), -1);
}

static void
name_buttons (GtkWidget *widget, const char *name)
{
  if (GTK_IS_BUTTON (widget) || GTK_IS_MENU_BUTTON (widget))
    gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  if (GTK_IS_MENU_BUTTON (widget))
    name_buttons (gtk_widget_get_first_child (widget), name);
}

static void
name_halves (GtkWidget *button)
{
  for (GtkWidget *half = gtk_widget_get_first_child (button); half != NULL;
       half = gtk_widget_get_next_sibling (half))
    name_buttons (half, GTK_IS_MENU_BUTTON (half)
                            ? adw_split_button_get_dropdown_tooltip (ADW_SPLIT_BUTTON (button))
                            : gtk_widget_get_tooltip_text (button));
}

void
spoor_accessible_mend (GtkWidget *root)
{
  if (GTK_IS_STACK (root))
    {
      hide_other_pages (root);
      g_signal_connect (root, "notify::visible-child", G_CALLBACK (hide_other_pages), NULL);
    }
  else if (ADW_IS_SPLIT_BUTTON (root))
    name_halves (root);

  for (GtkWidget *child = gtk_widget_get_first_child (root); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    spoor_accessible_mend (child);
}
