#include "course/board.h"

#include "course/contact.h"

#define COLUMN_WIDTH 32

typedef struct
{
  SpoorBox reach; /* where the piece's centre must be to meet it */
  int part;
  const SpoorObstacle *obstacle;
  SpoorForceField *field; /* NULL for a barrier */
} Entry;

/* What is within reach of one upright strip of the board: arrays of Entry, or NULL. */
typedef struct
{
  GArray *fields;
  GArray *barriers;
} Column;

struct SpoorBoard
{
  SpoorCourseLevel *course;
  GPtrArray *funnel;
  GPtrArray *fields;
  gsize budget;
  const SpoorInterrupt *interrupt; /* may be NULL */
  int n_columns;
  Column *columns;
};

static int
get_column (const SpoorBoard *board, double x)
{
  return (int) CLAMP (x / COLUMN_WIDTH, 0, board->n_columns - 1);
}

static void
add_entry (SpoorBoard *board, const SpoorObstacle *obstacle, int part)
{
  Entry entry = { spoor_box_grow (obstacle->box, SPOOR_PIECE_RADIUS + 1), part, obstacle, NULL };

  if (!spoor_obstacle_is_solid (obstacle))
    {
      entry.field = spoor_force_field_new (board->course, obstacle, &board->budget);
      g_ptr_array_add (board->fields, entry.field);
    }
  for (int i = get_column (board, entry.reach.left); i <= get_column (board, entry.reach.right); i++)
    {
      GArray **entries = entry.field != NULL ? &board->columns[i].fields : &board->columns[i].barriers;

      if (*entries == NULL)
        *entries = g_array_new (FALSE, FALSE, sizeof (Entry));
      g_array_append_val (*entries, entry);
    }
}

SpoorBoard *
spoor_board_new (const SpoorCourseLevel *course)
{
  SpoorBoard *board = g_new0 (SpoorBoard, 1);

  board->course = spoor_course_level_ref (course);
  board->funnel = spoor_obstacles_new ();
  board->fields = g_ptr_array_new_with_free_func ((GDestroyNotify) spoor_force_field_free);
  board->budget = SPOOR_ROW_SUM_BUDGET;
  board->n_columns = course->width / COLUMN_WIDTH + 1;
  board->columns = g_new0 (Column, board->n_columns);
  for (guint i = 0; i < course->obstacles->len; i++)
    add_entry (board, spoor_course_get_obstacle (course, i), (int) i);
  for (int lower = 0; lower < 2; lower++)
    {
      SpoorObstacle *half = spoor_course_make_funnel (course, lower);

      if (half == NULL)
        continue;
      g_ptr_array_add (board->funnel, half);
      add_entry (board, half, SPOOR_PART_FUNNEL);
    }
  return board;
}

void
spoor_board_free (SpoorBoard *board)
{
  for (int i = 0; i < board->n_columns; i++)
    {
      g_clear_pointer (&board->columns[i].fields, g_array_unref);
      g_clear_pointer (&board->columns[i].barriers, g_array_unref);
    }
  g_free (board->columns);
  g_ptr_array_unref (board->fields);
  g_ptr_array_unref (board->funnel);
  spoor_course_level_unref (board->course);
  g_free (board);
}

const SpoorCourseLevel *
spoor_board_get_course (const SpoorBoard *board)
{
  return board->course;
}

void
spoor_board_set_budget (SpoorBoard *board, gsize bytes)
{
  board->budget = bytes;
}

void
spoor_board_set_interrupt (SpoorBoard *board, const SpoorInterrupt *interrupt)
{
  board->interrupt = interrupt;
}

bool
spoor_board_is_interrupted (const SpoorBoard *board)
{
  return board->interrupt != NULL && spoor_interrupt_is_due (board->interrupt);
}

SpoorForce
spoor_board_get_force (SpoorBoard *board, SpoorPoint at, GArray *shares)
{
  const GArray *entries = board->columns[get_column (board, at.x)].fields;
  SpoorBox here = { at.x, at.y, at.x, at.y };
  SpoorForce total = { 0 };
  SpoorFootprint footprint;
  bool has_footprint = false;

  if (shares != NULL)
    g_array_set_size (shares, 0);
  for (guint i = 0; entries != NULL && i < entries->len; i++)
    {
      const Entry *entry = &g_array_index (entries, Entry, i);
      SpoorFieldShare share = { entry->part };

      if (!spoor_boxes_meet (&entry->reach, &here))
        continue;
      if (!has_footprint)
        spoor_footprint_init (&footprint, board->course, at);
      has_footprint = true;
      if (!spoor_force_field_measure (entry->field, &footprint, &share.force))
        continue;
      total.pull = spoor_point_add (total.pull, share.force.pull);
      total.drag += share.force.drag;
      if (shares != NULL)
        g_array_append_val (shares, share);
    }
  return total;
}

bool
spoor_board_sweep (const SpoorBoard *board, SpoorPoint from, SpoorPoint movement, SpoorContact *contact)
{
  SpoorBox swept = spoor_box_between (from, spoor_point_add (from, movement));
  int first = get_column (board, swept.left);
  int last = get_column (board, swept.right);

  contact->fraction = INFINITY;
  spoor_sweep_mirrors (board->course, from, movement, contact);
  for (int column = first; column <= last; column++)
    {
      const GArray *entries = board->columns[column].barriers;

      for (guint i = 0; entries != NULL && i < entries->len; i++)
        {
          const Entry *entry = &g_array_index (entries, Entry, i);

          /* One that reaches into an earlier column has been tried there. */
          if (spoor_boxes_meet (&entry->reach, &swept) &&
              (column == first || get_column (board, entry->reach.left) == column))
            spoor_sweep_barrier (entry->obstacle, entry->part, from, movement, contact);
        }
    }
  return contact->fraction <= 1;
}
