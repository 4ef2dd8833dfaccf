#include "app/widgets/pager.h"

#include "app/widgets/spin.h"

#define KEY "pager"
#define PAGE_LENGTH 30

static GtkWidget *
add_pager (GtkWidget *list, SpoorPanel *panel)
{
  GtkWidget *pager = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *spin = spoor_spin_new (1, 1, 1, 0);
  GtkWidget *above = list;

  gtk_widget_add_css_class (pager, "pager");
  gtk_box_append (GTK_BOX (pager),
                  g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, "hexpand", TRUE, "wrap", TRUE, NULL));
  gtk_box_append (GTK_BOX (pager), spin);
  spoor_widget_set_title (spin, _ ("Page"));
  g_signal_connect_swapped (spin, "value-changed", G_CALLBACK (spoor_panel_refresh), panel);
  while (!GTK_IS_BOX (gtk_widget_get_parent (above)))
    above = gtk_widget_get_parent (above);
  gtk_box_insert_child_after (GTK_BOX (gtk_widget_get_parent (above)), pager, above);
  g_object_set_data (G_OBJECT (list), KEY, pager);
  return pager;
}

SpoorPage
spoor_pager_update (gpointer list, SpoorPanel *panel, guint count)
{
  GtkWidget *pager = g_object_get_data (list, KEY);
  guint n_pages = MAX ((count + PAGE_LENGTH - 1) / PAGE_LENGTH, 1);
  g_autofree char *text = NULL;
  SpoorPage page;

  if (pager == NULL && n_pages == 1)
    return (SpoorPage){ 0, count };
  if (pager == NULL)
    pager = add_pager (list, panel);
  gtk_spin_button_set_range (GTK_SPIN_BUTTON (gtk_widget_get_last_child (pager)), 1, n_pages);
  page.first = spoor_pager_get_first (list);
  page.end = MIN (page.first + PAGE_LENGTH, count);
  text = g_strdup_printf (_ ("Page %u of %u"), page.first / PAGE_LENGTH + 1, n_pages);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (pager)), text);
  gtk_widget_set_visible (pager, n_pages > 1);
  return page;
}

guint
spoor_pager_get_first (gpointer list)
{
  GtkWidget *pager = g_object_get_data (list, KEY);

  return pager != NULL
             ? (gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (gtk_widget_get_last_child (pager))) - 1) *
                   PAGE_LENGTH
             : 0;
}
