using System;

namespace Thwack
{
    /// <summary>All of a game's feel. Tick it once in each step, and keep a copy of it in each snapshot.</summary>
    /// <remarks>
    /// Times are seconds, and infinity is endless. Other numbers are rounded to 1/65,536, and lie within 32,768 of
    /// zero. An actor is any number that the game chooses, or null for nobody. A refused call throws a
    /// <see cref="ThwackException"/>, and changes nothing. Use each object from one thread at a time. Once the objects
    /// are made and the runtime has made each call once, only the calls that say so allocate. Disposing is optional.
    /// </remarks>
    public sealed partial class FeelState : IDisposable
    {
        /// <summary>In place of a player or a camera: all of them.</summary>
        public const int Everyone = Native.Everyone;

        /// <summary>In place of an event's player or camera: none of them.</summary>
        public const int NoOne = Native.NoOne;

        private readonly ulong capacityHash;
        private Native.Settings? untunedSettings;

        /// <summary>What is left out has the defaults.</summary>
        /// <param name="settings">How it behaves.</param>
        /// <param name="capacity">The rows in its tables. Give its presenter the same.</param>
        public FeelState(FeelSettings settings = null, FeelCapacity capacity = null)
        {
            Native.Settings wanted = FeelSettings.OrDefault(settings);
            Native.Sizes sizes = FeelCapacity.SizesOf(capacity);
            Block = new Block(nameof(FeelState), sizes.State);
            if (capacity == null)
            {
                Native.thwack_state_init(Block, Block.Size, ref wanted).Check();
            }
            else
            {
                Native.thwack_state_init_with(Block, Block.Size, ref wanted, ref capacity.Values).Check();
            }
            untunedSettings = settings?.Untuned;
            capacityHash = Snapshot.HashOf(GetCapacity());
            SnapshotBytes = Snapshot.SizeFor(sizes.State);
            MaxSaveBytes = (int)sizes.Save;
        }

        /// <summary>The version of the native library, even one that is refused: 1.2.3 is 10203.</summary>
        public static int LibraryVersion => Native.thwack_version();

        /// <summary>Whether nothing is playing or waiting to. Game logic must not branch on it.</summary>
        public bool IsAtRest
        {
            get
            {
                Native.thwack_get_at_rest(Block, out int atRest).Check();
                return atRest != 0;
            }
        }

        internal Block Block { get; }

        /// <summary>Lets go of its memory now, and not when it is collected.</summary>
        public void Dispose() => Block.Dispose();

        /// <summary>Allocates a copy of the settings, to change and give to <see cref="Configure"/>.</summary>
        public FeelSettings GetSettings()
        {
            var settings = new FeelSettings { Untuned = untunedSettings };
            Native.thwack_get_settings(Block, out settings.Values).Check();
            return settings;
        }

        /// <summary>Allocates a copy of the capacity that it was made with.</summary>
        public FeelCapacity GetCapacity()
        {
            var capacity = new FeelCapacity();
            Native.thwack_get_capacity(Block, out capacity.Values).Check();
            return capacity;
        }

        /// <summary>Changes the settings of a running state, except the seed. It refuses another tick rate.</summary>
        public void Configure(FeelSettings settings)
        {
            Native.thwack_configure(Block, ref Require.NotNull(settings, nameof(settings)).Values).CheckEdit(Block);
            untunedSettings = settings.Untuned;
        }

        /// <summary>Begins a new round. The clocks, the settings, the random stream and past sounds go on.</summary>
        public void Reset() => Native.thwack_reset(Block).CheckEdit(Block);

        /// <summary>From the game's own stream, which no effect draws from: 0 to one less than the bound.</summary>
        public uint RandomBelow(uint bound)
        {
            Native.thwack_random_below(Block, bound, out uint value).CheckEdit(Block);
            return value;
        }

        /// <summary>From the same stream: from low up to but not including high.</summary>
        public double RandomBetween(double low, double high)
        {
            Native.thwack_random_between(Block, low, high, out double value).CheckEdit(Block);
            return value;
        }

        /// <summary>How full a table is. It is named as in C++, such as "actor_effects".</summary>
        public TableUse GetTableUse(string table)
        {
            Native.thwack_get_table_use(Block, Require.Text(table, nameof(table)), out TableUse use).Check();
            return use;
        }

        // Time

        /// <summary>Call it once at the start of every step, frozen or not.</summary>
        public void Tick() => Native.thwack_tick(Block).CheckEdit(Block);

        /// <summary>This step as an actor has it, or with none as the world does.</summary>
        public StepTime GetTime(uint? actor = null)
        {
            Native.thwack_get_time(Block, Native.FromActor(actor), out StepTime time).Check();
            return time;
        }

        /// <summary>Freezes the world's next steps. Overlapping pauses take the later end.</summary>
        public void HitPause(double seconds) => Native.thwack_hit_pause(Block, seconds).CheckEdit(Block);

        /// <summary>Freezes one actor's next steps.</summary>
        public void ActorHitPause(uint? actor, double seconds) =>
            Native.thwack_actor_hit_pause(Block, Native.FromActor(actor), seconds).CheckEdit(Block);

        /// <summary>Freezes the world but for one actor. To exempt more, call it once for each.</summary>
        public void SuperFreeze(double seconds, uint? exempt = null)
        {
            long actor = Native.FromActor(exempt);
            Native.thwack_super_freeze(Block, seconds, ref actor, (UIntPtr)1).CheckEdit(Block);
        }

        /// <summary>Ends the world's pause and any super freeze, from the next step.</summary>
        public void ClearPause() => Native.thwack_clear_pause(Block).CheckEdit(Block);

        /// <summary>Ends one actor's own pause, from the next step.</summary>
        public void ClearActorPause(uint? actor) =>
            Native.thwack_clear_actor_pause(Block, Native.FromActor(actor)).CheckEdit(Block);

        /// <summary>Runs the world's clock at a share of its speed.</summary>
        public PlayHandle SlowMotion(double scale, double seconds)
        {
            Native.thwack_slow_motion(Block, scale, seconds, out PlayHandle play).CheckEdit(Block);
            return play;
        }

        // Plays

        /// <summary>Sets off a bundle, a sequence, or the tier that the event's amount picks.</summary>
        public PlayHandle Play(Feedback bundle, FeelEvent happened = default)
        {
            Block feedback = Require.NotNull(bundle, nameof(bundle)).Block;
            Native.thwack_play(Block, feedback, ref FeelEvent.Fill(ref happened), out PlayHandle play).CheckEdit(Block);
            return play;
        }

        /// <summary>
        /// Call it in each step for as long as the play should go on. It begins once, takes each call's strength,
        /// place, direction and pitch, and winds down when the calls stop.
        /// </summary>
        public PlayHandle Sustain(FeelBundle bundle, FeelEvent happened = default)
        {
            Block feedback = Require.NotNull(bundle, nameof(bundle)).Block;
            Native.thwack_sustain(Block, feedback, ref FeelEvent.Fill(ref happened), out PlayHandle play)
                .CheckEdit(Block);
            return play;
        }

        /// <summary>Whether a play is under way or waiting to be.</summary>
        public bool IsPlaying(PlayHandle play)
        {
            Native.thwack_is_playing(Block, play, out int isPlaying).Check();
            return isPlaying != 0;
        }

        /// <summary>In place of its event's, for all that is seen, felt or still to be heard.</summary>
        public void SetStrength(PlayHandle play, double strength) =>
            Native.thwack_set_strength(Block, play, strength).CheckEdit(Block);

        /// <summary>Gives a play another place. Particles that are in flight stay where they are.</summary>
        public void Move(PlayHandle play, Vec3 at) => Native.thwack_move(Block, play, at).CheckEdit(Block);

        /// <summary>Says where an actor is, in each step. A play with no place of its own is at its actor's.</summary>
        public void Place(uint? actor, Vec3 at) =>
            Native.thwack_place(Block, Native.FromActor(actor), at).CheckEdit(Block);

        /// <summary>Ends that play and no other. What is endless winds down over its fall.</summary>
        public void Stop(PlayHandle play) => Native.thwack_stop(Block, play).CheckEdit(Block);

        /// <summary>For an actor that has despawned: ends its effects, its pause and its loops.</summary>
        public void Forget(uint? actor) => Native.thwack_forget(Block, Native.FromActor(actor)).CheckEdit(Block);

        // Cameras

        /// <summary>To every camera. Trauma runs from 0 to 1, and a negative amount takes some away.</summary>
        public void AddTrauma(double amount) => Native.thwack_add_trauma(Block, amount).CheckEdit(Block);

        /// <summary>The same for one actor, which shakes on the spot.</summary>
        public void AddActorTrauma(uint? actor, double amount) =>
            Native.thwack_add_actor_trauma(Block, Native.FromActor(actor), amount).CheckEdit(Block);

        /// <summary>A camera's trauma, 0 to 1. Game logic must not branch on it.</summary>
        public double GetTrauma(int camera = 0)
        {
            Native.thwack_get_trauma(Block, camera, out double trauma).Check();
            return trauma;
        }

        /// <summary>An actor's trauma, 0 to 1. Game logic must not branch on it.</summary>
        public double GetActorTrauma(uint? actor)
        {
            Native.thwack_get_actor_trauma(Block, Native.FromActor(actor), out double trauma).Check();
            return trauma;
        }

        /// <summary>Where a camera is. It feels events in full up to inner units away, and none past outer.</summary>
        public void SetListener(int camera, Vec3 at, double inner, double outer) =>
            Native.thwack_set_listener(Block, camera, at, inner, outer).CheckEdit(Block);

        /// <summary>The velocity of what a camera follows, in units a second. It holds until the next call.</summary>
        public void Lead(int camera, Vec3 velocity) => Native.thwack_lead(Block, camera, velocity).CheckEdit(Block);

        /// <summary>Takes a camera's lead to nothing at once.</summary>
        public void CutLead(int camera = Everyone) => Native.thwack_cut_lead(Block, camera).CheckEdit(Block);

        /// <summary>For a game that subtracts this from all its positions: does the same to the state's.</summary>
        public void MoveOrigin(Vec3 origin) => Native.thwack_move_origin(Block, origin).CheckEdit(Block);

        // Cues

        /// <summary>Records a cue, for a <see cref="Presenter"/> to play once.</summary>
        public void Cue(FeelCue cue) => Native.thwack_cue(Block, ref FeelCue.Fill(ref cue)).CheckEdit(Block);

        /// <summary>Starts a loop, or updates the one with the same id, source, target and key.</summary>
        public void Loop(FeelCue cue) => Native.thwack_loop(Block, ref FeelCue.Fill(ref cue)).CheckEdit(Block);

        /// <summary>Ends the loop with the same id, source, target and key.</summary>
        public void StopLoop(FeelCue cue) => Native.thwack_stop_loop(Block, ref FeelCue.Fill(ref cue)).CheckEdit(Block);
    }
}
