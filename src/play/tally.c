#include "play/tally.h"

#include "play/pages.h"

#define COUNTING_SECONDS 0.45f

enum { PLAQUE_WIDTH = 116, PLAQUE_GAP = 10, ICON_SIDE = 48, EMBERS = 70 };

static const Ink FIRE = {{1, 0.45f, 0.12f}, 1};

/* Draws centred text at twice its size. */
static void draw_large(Canvas *canvas, float middle, float y, Ink ink, Span text) {
    canvas->scale *= 2;
    canvas_centred(canvas, middle / 2, y / 2, ink, text);
    canvas->scale /= 2;
}

void tally_draw_heading(Canvas *canvas, float top, const char *title, const char *line) {
    const float middle = canvas->width / 2, room = canvas->width - 16;
    if (2 * canvas_measure(canvas, span_of(title)) <= room)
        draw_large(canvas, middle, top, INK_GOLD, span_of(title));
    else
        canvas_centred(canvas, middle, top + 12, INK_GOLD,
                       canvas_clip(canvas, span_of(title), room));
    canvas_gradient(canvas, (Box){middle - 184, top + 32, 184, 1}, ink_faded(INK_GOLD, 0), INK_GOLD,
                    true);
    canvas_gradient(canvas, (Box){middle, top + 32, 184, 1}, INK_GOLD, ink_faded(INK_GOLD, 0),
                    true);
    canvas_centred(canvas, middle, top + 39, INK_TEXT, span_of(line));
}

typedef struct Plaque {
    const char *label;
    Sheet icon;
    char value[32], remark[32];
    bool is_feat;
} Plaque;

static void draw_plaque(Canvas *canvas, Box box, const Plaque *plaque, float counted) {
    const float middle = box.x + box.width / 2;
    const bool shines = plaque->is_feat && counted >= 1;
    canvas_fill(canvas, box, INK_PANEL);
    if (shines)
        canvas_gradient(canvas, box, ink_faded(FIRE, 0), ink_faded(FIRE, 0.35f), false);
    canvas_frame(canvas, box, shines ? INK_GOLD : ink_faded(INK_DIM, 0.5f));
    canvas_centred(canvas, middle, box.y + 6, INK_DIM, span_of(plaque->label));
    canvas_icon(canvas, (Box){middle - ICON_SIDE / 2.0f, box.y + 22, ICON_SIDE, ICON_SIDE},
                plaque->icon, 0, 0.3f + 0.7f * counted);
    draw_large(canvas, middle, box.y + 74, shines ? INK_GOLD : INK_TEXT, span_of(plaque->value));
    if (counted >= 1)
        canvas_centred(canvas, middle, box.y + 104, shines ? INK_GOLD : INK_DIM,
                       span_of(plaque->remark));
}

static Plaque time_plaque(Canvas *canvas, const Score *score, float counted) {
    const uint32_t ticks = score->tally.ticks, best = score->best_before;
    Plaque plaque = {"Time", sheet_for(KIND_CRESSET, 0),
                     .is_feat = score->is_kept && (!best || ticks < best)};
    snprintf(plaque.value, sizeof plaque.value, "%s",
             page_time(canvas, (uint32_t)(ticks * (double)counted)).start);
    if (best)
        snprintf(plaque.remark, sizeof plaque.remark, "%s %s",
                 plaque.is_feat ? "New best! Was" : "Best", page_time(canvas, best).start);
    else if (plaque.is_feat)
        snprintf(plaque.remark, sizeof plaque.remark, "New best!");
    else if (score->tally.levels > 1)
        snprintf(plaque.remark, sizeof plaque.remark, "For %d levels", score->tally.levels);
    return plaque;
}

static Plaque count_plaque(Plaque plaque, Count count, const char *praise, float counted) {
    plaque.is_feat = count.total > 0 && count.done == count.total;
    snprintf(plaque.value, sizeof plaque.value, count.total ? "%d/%d" : "–",
             (int)(count.done * (double)counted), count.total);
    snprintf(plaque.remark, sizeof plaque.remark, "%s",
             plaque.is_feat ? praise
             : count.total  ? ""
                            : "None here");
    return plaque;
}

void tally_draw(Canvas *canvas, float top, const Score *score, float age) {
    float counted[3];
    for (int i = 0; i < COUNT_OF(counted); i++)
        counted[i] = clamp(age / COUNTING_SECONDS - (float)i, 0, 1);
    const Plaque plaques[] = {time_plaque(canvas, score, counted[0]),
                              count_plaque((Plaque){"Monsters", sheet_for(KIND_BAT, 0)},
                                           score->tally.monsters, "All slain!", counted[1]),
                              count_plaque((Plaque){"Secrets", sheet_for(KIND_KEY, 0)},
                                           score->tally.secrets, "All found!", counted[2])};
    for (int i = 0; i < COUNT_OF(plaques); i++) {
        const float left = floorf((canvas->width - PLAQUE_WIDTH) / 2) +
                           (float)((i - 1) * (PLAQUE_WIDTH + PLAQUE_GAP));
        draw_plaque(canvas, (Box){left, top, PLAQUE_WIDTH, TALLY_HEIGHT}, &plaques[i], counted[i]);
    }
}

void tally_draw_embers(Canvas *canvas, float age) {
    const float glow = floorf(canvas->height * 0.45f), risen = fminf(age, 1);
    canvas_gradient(canvas, (Box){0, canvas->height - glow, canvas->width + 1, glow + 1},
                    ink_faded(FIRE, 0), ink_faded(FIRE, 0.25f * risen), false);
    Random random = {0};
    for (int i = 0; i < EMBERS; i++) {
        const float across = random_between(&random, 0, 1), phase = random_between(&random, 0, 1);
        const float height = fmodf(phase + age * random_between(&random, 0.08f, 0.25f), 1);
        const float sway = 10 * sinf(height * 7 + (float)i), side = i % 3 ? 1 : 2;
        canvas_fill(canvas,
                    (Box){across * canvas->width + sway, (1 - height) * canvas->height, side, side},
                    ink_faded(i % 2 ? FIRE : INK_GOLD, (1 - height) * risen));
    }
}
