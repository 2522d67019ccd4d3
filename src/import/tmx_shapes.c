#include "import/tmx_shapes.h"

#include "level/values.h"

#include <stdlib.h>
#include <string.h>

/* Each corner counts as this many cells of work, since a template can repeat it at no cost. */
enum { CORNER_CELLS = 64 };

typedef struct Box {
    Corner low, high;
} Box;

/* One pass over the tiles from `first` to `last`. */
typedef struct Sweep {
    const Shape *shape;
    TmxLayers *layers;
    Diag *diag;
    Tile first, last;
    CoverRun *cover; /* With NULL, the sweep only learns whether any tile is covered. */
    void *context;
    bool found;
} Sweep;

/* Rounds off error, so that an edge turned by a right angle still lies exactly on a tile's edge or
 * centre. */
static double snapped(double tiles) {
    return round(tiles * 1e6) / 1e6;
}

static int whole_tiles(double tiles) {
    return (int)fmax(fmin(floor(snapped(tiles)), 1e9), -1e9);
}

/* Returns the first tile whose centre is past a coordinate. */
static int centre_after(double tiles) {
    return whole_tiles(tiles + 0.5);
}

/* Returns the last tile that a line from `low` to `high` enters. Touching it does not count. */
static int last_entered(double low, double high) {
    return max_int(whole_tiles(low), -whole_tiles(-high) - 1);
}

static Box box_of(const Shape *shape) {
    Box box = {shape->corners.items[0], shape->corners.items[0]};
    for (int i = 1; i < shape->corners.count; i++) {
        const Corner corner = shape->corners.items[i];
        box.low = (Corner){fmin(box.low.x, corner.x), fmin(box.low.y, corner.y)};
        box.high = (Corner){fmax(box.high.x, corner.x), fmax(box.high.y, corner.y)};
    }
    return box;
}

static bool parse_pixels(Span text, double *pixels) {
    return parse_double(text, pixels) && fabs(*pixels) <= TMX_MAX_PIXELS;
}

static bool read_points(Shape *shape, const XmlElement *outline, TmxLayers *layers, Diag *diag) {
    if (!tmx_count_cells(layers, outline->strings_size, shape->place, diag))
        return false;
    for (Span rest = span_trim(span_of(xml_attribute(outline, "points", ""))); !span_empty(rest);) {
        const Span pair = span_take_word(&rest);
        const char *comma = span_find(pair, ",");
        Corner corner;
        if (comma == pair.end || !parse_pixels((Span){pair.start, comma}, &corner.x) ||
            !parse_pixels((Span){comma + 1, pair.end}, &corner.y))
            return diag_error(diag, outline->place, "'points' must be pairs of x,y, not '%.*s'",
                              SPAN_ARGS(pair));
        if (!tmx_count_cells(layers, CORNER_CELLS, shape->place, diag))
            return false;
        ARRAY_PUSH(shape->corners, corner);
    }
    if (shape->corners.count == 0)
        ARRAY_PUSH(shape->corners, (Corner){0, 0});
    return true;
}

static void add_rectangle(Shape *shape, const TmxObject *object) {
    /* A tileset's offset is stretched with the picture. */
    const TilePicture *picture = &object->picture;
    const double left =
                     picture->offset_x * (picture->width > 0 ? object->width / picture->width : 1) -
                     (double)object->anchor.x * object->width,
                 top = picture->offset_y *
                           (picture->height > 0 ? object->height / picture->height : 1) -
                       (double)object->anchor.y * object->height;
    ARRAY_PUSH(shape->corners, (Corner){left, top});
    ARRAY_PUSH(shape->corners, (Corner){left + object->width, top});
    ARRAY_PUSH(shape->corners, (Corner){left + object->width, top + object->height});
    ARRAY_PUSH(shape->corners, (Corner){left, top + object->height});
}

/* Converts pixels measured from an object's position, about which it turns, to tiles of the map. */
static Corner on_map(Corner pixels, const TmxObject *object, const Layer *layer,
                     const TmxLayers *layers) {
    const double turn = object->rotation * acos(-1) / 180, c = cos(turn), s = sin(turn);
    return (Corner){
        snapped((layer->offset_x + object->x + pixels.x * c - pixels.y * s) / layers->tile_width),
        snapped((layer->offset_y + object->y + pixels.x * s + pixels.y * c) / layers->tile_height)};
}

bool shape_read(Shape *shape, const TmxObject *object, const Layer *layer, TmxLayers *layers,
                Diag *diag) {
    shape->kind = object->shape;
    shape->place = object->place;
    shape->corners.count = 0;
    if (shape->kind != SHAPE_POLYGON && shape->kind != SHAPE_POLYLINE)
        add_rectangle(shape, object);
    else if (!read_points(shape, object->outline, layers, diag))
        return false;
    const Box box = box_of(shape);
    const Corner middle =
        on_map((Corner){(box.low.x + box.high.x) / 2, (box.low.y + box.high.y) / 2}, object, layer,
               layers);
    shape->middle = (Tile){whole_tiles(middle.x), whole_tiles(middle.y)};
    for (int i = 0; i < shape->corners.count; i++)
        shape->corners.items[i] = on_map(shape->corners.items[i], object, layer, layers);
    return true;
}

static bool count_work(Sweep *sweep, int64_t cells) {
    return tmx_count_cells(sweep->layers, cells, sweep->shape->place, sweep->diag);
}

static void add_run(Sweep *sweep, int y, int first_x, int last_x) {
    first_x = max_int(first_x, sweep->first.x);
    last_x = min_int(last_x, sweep->last.x);
    if (first_x > last_x || y < sweep->first.y || y > sweep->last.y)
        return;
    sweep->found = true;
    if (sweep->cover)
        sweep->cover(sweep->context, (Tile){first_x, y}, last_x);
}

static double x_at(Corner a, Corner b, double y) {
    return a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y);
}

static bool sweep_segment(Sweep *sweep, Corner a, Corner b) {
    const double top = fmin(a.y, b.y), bottom = fmax(a.y, b.y);
    const int last_y = min_int(last_entered(top, bottom), sweep->last.y);
    for (int y = max_int(whole_tiles(top), sweep->first.y); y <= last_y; y++) {
        const double from = top == bottom ? a.x : x_at(a, b, fmax(top, y)),
                     to = top == bottom ? b.x : x_at(a, b, fmin(bottom, y + 1));
        if (!count_work(sweep, CORNER_CELLS + (int)fmin(fabs(to - from), LEVEL_MAX_SIDE)))
            return false;
        add_run(sweep, y, whole_tiles(fmin(from, to)),
                last_entered(fmin(from, to), fmax(from, to)));
    }
    return true;
}

static bool sweep_line(Sweep *sweep) {
    const Corner *corners = sweep->shape->corners.items;
    for (int i = 1; i < sweep->shape->corners.count; i++) {
        const bool has_length =
            corners[i - 1].x != corners[i].x || corners[i - 1].y != corners[i].y;
        if (has_length && !sweep_segment(sweep, corners[i - 1], corners[i]))
            return false;
    }
    return true;
}

/* The ellipse is its middle plus u cos t plus v sin t, where u and v are half of each side. */
static void sweep_ellipse_row(Sweep *sweep, int y) {
    const Corner *corners = sweep->shape->corners.items;
    const Corner u = {(corners[1].x - corners[0].x) / 2, (corners[1].y - corners[0].y) / 2},
                 v = {(corners[3].x - corners[0].x) / 2, (corners[3].y - corners[0].y) / 2};
    const double down = y + 0.5 - (corners[0].y + u.y + v.y), reach = u.y * u.y + v.y * v.y;
    if (down * down >= reach)
        return;
    const double x = corners[0].x + u.x + v.x + down * (u.x * u.y + v.x * v.y) / reach,
                 half = fabs(u.x * v.y - u.y * v.x) * sqrt(reach - down * down) / reach;
    add_run(sweep, y, centre_after(x - half), centre_after(x + half) - 1);
}

/* Each edge that the row crosses leads in or out, as Tiled fills a polygon that crosses itself.
 * `crossed` has a place for each tile of the row and one more, and is left all false. */
static void sweep_polygon_row(Sweep *sweep, int y, bool *crossed) {
    const Corner *corners = sweep->shape->corners.items;
    const int count = sweep->shape->corners.count, left = sweep->first.x, end = sweep->last.x + 1;
    for (int i = 0, before = count - 1; i < count; before = i++) {
        if ((corners[before].y < y + 0.5) == (corners[i].y < y + 0.5))
            continue;
        const int x = centre_after(x_at(corners[before], corners[i], y + 0.5));
        crossed[clamp_int(x, left, end) - left] ^= true;
    }
    bool inside = false;
    for (int x = left, entered = left; x <= end; x++) {
        if (!crossed[x - left])
            continue;
        if (inside)
            add_run(sweep, y, entered, x - 1);
        crossed[x - left] = false;
        inside = !inside;
        entered = x;
    }
}

static bool sweep_shape(Sweep *sweep) {
    const Shape *shape = sweep->shape;
    if (shape->kind == SHAPE_POLYLINE)
        return sweep_line(sweep);
    const Box box = box_of(shape);
    sweep->first = (Tile){max_int(sweep->first.x, centre_after(box.low.x)),
                          max_int(sweep->first.y, centre_after(box.low.y))};
    sweep->last = (Tile){min_int(sweep->last.x, centre_after(box.high.x) - 1),
                         min_int(sweep->last.y, centre_after(box.high.y) - 1)};
    const int width = sweep->last.x - sweep->first.x + 1, rows = sweep->last.y - sweep->first.y + 1;
    if (width <= 0 || rows <= 0)
        return true;
    const int edges = shape->kind == SHAPE_POLYGON ? shape->corners.count : 0;
    if (!count_work(sweep, (int64_t)rows * (width + 4 * (int64_t)edges)))
        return false;
    bool *crossed = memory_zeroed(width + 1, sizeof *crossed);
    for (int y = sweep->first.y; y <= sweep->last.y; y++) {
        if (shape->kind == SHAPE_ELLIPSE)
            sweep_ellipse_row(sweep, y);
        else
            sweep_polygon_row(sweep, y, crossed);
    }
    free(crossed);
    return true;
}

bool shape_cover(const Shape *shape, TmxLayers *layers, CoverRun *cover, void *context,
                 Diag *diag) {
    const Tile last = tile_add(layers->corner, (Tile){layers->size.x - 1, layers->size.y - 1});
    Sweep map = {shape, layers, diag, layers->corner, last, cover, context}, middle = map;
    if (!sweep_shape(&map))
        return false;
    const Tile at = shape->middle;
    if (map.found || at.x < layers->corner.x || at.y < layers->corner.y || at.x > last.x ||
        at.y > last.y)
        return true;
    /* A shape that runs round the outside of the map has tiles, though none of them is ours. */
    Sweep beyond = {shape, layers, diag, tile_add(at, (Tile){-LEVEL_MAX_SIDE, -LEVEL_MAX_SIDE}),
                    tile_add(at, (Tile){LEVEL_MAX_SIDE, LEVEL_MAX_SIDE})};
    if (!sweep_shape(&beyond))
        return false;
    if (!beyond.found)
        add_run(&middle, at.y, at.x, at.x);
    return true;
}
