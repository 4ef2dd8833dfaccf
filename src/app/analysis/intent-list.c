#include "app/analysis/intent-list.h"

#include "app/widgets/row.h"

typedef struct
{
  SpoorPanel base;
  GtkListBox *rows;
  GtkWidget *about;
  GtkWidget *add;
  const SpoorIntentJob *judging;
} IntentList;

static const SpoorJudgement *
get_judgement (const IntentList *self, guint index)
{
  const GArray *judgements = self->judging->judgements;

  return judgements != NULL && index < judgements->len ? &g_array_index (judgements, SpoorJudgement, index)
                                                       : NULL;
}

static void
show_intent (IntentList *self, guint index)
{
  static const SpoorRowContent looks[] = {
    [SPOOR_INTENT_UNDECIDED] = { "dialog-question-symbolic", .style = "doubtful" },
    [SPOOR_INTENT_HOLDS] = { "object-select-symbolic", .style = "good" },
    [SPOOR_INTENT_BROKEN] = { "action-unavailable-symbolic", .style = "bad" },
  };
  const SpoorLevel *level = self->judging->level;
  const SpoorJudgement *judgement = get_judgement (self, index);
  SpoorIntentStatus status = judgement != NULL ? judgement->status : SPOOR_INTENT_UNDECIDED;
  g_autofree char *title = spoor_intent_describe (level->intents->pdata[index], level);
  g_autofree char *removal = g_strdup_printf (_ ("Remove “%s”"), title);
  SpoorRowContent content = looks[status];
  SpoorRow *row;

  if (status == SPOOR_INTENT_UNDECIDED && spoor_intent_job_is_searching (self->judging))
    content = (SpoorRowContent){ "content-loading-symbolic", .subtitle = _ ("Checking…") };
  else
    content.subtitle = judgement != NULL ? judgement->reason : _ ("Not decided");
  content.title = title;
  content.is_activatable = judgement != NULL && judgement->win != NULL;
  content.tooltip = content.is_activatable ? _ ("Open this win in the debugger") : NULL;
  row = spoor_rows_set (self->rows, index, &content);
  if (spoor_row_get_control (row) == NULL)
    spoor_row_set_control (row,
                           g_object_new (GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic", "has-frame",
                                         FALSE, "action-target", g_variant_new_uint32 (index), "action-name",
                                         "intents.remove", NULL));
  spoor_widget_set_title (spoor_row_get_control (row), removal);
}

static void
update (SpoorPanel *panel, SpoorChanges changes)
{
  IntentList *self = (IntentList *) panel;
  guint count = self->judging->level != NULL ? self->judging->level->intents->len : 0;

  for (guint i = 0; i < count; i++)
    show_intent (self, i);
  spoor_rows_trim (self->rows, count);
  gtk_widget_set_visible (self->about, count == 0);
  gtk_widget_set_sensitive (self->add, count < SPOOR_MAX_INTENTS);
}

static void
on_row_activated (IntentList *self, GtkListBoxRow *row)
{
  const SpoorLevel *level = self->judging->level;
  guint index = spoor_row_get_index (row);
  const SpoorJudgement *judgement = get_judgement (self, index);
  g_autofree char *title = spoor_intent_describe (level->intents->pdata[index], level);
  g_autofree char *name = g_strdup_printf (
      judgement->status == SPOOR_INTENT_BROKEN ? _ ("Breaks “%s”") : _ ("Shows “%s”"), title);
  g_autoptr (GArray) win = g_array_ref (judgement->win);

  gtk_widget_activate_action (self->base.widget, "verdict.close", NULL);
  spoor_session_debug (self->base.session, name, win, level->seed, 0);
}

static void
remove_intent (GSimpleAction *action, GVariant *index, gpointer data)
{
  IntentList *self = data;
  g_autoptr (SpoorLevel) level = spoor_level_copy (spoor_session_get_level (self->base.session));

  if (g_variant_get_uint32 (index) >= level->intents->len)
    return;
  g_ptr_array_remove_index (level->intents, g_variant_get_uint32 (index));
  gtk_widget_set_sensitive (self->add, TRUE);
  gtk_widget_grab_focus (self->add);
  spoor_document_commit_level (self->base.document, level, _ ("Remove Intent"), NULL);
}

GtkWidget *
spoor_intent_list_new (SpoorSession *session, const SpoorIntentJob *judging)
{
  static const SpoorPanelChild children[] = { SPOOR_PANEL_CHILD (IntentList, rows),
                                              SPOOR_PANEL_CHILD (IntentList, about),
                                              SPOOR_PANEL_CHILD (IntentList, add),
                                              { NULL } };
  static const GActionEntry actions[] = { { "remove", remove_intent, "u" }, { NULL } };
  static const SpoorPanelType type = {
    "analysis/intent-list.ui", sizeof (IntentList), children, "intents", actions,
    SPOOR_CHANGED_LEVEL,       .update = update
  };
  IntentList *self = (IntentList *) spoor_panel_of (spoor_panel_new (&type, session));

  self->judging = judging;
  g_signal_connect_swapped (self->rows, "row-activated", G_CALLBACK (on_row_activated), self);
  return self->base.widget;
}
