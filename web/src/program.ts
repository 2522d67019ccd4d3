// The C program, as Emscripten has compiled it.
import create from "cresset-program";
import { Files, type FileSystem } from "./files";

/** The functions of src/browser/browser.h, less their prefix. */
interface Calls {
  open(width: number, height: number): boolean;
  frame(): Status;
  resize(width: number, height: number, isFullscreen: boolean): void;
  pause(withMenu: boolean): void;
  save(): void;
  lose_graphics(): void;
  regain_graphics(): void;
  play(path: string): boolean;
  use_touch(inUse: boolean): void;
  walk(right: number, back: number): void;
  look(right: number, down: number): void;
  touch_press(button: string, down: boolean): void;
  try(path: string): boolean;
  check(path: string): Findings;
  constants(): Constant[];
  tune(name: string, value: string, keeps: boolean): void;
  watch(replayPath: string): void;
  switch_editor(): void;
  save_edits(): void;
  unpack(zip: string, folder: string): boolean;
}
const REPLIES_IN_JSON = ["frame", "check", "constants"];

export interface Status {
  shows: "menu" | "play" | "away" | "replay" | "editor";
  wantsPointer: boolean;
  wantsFullscreen: boolean;
  x: number;
  y: number;
  facing: number;
  outcome: "unfinished" | "won" | "died";
  level: string;
  buttons: string[];
}

export interface Finding {
  line: number;
  column: number;
  message: string;
  file?: string;
}

export interface Findings {
  ok: boolean;
  errors: Finding[];
  warnings: Finding[];
}

export interface Constant {
  name: string;
  type: string;
  min: number;
  max: number;
  values: number[];
  meaning: string;
}

export interface Program {
  FS: FileSystem;
  AL: { currentCtx: { audioCtx: AudioContext; gain: GainNode } | null };
  ccall(name: string, returns: string, types: string[], values: unknown[]): unknown;
  callMain(words: string[]): number;
}

/** One running copy of the program, with files of its own. */
export class Instance {
  readonly files: Files;

  private constructor(readonly program: Program) {
    this.files = new Files(program.FS);
  }

  static async start(code: WebAssembly.Module, options: object): Promise<Instance> {
    const program = await new Promise<Program>((resolve, reject) => {
      const instantiateWasm = (imports: WebAssembly.Imports, done: (made: object) => void): void =>
        void WebAssembly.instantiate(code, imports).then(done, reject);
      create({ ...options, instantiateWasm }).then(resolve, reject);
    });
    return new Instance(program);
  }

  call<Name extends keyof Calls>(name: Name, ...values: Parameters<Calls[Name]>): ReturnType<Calls[Name]> {
    const isJson = REPLIES_IN_JSON.includes(name);
    const types = values.map((value) => typeof value);
    const reply = this.program.ccall(`browser_${name}`, isJson ? "string" : "boolean", types, values);
    return (isJson ? JSON.parse(reply as string) : reply) as ReturnType<Calls[Name]>;
  }
}

export async function fetchCode(showProgress: (share: number) => void): Promise<WebAssembly.Module> {
  const response = await fetch(PROGRAM_FILE);
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  let received = 0;
  const counter = new TransformStream<Uint8Array, BufferSource>({
    transform(chunk, onward): void {
      showProgress((received += chunk.length) / PROGRAM_BYTES);
      onward.enqueue(chunk as BufferSource);
    },
  });
  const code = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(code, { headers: { "Content-Type": "application/wasm" } }));
}
