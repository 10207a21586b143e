/// <reference lib="esnext.disposable" preserve="true" />

import { Feel } from "./feel.js";
import { Frame } from "./frame.js";
import { objectSizes } from "./generated/constants.js";
import * as layouts from "./generated/layouts.js";
import * as raw from "./generated/raw.js";
import type * as types from "./generated/types.js";
import { Block } from "./native/block.js";
import * as check from "./native/check.js";
import { core } from "./native/core.js";
import type { Pointer } from "./native/memory.js";

/** When a frame is drawn. A `FixedStep` is one. */
export interface FrameTime {
  /** How far into the next tick, 0 to 1. */
  readonly alpha: number;
  /** Seconds since the last frame, if that is known. */
  readonly elapsed?: number | undefined;
}

// A presenter's block has the view of its frames, that of its plain ones, and then itself.
const plainAt = objectSizes.View;
const presenterAt = 2 * objectSizes.View;

const onTheTick: FrameTime = { alpha: 0 };

function comfortFrom(write: (at: Pointer) => void): types.Comfort {
  write(core().out);
  return core().read(layouts.comfortOut);
}

/** Remembers what this player has seen, heard and felt, so that each effect comes once and whole. Never roll it back. */
export class Presenter implements Disposable {
  /** The player's options, such as `{ shake: 0.5 }`. What it leaves out follows `reducedMotion`. */
  comfort: { -readonly [Option in keyof types.ComfortInit]: types.ComfortInit[Option] } = {};
  /** No shake, zoom or motion, and faint, limited flashes. Until it is set, it follows `prefers-reduced-motion`. */
  reducedMotion: boolean | undefined = undefined;

  readonly #native = core();
  readonly #feel: Feel;
  readonly #block: Block;
  readonly #frame: Frame;
  readonly #plainFrame: Frame;
  readonly #usual = comfortFrom((at) => this.#native.exports.defaultComfort(at));
  readonly #reduced = comfortFrom((at) => this.#native.exports.reducedMotion(at));
  readonly #liked = layouts.comfortOut.blank();
  readonly #preference = typeof matchMedia === "function" ? matchMedia("(prefers-reduced-motion: reduce)") : undefined;

  constructor(feel: Feel, settings?: types.PresenterSettings) {
    if (!(feel instanceof Feel)) check.refuse(feel, "a Feel", "feel");
    const size = feel.sizes.presenter;
    this.#feel = feel;
    this.#block = new Block(presenterAt + size, "Presenter", (view) => {
      raw.presenterInit(this.#native, view + presenterAt, size, settings, feel.capacity);
    });
    this.#frame = new Frame(feel, this.#block, 0);
    this.#plainFrame = new Frame(feel, this.#block, plainAt);
  }

  get #presenter(): Pointer {
    return this.#block.address + presenterAt;
  }

  #currentComfort(): types.Comfort {
    const native = this.#native;
    const isReduced = this.reducedMotion ?? this.#preference?.matches;
    const at = native.pass(layouts.comfortIn, isReduced ? this.#reduced : this.#usual, "comfort");
    native.layOver(layouts.comfortIn, at, this.comfort, "comfort");
    return layouts.comfortOut.read(native.memory, at, this.#liked);
  }

  /**
   * Call it once in each drawn frame, after the steps and any resimulation.
   * @param unconfirmed How many of the latest ticks a rollback may still undo. Offline it is 0.
   */
  update(time: FrameTime = onTheTick, unconfirmed = 0): Frame {
    check.record(time, "time");
    const comfort = this.#currentComfort();
    const { alpha, elapsed = 0 } = time;
    const view = this.#block.address;
    raw.presenterUpdate(this.#native, this.#presenter, this.#feel.state, unconfirmed, alpha, elapsed, comfort, view);
    return this.#frame.begin();
  }

  /** In place of `update` while a menu is open. Its frame cancels every loop and stops the motors. */
  pause(): Frame {
    raw.presenterPause(this.#native, this.#presenter, this.#feel.state, this.#currentComfort(), this.#block.address);
    return this.#frame.begin();
  }

  /** For a jump that could pass for play, as a replay's short skip does: takes all to have been shown on time. */
  seek(): void {
    raw.presenterSeek(this.#native, this.#presenter, this.#feel.state);
  }

  /** The state as it is, with no memory, no sounds and no commands for gamepads. It suits a timeline. */
  plain(time: FrameTime = onTheTick): Frame {
    check.record(time, "time");
    raw.viewInit(this.#native, this.#block.address + plainAt, this.#feel.state, time.alpha, this.#currentComfort());
    return this.#plainFrame.begin();
  }

  /** Its running totals of what came late, moved or was undone. */
  counts(): types.ShownCounts {
    raw.presenterGetCounts(this.#native, this.#presenter, this.#native.out);
    return this.#native.read(layouts.shownCountsOut);
  }

  /** Frees its memory now. Otherwise that is freed when it is collected. */
  dispose(): void {
    this.#block.free();
  }

  [Symbol.dispose](): void {
    this.dispose();
  }
}
