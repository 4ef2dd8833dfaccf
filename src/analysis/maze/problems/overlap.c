/* Whether earlier rules leave a rule anything. Each condition confines one quantity to a range, so the
 * conditions of a rule are a box, and the question is whether some boxes cover another. */
#include "analysis/maze/problems/idle-rules.h"

/* Past this many pieces of a box, it is taken to have an opening. */
#define MAX_PIECES 20000
#define MAX_CONFINED 512

typedef struct
{
  const SpoorCondition *condition; /* which quantity */
  gint64 low;
  gint64 high;
} Range;

typedef struct
{
  const SpoorConditions *const *rivals;
  guint n_rivals;
  guint64 taken_by;
  guint n_pieces;
  Range box[MAX_CONFINED]; /* of two for one quantity, the later is the narrower */
} Cover;

/* Pairs of conditions that measure the same, of which the second is the opposite. */
static SpoorConditionType
get_quantity (SpoorConditionType type)
{
  static const SpoorConditionType opposites[][2] = { { SPOOR_WHEN_WITHIN, SPOOR_WHEN_BEYOND },
                                                     { SPOOR_WHEN_UNTIL, SPOOR_WHEN_AFTER },
                                                     { SPOOR_WHEN_AT_MOST, SPOOR_WHEN_AT_LEAST },
                                                     { SPOOR_WHEN_OCCUPIED, SPOOR_WHEN_VACANT },
                                                     { SPOOR_WHEN_ON, SPOOR_WHEN_OFF } };

  for (gsize i = 0; i < G_N_ELEMENTS (opposites); i++)
    if (type == opposites[i][1])
      return opposites[i][0];
  return type;
}

/* Whether a condition of this type confines a number. Any other, one that is new among them, is a flag of its
 * own. */
static bool
is_number (SpoorConditionType type)
{
  SpoorConditionType quantity = get_quantity (type);

  return quantity == SPOOR_WHEN_WITHIN || quantity == SPOOR_WHEN_UNTIL || quantity == SPOOR_WHEN_AT_MOST ||
         quantity == SPOOR_WHEN_LEFT || quantity == SPOOR_WHEN_FOR;
}

static bool
measure_alike (const SpoorCondition *a, const SpoorCondition *b)
{
  const SpoorConditionInfo *info = &spoor_conditions[a->type];

  if (spoor_facts_declared (info->reads) & SPOOR_FACT_DICE)
    return a == b;
  if (get_quantity (a->type) != get_quantity (b->type) || g_strcmp0 (a->name, b->name) != 0)
    return false;
  if (info->parameter == SPOOR_PARAMETER_TYPES)
    return a->names != NULL && b->names != NULL &&
           g_strv_equal ((const char *const *) a->names, (const char *const *) b->names);
  return is_number (a->type) || info->parameter == SPOOR_PARAMETER_FLAG ||
         (a->value == b->value && a->off == b->off && a->shift == b->shift);
}

static Range
get_range (const SpoorCondition *condition)
{
  SpoorParameterType parameter = spoor_conditions[condition->type].parameter;
  bool is_opposite = get_quantity (condition->type) != condition->type;
  gint64 value = condition->value;

  if (parameter == SPOOR_PARAMETER_FLAG)
    return (Range){ condition, value, value };
  if (condition->type == SPOOR_WHEN_CYCLE)
    return (Range){ condition, condition->off > 0, value > 0 ? 1 : -1 };
  if (condition->type == SPOOR_WHEN_CHANCE)
    return (Range){ condition, value<100, value> 0 ? 1 : -1 };
  if (!is_number (condition->type))
    return (Range){ condition, !is_opposite, !is_opposite };
  if (condition->type == SPOOR_WHEN_AT_LEAST || condition->type == SPOOR_WHEN_FOR)
    return (Range){ condition, value, G_MAXINT };
  return is_opposite ? (Range){ condition, value + 1, G_MAXINT } : (Range){ condition, 0, value };
}

/* What the first `length` ranges of the box leave of a condition's quantity. */
static Range
look_up (const Cover *cover, guint length, const SpoorCondition *condition)
{
  while (length-- > 0)
    if (measure_alike (cover->box[length].condition, condition))
      return (Range){ condition, cover->box[length].low, cover->box[length].high };
  /* Turns count from 1. */
  return (Range){ condition, get_quantity (condition->type) == SPOOR_WHEN_UNTIL,
                  is_number (condition->type) ? G_MAXINT : 1 };
}

static Range
intersect (Range a, Range b)
{
  return (Range){ a.condition, MAX (a.low, b.low), MIN (a.high, b.high) };
}

/* Narrows the box to where some conditions hold too. Returns false if that is nowhere. */
static bool
confine (Cover *cover, guint *length, const SpoorConditions *conditions)
{
  for (guint i = 0; i < conditions->len; i++, ++*length)
    {
      cover->box[*length] =
          intersect (look_up (cover, *length, &conditions->list[i]), get_range (&conditions->list[i]));
      if (cover->box[*length].low > cover->box[*length].high)
        return false;
    }
  return true;
}

static bool
has_opening (Cover *cover, guint length, guint rival)
{
  const SpoorConditions *conditions;
  guint scratch = length;

  if (rival == cover->n_rivals || cover->n_pieces++ > MAX_PIECES ||
      length + cover->rivals[rival]->len >= MAX_CONFINED)
    return true;
  conditions = cover->rivals[rival];
  if (!confine (cover, &scratch, conditions))
    return has_opening (cover, length, rival + 1);

  /* What lies outside the rival is cut off a quantity at a time. */
  cover->taken_by |= G_GUINT64_CONSTANT (1) << rival;
  for (guint i = 0; i < conditions->len; i++, length++)
    {
      Range whole = look_up (cover, length, &conditions->list[i]);
      Range inside = intersect (whole, get_range (&conditions->list[i]));
      const Range outside[] = { { whole.condition, whole.low, inside.low - 1 },
                                { whole.condition, inside.high + 1, whole.high } };

      for (gsize side = 0; side < G_N_ELEMENTS (outside); side++)
        {
          cover->box[length] = outside[side];
          if (outside[side].low <= outside[side].high && has_opening (cover, length + 1, rival + 1))
            return true;
        }
      cover->box[length] = inside;
    }
  return false;
}

bool
spoor_conditions_have_opening (const SpoorConditions *wanted,
                               const SpoorConditions *const *rivals,
                               guint n_rivals,
                               guint64 *taken_by)
{
  Cover cover = { rivals, n_rivals };
  guint length = 0;
  bool has_one = confine (&cover, &length, wanted) && has_opening (&cover, length, 0);

  *taken_by |= cover.taken_by;
  return has_one;
}
