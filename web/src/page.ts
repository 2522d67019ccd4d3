// Starts the page, and follows its address: the game, a shared link or the playground.
import { Commands } from "./commands";
import { byId, drawCurtain, notify, reasonOf } from "./dom";
import { HOME, stemOf } from "./files";
import { Game, openGraphics } from "./game";
import { LINK_START, readLink, type Shared } from "./link";
import type { Playground } from "./playground";
import { fetchCode } from "./program";
import { bytesOf } from "./uploads";
import { packOf, Work } from "./works";

const PLAYGROUND = "#playground";

class Page {
  private playground?: Playground;
  /** The level of the link that is being played, which the playground takes a copy of. */
  private shared?: Shared;
  private followed = Promise.resolve();

  constructor(readonly game: Game, readonly commands: Commands) {
    addEventListener("hashchange", () => void this.follow());
    // SDL has a drop handler of its own, which must not get the file.
    addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(), true);
    addEventListener("drop", (event) => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      event.stopPropagation();
      (this.playground?.isOpen ? this.playground.upload(file) : this.playFile(file)).catch((error) => notify(reasonOf(error)));
    }, true);
  }

  /** One change of address is finished before the next is begun. */
  follow(): Promise<void> {
    this.followed = this.followed.then(() => this.show(location.hash)).catch((error) => void notify(reasonOf(error)));
    return this.followed;
  }

  private async show(address: string): Promise<void> {
    const { shared } = this;
    const leavesLevel = shared || this.playground?.isOpen;
    this.shared = undefined;
    byId("to-playground").textContent = "Playground";
    if (address === PLAYGROUND) {
      this.playground ??= await (await import("./playground")).Playground.create(this.game, this.commands);
      return this.playground.enter(shared);
    }
    this.playground?.leave();
    if (leavesLevel) this.game.call("play", "");
    byId("canvas").focus();
    if (address.startsWith(LINK_START)) this.playLink(await readLink(address));
  }

  /** The link's files lie outside the player's folder, so they replace nothing and are not kept. */
  private playLink(shared: Shared): void {
    const [level] = Work.create(this.game.files, "/tmp", "link", packOf(shared)).levels;
    this.shared = shared;
    byId("to-playground").textContent = "Edit a copy";
    if (!this.game.call("play", level)) notify("The level in this link has errors. Edit a copy to see them.");
  }

  /** The file is kept, so that More dungeons lists it from now on. */
  private async playFile(file: File): Promise<void> {
    const { files } = this.game;
    const bytes = await bytesOf(file);
    const ending = /\.(zip|tmx)$/i.exec(file.name)?.[0] ?? ".level";
    const folder = `${HOME}/${/zip/i.test(ending) ? "packs" : "levels"}`;
    const isSame = (path: string): boolean => !files.isFolder(path) && indexedDB.cmp(files.system.readFile(path), bytes) === 0;
    const known = files.inside(folder).find(isSame);
    const path = known ?? files.unusedPath(folder, stemOf(file.name).replace(/^\.*/, "") || "dropped", ending);
    if (!known) files.write(path, bytes);
    // The game itself says what is wrong with one that does not open.
    if (!this.game.call("play", path) && !known) files.remove(path);
    byId("canvas").focus();
  }
}

async function start(): Promise<void> {
  if (!openGraphics())
    return drawCurtain("Cresset needs WebGL 2, which this browser lacks or has turned off. Turn on its hardware acceleration, or try another browser.");
  document.body.classList.toggle("playground", location.hash === PLAYGROUND);
  const code = await fetchCode((share) => (byId<HTMLProgressElement>("progress").value = share));
  const page = new Page(await Game.start(code), new Commands(code));
  await page.follow();
  drawCurtain("");
  // This is for the tests, and for anyone who opens the console.
  Object.assign(window, { cresset: page });
}

start().catch((error) => drawCurtain(`Cresset could not start: ${reasonOf(error)}. Reloading the page may help.`));
