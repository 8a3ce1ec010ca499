/** The program: Chessistics on standard input and output. */

import { stdin, stdout } from "node:process";

import { FEATURES } from "./features";
import { Interpreter } from "./protocol";

/** Unlike node:readline, this does not end a line at a carriage return. */
async function* readLines(): AsyncGenerator<string, void> {
  let unfinished = "";
  for await (const chunk of stdin.setEncoding("latin1") as AsyncIterable<string>) {
    const lines = (unfinished + chunk).split("\n");
    unfinished = lines.pop() ?? "";
    yield* lines;
  }
  yield unfinished;
}

async function main(): Promise<void> {
  const interpreter = new Interpreter(FEATURES);
  for await (const line of readLines()) {
    const reply = interpreter.respond(line);
    if (interpreter.hasQuit) return;
    if (reply.length > 0) stdout.write(`${reply.join("\n")}\n`);
  }
}

// Nobody is listening.
stdout.on("error", () => process.exit(1));
void main();
