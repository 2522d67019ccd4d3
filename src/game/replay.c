#include "game/replay.h"

#include "base/file.h"
#include "game/stored.h"
#include "level/hash.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_RUN = 30 }; /* Ticks between checksums. */

Replay replay_begin(const char *path, const Game *game) {
    return (Replay){.path = text_copy(path),
                    .level_path = text_copy(game->level->path),
                    .level_hash = game->level_hash,
                    .rules = game->ruleset->version,
                    .start = game->player.at,
                    .start_yaw = game->player.yaw};
}

static bool same_input(Input a, Input b) {
    return a.forward == b.forward && a.strafe == b.strafe && a.yaw == b.yaw && a.pitch == b.pitch &&
           a.buttons == b.buttons;
}

void replay_add(Replay *replay, const Game *game, Input input) {
    const ReplayRun *last = replay->runs.count ? &replay->runs.items[replay->runs.count - 1] : NULL;
    if (!last || last->ticks == LONGEST_RUN || !same_input(last->input, input))
        ARRAY_PUSH(replay->runs, (ReplayRun){.input = input});
    ReplayRun *run = &replay->runs.items[replay->runs.count - 1];
    run->ticks++;
    run->checksum = game_checksum(game);
    replay->outcome = game->outcome;
}

bool replay_save(const Replay *replay, Diag *diag) {
    Buffer text = {0};
    char *level = path_relative(replay->path, replay->level_path);
    buffer_format(&text, "cresset replay %d\nrules %d\nlevel ", REPLAY_FORMAT, replay->rules);
    stored_write_text(&text, level);
    buffer_format(&text, "\nhash %016" PRIx64 "\nstart %.9g %.9g %d\n", replay->level_hash,
                  (double)replay->start.x, (double)replay->start.y, replay->start_yaw);
    buffer_format(&text, "; ticks forward strafe yaw pitch buttons checksum\n");
    for (int i = 0; i < replay->runs.count; i++) {
        const ReplayRun *run = &replay->runs.items[i];
        buffer_format(&text, "%d %d %d %d %d %d %08" PRIx32 "\n", run->ticks, run->input.forward,
                      run->input.strafe, run->input.yaw, run->input.pitch, run->input.buttons,
                      run->checksum);
    }
    buffer_format(&text, "end %s\n", outcome_name(replay->outcome));
    const bool saved = file_write(replay->path, buffer_span(&text), diag);
    free(text.text);
    free(level);
    return saved;
}

static ReplayRun read_run(Stored *stored) {
    ReplayRun run = {.line = stored->lines.number};
    stored->rest = span_trim((Span){stored->word.start, stored->lines.line.end});
    run.ticks = (int)stored_whole(stored, 1, LONGEST_RUN);
    run.input.forward = (int8_t)stored_whole(stored, -FULL_STRIDE, FULL_STRIDE);
    run.input.strafe = (int8_t)stored_whole(stored, -FULL_STRIDE, FULL_STRIDE);
    run.input.yaw = (Angle)stored_whole(stored, 0, UINT16_MAX);
    run.input.pitch = (int16_t)stored_whole(stored, INT16_MIN, INT16_MAX);
    run.input.buttons = (uint16_t)stored_whole(stored, 0, UINT16_MAX);
    run.checksum = (uint32_t)stored_hex(stored);
    return run;
}

static void read_head(Stored *stored, Replay *replay) {
    stored_expect(stored, "rules");
    replay->rules = (int)stored_whole(stored, 1, INT32_MAX);
    if (replay->rules > RULES_VERSION)
        stored_fail(stored, "it was recorded under rules %d, and this Cresset has rules %d",
                    replay->rules, RULES_VERSION);
    stored_expect(stored, "level");
    char *level = stored_text(stored);
    replay->level_path = path_beside(replay->path, level);
    free(level);
    stored_expect(stored, "hash");
    replay->level_hash = stored_hex(stored);
    stored_expect(stored, "start");
    replay->start.x = stored_number(stored, 0, LEVEL_MAX_SIDE);
    replay->start.y = stored_number(stored, 0, LEVEL_MAX_SIDE);
    replay->start_yaw = (Angle)stored_whole(stored, 0, UINT16_MAX);
}

bool replay_parse(const char *path, Span text, Replay *replay, Diag *diag) {
    *replay = (Replay){.path = text_copy(path)};
    Stored stored = stored_start(path, text, "replay", REPLAY_FORMAT, diag);
    read_head(&stored, replay);
    while (stored_next(&stored) && !span_is(stored.word, "end"))
        ARRAY_PUSH(replay->runs, read_run(&stored));
    const Span outcome = span_take_word(&stored.rest);
    while (replay->outcome < OUTCOME_DIED && !span_is(outcome, outcome_name(replay->outcome)))
        replay->outcome++;
    if (!span_is(outcome, outcome_name(replay->outcome)))
        stored_fail(&stored, "the file is cut short: it must close with 'end' and the outcome");
    if (stored_next(&stored))
        stored_fail(&stored, "nothing may follow the 'end' line");
    if (stored.failed)
        replay_free(replay);
    return !stored.failed;
}

bool replay_load(const char *path, Replay *replay, Diag *diag) {
    Buffer text;
    const bool loaded = file_read(path, REPLAY_MAX_MIB, &text, diag) &&
                        replay_parse(path, buffer_span(&text), replay, diag);
    free(text.text);
    return loaded;
}

void replay_free(Replay *replay) {
    free(replay->path);
    free(replay->level_path);
    free(replay->runs.items);
    *replay = (Replay){0};
}

Playback playback_start(const Replay *replay, const Level *level, Diag *diag) {
    Playback playback = {.replay = replay};
    if (level_hash(level) != replay->level_hash) {
        diag_error(diag, (Place){.file = replay->path},
                   "the level '%s' has changed since this was recorded", level->path);
        return playback;
    }
    playback.game = game_create(level, NULL);
    playback.game->ruleset = ruleset_of(replay->rules);
    game_place_player(playback.game, replay->start, replay->start_yaw);
    return playback;
}

bool playback_step(Playback *playback, Diag *diag) {
    const Replay *replay = playback->replay;
    Game *game = playback->game;
    if (playback->diverged)
        return false;
    if (playback->run == replay->runs.count) {
        playback->diverged = game->outcome != replay->outcome;
        if (playback->diverged)
            diag_error(diag, (Place){.file = replay->path},
                       "the run diverges at tick %" PRIu32 ": it is %s, and the recording says %s",
                       game->tick, outcome_name(game->outcome), outcome_name(replay->outcome));
        return false;
    }
    const ReplayRun *run = &replay->runs.items[playback->run];
    game_step(game, run->input);
    if (++playback->tick_in_run < run->ticks)
        return true;
    playback->run++;
    playback->tick_in_run = 0;
    playback->diverged = game_checksum(game) != run->checksum;
    return !playback->diverged ||
           diag_error(diag, (Place){replay->path, run->line, 1},
                      "the run diverges at tick %" PRIu32 "; it last matched at tick %" PRIu32,
                      game->tick, game->tick - (uint32_t)run->ticks);
}
