// Prints the web's rows of docs/benchmarks.md. Run it with a young heap that few rounds can fill.

import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { Feel, presets } from "thwack";
import { plainCrowd, thwackCrowd } from "./crowd.js";

/** For each side, its best microseconds for one call and its median bytes of garbage. */
function measure(sides, calls) {
  const best = sides.map(() => ({ time: Infinity, garbage: [] }));
  for (let round = 0; round < 150; round++) {
    sides.forEach((side, index) => {
      const [heap, start] = [process.memoryUsage().heapUsed, performance.now()];
      for (let call = 0; call < calls; call++) side();
      best[index].time = Math.min(best[index].time, ((performance.now() - start) * 1000) / calls);
      const made = (process.memoryUsage().heapUsed - heap) / calls;
      if (made >= 0) best[index].garbage.push(made); // Or else it was collected on the way.
    });
  }
  return best.map(({ time, garbage }) => ({ time, garbage: garbage.sort((a, b) => a - b)[garbage.length >> 1] }));
}

function row(work, baseline, own, other, unit) {
  const figure = (value) => `${value.toFixed(value < 10 ? 1 : 0)} ${unit}`;
  console.log(
    `| ${work} | ${baseline} | ${figure(own)} | ${figure(other)} | ${Number((own / other).toPrecision(2))} |`,
  );
}

const crowds = [thwackCrowd(), plainCrowd()];
const [own, plain] = measure(crowds, 40);
const counts = crowds.map((crowd) => crowd().particles);
if (counts.some((count) => count !== 10000)) throw new Error(`The sides have ${counts.join(" and ")} particles`);
console.log("\n| work | baseline | its own | baseline's | ratio |\n|---|---|---|---|---|");
row("node: 100 actors and 10,000 particles", "plain objects", own.time, plain.time, "µs");
row("node: the garbage of that frame", "plain objects", own.garbage, plain.garbage, "bytes");

const feel = new Feel();
for (let actor = 0; actor < 4; actor++) feel.play(presets.heavyHit, { target: actor, amount: 9 });
const snapshot = feel.snapshot();
const [from, to] = [new Uint8Array(snapshot.byteLength), new Uint8Array(snapshot.byteLength)];
const [copied, set, text] = measure(
  [() => feel.restore(feel.snapshot(snapshot)), () => (to.set(from), from.set(to)), () => feel.load(feel.toJSON())],
  20,
);
row("node: a snapshot and a restore", "two copies of its bytes", copied.time, set.time, "µs");
row(
  `node: four hits to ${feel.toJSON().length} characters and back`,
  "a snapshot and a restore",
  text.time,
  copied.time,
  "µs",
);

console.log("\n| all of | minified and gzipped |\n|---|---|");
for (const name of ["thwack", "thwack/tuning"]) {
  const stdin = { contents: `export * from "${name}";`, resolveDir: fileURLToPath(new URL(".", import.meta.url)) };
  const built = buildSync({ stdin, bundle: true, minify: true, charset: "utf8", format: "esm", write: false });
  console.log(`| \`${name}\` | ${Math.round(gzipSync(built.outputFiles[0].contents).length / 1000)} KB |`);
}
