#include "editor/remarks.h"

#include "check/lint.h"
#include "check/solve.h"

#include <stdlib.h>

enum { SEARCH_MIB = 512 };

static void add_findings(Remarks *remarks, const Level *level, const Diag *findings) {
    for (int i = 0; i < findings->list.count; i++) {
        const Diagnostic *found = &findings->list.items[i];
        Remark remark = {found->is_error ? TONE_ERROR : TONE_WARNING, .line = found->line};
        remark.on_map = finding_tile(level, found, &remark.tile);
        remark.text = remark.on_map || found->line == 0
                          ? text_copy(found->message)
                          : text_format("line %d: %s", found->line, found->message);
        ARRAY_PUSH(remarks->list, remark);
        remarks->problems++;
    }
}

static void add_check(Remarks *remarks, const Document *document) {
    add_findings(remarks, document->level, &document->findings);
    /* What a stand-in lacks would only bring warnings that mislead. */
    Diag lint = {0};
    if (document_is_sound(document))
        lint_level(document->level, &lint);
    add_findings(remarks, document->level, &lint);
    diag_clear(&lint);
    remarks->version = document->version;
}

void remarks_refresh(Remarks *remarks, const Document *document) {
    if (remarks->version == document->version)
        return;
    remarks_free(remarks);
    add_check(remarks, document);
}

static void add_sentences(Remarks *remarks, const Level *level, const Sentences *sentences,
                          Tone tone) {
    for (int i = 0; i < sentences->count; i++) {
        const Sentence sentence = sentences->items[i];
        Remark remark = {tone, .step = tone == TONE_STEP ? i + 1 : 0};
        remark.text = remark.step ? text_format("%d. %s", remark.step, sentence.text)
                                  : text_copy(sentence.text);
        remark.tile = sentence.tile;
        remark.on_map = level_contains(level, sentence.tile);
        ARRAY_PUSH(remarks->list, remark);
    }
}

void remarks_solve(Remarks *remarks, const Document *document, double seconds) {
    static const struct {
        Tone tone;
        const char *text;
    } verdicts[] = {[VERDICT_SOLVABLE] = {TONE_SUCCESS, "The level can be won."},
                    [VERDICT_UNSOLVABLE] = {TONE_ERROR, "The level cannot be won."},
                    [VERDICT_UNDECIDED] = {
                        TONE_WARNING, "Undecided; 'cresset check --solve' searches for longer."}};
    remarks_free(remarks);
    Solution solution = solve_level(
        document->level, &(Budget){.seconds = seconds, .bytes = (size_t)SEARCH_MIB << 20});
    const Tone tone = verdicts[solution.verdict].tone;
    ARRAY_PUSH(remarks->list, (Remark){tone, text_copy(verdicts[solution.verdict].text)});
    add_sentences(remarks, document->level, &solution.reasons, tone);
    add_sentences(remarks, document->level, &solution.steps, TONE_STEP);
    solution_free(&solution);
    add_check(remarks, document);
}

void remarks_free(Remarks *remarks) {
    for (int i = 0; i < remarks->list.count; i++)
        free(remarks->list.items[i].text);
    free(remarks->list.items);
    *remarks = (Remarks){0};
}
