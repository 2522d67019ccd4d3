#include "import/tmx_cells.h"

#include <stdlib.h>
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

enum { GID_BYTES = 4, LARGEST_CSV = 512 * 512, ZLIB_OR_GZIP = MAX_WBITS + 32 };

static const char BASE64[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
static const char BLANKS[] = " \t\r\n";

static bool check_count(const XmlElement *holder, int found, int count, Diag *diag) {
    if (found > count)
        return diag_error(diag, holder->place,
                          "the data holds more than the %d tiles that are this layer's limit",
                          count);
    return found == count ||
           diag_error(diag, holder->place, "the data ends after %d of this layer's %d tiles", found,
                      count);
}

static bool read_elements(const XmlElement *holder, uint32_t *gids, int count, Diag *diag) {
    int found = 0;
    for (const XmlElement *tile = NULL; (tile = xml_child(holder, "tile", tile)); found++) {
        double gid = 0;
        if (!xml_number(tile, "gid", 0, UINT32_MAX, &gid, diag))
            return false;
        if (found < count)
            gids[found] = (uint32_t)gid;
    }
    return check_count(holder, found, count, diag);
}

static bool report_stray(const XmlElement *holder, const char *at, const char *wanted, Diag *diag) {
    Place place = {holder->place.file, holder->text_line};
    for (const char *before = holder->text.text; before < at; before++)
        place.line += *before == '\n';
    const Span stray = {at, at + strcspn(at, ",\n")};
    return diag_error(diag, place, "expected %s, not '%.*s'", wanted, SPAN_ARGS(stray));
}

static bool read_csv(const XmlElement *holder, uint32_t *gids, int count, Diag *diag) {
    int found = 0;
    for (const char *at = buffer_span(&holder->text).start; *at && found <= count; found++) {
        char *end;
        const unsigned long long gid = strtoull(at, &end, 10);
        const char *next = end + strspn(end, BLANKS);
        if (*at < '0' || *at > '9' || gid > UINT32_MAX || (*next && *next != ','))
            return report_stray(holder, at + strspn(at, BLANKS), "a tile's number", diag);
        if (found < count)
            gids[found] = (uint32_t)gid;
        at = *next ? next + 1 + strspn(next + 1, BLANKS) : next;
    }
    return check_count(holder, found, count, diag);
}

static bool decode_base64(const XmlElement *holder, uint8_t *bytes, size_t *size, Diag *diag) {
    unsigned bits = 0, bit_count = 0;
    for (const char *at = buffer_span(&holder->text).start; *at; at++) {
        const char *digit = strchr(BASE64, *at);
        if (!digit && *at != '=' && !strchr(BLANKS, *at))
            return report_stray(holder, at, "base64", diag);
        if (!digit)
            continue;
        bits = (bits & 0xff) << 6 | (unsigned)(digit - BASE64);
        bit_count += 6;
        if (bit_count >= 8) {
            bit_count -= 8;
            bytes[(*size)++] = (uint8_t)(bits >> bit_count);
        }
    }
    return true;
}

/* Decompresses, and returns how many bytes that gives: `room` + 1 if they do not fit, and -1 if the
 * data is broken. */
static int64_t decompress(const uint8_t *packed, size_t size, uint8_t *bytes, size_t room) {
    z_stream stream = {.next_in = packed, .avail_in = (uInt)size, .avail_out = (uInt)room};
    stream.next_out = bytes;
    if (inflateInit2(&stream, ZLIB_OR_GZIP) != Z_OK)
        return -1;
    const int status = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (status == Z_STREAM_END)
        return (int64_t)stream.total_out;
    const bool overflows = status == Z_BUF_ERROR && stream.avail_out == 0 && stream.avail_in > 0;
    return overflows ? (int64_t)room + 1 : -1;
}

static bool read_base64(const XmlElement *holder, bool compressed, uint32_t *gids, int count,
                        Diag *diag) {
    const size_t room = (size_t)count * GID_BYTES;
    uint8_t *decoded = memory_zeroed(holder->text.length, 1), *bytes = (uint8_t *)gids;
    size_t decoded_size = 0;
    const bool is_base64 = decode_base64(holder, decoded, &decoded_size, diag);
    int64_t size = (int64_t)decoded_size;
    if (compressed)
        size = decompress(decoded, decoded_size, bytes, room);
    else if (decoded_size == room)
        memcpy(bytes, decoded, room);
    free(decoded);
    if (!is_base64)
        return false;
    if (size < 0)
        return diag_error(diag, holder->place, "this layer's compressed data is damaged");
    if (!check_count(holder, size > (int64_t)room ? count + 1 : (int)size / GID_BYTES, count, diag))
        return false;
    for (int i = 0; i < count; i++, bytes += GID_BYTES)
        gids[i] = bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (uint32_t)bytes[3] << 24;
    return true;
}

bool tmx_cells_read(const XmlElement *data, const XmlElement *holder, uint32_t *gids, int count,
                    Diag *diag) {
    const Span encoding = span_of(xml_attribute(data, "encoding", ""));
    const Span compression = span_of(xml_attribute(data, "compression", ""));
    const bool compressed = span_is(compression, "zlib") || span_is(compression, "gzip");
    if (span_empty(encoding))
        return read_elements(holder, gids, count, diag);
    if (span_is(encoding, "csv"))
        return read_csv(holder, gids, count, diag);
    if (span_is(encoding, "base64") && (compressed || span_empty(compression)))
        return read_base64(holder, compressed, gids, count, diag);
    return diag_error(diag, data->place,
                      "layers stored as '%.*s' cannot be read; in Tiled, open Map > Map Properties "
                      "and set Tile Layer Format to CSV or to Base64 (zlib compressed)",
                      SPAN_ARGS(span_is(encoding, "base64") ? compression : encoding));
}

void base64_write(Buffer *text, Span bytes) {
    for (size_t at = 0, size = span_length(bytes); at < size; at += 3) {
        unsigned bits = 0;
        for (size_t i = at; i < at + 3; i++)
            bits = bits << 8 | (i < size ? (uint8_t)bytes.start[i] : 0);
        char digits[] = "====";
        for (size_t i = 0; i < 4 && at + i <= size; i++)
            digits[i] = BASE64[bits >> (18 - 6 * i) & 63];
        buffer_add(text, span_of(digits));
    }
}

static void write_compressed(Buffer *xml, const uint32_t *gids, int count) {
    const size_t size = (size_t)count * GID_BYTES;
    uint8_t *bytes = memory_zeroed(size, 1);
    for (size_t i = 0; i < size; i++)
        bytes[i] = (uint8_t)(gids[i / GID_BYTES] >> i % GID_BYTES * 8);
    uLongf packed_size = compressBound((uLong)size);
    char *packed = memory_zeroed(packed_size, 1);
    /* With that much room, only a lack of memory can make it fail. */
    memory_checked(compress((Bytef *)packed, &packed_size, bytes, (uLong)size) == Z_OK ? packed
                                                                                       : NULL);
    base64_write(xml, (Span){packed, packed + packed_size});
    free(packed);
    free(bytes);
}

void tmx_cells_write(Buffer *xml, const uint32_t *gids, Tile size) {
    const int count = size.x * size.y;
    if (count > LARGEST_CSV) {
        buffer_format(xml, "  <data encoding=\"base64\" compression=\"zlib\">");
        write_compressed(xml, gids, count);
    } else {
        buffer_format(xml, "  <data encoding=\"csv\">\n");
        for (int i = 0; i < count; i++)
            buffer_format(xml, "%u%s%s", gids[i], i + 1 < count ? "," : "",
                          (i + 1) % size.x ? "" : "\n");
    }
    buffer_format(xml, "</data>\n");
}
