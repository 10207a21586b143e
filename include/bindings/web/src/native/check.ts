// What JavaScript would let through and WebAssembly would quietly turn into something else. The core checks ranges.

import { ThwackError } from "../errors.js";
import { nobody } from "../generated/constants.js";
import { idOf, idOfSound } from "../names.js";

/** A value as a message shows it. */
function shown(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (typeof value === "function") return "a function";
  if (typeof value === "object" && value !== null) return Array.isArray(value) ? "an array" : "an object";
  return String(value);
}

export function refuse(value: unknown, wanted: string, owner: string, field?: string): never {
  const place = field === undefined ? owner : `${owner}.${field}`;
  throw new ThwackError("badValue", `${place} is ${shown(value)}. It takes ${wanted}.`);
}

export function number(value: unknown, owner: string, field?: string): number {
  return typeof value === "number" ? value : refuse(value, "a number", owner, field);
}

export function int(value: unknown, owner: string, field?: string): number {
  return typeof value === "number" && value === (value | 0) ? value : refuse(value, "a whole number", owner, field);
}

export function uint(value: unknown, owner: string, field?: string): number {
  if (typeof value === "number" && value === value >>> 0) return value;
  return refuse(value, "a whole number from 0 to 2^32 - 1", owner, field);
}

export function big(value: unknown, owner: string, field?: string): bigint {
  const whole = Number.isSafeInteger(value) ? BigInt(value as number) : value;
  if (typeof whole === "bigint" && whole === BigInt.asUintN(64, whole)) return whole;
  return refuse(value, "a whole number from 0 to 2^64 - 1", owner, field);
}

export function actor(value: unknown, owner: string, field?: string): number {
  return value === undefined ? nobody : uint(value, owner, field);
}

export function name(value: unknown, owner: string, field?: string): number {
  return typeof value === "string" ? idOf(value) : uint(value, owner, field);
}

export function sound(value: unknown, owner: string, field?: string): number {
  return typeof value === "string" ? idOfSound(value) : uint(value, owner, field);
}

export function flag(value: unknown, owner: string, field?: string): number {
  return typeof value === "boolean" ? Number(value) : refuse(value, "true or false", owner, field);
}

export type Choices<T extends string = string> = readonly (readonly [T, number])[];

export function choice(value: unknown, choices: Choices, owner: string, field?: string): number {
  for (const entry of choices) {
    if (entry[0] === value) return entry[1];
  }
  return refuse(value, `one of ${choices.map(([text]) => `"${text}"`).join(", ")}`, owner, field);
}

/** With `fields`, any other is refused, since it is most likely a slip of the pen. */
export function record(value: unknown, owner: string, fields?: readonly string[]): void {
  if (typeof value !== "object" || value === null || Array.isArray(value)) refuse(value, "an object", owner);
  if (fields === undefined) return;
  for (const field in value) {
    if (!fields.includes(field)) {
      throw new ThwackError("unknownName", `${owner} has no field "${field}". It has ${fields.join(", ")}.`);
    }
  }
}

export function list(value: unknown, owner: string): void {
  if (!Array.isArray(value)) refuse(value, "an array", owner);
}
