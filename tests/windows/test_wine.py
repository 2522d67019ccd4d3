"""The zip for Windows, unpacked where a user might and run under wine, beside the desktop's build."""

import os
import shutil
import subprocess
import tempfile
import time
import unittest
import zipfile
from pathlib import Path

from PIL import Image, ImageChops, ImageGrab, ImageStat

ROOT = Path(__file__).resolve().parents[2]
DESKTOP = os.environ.get("CRESSET_PROGRAM", ROOT / "build/cresset")
SCRATCH = Path(tempfile.mkdtemp(prefix="cresset-wine-"))
DRIVE = SCRATCH / "prefix/drive_c"
GAME = DRIVE / "Jeux & é/Cresset"
WORK = DRIVE / "My Łevels"
EXE = "C:\\Jeux & é\\Cresset\\cresset.exe"
ROOM = "[look]\nAMBIENT = 0.3\n[legend]\n* = glow color={} strength=6\n[map]\n......\n@!.*..\n......\n"
PATIENCE = 120

os.environ.update(
    WINEPREFIX=str(SCRATCH / "prefix"),
    WINEDEBUG="-all",
    # Without this, wine offers to download .NET and a browser.
    WINEDLLOVERRIDES="mscoree,mshtml=;winemenubuilder.exe=",
    ALSOFT_DRIVERS="null",
    LC_ALL="C.UTF-8",
)


def setUpModule():
    subprocess.run(["wineboot", "--init"], check=True, capture_output=True)
    subprocess.run(["wineserver", "--wait"], check=True)
    subprocess.run(["wineserver", "--persistent"], check=True)
    # Wine's own services would hold the first command's pipes open.
    subprocess.run(["wineboot"], check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    with zipfile.ZipFile(next((ROOT / "build-windows").glob("*.zip"))) as archive:
        archive.extractall(GAME.parent)
    WORK.mkdir()


def tearDownModule():
    subprocess.run(["wineserver", "--kill"], check=False)
    subprocess.run(["wineserver", "--wait"], check=False)
    shutil.rmtree(SCRATCH)


def run(*words, text=b""):
    return subprocess.run(words, cwd=WORK, input=text, capture_output=True, check=False)


def windows(*words, text=b""):
    return run("wine", EXE, *words, text=text)


def desktop(*words, text=b""):
    return run(DESKTOP, *words, text=text)


def wait_for(holds, what):
    deadline = time.monotonic() + PATIENCE
    while not holds():
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.1)


def brightest_channel():
    means = ImageStat.Stat(ImageGrab.grab((220, 200, 420, 300))).mean[:3]
    return "rgb"[means.index(max(means))] if max(means) > 1.3 * sorted(means)[1] else None


class Commands(unittest.TestCase):
    def test_the_zip_has_both_programs_with_their_icon_and_the_licences(self):
        for name, subsystem in [("cresset.exe", "Windows CUI"), ("Play Cresset.exe", "Windows GUI")]:
            headers = run("x86_64-w64-mingw32-objdump", "-p", GAME / name).stdout.decode()
            self.assertIn(subsystem, headers)
            self.assertNotIn("DLL Name: lib", headers)
            self.assertIn((ROOT / "packaging/windows/cresset.ico").read_bytes()[-500:], (GAME / name).read_bytes())
        for library in ["libsdl2", "zlib", "libpng1.6", "expat", "utf8proc", "libogg", "libvorbis", "openal-soft", "cglm"]:
            self.assertIn("Copyright", (GAME / f"licences/{library}.txt").read_text())

    def test_output_and_exit_status_are_the_desktops(self):
        cases = [(["--version"], b"", 0), (["kinds"], b"", 0), (["check", "--solve", "-"], b"o.@..+..%>\r\n", 0),
                 (["check", "-"], "@é\x1a\n".encode(), 1), (["light", "--tiem", "1"], b"", 2),
                 (["new", "-", "--seed", "7", "--locks", "optics"], b"", 0)]
        for words, text, status in cases:
            there, here = windows(*words, text=text), desktop(*words, text=text)
            self.assertEqual((there.returncode, there.stdout), (status, here.stdout), words)
            self.assertTrue(there.stderr.endswith(here.stderr), (there.stderr, here.stderr))

    def test_every_replay_ends_on_the_same_tick(self):
        replays = sorted((GAME / "levels").rglob("*.replay"))
        self.assertGreaterEqual(len(replays), 22)
        for replay in replays:
            there = windows("replay", "C:\\" + str(replay.relative_to(DRIVE)).replace("/", "\\"))
            self.assertEqual((there.returncode, there.stdout), (0, desktop("replay", replay).stdout), replay)

    def test_light_prints_the_same_values(self):
        for level in ["gallery.level", "campaign/levels/14-spectrum.level"]:
            path = f"../Jeux & é/Cresset/levels/{level}"
            there = windows("light", path.replace("/", "\\"), "--time", "1.3").stdout
            self.assertGreater(len(there), 1000)
            self.assertEqual(there, desktop("light", path, "--time", "1.3").stdout)

    def test_a_shot_is_the_desktops(self):
        level = "../Jeux & é/Cresset/levels/abbey.level"
        self.assertEqual(windows("shot", level, "--size", "320x180", "-o", "C:\\My Łevels\\ő.png").returncode, 0)
        desktop("shot", level, "--size", "320x180", "-o", "here.png")
        there, here = (Image.open(WORK / name).convert("RGB") for name in ["ő.png", "here.png"])
        self.assertGreater(max(ImageStat.Stat(there).mean), 20)
        self.assertLess(max(ImageStat.Stat(ImageChops.difference(there, here)).mean), 0.5)

    def test_a_pack_or_level_made_on_one_system_opens_on_the_other(self):
        self.assertEqual(windows("new-pack", ".\\Kopalnia żółta\\").returncode, 0)
        self.assertEqual(windows("pack", "Kopalnia żółta\\", "-o", "c:\\my łevels\\there.zip").returncode, 0)
        desktop("pack", "Kopalnia żółta", "-o", "here.zip")
        self.assertEqual(desktop("check", "--solve", "there.zip").returncode, 0)
        self.assertEqual(windows("check", "--solve", "C:\\My Łevels\\here.zip").returncode, 0)
        self.assertEqual((WORK / "there.zip").read_bytes(), (WORK / "here.zip").read_bytes())

        (WORK / "art").mkdir()
        (WORK / "maps").mkdir()
        shutil.copy(ROOT / "assets/textures/moss.png", WORK / "art/mech ż.png")
        (WORK / "a.level").write_bytes('\ufeff[legend]\r\n# = wall texture="art\\mech ż.png"\r\n[map]\r\n#@>\r\n'.encode())
        self.assertEqual(desktop("check", "a.level").stdout, b"a.level: ok, 3x1 tiles\n")
        self.assertEqual(windows("check", "a.lev*").stdout, b"a.level: ok, 3x1 tiles\n")
        self.assertEqual(windows("convert", "a.level", "maps\\a.tmx").returncode, 0)
        self.assertEqual(windows("convert", "maps\\a.tmx", "maps\\b.level").returncode, 0)
        self.assertIn('texture="../art/mech ż.png"', (WORK / "maps/b.level").read_text())

    def test_a_file_is_replaced_whole_or_not_at_all(self):
        path = WORK / "kept.level"
        path.write_text("@>\n")
        before = path.stat().st_ino
        self.assertEqual(windows("new", "kept.level", "--force").returncode, 0)
        self.assertNotEqual(path.stat().st_ino, before)
        text = path.read_bytes()
        self.assertNotIn(b"\r", text)
        path.chmod(0o444)
        self.assertIn(b"read-only", windows("new", "kept.level", "--force").stderr)
        self.assertEqual(path.read_bytes(), text)
        self.assertIn(b"cannot write", windows("new", "nowhere\\a.level").stderr)
        self.assertEqual(list(WORK.glob(".cresset-saving*")), [])


class Window(unittest.TestCase):
    def test_a_double_click_plays_and_reloads_after_each_way_of_saving(self):
        (WORK / "live é.level").write_text(ROOM.format("red"))
        game = subprocess.Popen(["wine", GAME / "Play Cresset.exe", "C:\\My Łevels\\live é.level", "--size", "640x480"],
                                stderr=subprocess.DEVNULL)
        wait_for(lambda: brightest_channel() == "r", "the level")
        level = "live é.level"
        ways = {
            "green": [["copy", "/y", "new.txt", level]],
            "blue": [["move", "/y", "new.txt", level]],
            "red": [["ren", level, "old.bak"], ["ren", "new.txt", level], ["del", "old.bak"]],
        }
        for color, commands in ways.items():
            (WORK / "new.txt").write_text(ROOM.format(color), newline="\r\n")
            for command in commands:
                run("wine", "cmd", "/c", *command)
            wait_for(lambda color=color: brightest_channel() == color[0], f"a save by '{commands}'")
        run("wine", "taskkill", "/im", "cresset.exe")
        self.assertEqual(game.wait(PATIENCE), 0)

    def test_progress_goes_into_the_users_own_folder_and_there_is_sound(self):
        heard = WORK / "heard.wav"
        (WORK / "sound.ini").write_text("[wave]\nfile = heard.wav\n")
        game = subprocess.Popen(["wine", EXE, "descend", "--seed", "5", "--size", "320x240"], cwd=WORK, stderr=subprocess.DEVNULL,
                                env=os.environ | {"ALSOFT_DRIVERS": "wave", "ALSOFT_CONF": "sound.ini"})
        wait_for(lambda: list(DRIVE.glob("users/*/AppData/Roaming/cresset/descent.txt")), "a save")
        wait_for(lambda: heard.exists() and len(set(heard.read_bytes()[100:])) > 200, "a sound")
        run("wine", "taskkill", "/im", "cresset.exe")
        self.assertEqual(game.wait(PATIENCE), 0)


if __name__ == "__main__":
    unittest.main()
