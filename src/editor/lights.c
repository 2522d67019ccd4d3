/* The lights of entries.h. */
#include "editor/entries.h"

#include "game/kind_rules.h"
#include "level/keys.h"

#include <stdlib.h>

Light light_of_thing(const Level *level, const Part *thing) {
    /* Only its brightness wavers, so that one change of its colour or range is enough. */
    static const char *const of_a_flame[] = {"range", "brightness", "to_brightness", "transition",
                                             "duration"};
    if (thing->light != NO_NAME)
        return level->lights.items[thing->light];
    const Light own = RULES[thing->kind]->light(&(Thing){0});
    Light light = own;
    if (!own.animated)
        keys_reset(LIGHT_KEYS, &light);
    light.spread = 360;
    light.from = light.to = own.from;
    light.to.brightness = own.animated ? own.to.brightness : own.from.brightness;
    for (int i = 0; own.animated && i < COUNT_OF(of_a_flame); i++)
        light.given |= 1u << (key_find(LIGHT_KEYS, span_of(of_a_flame[i])) - LIGHT_KEYS);
    return light;
}

bool part_faces(const Level *level, const Part *part) {
    const Key *keys = KINDS[part->kind].keys;
    if (part->kind == KIND_SCENERY)
        return key_given(keys, part->given, "facing");
    return key_find(keys, span_of("facing")) &&
           !(RULES[part->kind]->light && light_of_thing(level, part).spread >= 360);
}

bool light_define(Document *document, const char *name, const Level *from, const Light *light,
                  Diag *why) {
    Buffer text = {0}, next = {0}, value = {0};
    buffer_set(&text, document_outline(document));
    for (int i = 0; LIGHT_KEYS[i].name; i++) {
        /* The first key is always written, and brings the section with it. */
        if (i > 0 && !(light->given >> i & 1))
            continue;
        value.length = 0;
        key_write(&value, from, &LIGHT_KEYS[i], light);
        rewrite_setting(&next, buffer_span(&text), name, &LIGHT_KEYS[i], value.text);
        buffer_set(&text, buffer_span(&next));
    }
    free(next.text);
    free(value.text);
    return document_take(document, &text, why);
}

/* Gives a lamp or torch a new [light] that is like the one it has. */
static bool copy_light(Document *document, Subject subject, Diag *why) {
    const Level *level = document->level;
    const Part *thing = subject_part(level, subject);
    const Key *light_key = key_find(KINDS[thing->kind].keys, span_of("light"));
    const Light light = light_of_thing(level, thing);
    char *name = unused_name(&level->light_names, KINDS[thing->kind].name);
    const bool done = light_define(document, name, level, &light, why) &&
                      edit_key(document, subject, light_key, name, why);
    free(name);
    return done;
}

int light_users(const Document *document, int light) {
    const Level *level = document->level;
    int count = 0;
    for (int i = 0; i < level->entries.count; i++)
        for (int n = 0; n < level->entries.items[i].thing_count; n++)
            if (level_thing(level, &level->entries.items[i], n)->light == light)
                count += document->reading.uses[i].count;
    return count;
}

bool edit_light(Document *document, Subject subject, const Key *key, const char *value, Diag *why) {
    const int old = subject_part(document->level, subject)->light;
    if ((old == NO_NAME || (subject.alone && light_users(document, old) > 1)) &&
        !copy_light(document, subject, why))
        return false;
    const Level *level = document->level;
    Buffer text = {0};
    rewrite_setting(&text, document_outline(document),
                    names_text(&level->light_names, subject_part(level, subject)->light), key,
                    value);
    return document_take(document, &text, why);
}
