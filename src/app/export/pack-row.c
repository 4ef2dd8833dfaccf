#include "app/export/pack-row.h"

#define MAX_PROBLEMS 5
#define MAX_RUNS 4

typedef struct
{
  SpoorPanel base;
  GtkImage *icon;
  GtkLabel *title;
  GtkLabel *details;
  GtkButton *solve;
} ExportRow;

static void
add_line (GString *text, const char *line)
{
  g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", line);
}

static void
add_runs (GString *text, const SpoorPackCheckEntry *entry)
{
  const GArray *results = entry->check->runs;
  g_autoptr (GString) line = g_string_new (NULL);
  guint n_passed = 0;

  /* Those that fail are among the problems. */
  for (guint i = 0; i < results->len; i++)
    if (g_array_index (results, SpoorRunResult, i).passed && n_passed++ < MAX_RUNS)
      {
        const SpoorRun *run = entry->level->runs->pdata[i];
        g_autofree char *ending =
            spoor_run_describe_result (run, &g_array_index (results, SpoorRunResult, i));

        g_string_append (line, line->len > 0 ? " · " : "");
        g_string_append_printf (line, _ ("%s: %s"), *run->name != '\0' ? run->name : _ ("Unnamed run"),
                                ending);
      }
  if (n_passed > MAX_RUNS)
    g_string_append_printf (
        g_string_append (line, " · "),
        g_dngettext (GETTEXT_PACKAGE, "%u more run passes", "%u more runs pass", n_passed - MAX_RUNS),
        n_passed - MAX_RUNS);
  if (n_passed > 0)
    add_line (text, line->str);
}

static void
add_problems (GString *text, const GPtrArray *problems)
{
  static const SpoorSeverity order[] = { SPOOR_SEVERITY_ERROR, SPOOR_SEVERITY_WARNING };
  guint n_shown = 0;

  for (gsize rank = 0; rank < G_N_ELEMENTS (order); rank++)
    for (guint i = 0; i < problems->len && n_shown < MAX_PROBLEMS; i++)
      if (((const SpoorProblem *) problems->pdata[i])->severity == order[rank])
        {
          add_line (text, ((const SpoorProblem *) problems->pdata[i])->message);
          n_shown++;
        }
  if (problems->len > n_shown)
    g_string_append_printf (
        g_string_append_c (text, '\n'),
        g_dngettext (GETTEXT_PACKAGE, "%u more problem", "%u more problems", problems->len - n_shown),
        problems->len - n_shown);
}

static char *
describe (const SpoorPackCheckEntry *entry)
{
  g_autofree char *search = entry->solution != NULL ? spoor_solution_explain (entry->solution) : NULL;
  GString *text;

  if (entry->check == NULL)
    return g_strdup (_ ("Checking…"));
  text = g_string_new (NULL);
  if (entry->check->can_run && !entry->check->has_winning_run)
    add_line (text, entry->is_queued ? _ ("Solving…")
                    : search != NULL ? search
                                     : _ ("No winning run shows that it can be won"));
  add_problems (text, entry->check->problems);
  add_runs (text, entry);
  return g_string_free (text, FALSE);
}

static void
show_icon (ExportRow *self, const SpoorCheck *check)
{
  const char *icon = "object-select-symbolic";
  const char *style = "success";

  if (check == NULL)
    {
      icon = "content-loading-symbolic";
      style = "dim-label";
    }
  else if (spoor_problems_count (check->problems, SPOOR_SEVERITY_ERROR) > 0)
    {
      icon = "dialog-error-symbolic";
      style = "error";
    }
  else if (check->problems->len > 0 || !check->has_winning_run)
    {
      icon = "dialog-warning-symbolic";
      style = "warning";
    }
  gtk_image_set_from_icon_name (self->icon, icon);
  gtk_widget_set_css_classes (GTK_WIDGET (self->icon), (const char *[]){ style, NULL });
}

void
spoor_export_row_show (GtkWidget *row, const SpoorPackCheckEntry *entry, guint index)
{
  ExportRow *self = (ExportRow *) spoor_panel_of (row);
  g_autofree char *title = g_strdup_printf ("%u  %s", index + 1, spoor_level_get_title (entry->level));
  g_autofree char *details = describe (entry);

  show_icon (self, entry->check);
  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->details, details);
  gtk_button_set_label (self->solve, entry->n_searches > 0 ? _ ("Search Longer") : _ ("Solve and Attach"));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->solve), "u", index);
  gtk_widget_set_visible (GTK_WIDGET (self->solve),
                          spoor_pack_check_entry_is_solvable (entry) && !entry->is_queued);
}

GtkWidget *
spoor_export_row_new (SpoorSession *session)
{
  static const SpoorPanelChild children[] = { SPOOR_PANEL_CHILD (ExportRow, icon),
                                              SPOOR_PANEL_CHILD (ExportRow, title),
                                              SPOOR_PANEL_CHILD (ExportRow, details),
                                              SPOOR_PANEL_CHILD (ExportRow, solve),
                                              { NULL } };
  static const SpoorPanelType type = { "export/pack-row.ui", sizeof (ExportRow), children };

  return spoor_panel_new (&type, session);
}
