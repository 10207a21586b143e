"""The npm package's raw layer: how each struct lies in WebAssembly's memory, and both sides of each call."""

import re

from model import NOTICE, Api, Function, Member, Parameter, Struct, camel_case, members_of
from write_web_types import FOLDER, NAMED, REQUIRED, Structs

# Each export costs bytes. These have a better way in TypeScript.
LEFT_OUT = re.compile(
    r"(view|cue|rumble)_presenter|view_particles$|list_presets|id_of|_part$|_color$|tiers_pick|^(shot|laser)_"
)
# Only the module for tuning has these, and only it and the core both have the next.
FOR_TUNING = re.compile(r"_tuning$|write_cpp|audit|diff|dump|bundle_(list|get|combine)")
FOR_BOTH = re.compile(r"version|sizes$|default_settings|(bundle|tiers|sequence)_init|bundle_set")

SIZES = {"double": 8, "int64_t": 8, "uint64_t": 8, "Actor": 8, "uint8_t": 1, "char": 1}


class Layouts:
    """Offsets as clang gives them on wasm32. The exports assert each size."""

    def __init__(self, api: Api) -> None:
        self.offsets: dict[tuple[str, str], int] = {}
        self.sizes = dict(SIZES)
        alignments = dict(SIZES)
        for struct in api["structs"]:
            end, widest = 0, 1
            for member in struct["members"]:
                type_ = "pointer" if member["is_pointer"] else member["type"]
                alignment = alignments.get(type_, 4)
                self.offsets[struct["name"], member["name"]] = start = end + -end % alignment
                end = start + self.sizes.get(type_, 4) * max(member["count"], 1)
                widest = max(widest, alignment)
            self.sizes[struct["name"]], alignments[struct["name"]] = end + -end % widest, widest


def layout_name(struct: str) -> str:
    return struct[0].lower() + struct[1:]


def write_line(member: Member, at: str) -> str:
    name = camel_case(member["name"])
    value, named = f"value.{name}", f'owner, "{name}"'
    match member["kind"]:
        case "struct" | "place":
            return f'{layout_name(member["type"])}In.write(memory, {at}, {value}, "{name}")'
        case "enum":
            return f"memory.setInt({at}, check.choice({value}, constants.{member['type']}, {named}))"
        case "flag":
            return f"memory.setInt({at}, check.flag({value}, {named}))"
        case "actor":
            return f"memory.setLong({at}, check.actor({value}, {named}))"
        case "number" | "amount":
            return f"memory.setDouble({at}, check.number({value}, {named}))"
    if member["type"] == "uint64_t":
        return f"memory.setBig({at}, check.big({value}, {named}))"
    # The only struct that a game gives with an id in it is a cue.
    checked = "sound" if member["name"] == "id" else member["type"].removesuffix("32_t")
    return f"memory.setInt({at}, check.{checked}({value}, {named}))"


def input_lines(struct: Struct, structs: Structs, layouts: Layouts, functions: set[str]) -> list[str]:
    name = struct["name"]
    fields = [camel_case(member["name"]) for member in members_of(struct)]
    default = "default" + name
    lines = [f"export const {layout_name(name)}In: Input<types.{structs.given_name(name)}> = {{"]
    lines += [f"  size: {layouts.sizes[name]},"] + [f'  defaults: "{default}",'] * (default in functions)
    known = "" if name in REQUIRED else f", {layout_name(name)}Fields"
    lines += ["  write(memory, at, value, owner) {", f"    check.record(value, owner{known});"]
    for member, field in zip(members_of(struct), fields):
        line = write_line(member, f"at + {layouts.offsets[name, member['name']]}")
        is_required = field in REQUIRED.get(name, ()) or (name, field) == ("Cue", "id")
        lines.append(f"    {line};" if is_required else f"    if (value.{field} !== undefined) {line};")
    names = ", ".join(f'"{field}"' for field in fields)
    return [f"const {layout_name(name)}Fields = [{names}];"] * bool(known) + [*lines, "  },", "};", ""]


def read_parts(member: Member, at: str) -> tuple[str, str]:
    """What a blank one holds, and how it is read."""
    match member["kind"]:
        case "enum":
            return f"constants.{member['type']}[0][0]", f"choiceOf(constants.{member['type']}, memory.int({at}))"
        case "flag":
            return "false", f"memory.int({at}) !== 0"
        case "actor":
            return "undefined", f"memory.actor({at})"
        case "text":
            return '""', f"memory.text(memory.uint({at}))" if member["is_pointer"] else f"memory.text({at})"
    if member["name"] == "seed":
        return "0n", f"memory.big({at})"
    if member["name"] in NAMED:
        return "0", f"{'labelOf' if member['name'] == 'label' else 'nameOf'}(memory.uint({at}))"
    reader = {"double": "double", "uint8_t": "byte", "int32_t": "int", "uint32_t": "uint"}.get(member["type"], "long")
    return "0", f"memory.{reader}({at})"


def output_lines(struct: Struct, layouts: Layouts) -> list[str]:
    name = struct["name"]
    blanks, reads = [], []
    for member in members_of(struct):
        field, at = camel_case(member["name"]), f"at + {layouts.offsets[name, member['name']]}"
        if member["kind"] == "struct":
            blanks.append(f"{field}: {layout_name(member['type'])}Out.blank()")
            reads.append(f"    {layout_name(member['type'])}Out.read(memory, {at}, into.{field});")
        else:
            blank, read = read_parts(member, at)
            blanks.append(f"{field}: {blank}")
            reads.append(f"    into.{field} = {read};")
    lines = [f"export const {layout_name(name)}Out: Output<types.{name}> = {{", f"  size: {layouts.sizes[name]},"]
    lines += [f"  blank: () => ({{ {', '.join(blanks)} }}),", "  read(memory, at, into) {", *reads]
    return [*lines, "    return into;", "  },", "};", ""]


def layouts_text(api: Api, structs: Structs, layouts: Layouts) -> str:
    functions = {name_of(function) for function in api["functions"]}
    lines = [
        f"// {NOTICE}",
        "",
        'import { labelOf, nameOf } from "../names.js";',
        'import * as check from "../native/check.js";',
    ]
    lines += ['import { choiceOf, type Input, type Output } from "../native/layout.js";']
    lines += ['import * as constants from "./constants.js";', 'import type * as types from "./types.js";', ""]
    for name, struct in structs.by_name.items():
        lines += input_lines(struct, structs, layouts, functions) if name in structs.given else []
        lines += output_lines(struct, layouts) if name in structs.read else []
    for struct in api["structs"]:
        if struct["name"] not in structs.by_name and any(member["is_pointer"] for member in struct["members"]):
            name = struct["name"]
            places = ", ".join(
                f"{camel_case(m['name'])}: {layouts.offsets[name, m['name']]}" for m in struct["members"]
            )
            lines += [f"export const {layout_name(name)} = {{ size: {layouts.sizes[name]}, at: {{ {places} }} }};", ""]
    return "\n".join(lines)


def name_of(function: Function) -> str:
    return camel_case(function["name"].removeprefix("thwack_"))


def crossing(parameter: Parameter, structs: Structs, place: int, may_be_nobody: bool) -> tuple[str, str, str, str]:
    """A parameter's type in TypeScript and what that passes, then its type in the export and what that passes."""
    name, type_, kind = parameter["name"], parameter["type"], parameter["kind"]
    camel, is_value = camel_case(name), parameter["role"] == "value"
    named = f'{camel}, "{camel}", {place}'
    if kind == "struct" and parameter["role"] in ("value", "in"):
        given = f"types.{structs.given_name(type_)}" + " | undefined" * (not is_value)
        passed = f'native.{"pass" if is_value else "passIfGiven"}(layouts.{layout_name(type_)}In, {named})'
        return (given, passed, f"const Thwack{type_}*", "*" * is_value + name)
    if kind == "text" and parameter["role"] == "in":
        return "string | undefined", f"native.passText({named})", "const char*", name
    if parameter["role"] == "size":
        return "number", camel, "size_t", name
    if not is_value:
        return "Pointer", camel, "Pointer", name
    if kind == "actor" and may_be_nobody:
        return "Actor | undefined", f'check.actor({camel}, "{camel}")', "double", f"static_cast<ThwackActor>({name})"
    if kind == "actor":  # As a double, since a 64-bit integer would cost a BigInt in each call.
        return "Actor", f'check.uint({camel}, "{camel}")', "double", f"static_cast<ThwackActor>({name})"
    if kind == "enum":
        return f"types.{type_}", f'check.choice({camel}, constants.{type_}, "{camel}")', "int32_t", name
    checked = "name" if name in NAMED else type_.removesuffix("32_t").replace("double", "number")
    return "Name" if name in NAMED else "number", f'check.{checked}({camel}, "{camel}")', type_, name


def call_parts(function: Function, structs: Structs) -> tuple[str, str, str]:
    """Its line among the exports' types, its TypeScript, and its C++."""
    name, parameters, returns = name_of(function), function["parameters"], function["returns"]
    types = [parameter["type"] for parameter in parameters]
    ways = [
        crossing(p, structs, types[:index].count(p["type"]), name == "getTime") for index, p in enumerate(parameters)
    ]
    symbol = function["name"].replace("thwack_", "web_")
    call = f"{function['name']}({', '.join(way[3] for way in ways)})"
    if returns == "int32_t":
        return f"  {name}(): number;", "", f"THWACK_EXPORT({name}) int32_t {symbol}() {{ return {call}; }}"
    if returns != "Result":
        export = f"THWACK_EXPORT({name}) void {symbol}(Thwack{returns}* into) {{ *into = {call}; }}"
        return f"  {name}(into: Pointer): void;", "", export
    names = [camel_case(parameter["name"]) for parameter in parameters]
    typed = ", ".join(f"{camel}: {way[0]}" for camel, way in zip(names, ways))
    declared = ", ".join(f"{way[2]} {parameter['name']}" for parameter, way in zip(parameters, ways))
    return (
        f"  {name}({', '.join(camel + ': number' for camel in names)}): number;",
        f"export function {name}(native: Native, {typed}): void {{\n"
        f"  native.check(native.exports.{name}({', '.join(way[1] for way in ways)}));\n}}\n",
        f"THWACK_EXPORT({name}) int32_t {symbol}({declared}) {{ return keep({call}); }}",
    )


def files(api: Api) -> dict[str, str]:
    structs, layouts = Structs(api), Layouts(api)
    types, calls = [], []
    exports: dict[str, list[str]] = {"both": [], "tuning": [], "core": []}
    for function in api["functions"]:
        name = function["name"].removeprefix("thwack_")
        if not LEFT_OUT.search(name):
            type_, call, export = call_parts(function, structs)
            types.append(type_)
            calls += [call] * bool(call)
            exports["tuning" if FOR_TUNING.search(name) else "both" if FOR_BOTH.search(name) else "core"].append(export)

    raw = [f"// {NOTICE}", "", 'import type { Actor, Name } from "../names.js";']
    raw += ['import * as check from "../native/check.js";', 'import type { Pointer } from "../native/memory.js";']
    raw += ['import type { Native } from "../native/native.js";', 'import * as constants from "./constants.js";']
    raw += ['import * as layouts from "./layouts.js";', 'import type * as types from "./types.js";', ""]
    raw += ["export interface Exports {", *types, "}", "", *calls]
    cpp = [f"// {NOTICE}", "// clang-format off", ""]
    cpp += [f"static_assert(sizeof(Thwack{s['name']}) == {layouts.sizes[s['name']]});" for s in api["structs"]]
    cpp += ["", *exports["both"], "#ifdef THWACK_C_TUNING", *exports["tuning"], "#else", *exports["core"], "#endif", ""]
    return {
        f"{FOLDER}layouts.ts": layouts_text(api, structs, layouts),
        f"{FOLDER}raw.ts": "\n".join(raw),
        "include/bindings/web/native/exports.inl": "\n".join(cpp),
    }
