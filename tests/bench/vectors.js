// node vectors.js VECTOR_MODULE SCALAR_MODULE: the best time of each kind of work in the first, over that in the second.
const fs = require("fs");

/** @typedef {{set_up: () => void, work: (kind: number, times: number) => number}} Bench */
const benches = process.argv.slice(2).map((path) => {
  const compiled = new WebAssembly.Module(fs.readFileSync(path));
  return /** @type {Bench} */ (new WebAssembly.Instance(compiled, {}).exports);
});
for (const bench of benches) bench.set_up();

for (const kind of [0, 1, 2]) {
  const best = benches.map(() => Infinity);
  for (let round = 0; round < 60; round++) {
    benches.forEach((bench, side) => {
      const start = performance.now();
      bench.work(kind, 100);
      best[side] = Math.min(best[side], performance.now() - start);
    });
  }
  console.log((best[0] / best[1]).toFixed(2));
}
