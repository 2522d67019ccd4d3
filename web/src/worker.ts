// Runs one command of the program, apart from the page, which therefore never waits for it.
import type { Job, Outcome } from "./commands";
import { Instance } from "./program";

async function run({ code, words, files }: Job): Promise<Outcome> {
  const printed: string[] = [], complaints: string[] = [];
  const instance = await Instance.start(code, {
    print: (line: string) => printed.push(line),
    printErr: (line: string) => (line.startsWith("cresset: searching") ? postMessage(line) : complaints.push(line)),
  });
  instance.files.system.mkdirTree("/out");
  for (const [path, contents] of files) instance.files.write(path, contents);
  const ok = words[0] === "unpack" ? instance.call("unpack", words[1], words[2]) : instance.program.callMain(words) === 0;
  return { ok, printed, complaints, files: instance.files.bundle("/out") };
}

onmessage = ({ data }: MessageEvent<Job>): void => void run(data).then(postMessage, reportError);
