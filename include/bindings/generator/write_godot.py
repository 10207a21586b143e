"""The addon's generated scripts: a Resource for each record that a game edits, and the constants."""

import re
import textwrap

from model import FEEDBACK, NOTICE, Api, Field, Record, snake_case

FOLDER = "include/bindings/godot/addons/thwack/generated/"
GROUPS = {
    "hit_pause": "Time",
    "shake": "Camera",
    "flash": "Actors",
    "screen_flash": "Screen",
    "bursts": "Particles, sound and rumble",
    "parameters": "More",
}
SUFFIXES = {"pixels": "px", "hertz": "Hz", "radians": "rad", "seconds": "s"}


def comment(help_: str, margin: str = "") -> list[str]:
    text = re.sub(r"`([^`]*)`", r"[code]\1[/code]", help_.replace("[", "[lb]"))
    return [f"{margin}## {line}" for line in textwrap.wrap(text, 94)]


def seconds(text: str) -> str:
    if text == "endless":
        return "INF"
    number, unit = text.split()
    return f"{number} / 60.0" if unit == "frames" else str(float(number) / (1000 if unit == "ms" else 1))


def range_of(field: Field, step: str) -> str:
    (low, high), (least, most) = field["usual"], field["limits"]
    is_time = field["type"] == "Duration"
    hints = [f"{low or 0}", f"{1 if high is None else high}", step]
    hints += ['"or_greater"'] if most is None or high is None or most > high else []
    hints += ['"or_less"'] if not is_time and (least is None or (low is not None and least < low)) else []
    unit = "s" if is_time else SUFFIXES.get(field["unit"], field["unit"].replace("pixels", "px"))
    hints += [f'"suffix:{unit}"'] if unit not in ("", "factor", "ratio", "share") else []
    return f"@export_range({', '.join(hints)})"


def declaration_of(field: Field, api: Api) -> tuple[str, str, str]:
    """Its annotation, its type and its default."""
    type_, default = field["type"], field["default"]
    enums = {enum["name"]: [value["name"] for value in enum["values"]] for enum in api["enums"]}
    suggest = '@export_custom(PROPERTY_HINT_ENUM_SUGGESTION, "{}")'.format
    if field["count"]:
        return "@export", f"Array[Thwack{type_}]", "[]"
    if type_ in enums:
        return "@export", f"ThwackApi.{type_}", f"ThwackApi.{type_}.{default.upper()}"
    match type_:
        case "Fix":
            return range_of(field, "0.001"), "float", str(float(default))
        case "Duration":
            return range_of(field, "0.001"), "float", seconds(default)
        case "int32_t":
            return range_of(field, "1"), "int", default
        case "bool":
            return "@export", "bool", default
        case "Color":
            return "@export", "Color", f'Color("{default}")'
        case "Vec3":
            return "@export", "Vector3", "Vector3" + default
        case "Curve":
            return suggest(",".join(enums["Ease"])), "String", f'"{default}"'
        case "Id":
            return "@export", "StringName", '&""'
        case "OptionalId":
            return suggest(",".join(enums["Sfx"])), "StringName", '&""'
    return "@export", f"Thwack{type_}", "null"


def resource_text(record: Record, api: Api) -> str:
    name = record["name"]
    lines = [f"# {NOTICE}", "@tool", '@icon("../icons/bundle.svg")', f"class_name Thwack{name}"]
    lines += ["extends Thwack" + ("Feedback" if name in FEEDBACK else "Record"), *comment(record["help"]), ""]
    for field in record["fields"]:
        annotation, type_, default = declaration_of(field, api)
        if name == "Bundle" and field["name"] in GROUPS:
            lines.append(f'@export_group("{GROUPS[field["name"]]}")')
        more = f" Up to {field['count']}." if field["count"] else ""
        more += " INF is endless." if field["type"] == "Duration" and field["name"] in ("duration", "fall") else ""
        lines += comment(field["help"] + more)
        lines += ['@warning_ignore("shadowed_global_identifier")'] if field["name"] == "ease" else []
        lines += [f"{annotation} var {field['name']}: {type_} = {default}:", "\tset(value):"]
        lines += [f"\t\t{field['name']} = value", "\t\t_edited()"]
    names = ", ".join(f'"{field["name"]}"' for field in record["fields"])
    lines += ["", "", "func _fields() -> PackedStringArray:", f"\treturn [{names}]", ""]
    return "\n".join(lines)


def files(api: Api) -> dict[str, str]:
    records = {record["name"]: record for record in api["records"]}
    written: dict[str, str] = {}

    def add(record: Record) -> None:
        written[f"{FOLDER}{snake_case(record['name'])}.gd"] = resource_text(record, api)
        for field in record["fields"]:
            if field["type"] in records:
                add(records[field["type"]])

    for name in (*FEEDBACK, "Comfort"):
        add(records[name])

    lines = [f"# {NOTICE}", "@abstract", "class_name ThwackApi", "## Thwack's enums and constants.", ""]
    for enum in api["enums"]:
        if enum["name"] != "Error":  # Godot has one of that name, and a script gets messages.
            lines += [*comment(enum["help"]), f"enum {enum['name']} {{"]
            for value in enum["values"]:
                lines += [*comment(value["help"], "\t"), f"\t{value['name'].upper()} = {value['value']},"]
            lines.append("}")
    lines += ["", "## The version that these scripts are for.", f"const VERSION: int = {api['version']}"]
    for constant in api["constants"]:
        lines += [*comment(constant["help"]), f"const {constant['name'].upper()}: int = {constant['value']}"]
    for object_ in api["objects"]:
        if object_["size"]:
            lines += [f"## The bytes of a block for a {snake_case(object_['name']).replace('_', ' ')}."]
            lines += [f"const {snake_case(object_['name']).upper()}_SIZE: int = {object_['size']}"]
    return written | {f"{FOLDER}api.gd": "\n".join(lines) + "\n"}
