/** The game in progress, what `undo` goes back to, and the shape of a command. */

import { Game } from "./game";
import { refuse } from "./refusal";

const MAX_UNDOS = 100;
const FIRST_SIDE = 8;

/** By usage line. Each returns its reply, or refuses before it changes anything. */
export type Commands = Readonly<Record<string, (...words: string[]) => string[]>>;

export type Feature = (session: Session) => Commands;

export class Session {
  game = new Game(0, FIRST_SIDE, FIRST_SIDE);
  private history: Game[] = [];

  /** Drops the game and its history for a new one. */
  restart(missions: number): void {
    this.game = new Game(missions);
    this.history = [];
  }

  /** Makes a change that `undo` can take back. */
  edit<T>(change: (game: Game) => T): T {
    const earlier = this.game.snapshot();
    const result = change(this.game);
    this.history = [...this.history, earlier].slice(-MAX_UNDOS);
    return result;
  }

  undo(): void {
    this.game = this.history.pop() ?? refuse("nothing to undo");
  }
}
