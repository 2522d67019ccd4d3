#include "cli/level_options.h"

#include "base/file.h"
#include "game/replay.h"
#include "platform/window.h"
#include "ui/hud.h"

#include <stdlib.h>

typedef struct Shot {
    const Args *args;
    const char *output;
    Tile size;
    Frame frame;
    LoadedLevel loaded;
    Renderer renderer;
} Shot;

/* Puts the game of a replay, as it is at the shot's time, in place of the level's fresh one. */
static bool play_until_then(Shot *shot, const Replay *replay, Diag *diag) {
    Playback playback = playback_start(replay, shot->loaded.level, diag);
    if (!playback.game)
        return false;
    game_destroy(shot->loaded.game);
    shot->loaded.game = playback.game;
    while (playback.game->tick + 0.5 < shot->frame.seconds * TICKS_PER_SECOND &&
           playback_step(&playback, diag))
        scene_note_events(&shot->renderer.scene, playback.game);
    return !playback.diverged;
}

static int aim(Shot *shot, Diag *diag) {
    const Level *level = shot->loaded.level;
    Player *player = &shot->loaded.game->player;
    Camera *camera = &shot->frame.camera;
    double pitch = player->pitch * (360.0 / 65536), field_of_view = (double)DEFAULT_FIELD_OF_VIEW;
    camera->yaw = shot->loaded.game->tick ? angle_degrees(player->yaw) : level->start_facing;
    Placement placement = {0};
    if (!args_placement(shot->args, &placement) ||
        !args_number(shot->args, "pitch", -89, 89, &pitch) ||
        !args_number(shot->args, "fov", 10, 140, &field_of_view))
        return EXIT_USAGE;
    placement_apply(&placement, &player->at, &camera->yaw);
    const Tile tile = tile_at(player->at);
    if (world_is_opaque(shot->loaded.game->world, tile) && placement.at_as_typed) {
        diag_error(diag, (Place){.file = level->path}, "--at %s is %s", placement.at_as_typed,
                   level_contains(level, tile) ? "inside a wall, a shut door or a block"
                                               : "outside the map");
        return EXIT_BAD_INPUT;
    }
    player->yaw = angle_from_degrees(camera->yaw);
    *camera = (Camera){player->at,           floor_under(level, player->at) + EYE_HEIGHT,
                       camera->yaw,          (float)pitch,
                       (float)field_of_view, (float)shot->size.x / (float)shot->size.y};
    return EXIT_SUCCESS;
}

static void draw_hud(Shot *shot) {
    const Settings settings = settings_default();
    Canvas canvas = {0};
    canvas_begin(&canvas, &shot->renderer.atlas, shot->size.x, shot->size.y);
    hud_fit(&canvas);
    hud_draw(&(Hud){0}, &canvas,
             &(HudFrame){shot->loaded.game, &shot->loaded.look, &settings, shot->frame.seconds,
                         .highlight = shot->renderer.scene.highlight});
    renderer_draw_overlay(&shot->renderer, &canvas.overlay, shot->size.x, shot->size.y);
    canvas_free(&canvas);
}

static void draw_and_save(Shot *shot, Diag *diag) {
    shot->frame.game = shot->loaded.game;
    shot->frame.look = &shot->loaded.look;
    world_expect(crl_set_time(shot->loaded.game->world->light, shot->frame.seconds));
    const bool has_hud =
        !shot->frame.bare && shot->frame.view == VIEW_NORMAL && !args_value(shot->args, "no-hud");
    shot->frame.highlights = has_hud && shot->loaded.game->outcome == OUTCOME_UNFINISHED;
    renderer_draw(&shot->renderer, &shot->frame);
    if (has_hud)
        draw_hud(shot);
    Image image = target_read(shot->size.x, shot->size.y);
    image_save(&image, shot->output, diag);
    image_free(&image);
}

static void take(Shot *shot, Diag *diag) {
    Window *window = window_open_hidden(diag);
    if (!window)
        return;
    Renderer *renderer = &shot->renderer;
    Target target = {0};
    Names files = {0};
    if (!target_use(&target, shot->size.x, shot->size.y))
        diag_error(diag, (Place){0}, "%dx%d is more than this graphics driver can draw",
                   shot->size.x, shot->size.y);
    else if (programs_load(&renderer->programs, shot->args->data, shot->loaded.constants, &files,
                           diag) &&
             renderer_load_pictures(renderer, shot->loaded.level, shot->args->data, &files, diag))
        draw_and_save(shot, diag);
    names_free(&files);
    target_free(&target);
    renderer_free(renderer);
    window_close(window);
}

static int run(const Args *args) {
    Shot shot = {.args = args,
                 .output = args_value(args, "output"),
                 .size = {1280, 720},
                 .frame = {.share = 1, .bare = args_value(args, "bare") != NULL}};
    int view = VIEW_NORMAL;
    if (!args_size(args, "size", MAX_PICTURE_SIDE, &shot.size) ||
        !args_time(args, &shot.frame.seconds) || !args_choice(args, "view", VIEW_NAMES, &view) ||
        (!shot.output && !usage_error(args, "say where the picture goes, with -o FILE.png")))
        return EXIT_USAGE;
    shot.frame.view = (View)view;

    Diag diag = {0};
    Replay replay = {0};
    const bool is_replay = path_has_extension(args->operands[0], ".replay");
    int status = EXIT_BAD_INPUT;
    if (!is_replay || replay_load(args->operands[0], &replay, &diag))
        status =
            args_open_level(args, is_replay ? replay.level_path : args->operands[0], &shot.loaded);
    if (status == EXIT_SUCCESS && (!is_replay || play_until_then(&shot, &replay, &diag)))
        status = aim(&shot, &diag);
    if (status == EXIT_SUCCESS && diag.errors == 0)
        take(&shot, &diag);
    replay_free(&replay);
    loaded_level_close(&shot.loaded);
    return diag_flush(&diag) ? status : EXIT_BAD_INPUT;
}

const Command COMMAND_SHOT = {
    .name = "shot",
    .operands = "LEVEL|FILE.replay -o FILE.png",
    .summary = "Take a first-person picture, with no display needed",
    .min_operands = 1,
    .max_operands = 1,
    .options =
        OPTIONS(OPTION_OUTPUT, OPTIONS_VIEW, {"pitch", "DEG", "look up, or with a minus, down"},
                {"fov", "DEG", "the field of view from top to bottom (default 64)"},
                {"time", "SECONDS", "animated lamps, and a replay, at that time (default 0)"},
                {"bare", NULL, "walls, floor and roof alone"},
                {"no-hud", NULL, "sprites, but no hand or hearts"},
                {"view", "TERM",
                 "texture, glow, static, dynamic, darkness, fog, fine, relief, shafts, bloom or "
                 "beam alone"}),
    .run = run,
};
