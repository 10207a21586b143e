// The one instance of the module for tuning files, and the reading of its bundles back into object literals.

import { fieldOut } from "../generated/layouts.js";
import * as raw from "../generated/raw.js";
import type { FeedbackKind, Field } from "../generated/types.js";
import { camelCase, labelOf, nameOf } from "../names.js";
import { type Feedback, passBlank } from "./feedback.js";
import type { Pointer } from "./memory.js";
import { compile, Native } from "./native.js";
import bytes from "./tuning_bytes.js";

let instance: Native | undefined;

// The C++ runtime asks for files and an environment, and is told that there are none.
const noSystem = /* @__PURE__ */ new Proxy({}, { get: () => () => 0 });

export function tools(): Native {
  return (instance ??= new Native(compile(bytes), { wasi_snapshot_preview1: noSystem }));
}

function valueOf(at: Pointer, field: Field): unknown {
  const native = tools();
  const text = () =>
    native.listText((first, room, length) => raw.bundleGetText(native, at, field.path, first, room, length));
  if (field.kind === "color") return text();
  if (field.kind === "choice" || field.kind === "curve") return camelCase(text());
  raw.bundleGetNumber(native, at, field.path, native.out);
  const number = native.memory.double(native.out);
  if (field.kind === "number" && !Number.isInteger(number)) return Number(text()); // The shortest with the same bits.
  if (field.kind === "flag") return number !== 0;
  if (field.kind !== "id") return number;
  return field.path.endsWith("popup.label") ? labelOf(number) : nameOf(number);
}

const blanks = /* @__PURE__ */ new Map<FeedbackKind, Map<Field, unknown>>();

/** Each field of a kind, and what a blank one holds there. */
function blankOf(kind: FeedbackKind): Map<Field, unknown> {
  let blank = blanks.get(kind);
  if (blank === undefined) {
    const native = tools();
    const at = passBlank(native, kind);
    const count = native.list(fieldOut.size, (first, room, length) =>
      raw.bundleListFields(native, at, first, room, length),
    );
    const fields = native.readAll(fieldOut, native.output.reserve(0), count);
    blanks.set(kind, (blank = new Map(fields.map((field) => [field, valueOf(at, field)]))));
  }
  return blank;
}

type Tree = Record<string, unknown>;

function put(tree: Tree, path: string, value: unknown): void {
  const steps = camelCase(path).match(/\w+/g) ?? [];
  steps.reduce((part, step, index) => {
    const next = steps[index + 1];
    part[step] ??= next === undefined ? value : /^\d/.test(next) ? [] : {};
    return part[step] as Tree;
  }, tree);
}

/** With only the fields that differ from a blank one's, but with each vector whole. */
export function literalOf(at: Pointer, kind: FeedbackKind): Feedback {
  const wholeOf = (field: Field) => field.path.replace(/\.[xyz]$/, "");
  const values = [...blankOf(kind)].map(([field, blank]) => ({ field, blank, value: valueOf(at, field) }));
  const changed = new Set(values.filter(({ value, blank }) => value !== blank).map(({ field }) => wholeOf(field)));
  const literal: Tree = { bundle: {}, tiers: { low: {} }, sequence: { beats: [] } }[kind];
  for (const { field, value } of values) {
    if (changed.has(wholeOf(field))) put(literal, field.path, value);
  }
  return literal;
}
