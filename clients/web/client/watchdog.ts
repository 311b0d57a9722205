/** Notices a silent connection, since a dead one may never raise a close event. */
export class Watchdog {
  readonly #onSilence: () => void;
  #timer?: ReturnType<typeof setTimeout>;
  #deadline = Infinity;

  constructor(onSilence: () => void) {
    this.#onSilence = onSilence;
  }

  /** Expect to hear something within so many milliseconds. An earlier deadline stands. */
  expect(within: number): void {
    const deadline = performance.now() + within;
    if (deadline >= this.#deadline) return;
    this.stop();
    this.#deadline = deadline;
    this.#timer = setTimeout(this.#onSilence, within);
  }

  /** Nothing is expected. Call `ask` after so many milliseconds, unless that changes. */
  rest(length: number, ask: () => void): void {
    this.stop();
    this.#timer = setTimeout(ask, length);
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#deadline = Infinity;
  }
}
