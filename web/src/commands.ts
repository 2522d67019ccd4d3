// The commands of docs/commands.md, each run in a worker of its own.
import type { Bundle } from "./files";

export interface Job {
  code: WebAssembly.Module;
  words: string[];
  files: Bundle;
}

export interface Outcome {
  ok: boolean;
  printed: string[];
  complaints: string[];
  /** What it wrote in /out. */
  files: Bundle;
}

interface Options {
  signal?: AbortSignal;
  showProgress?: (line: string) => void;
}

export class Commands {
  constructor(private readonly code: WebAssembly.Module) {}

  /** The command sees the game's own data and `files`, and nothing else. */
  run(words: string[], files: Bundle = new Map(), { signal, showProgress }: Options = {}): Promise<Outcome> {
    const worker = new Worker(WORKER_FILE, { type: "module" });
    return new Promise<Outcome>((resolve, reject) => {
      signal?.addEventListener("abort", () => reject(signal.reason));
      worker.onerror = (event): void => reject(new Error(`'${words[0]}' could not run: ${event.message ?? "is the site still there?"}`));
      worker.onmessage = ({ data }: MessageEvent<string | Outcome>): void =>
        typeof data === "string" ? showProgress?.(data) : resolve(data);
      worker.postMessage({ code: this.code, words, files } satisfies Job);
    }).finally(() => worker.terminate());
  }

  /** Throws the command's first error if it fails. */
  async expect(words: string[], files?: Bundle): Promise<Outcome> {
    const outcome = await this.run(words, files);
    const error = outcome.complaints.find((line) => line.includes("error: ")) ?? `'${words[0]}' failed`;
    if (!outcome.ok) throw new Error(error.replace(/^\/\S*?\/(?=[^/:]*:)/, ""));
    return outcome;
  }
}
