#include "analysis/intents.h"

#include <glib/gi18n-lib.h>

#include "analysis/analyst.h"

/* A short win shows the flaw better than a rambling one, but is not worth a long search. */
#define STATES_TO_SHORTEN 20000

const char *const spoor_intent_status_words[] = { "undecided", "holds", "broken", NULL };

SpoorRestriction
spoor_intent_get_restriction (const SpoorIntent *intent, char *without[2])
{
  without[0] = intent->what;
  without[1] = NULL;
  return (SpoorRestriction){ intent->type == SPOOR_INTENT_MIN_TURNS ? intent->turns - 1 : 0, without };
}

char *
spoor_intent_describe (const SpoorIntent *intent, const SpoorLevel *level)
{
  const SpoorAnalyst *analyst = spoor_analyst_for (level->kind);
  char *text = NULL;

  if (intent->type == SPOOR_INTENT_MIN_TURNS)
    return g_strdup_printf (_ ("Cannot be won in under %u turns"), intent->turns);
  if (analyst->describe_intent != NULL)
    text = analyst->describe_intent (level, intent);
  if (text != NULL)
    return text;
  return g_strdup_printf (spoor_intent_forbids (intent) ? _ ("Needs “%s”") : _ ("Can be won without “%s”"),
                          intent->what);
}

static char *
give_reason (const SpoorIntent *intent, const SpoorSolution *solution)
{
  guint turns = solution->moves != NULL ? solution->moves->len : 0;
  g_autofree char *reason = NULL;

  if (solution->verdict == SPOOR_VERDICT_UNKNOWN)
    return g_strdup (_ ("Not decided"));
  if (solution->verdict == SPOOR_VERDICT_IMPOSSIBLE)
    reason = g_strdup (spoor_intent_forbids (intent) ? _ ("Proved")
                                                     : _ ("Broken: it is proved that no such win exists"));
  else if (spoor_intent_forbids (intent))
    reason = g_strdup_printf (
        g_dngettext (GETTEXT_PACKAGE, "Broken by a win in %u turn", "Broken by a win in %u turns", turns),
        turns);
  else
    reason = g_strdup_printf (
        g_dngettext (GETTEXT_PACKAGE, "Shown by a win in %u turn", "Shown by a win in %u turns", turns),
        turns);
  if (!solution->uses_dice || solution->holds_for_any_seed)
    return g_steal_pointer (&reason);
  return g_strdup_printf (_ ("%s, with seed %llu"), reason, (unsigned long long) solution->seed);
}

static SpoorSolution *
search (SpoorWorkspace *workspace, SpoorBudget budget)
{
  g_autoptr (SpoorSolution) first = NULL;
  g_autoptr (SpoorSolution) shorter = NULL;
  bool any_win = budget.any_win;
  guint64 max_states = budget.max_states;

  budget.any_win = budget.skips_progress = true;
  /* With one state, only the saved runs can answer. */
  budget.max_states = 1;
  first = spoor_solve (workspace, NULL, &budget);
  budget.max_states = max_states;
  if (first->verdict == SPOOR_VERDICT_UNKNOWN)
    {
      spoor_solution_free (first);
      first = spoor_solve (workspace, NULL, &budget);
    }
  if (first->moves == NULL || first->shortest || any_win)
    return g_steal_pointer (&first);
  budget.any_win = false;
  budget.max_states = STATES_TO_SHORTEN;
  budget.hint = first->moves;
  shorter = spoor_solve (workspace, NULL, &budget);
  return shorter->moves != NULL ? g_steal_pointer (&shorter) : g_steal_pointer (&first);
}

SpoorJudgement
spoor_intent_judge (SpoorWorkspace *workspace, const SpoorIntent *intent, const SpoorBudget *budget)
{
  g_autoptr (SpoorSolution) solution = NULL;
  g_autoptr (GError) error = NULL;
  SpoorJudgement judgement = { SPOOR_INTENT_UNDECIDED };
  SpoorBudget restricted = *budget;
  char *without[2];

  restricted.restriction = spoor_intent_get_restriction (intent, without);
  if (!spoor_restriction_check (&restricted.restriction, workspace->level, &error))
    return (SpoorJudgement){ SPOOR_INTENT_BROKEN, NULL, g_strdup_printf (_ ("Broken: %s"), error->message) };
  solution = search (workspace, restricted);
  if (solution->verdict != SPOOR_VERDICT_UNKNOWN)
    judgement.status = (solution->verdict == SPOOR_VERDICT_SOLVED) == spoor_intent_forbids (intent)
                           ? SPOOR_INTENT_BROKEN
                           : SPOOR_INTENT_HOLDS;
  judgement.reason = give_reason (intent, solution);
  judgement.win = g_steal_pointer (&solution->moves);
  return judgement;
}

void
spoor_judgement_clear (SpoorJudgement *judgement)
{
  g_clear_pointer (&judgement->win, g_array_unref);
  g_clear_pointer (&judgement->reason, g_free);
}

GArray *
spoor_intents_judge (SpoorWorkspace *workspace, const SpoorBudget *budget)
{
  const GPtrArray *intents = workspace->level->intents;
  GArray *judgements = g_array_new (FALSE, TRUE, sizeof (SpoorJudgement));
  guint n_open = intents->len;

  g_array_set_clear_func (judgements, (GDestroyNotify) spoor_judgement_clear);
  g_array_set_size (judgements, intents->len);

  /* Most take no time, which the second pass gives to those that were cut short. */
  for (guint pass = 0; pass < 2; pass++, n_open = spoor_judgements_count (judgements, SPOOR_INTENT_UNDECIDED))
    for (guint i = 0; i < intents->len; i++)
      {
        SpoorJudgement *judgement = &g_array_index (judgements, SpoorJudgement, i);
        SpoorBudget share = *budget;
        gint64 now = g_get_monotonic_time ();

        if (judgement->status != SPOOR_INTENT_UNDECIDED ||
            (pass > 0 && (intents->len == 1 || now >= budget->deadline)))
          continue;
        share.deadline =
            now + (budget->deadline - now) / (pass == 0 && intents->len > 1 ? 4 * intents->len : n_open--);
        spoor_judgement_clear (judgement);
        *judgement = spoor_intent_judge (workspace, intents->pdata[i], &share);
      }
  return judgements;
}

guint
spoor_judgements_count (const GArray *judgements, SpoorIntentStatus status)
{
  guint count = 0;

  for (guint i = 0; judgements != NULL && i < judgements->len; i++)
    count += g_array_index (judgements, SpoorJudgement, i).status == status;
  return count;
}

bool
spoor_level_has_intent (const SpoorLevel *level, const SpoorIntent *intent)
{
  for (guint i = 0; i < level->intents->len; i++)
    if (spoor_intent_equal (level->intents->pdata[i], intent))
      return true;
  return false;
}

static bool
has_intent_about (const SpoorLevel *level, const char *what)
{
  for (guint i = 0; i < level->intents->len; i++)
    if (g_strcmp0 (((const SpoorIntent *) level->intents->pdata[i])->what, what) == 0)
      return true;
  return false;
}

GPtrArray *
spoor_intents_offer (const SpoorLevel *level)
{
  const SpoorAnalyst *analyst = spoor_analyst_for (level->kind);
  GPtrArray *offers = spoor_intents_new ();

  if (analyst->offer_intents != NULL)
    analyst->offer_intents (level, offers);
  for (guint i = offers->len; i-- > 0;)
    if (has_intent_about (level, ((const SpoorIntent *) offers->pdata[i])->what))
      g_ptr_array_remove_index (offers, i);
  return offers;
}
