extends "suite.gd"
# What reaches the screen. SHOTS may name a folder to keep the pictures in.

const HELD := {duration = 9.0, fall = 0.0}
const RIGHT := {direction = Vector2.RIGHT}
const CENTRE := Vector2(160, 120)


# The first frame that is drawn from now on.
func picture(called: String) -> Image:
	await RenderingServer.frame_post_draw
	var image := get_viewport().get_texture().get_image()
	if OS.has_environment("SHOTS"):
		var file := "%s_%s.png" % [called, get_tree().physics_interpolation]
		image.save_png(OS.get_environment("SHOTS").path_join(file))
	return image


# The bounds of all that is about this colour.
func box_of(image: Image, color: Color) -> Rect2i:
	var box := Rect2i()
	for y: int in image.get_height():
		for x: int in image.get_width():
			var found := image.get_pixel(x, y)
			if absf(found.r - color.r) + absf(found.g - color.g) + absf(found.b - color.b) < 0.1:
				box = box.merge(Rect2i(x, y, 1, 1)) if box.has_area() else Rect2i(x, y, 1, 1)
	return box


func is_near(box: Rect2i, centre: Vector2, size: Vector2) -> void:
	var found := Rect2(box)
	var is_right := found.get_center().distance_to(centre) <= 1.5 and found.size.distance_to(size) <= 2
	check(is_right, "found %s, and wanted %s about %s" % [box, size, centre])


func in_both_modes(test: Callable) -> void:
	for interpolates: bool in [false, true]:
		get_tree().physics_interpolation = interpolates
		Thwack.restart()
		await test.call()
		for child: Node in get_children():
			child.free()
	get_tree().physics_interpolation = false


func box(at: Vector3) -> MeshInstance3D:
	var camera := Camera3D.new()
	camera.set_orthogonal(4.8, 0.1, 99)  # 50 pixels to the metre.
	camera.position.z = 9
	var shape := MeshInstance3D.new()
	shape.mesh = BoxMesh.new()
	shape.position = at
	shape.material_override = StandardMaterial3D.new()
	shape.material_override.albedo_color = Color.RED
	shape.material_override.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	add_child(camera)
	add_child(shape)
	return shape


func test_an_actor_moves_and_flashes_in_its_first_frame_and_is_then_as_it_was() -> void:
	await in_both_modes(
		func() -> void:
			var holder := Node2D.new()
			holder.transform = Transform2D(PI, Vector2(2, 2), 0, CENTRE)
			add_child(holder)
			var victim := sprite(Vector2(), Color.RED, holder)
			await frames(2)
			var hit := bundle_of({flash = HELD, knockback = {distance = 30.0}.merged(HELD)})
			var play := Thwack.play(hit, null, victim, RIGHT)
			is_near(box_of(await picture("actor"), Color.WHITE), CENTRE + Vector2(30, 0), Vector2(40, 40))
			play.stop()
			await frames(12)
			is_near(box_of(await picture("rested"), Color.RED), CENTRE, Vector2(40, 40))
	)


func test_a_moving_actor_keeps_pace_with_one_that_has_no_effect() -> void:
	await in_both_modes(
		func() -> void:
			var runners := [sprite(Vector2(20, 60)), sprite(Vector2(20, 120), Color.GREEN)]
			runners[0].add_child(ThwackActor.new())
			var run := func() -> void:
				for runner: Node2D in runners:
					runner.position.x += 12
			Thwack.step_began.connect(run)
			await frames(2)
			var push := bundle_of({knockback = {distance = 9.0, duration = 0.1, fall = 0.0}})
			Thwack.play(push, null, runners[0], {direction = Vector2.DOWN})
			for frame: int in 20:
				var image := await picture("pace")
				equal(box_of(image, Color.RED).position.x, box_of(image, Color.GREEN).position.x)
			Thwack.step_began.disconnect(run)
	)


func test_a_sprite_with_its_own_material_flashes_and_keeps_it() -> void:
	var victim := sprite(CENTRE)
	var shader := Shader.new()
	shader.code = "shader_type canvas_item; void fragment() { COLOR = vec4(0.0, COLOR.r, 0.0, 1.0); }"
	var green := ShaderMaterial.new()
	green.shader = shader
	victim.material = green
	is_near(box_of(await picture("before"), Color.GREEN), CENTRE, Vector2(20, 20))
	await frames()
	Thwack.play(bundle_of({flash = {color = Color(0, 0, 1, 0.5)}.merged(HELD)}), null, victim)
	is_near(box_of(await picture("own_material"), Color(0, 0.5, 0.5)), CENTRE, Vector2(20, 20))


func test_a_control_pops_about_its_centre_and_fades_and_trails() -> void:
	var panel := ColorRect.new()
	panel.color = Color.RED
	panel.position = Vector2(20, 20)
	panel.size = Vector2(40, 20)
	add_child(panel)
	var pop := {scale = Vector3(2, 2, 1)}.merged(HELD)
	Thwack.play(bundle_of({pop = pop, opacity = {to = 0.5}.merged(HELD)}), panel)
	var trail := {count = 1, spacing = 40.0, opacity = 0.5}.merged(HELD)
	Thwack.play(bundle_of({afterimages = trail}), sprite(CENTRE, Color.GREEN), null, RIGHT)
	var image := await picture("control")
	is_near(box_of(image, Color(0.5, 0, 0)), Vector2(40, 30), Vector2(80, 40))
	is_near(box_of(image, Color(0, 0.5, 0)), CENTRE - Vector2(40, 0), Vector2(20, 20))


func test_a_camera_in_2d_moves_zooms_and_rolls_at_once() -> void:
	await in_both_modes(
		func() -> void:
			var camera := Camera2D.new()
			camera.process_callback = Camera2D.CAMERA2D_PROCESS_PHYSICS
			camera.position = Vector2(500, 500)
			add_child(camera)
			sprite(Vector2(540, 500))
			await frames(2)
			var kick := {distance = 10.0}.merged(HELD)
			Thwack.play(bundle_of({kick = kick, zoom = {amount = 1.0}.merged(HELD)}), null, null, RIGHT)
			is_near(box_of(await picture("camera"), Color.RED), CENTRE + Vector2(60, 0), Vector2(40, 40))
			Thwack.restart()
			var roll := bundle_of({camera_turn = {angle = PI / 2}})
			roll.camera_turn.spring = ThwackSpringSettings.new()
			roll.camera_turn.spring.frequency = 0.05
			Thwack.play(roll, null, null, RIGHT)
			is_near(box_of(await picture("roll"), Color.RED), CENTRE - Vector2(0, 40), Vector2(20, 20))
			equal([camera.offset, camera.rotation, camera.zoom], [Vector2.ZERO, 0.0, Vector2.ONE])
	)


func test_an_actor_and_a_camera_in_3d() -> void:
	await in_both_modes(
		func() -> void:
			var victim := box(Vector3())
			await frames(2)
			var hit := bundle_of({flash = HELD, knockback = {distance = 50.0}.merged(HELD)})
			var play := Thwack.play(hit, null, victim, {direction = Vector3.UP})
			is_near(box_of(await picture("solid"), Color.WHITE), CENTRE - Vector2(0, 50), Vector2(50, 50))
			play.stop()
			await frames(12)
			var push := bundle_of({kick = {distance = 20.0}.merged(HELD), zoom = {amount = 1.0}.merged(HELD)})
			Thwack.play(push, victim, null, {direction = Vector3.RIGHT})
			is_near(box_of(await picture("lens"), Color.RED), CENTRE - Vector2(40, 0), Vector2(100, 100))
			equal(victim.position, Vector3())
	)


func test_sparks_and_numbers_are_drawn_at_the_hit_in_a_large_level_and_in_3d() -> void:
	var spark := {count = 1, duration = 9.0, speed = 0.0, size = 20.0, end_size = 20.0}
	spark.merge({color = Color.GREEN, end_color = Color.GREEN})
	var popup := {duration = 9.0, color = Color.BLUE, gap = 40.0, distance = 0.0}
	var hit := bundle_of({bursts = spark, popup = popup})
	var camera := Camera2D.new()
	camera.position = Vector2(300000, -70000)
	add_child(camera)
	var popups := ThwackPopups.new()
	popups.font_size = 20
	add_child(popups)
	for is_solid: bool in [false, true]:
		Thwack.reset()
		var victim: Node = box(Vector3(1, 0, 0)) if is_solid else sprite(camera.position + Vector2(50, 0))
		victim.hide()
		Thwack.play(hit, null, victim, {amount = 88})
		await frames(2)
		var image := await picture("sparks_in_3d" if is_solid else "sparks")
		is_near(box_of(image, Color.GREEN), CENTRE + Vector2(50, 0), Vector2(19, 19))
		var number := box_of(image, Color.BLUE)
		check(absi(number.get_center().x - 210) < 4 and absi(number.end.y - 80) < 4, number)


func test_the_screen_flashes_and_its_edges_darken() -> void:
	Thwack.play(bundle_of({screen_flash = {color = Color(0, 0, 1, 0.5)}.merged(HELD)}))
	equal(box_of(await picture("screen"), Color(0, 0, 0.5)), Rect2i(0, 0, 320, 240))
	Thwack.restart()
	sprite(Vector2(280, 120), Color.GREEN)
	var streak := {amount = 1.0}.merged(HELD)
	var red := {color = Color.RED}.merged(HELD)
	Thwack.play(bundle_of({vignette = red, speed_lines = streak, motion_blur = streak}))
	await frames(40)
	var image := await picture("vignette")
	check(image.get_pixel(1, 1).r > 0.9 and image.get_pixel(160, 120) == Color.BLACK)
	check(image.get_pixel(268, 120).g > 0.1, "the sprite is smeared")


func test_a_game_in_a_subviewport_gets_its_sparks_there() -> void:
	var frame := SubViewportContainer.new()
	var inner := SubViewport.new()
	frame.position = Vector2(100, 100)
	inner.size = Vector2i(100, 100)
	frame.add_child(inner)
	add_child(frame)
	var spark := {count = 1, duration = 9.0, speed = 0.0, size = 10.0, end_size = 10.0}
	spark.merge({color = Color.GREEN, end_color = Color.GREEN})
	Thwack.play(bundle_of({bursts = spark}), sprite(Vector2(30, 30), Color.RED, inner))
	await frames(2)
	is_near(box_of(await picture("subviewport"), Color.GREEN), Vector2(130, 130), Vector2(9, 9))


func test_a_pickup_flies_from_where_it_lay_to_its_collector() -> void:
	var coin := sprite(CENTRE + Vector2(100, 0))
	var hero := sprite(CENTRE, Color.TRANSPARENT)
	var flight := bundle_of({opacity = {to = 0.99}.merged(HELD)})
	flight.opacity.on = ThwackApi.Who.SOURCE
	flight.magnet = Thwack.bundle("collect").magnet
	Thwack.play(flight, coin, hero)
	is_near(box_of(await picture("lying"), Color.RED), coin.position, Vector2(20, 20))
	await frames(20)
	hero.position.y += 30
	is_near(box_of(await picture("collected"), Color.RED), hero.position, Vector2(20, 20))


func test_a_pickup_stays_at_its_collector_until_its_play_has_finished() -> void:
	var coin := sprite(CENTRE + Vector2(100, 0))
	var hero := sprite(CENTRE, Color.TRANSPARENT)
	var flight := bundle_of({pop = {duration = 2.0}})
	flight.magnet = Thwack.bundle("collect").magnet
	Thwack.play(flight, coin, hero)
	await frames(40)
	is_near(box_of(await picture("waiting"), Color.RED), hero.position, Vector2(20, 20))
	await frames(400)
	is_near(box_of(await picture("put back"), Color.RED), coin.position, Vector2(20, 20))


func test_no_effect_shows_what_is_past_a_cameras_limits() -> void:
	var level := sprite(CENTRE)
	level.scale = CENTRE / 10
	var camera := Camera2D.new()
	camera.position = CENTRE
	camera.limit_left = 0
	camera.limit_top = 0
	camera.limit_right = 320
	camera.limit_bottom = 240
	add_child(camera)
	sprite(CENTRE, Color.BLUE)
	var hit := bundle_of({kick = {distance = 16.0}.merged(HELD), zoom = {amount = -0.1}.merged(HELD)})
	Thwack.play(hit, RIGHT)
	var shown := await picture("limits")
	equal(box_of(shown, Color.RED), Rect2i(0, 0, 320, 240))
	check(absf(box_of(shown, Color.BLUE).get_center().x - CENTRE.x) > 12, "the kick still shows")
