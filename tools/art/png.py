"""A minimal PNG writer, so that drawing the art needs only the standard library."""

import struct
import zlib
from pathlib import Path


def _chunk(kind, data):
    body = kind + data
    return struct.pack(">I", len(data)) + body + struct.pack(">I", zlib.crc32(body))


def write_png(path, width, height, pixels):
    """Write an 8-bit RGBA PNG from a flat list of (r, g, b, a) in reading order."""
    if len(pixels) != width * height:
        raise ValueError(f"{path}: {len(pixels)} pixels do not fill {width}x{height}")
    rows = bytearray()
    for y in range(height):
        rows.append(0)  # No row filter: pictures with few colours pack best without one.
        for r, g, b, a in pixels[y * width:(y + 1) * width]:
            rows.extend((r, g, b, a))
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(
        b"\x89PNG\r\n\x1a\n"
        + _chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0))
        + _chunk(b"IDAT", zlib.compress(bytes(rows), 9))
        + _chunk(b"IEND", b"")
    )
