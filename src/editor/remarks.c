#include "editor/remarks.h"

#include "check/solve.h"

#include <stdlib.h>

Remarks remarks_of_findings(const Level *level, const Diag *findings) {
    Remarks remarks = {0};
    for (int i = 0; i < findings->list.count; i++) {
        const Diagnostic *found = &findings->list.items[i];
        Remark remark = {found->is_error ? TONE_ERROR : TONE_WARNING, .line = found->line};
        remark.on_map = finding_tile(level, found, &remark.tile);
        remark.text = remark.on_map || found->line == 0
                          ? text_copy(found->message)
                          : text_format("line %d: %s", found->line, found->message);
        ARRAY_PUSH(remarks.list, remark);
    }
    return remarks;
}

static void add_sentences(Remarks *remarks, const Level *level, const Solution *solution,
                          Tone tone) {
    const Sentences *sentences = tone == TONE_STEP ? &solution->steps : &solution->reasons;
    for (int i = 0; i < sentences->count; i++) {
        const Sentence sentence = sentences->items[i];
        Remark remark = {tone, .step = tone == TONE_STEP ? i + 1 : 0};
        remark.text = remark.step ? text_format("%d. %s", remark.step, sentence.text)
                                  : text_copy(sentence.text);
        remark.tile = sentence.tile;
        /* The level may be won in the middle of a move. */
        remark.trail_end = sentence.moves > 0 && sentence.moves <= solution->walked.count
                               ? solution->walked.items[sentence.moves - 1]
                               : solution->trail.count;
        remark.on_map = level_contains(level, sentence.tile);
        ARRAY_PUSH(remarks->list, remark);
    }
}

Remarks remarks_of_solver(const Level *level, Budget budget) {
    static const struct {
        Tone tone;
        const char *text;
    } verdicts[] = {[VERDICT_SOLVABLE] = {TONE_SUCCESS, "The level can be won."},
                    [VERDICT_UNSOLVABLE] = {TONE_ERROR, "The level cannot be won."},
                    [VERDICT_UNDECIDED] = {
                        TONE_WARNING, "Undecided; 'cresset check --solve' searches for longer."}};
    Remarks remarks = {0};
    Solution solution = solve_level(level, &budget);
    const Tone tone = verdicts[solution.verdict].tone;
    ARRAY_PUSH(remarks.list, (Remark){tone, text_copy(verdicts[solution.verdict].text)});
    add_sentences(&remarks, level, &solution, tone);
    add_sentences(&remarks, level, &solution, TONE_STEP);
    remarks.trail = solution.trail;
    solution.trail = (Tiles){0};
    solution_free(&solution);
    return remarks;
}

void remarks_free(Remarks *remarks) {
    for (int i = 0; i < remarks->list.count; i++)
        free(remarks->list.items[i].text);
    free(remarks->list.items);
    free(remarks->trail.items);
    *remarks = (Remarks){0};
}
