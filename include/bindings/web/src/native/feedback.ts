// Turns a bundle's object literal into the bytes that the core plays. Those stay in JavaScript, and are copied in for
// each play.

import * as raw from "../generated/raw.js";
import type { Bundle, FeedbackKind, Sequence, Tiers } from "../generated/types.js";
import { camelCase, idOf, idOfLabel, idOfSound, snakeCase } from "../names.js";
import * as check from "./check.js";
import type { Pointer } from "./memory.js";
import type { Native } from "./native.js";

/** Anything that can be played. */
export type Feedback = Bundle | Tiers | Sequence;

type Tree = Record<string, unknown>;

interface Built {
  /** A copy of the literal as it was, so that an edit is noticed. */
  readonly source: unknown;
  readonly bytes: Uint8Array;
}

const built = /* @__PURE__ */ new WeakMap<Feedback, Built>();

// As in `beats[0].bundle.turn.spring.damping`, with one to spare. Only a cycle goes deeper.
const deepest = 7;

const setUp = { bundle: raw.bundleInit, tiers: raw.tiersInit, sequence: raw.sequenceInit };

export function kindOf(feedback: Feedback): FeedbackKind {
  if ("beats" in feedback) return "sequence";
  return ["low", "middle", "high", "middleFrom", "highFrom"].some((field) => field in feedback) ? "tiers" : "bundle";
}

/** A blank one, in the module's room for feedback. */
export function passBlank(native: Native, kind: FeedbackKind): Pointer {
  const at = native.feedback.reserve(native.sizes[kind]);
  setUp[kind](native, at, native.sizes[kind], undefined);
  return at;
}

/** Any other object, such as a Promise or a Map, would read as blank. An engine's vector has its own fields. */
function isLiteral(value: unknown): value is object {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || prototype === Object.prototype || Object.hasOwn(value, "x");
}

function idAt(path: string, name: string): number {
  if (path.endsWith("popup.label")) return idOfLabel(name);
  return path.includes("sounds") ? idOfSound(name) : idOf(name);
}

/** Sets every field under `path`, and gives a copy of what it read. */
function write(native: Native, at: Pointer, path: string, value: unknown, depth: number): unknown {
  if (typeof value === "number" && path.endsWith("color")) {
    check.refuse(value, 'a text such as "#ff0000"', camelCase(path));
  } else if (typeof value === "number" || typeof value === "boolean") {
    raw.bundleSetNumber(native, at, path, Number(value));
  } else if (typeof value === "string" && /(^|\.)(id|label)$/.test(path)) {
    raw.bundleSetNumber(native, at, path, idAt(path, value));
  } else if (typeof value === "string") {
    raw.bundleSetText(native, at, path, value.startsWith("#") ? value : snakeCase(value));
  } else if (Array.isArray(value) && depth < deepest) {
    return value.map((part, index) => write(native, at, `${path}[${String(index)}]`, part, depth + 1));
  } else if (isLiteral(value) && depth < deepest) {
    const parts = Object.entries(value).map(([field, part]) => {
      const step = (path && ".") + snakeCase(field);
      return [field, write(native, at, path + step, part, depth + 1)];
    });
    return Object.fromEntries(parts);
  } else if (value !== undefined && value !== null) {
    check.refuse(value, "a number, a text, true, false or an object literal", camelCase(path) || "bundle");
  }
  return value;
}

function isSame(value: unknown, source: unknown): boolean {
  if (typeof value !== "object" || typeof source !== "object" || !value || !source) return value === source;
  if (Array.isArray(value) && Array.isArray(source)) {
    for (let index = 0; index < value.length; index++) {
      if (!isSame(value[index], source[index])) return false;
    }
    return value.length === source.length;
  }
  for (const field in value) {
    if (!isSame((value as Tree)[field], (source as Tree)[field])) return false;
  }
  for (const field in source) {
    if (!(field in value)) return false;
  }
  return true;
}

function isFrozenWhole(value: unknown): boolean {
  if (typeof value !== "object" || !value) return true;
  const parts = Object.values(Object.getOwnPropertyDescriptors(value));
  return Object.isFrozen(value) && parts.every((part) => "value" in part && isFrozenWhole(part.value));
}

/** Its bytes, which are the same in both modules. They are made again only after an edit. */
export function bytesOf(native: Native, feedback: Feedback, name = "bundle"): Uint8Array {
  const known = built.get(feedback);
  if (known && (known.source === feedback || isSame(feedback, known.source))) return known.bytes;
  if (typeof feedback === "string") check.refuse(feedback, "an object, such as presets.heavyHit", name);
  check.record(feedback, name);
  const kind = kindOf(feedback);
  const at = passBlank(native, kind);
  const copy = write(native, at, "", feedback, 0);
  const bytes = native.memory.copy(at, native.sizes[kind]);
  built.set(feedback, { source: isFrozenWhole(feedback) ? feedback : copy, bytes });
  return bytes;
}

export function passFeedback(native: Native, feedback: Feedback): Pointer {
  return native.feedback.hold(bytesOf(native, feedback));
}

/** Lays several end to end, after `before` bytes of `input` that are left for the caller. @returns where each is. */
export function passEach(native: Native, all: readonly Uint8Array[], before: number): Pointer[] {
  const aligned = (size: number) => Math.ceil(size / 8) * 8;
  let end = native.input.reserve(all.reduce((sum, bytes) => sum + aligned(bytes.length), aligned(before)));
  end += aligned(before);
  return all.map((bytes) => {
    const at = end;
    native.memory.bytes.set(bytes, at);
    end += aligned(bytes.length);
    return at;
  });
}
