#!/usr/bin/env python3
"""How the whole program's time and memory grow with the level. Prints a Markdown table.

Usage: xvfb-run -s '-screen 0 1280x720x24' bench/growth.py [PROGRAM]
"""
import ctypes
import os
import statistics
import subprocess
import sys
import tempfile
import time

PROGRAM = os.path.abspath(sys.argv[1] if len(sys.argv) > 1 else "build/cresset")
SIDES = [64, 410, 512, 1296, 4096]  # 1296 has ten times the tiles of 410, and a tenth of 4096's.
RUNS = 7
ROOM = ["####.###", "#T......", "#.......", "#.......", "........", "#.......", "#.......", "#......."]
FOGS = {"red": "1 0 0", "blue": "0 0 1"}
IN_THE_VIEW = (1060, 100)  # Of both the game and the editor.

x11 = ctypes.CDLL("libX11.so.6")
x11.XOpenDisplay.restype = x11.XGetImage.restype = x11.XDefaultRootWindow.restype = ctypes.c_void_p
display = ctypes.c_void_p(x11.XOpenDisplay(None))


def level_text(side, look=""):
    """Joined rooms of 8x8, each with a torch or a glow source in turn."""
    pair = [row + row.replace("T", "*") for row in ROOM]
    rows = [(pair[y % 8] * (side // 16 + 1))[:side] for y in range(side)]
    rows[4] = rows[4][:2] + "@" + rows[4][3:-2] + ">" + rows[4][-1]
    return look + "[map]\n" + "\n".join(rows) + "\n"


def save(text):
    with open("new.level", "w") as file:
        file.write(text)
    os.replace("new.level", "big.level")


def foggy(side, fog):
    return level_text(side, f"[look]\nFOG_DENSITY = 3\nFOG_COLOR = {FOGS[fog]}\n")


def wait_for(fog):
    """Returns the seconds until the screen shows that fog."""
    began = time.perf_counter()
    while time.perf_counter() < began + 60:
        root = ctypes.c_void_p(x11.XDefaultRootWindow(display))
        image = ctypes.c_void_p(x11.XGetImage(display, root, *IN_THE_VIEW, 1, 1, -1, 2))
        pixel = x11.XGetPixel(image, 0, 0)
        x11.XDestroyImage(image)
        red, blue = pixel >> 16 & 255, pixel & 255
        if (red - blue if fog == "red" else blue - red) > 128:
            return time.perf_counter() - began
        time.sleep(0.002)
    sys.exit(f"the window never turned {fog}")


def command(side, *words):
    save(level_text(side))
    times = []
    for _ in range(RUNS):
        began = time.perf_counter()
        run = subprocess.run(["/usr/bin/time", "-f", "%M", PROGRAM, words[0], "big.level", *words[1:]],
                             stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True)
        times.append(time.perf_counter() - began)
    return f"{statistics.median(times) * 1000:.0f} ms, {int(run.stderr.split()[-1]) / 1024:.0f} MB"


def in_window(side, verb):
    """In the game, from a save to the screen. In the editor, from undo or redo to the screen."""
    save(foggy(side, "red"))
    window = subprocess.Popen([PROGRAM, verb, "big.level"])
    try:
        wait_for("red")
        save(foggy(side, "blue"))
        wait_for("blue")
        times = []
        for run in range(RUNS):
            fog, key = [("red", "ctrl+z"), ("blue", "ctrl+y")][run % 2]
            time.sleep(0.5)
            if verb == "edit":
                subprocess.run(["xdotool", "key", "--delay", "0", key], check=True)
            else:
                save(foggy(side, fog))
            times.append(wait_for(fog))
    finally:
        window.kill()
        window.wait()
    return f"{statistics.median(times) * 1000:.0f} ms"


CASES = {
    "`shot`": lambda side: command(side, "shot", "-o", "out.png"),
    "`check`": lambda side: command(side, "check"),
    "`light`": lambda side: command(side, "light"),
    "`map --scale 1`": lambda side: command(side, "map", "-o", "out.png", "--scale", "1"),
    "From a save to the screen": lambda side: in_window(side, "play"),
    "From an undo or redo in the editor to the screen": lambda side: in_window(side, "edit"),
}

with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    os.environ["ALSOFT_DRIVERS"] = "null"
    print("| Side |", " | ".join(map(str, SIDES)), "|\n|---|" + "---|" * len(SIDES))
    for name, measure in CASES.items():
        cells = []
        for side in SIDES:
            os.environ["XDG_DATA_HOME"] = tempfile.mkdtemp(dir=folder)  # No unsaved work to offer.
            cells.append(measure(side))
        print("|", name, "|", " | ".join(cells), "|", flush=True)
