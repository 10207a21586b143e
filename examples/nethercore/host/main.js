// A test host for Nethercore ZX cartridges: it plays a session, and reports on it. It is not the console's player.

import { loadCartridge } from "./cartridge.js";
import { CheckFailed, UsageError } from "./errors.js";
import { readFlags, usage } from "./flags.js";
import { writeScreenshot } from "./screenshot.js";
import { playSession } from "./session.js";

/** @param {ReturnType<typeof readFlags>} flags */
function run(flags) {
  const cartridge = loadCartridge(flags.cartridge);
  const { peers, audience, comparedTicks, memoryBytes, msPerTick } = playSession(cartridge.module, flags);
  const { events, ticksOf } = audience;
  const rollbacks = peers.map((peer) => peer.rollbacks).join(" and ");
  const replayed = peers.map((peer) => peer.replayedTicks).join(" and ");

  console.log(`cartridge   ${cartridge.bytes} bytes, with ${memoryBytes} bytes of memory
time        ${msPerTick.toFixed(3)} ms to update, snapshot and render a tick
rollbacks   ${rollbacks} at a lag of ${flags.lag}, which replayed ${replayed} ticks
played      hits ${events.hits}, knockouts ${events.knockouts}, matches ${events.matches}, sounds ${events.sounds}
ticks with  shake ${ticksOf.shake}, hit-pause ${ticksOf.hitPause}, flash ${ticksOf.flash}, sparks ${ticksOf.sparks}
compared    every byte of memory, every sound channel and every drawing call
result      both peers equal the run with no lag at all ${comparedTicks} ticks`);

  const path = writeScreenshot(audience.bestPicture, flags.screenshot);
  console.log(`screenshot  ${path}${audience.hasPictureOfHit ? "" : " (of the last tick, for want of a hit)"}`);
}

// Left alone, console.log drops what it cannot write.
process.stdout.on("error", (error) => {
  console.error(`cannot write the output: ${error.message}`);
  process.exitCode = 2;
});

try {
  const flags = readFlags(process.argv.slice(2));
  if (flags.help) console.log(usage);
  else run(flags);
} catch (error) {
  if (error instanceof UsageError) {
    console.error(`${error.message}\nSee --help.`);
    process.exitCode = 2;
  } else if (error instanceof CheckFailed) {
    console.error(`FAILED: ${error.message}`);
    process.exitCode = 1;
  } else {
    throw error;
  }
}
