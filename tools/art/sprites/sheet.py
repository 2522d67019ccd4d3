"""The list of sprites, and the layout of their sheets.

A sheet is square frames side by side, in two rows. The top row is lit by the scene. The bottom
row shines by itself and is drawn over it, unless the thing is unlit or off. There, pure greys
take the colour of the thing's lamp and other colours show as painted. A tile is 64 pixels.
"""

from .canvas import Canvas

SPRITES = {}


def sprite(side, frames=1, name=None):
    """Register `draw(canvas, frame)` under `name`, or else under the function's own name."""
    def register(draw):
        SPRITES[name or draw.__name__] = (side, frames, draw)
        return draw
    return register


def draw_sheet(name):
    """Return (width, height, RGBA pixels)."""
    side, frames, draw = SPRITES[name]
    canvases = [Canvas(side) for _ in range(frames)]
    for frame, canvas in enumerate(canvases):
        draw(canvas, frame)
    pixels = []
    for row in ([c.lit_colours() for c in canvases], [c.glow for c in canvases]):
        for y in range(side):
            for layer in row:
                pixels += [(*layer[x, y], 255) if (x, y) in layer else (0, 0, 0, 0)
                           for x in range(side)]
    return side * frames, side * 2, pixels
