// The text that `toJSON` gave in release 2.0, which a game may have kept in localStorage.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { inflateRawSync } from "node:zlib";
import { Feel, Presenter } from "thwack";
import { diff } from "thwack/tuning";

const stored = readFileSync(`${process.env.THWACK_FIXTURES}/web-save-v3.txt`, "utf8").trimEnd();
const settings = { seed: 2027, tickRate: 50, trauma: { decay: 0.5 }, wholePixels: true };
const charge = { slowMotion: { scale: 0.5, duration: Infinity }, rumble: { low: 1, duration: Infinity } };
const charging = { source: 3, strength: 0.5 };

/** The calls that made the fixture. The file never changes, so neither may these. */
function scene() {
  const feel = new Feel(settings);
  const hit = {
    targetPause: { duration: 1 },
    flash: { color: "#FF8000", duration: 1 },
    turn: { angle: 0.5, spring: { frequency: 1, damping: 0 } },
    opacity: { to: 0.2, duration: 1, fall: 0 },
    bursts: [{ count: 5, duration: 1 }],
    popup: { duration: 1 },
  };
  const beats = [{ bundle: { sounds: [{ id: "finale" }] }, delay: 1, offset: { x: 8, y: -30 } }];
  for (let tick = 0; tick <= 25; tick++) {
    feel.tick();
    feel.place(2, { x: 100, y: 50 });
    feel.sustain(charge, charging);
    if (tick > 0) continue;
    feel.play(hit, { source: 1, target: 2, amount: 50_000 });
    feel.play({ sounds: [{ id: "volley" }], repeat: { every: 0.8, count: 3 } });
    feel.play({ beats }, { target: 2 });
  }
  feel.addTrauma(0.5);
  return feel;
}

function opened(save = stored) {
  const feel = new Feel(settings);
  feel.configure({ trauma: { decay: 3 }, wholePixels: false });
  feel.load(save);
  return feel;
}

test("the text of release 2.0 opens whole", () => {
  const feel = opened();
  assert.equal(diff(feel, scene()), "");
  assert.deepEqual(feel.settings(), new Feel(settings).settings());
  assert.deepEqual([feel.tickCount, feel.timeScale(), feel.paused(2), feel.trauma()], [26, 0.5, true, 0.5]);

  const frame = new Presenter(feel).plain();
  const { flash, opacity, rotation } = frame.actor(2);
  assert.deepEqual({ ...flash }, { r: 255, g: 128, b: 0, a: 255 });
  assert.ok(Math.abs(opacity - 0.2) < 0.01, `${opacity}`);
  assert.ok(Math.abs(rotation.z + 0.5) < 0.01, `${rotation.z}`); // Half a cycle on.
  assert.deepEqual(
    frame.popups().map(({ amount }) => amount),
    [50_000],
  );
  assert.equal(frame.motors().low, 0.5);
});

test("its repeat and its sequence go on, and its sustained play ends", () => {
  const feel = opened();
  const presenter = new Presenter(feel);
  presenter.seek();
  const heard = [];
  for (let tick = 0; tick < 100; tick++) {
    feel.tick();
    for (const { phase, cue } of presenter.update().cues()) {
      if (phase === "start") heard.push([cue.id, cue.at.x, cue.at.y]);
    }
  }
  assert.deepEqual(heard, [
    ["volley", 0, 0],
    ["finale", 108, 20],
    ["volley", 0, 0],
  ]);
  assert.equal(feel.timeScale(), 1);
});

test("the text is a save of version 3, deflated and in Base64", () => {
  const bytes = inflateRawSync(Buffer.from(stored, "base64"));
  assert.deepEqual([bytes.toString("latin1", 0, 4), bytes.readUInt32LE(4)], ["THWK", 3]);
  assert.equal(diff(opened(bytes), opened()), "");
});
