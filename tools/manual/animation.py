#!/usr/bin/env python3
"""Films the README's animation: animation.py CRESSET OUT.webp

Each scene is a stretch of a campaign replay, seen by a camera that drifts through the room.
"""

import io
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from PIL import Image  # type: ignore[import-not-found, unused-ignore]

REPLAYS = Path(__file__).resolve().parents[2] / "levels/campaign/replays"
WIDTH, HEIGHT = 640, 300
FRAMES_A_SECOND = 12
MOST_BYTES = 1_500_000


class Pose(NamedTuple):
    time: float
    x: float
    y: float
    facing: float
    pitch: float


class Scene(NamedTuple):
    replay: str
    seconds: float
    start: Pose
    end: Pose


SCENES = [
    Scene("07-rose", 3, Pose(22.3, 8.5, 27.5, 0, -4), Pose(28.3, 8.5, 27.1, 0, -4)),
    Scene("05-nave", 2.75, Pose(18.2, 9.0, 25.5, 0, -5), Pose(24, 8.7, 25.2, 2, -5)),
    Scene("12-observatory", 2.25, Pose(38.5, 28.5, 18.5, 352, 4), Pose(46, 28.5, 18.1, 354, 4)),
]


def frame(cresset: str, scene: Scene, share: float) -> Image.Image:
    """Draws at twice the size, since smooth edges pack smaller."""
    pose = Pose(*(a + (b - a) * share for a, b in zip(scene.start, scene.end, strict=True)))
    command = [cresset, "shot", str(REPLAYS / f"{scene.replay}.replay"), "-o", "-", "--no-hud"]
    command += [f"--size={2 * WIDTH}x{2 * HEIGHT}", "--fov=56", f"--time={pose.time:.3f}"]
    command += [f"--at={pose.x:.3f},{pose.y:.3f}", f"--facing={pose.facing:.3f}"]
    command += [f"--pitch={pose.pitch:.3f}"]
    png = subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout
    return Image.open(io.BytesIO(png)).convert("RGB").reduce(2)


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    cresset, out = sys.argv[1], Path(sys.argv[2])
    frames = []
    for scene in SCENES:
        count = round(scene.seconds * FRAMES_A_SECOND)
        frames += [frame(cresset, scene, i / (count - 1)) for i in range(count)]
    for quality in range(80, 30, -5):
        packed = io.BytesIO()
        frames[0].save(
            packed,
            "WEBP",
            save_all=True,
            append_images=frames[1:],
            duration=1000 // FRAMES_A_SECOND,
            loop=0,
            quality=quality,
            method=6,
            kmin=0,
            kmax=1,  # Whole frames: patches over the last one would show as blocks.
        )
        if packed.tell() <= MOST_BYTES:
            out.write_bytes(packed.getvalue())
            print(f"{out}: {packed.tell()} bytes, at quality {quality}")
            return
    sys.exit(f"The animation does not fit in {MOST_BYTES} bytes. Shorten a scene.")


if __name__ == "__main__":
    main()
