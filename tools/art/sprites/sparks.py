"""The flash of a blow. It is grey, so that it takes its lamp's colour."""

from .canvas import Canvas
from .effects import core, glint
from .palette import LAMP
from .shapes import line, poly, pose
from .staging import sheet

RAYS = ((0, 1), (45, 0.6), (90, 0.9), (135, 0.74), (180, 0.85), (225, 0.6), (270, 1), (315, 0.78))

# Where a full ray starts, is widest and ends, then its width and its tone.
STAGES = ((0, 3, 14, 2.2, 5), (0, 6, 22, 2.8, 5), (11, 17, 22, 1.3, 4), (19, 21, 22, 0.6, 3))


@sheet("sparks", 48, 4)
def sparks(c: Canvas, frame: int) -> None:
    start, widest, end, width, tone = STAGES[frame]
    for share, shade in ((1, tone - 2), (0.55, tone)):
        for degrees, length in RAYS:
            at = pose(24.5, 24.5, degrees, length if frame < 2 else (length + 1) / 2)
            ray = poly(*at((0, start), (-width * share, widest), (0, end), (width * share, widest)))
            c.shine(ray | line(*at((0, start), (0, end - 1))), LAMP[shade])
    if frame < 2:
        core(c, 24.5, 24.5, 4 + frame, tones=(5,))
    if frame:
        for i in range(8):
            (x, y), = pose(24.5, 24.5, 20 + 45 * i)((0, 4 + 4 * frame + i * 5 % 4))
            glint(c, x, y + frame - 1, int(frame == 2 and i % 2 == 0))
