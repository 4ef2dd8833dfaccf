#include "app/widgets/ask-text.h"

#include "app/widgets/panel.h"
#include "view/dialogs.h"

typedef struct
{
  GtkEditable *entry;
  void (*entered) (const char *text, gpointer data);
  gpointer data;
} Question;

static void
on_answered (guint answer, gpointer data)
{
  const Question *question = data;

  if (answer == 1)
    question->entered (gtk_editable_get_text (question->entry), question->data);
}

void
spoor_ask_text (GtkWidget *parent,
                const char *heading,
                const char *body,
                const char *initial,
                const char *verb,
                void (*entered) (const char *text, gpointer data),
                gpointer data)
{
  const SpoorAnswer answers[] = { { _ ("_Cancel") }, { verb, SPOOR_ANSWER_SUGGESTED }, { NULL } };
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", initial, "activates-default", TRUE, NULL);
  Question *question = g_new (Question, 1);

  *question = (Question){ GTK_EDITABLE (entry), entered, data };
  g_object_set_data_full (G_OBJECT (entry), "question", question, g_free);
  spoor_widget_set_title (entry, heading);
  spoor_ask (parent, heading, body, entry, answers, on_answered, question);
}
