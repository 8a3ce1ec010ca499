import assert from "node:assert/strict";

import { FEATURES } from "../src/features";
import { Interpreter } from "../src/protocol";

export function repliesTo(script: string): string {
  const interpreter = new Interpreter(FEATURES);
  const lines = script.split("\n").flatMap((line) => interpreter.respond(line));
  return `${lines.join("\n")}\n`;
}

/** Makes an assertion that the replies to a script, after the given line, hold some text. */
export function expectAfter(first: string): (script: string, part: string) => void {
  return (script, part) => {
    const replies = repliesTo(`${first}\n${script}`);
    assert.ok(replies.includes(part), `no ${JSON.stringify(part)} in:\n${replies}`);
  };
}
