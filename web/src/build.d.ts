// What build.mjs supplies.
declare const PROGRAM_FILE: string;
declare const PROGRAM_BYTES: number;
declare const WORKER_FILE: string;

declare module "cresset-program" {
  export default function create(options: object): Promise<import("./program").Program>;
}

declare module "*.level" {
  const text: string;
  export default text;
}
