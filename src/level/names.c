#include "level/names.h"

#include "base/random.h"

#include <stdlib.h>
#include <string.h>

static char *fold(const Names *names, Span name) {
    return names->keep_case ? span_copy(name) : text_folded(name);
}

/* A slot holds a name's number plus one, or 0. */
static int *slot_for(const Names *names, const char *folded) {
    for (uint64_t at = hash_bytes(HASH_START, folded, strlen(folded));; at++) {
        int *slot = &names->slots[at % (uint64_t)names->slot_count];
        if (*slot == 0 || strcmp(names->list.items[*slot - 1].folded, folded) == 0)
            return slot;
    }
}

int names_find(const Names *names, Span name) {
    if (names->list.count == 0)
        return NO_NAME;
    char *folded = fold(names, name);
    const int number = *slot_for(names, folded) - 1;
    free(folded);
    return number;
}

int names_add(Names *names, Span name) {
    const int known = names_find(names, name);
    if (known != NO_NAME)
        return known;
    ARRAY_PUSH(names->list, (Name){span_copy(name), fold(names, name)});
    int first_unplaced = names->list.count - 1;
    if (names->list.count * 2 > names->slot_count) {
        free(names->slots);
        names->slot_count = names->list.count * 4 + 61;
        names->slots = memory_zeroed(names->slot_count, sizeof *names->slots);
        first_unplaced = 0;
    }
    for (int i = first_unplaced; i < names->list.count; i++)
        *slot_for(names, names->list.items[i].folded) = i + 1;
    return names->list.count - 1;
}

const char *names_text(const Names *names, int number) {
    return number == NO_NAME ? "" : names->list.items[number].text;
}

void names_offer(const Names *names, Guess *guess) {
    for (int i = 0; i < names->list.count; i++)
        guess_offer(guess, names->list.items[i].text);
}

void names_free(Names *names) {
    for (int i = 0; i < names->list.count; i++) {
        free(names->list.items[i].text);
        free(names->list.items[i].folded);
    }
    free(names->list.items);
    free(names->slots);
    *names = (Names){0};
}
