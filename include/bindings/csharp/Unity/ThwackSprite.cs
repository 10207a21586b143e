#if UNITY_2021_3_OR_NEWER
using UnityEngine;

namespace Thwack.Unity
{
    /// <summary>Moves, squashes, fades and flashes an actor's sprite while it draws.</summary>
    /// <remarks>It draws no shear or afterimages, and flashes only a sprite whose draw mode is simple.</remarks>
    [RequireComponent(typeof(SpriteRenderer)), DisallowMultipleComponent]
    public sealed class ThwackSprite : ThwackOutput
    {
        [Tooltip("Draws a sprite's shape in one colour. Leave it empty for Unity's own GUI/Text Shader.")]
        public Material FlashMaterial;

        [SerializeField, Tooltip("The number that events give as their Source or Target, or -1 for one of its own.")]
        private long actor = -1;

        private static Material plainFlash;
        private static bool hasWarned;
        private static uint nextActor = 1u << 31;

        private uint? ownActor;  // Unity does not serialize it, so a copy of this object gets another.
        private ThwackFeel placedBy;
        private SpriteRenderer body;
        private SpriteRenderer flash;  // A sprite's own colour only darkens it, so this copy is drawn over it.
        private BorrowedPose pose;
        private Borrowed<Color> color;

        /// <summary>
        /// The number that events give as their Source or Target. Until it is set, it is one from 2^31 up that no other
        /// sprite has, which is placed in each step and forgotten when this is destroyed. One that the game sets is
        /// the game's to place and forget.
        /// </summary>
        public uint Actor
        {
            get => actor >= 0 ? (uint)actor : (ownActor ?? (ownActor = nextActor++)).Value;
            set => actor = value;
        }

        internal override void Step(ThwackFeel feel)
        {
            if (actor < 0)
            {
                feel.State.Place(Actor, transform.position.ToVec3());
                placedBy = feel;
            }
        }

        /// <inheritdoc/>
        protected override void OnEnable()
        {
            body = GetComponent<SpriteRenderer>();
            if (flash == null)
            {
                flash = new GameObject("Thwack flash").AddComponent<SpriteRenderer>();
                flash.transform.SetParent(transform, false);
                flash.enabled = false;
            }
            flash.sharedMaterial = FlashMaterial != null ? FlashMaterial : PlainFlash();
            base.OnEnable();
        }

        /// <inheritdoc/>
        protected override void Apply(FeelView frame)
        {
            ActorView look = frame.GetActor(Actor);
            pose.Move(transform, look.Offset.ToVector3(), look.Rotation, look.Scale.ToVector3());
            float opacity = look.IsVisible ? (float)look.Opacity : 0;
            if (opacity < 1)
            {
                Color own = body.color;
                body.color = Faded(own, opacity);
                color.Note(own, body.color);
            }
            if (look.Flash.A > 0 && body.enabled && flash.sharedMaterial != null)
            {
                flash.enabled = true;
                flash.color = Faded(look.Flash.ToColor(), body.color.a);
                flash.sprite = body.sprite;
                flash.flipX = body.flipX;
                flash.flipY = body.flipY;
                flash.sortingLayerID = body.sortingLayerID;
                flash.sortingOrder = body.sortingOrder + 1;
                flash.gameObject.layer = gameObject.layer;
            }
        }

        /// <inheritdoc/>
        protected override void Restore()
        {
            pose.Restore(transform);
            if (color.Ends(body.color))
            {
                body.color = color.Own;
            }
            if (flash != null)
            {
                flash.enabled = false;
            }
        }

        // Null in a build that has left the shader out.
        private static Material PlainFlash()
        {
            Shader shader = plainFlash == null ? Shader.Find("GUI/Text Shader") : null;
            if (shader != null)
            {
                plainFlash = new Material(shader);
            }
            if (plainFlash == null && !hasWarned)
            {
                hasWarned = true;
                Debug.LogWarning("This build has no GUI/Text Shader: give each ThwackSprite a FlashMaterial.");
            }
            return plainFlash;
        }

        private static Color Faded(Color whole, float opacity) =>
            new Color(whole.r, whole.g, whole.b, whole.a * opacity);

        private void OnDestroy()
        {
            if (flash != null)
            {
                Destroy(flash.gameObject);
            }
            ThwackFeel feel = placedBy != null ? placedBy : Source;
            if (ownActor.HasValue && feel != null)
            {
                feel.Despawn(ownActor.Value);
            }
        }
    }
}
#endif
