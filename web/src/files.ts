// The files that the program sees, which Emscripten keeps in memory.

/** The game's own shaders, art and levels. */
export const DATA = "/share/cresset";
/** The player's folder, which outlives the page. */
export const HOME = "/libsdl/cresset";

export interface FileSystem {
  analyzePath(path: string): { exists: boolean };
  stat(path: string): { mode: number; size: number; mtime: Date };
  isDir(mode: number): boolean;
  readdir(path: string): string[];
  readFile(path: string): Uint8Array<ArrayBuffer>;
  writeFile(path: string, contents: Uint8Array | string): void;
  utime(path: string, accessed: number, modified: number): void;
  chmod(path: string, mode: number): void;
  chdir(path: string): void;
  mkdirTree(path: string): void;
  unlink(path: string): void;
  rmdir(path: string): void;
}

/** The contents of files, by their paths. */
export type Bundle = Map<string, Uint8Array<ArrayBuffer> | string>;

export const nameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);
export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf("/"));
export const stemOf = (path: string): string => nameOf(path).replace(/\.[^.]*$/, "");

export class Files {
  constructor(readonly system: FileSystem) {}

  has(path: string): boolean {
    return this.system.analyzePath(path).exists;
  }

  isFolder(path: string): boolean {
    return this.has(path) && this.system.isDir(this.system.stat(path).mode);
  }

  inside(folder: string): string[] {
    const names = this.isFolder(folder) ? this.system.readdir(folder) : [];
    return names.filter((name) => name !== "." && name !== "..").sort().map((name) => `${folder}/${name}`);
  }

  /** The files at any depth. */
  under(folder: string): string[] {
    return this.inside(folder).flatMap((path) => (this.isFolder(path) ? this.under(path) : path));
  }

  bundle(folder: string): Bundle {
    return new Map(this.under(folder).map((path) => [path, this.system.readFile(path)]));
  }

  text(path: string): string {
    return new TextDecoder().decode(this.system.readFile(path));
  }

  write(path: string, contents: Uint8Array | string): void {
    this.system.mkdirTree(folderOf(path));
    this.system.writeFile(path, contents);
  }

  remove(path: string): void {
    for (const inner of this.inside(path)) this.remove(inner);
    if (this.isFolder(path)) this.system.rmdir(path);
    else if (this.has(path)) this.system.unlink(path);
  }

  /** Numbers the name if it is taken. */
  unusedPath(folder: string, stem: string, ending = ""): string {
    let path = `${folder}/${stem}${ending}`;
    for (let number = 2; this.has(path); number++) path = `${folder}/${stem}-${number}${ending}`;
    return path;
  }
}
