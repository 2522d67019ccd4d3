// The playground: which work is open, and the buttons that change that.
import { Bench } from "./bench";
import type { Commands } from "./commands";
import { showDownloads, showExamples, showLink } from "./dialogs";
import { byId, notify, reasonOf } from "./dom";
import { type Files, HOME, stemOf } from "./files";
import type { Game } from "./game";
import type { Vocabulary } from "./level_text";
import type { Shared } from "./link";
import { Solving } from "./solving";
import starter from "./starter.level";
import { readUpload } from "./uploads";
import { packOf, titleOf, Work, WORKS } from "./works";

/** Holds the path of the level that was open last. */
const BOOKMARK = `${HOME}/.playground`;
const EMPTY_ROOM = "...\n@..\n...\n";
const FOLLOW_EVERY_MS = 200;

export class Playground {
  work: Work;
  level = "";
  private readonly files: Files;
  private readonly bench: Bench;
  private readonly solving: Solving;
  private timer = 0;
  private showsEmptyRoom = false;
  private checkedText = "";

  private constructor(private readonly game: Game, private readonly commands: Commands, vocabulary: Vocabulary) {
    this.files = game.files;
    this.work = new Work(game.files, "/none");
    this.bench = new Bench(game, vocabulary, this);
    this.solving = new Solving(game, commands);
    const chooser = byId<HTMLInputElement>("chooser");
    const buttons: Record<string, () => unknown> = {
      open: () => showExamples(this, this.files),
      generate: () => this.generate(),
      upload: () => chooser.click(),
      download: () => showDownloads(this, this.files, commands),
      share: () => showLink(this, commands),
      restart: () => this.showLevel(this.level),
      solve: () => this.solve(),
      editor: () => this.switchEditor(),
    };
    const attempt = (action: () => unknown): void => void Promise.resolve().then(action).catch((error) => notify(reasonOf(error)));
    for (const [id, action] of Object.entries(buttons)) byId(id).onclick = (): void => attempt(action);
    chooser.onchange = (): void => {
      for (const file of chooser.files ?? []) attempt(() => this.upload(file));
      chooser.value = "";
    };
  }

  static async create(game: Game, commands: Commands): Promise<Playground> {
    const { printed } = await commands.expect(["kinds", "--json"]);
    return new Playground(game, commands, { ...JSON.parse(printed[0]), constants: [] });
  }

  get isOpen(): boolean {
    return this.timer !== 0;
  }

  /** Opens a copy of a link's level, or else what was open last. */
  enter(shared?: Shared): void {
    document.body.classList.add("playground");
    this.game.pausesWithMenu = false;
    this.timer ||= window.setInterval(() => this.follow(), FOLLOW_EVERY_MS);
    const level = this.files.has(BOOKMARK) ? this.files.text(BOOKMARK) : "";
    const last = Work.all(this.files).find((work) => work.levels.includes(level));
    this.work = last ?? this.work;
    if (shared) this.begin(shared);
    else if (last) this.open(last, level);
    else this.begin({ level: starter, shaders: {} });
  }

  leave(): void {
    if (this.isOpen) this.game.call("save_edits");
    document.body.classList.remove("playground");
    this.game.pausesWithMenu = true;
    this.bench.stop();
    this.solving.forget();
    clearInterval(this.timer);
    this.timer = 0;
  }

  /** The new work is kept only if it is then changed. */
  begin(shared: Shared): void {
    this.game.call("save_edits");
    if (this.work.isUntouched) this.work.remove();
    this.work = Work.create(this.files, WORKS, titleOf(shared.level), packOf(shared)).markUntouched();
    this.open(this.work);
  }

  open(work: Work, level = work.levels[0]): void {
    this.game.call("save_edits");
    if (this.work.folder !== work.folder && this.work.isUntouched) this.work.remove();
    this.work = work;
    this.showLevel(level);
    this.bench.show("level");
  }

  discard(work: Work): void {
    if (work.folder === this.work.folder) this.begin({ level: starter, shaders: {} });
    work.remove();
  }

  /** A level with errors cannot start, so an empty room starts in its place and under its name. */
  showLevel(path: string): void {
    this.game.call("save_edits");
    this.showsEmptyRoom = !this.game.call("try", path);
    if (this.showsEmptyRoom) {
      const bytes = this.files.system.readFile(path);
      this.files.write(path, EMPTY_ROOM);
      this.game.call("try", path);
      this.files.write(path, bytes);
    }
    this.game.status.level = path;
    this.takeLevel(path);
  }

  private takeLevel(path: string): void {
    this.level = path;
    this.files.write(BOOKMARK, path);
    this.bench.show();
    this.bench.check();
  }

  noteCheck(ok: boolean): void {
    const text = this.work.read(this.level);
    const hasChanged = text !== this.checkedText;
    this.checkedText = text;
    if (hasChanged || !byId("report").hasChildNodes()) this.solving.forget();
    // The game reloads the level itself, unless it is showing something else.
    const isElsewhere = this.game.status.shows === "replay" || this.game.status.level !== this.level;
    if (ok && (this.showsEmptyRoom || (hasChanged && isElsewhere))) this.showsEmptyRoom = !this.game.call("try", this.level);
  }

  private follow(): void {
    const { level, shows } = this.game.status;
    this.game.call("save_edits");
    // The player may have walked on to the next level, and another tab may have deleted this one.
    if (level !== this.level && this.work.levels.includes(level)) this.takeLevel(level);
    else if (!this.files.has(this.level)) this.begin({ level: this.checkedText, shaders: {} });
    byId("editor").textContent = shows === "editor" ? "Back to the text" : "Map editor";
    this.bench.follow();
  }

  /** A check that is still due would take the text for newer than the search, and stop it. */
  private solve(): Promise<void> {
    this.bench.check();
    return this.solving.toggle(this.work, this.level);
  }

  private switchEditor(): void {
    if (this.game.status.shows === "editor") return this.showLevel(this.level);
    if (this.game.status.level !== this.level) this.showLevel(this.level);
    this.game.call("switch_editor");
    byId("canvas").focus();
  }

  private async generate(): Promise<void> {
    const { files } = await this.commands.expect(["new", "/out/new.level", "--size", "31x23"]);
    this.begin({ level: new TextDecoder().decode(files.get("/out/new.level") as BufferSource), shaders: {} });
  }

  async upload(file: File): Promise<void> {
    const read = await readUpload(file, this.commands);
    const pack = typeof read === "string" ? packOf({ level: read, shaders: {} }) : read;
    const work = Work.create(this.files, WORKS, stemOf(file.name), pack);
    if (work.levels.length > 0) return this.open(work);
    work.remove();
    throw new Error(`${file.name} holds no level.`);
  }
}
