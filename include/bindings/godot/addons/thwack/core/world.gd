@tool
@icon("../icons/world.svg")
class_name ThwackWorld
extends Node
## All of a game's feel. The plugin adds one as the autoload [code]Thwack[/code].
##
## [codeblock]
## Thwack.play("heavy_hit", attacker, victim, {amount = 12})
## [/codeblock]
## An actor is a [Node2D], a [Control], a [Node3D], or a number of your own. A position is a
## [Vector2] in pixels, or a [Vector3] in metres. Times are in seconds. For a menu that plays while
## the game is paused, add a second world that always processes.

## Emitted as each step begins, once the clocks have moved.
signal step_began
## Emitted as each step ends.
signal step_ended
## Emitted when a sound is to start, change or end. See [enum ThwackApi.CuePhase].
@warning_ignore("unused_signal")
signal cued(event: Dictionary)
## Emitted when a tuning file has been read again, because it changed.
@warning_ignore("unused_signal")
signal tuning_reloaded(path: String)

const Blocks := preload("blocks.gd")
const Cast := preload("cast.gd")
const Director := preload("director.gd")
const Library := preload("library.gd")
const Space := preload("space.gd")

## The first world that entered the tree, which is the autoload.
static var main: ThwackWorld

## What this player wants to see and feel. Peers may differ. Left empty, it is the autoload's.
@export var comfort: ThwackComfort:
	get:
		if comfort == null and main and main != self:
			return main.comfort
		if comfort == null and not Engine.is_editor_hint():
			comfort = ThwackComfort.new()
		return comfort
## Bundles are in pixels. This fits them to a game in 3D.
@export_range(1, 500, 1, "or_greater") var pixels_per_metre: float = 50.0:
	set(value):
		pixels_per_metre = maxf(value, 0.001)
		_space.pixels_per_metre = pixels_per_metre
## The rows in each table, where they differ from the library's. It counts from [method restart].
@export var capacity: Dictionary[StringName, int] = {
	shots = 1024,
	paused_actors = 256,
	actor_effects = 512,
	bursts = 128,
	popups = 64,
	cues = 96,
	plays = 256,
	places = 256,
}

## The state, for [ThwackRaw]. Its positions are in pixels.
var state: ThwackBlock
## Turn it on to call [method begin_step] and [method end_step] yourself, as netcode does.
var is_stepped_by_game := false:
	set(value):
		is_stepped_by_game = value
		_cast.is_shared = value
## With [member is_stepped_by_game]: how far into the next step the frame is, from 0 to 1.
var alpha: float = 0.0
## How many of the latest steps a rollback may still undo.
var unconfirmed: int = 0
## Plays the sounds, unless the scene has a [ThwackSounds] of its own.
var sounds: ThwackSounds:
	get:
		return _director.sounds

var _cast := Cast.new()
var _space := Space.new()
var _library := Library.new()
var _director: Director
var _own_settings: Dictionary = {}  # As the game gave them, under any tuning file.
var _is_in_step := false
var _tick_rate: int
var _place_room: int


func _init() -> void:
	process_physics_priority = -0x7FFFFFFF
	_director = Director.new(self)
	_cast.left.connect(_on_left)
	add_child(_director, false, INTERNAL_MODE_BACK)
	if Blocks.mismatch():
		push_error(Blocks.mismatch())


func _enter_tree() -> void:
	if main == null and not Engine.is_editor_hint():
		main = self
	if state == null:
		restart()


func _exit_tree() -> void:
	if main == self:
		main = null


func _physics_process(_delta: float) -> void:
	if is_stepped_by_game or not _director.is_active():
		return
	if _tick_rate != Engine.physics_ticks_per_second:
		restart({tick_rate = Engine.physics_ticks_per_second})
	begin_step()


## Sets off a [ThwackFeedback], or the preset or the tuning file's entry of that name.
## [param source] did it to [param target]. It happens where the target is, away from the source.
## A position may stand in for either. With one actor, its direction is that of its velocity.
## [br][param event] may have [code]amount[/code], [code]strength[/code], [code]at[/code],
## [code]direction[/code], [code]player[/code], [code]camera[/code], [code]key[/code],
## [code]pitch[/code], [code]delay[/code], [code]surface[/code], [code]spares_world[/code] and
## [code]confirmed_only[/code]. A play on a target counts 1 unless it has an amount, and with an
## amount of null it shows no number.
func play(
	what: Variant, source: Variant = null, target: Variant = null, event: Dictionary = {}
) -> ThwackPlay:
	var block := _block_of(what)
	var whole := _event_of(source, target, event) if block else {}
	var begun := play_of(ThwackRaw.play(state, block, whole) if whole else 0)
	if whole and _cast.bodies.has(whole.source) and Blocks.has_magnet(block):
		_cast.bodies[whole.source].collector = target
		_cast.bodies[whole.source].collection = begun
	return begun


## As [method play], but call it in each step for as long as it should go on. It begins once, takes
## each call's strength and place, and winds down when the calls stop.
func sustain(
	what: Variant, source: Variant = null, target: Variant = null, event: Dictionary = {}
) -> ThwackPlay:
	var block := _block_of(what)
	var whole := _event_of(source, target, event) if block else {}
	return play_of(ThwackRaw.sustain(state, block, whole) if whole else 0)


## The play that has that [member ThwackPlay.handle].
func play_of(handle: int) -> ThwackPlay:
	return _director.watch(ThwackPlay.new(self, handle))


## A copy of a preset or of a tuning file's entry, to change and to play.
func bundle(called: String) -> ThwackFeedback:
	return _library.resource(called)


## Makes a tuning file's bundles playable by their names, and takes its settings. In a debug build
## it is read again whenever it changes, except under netcode. A file that has mistakes changes nothing.
func load_tuning(path: String) -> bool:
	var tuned := _library.read(path, _own_settings)
	return not tuned.is_empty() and _apply(tuned)


## Shakes the camera, or an actor. Trauma adds up to 1, and falls by itself.
func add_trauma(amount: float, actor: Variant = null) -> void:
	if typeof(actor) == TYPE_NIL:
		ThwackRaw.add_trauma(state, amount)
	else:
		ThwackRaw.add_actor_trauma(state, _cast.id_of(actor), amount)


## Says where an actor that is only a number is, in each step. A node is placed by itself.
func place(actor: int, at: Variant) -> void:
	if _is_position(at, "at"):
		_cast.places[actor] = _space.pixels_of(at)
		ThwackRaw.place(state, actor, _cast.places[actor] - _space.origin)


## Ends what is on an actor, and its pause. A node that leaves the tree is forgotten by itself,
## except under netcode: there, call this in the step in which it despawns.
func forget(actor: Variant) -> void:
	var id := _cast.id_of(actor, false)
	_cast.places.erase(id)
	ThwackRaw.forget(state, id)


## Begins a new round: ends every play and pause, and empties the meters. A change of scene does
## this by itself, and spares a bundle that has [member ThwackBundle.outlasts_reset].
func reset() -> void:
	ThwackRaw.reset(state)


## Freezes the world's clock, or one actor's, from the next step.
func hit_pause(seconds: float, actor: Variant = null) -> void:
	if typeof(actor) == TYPE_NIL:
		ThwackRaw.hit_pause(state, seconds)
	else:
		ThwackRaw.actor_hit_pause(state, _cast.id_of(actor), seconds)


## Freezes the world but for some actors.
func super_freeze(seconds: float, exempt: Array = []) -> void:
	ThwackRaw.super_freeze(state, seconds, exempt.map(_cast.id_of))


## Runs the world's clock at [param scale], from 0 to 4, for a real time.
func slow_motion(scale: float, seconds: float) -> ThwackPlay:
	return play_of(ThwackRaw.slow_motion(state, scale, seconds))


## The speed of an actor's time in this step, or the world's: 0 while it is frozen, and usually 1.
func time_scale(actor: Variant = null) -> float:
	return ThwackRaw.get_time(state, _cast.id_of(actor, false)).get("scale", 1.0)


## This step's time for an actor, or the world. Use it in place of the delta of a physics step.
func delta(actor: Variant = null) -> float:
	return ThwackRaw.get_time(state, _cast.id_of(actor, false)).get("dt", 0.0)


## Calls [method CharacterBody2D.move_and_slide], or that of 3D, in the body's own time.
func move_and_slide(body: Node) -> bool:
	if body is not CharacterBody2D and body is not CharacterBody3D:
		push_error("move_and_slide takes a CharacterBody2D or a CharacterBody3D, and not %s." % body)
		return false
	var speed := time_scale(body)
	if speed == 0.0:
		return false
	body.set("velocity", body.get("velocity") * speed)
	var has_collided: bool = body.call("move_and_slide")
	body.set("velocity", body.get("velocity") / speed)
	return has_collided


## Seconds on the real clock, for a [ThwackSpring]. Outside a step it lies between two steps.
func now() -> float:
	var between := 0.0 if _is_in_step else _director.drawn_alpha() / _tick_rate
	return ThwackRaw.get_time(state, null).now + between


## How an actor is drawn in this frame, for one that you draw yourself. It has [code]offset[/code],
## [code]scale[/code], [code]rotation[/code], [code]flash[/code] and more, in pixels with y down.
func look_of(actor: Variant) -> Dictionary:
	return ThwackRaw.view_actor(_director.fresh_view(), _cast.id_of(actor, false))


## One of the game's own values, which bundles drive: over every play, or those on one actor.
func parameter(called: StringName, actor: Variant = null) -> float:
	var id := ThwackRecord.Ids.of(called)
	if typeof(actor) == TYPE_NIL:
		return ThwackRaw.view_parameter(_director.fresh_view(), id)
	return ThwackRaw.view_actor_parameter(_director.fresh_view(), id, _cast.id_of(actor, false))


## Tests a ship against shots for one step, and gives a Dictionary for each that pays. Each plays
## [param feedback] and fills the FOCUS meter. [ThwackGraze] does this for nodes.
## [br][param ship] has [code]from[/code] and [code]to[/code], and may have [code]player[/code],
## [code]shielded[/code] and [code]actor[/code]. [param shots] has eight numbers for each: its slot,
## a serial that differs each time that the slot is used, from x and y, to x and y, its radius, and
## 1 if it is hostile.
func near_miss(
	ship: Dictionary, shots: PackedFloat64Array, feedback: Variant = "close_call"
) -> Array:
	var block := _block_of(feedback)
	if not (block and _is_position(ship.get("from"), "from") and _is_position(ship.get("to"), "to")):
		return []
	var own := ship.duplicate()
	var to := _near(ship.to)
	var from := _space.pixels_of(ship.from) - _space.origin
	own.merge({from = Vector2(from.x, from.y), to = Vector2(to.x, to.y)}, true)
	own.actor = _cast.id_of(ship.get("actor"))
	if _space.origin != Vector3.ZERO:
		shots = shots.duplicate()
		for at: int in range(2, shots.size() - 5, 8):
			for part: int in 4:
				shots[at + part] -= _space.origin[part % 2]
	var rewards := ThwackRaw.near_miss_shots(state, own, shots, block)
	for reward: Dictionary in rewards:
		reward.at += Vector2(_space.origin.x, _space.origin.y)
	return rewards


## What a player has earned: [code]focus[/code] and [code]risk[/code] from 0 to 1,
## [code]close_calls[/code], and the seconds of [code]burst_left[/code] and [code]shield_left[/code].
func meters(player: int = 0) -> Dictionary:
	return ThwackRaw.get_meters(state, player)


## Buys a boost. False if there is too little FOCUS.
func spend_focus(boost: ThwackApi.Boost, player: int = 0) -> bool:
	return ThwackRaw.spend_focus(state, player, boost)


## Raises the RISK streak, and restarts its timer.
func add_risk(kills: int = 1, player: int = 0) -> void:
	ThwackRaw.add_risk(state, player, kills)


## Changes some settings, as in [code]{trauma = {decay = 2}}[/code]. Distances are in pixels.
func configure(changes: Dictionary) -> bool:
	if changes.has("seed") or changes.has("tick_rate"):
		push_error("Only restart can change the seed or the tick rate.")
		return false
	if not _apply(Blocks.merged(ThwackRaw.get_settings(state), changes)):
		return false
	_own_settings = Blocks.merged(_own_settings, changes)
	return true


## Starts again at step 0, as for a new match. Only this can change [code]seed[/code] or
## [code]tick_rate[/code], which is by default that of physics.
func restart(changes: Dictionary = {}) -> bool:
	if Blocks.mismatch():
		return false
	var usual := {tick_rate = Engine.physics_ticks_per_second}
	var settings := Blocks.merged(ThwackRaw.get_settings(state) if state else usual, changes)
	settings.space = ThwackApi.Space.PLANE
	var made := Blocks.state(settings, capacity)
	if made == null:
		return false
	state = made
	_own_settings = Blocks.merged(_own_settings, changes)
	_tick_rate = settings.tick_rate
	_place_room = ThwackRaw.get_capacity(state).places
	_space.origin = Vector3()
	_space.is_solid = false
	_director.restart()
	return true


## Moves the clocks. It is called for you, unless [member is_stepped_by_game] is on.
func begin_step() -> void:
	_is_in_step = true
	ThwackRaw.tick(state)
	if _director.interpolates:
		_cast.begin_step()
	step_began.emit()


## Notes where each actor has got to. It is called for you, unless [member is_stepped_by_game] is on.
func end_step() -> void:
	step_ended.emit()
	_cast.end_step(state, _space)
	_is_in_step = false


## A copy of the state, for [method restore]. Give it an old one to use again, if you have one.
func snapshot(into: ThwackSnapshot = null) -> ThwackSnapshot:
	var copy := into if into else ThwackSnapshot.new()
	copy.state = ThwackRaw.copy(state, copy.state)
	copy.origin = _space.origin
	copy.is_solid = _space.is_solid
	return copy


## Goes back to a snapshot. What has been shown is not shown again.
func restore(from: ThwackSnapshot) -> void:
	if from == null or from.state == null:
		push_error("restore takes what snapshot gave.")
	elif ThwackRaw.copy(from.state, state):
		_space.origin = from.origin
		_space.is_solid = from.is_solid


## Of all that gameplay can depend on. Peers compare this one.
func gameplay_checksum() -> int:
	return ThwackRaw.gameplay_checksum(state)


## Of the whole state. It is that of the same calls in C++.
func checksum() -> int:
	return ThwackRaw.checksum(state)


func _block_of(what: Variant) -> ThwackBlock:
	if what is String or what is StringName:
		return _library.find(str(what))
	if is_instance_valid(what) and what is ThwackFeedback:
		var feedback: ThwackFeedback = what
		return feedback.block()
	push_error("Thwack plays a name or a ThwackBundle, and not %s." % str(what))
	return null


# As ThwackRaw takes it, or nothing if it is refused.
func _event_of(source: Variant, target: Variant, event: Dictionary) -> Dictionary:
	if typeof(target) == TYPE_DICTIONARY or typeof(source) == TYPE_DICTIONARY:
		var has_source := typeof(source) != TYPE_DICTIONARY
		var given: Dictionary = target if has_source else source
		return _event_of(source if has_source else null, null, given.merged(event))
	var whole := {source = ThwackApi.NOBODY, target = ThwackApi.NOBODY}
	var where: Array = []  # The source's place and then the target's, for those that have one.
	if typeof(source) != TYPE_NIL and not _give_role(&"source", source, whole, where):
		return {}
	if typeof(target) != TYPE_NIL:
		if not _give_role(&"target", target, whole, where):
			return {}
		whole.amount = 1
	whole.merge(event, true)
	if whole.get("amount", 0) == null:
		whole.erase("amount")
	return whole if _locate(whole, where) else {}


func _give_role(role: StringName, actor: Variant, event: Dictionary, where: Array) -> bool:
	if Space.is_vector(actor):
		where.append(actor)
		return true
	var id := _cast.id_of(actor)
	event[role] = id
	if _cast.bodies.has(id):
		where.append(_cast.bodies[id].node)
	return id != Cast.REFUSED


func _locate(event: Dictionary, where: Array) -> bool:
	for field: String in ["at", "direction"]:
		if event.has(field) and not _is_position(event[field], field):
			return false
	if where or event.has("at"):
		_space.suit(state, where[-1] if where else event.at)
	if event.has("direction"):
		event.direction = _space.pixels_of(event.direction)
	elif where.size() == 2:
		event.direction = _pixels_at(where[1]) - _pixels_at(where[0])
	elif where and where[0] is Node:
		var mover: Node = where[0]
		if Space.is_vector(mover.get(&"velocity")):
			event.direction = _space.pixels_of(mover.get(&"velocity"))

	if event.has("at") or (where and where[-1] is not Node):
		event.at = _near(event.at if event.has("at") else where[-1])
	elif where:
		# With no place of its own it follows its actor, if the table of places has room for them all.
		var point := _pixels_at(where[-1])
		_space.reach(state, point)
		ThwackRaw.place(state, _cast.id_of(where[-1]), point - _space.origin)
		if _cast.bodies.size() + _cast.places.size() > _place_room:
			event.at = point - _space.origin
	return true


func _pixels_at(where: Variant) -> Vector3:
	if where is Node:
		var node: Node = where
		return _space.position_of(node)
	return _space.pixels_of(where)


# A position as the state has it, once its origin is near.
func _near(at: Variant) -> Vector3:
	if not _is_position(at, "at"):
		return Vector3()
	_space.reach(state, _space.pixels_of(at))
	return _space.pixels_of(at) - _space.origin


func _is_position(value: Variant, called: String) -> bool:
	if not Space.is_vector(value):
		var message := "%s must be a Vector2 or a Vector3, and is %s."
		push_error(message % [called, type_string(typeof(value))])
	return Space.is_vector(value)


func _apply(settings: Dictionary) -> bool:
	var own := {tick_rate = _tick_rate, space = ThwackRaw.get_settings(state).space}
	return ThwackRaw.configure(state, Blocks.merged(settings, own))


func _on_left(id: int) -> void:
	if state and not is_stepped_by_game:
		ThwackRaw.forget(state, id)
