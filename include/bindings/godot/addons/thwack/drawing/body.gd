@tool
@abstract
extends RefCounted
# Shows an actor's look. It tells only the renderer, so the game's nodes keep their own values.

const Space := preload("../core/space.gd")

var id: int
var node: Node
var in_level: Node2D  # The same node, if it is in 2D and not fixed to the screen.
var visual: Node
var is_actor: Callable  # Tells a node that is an actor of its own.
var collector: Variant  # The node or the position that a magnet takes it to, until it is at rest.
var collection: ThwackPlay  # The play of that magnet.
var shown_in: int = -1  # The cast's number for the last frame that showed it.


func _init(actor: Node, drawn: Node) -> void:
	node = actor
	visual = drawn
	if actor is Node2D and (actor as Node2D).get_canvas_layer_node() == null:
		in_level = actor


func begin_step() -> void:
	pass


# `looks` is ThwackRaw.actor_buffer's, in which this actor's begins `at`.
@abstract func show(
	looks: PackedFloat64Array, at: int, view: ThwackBlock, space: Space, alpha: float
) -> void


@abstract func rest() -> void


# Once in each frame in which nothing plays on it. A pickup stays at its collector through the frame
# in which its play finishes, so that a game which frees it then never sees it back where it lay.
func stays_collected() -> bool:
	var stays := collection != null
	if stays and not collection.is_playing():
		collection = null
	return stays


# In pixels. A magnet's effect starts it back where it lay, so it is drawn from its collector.
func _way_to_collector(space: Space) -> Vector3:
	if Space.is_vector(collector):
		return space.pixels_of(collector) - space.position_of(node)
	var other: Node = collector if is_instance_valid(collector) and collector is Node else null
	if other == null or not other.is_inside_tree():
		return Vector3()
	return space.position_of(other) - space.position_of(node)


# The visual and all below it that belongs to this actor. A health bar on a sprite does not.
func _parts(from: Node = visual) -> Array[Node]:
	var parts: Array[Node] = [from]
	for child: Node in from.get_children():
		if not is_actor.call(child) and (child is not Control or visual is Control):
			parts.append_array(_parts(child))
	return parts
