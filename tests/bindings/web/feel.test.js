// What is particular to TypeScript: literals, names, refusals and memory.

import assert from "node:assert/strict";
import test from "node:test";
import { setImmediate } from "node:timers/promises";
import { ease, Feel, FixedStep, idOf, Presenter, presets, Spring, ThwackError, Tween } from "thwack";

const held = { duration: 9, fall: 0 };
const right = { target: 1, direction: { x: 1, y: 0 } };

function near(found, wanted, tolerance = 1e-3) {
  assert.ok(Math.abs(found - wanted) <= tolerance, `${found} is not ${wanted}`);
}

function offsetAfter(bundle) {
  const feel = new Feel();
  feel.play(bundle, right);
  return new Presenter(feel).update().actor(1).offset.x;
}

test("a literal plays as it is now, however it has been edited", () => {
  const bundle = { knockback: { distance: 10, ...held } };
  assert.equal(offsetAfter(bundle), 10);
  bundle.knockback.distance = 20;
  assert.equal(offsetAfter(bundle), 20);
  delete bundle.knockback.distance;
  assert.equal(offsetAfter(bundle), 0);
  assert.equal(offsetAfter({ ...presets.heavyHit, knockback: undefined, shudder: undefined }), 0);
  assert.throws(() => (presets.heavyHit.shake.amplitude = 1), TypeError);
});

test("sounds, labels and parameters keep the game's names", () => {
  const feel = new Feel();
  feel.play(
    {
      sounds: [{ id: "glass_Break" }, { id: 7 }, { id: "heavyLayer" }],
      popup: { label: "K.O. ✨", duration: 1 },
      bursts: [{ count: 1, label: "shard", duration: 1, follows: true }],
      parameters: [{ id: "glow", amount: 2, ...held }],
    },
    right,
  );
  const frame = new Presenter(feel).update();
  const starts = frame.cues().filter(({ phase }) => phase === "start");
  assert.deepEqual(new Set(starts.map(({ cue }) => cue.id)), new Set(["glass_Break", 7, "heavyLayer"]));
  assert.equal(frame.popups()[0].label, "K.O. ✨");
  assert.deepEqual([frame.particles().label[0], frame.particles().follows[0]], [idOf("shard"), 1]);
  assert.deepEqual([frame.parameter("glow"), frame.parameter("glow", 1), frame.parameter("glow", 2)], [2, 2, 0]);
  assert.equal(idOf("a"), 0x80000000 + (0xe40c292c >>> 1)); // The published FNV-1a of "a".
});

test("a game's own spelling of a preset's name comes back as it was given", () => {
  const feel = new Feel();
  feel.tick();
  feel.play({ popup: { duration: 1, label: "HEAL" }, sounds: [{ id: "heal" }, { id: "Sting" }] });
  feel.cue({ id: "Scuff" });
  const frame = new Presenter(feel).update();
  assert.deepEqual(new Set(frame.cues().map(({ cue }) => cue.id)), new Set(["heal", "Sting", "Scuff"]));
  assert.equal(frame.popups()[0].label, "HEAL");
  assert.equal(idOf("Sting"), idOf("sting"));
});

test("a mistake names its field, and changes nothing", () => {
  const feel = new Feel();
  const presenter = new Presenter(feel);
  const cycle = { shake: {} };
  cycle.shake.axes = cycle;
  const before = feel.checksum();
  for (const [mistake, words] of [
    [() => feel.play({ hitPause: { duraton: 1 } }), /hitPause.*duraton/],
    [() => feel.play({ flash: { color: "reddish" } }), /flash\.color.*"reddish"/],
    [() => feel.play({ flash: { ease: "bouncy" } }), /flash\.ease.*"bouncy"/],
    [() => feel.play({ bursts: [{ count: NaN }] }), /bursts\[0\]\.count/],
    [() => feel.play({ bursts: [{}, {}, {}, { count: 1 }] }), /bursts/],
    [() => feel.play(cycle), /shake/],
    [() => feel.play(Promise.resolve(presets.jump)), /object literal/],
    [() => feel.play({ flash: { color: 0xff0000 } }), /flash\.color.*"#ff0000"/],
    [
      () =>
        feel.play(presets.jump, {
          get target() {
            return feel.play(presets.dash).cosmetic;
          },
        }),
      /getter in event/,
    ],
    [() => feel.forget(undefined), /actor is undefined/],
    [() => feel.superFreeze(1, new Array(2)), /exempt is undefined/],
    [() => new Spring().load(new Spring().toJSON().fill("x", 2)), /"x"/],
    [() => feel.play("heavyHit"), /presets\.heavyHit/],
    [() => feel.play(presets.heavyhit), /bundle is undefined/],
    [() => feel.play(presets.jump, { taget: 1 }), /"taget".*target/],
    [() => feel.play(presets.jump, { target: { x: 1 } }), /event\.target is an object/],
    [() => feel.play(presets.jump, { target: 1.5 }), /event\.target is 1\.5/],
    [() => feel.play(presets.jump, { at: [1, 2] }), /at is an array/],
    [() => feel.play(presets.jump, { at: { x: 1 } }), /at\.y is undefined/],
    [() => feel.play(presets.jump, { strength: NaN }), /strength/],
    [() => feel.place(-1, { x: 0, y: 0 }), /actor is -1/],
    [() => feel.hitPause("3"), /duration is "3"/],
    [() => feel.spendFocus("sheild"), /"burst", "shield"/],
    [() => feel.configure({ tickRate: 30 }), /tickRate|tick rate/],
    [() => feel.configure({ trauma: { decai: 1 } }), /trauma has no field "decai"/],
    [() => feel.restore(feel.save()), /load\(\)/],
    [() => feel.restore(new Feel({ capacity: "menu" }).snapshot()), /another capacity/],
    [() => feel.load("not a save!"), /toJSON/],
    [() => feel.load(feel.toJSON().slice(0, 200)), /cut short/],
    [() => feel.load("A".repeat(1e6)), /longer/],
    [() => feel.load(feel.save().subarray(0, 30)), /short|cut|truncated/i],
    [() => new Feel({ tickRate: 0 }), /tickRate/],
    [() => new Feel({ capacity: "huge" }), /huge/],
    [() => new Feel({ capacity: { bursts: 1e9 } }), /bursts/],
    [() => new Presenter(), /feel is undefined/],
    [() => presenter.update(0.5), /time is 0\.5/],
    [() => presenter.update().particles(["colour"]), /"colour"/],
    [() => ease("sideways"), /sideways/],
  ]) {
    assert.throws(mistake, (error) => (assert.match(error.message, words), error instanceof ThwackError), `${mistake}`);
  }
  assert.equal(feel.checksum(), before);
  assert.equal(feel.spendFocus("shield"), false);
});

test("settings change only where they are named", () => {
  const feel = new Feel({ seed: 5, trauma: { decay: 3 } });
  const before = feel.settings();
  feel.configure({ trauma: { power: 3 } });
  assert.deepEqual(feel.settings(), { ...before, seed: 5n, trauma: { ...before.trauma, decay: 3, power: 3 } });
  assert.equal(new Feel({ capacity: { bursts: 99 } }).tableUse("bursts").capacity, 99);
});

test("each actor has its own time, and a play can be held and stopped", () => {
  const feel = new Feel();
  feel.actorHitPause(1, 0.1);
  feel.tick();
  assert.deepEqual([feel.paused(1), feel.paused(), feel.dt(1)], [true, false, 0]);
  near(feel.dt(2), 1 / 60);
  feel.superFreeze(1, [2, 2 ** 32 - 1]);
  feel.tick();
  assert.deepEqual([feel.paused(3), feel.paused(2), feel.paused(2 ** 32 - 1)], [true, false, false]);
  const beat = JSON.parse(JSON.stringify(feel.play(presets.heartbeat)));
  assert.ok(feel.isPlaying(beat));
  feel.stop(beat);
  for (let tick = 0; tick < 300; tick++) feel.tick();
  assert.ok(!feel.isPlaying(beat));
});

test("comfort is laid over the player's wish for less motion", (context) => {
  const preference = { matches: false };
  globalThis.matchMedia = () => preference;
  context.after(() => delete globalThis.matchMedia);
  const feel = new Feel();
  const presenter = new Presenter(feel);
  feel.play({ kick: { distance: 8, ...held } }, right);
  const kick = () => Math.abs(presenter.update().camera().offset.x);
  assert.equal(kick(), 8);
  preference.matches = true;
  assert.equal(kick(), 0);
  presenter.comfort.shake = 0.5;
  assert.equal(kick(), 4);
  Object.assign(presenter, { comfort: {}, reducedMotion: false });
  assert.equal(kick(), 8);
});

test("a frame is not spoilt by a plain one, and ends with a restore", () => {
  const feel = new Feel();
  const presenter = new Presenter(feel);
  const before = feel.snapshot();
  feel.play(presets.heavyHit, right);
  presenter.reducedMotion = true;
  assert.equal(presenter.pause().camera().zoom, 1);
  const frame = presenter.update();
  presenter.plain();
  assert.ok(frame.cues().length > 0);
  feel.restore(before);
  assert.throws(() => frame.particles(), /restored/);
});

test("a hit is at its actor among hundreds", () => {
  const feel = new Feel();
  for (let actor = 1; actor <= 256; actor++) feel.place(actor, { x: actor, y: 0 });
  feel.play(presets.heavyHit, { target: 256, amount: 1 });
  near(new Presenter(feel).update().popups()[0].at.x, 256, 8);
});

test("a fixed step turns timestamps into ticks", () => {
  const clock = new FixedStep(new Feel({ tickRate: 50 }));
  assert.deepEqual(
    [5000, 5010, 5050].map((time) => clock.advanceTo(time)),
    [0, 0, 2],
  );
  near(clock.alpha, 0.5);
  near(clock.elapsed, 0.04);
  assert.equal(clock.advanceTo(65050), 13); // A quarter of a second, and the half tick that was left.
});

test("eases, springs and tweens follow their formulas, and go through JSON", () => {
  near(ease("inOutCubic")(0.25), 4 * 0.25 ** 3);
  near(ease("cubicBezier(0.25, 0.25, 0.75, 0.75)")(0.3), 0.3);
  const spring = new Spring(0, { frequency: 2 });
  spring.setTarget(1, 10);
  const swing = 2 * Math.PI * 2 * 0.1;
  const copy = new Spring();
  copy.load(JSON.parse(JSON.stringify(spring)));
  near(copy.value(1.1), 10 - 10 * (1 + swing) * Math.exp(-swing), 0.01);
  const tween = new Tween({ from: 2, to: 6, duration: 2, ease: "inQuad" });
  tween.start(1);
  assert.deepEqual([tween.value(2), tween.read(3).done, tween.justPassed(1, 2, 0.1)], [3, true, true]);
  assert.throws(() => spring.load(tween.toJSON()), /same class/);
});

test("what a game holds outlives the growth of memory", () => {
  const feel = new Feel();
  const presenter = new Presenter(feel);
  feel.play(presets.explosion, { at: { x: 500, y: 0 } });
  const frame = presenter.update();
  const arrays = [frame.particles().x, frame.particles().color, feel.save()];
  const copies = arrays.map((array) => array.slice());
  const [snapshot, checksum] = [feel.snapshot(), feel.checksum()];
  const others = Array.from({ length: 300 }, () => new Feel({ capacity: "crowd" }));
  assert.deepEqual(arrays, copies);
  assert.deepEqual(frame.particles().x, copies[0]);
  near(copies[0][0], 500, 50);
  feel.tick();
  feel.restore(snapshot);
  assert.equal(feel.checksum(), checksum);
  for (const other of others) other.dispose();
});

test("memory is freed by dispose, or else by collection", async () => {
  const large = { capacity: { actorEffects: 65536, bursts: 65536 } };
  const size = new Feel(large).snapshot().byteLength;
  // Either loop would pass the 4 GiB that WebAssembly can have, if nothing were freed.
  const rounds = Math.ceil(2 ** 32 / size);
  for (let round = 0; round < rounds; round++) new Feel(large)[Symbol.dispose]();
  for (let round = 0; round < rounds; round++) {
    new Feel(large).tick();
    if (round % 8 === 0) await setImmediate(globalThis.gc());
  }
  const feel = new Feel();
  const frame = new Presenter(feel).update();
  feel.dispose();
  feel.dispose();
  assert.throws(() => feel.tick(), /Feel has been disposed/);
  assert.throws(() => frame.camera(), /Feel has been disposed/);
});
