/* The selected obstacles' properties. */
#include "app/course/parts.h"
#include "app/widgets/form.h"
#include "edit/course/selection.h"

#define AT(member) offsetof (Values, member)
#define SMALLEST_SIZE 1

/* What the forms show of a selection. */
typedef struct
{
  SpoorObstacleType type;
  double strength;
  SpoorPoint centre;
  double radius;
  SpoorPoint size;
  char *properties;
  SpoorPoint corner;
} Values;

typedef struct
{
  SpoorPanel base;
  SpoorForm *form;
  SpoorForm *corner;
} ObstaclePanel;

static const SpoorFormField fields[] = {
  { SPOOR_FORM_CHOICE, AT (type), N_ ("Type"), N_ ("What it does to the shuttle") },
  { SPOOR_FORM_NUMBER, AT (strength), N_ ("Strength"),
    N_ ("Pits play well from 300 to 1,600, bulges from 300 to 1,200, and slow zones from 100 to 400"), 0,
    SPOOR_MAX_STRENGTH, .step = 50 },
  { SPOOR_FORM_NUMBER, AT (centre.x), N_ ("Centre x"), N_ ("Pixels from the left"), -SPOOR_MAX_COORDINATE,
    SPOOR_MAX_COORDINATE },
  { SPOOR_FORM_NUMBER, AT (centre.y), N_ ("Centre y"), N_ ("Pixels from the top"), -SPOOR_MAX_COORDINATE,
    SPOOR_MAX_COORDINATE },
  { SPOOR_FORM_NUMBER, AT (radius), N_ ("Radius"), N_ ("Pixels from the centre to the edge"),
    SPOOR_MIN_RADIUS, SPOOR_MAX_RADIUS },
  { SPOOR_FORM_NUMBER, AT (size.x), N_ ("Width"), N_ ("Pixels from its left to its right"), SMALLEST_SIZE,
    2 * SPOOR_MAX_COORDINATE },
  { SPOOR_FORM_NUMBER, AT (size.y), N_ ("Height"), N_ ("Pixels from its top to its bottom"), SMALLEST_SIZE,
    2 * SPOOR_MAX_COORDINATE },
  { SPOOR_FORM_PROPERTIES, AT (properties), N_ ("Properties"), N_ ("Any JSON object, for your own engine") },
  { 0 },
};

static const SpoorFormField corner_fields[] = {
  { SPOOR_FORM_NUMBER, AT (corner.x), N_ ("Corner x"), N_ ("Pixels from the left"), -SPOOR_MAX_COORDINATE,
    SPOOR_MAX_COORDINATE },
  { SPOOR_FORM_NUMBER, AT (corner.y), N_ ("Corner y"), N_ ("Pixels from the top"), -SPOOR_MAX_COORDINATE,
    SPOOR_MAX_COORDINATE },
  { 0 },
};

/* The first field of the selection speaks for all, or with none the first barrier. `properties` is borrowed.
 */
static Values
get_values (const SpoorCourseEditor *editor, const SpoorCourseLevel *course)
{
  const SpoorObstacle *first = spoor_course_get_obstacle (course, spoor_course_get_selected (editor, 0));
  SpoorBox box = spoor_course_selection_get_box (editor, course);

  for (guint i = 1; i < editor->selection->len && spoor_obstacle_is_solid (first); i++)
    first = spoor_course_get_obstacle (course, spoor_course_get_selected (editor, i));
  return (Values){ first->type,
                   first->strength,
                   spoor_course_selection_get_pivot (editor, course),
                   spoor_round_to (first->radius, 10),
                   { MAX (spoor_round_to (box.right - box.left, 10), SMALLEST_SIZE),
                     MAX (spoor_round_to (box.bottom - box.top, 10), SMALLEST_SIZE) },
                   first->properties,
                   editor->corner != SPOOR_NO_CORNER && (guint) editor->corner < first->n_points
                       ? first->points[editor->corner]
                       : first->centre };
}

static void
set_trait (SpoorObstacle *obstacle, gsize offset, const Values *values)
{
  if (offset == AT (properties))
    spoor_set_text (&obstacle->properties, values->properties);
  else if (offset == AT (strength) && !spoor_obstacle_is_solid (obstacle))
    obstacle->strength = values->strength;
  else if (offset == AT (type))
    {
      /* A strength that the designer chose stays. */
      if (spoor_obstacle_is_solid (obstacle) || spoor_obstacle_traits[values->type].is_solid ||
          obstacle->strength == spoor_obstacle_traits[obstacle->type].default_strength)
        obstacle->strength = spoor_obstacle_traits[values->type].default_strength;
      obstacle->type = values->type;
    }
}

static void
on_changed (SpoorForm *form, const SpoorFormField *field, gpointer data)
{
  SpoorCourseEditor *editor = spoor_session_get_course_editor (((SpoorPanel *) data)->session);
  g_autoptr (SpoorCourseLevel) course = NULL;
  Values old;
  Values values;

  /* A spin button also speaks up as it loses the focus, by when the selection may be gone. */
  if (!spoor_session_has_course (((SpoorPanel *) data)->session) || editor->selection->len == 0 ||
      (form == ((ObstaclePanel *) data)->corner && editor->corner == SPOOR_NO_CORNER))
    return;
  course = spoor_course_level_copy (spoor_course_editor_get_base (editor));
  values = old = get_values (editor, course);
  values.properties = NULL;
  spoor_form_store (form, field, &values);
  if (field->offset >= AT (corner))
    spoor_course_move_corner (editor, course, editor->corner, values.corner);
  else if (field->offset >= AT (centre) && field->offset <= AT (size.y))
    spoor_course_selection_transform (
        editor, course,
        (SpoorTransform){ old.centre,
                          { values.radius / old.radius * values.size.x / old.size.x,
                            values.radius / old.radius * values.size.y / old.size.y },
                          .shift = spoor_point_sub (values.centre, old.centre) });
  else
    for (guint i = 0; i < editor->selection->len; i++)
      set_trait (spoor_course_edit_obstacle (course, spoor_course_get_selected (editor, i)), field->offset,
                 &values);
  g_free (values.properties);
  spoor_editor_commit (&editor->base, &course->base, _ (field->title), field);
}

static void
init (SpoorPanel *panel)
{
  ObstaclePanel *self = (ObstaclePanel *) panel;
  const char *types[SPOOR_N_OBSTACLE_TYPES + 1] = { NULL };

  for (int type = 0; type < SPOOR_N_OBSTACLE_TYPES; type++)
    types[type] = _ (spoor_obstacle_traits[type].title);
  self->form = spoor_form_new (NULL, fields, on_changed, self);
  self->corner = spoor_form_new (NULL, corner_fields, on_changed, self);
  spoor_form_set_choices (self->form, AT (type), types);
  gtk_box_append (GTK_BOX (panel->widget), GTK_WIDGET (self->form));
  gtk_box_append (GTK_BOX (panel->widget), GTK_WIDGET (self->corner));
}

static void
update (SpoorPanel *panel, SpoorChanges changes)
{
  ObstaclePanel *self = (ObstaclePanel *) panel;
  const SpoorCourseEditor *editor = spoor_session_get_course_editor (panel->session);
  const SpoorCourseLevel *course = spoor_course_editor_get_course (editor);
  guint count = editor->selection->len;
  g_autofree char *title = NULL;
  g_autofree char *corner = g_strdup_printf (_ ("Corner %d"), editor->corner + 1);
  const SpoorObstacle *sole;
  Values values;

  if (count > 0 && spoor_course_get_selected (editor, count - 1) >= course->obstacles->len)
    count = 0;
  gtk_widget_set_visible (GTK_WIDGET (self->form), count > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->corner), count > 0 && editor->corner != SPOOR_NO_CORNER);
  if (count == 0)
    return;
  values = get_values (editor, course);
  sole = spoor_course_get_sole (editor, course);
  title = sole != NULL
              ? spoor_obstacle_describe (sole, spoor_course_get_selected (editor, 0))
              : g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u Obstacle", "%u Obstacles", count), count);
  spoor_form_set_title (self->form, title);
  spoor_form_set_title (self->corner, corner);
  spoor_form_set_visible (self->form, AT (strength), !spoor_obstacle_traits[values.type].is_solid);
  spoor_form_set_visible (self->form, AT (radius), sole != NULL && sole->n_points == 0);
  spoor_form_set_visible (self->form, AT (size.x), sole != NULL && sole->n_points > 0);
  spoor_form_set_visible (self->form, AT (size.y), sole != NULL && sole->n_points > 0);
  spoor_form_show (self->form, &values);
  spoor_form_show (self->corner, &values);
}

GtkWidget *
spoor_obstacle_panel_new (SpoorSession *session)
{
  static const SpoorPanelType type = { "widgets/column.ui", sizeof (ObstaclePanel),
                                       .watches = SPOOR_CHANGED_LEVEL | SPOOR_CHANGED_EDITOR, init, update };

  return spoor_panel_new (&type, session);
}
