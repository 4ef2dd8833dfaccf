/* The course's own settings, shown while no obstacle is selected. */
#include "app/course/parts.h"
#include "app/widgets/form.h"
#include "app/widgets/level-form.h"

#define AT(member) offsetof (SpoorCourseLevel, member)

static const char *const sides[] = { N_ ("The left"), N_ ("The right"), NULL };

static const SpoorFormField board[] = {
  { SPOOR_FORM_INT, AT (width), N_ ("Length"), N_ ("Pixels from end to end"), SPOOR_MIN_COURSE_SIDE,
    SPOOR_MAX_COURSE_SIDE, .step = 20 },
  { SPOOR_FORM_INT, AT (height), N_ ("Height"), N_ ("Pixels between the mirrors"), SPOOR_MIN_COURSE_SIDE,
    SPOOR_MAX_COURSE_SIDE, .step = 20 },
  { SPOOR_FORM_CHOICE, AT (from), N_ ("Shoot from"),
    N_ ("The start, the threads and the goal change ends; obstacles stay"), .choices = sides },
  { SPOOR_FORM_NUMBER, AT (start), N_ ("Start length"),
    N_ ("The first shot begins in the middle of the start area"), SPOOR_MIN_START, SPOOR_MAX_COURSE_SIDE,
    .step = 10 },
  { 0 },
};

static const SpoorFormField goal[] = {
  { SPOOR_FORM_NUMBER, AT (goal.width), N_ ("Goal length"),
    N_ ("A shot that stops in the goal area wins a bonus move"), 1, SPOOR_MAX_COURSE_SIDE, .step = 10 },
  { SPOOR_FORM_NUMBER, AT (goal.gap), N_ ("Mouth height"),
    N_ ("The gap that the funnel leaves; the shuttle is 16 across"), 1, SPOOR_MAX_COURSE_SIDE, .step = 4 },
  { SPOOR_FORM_NUMBER, AT (goal.centre), N_ ("Mouth centre"), N_ ("Pixels from the top"), 0,
    SPOOR_MAX_COURSE_SIDE, .step = 4 },
  { 0 },
};

static const SpoorFormField threads[] = {
  { SPOOR_FORM_NUMBER, AT (threads.spacing), N_ ("Thread spacing"), N_ ("Pixels from one thread to the next"),
    1, SPOOR_MAX_COURSE_SIDE },
  { SPOOR_FORM_NUMBER, AT (threads.drag), N_ ("Thread drag"), N_ ("The speed that each crossing takes"), 0,
    SPOOR_MAX_THREAD_DRAG },
  { 0 },
};

static const SpoorFormField game[] = {
  { SPOOR_FORM_INT, AT (moves), N_ ("Moves"), N_ ("How many shots the player starts with"), 1,
    SPOOR_MAX_COURSE_MOVES },
  { SPOOR_FORM_INT, AT (loop_limit), N_ ("Loops that score"), N_ ("Further loops on a course earn nothing"),
    0, SPOOR_MAX_LOOP_LIMIT },
  { SPOOR_FORM_FLAG, AT (endless), N_ ("Endless"), N_ ("Each completed course brings a generated one") },
  { 0 },
};

static const struct
{
  const char *title;
  const SpoorFormField *fields;
} groups[] = { { N_ ("Threads"), threads },
               { N_ ("Goal"), goal },
               { N_ ("Board"), board },
               { N_ ("Rules of the Game"), game } };

typedef struct
{
  SpoorPanel base;
  GtkWidget *content;
  SpoorForm *forms[G_N_ELEMENTS (groups)];
} CourseSettings;

static void
on_changed (SpoorForm *form, const SpoorFormField *field, gpointer data)
{
  SpoorPanel *panel = data;
  const SpoorCourseLevel *old = spoor_course_level (spoor_session_get_level (panel->session));
  g_autoptr (SpoorCourseLevel) course = NULL;

  if (!spoor_session_has_course (panel->session))
    return;
  course = spoor_course_level_copy (old);
  spoor_form_store (form, field, course);

  /* The mouth keeps its place between the mirrors. */
  if (course->height != old->height)
    course->goal.centre = MIN (round (old->goal.centre * course->height / old->height), course->height);
  spoor_document_commit_level (panel->document, &course->base, _ (field->title), field);
}

static void
init (SpoorPanel *panel)
{
  CourseSettings *self = (CourseSettings *) panel;

  self->content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  gtk_box_append (GTK_BOX (panel->widget), self->content);
  gtk_box_append (GTK_BOX (self->content), spoor_level_form_new (panel->session));
  for (gsize i = 0; i < G_N_ELEMENTS (groups); i++)
    {
      self->forms[i] = spoor_form_new (_ (groups[i].title), groups[i].fields, on_changed, self);
      gtk_box_append (GTK_BOX (self->content), GTK_WIDGET (self->forms[i]));
    }
}

static void
update (SpoorPanel *panel, SpoorChanges changes)
{
  CourseSettings *self = (CourseSettings *) panel;
  const SpoorCourseEditor *editor = spoor_session_get_course_editor (panel->session);

  gtk_widget_set_visible (self->content, editor->selection->len == 0);
  for (gsize i = 0; i < G_N_ELEMENTS (groups) && (changes & ~SPOOR_CHANGED_EDITOR); i++)
    spoor_form_show (self->forms[i], spoor_document_get_shown_level (panel->document));
}

GtkWidget *
spoor_course_settings_new (SpoorSession *session)
{
  static const SpoorPanelType type = { "widgets/column.ui", sizeof (CourseSettings),
                                       .watches =
                                           SPOOR_CHANGED_LEVEL | SPOOR_CHANGED_PREVIEW | SPOOR_CHANGED_EDITOR,
                                       init, update };

  return spoor_panel_new (&type, session);
}
