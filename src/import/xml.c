#include "import/xml.h"

#include "level/level.h"
#include "level/lines.h"
#include "level/values.h"

/* Without this, expat.h hides the limits on what entities expand to. */
#define XML_DTD 1
#include <expat.h>
#include <stdlib.h>
#include <string.h>

/* Expat 2.9 deprecates these calls for wider ones, which no earlier version has. */
#if XML_MAJOR_VERSION * 100 + XML_MINOR_VERSION >= 209
#define XML_GetCurrentLineNumber XML_GetCurrentLineNumber64
#define XML_GetCurrentColumnNumber XML_GetCurrentColumnNumber64
#endif

enum { MAX_BYTES = LEVEL_MAX_MIB << 20 };

typedef struct Builder {
    XML_Parser parser;
    XmlTree *tree;
    const char *path;
    XmlUsage *usage;
    Diag *diag;
    int open[XML_MAX_DEPTH], depth;
    bool refused;
} Builder;

static Place place_now(const Builder *builder) {
    return (Place){builder->path, (int)XML_GetCurrentLineNumber(builder->parser),
                   (int)XML_GetCurrentColumnNumber(builder->parser) + 1};
}

static void refuse(Builder *builder, const char *what, int limit, const char *unit) {
    diag_error(builder->diag, place_now(builder), "%s the limit of %d%s", what, limit, unit);
    builder->refused = true;
    XML_StopParser(builder->parser, XML_FALSE);
}

static void refuse_size(Builder *builder) {
    refuse(builder, "with its entities, tilesets and templates, the map is larger than",
           LEVEL_MAX_MIB, " MiB");
}

static bool may_store(Builder *builder, size_t size) {
    builder->usage->bytes += (int64_t)size;
    if (!builder->refused && builder->usage->bytes > MAX_BYTES)
        refuse_size(builder);
    return !builder->refused;
}

/* Returns where its NUL went. */
static char *put_text(char *to, const char *text) {
    return (char *)memcpy(to, text, strlen(text) + 1) + strlen(text);
}

static void open_element(void *user, const char *name, const char **attributes) {
    Builder *builder = user;
    size_t size = strlen(name) + 2;
    for (int i = 0; attributes[i]; i++)
        size += strlen(attributes[i]) + 1;
    if (!may_store(builder, size))
        return;
    if (builder->depth == XML_MAX_DEPTH) {
        refuse(builder, "elements are nested deeper than", XML_MAX_DEPTH, "");
    } else if (++builder->usage->elements > XML_MAX_ELEMENTS) {
        refuse(builder, "more XML elements than", XML_MAX_ELEMENTS, "");
    } else {
        char *strings = memory_zeroed(size, 1), *end = put_text(strings, name);
        for (int i = 0; attributes[i]; i++)
            end = put_text(end + 1, attributes[i]);
        builder->open[builder->depth++] = builder->tree->count;
        ARRAY_PUSH(*builder->tree, (XmlElement){strings, (int)size, .place = place_now(builder)});
    }
}

static void close_element(void *user, const char *name) {
    (void)name;
    Builder *builder = user;
    if (builder->refused)
        return;
    const int first = builder->open[--builder->depth];
    builder->tree->items[first].subtree_size = builder->tree->count - first;
}

static void add_text(void *user, const char *text, int length) {
    Builder *builder = user;
    if (!may_store(builder, length))
        return;
    XmlElement *element = &builder->tree->items[builder->open[builder->depth - 1]];
    const Span added = {text, text + length};
    if (element->text.length == 0) {
        /* Expat hands over each line end by itself. */
        if (*text == '\n' || span_empty(span_trim(added)))
            return;
        element->text_line = place_now(builder).line;
    }
    buffer_add(&element->text, added);
}

static int refuse_external_entity(XML_Parser parser, const char *context, const char *base,
                                  const char *system_id, const char *public_id) {
    (void)parser, (void)context, (void)base, (void)system_id, (void)public_id;
    return XML_STATUS_ERROR;
}

static void report_failure(Builder *builder) {
    const enum XML_Error error = XML_GetErrorCode(builder->parser);
    /* From 2.7.2, expat also limits its own memory, and entities may reach that limit first. */
    if (error == XML_ERROR_AMPLIFICATION_LIMIT_BREACH || error == XML_ERROR_NO_MEMORY)
        refuse_size(builder);
    else if (error == XML_ERROR_EXTERNAL_ENTITY_HANDLING)
        diag_error(builder->diag, place_now(builder),
                   "this entity stands for another file, and those are never read");
    else
        diag_error(builder->diag, place_now(builder), "this is not valid XML: %s",
                   error == XML_ERROR_NO_ELEMENTS ? "it ends too soon" : XML_ErrorString(error));
}

bool xml_parse(XmlTree *tree, const char *path, Span text, XmlUsage *usage, Diag *diag) {
    XML_Parser parser = memory_checked(XML_ParserCreate(NULL));
    Builder builder = {parser, tree, path, usage, diag};
    XML_SetUserData(parser, &builder);
    XML_SetElementHandler(parser, open_element, close_element);
    XML_SetCharacterDataHandler(parser, add_text);
    XML_SetExternalEntityRefHandler(parser, refuse_external_entity);
    /* Entities may expand as they like up to the limit, and not at all past it. */
    XML_SetBillionLaughsAttackProtectionActivationThreshold(parser, MAX_BYTES);
    XML_SetBillionLaughsAttackProtectionMaximumAmplification(parser, 1);

    const int64_t with_text = usage->bytes + (int64_t)span_length(text);
    bool parsed = false;
    if (with_text > MAX_BYTES)
        refuse_size(&builder);
    else
        parsed = XML_Parse(parser, text.start, (int)span_length(text), XML_TRUE) == XML_STATUS_OK;
    if (!parsed && !builder.refused)
        report_failure(&builder);
    if (usage->bytes < with_text)
        usage->bytes = with_text;
    XML_ParserFree(parser);
    return parsed;
}

void xml_free(XmlTree *tree) {
    for (int i = 0; i < tree->count; i++) {
        free(tree->items[i].strings);
        free(tree->items[i].text.text);
    }
    free(tree->items);
    *tree = (XmlTree){0};
}

bool xml_is(const XmlElement *element, const char *name) {
    return strcmp(element->strings, name) == 0;
}

static const char *next_string(const char *string) {
    return string + strlen(string) + 1;
}

const char *xml_attribute(const XmlElement *element, const char *name, const char *fallback) {
    for (const char *at = next_string(element->strings); *at; at = next_string(next_string(at)))
        if (strcmp(at, name) == 0)
            return next_string(at);
    return fallback;
}

const XmlElement *xml_child(const XmlElement *parent, const char *name,
                            const XmlElement *previous) {
    if (!parent)
        return NULL;
    for (const XmlElement *child = previous ? previous + previous->subtree_size : parent + 1;
         child < parent + parent->subtree_size; child += child->subtree_size)
        if (xml_is(child, name))
            return child;
    return NULL;
}

bool xml_number(const XmlElement *element, const char *name, double min, double max, double *number,
                Diag *diag) {
    const char *text = xml_attribute(element, name, NULL);
    return !text || (parse_double(span_of(text), number) && *number >= min && *number <= max) ||
           diag_error(diag, element->place, "'%s' must be a number from %.0f to %.0f, not '%.*s'",
                      name, min, max, SPAN_ARGS(span_of(text)));
}

bool xml_can_hold(int32_t code_point) {
    return code_point == '\t' || code_point == '\n' ||
           (code_point >= ' ' && code_point != 0xfffe && code_point != 0xffff);
}

bool xml_write_attribute(Buffer *xml, const char *name, Span value, Diag *diag) {
    buffer_format(xml, " %s=\"", name);
    for (Span rest = value; !span_empty(rest);) {
        const char *start = rest.start;
        const int32_t code = utf8_take(&rest);
        switch (code) {
        case '&': buffer_add(xml, span_of("&amp;")); break;
        case '<': buffer_add(xml, span_of("&lt;")); break;
        case '>': buffer_add(xml, span_of("&gt;")); break;
        case '"': buffer_add(xml, span_of("&quot;")); break;
        case '\t': buffer_add(xml, span_of("&#9;")); break;
        case '\n': buffer_add(xml, span_of("&#10;")); break;
        default:
            if (!xml_can_hold(code))
                return diag_error(diag, (Place){0},
                                  "XML cannot hold the invisible character U+%04X; delete it from "
                                  "'%.*s'",
                                  (unsigned)code, SPAN_ARGS(value));
            buffer_add(xml, (Span){start, rest.start});
        }
    }
    buffer_add(xml, span_of("\""));
    return true;
}
