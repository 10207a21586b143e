"""The npm package's types, and its presets as object literals."""

import json
import re
from typing import Any

from model import FEEDBACK, NOTICE, Api, Field, Member, Record, Struct, camel_case, members_of

FOLDER = "include/bindings/web/src/generated/"
# The package fills these in by hand, since they hold pointers, or has no use for them.
NOT_IN_TYPESCRIPT = ("ParticleArrays", "TuningEntry", "Particle")
# What a game must give. These are often the game's own objects, and so may have other properties too.
REQUIRED = {
    "Vec2": ("x", "y"),
    "Vec3": ("x", "y"),
    "Ship": ("from", "to"),
    "Shot": ("slot", "serial", "from", "to"),
    "Laser": ("slot", "serial", "from", "to"),
    "Segment": ("start", "end"),
    "Playing": ("gameplay", "cosmetic"),
}
# `id` and `label` may be given as names.
NAMED = ("id", "label")


class Structs:
    """Which structs a game gives, which it is given, and what each is called in TypeScript."""

    def __init__(self, api: Api) -> None:
        self.by_name = {struct["name"]: struct for struct in api["structs"] if struct["name"] not in NOT_IN_TYPESCRIPT}
        passed = [parameter for function in api["functions"] for parameter in function["parameters"]]
        self.given = self.with_parts({p["type"] for p in passed if not p["role"].endswith("out")}) - {"Color"}
        self.read = self.with_parts({p["type"] for p in passed if p["role"].endswith("out")} | {"Sizes", "Comfort"})

    def with_parts(self, names: set[str]) -> set[str]:
        found = names & self.by_name.keys()
        parts = {member["type"] for name in found for member in self.by_name[name]["members"]}
        return found | self.with_parts(parts) if parts else found

    def given_name(self, name: str) -> str:
        return "PlayEvent" if name == "Event" else name + "Init" * (name in self.read)


def comment(help_: str, margin: str = "") -> str:
    text = re.sub(r"`(?:\w+::)?([a-z]\w*)", lambda name: "`" + camel_case(name[1]), help_)
    return f"{margin}/** {text} */"


def member_type(member: Member, structs: Structs, is_given: bool) -> str:
    match member["kind"]:
        case "struct" | "place":
            return structs.given_name(member["type"]) if is_given else member["type"]
        case "enum":
            return member["type"]
        case "flag":
            return "boolean"
        case "text":
            return "string"
        case "actor":
            return "Actor | undefined"
    if member["name"] == "seed":
        return "number | bigint" if is_given else "bigint"
    return "Name" if member["name"] in NAMED else "number"


def struct_lines(struct: Struct, structs: Structs, is_given: bool) -> list[str]:
    name = struct["name"]
    lines = [comment(struct["help"]), f"export interface {structs.given_name(name) if is_given else name} {{"]
    for member in members_of(struct):
        field, type_ = camel_case(member["name"]), member_type(member, structs, is_given)
        if is_given and field not in REQUIRED.get(name, ()) and (name, field) != ("Cue", "id"):
            field, type_ = field + "?", type_.removesuffix(" | undefined") + " | undefined"
        lines += [comment(member["help"], "  "), f"  {'readonly ' * is_given}{field}: {type_};"]
    return [*lines, "}", ""]


def field_type(field: Field, structs: Structs) -> str:
    plain = {"Fix": "number", "Duration": "number", "int32_t": "number", "bool": "boolean", "Color": "string"}
    type_ = (plain | {"Id": "Name", "OptionalId": "Name"}).get(field["type"], field["type"])
    type_ = structs.given_name(type_) if type_ in structs.given else type_
    return f"({type_} | undefined)[]" if field["count"] else type_


def record_lines(record: Record, structs: Structs) -> list[str]:
    lines = [comment(record["help"]), f"export interface {record['name']} {{"]
    for field in record["fields"]:
        more = f" Up to {field['count']}." if field["count"] else ""
        more += f" In {field['unit']}." if field["unit"] in ("pixels", "seconds", "hertz", "radians") else ""
        more += f" The default is {field['default']}." if field["type"] == "Fix" and field["default"] != "0" else ""
        name = camel_case(field["name"])
        lines += [comment(field["help"] + more, "  "), f"  {name}?: {field_type(field, structs)} | undefined;"]
    return [*lines, "}", ""]


def types_text(api: Api, structs: Structs) -> str:
    lines = [f"// {NOTICE}", "", 'import type { Actor, Curve, Name } from "../names.js";', ""]
    for enum in api["enums"]:
        values = " | ".join(f'"{camel_case(value["name"])}"' for value in enum["values"])
        lines += [comment(enum["help"]), f"export type {enum['name'].replace('Error', 'ErrorCode')} = {values};", ""]
    records = {record["name"]: record for record in api["records"] if record["name"] not in structs.by_name}
    waiting = list(FEEDBACK)
    for name in waiting:
        lines += record_lines(records[name], structs)
        waiting += sorted({field["type"] for field in records[name]["fields"]} & records.keys() - set(waiting))
    for name, struct in structs.by_name.items():
        for is_given, used in ((True, structs.given), (False, structs.read)):
            lines += struct_lines(struct, structs, is_given) if name in used else []
    return "\n".join(lines)


def literal(field: Field, text: str) -> str:
    if field["type"] == "Duration":
        number, _, unit = text.partition(" ")
        if unit == "frames":
            return f"{number} / 60"
        return f"{float(number) / (1000 if unit == 'ms' else 1):g}" if unit else "Infinity"
    is_plain = re.fullmatch(r"-?[\d.]+|true|false", text)
    return text if is_plain else json.dumps(text if field["type"] == "Color" else camel_case(text))


def put(into: dict[Any, Any], record: Record, path: list[str], text: str, records: dict[str, Record]) -> None:
    """Sets one value in a tree of dictionaries, in which a list has whole numbers for its keys."""
    field = next(field for field in record["fields"] if field["name"] == path[0])
    name, rest = camel_case(path[0]), path[1:]
    if not rest:
        into[name] = literal(field, text)
    elif field["type"] == "Vec3":
        into.setdefault(name, dict(zip("xyz", field["default"].strip("()").split(", "))))[rest[0]] = text
    elif field["count"]:
        put(into.setdefault(name, {}).setdefault(int(rest[0]), {}), records[field["type"]], rest[1:], text, records)
    else:
        put(into.setdefault(name, {}), records[field["type"]], rest, text, records)


def tree_text(tree: str | dict[Any, Any]) -> str:
    if isinstance(tree, str):
        return tree
    if any(isinstance(key, int) for key in tree):
        return "[" + ", ".join(tree_text(tree.get(index, "undefined")) for index in range(max(tree) + 1)) + "]"
    return "{ " + ", ".join(f"{name}: {tree_text(part)}" for name, part in tree.items()) + " }"


def presets_text(api: Api) -> str:
    records = {record["name"]: record for record in api["records"]}
    lines = [f"// {NOTICE}", "", 'import { frozen } from "../frozen.js";']
    lines += ['import type { Bundle, Sequence, Tiers } from "./types.js";', ""]
    for preset in api["presets"]:
        tree: dict[Any, Any] = {}
        for path, text in preset["values"].items():
            put(tree, records[preset["type"]], re.findall(r"\w+", path), text, records)
        value = f"/* @__PURE__ */ frozen<{preset['type']}>({tree_text(tree)})"
        lines += [comment(preset["help"]), f"export const {camel_case(preset['name'])} = {value};", ""]
    return "\n".join(lines)


def constants_text(api: Api) -> str:
    lines = [f"// {NOTICE}", "", f"export const version = {api['version']};"]
    for constant in api["constants"]:
        lines += [comment(constant["help"]), f"export const {camel_case(constant['name'])} = {constant['value']};"]
    sizes = ", ".join(f"{object_['name']}: {object_['size']}" for object_ in api["objects"] if object_["size"])
    lines.append(f"export const objectSizes = {{ {sizes} }};")
    for enum in api["enums"]:
        values = ", ".join(f'["{camel_case(value["name"])}", {value["value"]}]' for value in enum["values"])
        lines.append(f"export const {enum['name']} = [{values}] as const;".replace("const Error", "const ErrorCode"))
    return "\n".join([*lines, ""])


def files(api: Api) -> dict[str, str]:
    return {
        f"{FOLDER}types.ts": types_text(api, Structs(api)),
        f"{FOLDER}presets.ts": presets_text(api),
        f"{FOLDER}constants.ts": constants_text(api),
    }
