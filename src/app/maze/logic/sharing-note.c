#include "app/maze/logic/sharing-note.h"

#include "base/system/job.h"
#include "edit/maze/pack-sharing.h"

typedef struct
{
  SpoorPanel base;
  GtkWidget *content;
  GtkLabel *note;
  GtkLabel *runs;
  GtkWidget *own;
  GtkWidget *share;
  GtkWidget *merge;
  SpoorDefinitionKind kind;
  char *name;
  SpoorJob job;
} SharingNote;

typedef struct
{
  char *text;
  bool is_bad;
} Verdict;

static void
free_verdict (gpointer data)
{
  g_free (((Verdict *) data)->text);
  g_free (data);
}

static gpointer
check_runs (gpointer input, GCancellable *cancellable)
{
  const GPtrArray *levels = input;
  g_autoptr (GString) failing = g_string_new (NULL);
  Verdict *verdict = g_new0 (Verdict, 1);
  guint n_runs = 0;
  guint n_failed = 0;

  for (guint i = 0; i < levels->len && !g_cancellable_is_cancelled (cancellable); i++)
    {
      SpoorLevel *level = levels->pdata[i];
      g_autoptr (SpoorCheck) check = level->runs->len > 0 ? spoor_check_level (level, cancellable) : NULL;
      guint n_passed = 0;

      for (guint run = 0; check != NULL && run < check->runs->len; run++)
        n_passed += g_array_index (check->runs, SpoorRunResult, run).passed;
      if (n_passed < level->runs->len && failing->len < 200)
        g_string_append_printf (failing, failing->len > 0 ? ", %s" : "%s", spoor_level_get_title (level));
      else if (n_passed < level->runs->len && !g_str_has_suffix (failing->str, "…"))
        g_string_append (failing, ", …");
      n_runs += level->runs->len;
      n_failed += level->runs->len - n_passed;
    }
  verdict->is_bad = n_failed > 0;
  if (n_failed > 0)
    verdict->text = g_strdup_printf (
        g_dngettext (GETTEXT_PACKAGE, "%u run fails, in: %s.", "%u runs fail, in: %s.", n_failed), n_failed,
        failing->str);
  else if (n_runs > 0)
    verdict->text = g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "The %u saved run there passes.",
                                                  "All %u saved runs there pass.", n_runs),
                                     n_runs);
  else
    verdict->text = g_strdup (_ ("There are no saved runs there to check."));
  return verdict;
}

static void
on_checked (gpointer result, gpointer owner)
{
  const Verdict *verdict = result;
  SharingNote *self = owner;

  gtk_label_set_text (self->runs, verdict->text);
  gtk_widget_set_css_classes (GTK_WIDGET (self->runs),
                              (const char *[]){ "caption", verdict->is_bad ? "error" : "dim-label", NULL });
  free_verdict (result);
}

static char *
describe (bool is_own, bool is_shared, guint n_users, guint n_copies)
{
  g_autofree char *touches = g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "A change touches %u level.", "A change touches %u levels.", n_users),
      n_users);
  g_autofree char *copies =
      g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u other level has an equal copy.",
                                    "%u other levels have an equal copy.", n_copies),
                       n_copies);

  return g_strjoin (" ",
                    is_own      ? _ ("It is this level’s own.")
                    : is_shared ? _ ("It belongs to the pack.")
                                : _ ("Your first change gives the pack its own copy."),
                    is_own ? _ ("A change touches no other level.") : touches, n_copies > 0 ? copies : NULL,
                    NULL);
}

static void
update (SpoorPanel *panel, SpoorChanges changes)
{
  static const SpoorJobType job = { check_runs, (GDestroyNotify) g_ptr_array_unref, free_verdict,
                                    on_checked };
  SharingNote *self = (SharingNote *) panel;
  const SpoorMazeLevel *level = spoor_session_get_maze (panel->session);
  SpoorDefinition definition = self->name != NULL ? spoor_maze_find_definition (level, self->kind, self->name)
                                                  : (SpoorDefinition){ 0 };
  bool is_own = spoor_maze_owns (level, definition);
  bool is_shared = spoor_maze_is_shared (level, definition.value);
  g_autoptr (GPtrArray) users = NULL;
  g_autofree char *note = NULL;
  guint n_copies;

  spoor_job_cancel (&self->job);
  gtk_widget_set_visible (self->content,
                          definition.value != NULL &&
                              !spoor_pack_is_level (spoor_document_get_pack (panel->document)));
  if (!gtk_widget_get_visible (self->content))
    return;
  users = spoor_document_list_users (panel->document, self->kind, self->name);
  n_copies = spoor_document_count_equal_copies (panel->document, self->kind, self->name);
  note = describe (is_own, is_shared, users->len, n_copies);
  gtk_label_set_text (self->note, note);
  gtk_widget_set_visible (self->own, !is_own);
  gtk_widget_set_visible (self->share, is_own && n_copies == 0);
  gtk_widget_set_visible (self->merge, n_copies > 0 && (is_own || is_shared));
  gtk_widget_set_visible (GTK_WIDGET (self->runs), is_shared && users->len > 0);
  if (!is_shared || users->len == 0)
    return;
  gtk_label_set_text (self->runs, _ ("Checking…"));
  spoor_job_start (&self->job, &job, g_steal_pointer (&users), self);
}

static void
make_own (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const SharingNote *self = data;

  spoor_document_make_own (self->base.document, self->kind, self->name);
}

static void
share (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const SharingNote *self = data;
  bool merges = g_str_equal (g_action_get_name (G_ACTION (action)), "merge");

  if (!(merges ? spoor_document_merge_copies : spoor_document_share) (self->base.document, self->kind,
                                                                      self->name))
    spoor_session_notice (self->base.session, _ ("Some level of the pack has no room for it"));
}

static void
clear (SpoorPanel *panel)
{
  spoor_job_cancel (&((SharingNote *) panel)->job);
  g_free (((SharingNote *) panel)->name);
}

SpoorPanel *
spoor_sharing_note_new (SpoorSession *session, SpoorDefinitionKind kind, GtkBox *box)
{
  static const SpoorPanelChild children[] = { SPOOR_PANEL_CHILD (SharingNote, content),
                                              SPOOR_PANEL_CHILD (SharingNote, note),
                                              SPOOR_PANEL_CHILD (SharingNote, runs),
                                              SPOOR_PANEL_CHILD (SharingNote, own),
                                              SPOOR_PANEL_CHILD (SharingNote, share),
                                              SPOOR_PANEL_CHILD (SharingNote, merge),
                                              { NULL } };
  static const GActionEntry actions[] = {
    { "own", make_own }, { "share", share }, { "merge", share }, { NULL }
  };
  static const SpoorPanelType type = { "maze/logic/sharing-note.ui",
                                       sizeof (SharingNote),
                                       children,
                                       "sharing",
                                       actions,
                                       SPOOR_CHANGED_DOCUMENT,
                                       NULL,
                                       update,
                                       clear };
  SharingNote *self = (SharingNote *) spoor_panel_of (spoor_panel_new (&type, session));

  self->kind = kind;
  gtk_box_append (box, self->base.widget);
  return &self->base;
}

void
spoor_sharing_note_show (SpoorPanel *note, const char *name)
{
  SharingNote *self = (SharingNote *) note;

  if (g_strcmp0 (name, self->name) == 0)
    return;
  spoor_set_text (&self->name, name);
  spoor_panel_refresh (note);
}
