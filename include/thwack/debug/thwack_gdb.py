"""Readable Thwack values in gdb. Load it with: source include/thwack/debug/thwack_gdb.py"""

import gdb
import gdb.printing

FLICKS_PER_SECOND = 705_600_000


def fix(value):
    """The shortest decimal that gives the same bits."""
    raw = int(value["raw_"])
    texts = (f"{raw / 65536:.{places}f}" for places in range(6))
    return next(text for text in texts if round(float(text) * 65536) == raw)


def amount(value):
    whole, fraction = int(value["whole_"]), int(value["fraction_"])
    if not value["given_"]:
        return "none"
    return f"{whole + fraction / 65536:.5f}".rstrip("0") if fraction else str(whole)


def duration(value):
    flicks = int(value["flicks_"])
    if flicks == 2**63 - 1:
        return "endless"
    return f"{flicks * 1000 / FLICKS_PER_SECOND:.10g} ms"


def vector(value):
    return "(" + ", ".join(fix(value[axis]) for axis in value.type.strip_typedefs().fields()) + ")"


def optional_vector(value):
    parts = [fix(value[axis]) for axis in "xyz"]
    return "(" + ", ".join(parts) + ")" if value["is_set_"] or set(parts) != {"0"} else "none"


def color(value):
    return "#" + "".join(f"{int(value[channel]):02X}" for channel in "rgba")


class Text:
    def __init__(self, text):
        self.text = text

    def to_string(self):
        return self.text


class Table:
    """Only the live rows."""

    def __init__(self, value):
        self.value = value

    def to_string(self):
        counts = self.value["counts"]
        return f"{int(counts['rows'])} rows, {int(counts['dropped'])} dropped"

    def children(self):
        return ((f"[{i}]", self.value["storage"][i]) for i in range(int(self.value["counts"]["rows"])))


printers = gdb.printing.RegexpCollectionPrettyPrinter("thwack")
for name, show in {
    "Fix": fix,
    "Amount": amount,
    "Duration": duration,
    "Time": lambda value: "at " + duration(value),
    "Vec[23]": vector,
    "OptionalVec3": optional_vector,
    "Color": color,
    "Id": lambda value: str(int(value["value"])),
    "OptionalId": lambda value: str(int(value["value"])) if value["given"] else "none",
}.items():
    printers.add_printer(name, f"^thwack::{name}$", lambda value, show=show: Text(show(value)))
printers.add_printer("Table", "^thwack::detail::Table<.*>$", Table)
gdb.printing.register_pretty_printer(None, printers, replace=True)
