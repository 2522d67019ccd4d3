/* Refusing a call: each of these keeps a text for crl_error_text, and returns CRL_ERROR_ARGUMENT.
 * The world may be NULL, and `call` is the name of the public function. */
#ifndef CRL_ERRORS_H
#define CRL_ERRORS_H

#include "cresset_light.h"

enum { ERROR_TEXT_SIZE = 160 };

/* A number that is out of range. With no `rule`, nothing is wrong. */
typedef struct bad_number {
    const char *name, *field; /* These are printed one after the other. */
    double value;
    const char *rule; /* It follows "must be". */
} bad_number;

#define COLD __attribute__((cold))

COLD crl_status crli_refuse_null(const crl_world *world, const char *call, const char *name);
COLD crl_status crli_refuse_number(const crl_world *world, const char *call, bad_number number);
COLD crl_status crli_refuse_tile(const crl_world *world, const char *call, double x, double y);
COLD crl_status crli_refuse_subchunk(const crl_world *world, const char *call, int column, int row);

static inline bool is_fraction(float value) {
    return value >= 0 && value <= 1;
}

/* Finds the first channel that is not from 0 to `most`. `rule` says that in words. */
bad_number crli_check_color(const char *name, crl_rgb color, float most, const char *rule);

#endif
