#include "play/records.h"

#include "game/save.h"
#include "game/stored.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

Reached *records_find(const Records *records, const char *path) {
    for (int i = 0; i < records->reached.count; i++)
        if (strcmp(records->reached.items[i].path, path) == 0)
            return &records->reached.items[i];
    return NULL;
}

void records_reach(Records *records, const char *path, const char *name, uint64_t hash,
                   Inventory brought) {
    if (!records_find(records, path))
        ARRAY_PUSH(records->reached, (Reached){text_copy(path)});
    Reached *reached = records_find(records, path);
    free(reached->name);
    reached->name = text_copy(name);
    reached->hash = hash;
    reached->brought = brought;
}

static Best *find_best(const Records *records, uint64_t hash) {
    for (int i = 0; i < records->bests.count; i++)
        if (records->bests.items[i].hash == hash)
            return &records->bests.items[i];
    return NULL;
}

uint32_t records_best(const Records *records, uint64_t hash) {
    const Best *best = find_best(records, hash);
    return best ? best->ticks : 0;
}

void records_offer_time(Records *records, uint64_t hash, uint32_t ticks) {
    Best *best = find_best(records, hash);
    if (!best)
        ARRAY_PUSH(records->bests, (Best){hash, ticks});
    else if (ticks < best->ticks)
        best->ticks = ticks;
}

/* No sum overflows, whatever a file holds. */
static Count count_sum(Count a, Count b) {
    enum { MOST = 1 << 29 };
    return (Count){min_int(a.done + b.done, MOST), min_int(a.total + b.total, MOST)};
}

Tally records_total(const Records *records) {
    Tally total = {0};
    for (int i = 0; i < records->reached.count; i++) {
        const Tally *tally = &records->reached.items[i].tally;
        total = (Tally){total.levels + tally->levels, total.ticks + tally->ticks,
                        count_sum(total.monsters, tally->monsters),
                        count_sum(total.secrets, tally->secrets)};
    }
    return total;
}

static Count read_count(Stored *stored) {
    const int done = (int)stored_whole(stored, 0, LEVEL_MAX_THINGS);
    return (Count){done, (int)stored_whole(stored, done, LEVEL_MAX_THINGS)};
}

static void read_reached(Stored *stored, Records *records) {
    Reached reached = {stored_text(stored)};
    stored_expect(stored, "name");
    reached.name = stored_text(stored);
    stored_expect(stored, "hash");
    reached.hash = stored_hex(stored);
    reached.brought = read_inventory(stored, "brought");
    stored_expect(stored, "tally");
    reached.tally.levels = (int)stored_whole(stored, 0, 1);
    reached.tally.ticks = (uint32_t)stored_whole(stored, 0, UINT32_MAX);
    reached.tally.monsters = read_count(stored);
    reached.tally.secrets = read_count(stored);
    ARRAY_PUSH(records->reached, reached);
}

bool records_parse(const char *path, Span text, Records *records, Diag *diag) {
    *records = (Records){0};
    Stored stored = stored_start(path, text, "records", RECORDS_FORMAT, diag);
    while (stored_next(&stored)) {
        if (span_is(stored.word, "level")) {
            read_reached(&stored, records);
        } else if (span_is(stored.word, "best")) {
            const uint64_t hash = stored_hex(&stored);
            const Best best = {hash, (uint32_t)stored_whole(&stored, 0, UINT32_MAX)};
            ARRAY_PUSH(records->bests, best);
        } else if (span_is(stored.word, "deepest")) {
            records->deepest.depth = (int)stored_whole(&stored, 1, MAX_DEPTH);
            records->deepest.seed = (int)stored_whole(&stored, 0, DESCENT_SEEDS - 1);
        } else {
            stored_fail(&stored, "expected 'level', 'best' or 'deepest', not '%.*s'",
                        SPAN_ARGS(stored.word));
        }
    }
    if (stored.failed)
        records_free(records);
    return !stored.failed;
}

void records_write(Buffer *text, const Records *records) {
    buffer_format(text, "cresset records %d\n", RECORDS_FORMAT);
    for (int i = 0; i < records->reached.count; i++) {
        const Reached *reached = &records->reached.items[i];
        const Tally *tally = &reached->tally;
        buffer_format(text, "level ");
        stored_write_text(text, reached->path);
        buffer_format(text, "\nname ");
        stored_write_text(text, reached->name);
        buffer_format(text, "\nhash %016" PRIx64 "\n", reached->hash);
        write_inventory(text, "brought", &reached->brought);
        buffer_format(text, "tally %d %" PRIu32 " %d %d %d %d\n", tally->levels, tally->ticks,
                      tally->monsters.done, tally->monsters.total, tally->secrets.done,
                      tally->secrets.total);
    }
    for (int i = 0; i < records->bests.count; i++)
        buffer_format(text, "best %016" PRIx64 " %" PRIu32 "\n", records->bests.items[i].hash,
                      records->bests.items[i].ticks);
    if (records->deepest.depth)
        buffer_format(text, "deepest %d %d\n", records->deepest.depth, records->deepest.seed);
}

void records_free(Records *records) {
    for (int i = 0; i < records->reached.count; i++) {
        free(records->reached.items[i].path);
        free(records->reached.items[i].name);
    }
    free(records->reached.items);
    free(records->bests.items);
    *records = (Records){0};
}
