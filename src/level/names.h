/* Gives each distinct name a small number, in order of first appearance. All zero is empty. */
#pragma once

#include "base/memory.h"
#include "base/text.h"

enum { NO_NAME = -1 };

typedef struct Name {
    char *text; /* As first written. */
    char *folded;
} Name;

typedef struct Names {
    bool keep_case; /* Otherwise "Gate" and "GATE" are one name, in any alphabet. */
    ARRAY(Name) list;
    int *slots, slot_count;
} Names;

int names_add(Names *names, Span name);
int names_find(const Names *names, Span name);
const char *names_text(const Names *names, int number);
void names_offer(const Names *names, Guess *guess);
void names_free(Names *names);
