// Runs the game's frames in the canvas, and does for it what a browser allows only to a page.
import { byId, download, drawCurtain, reasonOf } from "./dom";
import { DATA, type Files, HOME, nameOf } from "./files";
import { Instance, type Status } from "./program";
import { Keeper } from "./storage";
import { TouchControls } from "./touch";

const MOST_PIXEL_RATIO = 2;
/** A touch screen gets just enough pixels for menus at double size, which makes their rows tallest. */
const TOUCH_WIDTH = 800, TOUCH_HEIGHT = 540;
const canvas = byId<HTMLCanvasElement>("canvas");

function canvasPixels(): [number, number] {
  const width = Math.max(canvas.clientWidth, 1), height = Math.max(canvas.clientHeight, 1);
  const forTouch = Math.max(1, TOUCH_WIDTH / width, TOUCH_HEIGHT / height);
  const ratio = matchMedia("(pointer: coarse)").matches ? forTouch : Math.min(devicePixelRatio, MOST_PIXEL_RATIO);
  return [Math.round(width * ratio), Math.round(height * ratio)];
}

/** Returns the context that SDL will be given, or null. */
export const openGraphics = (): WebGL2RenderingContext | null =>
  canvas.getContext("webgl2", { alpha: false, antialias: false, powerPreference: "high-performance" });

export class Game {
  status: Status;
  /** In the playground no menu covers a paused game, so that edits show. */
  pausesWithMenu = true;
  readonly files: Files;
  readonly call: Instance["call"];
  private readonly touch = new TouchControls(this);
  private hasGraphics = true;
  private letsPointerGo = false;

  private constructor(private readonly instance: Instance, readonly keeper: Keeper) {
    this.files = instance.files;
    this.call = instance.call.bind(instance);
    this.status = this.call("frame");
    this.listenToPage();
    this.listenToGestures();
    this.limitLoudness();
    this.runFrame();
  }

  static async start(code: WebAssembly.Module): Promise<Game> {
    // The game prints the path of a screenshot, and shows its own warnings.
    const print = (path: string): void => {
      if (!path.endsWith(".png") || !files.has(path)) return;
      download(nameOf(path), files.system.readFile(path));
      files.remove(path);
    };
    const instance = await Instance.start(code, { canvas, print, printErr: console.info });
    const { files } = instance;
    // The editor and the panel of constants then know that a change here would not last.
    for (const path of files.under(DATA)) files.system.chmod(path, 0o444);
    for (const path of files.inside(DATA)) files.system.chmod(path, 0o555);
    const keeper = new Keeper(files);
    await keeper.restore();
    files.system.chdir(HOME);
    if (!instance.call("open", ...canvasPixels())) throw new Error("the console says why");
    return new Game(instance, keeper);
  }

  private runFrame(): void {
    try {
      if (this.hasGraphics && !openGraphics()?.isContextLost()) this.follow(this.call("frame"));
      requestAnimationFrame(() => this.runFrame());
    } catch (error) {
      document.exitPointerLock?.();
      drawCurtain(`Cresset has stopped: ${reasonOf(error)}. Reload the page to go on from your last save.`);
      throw error;
    }
  }

  private follow(status: Status): void {
    const before = this.status;
    this.status = status;
    if (document.body.dataset.shows !== status.shows) document.body.dataset.shows = status.shows;
    this.touch.show(status.buttons);
    if (status.wantsPointer && !before.wantsPointer) this.lockPointer();
    if (!status.wantsPointer && document.pointerLockElement && !this.letsPointerGo) {
      this.letsPointerGo = true;
      document.exitPointerLock();
    }
    const usesPad = navigator.getGamepads?.().some(Boolean);
    byId("lock-hint").hidden = !status.wantsPointer || !!document.pointerLockElement || this.touch.inUse || usesPad;
    if (status.wantsFullscreen !== before.wantsFullscreen) this.setFullscreen(status.wantsFullscreen);
  }

  /** A browser may refuse, as it does just after Escape. The next click asks again. */
  private lockPointer(): void {
    if (this.status.wantsPointer && !this.touch.inUse && !document.pointerLockElement)
      Promise.resolve(canvas.requestPointerLock?.()).catch(() => {});
  }

  private setFullscreen(wanted: boolean): void {
    if (wanted === !!document.fullscreenElement) return;
    const change = wanted ? byId("stage").requestFullscreen?.() : document.exitFullscreen();
    Promise.resolve(change).catch(() => this.resize());
  }

  private resize(): void {
    this.status.wantsFullscreen = !!document.fullscreenElement;
    this.call("resize", ...canvasPixels(), this.status.wantsFullscreen);
  }

  pause(): void {
    this.call("pause", this.pausesWithMenu);
  }

  private putAway(): void {
    this.pause();
    this.call("save");
    this.keeper.save();
  }

  private listenToPage(): void {
    this.resize();
    new ResizeObserver(() => this.resize()).observe(canvas);
    document.addEventListener("fullscreenchange", () => this.resize());
    document.addEventListener("visibilitychange", () => document.hidden && this.putAway());
    addEventListener("pagehide", () => this.putAway());
    canvas.addEventListener("blur", () => this.pause());
    // The browser keeps the Escape that frees the pointer, so the game never sees that key.
    document.addEventListener("pointerlockchange", () => {
      if (!document.pointerLockElement && !this.letsPointerGo) this.pause();
      this.letsPointerGo = false;
    });
    canvas.addEventListener("webglcontextlost", (event) => {
      event.preventDefault();
      this.hasGraphics = false;
      this.putAway();
      this.call("lose_graphics");
      document.exitPointerLock?.();
      drawCurtain("The browser has taken the graphics away. Your game is saved, and goes on when they come back. If they do not, reload the page.");
    });
    canvas.addEventListener("webglcontextrestored", () => {
      this.call("regain_graphics");
      this.hasGraphics = true;
      drawCurtain("");
    });
  }

  private listenToGestures(): void {
    const stage = byId("stage");
    byId("fullscreen").hidden = !document.fullscreenEnabled;
    byId("fullscreen").onclick = (): void => {
      this.setFullscreen(!document.fullscreenElement);
      canvas.focus();
    };
    canvas.oncontextmenu = (event): void => event.preventDefault();
    canvas.addEventListener("pointerdown", (event) => {
      canvas.focus({ preventScroll: true });
      if (event.pointerType === "mouse") this.lockPointer();
    });
    // SDL would scale a locked pointer's moves by the density of the screen.
    stage.addEventListener("mousemove", (event) => {
      if (!document.pointerLockElement) return;
      event.stopPropagation();
      this.call("look", event.movementX, event.movementY);
    }, true);
    for (const gesture of ["pointerdown", "pointerup", "keydown"])
      addEventListener(gesture, () => void this.instance.program.AL.currentCtx?.audioCtx.resume(), true);
    // SDL swallows every key, and these must still work in the browser.
    stage.addEventListener("keydown", (event) => {
      const { shows } = this.status;
      const isShortcut = (event.ctrlKey || event.metaKey) && shows !== "editor" && /^[^s]$/i.test(event.key);
      const leaves = event.key === "Tab" && shows !== "play" && shows !== "editor";
      if (isShortcut || leaves || event.key === "F5") event.stopPropagation();
    }, true);
  }

  /** OpenAL Soft keeps a loud mix from clipping, and Emscripten's OpenAL does not. */
  private limitLoudness(): void {
    const sound = this.instance.program.AL.currentCtx;
    if (!sound) return;
    const limiter = new DynamicsCompressorNode(sound.audioCtx, { threshold: -3, knee: 0, ratio: 20 });
    sound.gain.disconnect();
    sound.gain.connect(limiter).connect(sound.audioCtx.destination);
  }
}
