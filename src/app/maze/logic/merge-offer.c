/* The offer to merge all the equal copies in a pack whose levels each hold their own definitions. */
#include "app/maze/parts.h"
#include "base/system/job.h"
#include "edit/maze/pack-sharing.h"

typedef struct
{
  SpoorPanel base;
  GtkWidget *content;
  GtkLabel *note;
  SpoorJob job;
} MergeOffer;

static gpointer
count_copied (gpointer pack, GCancellable *cancellable)
{
  return GUINT_TO_POINTER (spoor_pack_count_copied (pack));
}

static void
on_counted (gpointer result, gpointer owner)
{
  MergeOffer *self = owner;
  guint count = GPOINTER_TO_UINT (result);
  g_autofree char *note = g_strdup_printf (
      g_dngettext (
          GETTEXT_PACKAGE,
          "%u brain, tile type or counter is the same in several levels. Merge its copies to tune it once for all.",
          "%u brains, tile types and counters are the same in several levels. Merge their copies to tune each once for all.",
          count),
      count);

  gtk_label_set_text (self->note, note);
  gtk_widget_set_visible (self->content, count > 0);
}

static void
update (SpoorPanel *panel, SpoorChanges changes)
{
  static const SpoorJobType job = { count_copied, (GDestroyNotify) spoor_pack_unref, NULL, on_counted };
  MergeOffer *self = (MergeOffer *) panel;
  SpoorPack *pack = spoor_document_get_pack (panel->document);

  spoor_job_cancel (&self->job);
  if (spoor_pack_is_level (pack))
    gtk_widget_set_visible (self->content, FALSE);
  else
    spoor_job_start (&self->job, &job, spoor_pack_ref (pack), self);
}

static void
merge (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const SpoorPanel *panel = data;

  spoor_session_notice (panel->session, "%s",
                        spoor_document_merge_all_copies (panel->document)
                            ? _ ("The pack now keeps one of each; no level plays differently")
                            : _ ("Some level of the pack has no room for them all"));
}

static void
clear (SpoorPanel *panel)
{
  spoor_job_cancel (&((MergeOffer *) panel)->job);
}

GtkWidget *
spoor_merge_offer_new (SpoorSession *session)
{
  static const SpoorPanelChild children[] = { SPOOR_PANEL_CHILD (MergeOffer, content),
                                              SPOOR_PANEL_CHILD (MergeOffer, note),
                                              { NULL } };
  static const GActionEntry actions[] = { { "merge", merge }, { NULL } };
  static const SpoorPanelType type = { "maze/logic/merge-offer.ui",
                                       sizeof (MergeOffer),
                                       children,
                                       "copies",
                                       actions,
                                       SPOOR_CHANGED_DOCUMENT,
                                       NULL,
                                       update,
                                       clear };

  return spoor_panel_new (&type, session);
}
