"""c/values.h, with C's enums and structs, and c/twins.inl, which pairs those structs with C++'s."""

from model import NOTICE, Api, Enum, Struct, members_of
from twins import EXTRAS

HEADER = f"""// {NOTICE}
// clang-format off

/// @file
/// The part of thwack.h that is made from the C++ API's own structs and enums.

#ifndef THWACK_DETAIL_C_VALUES_H
#define THWACK_DETAIL_C_VALUES_H

// NOLINTBEGIN(modernize-*, readability-identifier-naming): this is C.

#include <stdint.h>

/// @addtogroup c_values
/// @{{

/// Any id from 0 to 2^32 - 1 that the game chooses, or THWACK_NOBODY. A call on nobody does nothing.
typedef int64_t ThwackActor;

/// On unless it is 0.
typedef int32_t ThwackFlag;
"""
FOOTER = """/// @}

// NOLINTEND(modernize-*, readability-identifier-naming)

#endif
"""


def c_type(name: str) -> str:
    return "Thwack" + name if name[0].isupper() else name


def enum_text(enum: Enum) -> str:
    lines = [f"/// {enum['help']}", f"typedef int32_t {c_type(enum['name'])};", "enum {"]
    for value in enum["values"]:
        number = f"0x{value['value']:X}" if value["value"] > 255 else value["value"]
        comma = "" if value is enum["values"][-1] else ","  # C++98 allows none after the last.
        lines.append(f"    {value['c_name']} = {number}{comma}  ///< {value['help']}")
    return "\n".join(lines + ["};\n"])


def struct_text(struct: Struct) -> str:
    name = c_type(struct["name"])
    members = [f"    {c_type(part['type'])} {part['name']};  ///< {part['help']}" for part in struct["members"]]
    return "\n".join([f"/// {struct['help']}", f"typedef struct {name} {{", *members, f"}} {name};\n"])


def files(api: Api, own_enums: list[Enum]) -> dict[str, str]:
    twins = [struct for struct in api["structs"] if struct["twin"]]
    enums = [enum_text(enum) for enum in api["enums"] if enum not in own_enums]
    pairs = [f"// {NOTICE}", "// clang-format off", ""]
    for struct in twins:
        own = [part for part in members_of(struct) if part not in EXTRAS.get(struct["name"], [])]
        shared = ", ".join("it." + part["name"] for part in own)
        pairs += [f"THWACK_DETAIL_MEMBERS({c_type(struct['name'])}, {shared});"] if struct["name"] != "Color" else []
    return {
        "include/thwack/c/values.h": "\n".join([HEADER, *enums, *map(struct_text, twins), FOOTER]),
        "include/thwack/c/twins.inl": "\n".join(pairs) + "\n",
    }
