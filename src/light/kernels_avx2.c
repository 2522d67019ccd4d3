#include "kernels.h"

const kernels *crli_avx2_kernels(void) {
    return NULL;
}
