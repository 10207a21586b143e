import { ThwackError } from "../errors.js";
import { core } from "./core.js";
import type { Pointer } from "./memory.js";

const abandoned = /* @__PURE__ */ new FinalizationRegistry<Pointer>((address) => {
  core().exports.release(address);
});

/** Bytes of the core's memory, until they are freed or this is collected. */
export class Block {
  #address: Pointer;

  /** `owner` is for the message that a use after `free` gets. If `setUp` throws, nothing is kept. */
  constructor(
    size: number,
    private readonly owner: string,
    setUp: (address: Pointer) => void,
  ) {
    this.#address = core().allocate(size);
    abandoned.register(this, this.#address, this);
    try {
      setUp(this.#address);
    } catch (error) {
      this.free();
      throw error;
    }
  }

  get address(): Pointer {
    if (this.#address === 0) throw new ThwackError("wrongType", `This ${this.owner} has been disposed.`);
    return this.#address;
  }

  free(): void {
    abandoned.unregister(this);
    core().exports.release(this.#address);
    this.#address = 0;
  }
}
