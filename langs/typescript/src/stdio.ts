/** Blocking lines on the standard descriptors, without the start-up cost of Node's streams. */

import { readSync, writeSync } from "node:fs";

const STDIN = 0;
const STDOUT = 1;
const CHUNK_BYTES = 65_536;
const RETRY_MS = 1;

export function hasCode(error: unknown, code: string): boolean {
  return error instanceof Error && "code" in error && error.code === code;
}

/** Repeats a read or write until it is taken: the parent may have made the descriptor non-blocking. */
function whenReady(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (!hasCode(error, "EAGAIN")) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
    }
  }
}

/** The lines of standard input. Latin-1 keeps a byte outside ASCII from matching any command. */
export function* readLines(): Generator<string, void> {
  const chunk = Buffer.alloc(CHUNK_BYTES);
  let unfinished = "";
  for (;;) {
    const size = whenReady(() => readSync(STDIN, chunk));
    if (size === 0) break;
    const lines = chunk.toString("latin1", 0, size).split("\n");
    lines[0] = unfinished + (lines[0] ?? "");
    unfinished = lines.pop() ?? "";
    yield* lines;
  }
  yield unfinished;
}

export function writeLine(line: string): void {
  const bytes = Buffer.from(`${line}\n`);
  for (let written = 0; written < bytes.length; ) {
    written += whenReady(() => writeSync(STDOUT, bytes, written));
  }
}
