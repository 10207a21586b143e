import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { Feel, idOf, presets } from "thwack";
import { audit, combine, diff, dump, readTuning, toCpp } from "thwack/tuning";

const bitsOf = (feedback) => new Feel().fingerprint([feedback]);
const text = (bytes) => new TextDecoder().decode(bytes);

test("every preset goes through a file with the same bits", () => {
  const tuning = readTuning("");
  for (const [name, preset] of Object.entries(presets)) tuning.bundles[name] = preset;
  const { bundles } = readTuning(tuning.write());
  for (const [name, preset] of Object.entries(presets)) assert.equal(bitsOf(bundles[name]), bitsOf(preset), name);
});

test("a file is laid over the game's own, and an edit keeps its comments", () => {
  const file = "# Mine ✨\n[settings]\ntrauma.decay = 3\n\n[bundles.jab]\nshake.amplitude = 9 # Big.\n";
  const own = { jab: presets.lightHit, other: presets.jump };
  const tuning = readTuning(file, { own, settings: { seed: 4 } });
  assert.equal(bitsOf(tuning.bundles.jab), bitsOf({ ...own.jab, shake: { ...own.jab.shake, amplitude: 9 } }));
  assert.equal(bitsOf(tuning.bundles.other), bitsOf(presets.jump));
  assert.deepEqual([tuning.settings.trauma.decay, tuning.settings.seed], [3, 4n]);
  tuning.bundles.jab.shake.amplitude = 5;
  assert.throws(() => tuning.write(file.replace("= 9", "= 7")), /amplitude/);
  const saved = text(tuning.write(file.replace("decay = 3", "decay = 2")));
  assert.match(saved, /^# Mine ✨\n[^]*decay = 2[^]*amplitude = 5 # Big\./m);
  assert.throws(() => tuning.write(saved), /Read it again/);
  delete tuning.bundles.jab;
  assert.throws(() => tuning.write(), /"jab"/);
});

test("a file changes only the settings that it names", () => {
  const feel = new Feel({ pixel: 0.02, tickRate: 50, wholePixels: true });
  const before = feel.settings();
  const tuning = readTuning("settings.whole_pixels = false");
  tuning.configure(feel);
  assert.deepEqual(feel.settings(), { ...before, wholePixels: false });
  assert.throws(() => tuning.settings, /configure/);
});

test("a bad file gives every mistake with its line, spelt as the file has it", () => {
  const file = "[bundles.jab]\nhit_pase.duration = 1\nshake.amplitude = true\n";
  assert.throws(() => readTuning(file, { fileName: "feel.toml" }), /feel\.toml:2.*hit_pase[^]*feel\.toml:3/);
  const many = Array.from({ length: 99 }, (_, index) => `sequences.s${index} = {}`);
  assert.throws(() => readTuning(many.join("\n")), /512 bundles/);
  assert.throws(() => readTuning("[bundles", { fileName: "feel.toml" }), /feel\.toml:1/);
  assert.deepEqual(Object.keys(readTuning('[bundles.__proto__]\npreset = "jump"').bundles), ["__proto__"]);
});

test("it opens the tuning files of earlier releases", () => {
  for (const name of [
    "tuning-v1",
    "tuning-v1-release-1.1",
    "tuning-v1-saved-by-1.1",
    "tuning-v2",
    "tuning-v2-saved-by-2.0",
  ]) {
    const { bundles, settings } = readTuning(readFileSync(`${process.env.THWACK_FIXTURES}/${name}.toml`), {
      settings: {},
    });
    const feel = new Feel(settings);
    for (const bundle of Object.values(bundles)) feel.play(bundle, { target: 1 });
    assert.equal(feel.atRest, false, name);
  }
});

test("the audit, combining, C++ and the hunt for a desync", () => {
  assert.deepEqual(audit(presets.heavyHit), []);
  assert.ok(audit({ ...presets.heavyHit, intent: { miss: true } }).some(({ fault }) => fault === "feedbackLie"));
  assert.equal(combine(presets.jump, presets.heavyHit).shake.amplitude, presets.heavyHit.shake.amplitude);
  assert.match(toCpp("punch", { shake: { amplitude: 4 } }), /punch[^]*\.amplitude = 4/);
  const [feel, other] = [new Feel(), new Feel()];
  assert.equal(diff(feel, other), "");
  other.randomBelow(2);
  assert.match(diff(feel, other), /rng/);
  assert.match(dump(feel), /rng/);
});

test("a file's own name for a sound is the one that code gives it", () => {
  for (const name of ["zoöm_in", "Uppercut", "Whoosh", "close_call", "WIND-UP", "impact2"]) {
    const { id } = readTuning(`[bundles.jab]\nsounds = [{ id = "${name}" }]`).bundles.jab.sounds[0];
    assert.equal(idOf(id), idOf(name), name);
  }
});
