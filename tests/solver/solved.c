#include "solver/solved.h"
#include "autopilot/record.h"

Budget ample_budget(void) {
    return (Budget){.seconds = 1e6, .bytes = (size_t)256 << 20};
}

void solution_describe(Buffer *text, const Solution *solution) {
    const Sentences *said =
        solution->verdict == VERDICT_SOLVABLE ? &solution->steps : &solution->reasons;
    buffer_format(text, "%s\n", verdict_name(solution->verdict));
    for (int i = 0; i < said->count; i++)
        buffer_format(text, "%s\n", said->items[i].text);
}

void expect_verdict(const char *text, Verdict verdict, const char *words) {
    Level *level = level_from(text);
    Budget budget = ample_budget();
    Solution solution = solve_level(level, &budget);
    Buffer all = {0};
    solution_describe(&all, &solution);
    if (solution.verdict != verdict)
        fail_msg("expected %s of\n%s\nbut got %s", verdict_name(verdict), text, all.text);
    assert_contains(all.text, words);
    free(all.text);
    solution_free(&solution);
    level_free(level);
}

void expect_recorded_win(const Level *level) {
    Budget budget = ample_budget();
    Diag diag = {0};
    Replay replay;
    record_win(level, "test.replay", &budget, &replay, &diag);
    assert_true(diag_flush(&diag));
    Playback playback = playback_start(&replay, level, &diag);
    while (playback_step(&playback, &diag))
        continue;
    assert_true(diag_flush(&diag));
    assert_int_equal(playback.game->outcome, OUTCOME_WON);
    game_destroy(playback.game);
    replay_free(&replay);
}
