/* Picks out what Use would act on. It goes by what the thing has added to the scene, so it suits
 * any shape. */
#include "scene/parts.h"

static const Rgb LIFT = {0.45f, 0.4f, 0.3f};

static void include(Highlight *highlight, const Camera *camera, Vec3 point) {
    const Matrix matrix = camera_matrix(camera);
    const Vec3 off = vec3_along(point, vec3_over(camera->at, camera->height), -1);
    float clip[4];
    for (int i = 0; i < 4; i++)
        clip[i] = matrix.columns[0][i] * off.x + matrix.columns[1][i] * off.y +
                  matrix.columns[2][i] * off.z + matrix.columns[3][i];
    const float depth = fmaxf(clip[3], NEAR_PLANE);
    const Point at = {0.5f + clip[0] / depth / 2, 0.5f - clip[1] / depth / 2};
    const Highlight old = highlight->shown ? *highlight : (Highlight){true, at, at};
    *highlight = (Highlight){true,
                             {fminf(old.from.x, at.x), fminf(old.from.y, at.y)},
                             {fmaxf(old.to.x, at.x), fmaxf(old.to.y, at.y)}};
}

static void lift_sprite(Scene *scene, const Moment *moment, Sprite *sprite) {
    const Rect ink = moment->atlas->inks[sprite->sheet];
    const float side = (float)atlas_frame(moment->atlas, sprite->sheet, 0, false).width;
    sprite->light = rgb_add(sprite->light, LIFT);
    for (int n = 0; n < 4; n++) {
        const int x = ink.x + n % 2 * ink.width, y = ink.y + n / 2 * ink.height;
        const Vec3 foot = vec3_along(sprite->foot, sprite->across, (float)x / side - 0.5f);
        include(&scene->highlight, moment->camera,
                vec3_along(foot, sprite->up, 1 - (float)y / side));
    }
}

void highlight_thing(Scene *scene, const Moment *moment, SceneCounts before) {
    for (int n = before.sprites; n < scene->sprites.count; n++)
        if (scene->sprites.items[n].sheet != SHEET_SPARK)
            lift_sprite(scene, moment, &scene->sprites.items[n]);
    for (int n = 4 * before.quads; n < 4 * scene->props.quads.count; n++) {
        Vertex *corner = &scene->props.quads.items[n / 4].corners[n % 4];
        Rgb *lights[] = {&corner->flat, &corner->smooth, &corner->flat_glow, &corner->smooth_glow};
        for (int i = 0; i < COUNT_OF(lights); i++)
            *lights[i] = rgb_add(*lights[i], LIFT);
        include(&scene->highlight, moment->camera, corner->position);
    }
    for (Finish finish = 0; finish < FINISH_LIGHT; finish++)
        for (int n = 4 * before.facets[finish]; n < 4 * scene->facets[finish].count; n++) {
            FacetVertex *corner = &scene->facets[finish].items[n / 4].corners[n % 4];
            corner->light = rgb_add(corner->light, LIFT);
            include(&scene->highlight, moment->camera, corner->position);
        }
    /* What is drawn in some other way, as a shut door is, is taken to stand across its tile. */
    const Point at = moment->game->things.items[moment->target].at;
    for (int n = scene->highlight.shown ? 4 : 0; n < 4; n++)
        include(&scene->highlight, moment->camera,
                vec3_over(point_along(at, camera_right(moment->camera), n % 2 ? 0.45f : -0.45f),
                          n / 2 ? fminf(moment->space.roof, 1.6f) : 0));
}
