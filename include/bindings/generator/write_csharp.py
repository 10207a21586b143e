"""The raw layer of the C# binding: enums, structs, option classes and imports."""

import html
import re
import textwrap
from typing import Iterator

from model import NOTICE, Api, Enum, Function, Member, Parameter, Struct, camel_case, pascal_case, snake_case

# A type that is not here keeps its C name, with "Feel" in front if that is one word, which an engine may use too.
TYPE_NAMES = {
    "Boost": "FocusBoost",
    "Color": "Rgba",
    "Comfort": "ComfortSettings",
    "Error": "ThwackError",
    "Laser": "NearMissLaser",
    "Late": "LateCue",
    "Meters": "PlayerMeters",
    "Motors": "RumbleMotors",
    "Named": "NamedFeedback",
    "NearMiss": "NearMissReward",
    "Particle": "ParticleView",
    "Pay": "NearMissPay",
    "Playing": "PlayHandle",
    "Priority": "CuePriority",
    "Segment": "LaserSegment",
    "Sfx": "PresetSounds",
    "Ship": "NearMissShip",
    "Shot": "NearMissShot",
    "Streak": "StreakView",
    "Trail": "TrailView",
}
ADJECTIVES = ["at_rest", "done", "hostile", "loop", "paused", "reversed", "shielded", "visible"]
MEMBER_NAMES = {"dt": "DeltaTime", "ok": "None"} | {name: "Is" + pascal_case(name) for name in ADJECTIVES}
SHORT_PATHS = {"LeadSpring": "Lead"}

# Options that are made once are classes. Those that a frame makes are structs, whose zeros stand for the defaults.
CLASSES = ["Settings", "Comfort", "Capacity", "PresenterSettings", "FixedStepSettings"]
# These have constructors, in Runtime/Values.cs, and never change.
CONSTRUCTED = ["Vec2", "Vec3", "Color", "Playing", "Segment", "Shot", "Laser"]
HIDDEN = ["Result", "Sizes", "TuningEntry", "ParticleArrays"]

NUMBERS = {"double": "double", "float": "float", "size_t": "UIntPtr", "char": "byte", "void": "byte"}
NUMBERS |= {"uint8_t": "byte", "int32_t": "int", "uint32_t": "uint", "int64_t": "long", "uint64_t": "ulong"}
NUMBERS |= {"Actor": "long", "Flag": "int"}
# The public type, and how to get it from the native one and back.
CONVERSIONS = {
    "actor": ("uint?", "Native.ToActor({})", "Native.FromActor(value)"),
    "flag": ("bool", "{} != 0", "value ? 1 : 0"),
    "text": ("string", "Native.ReadText({})", ""),
}
SEQUENTIAL = "[StructLayout(LayoutKind.Sequential)]"

Lines = list[str]


def public_name(name: str) -> str:
    return TYPE_NAMES.get(name, "Feel" + name if re.fullmatch("[A-Z][a-z]+", name) else name)


def member_name(name: str) -> str:
    return MEMBER_NAMES.get(name, pascal_case(name))


def summary(help_: str) -> Lines:
    def code(found: re.Match[str]) -> str:
        owner = public_name(found[1]) + "." if found[1] else ""
        return f"<c>{owner}{public_name(found[2]) if found[2][0].isupper() else member_name(found[2])}</c>"

    text = re.sub(r"`(?:(\w+)::)?(?!thwack_)(\w+)`", code, html.escape(help_, quote=False))
    text = re.sub(r"^1 (?=if|once)", "True ", re.sub("`([^`]*)`", r"<c>\1</c>", text))
    if len(text) < 86:
        return [f"/// <summary>{text}</summary>"]
    return ["/// " + line for line in ["<summary>", *textwrap.wrap(text, 104), "</summary>"]]


def block(heading: Lines, parts: list[Lines]) -> Lines:
    """In braces, with a blank line between the parts."""
    body = [line for part in parts if part for line in ["", *part]][1:]
    return [*heading, "{", *(line and "    " + line for line in body), "}"]


def enum_text(enum: Enum) -> Lines:
    name = public_name(enum["name"])
    is_ids = enum["name"] == "Sfx"  # A game has ids of its own beside these.
    form = "public const uint {} = 0x{:X};" if is_ids else "{} = {},"
    body: Lines = []
    for value in enum["values"]:
        body += [*summary(value["help"]), form.format(member_name(value["name"]), value["value"])]
    return block([*summary(enum["help"]), f"public {'static class' if is_ids else 'enum'} {name}"], [body])


class Writer:
    def __init__(self, api: Api) -> None:
        self.api = api
        self.structs = {struct["name"]: struct for struct in api["structs"]}
        self.values = {it["name"]: it for it in api["objects"] if it["size"] and "Presenter" not in it["name"]}
        self.hidden = set(HIDDEN + CLASSES)
        self.hidden |= {group for name in CLASSES for _, _, group, _ in self.leaves(name)}

    def leaves(self, name: str, prefix: str = "", path: str = "Values") -> Iterator[tuple[str, str, str, Member]]:
        """Each member that a game sets, however deep: its flat name, its path, and the struct that holds it."""
        for member in self.structs[name]["members"]:
            flat, place = prefix + member_name(member["name"]), f"{path}.{pascal_case(member['name'])}"
            if member["kind"] == "struct" and member["type"] not in CONSTRUCTED:
                yield from self.leaves(member["type"], SHORT_PATHS.get(flat, flat), place)
            elif member["kind"] not in ("padding", "check"):
                yield flat, place, name, member

    def type_of(self, name: str) -> str:
        is_native = name in self.hidden or name in self.values
        return NUMBERS.get(name, "Native." + name if is_native else public_name(name))

    def stored_type(self, member: Member) -> str:
        if member["count"]:
            return f"Native.Text{member['count']}"
        return "IntPtr" if member["is_pointer"] else self.type_of(member["type"])

    def property(self, name: str, member: Member, read: str, write: str = "") -> Lines:
        type_, getter, setter = CONVERSIONS.get(member["kind"], (self.stored_type(member), "{}", "value"))
        body = f"{{ get => {getter.format(read)}; set => {write} = {setter}; }}"
        return [*summary(member["help"]), f"public {type_} {name} " + (body if write else f"=> {getter.format(read)};")]

    def public_struct(self, struct: Struct) -> Lines:
        name = public_name(struct["name"])
        is_options = struct["name"] not in CONSTRUCTED and any(it["kind"] == "check" for it in struct["members"])
        parts: list[Lines] = [[]]
        for member in struct["members"]:
            field = "_" + camel_case(member["name"])
            parts[0].append(f"private {'' if is_options else 'readonly '}{self.stored_type(member)} {field};")
            if member["kind"] not in ("padding", "check"):
                places = [f"Filled.{field}", f"Fill(ref this).{field}"] if is_options else [field]
                parts.append(self.property(member_name(member["name"]), member, *places))
        if is_options:
            default = f"Native.thwack_default_{snake_case(struct['name'])}()"
            parts.append([f"private {name} Filled => _check != 0 ? this : {default};"])
            fill = ["self = self.Filled;", "return ref self;"]
            parts.append(block([f"internal static ref {name} Fill(ref {name} self)"], [fill]))
        help_ = struct["help"] + (" What is not set has its default." if is_options else "")
        heading = f"public {'' if is_options else 'readonly '}partial struct {name}"
        return block([*summary(help_), SEQUENTIAL, heading], parts)

    def option_class(self, name: str) -> Lines:
        own, default = public_name(name), f"Native.thwack_default_{snake_case(name)}()"
        parts = [[f"internal Native.{name} Values = {default};"]]
        parts += [self.property(flat, member, place, place) for flat, place, _, member in self.leaves(name)]
        parts += [[f"internal static Native.{name} OrDefault({own} given) => given?.Values ?? {default};"]]
        help_ = self.structs[name]["help"] + " A new one holds the defaults."
        return block([*summary(help_), f"public sealed partial class {own}"], parts)

    def particle_arrays(self) -> Lines:
        struct = self.structs["ParticleArrays"]
        parts: list[Lines] = []
        pins: Lines = []
        for member in struct["members"]:
            name, help_ = pascal_case(member["name"]), member["help"].replace("nobody", "-1")
            parts.append([*summary(help_), f"public {self.type_of(member['type'])}[] {name} {{ get; set; }}"])
            pins.append(f"pointers.{name} = Pins.Add({name}, nameof({name}));")
        is_cut = summary("True if the last read had more particles than fit.")
        parts.append([*is_cut, "public bool IsCut { get; internal set; }"])
        parts.append([f"internal Pins Pins {{ get; }} = new Pins({len(pins)});"])
        parts.append(block(["internal void Pin(out Native.ParticleArrays pointers)"], [pins]))
        return block([*summary(struct["help"].replace("NULL", "null")), "public sealed class ParticleArrays"], parts)

    def native_types(self) -> Iterator[Lines]:
        for struct in self.api["structs"]:
            if struct["name"] in self.hidden:
                fields = [f"public {self.stored_type(it)} {pascal_case(it['name'])};" for it in struct["members"]]
                yield block([SEQUENTIAL, f"public partial struct {struct['name']}"], [fields])
        # Laid out as the compiler lays out a fixed buffer, which would need unsafe code.
        for size in sorted({it["count"] for struct in self.api["structs"] for it in struct["members"]} - {0}):
            heading = [f"[StructLayout(LayoutKind.Sequential, Size = {size})]", f"public readonly struct Text{size}"]
            yield block(heading, [["private readonly byte first;"]])
        # Every byte is in a field, so that Equals and serializers see all of a spring.
        for name, value in self.values.items():
            words = [f"w{place}" for place in range(value["size"] // 8)]
            fields = textwrap.wrap(f"private readonly long {', '.join(words)};", 104, subsequent_indent="    ")
            zero = textwrap.wrap(f"public bool IsZero => ({' | '.join(words)}) == 0;", 104, subsequent_indent="    ")
            yield block([*summary(value["help"]), SEQUENTIAL, f"public readonly struct {name}"], [fields, zero])

    def parameter(self, parameter: Parameter, is_last: bool) -> str:
        """How it is passed, and its type. An array goes as a reference to its first element, which the runtime pins."""
        role, type_ = parameter["role"], self.type_of(parameter["type"])
        if parameter["kind"] == "object" and parameter["type"] not in self.values:
            return "IntPtr[]" if role == "array_in" else "Block"
        if parameter["kind"] == "text" and role == "in":
            return "[MarshalAs(UnmanagedType.LPUTF8Str)] string"
        if role in ("value", "size"):
            return type_
        return ("out " if role == "out" and is_last and parameter["kind"] != "object" else "ref ") + type_

    def import_text(self, function: Function) -> Lines:
        name, returns, given = function["name"], self.type_of(function["returns"]), function["parameters"]
        types = [self.parameter(it, it is given[-1]) for it in given]
        names = ["@event" if it["name"] == "event" else camel_case(it["name"]) for it in given]
        listed = ", ".join(f"{type_} {word}" for type_, word in zip(types, names))
        attribute = f'[DllImport(Library, EntryPoint = "{name}", CallingConvention = CallingConvention.Cdecl)]'
        comes_after_another = not name.endswith("_init") and ("Block" in types or "ref Native.View" in types)
        if comes_after_another or name == "thwack_version":
            return [*summary(function["help"]), attribute, f"public static extern {returns} {name}({listed});"]
        passed = ", ".join(it[:4] + word if it[:4] in ("ref ", "out ") else word for it, word in zip(types, names))
        heading = [*summary(function["help"]), f"public static {returns} {name}({listed})"]
        checked = block(heading, [["CheckVersion();", f"return unchecked_{name}({passed});"]])
        return [*checked, "", attribute, f"private static extern {returns} unchecked_{name}({listed});"]

    def constants(self) -> Lines:
        lines = [f"public const int Version = {self.api['version']};"]
        for constant in self.api["constants"]:
            lines.append(f"public const int {pascal_case(constant['name'])} = {constant['value']};")
        for it in self.api["objects"]:
            if it["size"] and it["name"] not in self.values:
                lines.append(f"public const int {it['name']}Size = {it['size']};")
        return lines


def files(api: Api) -> dict[str, str]:
    writer = Writer(api)
    native = ["internal static partial class Native"]
    contents = {
        "Enums": [enum_text(enum) for enum in api["enums"]],
        "Structs": [writer.public_struct(it) for it in api["structs"] if it["name"] not in writer.hidden],
        "Options": [*map(writer.option_class, CLASSES), writer.particle_arrays()],
        "NativeTypes": [block(native, [writer.constants(), *writer.native_types()])],
        "NativeImports": [block(native, [writer.import_text(function) for function in api["functions"]])],
    }
    heading = ["// <auto-generated>", f"// {NOTICE}", "// </auto-generated>", ""]
    heading += ["using System;", "using System.Runtime.InteropServices;", "", "namespace Thwack"]
    return {
        f"include/bindings/csharp/Runtime/Generated/{name}.cs": "\n".join(block(heading, parts)) + "\n"
        for name, parts in contents.items()
    }
