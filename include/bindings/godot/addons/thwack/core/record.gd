@tool
@abstract
class_name ThwackRecord
extends Resource
## A bundle, or a part of one. Times are in seconds and sizes in pixels. A part that is null is off.

const Ids := preload("ids.gd")

# Rises when any record is edited, which tells a bundle that one of its parts may have changed.
static var _revision: int = 0


@abstract func _fields() -> PackedStringArray


func _edited() -> void:
	_revision += 1
	emit_changed()


# Sets each field in a block. A value that is refused is reported, and the rest still count.
func _write(block: ThwackBlock, prefix: String) -> void:
	for field: String in _fields():
		_write_value(block, prefix + field, get(field))


static func _write_value(block: ThwackBlock, path: String, value: Variant) -> void:
	match typeof(value):
		TYPE_FLOAT, TYPE_INT:
			ThwackRaw.bundle_set_number(block, path, value)
		TYPE_BOOL:
			ThwackRaw.bundle_set_number(block, path, 1 if value else 0)
		TYPE_COLOR:
			ThwackRaw.bundle_set_color(block, path, value)
		TYPE_STRING:
			ThwackRaw.bundle_set_text(block, path, value)
		TYPE_STRING_NAME:
			var called: StringName = value
			if called != &"":
				ThwackRaw.bundle_set_number(block, path, Ids.of_field(path, called))
		TYPE_VECTOR3:
			for axis: int in 3:
				ThwackRaw.bundle_set_number(block, path + "." + "xyz"[axis], value[axis])
		TYPE_ARRAY:
			for index: int in len(value):
				_write_value(block, "%s[%d]" % [path, index], value[index])
		TYPE_OBJECT:
			var part: ThwackRecord = value
			if part:
				part._write(block, path + ".")


# Takes each field from a block. `used` has the path of every part that is not blank.
func _read(block: ThwackBlock, prefix: String, used: Dictionary[String, bool]) -> void:
	for property: Dictionary in get_property_list():
		var field: String = property.name
		if field in _fields():
			set(field, _read_value(block, prefix + field, property, used))


func _read_value(
	block: ThwackBlock, path: String, property: Dictionary, used: Dictionary[String, bool]
) -> Variant:
	match property.type:
		TYPE_COLOR:
			return ThwackRaw.bundle_get_color(block, path)
		TYPE_STRING:
			return ThwackRaw.bundle_get_text(block, path)
		TYPE_STRING_NAME:
			var id := int(ThwackRaw.bundle_get_number(block, path))
			return Ids.label_of(id) if path.ends_with("popup.label") else Ids.name_of(id)
		TYPE_VECTOR3:
			var vector := Vector3()
			for axis: int in 3:
				vector[axis] = ThwackRaw.bundle_get_number(block, path + "." + "xyz"[axis])
			return vector
		TYPE_ARRAY:
			var field: String = property.name
			var parts: Array = get(field)
			var script: GDScript = parts.get_typed_script()
			parts.clear()
			for index: int in 6:
				var part := _read_part(script, block, "%s[%d]" % [path, index], used)
				if part:
					parts.resize(index)
					parts.append(part)
			return parts
		TYPE_OBJECT:
			var own: Script = get_script()
			var file := str(property.hint_string).trim_prefix("Thwack").to_snake_case() + ".gd"
			var script: GDScript = load(own.resource_path.get_base_dir().path_join(file))
			return _read_part(script, block, path, used)
	var type: int = property.type
	return type_convert(ThwackRaw.bundle_get_number(block, path), type)


static func _read_part(
	script: GDScript, block: ThwackBlock, path: String, used: Dictionary[String, bool]
) -> ThwackRecord:
	if not used.has(path):
		return null
	var part: ThwackRecord = script.new()
	part._read(block, path + ".", used)
	return part
