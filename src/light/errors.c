#include "world.h"

#include <stdio.h>

const char *crl_status_text(crl_status status) {
    switch (status) {
    case CRL_OK: return "no error";
    case CRL_ERROR_ARGUMENT: return "an argument is outside the map, out of range or not finite";
    case CRL_ERROR_MEMORY: return "out of memory";
    case CRL_ERROR_NO_LAMP: return "no such lamp";
    }
    return "unknown status";
}

const char *crl_error_text(const crl_world *world, crl_status status) {
    if (status == CRL_ERROR_ARGUMENT && !world)
        return "world is NULL";
    return status == CRL_ERROR_ARGUMENT && world->error[0] ? world->error : crl_status_text(status);
}

const char *crl_world_desc_error(const crl_world_desc *desc) {
    if (!desc)
        return "desc is NULL";
    if (desc->width < 1 || desc->width > CRL_MAX_SIDE)
        return "width must be from 1 to 4096";
    if (desc->height < 1 || desc->height > CRL_MAX_SIDE)
        return "height must be from 1 to 4096";
    const float falloff = desc->glow_falloff;
    if (falloff != 0 && !(falloff >= CRL_MIN_FALLOFF && falloff <= CRL_MAX_FALLOFF))
        return "glow_falloff must be 0, or from 0.05 to 8";
    return NULL;
}

/* Calls that only read may be refused too. Every world is on the heap, so none is truly const. */
static char *text_of(const crl_world *world) {
    return ((crl_world *)world)->error;
}

crl_status crli_refuse_null(const crl_world *world, const char *call, const char *name) {
    if (world)
        snprintf(text_of(world), ERROR_TEXT_SIZE, "%s: %s is NULL", call, name);
    return CRL_ERROR_ARGUMENT;
}

crl_status crli_refuse_number(const crl_world *world, const char *call, bad_number number) {
    if (world)
        snprintf(text_of(world), ERROR_TEXT_SIZE, "%s: %s%s is %g, but must be %s", call,
                 number.name, number.field, number.value, number.rule);
    return CRL_ERROR_ARGUMENT;
}

crl_status crli_refuse_tile(const crl_world *world, const char *call, double x, double y) {
    if (world)
        snprintf(text_of(world), ERROR_TEXT_SIZE, "%s: x, y is %g, %g, outside the %dx%d map", call,
                 x, y, world->map.bounds.right, world->map.bounds.bottom);
    return CRL_ERROR_ARGUMENT;
}

crl_status crli_refuse_subchunk(const crl_world *world, const char *call, int column, int row) {
    if (world)
        snprintf(text_of(world), ERROR_TEXT_SIZE,
                 "%s: column, row is %d, %d, outside the map's %dx%d sub-chunks", call, column, row,
                 world->subchunks.right, world->subchunks.bottom);
    return CRL_ERROR_ARGUMENT;
}

bad_number crli_check_color(const char *name, crl_rgb color, float most, const char *rule) {
    static const char *const fields[] = {".r", ".g", ".b"};
    for (int channel = 0; channel < 3; channel++) {
        const float value = rgb_channel(color, channel);
        if (!(value >= 0 && value <= most))
            return (bad_number){name, fields[channel], (double)value, rule};
    }
    return (bad_number){0};
}
