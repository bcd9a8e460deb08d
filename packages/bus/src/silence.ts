import { FIRST_HEARTBEAT_MS, HEARTBEAT_MS } from './packet.ts';

const TICK_MS = 500;
const LOST_AFTER_MS = 5 * HEARTBEAT_MS;

/** How late a heartbeat may be before the responder is in doubt. */
const SLACK_MS = 700;

interface Reactions {
  /** Called twice a second while the responder is in doubt. */
  onDoubt: () => void;
  onLost: () => void;
}

/** Measures a responder's silence. Ticks are counted, not timed, so that a stall of our own is not taken for it. */
export class Silence {
  readonly #ticking: NodeJS.Timeout;
  #ms = 0;
  #expectedMs = FIRST_HEARTBEAT_MS;

  constructor({ onDoubt, onLost }: Reactions) {
    this.#ticking = setInterval(() => {
      this.#ms += TICK_MS;
      if (this.#ms >= LOST_AFTER_MS) onLost();
      else if (this.#ms >= this.#expectedMs + SLACK_MS) onDoubt();
    }, TICK_MS);
  }

  broken(): void {
    this.#ms = 0;
    this.#expectedMs = HEARTBEAT_MS;
  }

  stopMeasuring(): void {
    clearInterval(this.#ticking);
  }
}
