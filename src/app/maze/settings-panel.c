/* The maze's settings, shown while no actor is selected. */
#include "app/maze/parts.h"
#include "app/widgets/form.h"
#include "app/widgets/level-form.h"
#include "edit/maze/paint.h"

#define USUAL_SURVIVAL 100 /* turns */
#define AT(member) offsetof (SpoorMazeSettings, member)

typedef struct
{
  SpoorPanel base;
  GtkWidget *content;
  GtkLabel *size;
  GtkBox *forms;
  SpoorForm *form;
} SettingsPanel;

static const char *const themes[] = { N_ ("Labyrinth"),  N_ ("Mine"),  N_ ("Arcade"),
                                      N_ ("Playground"), N_ ("Heist"), NULL };
static const char *const goals[] = { N_ ("Bring the item home"),  N_ ("Reach an exit"),
                                     N_ ("Collect everything"),   N_ ("Score the most"),
                                     N_ ("Survive to the limit"), NULL };
static const char *const penalties[] = { N_ ("A life"), N_ ("A point"), NULL };

static const SpoorFormField fields[] = {
  { SPOOR_FORM_CHOICE, AT (theme), N_ ("Look"), N_ ("Changes the art, never the rules"), .choices = themes },
  { SPOOR_FORM_CHOICE, AT (goal), N_ ("Goal"), N_ ("What ends the level"), .choices = goals },
  { SPOOR_FORM_NUMBER, AT (turns_per_second), N_ ("Turns a second"),
    N_ ("The pace in the player; 0 is a turn for each key press"), 0, SPOOR_MAX_TURNS_PER_SECOND },
  { SPOOR_FORM_OPTIONAL_INT, AT (turn_limit), N_ ("Turn limit"), N_ ("The game ends after this turn"), 1,
    SPOOR_MAX_PERIOD, .step = 10 },
  { SPOOR_FORM_FLAG, AT (trail), N_ ("Scent trail"), N_ ("Players leave dots that enemies can follow") },
  { SPOOR_FORM_FLAG, AT (wrap), N_ ("Wrap round the edges"),
    N_ ("A step off one edge arrives at the opposite one") },
  { SPOOR_FORM_INT, AT (lives), N_ ("Lives"), N_ ("What each player starts with"), 1, SPOOR_MAX_LIVES },
  { SPOOR_FORM_CHOICE, AT (penalty), N_ ("A catch costs"), N_ ("What a caught player loses"),
    .choices = penalties },
  { SPOOR_FORM_INT, AT (grace), N_ ("Safe turns"), N_ ("How long a caught player cannot be caught again"), 0,
    SPOOR_MAX_PERIOD },
  { SPOOR_FORM_FLAG, AT (respawn), N_ ("Respawn at the start"),
    N_ ("A caught player goes back to the start tile") },
  { SPOOR_FORM_FLAG, AT (regroup), N_ ("Enemies regroup"),
    N_ ("After a catch, every enemy is as at the start") },
  { 0 },
};

static void
on_changed (SpoorForm *form, const SpoorFormField *field, gpointer data)
{
  SpoorPanel *panel = data;
  g_autoptr (SpoorMazeLevel) level = spoor_session_copy_maze (panel->session);

  spoor_form_store (form, field, &level->settings);
  if (field->offset == AT (goal) && level->settings.goal == SPOOR_GOAL_SURVIVE &&
      level->settings.turn_limit == 0)
    level->settings.turn_limit = USUAL_SURVIVAL;
  spoor_document_commit_level (panel->document, &level->base, _ (field->title), field);
}

static void
resize (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  spoor_resize_dialog_show (((SpoorPanel *) data)->session, ((SpoorPanel *) data)->widget);
}

static void
fill_corridors (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SpoorPanel *panel = data;
  g_autoptr (SpoorMazeLevel) level = spoor_session_copy_maze (panel->session);
  guint count = spoor_maze_fill_corridors (level);

  if (count == 0)
    {
      spoor_session_notice (panel->session, _ ("No player can reach any bare floor"));
      return;
    }
  spoor_document_commit_level (panel->document, &level->base, _ ("Fill Corridors with Gems"), NULL);
  spoor_session_notice (panel->session,
                        g_dngettext (GETTEXT_PACKAGE, "%u gem was laid", "%u gems were laid", count), count);
}

static void
init (SpoorPanel *panel)
{
  SettingsPanel *self = (SettingsPanel *) panel;

  self->form = spoor_form_new (_ ("Rules of the Game"), fields, on_changed, self);
  gtk_box_prepend (GTK_BOX (self->content), spoor_merge_offer_new (panel->session));
  gtk_box_prepend (GTK_BOX (self->content), spoor_level_form_new (panel->session));
  gtk_box_append (self->forms, GTK_WIDGET (self->form));
}

static void
update (SpoorPanel *panel, SpoorChanges changes)
{
  SettingsPanel *self = (SettingsPanel *) panel;
  const SpoorMazeEditor *editor = spoor_session_get_maze_editor (panel->session);
  const SpoorMazeLevel *level = spoor_session_get_maze (panel->session);
  g_autofree char *size = NULL;

  gtk_widget_set_visible (self->content, editor->area.width > 0 || editor->actors->len == 0);
  if (!(changes & SPOOR_CHANGED_LEVEL))
    return;
  size = g_strdup_printf (_ ("%d × %d Tiles"), level->grid.width, level->grid.height);
  gtk_label_set_text (self->size, size);
  spoor_form_show (self->form, &level->settings);
}

GtkWidget *
spoor_settings_panel_new (SpoorSession *session)
{
  static const SpoorPanelChild children[] = { SPOOR_PANEL_CHILD (SettingsPanel, content),
                                              SPOOR_PANEL_CHILD (SettingsPanel, size),
                                              SPOOR_PANEL_CHILD (SettingsPanel, forms),
                                              { NULL } };
  static const GActionEntry actions[] = { { "resize", resize },
                                          { "fill-corridors", fill_corridors },
                                          { NULL } };
  static const SpoorPanelType type = { "maze/settings.ui",
                                       sizeof (SettingsPanel),
                                       children,
                                       "maze",
                                       actions,
                                       SPOOR_CHANGED_LEVEL | SPOOR_CHANGED_EDITOR,
                                       init,
                                       update };

  return spoor_panel_new (&type, session);
}
