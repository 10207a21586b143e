"""Lays out a C struct for each record that C passes by value."""

from model import FEEDBACK, Field, Kind, Member, Record, Struct, snake_case

APART = [("TweenSettings", "ease")]  # It is an argument of its own.
C_NAMES = {"PresenterCounts": "CueCounts"}
SINGLES: dict[str, tuple[str, Kind]] = {
    "Fix": ("double", "number"),
    "Duration": ("double", "number"),
    "Amount": ("double", "amount"),
    "Id": ("uint32_t", "whole"),
    "uint8_t": ("int32_t", "whole"),
    "OptionalId": ("Actor", "actor"),
    "bool": ("Flag", "flag"),
    "OptionalVec3": ("Vec3", "place"),
}


def member(name: str, type_: str, kind: Kind, help_: str) -> Member:
    return Member(name=name, type=type_, kind=kind, count=0, is_pointer=False, help=help_)


def axes(name: str, help_: str, type_: str, parts: dict[str, str]) -> Struct:
    kind: Kind = "number" if type_ == "double" else "whole"
    members = [member(part, type_, kind, text) for part, text in parts.items()]
    return Struct(name=name, help=help_, twin=name, members=members)


PLANE = {"x": "Across the picture, in a flat game.", "y": "Down a screen, unless the settings' `up` says otherwise."}
BASICS = [
    axes("Vec2", "A point or a direction in a plane.", "double", PLANE),
    axes("Vec3", "A point or a direction.", "double", PLANE | {"z": "Depth, or in a rotation the roll."}),
    axes(
        "Color",
        "A byte for each channel, with straight alpha.",
        "uint8_t",
        {"r": "Red.", "g": "Green.", "b": "Blue.", "a": "Opacity, from 0 for clear to 255."},
    ),
]
# What C++ gives beside the record, or says by a type.
EXTRAS = {
    "ActorView": [member("actor", "Actor", "actor", "Whose it is.")],
    "PopupView": [member("has_amount", "Flag", "flag", "Off for a label whose event had no amount.")],
}
CHECK = member("check", "uint32_t", "check", "Shows that it began as the default. Leave it as it is.")


def is_narrow(part: Member) -> bool:
    return part["kind"] == "enum" or part["type"] in ("int32_t", "uint32_t", "Flag", "Color")


def packed(members: list[Member]) -> list[Member]:
    """In their own order, but that one of four bytes waits for the next, so that no platform needs a gap."""
    placed: list[Member] = []
    waiting: list[Member] = []
    for part in members:
        (waiting if is_narrow(part) else placed).append(part)
        if len(waiting) == 2:
            placed += waiting
            waiting = []
    return placed + waiting + [member("unused", "int32_t", "padding", "Padding.") for _ in waiting]


def twins_of(records: list[Record], enums: set[str], functions: set[str], used: set[str]) -> list[Struct]:
    """For each record in `used`, and those in them. Each comes after the ones that it holds."""
    by_name = {record["name"]: record for record in records}
    structs = {struct["name"]: struct for struct in BASICS}

    def member_for(field: Field) -> Member:
        if field["count"] or field["type"] == "Curve":
            raise SystemExit(f"{field['name']}: a C struct can hold no list and no curve")
        type_, kind = SINGLES.get(field["type"], (C_NAMES.get(field["type"], field["type"]), "struct"))
        if field["type"] in by_name:
            add(by_name[field["type"]])
        elif type_ in enums or type_.endswith("_t"):
            kind = "enum" if type_ in enums else "whole"
        unit = "seconds" if field["type"] == "Duration" else field["unit"]
        names_unit = unit in ("seconds", "pixels", "hertz", "radians") and unit not in field["help"].lower()
        return member(field["name"], type_, kind, field["help"] + (f" In {unit}." if names_unit else ""))

    def add(record: Record) -> None:
        name = C_NAMES.get(record["name"], record["name"])
        members = [member_for(field) for field in record["fields"] if (name, field["name"]) not in APART] + EXTRAS.get(
            name, []
        )
        members += [CHECK] if "thwack_default_" + snake_case(name) in functions else []
        structs[name] = Struct(name=name, help=record["help"], twin=record["name"], members=packed(members))

    for record in records:
        if record["name"] not in FEEDBACK and C_NAMES.get(record["name"], record["name"]) in used:
            add(record)
    return list(structs.values())
