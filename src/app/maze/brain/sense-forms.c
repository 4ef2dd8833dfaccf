/* Sight, and the order that settles ties. */
#include "app/maze/brain/parts.h"

#define AT(member) offsetof (SightView, member)

/* A sight with its angle as a choice. */
typedef struct
{
  SpoorSight sight;
  int angle;
} SightView;

static const char *const shapes[] = { N_ ("Rows and columns"), N_ ("A cone"), N_ ("Blind"), NULL };
static const char *const angles[] = {
  N_ ("60°"), N_ ("90°"), N_ ("120°"), N_ ("180°"), N_ ("All round"), NULL
};
static const char *const directions[] = { N_ ("Up"), N_ ("Down"), N_ ("Left"), N_ ("Right"), NULL };

static const SpoorFormField sight_fields[] = {
  { SPOOR_FORM_CHOICE, AT (sight.shape), N_ ("Sight"), N_ ("The shape of what it can see"),
    .choices = shapes },
  { SPOOR_FORM_CHOICE, AT (angle), N_ ("Angle"), N_ ("How wide its cone is"), .choices = angles },
  { SPOOR_FORM_OPTIONAL_INT, AT (sight.range), N_ ("Range"),
    N_ ("How far it sees, in tiles; without this there is no limit"), 0, SPOOR_MAX_RANGE },
  { SPOOR_FORM_INT, AT (sight.every), N_ ("Looks every"), N_ ("The turns from one look to the next"), 1,
    SPOOR_MAX_PERIOD },
  { SPOOR_FORM_INT, AT (sight.every_tracking), N_ ("While tracking"),
    N_ ("The turns from one look to the next while it remembers a sighting"), 1, SPOOR_MAX_PERIOD },
  { SPOOR_FORM_FLAG, AT (sight.tracks_exit), N_ ("Sees which way they went"),
    N_ ("It notes the first tile that a player steps to out of its sight") },
  { 0 },
};

static const SpoorFormField order_fields[] = {
  { SPOOR_FORM_CHOICE, 0, N_ ("In a tie, first"), N_ ("The order of directions settles every tie"),
    .choices = directions },
  { SPOOR_FORM_CHOICE, sizeof (SpoorDirection), N_ ("Second"),
    N_ ("The order of directions settles every tie"), .choices = directions },
  { SPOOR_FORM_CHOICE, 2 * sizeof (SpoorDirection), N_ ("Third"),
    N_ ("The order of directions settles every tie"), .choices = directions },
  { 0 },
};

static SightView
view_sight (const SpoorSight *sight)
{
  SightView view = { *sight, 0 };

  while (spoor_cone_angles[view.angle] != sight->angle)
    view.angle++;
  return view;
}

SpoorForm *
spoor_sight_form_new (GtkBox *box, const char *title, SpoorFormChanged changed, gpointer data)
{
  return spoor_form_add (box, title, sight_fields, changed, data);
}

void
spoor_sight_form_show (SpoorForm *form, const SpoorSight *sight)
{
  SightView view = view_sight (sight);

  spoor_form_show (form, &view);
  for (const SpoorFormField *field = sight_fields + 1; field->title != NULL; field++)
    spoor_form_set_visible (form, field->offset,
                            field->offset == AT (angle) ? sight->shape == SPOOR_SIGHT_CONE
                                                        : sight->shape != SPOOR_SIGHT_NONE);
}

void
spoor_sight_form_store (SpoorForm *form, const SpoorFormField *field, SpoorSight *sight)
{
  SightView view = view_sight (sight);

  spoor_form_store (form, field, &view);
  *sight = view.sight;
  sight->angle = spoor_cone_angles[view.angle];
}

SpoorForm *
spoor_order_form_new (GtkBox *box, SpoorFormChanged changed, gpointer data)
{
  return spoor_form_add (box, NULL, order_fields, changed, data);
}

/* Choosing a direction for one place in the order swaps it with the one that was there. */
void
spoor_order_form_store (SpoorForm *form,
                        const SpoorFormField *field,
                        SpoorDirection order[SPOOR_N_DIRECTIONS])
{
  gssize changed = field - order_fields;
  SpoorDirection old = order[changed];

  spoor_form_store (form, field, order);
  for (int other = 0; other < SPOOR_N_DIRECTIONS; other++)
    if (other != changed && order[other] == order[changed])
      order[other] = old;
}
