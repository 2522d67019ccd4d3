/* It works backwards from need. A level is searched with the most that could be brought, and the
 * level before is asked to end with what the route uses, and so on back. If it cannot, the search
 * is made again with less. Searches are cut short at first, so that a hopeless one cannot use up
 * the time of an easy one, and all is tried again with more patience if that left the verdict open.
 */
#include "check/journey.h"

#include <stdlib.h>

enum { NO_STAGE = -1 };

/* A first search may meet twice the states that the level is thought to take, and a few more. */
enum { STATES_GUESSED = 15000, STATES_SPARE = 1000, PATIENCE_GROWTH = 8 };

typedef ARRAY(Kit) Kits;

/* Whether the chain can be played to the end of a level with a kit in hand. */
typedef struct Answer {
    Kit kit;
    Verdict verdict;
    int sources[ITEM_COUNT]; /* The stage that gives each item, or NO_STAGE if several do. */
    int unsure; /* The stage that a `solvable` supposes won, or that leaves it undecided. */
} Answer;

typedef struct Stage {
    const Level *level;
    Kit most_brought; /* It is every pickup of the earlier levels. */
    bool is_won;
    int states;
    ARRAY(Passage) passages;
    ARRAY(Answer) answers;
    char *doubt; /* It says why a search of it was last left undecided. */
} Stage;

struct Journey {
    ARRAY(Stage) stages;
    Budget budget;
    int64_t patience;
    bool was_cut_short;
};

/* The work on one question: can this stage be ended with that in hand? */
typedef struct Question {
    Journey *journey;
    int stage;
    Kit wanted;
    Answer answer;
    int passage;       /* If it can, this one is taken, */
    Answer earlier;    /* with what this brings. */
    Sentences reasons; /* If not, these say why, of the level that is being solved. */
    Kit tried;         /* The reasons hold for one who brings this. */
    Kit lacking;       /* Unless it is empty, this would win but cannot be brought. */
} Question;

/* Answers whether the chain can be played to the end of a stage with what is wanted. */
static Answer ask(Journey *journey, int index, Kit wanted);

static Stage *stage_of(const Question *question) {
    return &question->journey->stages.items[question->stage];
}

/* Returns what must be brought to a passage so as to end it with what is wanted. */
static Kit kit_needed(const Passage *passage, Kit wanted) {
    Kit needed = passage->needs;
    for (int item = 0; item < ITEM_COUNT; item++)
        needed.count[item] += max_int(wanted.count[item] - passage->leaves.count[item], 0);
    return needed;
}

/* What a passage leaves beyond what is wanted is in hand too, and may answer a later question. */
static Answer answer_by(const Passage *passage, int index, Kit wanted, const Answer *earlier) {
    const Kit needed = kit_needed(passage, wanted);
    Answer answer = {.verdict = earlier->verdict, .unsure = earlier->unsure};
    for (int item = 0; item < ITEM_COUNT; item++) {
        const int count = max_int(wanted.count[item], passage->leaves.count[item]);
        answer.kit.count[item] = count;
        answer.sources[item] = needed.count[item] == 0       ? index
                               : needed.count[item] >= count ? earlier->sources[item]
                                                             : NO_STAGE;
    }
    return answer;
}

/* Finds a passage among those known, or else by a search. The solution has only its reasons. */
static Solution find_passage(Question *question, Kit brought) {
    Journey *journey = question->journey;
    Stage *stage = stage_of(question);
    for (question->passage = 0; question->passage < stage->passages.count; question->passage++)
        if (kit_covers(brought,
                       kit_needed(&stage->passages.items[question->passage], question->wanted)))
            return (Solution){VERDICT_SOLVABLE};
    if (!kit_covers(kit_with_pickups(brought, stage->level), question->wanted))
        return (Solution){VERDICT_UNSOLVABLE};

    Budget *budget = &journey->budget;
    const bool is_only_search = !stage->is_won && kit_is_empty(stage->most_brought);
    const int64_t allowed = journey->patience * (2 * (int64_t)stage->states + STATES_SPARE);
    budget_renew(budget, is_only_search ? 0 : allowed);
    Passage passage = {0};
    const Terms terms = {brought, question->wanted, question->stage > 0};
    Solution solution = solve_on_terms(stage->level, terms, budget, &passage);
    journey->was_cut_short |= budget->status == BUDGET_OUT_OF_STATES;
    if (solution.verdict == VERDICT_SOLVABLE)
        ARRAY_PUSH(stage->passages, passage);
    return solution;
}

/* Flares widen a search most of all, so it is first made without them. */
static Solution find_passage_cheaply(Question *question, Kit brought) {
    Kit unlit = brought;
    unlit.count[ITEM_FLARE] = 0;
    if (brought.count[ITEM_FLARE] > 0 && !kit_is_empty(unlit)) {
        Solution solution = find_passage(question, unlit);
        if (solution.verdict == VERDICT_SOLVABLE)
            return solution;
        solution_free(&solution);
    }
    return find_passage(question, brought);
}

/* The first reasons are kept, but a doubt outweighs the proof of only one case, and a doubt about
 * one who brings something outweighs one about empty hands. */
static void keep_reasons(Question *question, Kit tried, Solution *solution, int unsure) {
    const bool outweighs =
        solution->verdict == VERDICT_UNDECIDED &&
        (question->answer.verdict != VERDICT_UNDECIDED || kit_is_empty(question->tried));
    if (outweighs) {
        question->answer.verdict = VERDICT_UNDECIDED;
        question->answer.unsure = unsure;
    }
    if (outweighs && unsure == question->stage) {
        free(stage_of(question)->doubt);
        stage_of(question)->doubt = text_copy(solution->reasons.items[0].text);
    }
    if (outweighs || question->reasons.count == 0) {
        sentences_free(&question->reasons);
        question->reasons = solution->reasons;
        question->tried = tried;
        solution->reasons = (Sentences){0};
    }
}

static void add_remark(Sentences *sentences, const char *before, Kit kit, const char *after) {
    Buffer text = {0};
    buffer_format(&text, "%s ", before);
    kit_describe(&text, kit);
    buffer_format(&text, "%s", after);
    ARRAY_PUSH(*sentences, (Sentence){text.text, OFF_THE_MAP});
}

/* NOLINTBEGIN(misc-no-recursion): Each question leads only to the level before. */

/* Asks the earlier levels for what the passage that was just found needs, and returns that. */
static Kit follow_passage(Question *question) {
    const Passage *passage = &stage_of(question)->passages.items[question->passage];
    const Kit needed = kit_needed(passage, question->wanted);
    const Answer earlier = ask(question->journey, question->stage - 1, needed);
    question->earlier = earlier;
    if (earlier.verdict == VERDICT_SOLVABLE) {
        question->answer = answer_by(passage, question->stage, question->wanted, &earlier);
    } else if (earlier.verdict == VERDICT_UNSOLVABLE) {
        question->lacking = needed;
    } else {
        const Stage *unsure = &question->journey->stages.items[earlier.unsure];
        Solution doubt = {VERDICT_UNDECIDED};
        add_remark(&doubt.reasons, "It can be won with", needed,
                   ", but no way was found to bring that from earlier levels.");
        ARRAY_PUSH(doubt.reasons,
                   (Sentence){text_format("In %s: %s", level_title(unsure->level), unsure->doubt),
                              OFF_THE_MAP});
        keep_reasons(question, needed, &doubt, earlier.unsure);
        solution_free(&doubt);
    }
    return needed;
}

/* Tries one who brings a kit. Returns a part of it that must be done without, or an empty one if
 * there is no point in trying with less. */
static Kit try_bringing(Question *question, Kit brought) {
    Journey *journey = question->journey;
    Solution solution = find_passage_cheaply(question, brought);
    Kit denied = {0};
    if (solution.verdict == VERDICT_SOLVABLE)
        denied = follow_passage(question);
    else if (solution.verdict == VERDICT_UNDECIDED && journey->budget.status == BUDGET_LEFT &&
             question->answer.verdict != VERDICT_UNDECIDED &&
             ask(journey, question->stage - 1, brought).verdict == VERDICT_UNSOLVABLE)
        denied = brought; /* A doubt does not count if nobody can be in that case. */
    else
        keep_reasons(question, brought, &solution, question->stage);
    solution_free(&solution);
    return denied;
}

static void add_unless_covered(Kits *kits, int first, Kit kit) {
    for (int i = first; i < kits->count; i++)
        if (kit_covers(kits->items[i], kit))
            return;
    ARRAY_PUSH(*kits, kit);
}

/* Whatever can be brought is covered by one of the kits that have been settled or are to come. */
static void settle(Question *question) {
    const Kit most = stage_of(question)->most_brought;
    question->answer = (Answer){question->wanted, VERDICT_UNSOLVABLE};
    if (!kit_is_empty(most)) {
        Solution unaided = find_passage(question, (Kit){0});
        if (unaided.verdict == VERDICT_SOLVABLE)
            follow_passage(question);
        else if (unaided.verdict == VERDICT_UNDECIDED &&
                 question->journey->budget.status == BUDGET_LEFT)
            keep_reasons(question, (Kit){0}, &unaided, question->stage);
        solution_free(&unaided);
    }
    Kits kits = {0};
    ARRAY_PUSH(kits, most);
    for (int n = 0; n < kits.count && question->answer.verdict != VERDICT_SOLVABLE; n++) {
        const Kit denied = try_bringing(question, kits.items[n]);
        for (int item = 0; item < ITEM_COUNT; item++) {
            Kit less = kits.items[n];
            less.count[item] = denied.count[item] - 1;
            if (denied.count[item] > 0)
                add_unless_covered(&kits, n + 1, less);
        }
    }
    free(kits.items);
}

static Answer suppose_won(Journey *journey, int index, Kit wanted) {
    const Kit pickups = kit_with_pickups((Kit){0}, journey->stages.items[index].level);
    const Passage mended = {.leaves = pickups};
    const Answer earlier = ask(journey, index - 1, kit_needed(&mended, wanted));
    if (earlier.verdict != VERDICT_SOLVABLE)
        return (Answer){wanted, earlier.verdict, .unsure = earlier.unsure};
    Answer answer = answer_by(&mended, index, wanted, &earlier);
    answer.unsure = index;
    return answer;
}

static Answer ask(Journey *journey, int index, Kit wanted) {
    if (kit_is_empty(wanted))
        return (Answer){wanted, VERDICT_SOLVABLE, .unsure = NO_STAGE};
    if (!kit_covers(journey->stages.items[index + 1].most_brought, wanted))
        return (Answer){wanted, VERDICT_UNSOLVABLE};
    Stage *stage = &journey->stages.items[index];
    for (int i = 0; i < stage->answers.count; i++) {
        const Answer known = stage->answers.items[i];
        if ((known.verdict == VERDICT_UNSOLVABLE || kit_covers(known.kit, wanted)) &&
            (known.verdict == VERDICT_SOLVABLE || kit_covers(wanted, known.kit)))
            return known;
    }
    Question question = {journey, index, wanted};
    if (stage->is_won)
        settle(&question);
    else
        question.answer = suppose_won(journey, index, wanted);
    sentences_free(&question.reasons);
    ARRAY_PUSH(stage->answers, question.answer);
    return question.answer;
}

/* NOLINTEND(misc-no-recursion) */

static void forget_doubts(Journey *journey) {
    for (int n = 0; n < journey->stages.count; n++) {
        Stage *stage = &journey->stages.items[n];
        int kept = 0;
        for (int i = 0; i < stage->answers.count; i++)
            if (stage->answers.items[i].verdict != VERDICT_UNDECIDED)
                stage->answers.items[kept++] = stage->answers.items[i];
        stage->answers.count = kept;
    }
}

/* Adds a step for what comes from each level, and then moves the passage's own steps over. */
static void tell_route(const Journey *journey, Passage *passage, const Answer *earlier,
                       Sentences *steps) {
    const Stage *stages = journey->stages.items;
    for (int source = NO_STAGE; source < journey->stages.count; source++) {
        Kit part = {0};
        for (int item = 0; item < ITEM_COUNT; item++)
            part.count[item] = earlier->sources[item] == source ? passage->needs.count[item] : 0;
        if (kit_is_empty(part))
            continue;
        Buffer rest = {0};
        buffer_format(&rest, " from %s",
                      source == NO_STAGE ? "earlier levels" : level_title(stages[source].level));
        if (earlier->unsure != NO_STAGE)
            buffer_format(&rest, ", supposing that %s can be won",
                          level_title(stages[earlier->unsure].level));
        buffer_format(&rest, ".");
        add_remark(steps, "Bring", part, rest.text);
        free(rest.text);
    }
    for (int i = 0; i < passage->steps.count; i++)
        ARRAY_PUSH(*steps, passage->steps.items[i]);
    passage->steps.count = 0;
}

static Solution conclude(Question *question) {
    Stage *stage = stage_of(question);
    Solution solution = {question->answer.verdict, .reasons = question->reasons};
    if (solution.verdict == VERDICT_SOLVABLE) {
        Passage *passage = &stage->passages.items[question->passage];
        sentences_free(&solution.reasons);
        tell_route(question->journey, passage, &question->earlier, &solution.steps);
        stage->is_won = true;
        stage->states = passage->states;
        ARRAY_PUSH(stage->answers, question->answer);
    } else if (solution.verdict == VERDICT_UNSOLVABLE && !kit_is_empty(question->lacking)) {
        add_remark(&solution.reasons, "It could be won with", question->lacking,
                   ", but no play of the earlier levels brings that.");
    } else if (solution.verdict == VERDICT_UNSOLVABLE && !kit_is_empty(question->tried)) {
        add_remark(&solution.reasons, "That is so even with", question->tried,
                   " from earlier levels.");
    }
    return solution;
}

Journey *journey_create(void) {
    return memory_zeroed(1, sizeof(Journey));
}

Solution journey_solve(Journey *journey, const Level *level, Budget budget) {
    const int index = journey->stages.count;
    Stage stage = {level, .states = STATES_GUESSED};
    if (index > 0) {
        const Stage *last = &journey->stages.items[index - 1];
        stage.most_brought = kit_with_pickups(last->most_brought, last->level);
    }
    ARRAY_PUSH(journey->stages, stage);
    journey->budget = budget;
    for (journey->patience = 1;; journey->patience *= PATIENCE_GROWTH) {
        Question question = {journey, index};
        journey->was_cut_short = false;
        forget_doubts(journey);
        settle(&question);
        if (question.answer.verdict != VERDICT_UNDECIDED || !journey->was_cut_short)
            return conclude(&question);
        sentences_free(&question.reasons);
    }
}

void journey_destroy(Journey *journey) {
    if (!journey)
        return;
    for (int n = 0; n < journey->stages.count; n++) {
        Stage *stage = &journey->stages.items[n];
        for (int i = 0; i < stage->passages.count; i++)
            sentences_free(&stage->passages.items[i].steps);
        free(stage->passages.items);
        free(stage->answers.items);
        free(stage->doubt);
    }
    free(journey->stages.items);
    free(journey);
}
