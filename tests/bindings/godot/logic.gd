extends "suite.gd"
# What needs no picture.

const HELD := {duration = 9.0, fall = 0.0}


func test_one_line_does_the_whole_hit() -> void:
	var attacker := sprite(Vector2(100, 100))
	var victim := sprite(Vector2(140, 100))
	var heard := []
	Thwack.cued.connect(func(event: Dictionary) -> void: heard.append(event), CONNECT_ONE_SHOT)
	await Thwack.step_began
	Thwack.play("heavy_hit", attacker, victim)
	await get_tree().create_timer(0).timeout
	equal(Thwack.look_of(victim).flash, Color.WHITE)
	equal(heard[0].cue.name, &"impact")
	equal(heard[0].cue.at, victim.position)
	check(Input.get_joy_vibration_strength(0).y > 0)
	equal(ThwackRaw.view_popups(Thwack._director.view).size(), 1)
	await frames()
	equal(Thwack.delta(), 0.0)
	await frames(7)
	check(Thwack.look_of(victim).offset.x > 0 and Thwack.look_of(attacker).offset.x < 0)
	equal([victim.position, victim.material == null, Engine.time_scale], [Vector2(140, 100), true, 1.0])
	await frames(60)
	equal(Input.get_joy_vibration_strength(0), Vector2.ZERO)


func test_the_weak_motor_is_the_high_one() -> void:
	Thwack.play(bundle_of({rumble = {low = 0.75, high = 0.25, duration = 1.0, fall = 0.0}}))
	await frames()
	equal(Input.get_joy_vibration_strength(0), Vector2(0.25, 0.75))
	get_tree().paused = true
	await frames()
	equal(Input.get_joy_vibration_strength(0), Vector2.ZERO)
	get_tree().paused = false


func test_every_preset_is_the_same_as_a_resource_and_as_a_file() -> void:
	for preset: Dictionary in ThwackRaw.list_presets():
		ResourceSaver.save(Thwack.bundle(preset.name), "user://preset.tres")
		var loaded: ThwackFeedback = ResourceLoader.load("user://preset.tres", "", 0)
		var prints := [loaded.block(), Thwack._library.find(preset.name)].map(
			func(block: ThwackBlock) -> int: return ThwackRaw.fingerprint(Thwack.state, [block])
		)
		check(prints[0] == prints[1], preset.name)
		equal(loaded.audit(), PackedStringArray())


# The file has every field of every Resource off its default. Godot drops a field that a script no
# longer has, so each must come back when the file is saved again.
func test_resources_that_release_2_0_saved_open_whole() -> void:
	var stored := load("res://godot-v1.tres")
	var sequence: ThwackBlock = stored.get_meta("sequence").block()
	equal(ThwackRaw.bundle_get_number(sequence, "beats[0].delay"), 0.125)
	equal(ThwackRaw.bundle_get_number(sequence, "beats[0].bundle.shake.duration"), 0.375)
	equal(ThwackRaw.bundle_get_text(stored.get_meta("tiers").block(), "high.flash.ease"), "steps(4)")

	ResourceSaver.save(stored, "user://again.tres")
	var ids := RegEx.create_from_string('Resource[(]"\\w+"[)]')
	var fields_of := func(path: String) -> Array:
		var lines := ids.sub(FileAccess.get_file_as_string(path), "", true).split("\n")
		return Array(lines).filter(func(line: String) -> bool: return " = " in line)
	var before: Array = fields_of.call("res://godot-v1.tres")
	var after: Array = fields_of.call("user://again.tres")
	check(before.size() > 250)
	for line: String in before:
		check(after.count(line) >= before.count(line), line)


func test_a_tuning_file_may_name_a_sound_of_the_games_own() -> void:
	for called: StringName in [&"only_in_a_file", &"Scuff", &"impact2"]:
		var path := "user://named_%s.toml" % called
		var file := FileAccess.open(path, FileAccess.WRITE)
		file.store_string('[bundles.jab]\nsounds = [{ id = "%s" }]' % called)
		file.close()
		var stream := AudioStreamWAV.new()
		Thwack.sounds.streams[called] = stream
		Thwack.load_tuning(path)
		var heard := []
		var listen := func(voice: Node) -> void: heard.append(voice.stream)
		Thwack.sounds.child_entered_tree.connect(listen)
		Thwack.play("jab")
		await frames(2)
		Thwack.sounds.child_entered_tree.disconnect(listen)
		equal(heard, [stream])
		Thwack.sounds.streams.clear()


func test_a_games_own_spelling_of_a_presets_name_comes_back_as_it_was_given() -> void:
	var heard := []
	var listen := func(event: Dictionary) -> void: heard.append(event.cue.name)
	Thwack.cued.connect(listen)
	Thwack.play(bundle_of({popup = {label = &"HEAL", duration = 1.0}, sounds = {id = &"heal"}}))
	Thwack.play(bundle_of({sounds = {id = &"Sting"}}))
	await frames(2)
	Thwack.cued.disconnect(listen)
	check(&"heal" in heard and &"Sting" in heard, str(heard))
	var popups := ThwackPopups.new()
	equal(popups._text_of({amount = 0.0, label = ThwackApi.Sfx.HEAL}), "HEAL")
	popups.free()


func test_an_edit_to_any_part_of_a_bundle_counts() -> void:
	var punch: ThwackBundle = Thwack.bundle("light_hit")
	var burst := ThwackBurst.new()
	burst.count = 7
	punch.block()
	punch.shake.amplitude = 11
	equal(ThwackRaw.bundle_get_number(punch.block(), "shake.amplitude"), 11.0)
	punch.bursts.append(burst)
	equal(ThwackRaw.bundle_get_number(punch.block(), "bursts[1].count"), 7.0)
	check("bursts" in punch.audit()[0], punch.audit())
	punch.shake.chance = 2
	refuses("shake.chance", punch.block)


func test_a_freed_node_is_forgotten_and_its_death_plays_on() -> void:
	var victim := sprite(Vector2(140, 100))
	var endless := Thwack.play("charge", victim)
	Thwack.play("heavy_hit", null, victim, {amount = 12})
	victim.queue_free()
	await frames(3)
	equal(Thwack._cast.bodies.size(), 0)
	equal(ThwackRaw.view_popups(Thwack._director.view)[0].amount, 12.0)
	check(ThwackRaw.view_particles(Thwack._director.view).size() > 0)
	await frames(90)
	check(not endless.is_playing())
	Thwack.play("light_hit", victim, sprite(Vector2()))


func test_an_actor_has_its_own_time() -> void:
	var bodies := [CharacterBody2D.new(), CharacterBody2D.new()]
	var animation := AnimationPlayer.new()
	var actor := ThwackActor.new()
	var changes := []
	animation.speed_scale = 2
	actor.frozen_changed.connect(changes.append)
	bodies[0].add_child(animation)
	bodies[0].add_child(actor)
	for body: CharacterBody2D in bodies:
		add_child(body)
	Thwack.play(bundle_of({target_pause = {duration = 3 / 60.0}}), null, bodies[0])
	var speeds := []
	for _step: int in 5:
		await Thwack.step_ended
		speeds.append(snappedf(animation.speed_scale, 0.001))
		for body: CharacterBody2D in bodies:
			body.velocity = Vector2(60, 0)
			Thwack.move_and_slide(body)
	equal(speeds, [0.0, 0.0, 0.0, 2.0, 2.0])
	equal(bodies.map(func(body: Node2D) -> int: return roundi(body.position.x)), [2, 5])
	equal(changes, [true, false])
	Thwack.slow_motion(0.5, 9)
	await frames(30)
	equal([snappedf(animation.speed_scale, 0.001), actor.delta()], [1.0, 0.5 / 60])
	for own: float in [1.0, 0.0]:  # Each is what the actor has just made it.
		Thwack.hit_pause(0.0 if own else 9.0)
		await frames(2)
		animation.speed_scale = own
		Thwack.reset()
		await frames(2)
		equal(animation.speed_scale, own)


func test_an_actor_keeps_its_pause_under_another_parent() -> void:
	var victim := sprite(Vector2())
	Thwack.hit_pause(9.0, victim)
	await frames()
	victim.reparent(sprite(Vector2()))
	await frames(2)
	equal(Thwack.time_scale(victim), 0.0)


func test_only_the_current_camera_listens() -> void:
	var cameras := [Camera2D.new(), Camera2D.new()]
	for camera: Camera2D in cameras:
		var listener := ThwackCamera.new()
		listener.reach = 500
		camera.position.x = 5000 * cameras.find(camera)
		camera.add_child(listener)
		add_child(camera)
	var kick := bundle_of({kick = {distance = 8.0, duration = 9.0, fall = 0.0}})
	kick.positional = true
	var felt := []
	for x: int in [0, 5000, 5000]:
		if felt.size() == 2:
			cameras.map(func(camera: Node) -> void: camera.free())
		await frames()
		Thwack.reset()
		Thwack.play(kick, Vector2(x, 0), {direction = Vector2.RIGHT})
		await frames()
		felt.append(ThwackRaw.view_camera(Thwack._director.view, 0).offset.length())
	equal(felt, [8.0, 0.0, 8.0])


func test_a_hud_and_a_portrait_leave_the_stage_to_the_game() -> void:
	var solid := Node3D.new()
	var hud := CanvasLayer.new()
	var portrait := SubViewport.new()
	portrait.size = Vector2i(16, 16)
	for node: Node in [solid, hud, portrait]:
		add_child(node)
	Thwack.play("explosion", solid)
	Thwack.play("ui_appear", sprite(Vector2(), Color.RED, hud))
	check(Thwack._space.is_solid)
	Thwack.play("ui_appear", sprite(Vector2(), Color.RED, portrait))
	equal(Thwack._space.stage, get_viewport())


func test_a_change_of_scene_ends_what_the_old_one_played() -> void:
	var runner := get_tree().current_scene
	var level := Node.new()
	get_tree().root.add_child(level)
	get_tree().current_scene = level
	await frames()
	var slow := Thwack.slow_motion(0.5, 9)
	get_tree().unload_current_scene()
	get_tree().current_scene = runner
	check(not slow.is_playing())


func test_one_actor_takes_options_and_its_direction_from_its_velocity() -> void:
	var runner := CharacterBody2D.new()
	runner.velocity = Vector2(0, -300)
	add_child(runner)
	var push := bundle_of({knockback = {distance = 8.0, duration = 9.0, fall = 0.0}})
	Thwack.play(push, runner, {strength = 0.5})
	await frames()
	equal(Thwack.look_of(runner).offset, Vector3(0, -4, 0))


func test_a_second_world_has_the_players_comfort_and_sounds() -> void:
	var menu := ThwackWorld.new()
	add_child(menu)
	Thwack.comfort.shake = 0.25
	Thwack.sounds.streams[&"click"] = AudioStreamWAV.new()
	equal(menu.comfort.shake, 0.25)
	var voices := []
	menu.sounds.child_entered_tree.connect(voices.append)
	menu.play("ui_press")
	await frames()
	equal(voices.size(), 1)
	Thwack.sounds.streams.clear()


func test_a_play_says_when_it_has_finished() -> void:
	var start: int = ThwackRaw.get_time(Thwack.state, null).tick_count
	await Thwack.play(bundle_of({screen_flash = {duration = 0.5}})).finished
	check(absi(ThwackRaw.get_time(Thwack.state, null).tick_count - start - 30) <= 1)
	var hero := sprite(Vector2())
	var held: ThwackPlay
	for _step: int in 40:
		await Thwack.step_began
		held = Thwack.sustain("charge", hero)
	check(held.is_playing())
	await held.finished


func test_a_binding_drives_a_property_and_gives_it_back() -> void:
	var lamp := sprite(Vector2())
	var binding := ThwackBinding.new()
	binding.parameter = &"glow"
	binding.property = "self_modulate"
	binding.at_full = Color.BLACK
	lamp.add_child(binding)
	var glow := Thwack.play(bundle_of({parameters = {id = &"glow", amount = 0.25}.merged(HELD)}))
	await frames()
	equal(lamp.self_modulate, Color(0.75, 0.75, 0.75))
	glow.stop()
	await frames(9)
	equal(lamp.self_modulate, Color.WHITE)


func test_a_sound_starts_once_and_a_loop_ends() -> void:
	var sounds := ThwackSounds.new()
	sounds.streams = {hum = AudioStreamGenerator.new()}
	sounds.is_positional = true
	add_child(sounds)
	var before := Thwack.snapshot()
	Thwack.unconfirmed = 8
	var hum: ThwackPlay
	for _attempt: int in 2:
		Thwack.restore(before)
		hum = Thwack.play(bundle_of({sounds = {id = &"hum", loop = INF, pitch = 2.0}}), Vector2(9, 8))
		await frames(2)
	equal(sounds.get_child_count(), 1)
	equal([sounds.get_child(0).pitch_scale, sounds.get_child(0).position], [2.0, Vector2(9, 8)])
	hum.stop()
	await frames(30)
	equal(sounds.get_child_count(), 0)
	Thwack.unconfirmed = 0


func test_a_close_call_pays_once_anywhere_in_a_large_level() -> void:
	for far: Vector2 in [Vector2(), Vector2(250000, -90000)]:
		var ship := sprite(far)
		var graze := ThwackGraze.new()
		var paid := []
		graze.grazed.connect(func(shot: Node, _closeness: float) -> void: paid.append(shot))
		ship.add_child(graze)
		var shots := [40, 5, 90].map(func(x: int) -> Node: return sprite(far + Vector2(x, -100)))
		for shot: Node in shots:
			shot.add_to_group(&"shots")
		for _step: int in 10:
			await Thwack.step_began
			for shot: Node2D in shots:
				shot.position.y += 20
		equal(paid, [shots[0]])
		ship.free()
	equal(Thwack.meters().close_calls, 2)
	check(not Thwack.spend_focus(ThwackApi.Boost.BURST))


func test_a_tuning_file_reloads_and_a_bad_one_changes_nothing() -> void:
	var write := func(text: String) -> void:
		FileAccess.open("user://feel.toml", FileAccess.WRITE).store_string(text)
	write.call("settings.trauma.decay = 3\n[bundles.Punch]\npreset = 'light_hit'\n")
	check(Thwack.load_tuning("user://feel.toml"))
	equal(ThwackRaw.get_settings(Thwack.state).trauma.decay, 3.0)
	write.call("[bundles.punch]\nshake = {amplitude = 9, duration = '1 s'}\n")
	await Thwack.tuning_reloaded
	equal(Thwack.bundle("punch").shake.amplitude, 9.0)
	check(is_equal_approx(snappedf(ThwackRaw.get_settings(Thwack.state).trauma.decay, 0.01), 1.2))
	write.call("[bundles.punch]\nshake.amplitud = 1\n")
	refuses("feel.toml:2", Thwack.load_tuning.bind("user://feel.toml"))
	equal(Thwack.bundle("punch").shake.amplitude, 9.0)


func test_springs_and_eases_follow_their_formulas() -> void:
	equal(ThwackEase.new("in_quad").sample(0.5), 0.25)
	var spring := ThwackSpring.new(0, 1)
	spring.set_target(0, 1)
	var copy := spring.duplicate()
	spring.snap(5)
	check(absf(copy.value(0.25) - (1 - (1 + PI / 2) * exp(-PI / 2))) < 0.001)
	check(spring.is_at_rest(0) and not copy.is_at_rest(0))


func test_comfort_is_the_players_own() -> void:
	Thwack.comfort.flash = 0
	var victim := sprite(Vector2())
	Thwack.play(bundle_of({flash = HELD}), null, victim)
	await frames()
	equal(Thwack.look_of(victim).flash.a, 0.0)


func test_each_mistake_is_named() -> void:
	var both := ThwackRaw.copy(Thwack.state)
	refuses("block of its own", func() -> void: ThwackRaw.view_init(both, both, 0))
	var before := Thwack.checksum()
	refuses('Did you mean "heavy_hit"', Thwack.play.bind("hevy_hit"))
	refuses("a name or a ThwackBundle", Thwack.play.bind(7))
	refuses("a Node2D, a Control or a Node3D", Thwack.play.bind("jump", self))
	refuses("a node or an int", Thwack.play.bind("jump", "hero"))
	refuses('no "damage". Allowed: ', Thwack.play.bind("jump", 1, 2, {damage = 3}))
	refuses("event.strength must be a number", Thwack.play.bind("jump", 1, 2, {strength = "a"}))
	refuses("at must be a Vector2", Thwack.play.bind("jump", 1, 2, {at = 5}))
	refuses("is NaN", Thwack.play.bind("jump", Vector2(NAN, 0)))
	refuses("trauma.decay", Thwack.configure.bind({trauma = {decay = -1}}))
	refuses("restart", Thwack.configure.bind({tick_rate = 30}))
	refuses("cannot read res://none.toml", Thwack.load_tuning.bind("res://none.toml"))
	refuses("what snapshot gave", Thwack.restore.bind(ThwackSnapshot.new()))
	refuses("8 numbers", Thwack.near_miss.bind({from = Vector2(), to = Vector2()}, [1, 2]))
	refuses("out_back", ThwackEase.new.bind("out_bak"))
	equal(Thwack.checksum(), before)
	refuses("child of a Camera2D", add_child.bind(ThwackCamera.new()))
	refuses("child of a Node2D", add_child.bind(ThwackActor.new()))
	refuses("Name the parameter", add_child.bind(ThwackBinding.new()))
	check("native library is version 10100" in ThwackWorld.Blocks.mismatch(10100))
