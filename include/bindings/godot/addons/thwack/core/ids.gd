@tool
# The names that a game gives its sounds, labels and parameters, and the numbers that they stand for.

static var _names: Dictionary[int, StringName] = {}


# A number stands for itself. Any other name is hashed, so it is the same on every peer.
static func of(name: Variant) -> int:
	var text := str(name)
	if text.is_empty() or text.is_valid_int():
		return text.to_int()
	var id: int = ThwackRaw.id_of(text)
	_names[id] = StringName(text)
	return id


# A tuning file's bundles hold only numbers. This finds one's name among a Dictionary's keys, which
# may end in the number of a variation.
static func name_among(id: int, keys: Array) -> StringName:
	if id >= 0x80000000 and not _names.has(id):
		for key: StringName in keys:
			of(key)
			of(key.rstrip("0123456789").strip_edges())
	return name_of(id)


static func name_of(id: int) -> StringName:
	if id <= 0 or _names.has(id):
		return _names.get(id, &"")
	var preset: Variant = ThwackApi.Sfx.find_key(id)
	return StringName(str(id if preset == null else preset).to_lower())
