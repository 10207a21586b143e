@tool
# The names that a game gives its sounds, labels and parameters, and the numbers that they stand for.

const FIRST_HASH := 0x80000000

# A preset's name is one number however it is spelt, so a popup's "HEAL" is kept apart from the
# sound "heal".
static var _names: Dictionary[int, StringName] = {}
static var _labels: Dictionary[int, StringName] = {}


# A number stands for itself. Any other name gives the same number on every peer.
static func of(name: Variant) -> int:
	var text := str(name)
	if text.is_empty() or text.is_valid_int():
		return text.to_int()
	var id: int = ThwackRaw.id_of(text)
	if id >= FIRST_HASH:
		_names[id] = StringName(text)
	return id


# As `of`, for a bundle's field. The presets' own spelling of a sound never replaces the game's.
static func of_field(path: String, name: StringName) -> int:
	var id := of(name)
	if path.ends_with("popup.label"):
		_labels[id] = name
	elif path.contains("sounds") and name != _plain_name_of(id):
		_names[id] = name
	return id


static func name_of(id: int) -> StringName:
	return _names[id] if _names.has(id) else _plain_name_of(id)


static func label_of(id: int) -> StringName:
	if _labels.has(id):
		return _labels[id]
	return name_of(id) if id >= FIRST_HASH else _plain_name_of(id)


# What a Dictionary's keys call an id, or else `known`. A tuning file's bundles hold only numbers,
# and a key may end in the number of a variation.
static func name_among(id: int, keys: Array, known: StringName) -> StringName:
	if known in keys or (id >= FIRST_HASH and _names.has(id)):
		return known
	for key: StringName in keys:
		for name: StringName in [key, key.rstrip("0123456789").strip_edges()]:
			if of(name) == id:
				return name
	return known


static func _plain_name_of(id: int) -> StringName:
	var preset: Variant = ThwackApi.Sfx.find_key(id)
	return &"" if id <= 0 else StringName(str(id if preset == null else preset).to_lower())
