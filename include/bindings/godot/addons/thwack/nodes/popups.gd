@tool
@icon("../icons/popups.svg")
class_name ThwackPopups
extends ThwackOutput
## Draws the numbers and the labels that rise from a hit, in 2D or 3D.

## Left empty, it is the theme's.
@export var font: Font
## At 0 it goes by the height of the viewport.
@export_range(0, 128, 1, "suffix:px") var font_size: int = 0
## Of the line round each letter.
@export var outline_color := Color(0, 0, 0, 0.8)
## What each label says. One that is not here says its own name.
@export var texts: Dictionary[StringName, String] = {close_call = "CLOSE"}
## The canvas layer that it draws on.
@export var layer: int = 1

var _popups: Array = []
var _shake := Transform2D()


## What a popup says. Override it for a format of your own. [param popup] has [code]amount[/code],
## [code]has_amount[/code] and [code]label[/code].
func _text_of(popup: Dictionary) -> String:
	var amount: float = popup.amount
	var id: int = popup.label
	if id == 0:
		return str(int(amount)) if amount == floorf(amount) else String.num(amount, 1)
	var label := ThwackRecord.Ids.name_among(id, texts.keys(), ThwackRecord.Ids.label_of(id))
	return tr(texts[label] if texts.has(label) else String(label))


func _show(view: ThwackBlock) -> void:
	_popups = ThwackRaw.view_popups(view)
	if _popups.is_empty():
		_rest()
		return
	_shake = ThwackCamera._flat_effect(_stage(), ThwackRaw.view_camera(view, 0))
	(_over_stage(layer, _make_canvas) as CanvasItem).queue_redraw()


func _rest() -> void:
	_hide_overlay()


func _make_canvas() -> Node:
	var canvas := Node2D.new()
	canvas.draw.connect(_draw_popups.bind(canvas))
	return canvas


# Every outline and then every letter, so that the renderer can join each into one call.
func _draw_popups(canvas: CanvasItem) -> void:
	if _world == null:
		return
	var face := font if font else ThemeDB.fallback_font
	var size := font_size if font_size > 0 else maxi(12, roundi(canvas.get_viewport_rect().size.y / 28))
	var placed: Array[Array] = []
	for popup: Dictionary in _popups:
		var at := _on_screen(popup, canvas.get_viewport())
		var turn: float = popup.rotation
		var scale: float = popup.scale
		if at.is_finite():
			var text := _text_of(popup)
			var corner := Vector2(-face.get_string_size(text, HORIZONTAL_ALIGNMENT_LEFT, -1, size).x / 2, 0)
			placed.append([Transform2D(turn, Vector2(scale, scale), 0, at), corner, text, popup.color])
	for is_outline: bool in [true, false]:
		for popup: Array in placed:
			var where: Transform2D = popup[0]
			var corner: Vector2 = popup[1]
			var text: String = popup[2]
			var color: Color = popup[3]
			canvas.draw_set_transform_matrix(where)
			if is_outline:
				color = Color(outline_color, outline_color.a * color.a)
				var width := maxi(2, size >> 2)
				canvas.draw_string_outline(face, corner, text, HORIZONTAL_ALIGNMENT_LEFT, -1, size, width, color)
			else:
				canvas.draw_string(face, corner, text, HORIZONTAL_ALIGNMENT_LEFT, -1, size, color)


# Not finite if it cannot be seen.
func _on_screen(popup: Dictionary, viewport: Viewport) -> Vector2:
	var at: Vector3 = popup.at
	if popup.follows != ThwackApi.NOBODY:
		var followed: int = popup.follows
		at += _world._director.place_of(followed)
	var camera := viewport.get_camera_3d()
	if not _world._space.is_solid:
		var flat: Vector2 = _world._space.in_game(at)
		return _shake * viewport.canvas_transform * flat
	var solid: Vector3 = _world._space.in_game(at)
	if camera == null or not solid.is_finite() or camera.is_position_behind(solid):
		return Vector2.INF
	return camera.unproject_position(solid)
