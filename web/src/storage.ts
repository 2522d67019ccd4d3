// Keeps the player's folder in IndexedDB. Emscripten's IDBFS would write the whole folder each time,
// and so undo what another tab has saved. Here each tab writes only its own changes, and tells the rest.
import { createStore, del, entries, set } from "idb-keyval";
import { notify } from "./dom";
import { type Files, folderOf, HOME } from "./files";

interface Stored {
  bytes: Uint8Array;
  modified: number;
}

const LOOK_EVERY_MS = 400;
const RETRY_AFTER_MS = 5000;
const UNTIL_CLOSED = "What you do now lasts until this tab is closed, so download any work that you want to keep.";

export class Keeper {
  // Sites that share a host share its storage, so the folder of the page is in the name.
  private readonly name = `cresset ${folderOf(location.pathname)}/`;
  private readonly store = createStore(this.name, "files");
  private readonly otherTabs = new BroadcastChannel(this.name);
  /** How each file was when it was last handed to the store. */
  private readonly stamps = new Map<string, string>();
  private readonly refused = new Set<string>();
  private hasWarned = false;

  constructor(private readonly files: Files) {}

  async restore(): Promise<void> {
    this.files.system.mkdirTree(HOME);
    try {
      for (const [path, stored] of await entries<string, Stored>(this.store)) this.take(path, stored);
    } catch {
      this.warn(`This browser forbids the page to store anything. ${UNTIL_CLOSED}`);
      // Writing without having read would replace saves that are still there.
      this.save = (): void => {};
      return;
    }
    this.otherTabs.onmessage = ({ data }: MessageEvent<[string, Stored?]>): void => this.take(...data);
    setInterval(() => this.save(), LOOK_EVERY_MS);
    addEventListener("beforeunload", (event) => this.refused.size > 0 && event.preventDefault());
  }

  save(): void {
    const paths = new Set(this.files.under(HOME));
    for (const path of paths) if (this.stamps.get(path) !== this.stampOf(path)) void this.put(path, true);
    for (const path of this.stamps.keys()) if (!paths.has(path)) void this.put(path, false);
  }

  private stampOf(path: string): string {
    const { mtime, size } = this.files.system.stat(path);
    return `${mtime.getTime()} ${size}`;
  }

  private take(path: string, stored?: Stored): void {
    if (stored) {
      this.files.write(path, stored.bytes);
      this.files.system.utime(path, stored.modified, stored.modified);
      this.stamps.set(path, this.stampOf(path));
    } else {
      this.files.remove(path);
      this.stamps.delete(path);
    }
  }

  /** Files go one by one, so that a pack which does not fit cannot hold up a save which does. */
  private async put(path: string, exists: boolean): Promise<void> {
    const { system } = this.files;
    const stored = exists ? { bytes: system.readFile(path), modified: system.stat(path).mtime.getTime() } : undefined;
    if (stored) this.stamps.set(path, this.stampOf(path));
    else this.stamps.delete(path);
    try {
      await (stored ? set(path, stored, this.store) : del(path, this.store));
      this.refused.delete(path);
      this.otherTabs.postMessage([path, stored]);
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      const cause = isFull ? "This browser's storage is full." : "This browser has stopped storing the page's files.";
      this.warn(`${cause} What was saved before is safe. ${UNTIL_CLOSED}`);
      this.refused.add(path);
      setTimeout(() => this.refused.has(path) && this.stamps.set(path, ""), RETRY_AFTER_MS);
    }
  }

  private warn(text: string): void {
    if (!this.hasWarned) notify(text);
    this.hasWarned = true;
  }
}
