/** The line protocol. */

import { coreCommands } from "./commands";
import { Refusal, refuse } from "./refusal";
import { type Commands, type Feature, Session } from "./session";

const WORD = /[^ \t\r\n]+/g;
const TRIMMED = /[^ \t\r\n](?:.*[^ \t\r\n])?/s;

export class Interpreter {
  hasQuit = false;
  private readonly commands: Commands;

  constructor(features: readonly Feature[]) {
    const session = new Session();
    this.commands = {
      ...Object.fromEntries([...features, coreCommands].flatMap((feature) => Object.entries(feature(session)))),
      help: () => Object.keys(this.commands),
      quit: () => {
        this.hasQuit = true;
        return [];
      },
    };
  }

  /** The reply to a line, which holds a byte a character. */
  respond(line: string): string[] {
    const [name, ...words] = line.match(WORD) ?? [];
    if (name === undefined || name.startsWith("#")) return [];
    try {
      return this.run(name, words, line.slice(line.indexOf(name) + name.length));
    } catch (error) {
      if (error instanceof Refusal) return [`error: ${error.message}`];
      throw error;
    }
  }

  private run(name: string, words: readonly string[], rest: string): string[] {
    const [usage, command] =
      Object.entries(this.commands).find(([each]) => each.split(" ")[0] === name) ??
      refuse("unknown command; help lists them");
    const values = usage.endsWith(" SOURCE") ? (TRIMMED.exec(rest) ?? []) : words;
    if (values.length !== usage.split(" ").length - 1) refuse(`usage: ${usage}`);
    return command(...values);
  }
}
