/* A compact list row of plain text, and lists that keep their rows from one update to the next. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

#define SPOOR_TYPE_ROW (spoor_row_get_type ())
G_DECLARE_FINAL_TYPE (SpoorRow, spoor_row, SPOOR, ROW, GtkListBoxRow)

/* Whatever is NULL is left out. */
typedef struct
{
  const char *icon;
  const char *title;
  const char *subtitle;
  const char *value; /* at the end */
  const char *tooltip;
  const char *style; /* a class in ui/style.css */
  bool is_activatable;
} SpoorRowContent;

void spoor_row_show (SpoorRow *row, const SpoorRowContent *content);

/* Each returns the row at an index, adding it if the list is one short. The second fills it. */
SpoorRow *spoor_rows_get (GtkListBox *list, guint index);
SpoorRow *spoor_rows_set (GtkListBox *list, guint index, const SpoorRowContent *content);

/* Removes the rows from an index on, and hides an empty list. */
void spoor_rows_trim (GtkListBox *list, guint end);

/* The entry that the row stands for. */
guint spoor_row_get_index (gpointer row);
void spoor_row_set_index (SpoorRow *row, guint index);

/* Gives a row a menu button. Its items' actions get the row's index as their "u" parameter. */
void spoor_row_set_menu (SpoorRow *row, GMenuModel *menu);

/* The row's own control at its end, or NULL; and adding one. */
GtkWidget *spoor_row_get_control (SpoorRow *row);
void spoor_row_set_control (SpoorRow *row, GtkWidget *control);
