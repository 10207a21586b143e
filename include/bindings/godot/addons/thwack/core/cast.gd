@tool
# The nodes that are actors, each with its id and its body.

signal left(id: int)

const Body := preload("../drawing/body.gd")
const FlatBody := preload("../drawing/flat_body.gd")
const SolidBody := preload("../drawing/solid_body.gd")
const Space := preload("space.gd")
const REFUSED: int = -2
const UNNAMED := (
	"%s has a name that Godot made up, and so an id that peers may not share. Name it, or give it a "
	+ "ThwackActor with an id."
)
const LOOK_SIZE: int = 13

var bodies: Dictionary[int, Body] = {}
var places: Dictionary[int, Vector3] = {}  # Of actors that are only numbers, in pixels.
var is_shared := false  # With peers, under netcode.

var _ids: Dictionary[Node, int] = {}
var _shown: Dictionary[int, Body] = {}  # Those that were not at rest in the last frame.
var _leaving: Dictionary[int, int] = {}  # The instance of each that left the tree in this step.
var _has_warned := false
var _frame: int = 0


# The id of a node, a number or null. A node that is new joins, unless `joins` is off.
func id_of(actor: Variant, joins: bool = true) -> int:
	if typeof(actor) == TYPE_NIL or actor is int:
		return ThwackApi.NOBODY if actor == null else actor
	if typeof(actor) != TYPE_OBJECT:
		push_error("An actor must be a node or an int, and this is %s." % type_string(typeof(actor)))
		return REFUSED
	if not is_instance_valid(actor):
		return ThwackApi.NOBODY  # As the owner of a shot may be, by the time that it lands.
	if actor is ThwackActor:
		var own: ThwackActor = actor
		actor = own.get_parent()
	if actor is not CanvasItem and actor is not Node3D:
		push_error("An actor must be a Node2D, a Control or a Node3D, and %s is not." % str(actor))
		return REFUSED
	var node: Node = actor
	if not node.is_inside_tree():
		return ThwackApi.NOBODY
	if not _ids.has(node):
		return join(node, node, ThwackApi.NOBODY) if joins else _id_from_path(node)
	return _ids[node]


# With no id it gets one from its path, which netcode keeps the same on every peer.
func join(node: Node, visual: Node, id: int) -> int:
	if _ids.has(node):
		_leave(node)
	if bodies.has(id):
		push_error("%s and %s have the same actor id, %d." % [node, bodies[id].node, id])
		id = ThwackApi.NOBODY
	var former: Variant = _leaving.find_key(node.get_instance_id())
	if id < 0:
		id = _id_from_path(node) if former == null else former
	if _leaving.has(id) and id != former:
		left.emit(id)
	_leaving.erase(id)
	var body: Body
	if visual is Node3D:
		body = SolidBody.new(node, visual)
	else:
		body = FlatBody.new(node, visual)
	body.id = id
	body.is_actor = has_joined
	bodies[id] = body
	_ids[node] = id
	node.tree_exiting.connect(_leave.bind(node))
	return id


# Netcode often names a node once it is in the tree.
func rename(node: Node, id: int) -> void:
	var body := bodies[_ids[node]]
	_leave(node)
	_leaving.erase(body.id)
	join(node, body.visual if is_instance_valid(body.visual) else node, id)


func _id_from_path(node: Node) -> int:
	var path := str(node.get_path())
	if is_shared and "@" in path and not _has_warned:
		_has_warned = true
		push_warning(UNNAMED % path)
	var id := path.hash()
	while bodies.has(id):
		id = (id + 1) & 0xFFFFFFFF
	return id


func has_joined(node: Node) -> bool:
	return _ids.has(node)


func begin_step() -> void:
	for body: Body in bodies.values():
		body.begin_step()


func end_step(state: ThwackBlock, space: Space) -> void:
	var origin := space.origin
	var is_flat := not space.is_solid
	for body: Body in bodies.values():
		var flat := body.in_level
		if body.node.is_queued_for_deletion():
			_leave(body.node)
		elif flat and is_flat:  # As position_of gives it, without the cost of the call.
			var at := flat.global_position
			ThwackRaw.place(state, body.id, Vector3(at.x, at.y, 0.0) - origin)
		else:
			ThwackRaw.place(state, body.id, space.position_of(body.node) - origin)
	_settle_leavers()


# One that has only moved to another parent is back by now, and keeps its id.
func _settle_leavers() -> void:
	for id: int in _leaving.keys():
		var node := instance_from_id(_leaving[id]) as Node
		if node and node.is_inside_tree() and not node.is_queued_for_deletion() and not _ids.has(node):
			join(node, node, id)
		else:
			_leaving.erase(id)
			left.emit(id)


func show(view: ThwackBlock, space: Space, alpha: float) -> void:
	var looks := ThwackRaw.actor_buffer(view)
	var count := 0
	_frame += 1
	for at: int in range(0, looks.size(), LOOK_SIZE):
		var body: Body = bodies.get(int(looks[at]))
		if body and is_instance_valid(body.visual):
			if body.shown_in != _frame - 1:
				_shown[body.id] = body
			body.shown_in = _frame
			body.show(looks, at, view, space, alpha)
			count += 1
	if count < _shown.size():
		for body: Body in _shown.values():
			if body.shown_in == _frame:
				continue
			if is_instance_valid(body.visual) and body.stays_collected():
				body.shown_in = _frame
				var at_rest := PackedFloat64Array([body.id, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 1, 0])
				body.show(at_rest, 0, view, space, alpha)
			else:
				body.rest()
				_shown.erase(body.id)


func rest() -> void:
	for body: Body in _shown.values():
		body.rest()
	_shown.clear()
	_frame += 1


func _leave(node: Node) -> void:
	var id := _ids[node]
	node.tree_exiting.disconnect(_leave.bind(node))
	if _shown.erase(id):
		bodies[id].rest()
	bodies.erase(id)
	_ids.erase(node)
	if not is_shared:  # No rollback brings a node back, so under netcode its going changes nothing.
		_leaving[id] = node.get_instance_id()
