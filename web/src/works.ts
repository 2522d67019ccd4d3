// A work is a pack in the player's folder, so More dungeons lists it and the desktop opens it.
import { type Bundle, DATA, type Files, HOME, nameOf, stemOf } from "./files";
import { type Shared, SHADER_NAME } from "./link";

export const WORKS = `${HOME}/packs`;
export const ONLY_LEVEL = "levels/main.level";
/** Holds the text that a level began with. A work that never changed from it is not worth keeping. */
const UNTOUCHED = ".untouched";

export const titleOf = (level: string): string | undefined =>
  /^[ \t]*name[ \t]*[=:][ \t]*"?([^\r\n"]{1,60})/im.exec(level)?.[1].split(" ;")[0].trim();

export const withoutNext = (level: string): string => level.replace(/^[ \t]*next[ \t]*[=:].*\r?\n/im, "");

/** Makes a name that any system takes for a file. */
export const slugOf = (title = ""): string =>
  title.toLowerCase().match(/[\p{L}\p{N}]+/gu)?.join("-").slice(0, 40).toWellFormed() ?? "level";

/** The files of a pack of one level, by their paths within it. */
export function packOf({ level, shaders }: Shared): Bundle {
  const changed = Object.entries(shaders).map(([name, text]): [string, string] => [`shaders/${name}`, text]);
  return new Map([["pack.ini", `[pack]\nstart = ${ONLY_LEVEL}\n`], [ONLY_LEVEL, level], ...changed]);
}

export class Work {
  constructor(private readonly files: Files, readonly folder: string) {}

  /** It gets a new folder, so it never takes the place of another. */
  static create(files: Files, within: string, name: string | undefined, pack: Bundle): Work {
    const work = new Work(files, files.unusedPath(within, slugOf(name)));
    for (const [path, contents] of pack) files.write(`${work.folder}/${path}`, contents);
    return work;
  }

  static all(files: Files): Work[] {
    return files.inside(WORKS).map((folder) => new Work(files, folder)).filter((work) => work.levels.length > 0);
  }

  /** The level that pack.ini starts with comes first. */
  get levels(): string[] {
    const all = this.files.under(this.folder);
    const ini = all.find((path) => path.toLowerCase() === `${this.folder}/pack.ini`.toLowerCase());
    const start = ini && /^\s*start\s*[=:](.*)/im.exec(this.files.text(ini))?.[1].toLowerCase();
    const starts = (path: string): number => Number(start?.includes(path.slice(this.folder.length + 1).toLowerCase()));
    return all.filter((path) => /\.(level|tmx)$/i.test(path) || starts(path)).sort((a, b) => starts(b) - starts(a));
  }

  get title(): string {
    return titleOf(this.files.text(this.levels[0])) ?? nameOf(this.folder);
  }

  get changedShaders(): string[] {
    return this.files.inside(`${this.folder}/shaders`).map(nameOf).filter((name) => SHADER_NAME.test(name));
  }

  /** The game's own file stands in for one that the work lacks. */
  read(path: string): string {
    return this.files.has(path) ? this.files.text(path) : (this.original(path) ?? "");
  }

  /** A shader that is the game's own again is no longer part of the work. */
  write(path: string, text: string): void {
    if (text === this.original(path)) this.files.remove(path);
    else this.files.write(path, text);
  }

  original(path: string): string | undefined {
    const own = `${DATA}/shaders/${nameOf(path)}`;
    return SHADER_NAME.test(nameOf(path)) && this.files.has(own) ? this.files.text(own) : undefined;
  }

  share(level: string): Shared {
    const text = this.read(level);
    const shaders = this.changedShaders.map((name) => [name, this.read(`${this.folder}/shaders/${name}`)]);
    return { level: this.levels.length > 1 ? withoutNext(text) : text, shaders: Object.fromEntries(shaders) };
  }

  fileName(level: string): string {
    return slugOf(titleOf(this.read(level)) ?? stemOf(level));
  }

  markUntouched(): this {
    this.files.write(`${this.folder}/${UNTOUCHED}`, JSON.stringify(this.share(this.levels[0])));
    return this;
  }

  get isUntouched(): boolean {
    const { levels } = this;
    return levels.length === 1 && this.read(`${this.folder}/${UNTOUCHED}`) === JSON.stringify(this.share(levels[0]));
  }

  remove(): void {
    this.files.remove(this.folder);
  }
}
