"""The tables by which the GDExtension calls each C function."""

import html
import json

from model import NOTICE, Api, Function, Member, Parameter, members_of, snake_case
from write_c import c_type

FORMS = {
    "double": "number",
    "int32_t": "int32",
    "uint32_t": "uint32",
    "int64_t": "int64",
    "uint64_t": "uint64",
    "size_t": "uint64",
    "Actor": "actor",
    "Flag": "flag",
    "Vec2": "vec2",
    "Vec3": "vec3",
    "Color": "color",
    "Playing": "playing",
}
# The whole presenter stands in for its parts, and own_methods.hpp for the other two.
LEFT_OUT = ("_presenter_init", "_presenter_update", "_presenter_seek", "_presenter_pause", "_presenter_get_counts")
BY_HAND = ("thwack_read_tuning", "thwack_view_particle_arrays")


def is_bound(function: Function) -> bool:
    name = function["name"]
    return name not in BY_HAND and not name.removeprefix("thwack_").endswith(LEFT_OUT)


def shape_of(value: Member | Parameter, api: Api, is_array: bool) -> str:
    type_ = value["type"]
    if value["kind"] == "object":
        return f"{{Form::object, {max([8] + [one['size'] for one in api['objects'] if one['name'] == type_])}}}"
    if value["kind"] in ("text", "bytes"):
        return "{Form::" + ("bytes" if value["kind"] == "bytes" else "letters" if is_array else "text") + ", 1}"
    if value["kind"] == "enum" or type_ in FORMS:
        return f"{{Form::{FORMS.get(type_, 'int32')}, sizeof({c_type(type_)})}}"
    return snake_case(type_) + "_shape"


def files(api: Api) -> dict[str, str]:
    functions = [function for function in api["functions"] if is_bound(function)]
    names = {function["name"] for function in functions}
    lines = [f"// {NOTICE}", "// clang-format off", "", "inline constexpr Shape int32_t_shape{Form::int32, 4};"]
    for struct in api["structs"]:
        name, own = snake_case(struct["name"]), c_type(struct["name"])
        if struct["name"] in FORMS or struct["name"] in ("Result", "ParticleArrays"):
            continue
        lines.append(f"inline constexpr Member {name}_members[] = {{")
        for member in members_of(struct):
            shape = shape_of(member, api, member["count"] > 0)
            lines.append(f'    {{"{member["name"]}", offsetof({own}, {member["name"]}), {shape}}},')
        start = f", start<thwack_default_{name}>" if f"thwack_default_{name}" in names else ""
        lines += ["};", f"inline constexpr Shape {name}_shape{{Form::record, sizeof({own}), {name}_members{start}}};"]

    rows = []
    for function in functions:
        name = function["name"].removeprefix("thwack_")
        parameters = [
            f'{{"{one["name"]}", Role::{one["role"]}, {shape_of(one, api, one["role"] == "array_out")}}}'
            for one in function["parameters"]
        ]
        if parameters:
            lines.append(f"inline constexpr Parameter {name}_parameters[] = {{{', '.join(parameters)}}};")
        returns = "nullptr" if function["returns"] == "Result" else f"&{snake_case(function['returns'])}_shape"
        help_ = json.dumps(html.escape(function["help"]))
        listed = f"{name}_parameters" if parameters else "{}"
        rows.append(f'    {{"{name}", {help_}, call<thwack_{name}>, {returns}, {listed}}},')
    lines += ["inline constexpr Function functions[] = {", *rows, "};", ""]
    return {"include/bindings/godot/native/api.inl": "\n".join(lines)}
