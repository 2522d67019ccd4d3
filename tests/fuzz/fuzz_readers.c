/* libFuzzer's entry to each reader; $READER says which. What a reader accepts is then put to use,
 * since a bad value does its harm later. scripts/fuzz builds and runs it. */
#include "base/file.h"
#include "game/replay.h"
#include "game/save.h"
#include "import/load.h"
#include "level/hash.h"
#include "level/look.h"
#include "level/pack.h"
#include "mesh/faces.h"
#include "platform/ogg_pages.h"
#include "platform/sound_file.h"
#include "play/records.h"
#include "ui/settings.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static Constants *constants;
static Level *everything;

static void play(Game *game) {
    for (int tick = 0; tick < 12; tick++)
        game_step(game, (Input){FULL_STRIDE, 0, game->player.yaw, 0, (uint16_t)(1 << tick % 8)});
    Patch patch;
    Mesh mesh = {0};
    world_expect(crl_set_time(game->world->light, 12.3));
    patch_read(&patch, game->world, 0, 0, LAYER_ALL);
    mesh_build(&mesh, game->world, 0, 0, &patch);
    mesh_free(&mesh);
    game_destroy(game);
}

static void read_map(const char *path, Span text, Diag *diag) {
    Level *level = level_parse(path, text, constants, diag);
    if (level && level->width * level->height <= 64 * 64) {
        level_hash(level);
        play(game_create(level, &(Inventory){FULL_HEALTH, {1, 1}, WEAPON_WAND, 1, 1, 1}));
    }
    if (!level && diag->errors == 0)
        abort();
    level_free(level);
}

static void read_level(Span text, Diag *diag) {
    read_map("fuzz.level", text, diag);
    Buffer rewritten = {0};
    const Look look = look_of(constants, NULL);
    look_rewrite_level(text, constants, look.values, (bool[CONSTANTS_MAX]){true, true}, &rewritten);
    free(rewritten.text);
}

static void read_tmx(Span text, Diag *diag) {
    read_map(SOURCE_FOLDER "/levels/tiled/fuzz.tmx", text, diag);
}

/* A grid that gets as far as its report, with no error, must become a level with a player. */
static void import_grid(const char *path, Span bytes, const char *meaning, Diag *diag) {
    ForeignImport import = {0};
    free(meaning ? foreign_meanings_add(&import.meanings, meaning) : NULL);
    const int errors = diag->errors;
    Level *level = level_import_bytes(path, bytes, &import, constants, diag);
    if ((level != NULL) != (diag->errors == errors) ||
        (level && import.report.length > 0 &&
         !level_find_thing(level, level_entry_at(level, level->start), KIND_PLAYER)))
        abort();
    level_free(level);
    free(import.meanings.items);
    free(import.report.text);
}

/* The first line serves as an --as too. */
static void read_grid(Span text, Diag *diag) {
    static const char *const names[] = {"fuzz.csv", "fuzz.map", "fuzz.txt", "fuzz.level"};
    const Span first = {text.start, span_find(text, "\n")};
    char *meaning = span_copy(first);
    if (strchr(meaning, '='))
        import_grid("fuzz.txt", (Span){first.end, text.end}, meaning, diag);
    else
        import_grid(names[span_length(text) % COUNT_OF(names)], text, NULL, diag);
    free(meaning);
}

/* Each chunk gets its checksum mended, or no change would reach the decoder. */
static void read_picture(Span text, Diag *diag) {
    Buffer bytes = {0};
    buffer_add(&bytes, text);
    uint8_t *png = (uint8_t *)bytes.text;
    for (int64_t at = 8, length; at + 12 <= bytes.length; at += length + 12) {
        length = (int64_t)png[at] << 24 | png[at + 1] << 16 | png[at + 2] << 8 | png[at + 3];
        if (at + length + 12 > bytes.length)
            break;
        const uLong sum = crc32(0, png + at + 4, (uInt)length + 4);
        for (int i = 0; i < 4; i++)
            png[at + length + 8 + i] = (uint8_t)(sum >> (24 - 8 * i));
    }
    import_grid("fuzz.png", buffer_span(&bytes), bytes.length % 2 ? "white=#" : NULL, diag);
    free(bytes.text);
}

/* Whatever the panel saves must read back as the values that it was given. */
static void read_constants(Span text, Diag *diag) {
    Constants *read = constants_parse("fuzz.glsl", text, diag);
    if (!read)
        return;
    Look look = look_of(read, NULL);
    for (int i = 0; i < read->list.count; i++)
        look.values[i].numbers[0] = look.values[i].numbers[0] == 1 ? 0 : 1;
    Buffer glsl = {0}, saved = {0};
    constants_as_uniforms(read, &glsl);
    constants_rewrite(read, look.values, &saved);
    Constants *again = constants_parse("saved.glsl", buffer_span(&saved), diag);
    if (!again || again->list.count != read->list.count)
        abort();
    for (int i = 0; i < read->list.count; i++)
        if (!constant_equal(again->list.items[i].value, look.values[i]))
            abort();
    constants_free(again);
    constants_free(read);
    free(glsl.text);
    free(saved.text);
}

static void read_replay(Span text, Diag *diag) {
    Replay replay;
    if (!replay_parse("fuzz.replay", text, &replay, diag))
        return;
    replay.level_hash = level_hash(everything);
    Playback playback = playback_start(&replay, everything, diag);
    while (playback_step(&playback, diag))
        continue;
    game_destroy(playback.game);
    replay_free(&replay);
}

static void read_save(Span text, Diag *diag) {
    Save save;
    if (!save_parse("progress.txt", text, &save, diag))
        return;
    save.level_hash = level_hash(everything);
    play(save_resume(&save, everything, &(bool){false}));
    save_free(&save);
}

static void read_settings(Span text, Diag *diag) {
    Settings settings;
    settings_parse("settings.txt", text, &settings, diag);
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (!action_label(&settings, action, action % (BY_TOUCH + 1)) ||
            action_in(&settings, action, (bool[CONTROL_COUNT]){false}))
            abort();
}

/* Whatever is read must be written in a form that reads again. */
static void read_records(Span text, Diag *diag) {
    Records records;
    Buffer written = {0};
    records_parse("progress.records", text, &records, diag);
    records_total(&records);
    records_write(&written, &records);
    records_free(&records);
    if (!records_parse("written", buffer_span(&written), &records, diag))
        abort();
    records_free(&records);
    free(written.text);
}

/* Each Ogg page gets its checksum mended, or no change would reach the decoder. */
static void read_sound(Span text, Diag *diag) {
    Buffer bytes = {0};
    buffer_add(&bytes, text);
    for (int at = bytes.length - 27, end = bytes.length; at >= 0; at--) {
        if (memcmp(bytes.text + at, "OggS", 4) == 0) {
            const uint32_t sum = ogg_page_checksum(bytes.text + at, end - at);
            memcpy(bytes.text + at + 22, &sum, sizeof sum);
            end = at;
        }
    }
    SoundFile *file = sound_file_parse("fuzz.wav", bytes, USE_EFFECT, diag);
    if (!(file && sound_file_verify(file, diag)) && diag->errors == 0)
        abort();
    sound_file_close(file);
}

/* Whatever it starts with must be refused, or be a path that stays in the pack. */
static void read_pack(Span text, Diag *diag) {
    Pack pack = {0};
    const bool good = pack_parse("pack.ini", text, &pack, diag);
    char *start = good ? path_within(pack.texts[PACK_START]) : NULL;
    char *framed = text_format("/%s/", start ? start : "");
    if (good != (diag->errors == 0) || strstr(framed, "/../") || (start && *start == '/'))
        abort();
    free(framed);
    free(start);
    pack_free(&pack);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const struct {
        const char *name;
        void (*read)(Span text, Diag *diag);
    } readers[] = {{"level", read_level},   {"tmx", read_tmx},        {"constants", read_constants},
                   {"replay", read_replay}, {"save", read_save},      {"settings", read_settings},
                   {"sound", read_sound},   {"pack", read_pack},      {"records", read_records},
                   {"grid", read_grid},     {"picture", read_picture}};
    Diag diag = {0};
    if (!constants) {
        constants = constants_load(SOURCE_FOLDER "/shaders/constants.glsl", &diag);
        everything = level_load(SOURCE_FOLDER "/tests/game/everything.level", NULL, &diag);
    }
    const char *wanted = getenv("READER");
    for (int i = 0; wanted && i < COUNT_OF(readers); i++) {
        if (strcmp(readers[i].name, wanted) == 0) {
            readers[i].read((Span){(const char *)data, (const char *)data + size}, &diag);
            diag_clear(&diag);
            return 0;
        }
    }
    abort();
}
