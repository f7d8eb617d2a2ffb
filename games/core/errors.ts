type ErrorCode =
  | 'bad-option'
  | 'unknown-option'
  | 'too-crowded'
  | 'bad-player'
  | 'damaged-record'
  | 'illegal-record'
  | 'large-record'
  | 'newer-record'
  | 'wrong-game';

/** Bad input, as opposed to a bug: the message names the cause, the code is for programs. */
export class GameError extends Error {
  override readonly name: string = 'GameError';
  readonly code: ErrorCode;
  /** The option at fault, if one is. */
  readonly option: string | undefined;

  constructor(code: ErrorCode, message: string, option?: string) {
    super(message);
    this.code = code;
    this.option = option;
  }
}

/** Shows a value in a message, cut short so that huge input makes no huge error. */
export function quote(value: unknown): string {
  const text = Array.isArray(value) ? value.slice(0, 30).join(',') : String(value);
  return `"${text.length > 40 ? `${text.slice(0, 40)}…` : text}"`;
}

/** `allowed` completes the sentence "It must be …". */
export function badOption(name: string, value: unknown, allowed: string): GameError {
  const message = `${name} cannot be ${quote(value)}: it must be ${allowed}.`;
  return new GameError('bad-option', message, name);
}

/** A fault at one place in a grid, counted from 0 here and from 1 in the message. */
export function badGrid(name: string, x: number, y: number, fault: string): GameError {
  return new GameError('bad-option', `${name}, row ${y + 1}, column ${x + 1}: ${fault}.`, name);
}

/** Runs something that may meet bad input, and adds to `errors` if it does. */
export function attempt<Result>(
  errors: Pick<GameError, 'message'>[],
  run: () => Result,
): Result | undefined {
  try {
    return run();
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    errors.push(error);
    return undefined;
  }
}

/** For an attribute that means nothing alone. */
export function lacks(name: string, needed: string): GameError {
  return new GameError('bad-option', `${name} needs ${needed} beside it.`, name);
}
