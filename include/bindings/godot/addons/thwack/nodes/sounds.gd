@tool
@icon("../icons/sounds.svg")
class_name ThwackSounds
extends ThwackOutput
## Plays each sound once, however often its step is simulated.

const FADE_SECONDS: float = 0.05

## The stream for each sound's name, such as "impact". A name with a number after it, such as
## "footstep 2", is for that variation. See [enum ThwackApi.Sfx] for the presets' names. A
## name that it lacks is looked for in [code]Thwack.sounds[/code].
@export var streams: Dictionary[StringName, AudioStream] = {}
## The audio bus that they play on.
@export var bus: StringName = &"Master"
## Each sound comes from where it happened, and is panned and weakened as Godot's own are.
@export var is_positional := false

var _voices: Dictionary[int, Node] = {}  # By the handles of their cues.


func _join() -> void:
	super()
	_world.cued.connect(_on_cued)


func _part() -> void:
	_world.cued.disconnect(_on_cued)
	super()


func _mistakes() -> PackedStringArray:
	if AudioServer.get_bus_index(bus) < 0:
		return ['There is no audio bus called "%s".' % bus]
	return []


func _rest() -> void:
	for handle: int in _voices.keys():
		if _voices[handle].get_meta(&"loops"):
			_fade_out(handle)


func _on_cued(event: Dictionary) -> void:
	var handle: int = event.handle
	var cue: Dictionary = event.cue
	match event.phase:
		ThwackApi.CuePhase.START:
			var replaced: int = event.replaces
			_fade_out(replaced)
			_start(event)
		ThwackApi.CuePhase.UPDATE:
			if _voices.has(handle):
				_tune(_voices[handle], cue)
		ThwackApi.CuePhase.CANCEL:
			_fade_out(handle)


func _stream_of(cue: Dictionary) -> AudioStream:
	var id: int = cue.id
	var called := ThwackRecord.Ids.name_among(id, streams.keys(), ThwackRecord.Ids.name_of(id))
	return streams.get("%s %d" % [called, cue.variation], streams.get(called))


func _start(event: Dictionary) -> void:
	var cue: Dictionary = event.cue
	var stream := _stream_of(cue)
	if stream == null and ThwackWorld.main:
		stream = ThwackWorld.main.sounds._stream_of(cue)
	if stream == null or not _has_turn():
		return
	var voice: Node = AudioStreamPlayer.new() if not is_positional else _positional_voice(cue.at)
	voice.process_mode = PROCESS_MODE_ALWAYS
	voice.set(&"stream", stream)
	voice.set(&"bus", bus)
	voice.set_meta(&"loops", event.loop)
	voice.connect(&"finished", _on_finished.bind(voice, event.handle))
	add_child(voice)
	_voices[event.handle] = voice
	_tune(voice, cue)
	voice.call(&"play", event.offset)


func _positional_voice(at: Variant) -> Node:
	if at is Vector3:
		return AudioStreamPlayer3D.new()
	return AudioStreamPlayer2D.new()


func _tune(voice: Node, cue: Dictionary) -> void:
	voice.set(&"volume_linear", cue.volume)
	voice.set(&"pitch_scale", max(cue.pitch, 0.01))
	if typeof(voice.get(&"position")) == typeof(cue.at):
		voice.set(&"position", cue.at)


func _on_finished(voice: Node, handle: int) -> void:
	if _voices.get(handle) == voice:
		if voice.get_meta(&"loops"):
			voice.call(&"play")
			return
		_voices.erase(handle)
	voice.queue_free()


func _fade_out(handle: int) -> void:
	if not _voices.has(handle):
		return
	var voice := _voices[handle]
	_voices.erase(handle)
	if voice.is_inside_tree():
		var fade := voice.create_tween().set_ignore_time_scale()
		fade.tween_property(voice, ^"volume_linear", 0.0, FADE_SECONDS)
		fade.tween_callback(voice.queue_free)
	else:
		voice.queue_free()
