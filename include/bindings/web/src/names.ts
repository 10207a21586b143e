// The names that a game gives things, and the numbers that they stand for.

import { ThwackError } from "./errors.js";
import { Sfx } from "./generated/constants.js";
import type * as types from "./generated/types.js";

/** Any whole number from 0 to 2^32 - 1 that the game chooses. */
export type Actor = number;

/** Names a sound, a label or a parameter: one of the presets', any text of the game's own, or a number. */
export type Name = types.Sfx | (string & {}) | number;

/** An ease such as `"outBack"`, or one with numbers such as `"cubicBezier(0.25, 0.1, 0.25, 1)"` or `"steps(4)"`. */
export type Curve = types.Ease | `${string}(${string})`;

const ids = /* @__PURE__ */ new Map<string, number>(Sfx);
const names = /* @__PURE__ */ new Map<number, string>(Sfx.map(([name, id]) => [id, name]));

// A preset's name is one number however it is spelt. These keep the game's own spelling, such as "HEAL" in a popup.
const soundSpellings = /* @__PURE__ */ new Map<number, string>();
const labelSpellings = /* @__PURE__ */ new Map<number, string>();

// Hashes keep clear of the small numbers that games choose, and of the presets' ids.
const firstHash = 0x80000000;

function folded(name: string): string {
  return name.replace(/[ \t_-]/g, "").replace(/[A-Z]/g, (letter) => letter.toLowerCase());
}

function newId(name: string): number {
  const preset = Sfx.find(([known]) => folded(known) === folded(name))?.[1];
  if (preset !== undefined) {
    if (!labelSpellings.has(preset)) labelSpellings.set(preset, name);
    return preset;
  }
  let hash = 0x811c9dc5; // FNV-1a
  for (const byte of new TextEncoder().encode(name)) hash = Math.imul(hash ^ byte, 0x01000193);
  const id = firstHash + (hash >>> 1);
  const other = names.get(id);
  if (other !== undefined) {
    throw new ThwackError("badValue", `"${name}" and "${other}" stand for the same number. Rename one.`);
  }
  names.set(id, name);
  return id;
}

/** The number that a name stands for. It is the same on every peer, and in a tuning file. */
export function idOf(name: Name): number {
  if (typeof name === "number") return name;
  let id = ids.get(name);
  if (id === undefined) ids.set(name, (id = newId(name)));
  return id;
}

/** As `idOf`, for a sound. The presets' own spelling never replaces the game's. */
export function idOfSound(name: string): number {
  const id = idOf(name);
  if (name !== names.get(id)) soundSpellings.set(id, name);
  return id;
}

/** As `idOf`, for the label of a popup. */
export function idOfLabel(name: string): number {
  const id = idOf(name);
  labelSpellings.set(id, name);
  return id;
}

/** The name that was given for a number, or else the number. */
export function nameOf(id: number): Name {
  return soundSpellings.get(id) ?? names.get(id) ?? id;
}

/** As `nameOf`, for the label of a popup. */
export function labelOf(id: number): Name {
  return labelSpellings.get(id) ?? names.get(id) ?? id;
}

export function snakeCase(name: string): string {
  return name.replace(/(?<=[a-z])[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
}

export function camelCase(name: string): string {
  return name.replace(/(?<=[a-z])_([a-z])/g, (_, letter: string) => letter.toUpperCase());
}
