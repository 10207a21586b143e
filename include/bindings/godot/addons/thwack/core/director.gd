@tool
extends Node
# Runs last in each step and each frame of a world. It presents the state, and hands the frame to
# every output.

const Blocks := preload("blocks.gd")
const TUNING_CHECK_SECONDS: float = 0.25

var view: ThwackBlock = ThwackRaw.allocate(ThwackApi.VIEW_SIZE)
var outputs: Array[ThwackOutput] = []
var added: Array[ThwackOutput] = []  # Those of them that the game has added.
var sounds := ThwackSounds.new()
var interpolates := false
var runs_in_editor := false

var _world: ThwackWorld
var _presenter: ThwackBlock
var _comfort: Dictionary = {}
var _awaited: Array[ThwackPlay] = []
var _viewed_tick: int = -1
var _has_new_play := false
var _since_tuning_check: float = 0.0


func _init(world: ThwackWorld = null) -> void:
	_world = world
	process_mode = PROCESS_MODE_ALWAYS
	process_priority = 0x7FFFFFFF
	process_physics_priority = 0x7FFFFFFF
	var usual: Array[ThwackOutput] = [
		ThwackCamera.new(),
		ThwackParticles.new(),
		ThwackPopups.new(),
		ThwackScreen.new(),
		ThwackGamepads.new(),
		sounds,
	]
	for output: ThwackOutput in usual:
		output.world = world
		output._is_default = true
		add_child(output)


func _enter_tree() -> void:
	RenderingServer.frame_pre_draw.connect(draw)


func _exit_tree() -> void:
	RenderingServer.frame_pre_draw.disconnect(draw)
	_world._cast.rest()


func _physics_process(_delta: float) -> void:
	if is_active() and _world._is_in_step and not _world.is_stepped_by_game:
		_world.end_step()


func _process(delta: float) -> void:
	if not is_active():
		return
	present(delta / Engine.time_scale if Engine.time_scale > 0.0 else 0.0)
	_finish_plays()
	_watch_scene()
	_since_tuning_check += delta
	if _since_tuning_check > TUNING_CHECK_SECONDS and OS.is_debug_build() and not _world.is_stepped_by_game:
		_since_tuning_check = 0.0
		for path: String in _world._library.files():
			if _world._library.has_changed(path) and _world.load_tuning(path):
				_world.tuning_reloaded.emit(path)


func is_active() -> bool:
	return _world.state != null and (runs_in_editor or not Engine.is_editor_hint())


func restart() -> void:
	for output: ThwackOutput in outputs:
		output._rest()
	interpolates = _world.is_inside_tree() and _world.get_tree().physics_interpolation
	_presenter = Blocks.presenter({interpolates = interpolates}, _world.capacity)
	_viewed_tick = -1


func drawn_alpha() -> float:
	return _world.alpha if _world.is_stepped_by_game else Engine.get_physics_interpolation_fraction()


func present(elapsed: float) -> void:
	if interpolates != get_tree().physics_interpolation:
		interpolates = not interpolates
		restart()
		ThwackRaw.presenter_seek(_presenter, _world.state)
	_read_comfort()
	if _world.can_process():
		var ticks := maxi(_world.unconfirmed, 0)
		ThwackRaw.presenter_update(
			_presenter, _world.state, ticks, drawn_alpha(), elapsed, _comfort, view
		)
	else:
		ThwackRaw.presenter_pause(_presenter, _world.state, _comfort, view)
	_viewed_tick = _tick()
	_has_new_play = false
	for event: Dictionary in ThwackRaw.view_cues(view):
		var id: int = event.cue.id
		event.cue.name = ThwackRecord.Ids.name_of(id)
		var at: Vector3 = event.cue.at
		event.cue.at = _world._space.in_game(at)
		_world.cued.emit(event)
	fresh_view()  # Whatever heard a cue may have moved the state on.
	for output: ThwackOutput in outputs.duplicate():
		if output._has_turn():
			output._show(view)
		else:
			output._rest()


# The renderer's own transforms are set last of all, after tweens and deferred calls have had their say.
func draw() -> void:
	if not is_active():
		return
	if _has_new_play:  # From a timer or a tween, which run after every _process.
		present(0.0)
	_world._cast.show(fresh_view(), _world._space, drawn_alpha())
	for output: ThwackOutput in outputs:
		if output._has_turn():
			output._draw(view)


# The frame's view, or a plain one if the state has moved on since.
func fresh_view() -> ThwackBlock:
	if _viewed_tick != _tick():
		_viewed_tick = _tick()
		ThwackRaw.view_init(view, _world.state, 0, _comfort)
	return view


# From the origin, for what follows an actor. It is not finite for one that has no place.
func place_of(id: int) -> Vector3:
	var cast := _world._cast
	if cast.bodies.has(id):
		return _world._space.position_of(cast.bodies[id].node) - _world._space.origin
	return cast.places.get(id, Vector3.INF) - _world._space.origin


func watch(play: ThwackPlay) -> ThwackPlay:
	if _awaited.size() > 4096:  # A game that steps with no frames between must not fill memory.
		_awaited = _awaited.filter(_is_awaited)
	_awaited.append(play)
	_has_new_play = true
	return play


# It is reset as the old scene goes, and so before the new one can play anything.
func _watch_scene() -> void:
	var scene := get_tree().current_scene
	if scene and not scene.tree_exiting.is_connected(_on_scene_ending):
		scene.tree_exiting.connect(_on_scene_ending, CONNECT_ONE_SHOT)


func _on_scene_ending() -> void:
	if _world == ThwackWorld.main and not _world.is_stepped_by_game:
		_world.reset()


func _is_awaited(play: ThwackPlay) -> bool:
	return play.finished.has_connections()


func _finish_plays() -> void:
	var all := _awaited
	_awaited = []
	for play: ThwackPlay in all:
		# The list and the loop hold one reference each. With no other, no one can ever ask.
		if _is_awaited(play) or play.get_reference_count() > 2:
			if play.is_playing():
				_awaited.append(play)
			else:
				play.finished.emit()


func _tick() -> int:
	return ThwackRaw.get_time(_world.state, null).tick_count


func _read_comfort() -> void:
	_comfort = {}
	for field: String in _world.comfort._fields() if _world.comfort else PackedStringArray():
		var value: Variant = _world.comfort.get(field)
		_comfort[field] = clamp(value, 0.0, 4.0) if value is float else value
