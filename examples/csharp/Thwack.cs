// Thwack for C#: the one file that a Unity, Godot .NET or MonoGame project copies. It calls the library of thwack.h.
//
// - It needs C# 7.2 and .NET Standard 2.1, and has no unsafe code and no callbacks.
// - Make the objects before the first frame. After that nothing allocates, unless it says so or throws.
// - A call that is refused throws a ThwackException, and changes nothing.
// - Times are seconds, and double.PositiveInfinity is endless. Other doubles are rounded to 1/65,536, and held within
//   32,768 of zero.
// - An actor is any uint that the game chooses, or null for nobody. A call on nobody does nothing.
// - No other thread may use an object while one thread changes or disposes of it.

using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Text;

namespace Thwack
{
    /// <summary>All of a game's feel. Tick it once in each step, and keep a copy of it in each snapshot.</summary>
    public sealed class FeelState : IDisposable
    {
        /// <summary>In place of a player or a camera: all of them.</summary>
        public const int Everyone = -1;

        /// <summary>With no settings it has the defaults.</summary>
        public FeelState(FeelSettings settings = null)
        {
            Block = new Block(nameof(FeelState), Native.thwack_sizes().State);
            Native.Settings wanted = settings?.Values ?? Native.thwack_default_settings();
            Native.thwack_state_init(Block, Block.Size, ref wanted).Check();
        }

        /// <summary>The version of the native library: 1.2.3 is 10203.</summary>
        public static int LibraryVersion => Native.thwack_version();

        /// <summary>The bytes that <see cref="TakeSnapshot"/> writes.</summary>
        public static int SnapshotSize => Snapshot.SizeFor(Native.thwack_sizes().State);

        /// <summary>Bytes that are enough for any save.</summary>
        public static int MaxSaveSize => (int)Native.thwack_sizes().Save;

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
            var settings = new FeelSettings();
            Native.thwack_get_settings(Block, out settings.Values).Check();
            return settings;
        }

        /// <summary>Changes the settings of a running state, except the seed and the tick rate.</summary>
        public void Configure(FeelSettings settings) =>
            Native.thwack_configure(Block, ref Require.NotNull(settings, nameof(settings)).Values).CheckEdit(Block);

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

        /// <summary>How full a table is. Its name is one from docs/limits.md, such as "bursts".</summary>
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

        /// <summary>Sets off a bundle. The state keeps what it needs of it.</summary>
        public PlayHandle Play(FeelBundle bundle, FeelEvent happened = default)
        {
            Block feedback = Require.NotNull(bundle, nameof(bundle)).Block;
            Native.thwack_play(Block, feedback, ref FeelEvent.Fill(ref happened), out PlayHandle play).CheckEdit(Block);
            return play;
        }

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

        /// <summary>Records a cue, for a <see cref="CuePresenter"/> to play once.</summary>
        public void Cue(FeelCue cue) => Native.thwack_cue(Block, ref FeelCue.Fill(ref cue)).CheckEdit(Block);

        /// <summary>Starts a loop, or updates the one with the same id, source, target and key.</summary>
        public void Loop(FeelCue cue) => Native.thwack_loop(Block, ref FeelCue.Fill(ref cue)).CheckEdit(Block);

        /// <summary>Ends the loop with the same id, source, target and key.</summary>
        public void StopLoop(FeelCue cue) => Native.thwack_stop_loop(Block, ref FeelCue.Fill(ref cue)).CheckEdit(Block);

        // Near misses

        /// <summary>Pays a ship for each shot that it has just missed.</summary>
        /// <param name="ship">The ship through this step.</param>
        /// <param name="shots">The shots through this step.</param>
        /// <param name="rewards">Gets the rewards at its start. If given, it needs room for one a shot.</param>
        /// <param name="feedback">What each reward plays, in place of the preset "close_call".</param>
        /// <returns>How many shots paid.</returns>
        public int NearMissShots(NearMissShip ship, ReadOnlySpan<NearMissShot> shots,
            Span<NearMissReward> rewards = default, FeelBundle feedback = null)
        {
            Native.thwack_near_miss_shots(Block, ref NearMissShip.Fill(ref ship),
                ref MemoryMarshal.GetReference(shots), (UIntPtr)shots.Length, feedback?.Block ?? Block.None,
                ref MemoryMarshal.GetReference(rewards), (UIntPtr)rewards.Length, out UIntPtr paid).CheckEdit(Block);
            return (int)paid;
        }

        /// <summary>The same as <see cref="NearMissShots"/>, for lasers. One pays again after its cooldown.</summary>
        public int NearMissLasers(NearMissShip ship, ReadOnlySpan<NearMissLaser> lasers,
            Span<NearMissReward> rewards = default, FeelBundle feedback = null)
        {
            Native.thwack_near_miss_lasers(Block, ref NearMissShip.Fill(ref ship),
                ref MemoryMarshal.GetReference(lasers), (UIntPtr)lasers.Length, feedback?.Block ?? Block.None,
                ref MemoryMarshal.GetReference(rewards), (UIntPtr)rewards.Length, out UIntPtr paid).CheckEdit(Block);
            return (int)paid;
        }

        /// <summary>A player's FOCUS and RISK.</summary>
        public PlayerMeters GetMeters(int player)
        {
            Native.thwack_get_meters(Block, player, out PlayerMeters meters).Check();
            return meters;
        }

        /// <summary>Adds points to a player's FOCUS.</summary>
        public void AddFocus(int player, int points) => Native.thwack_add_focus(Block, player, points).CheckEdit(Block);

        /// <summary>Buys a boost. It is false, and spends nothing, if the player has too little FOCUS.</summary>
        public bool TrySpendFocus(int player, FocusBoost boost) =>
            Native.thwack_spend_focus(Block, player, boost).CheckEdit(Block, ThwackError.NotEnoughFocus);

        /// <summary>Raises a player's kill streak and restarts its timer.</summary>
        public void AddRisk(int player, int kills = 1) => Native.thwack_add_risk(Block, player, kills).CheckEdit(Block);

        // Snapshots, which are copies of the bytes and only for this build of the library

        /// <summary>Becomes a copy of another state. It is the quickest way to take or restore a snapshot.</summary>
        public void CopyFrom(FeelState source) => Block.CopyFrom(Require.NotNull(source, nameof(source)).Block.Bytes);

        /// <summary>Copies the state to the first <see cref="SnapshotSize"/> bytes of a buffer.</summary>
        public void TakeSnapshot(Span<byte> buffer) => Snapshot.Take(Block, buffer);

        /// <summary>
        /// Goes back to what <see cref="TakeSnapshot"/> wrote. It refuses bytes that are not a snapshot by accident,
        /// but is no defence against a forgery: send a save to another machine.
        /// </summary>
        public void RestoreSnapshot(ReadOnlySpan<byte> snapshot) => Snapshot.Restore(Block, snapshot);

        // Saves, checksums and fingerprints, which are those of the C++ API

        /// <summary>Writes a save for a file or another machine, and returns its size in bytes.</summary>
        public int Save(Span<byte> buffer)
        {
            Native.thwack_save(Block, ref Native.First(buffer), (UIntPtr)buffer.Length, out UIntPtr size).Check();
            return (int)size;
        }

        /// <summary>Reads a save from any release so far. Bytes after its end are ignored.</summary>
        public void Load(ReadOnlySpan<byte> save) => ReadSave(save).CheckEdit(Block);

        /// <summary>The same, but a save that is refused gives false and the reason.</summary>
        public bool TryLoad(ReadOnlySpan<byte> save, out ThwackError error)
        {
            Native.Result result = ReadSave(save);
            error = result.Error;
            return result.CheckEdit(Block, error);
        }

        /// <summary>A hash of the whole state.</summary>
        public ulong Checksum()
        {
            Native.thwack_checksum(Block, out ulong checksum).Check();
            return checksum;
        }

        /// <summary>A hash that no cosmetic can change. Netcode should compare this one.</summary>
        public ulong GameplayChecksum()
        {
            Native.thwack_gameplay_checksum(Block, out ulong checksum).Check();
            return checksum;
        }

        /// <summary>
        /// For peers to compare before a match: a hash of the version, the capacity, the settings and the bundles, in
        /// order. Like the other fingerprints, it allocates.
        /// </summary>
        public ulong Fingerprint(params FeelBundle[] bundles)
        {
            Native.thwack_fingerprint(Block, AddressesOf(bundles), (UIntPtr)bundles.Length, out ulong hash).Check();
            GC.KeepAlive(bundles);
            return hash;
        }

        /// <summary>A fingerprint of only what can change gameplay.</summary>
        public ulong GameplayFingerprint(params FeelBundle[] bundles)
        {
            Native.thwack_gameplay_fingerprint(Block, AddressesOf(bundles), (UIntPtr)bundles.Length, out ulong hash)
                .Check();
            GC.KeepAlive(bundles);
            return hash;
        }

        /// <summary>The same as <see cref="GameplayFingerprint"/>, without the seed.</summary>
        public ulong LobbyFingerprint(params FeelBundle[] bundles)
        {
            Native.thwack_lobby_fingerprint(Block, AddressesOf(bundles), (UIntPtr)bundles.Length, out ulong hash)
                .Check();
            GC.KeepAlive(bundles);
            return hash;
        }

        private static IntPtr[] AddressesOf(FeelBundle[] bundles) =>
            Array.ConvertAll(Require.NotNull(bundles, nameof(bundles)),
                bundle => Require.NotNull(bundle, nameof(bundles)).Block.Address);

        private Native.Result ReadSave(ReadOnlySpan<byte> save) =>
            Native.thwack_load(Block, ref Native.First(save), (UIntPtr)save.Length);
    }

    /// <summary>How a state behaves. A new one holds the defaults. Peers must agree on all of it.</summary>
    public sealed class FeelSettings
    {
        internal Native.Settings Values = Native.thwack_default_settings();

        /// <summary>Of every random choice.</summary>
        public ulong Seed { get => Values.Seed; set => Values.Seed = value; }

        /// <summary>Ticks a second, 1 to 1,000.</summary>
        public int TickRate { get => Values.TickRate; set => Values.TickRate = value; }

        /// <summary>1 to 4, or up to 8 if the library's capacity has them.</summary>
        public int Cameras { get => Values.Cameras; set => Values.Cameras = value; }

        /// <summary>The size of a pixel in the game's units: about 0.02 for a game in metres.</summary>
        public double Pixel { get => Values.Pixel; set => Values.Pixel = value; }

        /// <summary>The default is a screen's, where y runs down.</summary>
        public Vec3 Up { get => Values.Up; set => Values.Up = value; }

        /// <summary>Whether squash and bursts are flat or solid.</summary>
        public FeelSpace Space { get => Values.Space; set => Values.Space = value; }

        /// <summary>Whether an actor's pause waits out a super freeze that stops it.</summary>
        public bool PausesWait { get => Values.PausesWait != 0; set => Values.PausesWait = value ? 1 : 0; }

        /// <summary>Whether the offsets of actors and cameras are whole multiples of a pixel.</summary>
        public bool WholePixels { get => Values.WholePixels != 0; set => Values.WholePixels = value ? 1 : 0; }

        /// <summary>The clock on which the cameras' trauma runs.</summary>
        public FeelClock TraumaClock { get => Values.TraumaClock; set => Values.TraumaClock = value; }

        /// <summary>Trauma lost per second.</summary>
        public double TraumaDecay { get => Values.Trauma.Decay; set => Values.Trauma.Decay = value; }

        /// <summary>Pixels at full trauma.</summary>
        public Vec3 TraumaMaxOffset { get => Values.Trauma.MaxOffset; set => Values.Trauma.MaxOffset = value; }

        /// <summary>Radians at full trauma. Z is roll.</summary>
        public Vec3 TraumaMaxRotation { get => Values.Trauma.MaxRotation; set => Values.Trauma.MaxRotation = value; }

        /// <summary>Hertz.</summary>
        public double TraumaFrequency { get => Values.Trauma.Frequency; set => Values.Trauma.Frequency = value; }

        /// <summary>The shake is trauma to this power, 1 to 3.</summary>
        public int TraumaPower { get => Values.Trauma.Power; set => Values.Trauma.Power = value; }

        /// <summary>A camera that leads aims where its subject will be after this many seconds.</summary>
        public double LeadLookAhead { get => Values.Lead.LookAhead; set => Values.Lead.LookAhead = value; }

        /// <summary>Pixels that a camera may run ahead.</summary>
        public double LeadLimit { get => Values.Lead.Limit; set => Values.Lead.Limit = value; }

        /// <summary>Pixels a second below which a camera does not lead.</summary>
        public double LeadThreshold { get => Values.Lead.Threshold; set => Values.Lead.Threshold = value; }

        /// <summary>Of the spring that a lead moves on, in hertz.</summary>
        public double LeadFrequency
        {
            get => Values.Lead.Spring.Frequency;
            set => Values.Lead.Spring.Frequency = value;
        }

        /// <summary>Of that spring, as a ratio: under 1 it overshoots.</summary>
        public double LeadDamping { get => Values.Lead.Spring.Damping; set => Values.Lead.Spring.Damping = value; }

        /// <summary>That spring is at rest once it will stay this close to its target.</summary>
        public double LeadTolerance
        {
            get => Values.Lead.Spring.Tolerance;
            set => Values.Lead.Spring.Tolerance = value;
        }

        /// <summary>From a ship to a shot's edge, in the game's units. Any closer is a hit. By default 31 pixels.</summary>
        public double NearMissInner { get => Values.NearMiss.Inner; set => Values.NearMiss.Inner = value; }

        /// <summary>In the game's units. Any further pays nothing. By default 57 pixels.</summary>
        public double NearMissOuter { get => Values.NearMiss.Outer; set => Values.NearMiss.Outer = value; }

        /// <summary>Cuts the band to this many units left and right of the ship.</summary>
        public double NearMissAcross { get => Values.NearMiss.Across; set => Values.NearMiss.Across = value; }

        /// <summary>Seconds until a laser pays again.</summary>
        public double NearMissLaserCooldown
        {
            get => Values.NearMiss.LaserCooldown;
            set => Values.NearMiss.LaserCooldown = value;
        }

        /// <summary>When a shot pays.</summary>
        public NearMissPay NearMissPay { get => Values.NearMiss.Pay; set => Values.NearMiss.Pay = value; }

        /// <summary>Points in a full FOCUS meter, which near misses fill.</summary>
        public int FocusFull { get => Values.Focus.Full; set => Values.Focus.Full = value; }

        /// <summary>Points for each near miss.</summary>
        public int FocusReward { get => Values.Focus.Reward; set => Values.Focus.Reward = value; }

        /// <summary>Points that a burst costs.</summary>
        public int FocusBurstCost { get => Values.Focus.BurstCost; set => Values.Focus.BurstCost = value; }

        /// <summary>Points that a shield costs.</summary>
        public int FocusShieldCost { get => Values.Focus.ShieldCost; set => Values.Focus.ShieldCost = value; }

        /// <summary>Seconds that a burst lasts.</summary>
        public double FocusBurst { get => Values.Focus.Burst; set => Values.Focus.Burst = value; }

        /// <summary>Seconds that a shield lasts.</summary>
        public double FocusShield { get => Values.Focus.Shield; set => Values.Focus.Shield = value; }

        /// <summary>RISK, which quick kills fill, lapses this many seconds after the last one.</summary>
        public double RiskWindow { get => Values.Risk.Window; set => Values.Risk.Window = value; }

        /// <summary>Points in a full RISK meter.</summary>
        public int RiskFull { get => Values.Risk.Full; set => Values.Risk.Full = value; }

        /// <summary>Points for each kill.</summary>
        public int RiskPerKill { get => Values.Risk.PerKill; set => Values.Risk.PerKill = value; }
    }

    /// <summary>
    /// Everything that one event sets off. A field is named by its path, as in a tuning file: "shake.amplitude",
    /// "bursts[0].count". What changes a bundle returns that same bundle, so that calls can be chained.
    /// </summary>
    public sealed class FeelBundle : IDisposable
    {
        /// <summary>Starts as a preset, such as "heavy_hit", or with none with every channel off.</summary>
        public FeelBundle(string preset = null)
        {
            Block = new Block(nameof(FeelBundle), Native.thwack_sizes().Bundle);
            Native.thwack_bundle_init(Block, Block.Size, Require.TextOrNull(preset, nameof(preset))).Check();
        }

        internal Block Block { get; }

        /// <summary>Lets go of its memory now, and not when it is collected.</summary>
        public void Dispose() => Block.Dispose();

        /// <summary>For a field that is a number, an id or a time in seconds.</summary>
        public FeelBundle Set(string field, double value) =>
            Checked(Native.thwack_bundle_set_number(Block, Require.Text(field, nameof(field)), value));

        /// <summary>For a field that is a flag.</summary>
        public FeelBundle Set(string field, bool value) => Set(field, value ? 1 : 0);

        /// <summary>For a field that is a colour.</summary>
        public FeelBundle Set(string field, Rgba value) =>
            Checked(Native.thwack_bundle_set_color(Block, Require.Text(field, nameof(field)), value));

        /// <summary>For any field, as a tuning file spells it: "out_back", "#FFE0C0", "4 frames", "pickup".</summary>
        public FeelBundle Set(string field, string value) =>
            Checked(Native.thwack_bundle_set_text(Block, Require.Text(field, nameof(field)),
                Require.Text(value, nameof(value))));

        /// <summary>Reads a number, an id, a flag or a time in seconds. A sound that has no id gives -1.</summary>
        public double GetNumber(string field)
        {
            Native.thwack_bundle_get_number(Block, Require.Text(field, nameof(field)), out double value).Check();
            return value;
        }

        /// <summary>Makes this one do what another does too. Where both have a channel, the stronger stays.</summary>
        public FeelBundle Combine(FeelBundle other) =>
            Checked(Native.thwack_bundle_combine(Block, Require.NotNull(other, nameof(other)).Block));

        /// <summary>Becomes a copy of another bundle.</summary>
        public FeelBundle CopyFrom(FeelBundle source)
        {
            Block.CopyFrom(Require.NotNull(source, nameof(source)).Block.Bytes);
            return this;
        }

        private FeelBundle Checked(Native.Result result)
        {
            result.Check();
            return this;
        }
    }

    /// <summary>
    /// What to draw. Take it from a <see cref="ViewPresenter"/>, or make a plain one and update it in each frame. Once
    /// its state or its presenter has changed, reading it throws until it is updated again.
    /// </summary>
    public sealed class FeelView
    {
        // The native view points into these two blocks. Holding them keeps them from being collected.
        private Native.View view;
        private Block.Lease stateLease;
        private Block.Lease presenterLease;

        /// <summary>The moment that it reads, for the game's own springs.</summary>
        public ViewTime Time
        {
            get
            {
                Native.thwack_view_time(ref Open(), out ViewTime time).Check();
                return time;
            }
        }

        /// <summary>Becomes a plain view of a state, which remembers nothing of earlier frames.</summary>
        /// <param name="state">The state to read.</param>
        /// <param name="alpha">How far into the next tick to read, 0 to 1.</param>
        /// <param name="comfort">The player's preferences, if they are not the defaults.</param>
        public void Update(FeelState state, double alpha = 0, ComfortSettings comfort = null)
        {
            Block source = Require.NotNull(state, nameof(state)).Block;
            Native.Comfort liked = ComfortSettings.OrDefault(comfort);
            Native.thwack_view_init(ref view, source, alpha, ref liked).Check();
            stateLease = presenterLease = new Block.Lease(source);
        }

        /// <summary>How a camera moves.</summary>
        public CameraView GetCamera(int camera = 0)
        {
            Native.thwack_view_camera(ref Open(), camera, out CameraView look).Check();
            return look;
        }

        /// <summary>How an actor looks.</summary>
        public ActorView GetActor(uint? actor)
        {
            Native.thwack_view_actor(ref Open(), Native.FromActor(actor), out ActorView look).Check();
            return look;
        }

        /// <summary>The screen effects for one camera, or for all.</summary>
        public ScreenView GetScreen(int camera = FeelState.Everyone)
        {
            Native.thwack_view_screen(ref Open(), camera, out ScreenView look).Check();
            return look;
        }

        /// <summary>One of the game's own values, over every play. It is 0 at rest.</summary>
        public double GetParameter(uint id)
        {
            Native.thwack_view_parameter(ref Open(), id, out double value).Check();
            return value;
        }

        /// <summary>The same over the plays on one actor.</summary>
        public double GetActorParameter(uint id, uint? actor)
        {
            Native.thwack_view_actor_parameter(ref Open(), id, Native.FromActor(actor), out double value).Check();
            return value;
        }

        /// <summary>How hard a player's gamepad rumbles. A <see cref="RumblePresenter"/> gives commands.</summary>
        public RumbleMotors GetRumble(int player)
        {
            Native.thwack_view_rumble(ref Open(), player, out RumbleMotors motors).Check();
            return motors;
        }

        /// <summary>Writes as many of the actors that are not at rest as fit, and returns that part.</summary>
        public Span<ActorView> GetActors(Span<ActorView> buffer) =>
            buffer.Slice(0, Math.Min(Read(buffer), buffer.Length));

        /// <summary>Writes as many of the particles as fit, and returns that part of the buffer.</summary>
        public Span<ParticleView> GetParticles(Span<ParticleView> buffer) =>
            buffer.Slice(0, Math.Min(Read(buffer), buffer.Length));

        /// <summary>Writes as many of the popups as fit, and returns that part of the buffer.</summary>
        public Span<PopupView> GetPopups(Span<PopupView> buffer) =>
            buffer.Slice(0, Math.Min(Read(buffer), buffer.Length));

        /// <summary>How many actors are not at rest. It works out each, as reading them does.</summary>
        public int CountActors() => Read(default(Span<ActorView>));

        /// <summary>How many particles there are. It works out each, as reading them does.</summary>
        public int CountParticles() => Read(default(Span<ParticleView>));

        /// <summary>How many popups there are. It works out each, as reading them does.</summary>
        public int CountPopups() => Read(default(Span<PopupView>));

        internal void Present(Block presenter, Block source, int unconfirmed, double alpha, ComfortSettings comfort)
        {
            Native.Comfort liked = ComfortSettings.OrDefault(comfort);
            Native.thwack_view_presenter_update(presenter, source, unconfirmed, alpha, ref liked, ref view)
                .CheckEdit(presenter);
            stateLease = new Block.Lease(source);
            presenterLease = new Block.Lease(presenter);
        }

        // The reference points into this object, so a native call that takes it keeps both blocks alive too.
        internal ref Native.View Open()
        {
            stateLease.Check();
            presenterLease.Check();
            return ref view;
        }

        // These three return how many they wrote, or with a default span how many there are.

        private int Read(Span<ActorView> buffer)
        {
            Native.thwack_view_actors(ref Open(), ref MemoryMarshal.GetReference(buffer), (UIntPtr)buffer.Length,
                out UIntPtr count).Check(ThwackError.ShortBuffer);
            return (int)count;
        }

        private int Read(Span<ParticleView> buffer)
        {
            Native.thwack_view_particles(ref Open(), ref MemoryMarshal.GetReference(buffer), (UIntPtr)buffer.Length,
                out UIntPtr count).Check(ThwackError.ShortBuffer);
            return (int)count;
        }

        private int Read(Span<PopupView> buffer)
        {
            Native.thwack_view_popups(ref Open(), ref MemoryMarshal.GetReference(buffer), (UIntPtr)buffer.Length,
                out UIntPtr count).Check(ThwackError.ShortBuffer);
            return (int)count;
        }
    }

    /// <summary>One player's preferences, which peers need not share. Each scale is 1 at first, held to 0..4.</summary>
    public sealed class ComfortSettings
    {
        private Native.Comfort values = Native.thwack_default_comfort();

        /// <summary>Scales shakes and shudders, and the camera's kicks, punches and dips.</summary>
        public double Shake { get => values.Shake; set => values.Shake = value; }

        /// <summary>Scales zooms and pulls.</summary>
        public double Zoom { get => values.Zoom; set => values.Zoom = value; }

        /// <summary>Scales the opacity of flashes and vignettes. At 0 nothing blinks either.</summary>
        public double Flash { get => values.Flash; set => values.Flash = value; }

        /// <summary>Scales both motors.</summary>
        public double Rumble { get => values.Rumble; set => values.Rumble = value; }

        /// <summary>Scales camera lead, speed lines, motion blur and afterimages.</summary>
        public double Motion { get => values.Motion; set => values.Motion = value; }

        /// <summary>No part of the picture flashes more than three times in any second.</summary>
        public bool LimitFlashes { get => values.LimitFlashes != 0; set => values.LimitFlashes = value ? 1 : 0; }

        /// <summary>A presenter holds the screen's effects to that. It is on by default.</summary>
        public bool LimitScreen { get => values.LimitScreen != 0; set => values.LimitScreen = value ? 1 : 0; }

        /// <summary>Allocates one with no shake, zoom or motion, and faint, limited flashes.</summary>
        public static ComfortSettings ReducedMotion() =>
            new ComfortSettings { values = Native.thwack_reduced_motion() };

        internal static Native.Comfort OrDefault(ComfortSettings comfort) =>
            comfort?.values ?? Native.thwack_default_comfort();
    }

    /// <summary>Shows each effect from its first frame, and once. Keep it outside the snapshot.</summary>
    public sealed class ViewPresenter : IDisposable
    {
        private readonly Block block = new Block(nameof(ViewPresenter), Native.thwack_sizes().ViewPresenter);
        private readonly FeelView view = new FeelView();

        /// <summary>The tolerance is how many seconds old what is dropped when late may be, and still show.</summary>
        public ViewPresenter(double? tolerance = null)
        {
            Native.PresenterSettings settings = Native.thwack_default_presenter_settings();
            settings.Tolerance = tolerance ?? settings.Tolerance;
            Native.thwack_view_presenter_init(block, block.Size, ref settings).Check();
        }

        /// <summary>Running totals of effects.</summary>
        public ViewCounts Counts
        {
            get
            {
                Native.thwack_view_presenter_get_counts(block, out ViewCounts counts).Check();
                return counts;
            }
        }

        /// <summary>Lets go of its memory now, and not when it is collected.</summary>
        public void Dispose() => block.Dispose();

        /// <summary>Call it once in each drawn frame, after any resimulation.</summary>
        /// <param name="state">The state to show.</param>
        /// <param name="unconfirmed">How many of the latest ticks a rollback may still undo: 0 offline.</param>
        /// <param name="alpha">How far into the next tick to read, 0 to 1.</param>
        /// <param name="comfort">The player's preferences, if they are not the defaults.</param>
        /// <returns>The view to draw, which is the same object each time.</returns>
        public FeelView Update(FeelState state, int unconfirmed = 0, double alpha = 0, ComfortSettings comfort = null)
        {
            view.Present(block, Require.NotNull(state, nameof(state)).Block, unconfirmed, alpha, comfort);
            return view;
        }

        /// <summary>After a seek or a load: takes what is in the state to have been shown on time.</summary>
        public void Seek(FeelState state) =>
            Native.thwack_view_presenter_seek(block, Require.NotNull(state, nameof(state)).Block).CheckEdit(block);
    }

    /// <summary>
    /// Plays each sound once. Keep it outside the snapshot. The events that one call returns hold until the next.
    /// </summary>
    public sealed class CuePresenter : IDisposable
    {
        private readonly Block block = new Block(nameof(CuePresenter), Native.thwack_sizes().CuePresenter);
        private readonly CueEvent[] events = new CueEvent[Native.thwack_sizes().CueEvents];

        /// <summary>What is left out has the library's default.</summary>
        /// <param name="tolerance">Seconds old that a <see cref="LateCue.Drop"/> cue may be, and still start.</param>
        /// <param name="hold">Seconds that a cue which a correction removed may take to come back.</param>
        public CuePresenter(double? tolerance = null, double? hold = null)
        {
            Native.PresenterSettings settings = Native.thwack_default_presenter_settings();
            settings.Tolerance = tolerance ?? settings.Tolerance;
            settings.Hold = hold ?? settings.Hold;
            Native.thwack_cue_presenter_init(block, block.Size, ref settings).Check();
        }

        /// <summary>Running totals of cues.</summary>
        public CueCounts Counts
        {
            get
            {
                Native.thwack_cue_presenter_get_counts(block, out CueCounts counts).Check();
                return counts;
            }
        }

        /// <summary>Lets go of its memory now, and not when it is collected.</summary>
        public void Dispose() => block.Dispose();

        /// <summary>Call it once in each drawn frame, after any resimulation.</summary>
        /// <param name="state">The state to hear.</param>
        /// <param name="unconfirmed">How many of the latest ticks a rollback may still undo: 0 offline.</param>
        public ReadOnlySpan<CueEvent> Update(FeelState state, int unconfirmed = 0)
        {
            Native.thwack_cue_presenter_update(block, Require.NotNull(state, nameof(state)).Block, unconfirmed,
                ref events[0], (UIntPtr)events.Length, out UIntPtr count).Check();
            return new ReadOnlySpan<CueEvent>(events, 0, (int)count);
        }

        /// <summary>After a seek or a load: cancels what is unconfirmed and every loop, and plays no backlog.</summary>
        public ReadOnlySpan<CueEvent> Seek(FeelState state)
        {
            Native.thwack_cue_presenter_seek(block, Require.NotNull(state, nameof(state)).Block,
                ref events[0], (UIntPtr)events.Length, out UIntPtr count).Check();
            return new ReadOnlySpan<CueEvent>(events, 0, (int)count);
        }

        /// <summary>As a pause menu opens: cancels every loop. The next update starts them again.</summary>
        public ReadOnlySpan<CueEvent> Pause(FeelState state)
        {
            Native.thwack_cue_presenter_pause(block, Require.NotNull(state, nameof(state)).Block,
                ref events[0], (UIntPtr)events.Length, out UIntPtr count).Check();
            return new ReadOnlySpan<CueEvent>(events, 0, (int)count);
        }
    }

    /// <summary>
    /// Turns rumble into commands for gamepads. Keep it outside the snapshot. The commands that one call returns hold
    /// until the next.
    /// </summary>
    public sealed class RumblePresenter : IDisposable
    {
        private readonly Block block = new Block(nameof(RumblePresenter), Native.RumblePresenterSize);
        private readonly RumbleEvent[] events = new RumbleEvent[Native.MaxRumbleEvents];

        /// <summary>Starts with every motor still.</summary>
        public RumblePresenter() => Native.thwack_rumble_presenter_init(block).Check();

        /// <summary>Lets go of its memory now, and not when it is collected.</summary>
        public void Dispose() => block.Dispose();

        /// <summary>Call it once in each drawn frame, with the view that is drawn.</summary>
        public ReadOnlySpan<RumbleEvent> Update(FeelView view)
        {
            Native.thwack_rumble_presenter_update(block, ref Require.NotNull(view, nameof(view)).Open(),
                ref events[0], (UIntPtr)events.Length, out UIntPtr count).Check();
            return new ReadOnlySpan<RumbleEvent>(events, 0, (int)count);
        }

        /// <summary>As a pause menu opens: stops every motor. The next update starts them again.</summary>
        public ReadOnlySpan<RumbleEvent> Pause()
        {
            Native.thwack_rumble_presenter_pause(block, ref events[0], (UIntPtr)events.Length, out UIntPtr count)
                .Check();
            return new ReadOnlySpan<RumbleEvent>(events, 0, (int)count);
        }
    }

    /// <summary>An ease.</summary>
    public sealed class EaseCurve
    {
        private Native.Opaque curve;

        /// <summary>From a name such as "out_back", or a call such as "cubic_bezier(0.25, 0.1, 0.25, 1)".</summary>
        public EaseCurve(string text) =>
            Native.thwack_curve_init(ref curve, Require.Text(text, nameof(text))).Check();

        /// <summary>Its value at a progress, which is held to 0..1.</summary>
        public double Evaluate(double progress)
        {
            Native.thwack_ease(ref curve, progress, out double value).Check();
            return value;
        }
    }

    /// <summary>
    /// A spring, as a value for the game's own snapshot. It needs no update: each call gives it the time in seconds, on
    /// any one clock. The default one is at rest at 0. Keep it in a field that is not readonly, since a call on a
    /// property or on a readonly field changes only a copy.
    /// </summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct FeelSpring
    {
        private Native.Opaque spring;

        /// <summary>A spring at rest. What is left out has the library's default.</summary>
        /// <param name="value">Where it rests.</param>
        /// <param name="frequency">Hertz.</param>
        /// <param name="damping">A ratio: under 1 it overshoots.</param>
        /// <param name="tolerance">It is at rest once it will stay this close to its target.</param>
        public FeelSpring(double value, double? frequency = null, double? damping = null, double? tolerance = null)
        {
            Native.SpringSettings settings = Native.thwack_default_spring_settings();
            settings.Frequency = frequency ?? settings.Frequency;
            settings.Damping = damping ?? settings.Damping;
            settings.Tolerance = tolerance ?? settings.Tolerance;
            Native.thwack_spring_init(out Native.Opaque made, ref settings, value).Check();
            spring = made;
        }

        /// <summary>Gives it a new target. It keeps its position and its velocity.</summary>
        public void SetTarget(double now, double target)
        {
            Native.Opaque copy = Open();
            Native.thwack_spring_set_target(ref copy, now, target).Check();
            spring = copy;
        }

        /// <summary>Adds a velocity, in units a second.</summary>
        public void Kick(double now, double change)
        {
            Native.Opaque copy = Open();
            Native.thwack_spring_kick(ref copy, now, change).Check();
            spring = copy;
        }

        /// <summary>Jumps to a position and a velocity, from where it springs back to its target.</summary>
        public void Release(double now, double position, double velocity = 0)
        {
            Native.Opaque copy = Open();
            Native.thwack_spring_release(ref copy, now, position, velocity).Check();
            spring = copy;
        }

        /// <summary>Comes to rest at a position at once.</summary>
        public void Snap(double position)
        {
            Native.Opaque copy = Open();
            Native.thwack_spring_snap(ref copy, position).Check();
            spring = copy;
        }

        /// <summary>Where it is at a time. This changes none of its bytes.</summary>
        public SpringView Read(double now)
        {
            Native.Opaque copy = Open();
            Native.thwack_spring_read(ref copy, now, out SpringView look).Check();
            return look;
        }

        // A copy on the stack is aligned, even if the game packs the struct that holds the spring.
        private Native.Opaque Open() => spring.IsZero ? new FeelSpring(0).spring : spring;
    }

    /// <summary>Tuning files. The native library must be built with THWACK_C_TUNING.</summary>
    public static class TuningFile
    {
        private const int ErrorBytes = 8192;

        private static readonly ConditionalWeakTable<object, Laid> Earlier = new ConditionalWeakTable<object, Laid>();

        /// <summary>
        /// Lays a file over bundles, all or none. It allocates. Its exception lists mistakes. A later read starts again
        /// from what each bundle and the settings held before the first, so a line that is deleted gives that back.
        /// </summary>
        /// <param name="text">The TOML.</param>
        /// <param name="entries">The bundles to tune. The file must have the name of one that is blank.</param>
        /// <param name="settings">If they are given, they change where the file names one.</param>
        /// <param name="fileName">What each mistake calls the file.</param>
        /// <returns>A warning, with its line, for each thing in the file that can do nothing.</returns>
        public static string[] Read(string text, IEnumerable<TuningEntry> entries, FeelSettings settings = null,
            string fileName = null)
        {
            byte[] bytes = Encoding.UTF8.GetBytes(Require.NotNull(text, nameof(text)));
            var wanted = new List<TuningEntry>(Require.NotNull(entries, nameof(entries)));
            var found = new Native.TuningEntry[wanted.Count];
            var own = new List<Block>();
            var errors = new byte[ErrorBytes];
            settings = settings ?? new FeelSettings();
            Native.Settings[] values = { settings.Values };
            Span<byte> valueBytes = MemoryMarshal.AsBytes(new Span<Native.Settings>(values));
            byte[] ownValues = OwnOf(settings, valueBytes);
            ownValues.CopyTo(valueBytes);
            try
            {
                for (int i = 0; i < found.Length; i++)
                {
                    Block bundle = Require.NotNull(wanted[i], nameof(entries)).Bundle.Block;
                    own.Add(new Block(nameof(FeelBundle), (uint)bundle.Size));
                    own[i].CopyFrom(OwnOf(bundle, bundle.Bytes));
                    found[i].Bundle = bundle.Address;
                    found[i].Own = own[i].Address;
                    found[i].Name = Marshal.StringToCoTaskMemUTF8(wanted[i].Name);
                }
                Native.Result result = Native.thwack_read_tuning(ref Native.First(bytes), (UIntPtr)bytes.Length,
                    Require.TextOrNull(fileName, nameof(fileName)),
                    ref MemoryMarshal.GetReference(new Span<Native.TuningEntry>(found)), (UIntPtr)found.Length,
                    ref values[0], ref errors[0], (UIntPtr)errors.Length);
                if (result.Error == ThwackError.BadTuning)
                {
                    throw new ThwackException(result.Error, Native.ReadText(errors));
                }
                result.Check();
                settings.Values = values[0];
                Remember(settings, ownValues, valueBytes);
                for (int i = 0; i < found.Length; i++)
                {
                    wanted[i].From = found[i].From;
                    Remember(wanted[i].Bundle.Block, own[i].Bytes.ToArray(), wanted[i].Bundle.Block.Bytes);
                }
                return Native.ReadText(errors).Split('\n', StringSplitOptions.RemoveEmptyEntries);
            }
            finally
            {
                Array.ForEach(found, entry => Marshal.FreeCoTaskMem(entry.Name));
                own.ForEach(block => block.Dispose());
                GC.KeepAlive(wanted);
            }
        }

        // What the game has changed since the last read is its own from then on.
        private static byte[] OwnOf(object target, Span<byte> now) =>
            Earlier.TryGetValue(target, out Laid laid) && now.SequenceEqual(laid.Read) ? laid.Own : now.ToArray();

        private static void Remember(object target, byte[] own, Span<byte> read)
        {
            Laid laid = Earlier.GetValue(target, key => new Laid());
            laid.Own = own;
            laid.Read = read.ToArray();
        }

        // The bytes of a bundle or of settings, under a file and with it.
        private sealed class Laid
        {
            public byte[] Own, Read;
        }
    }

    /// <summary>A bundle to take from a tuning file.</summary>
    public sealed class TuningEntry
    {
        /// <summary>Pairs a name in the file with the bundle that it tunes.</summary>
        public TuningEntry(string name, FeelBundle bundle)
        {
            Name = Require.Text(name, nameof(name));
            Bundle = Require.NotNull(bundle, nameof(bundle));
        }

        /// <summary>Of a bundle, or of one tier, as in "blows.high".</summary>
        public string Name { get; }

        /// <summary>The bundle that a read tunes.</summary>
        public FeelBundle Bundle { get; }

        /// <summary>After a read, for a middle or a high tier: the least amount that picks it. For others, 0.</summary>
        public double From { get; internal set; }
    }

    /// <summary>A call was refused. The message names the call, the argument and the cause.</summary>
    public sealed class ThwackException : Exception
    {
        internal ThwackException(ThwackError error, string message) : base(message) => Error = error;

        /// <summary>Why it was refused.</summary>
        public ThwackError Error { get; }
    }

    // What goes in. The first three start as zeros, as every struct does, and take the library's defaults as soon as
    // they are set or used. So `new FeelEvent { Target = 2 }` has a strength of 1, and nobody as its source.

    /// <summary>What happened. What is not set has its default.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct FeelEvent
    {
        /// <summary>The <see cref="Amount"/> until it is set. Adding to it gives what adding to 0 would.</summary>
        public const double NoAmount = 1.0 / (1L << 40) / (1L << 40);

        private long source;
        private long target;
        private Vec3 at;
        private Vec3 direction;
        private double strength;
        private double amount;
        private uint key;
        private int player;
        private int camera;
        private int surface;
        private readonly uint check;
        private readonly int unused;

        /// <summary>The actor that did it.</summary>
        public uint? Source
        {
            get => Native.ToActor(Filled.source);
            set => Fill(ref this).source = Native.FromActor(value);
        }

        /// <summary>The actor that it was done to. With nobody, the target's channels play on the source.</summary>
        public uint? Target
        {
            get => Native.ToActor(Filled.target);
            set => Fill(ref this).target = Native.FromActor(value);
        }

        /// <summary>Where, in the game's units.</summary>
        public Vec3 At { get => Filled.at; set => Fill(ref this).at = value; }

        /// <summary>Of any length. At zero, channels that need one do nothing.</summary>
        public Vec3 Direction { get => Filled.direction; set => Fill(ref this).direction = value; }

        /// <summary>Scales every size. The default is 1.</summary>
        public double Strength { get => Filled.strength; set => Fill(ref this).strength = value; }

        /// <summary>Damage or score, exact up to 2^53. With <see cref="NoAmount"/> a popup needs a label.</summary>
        public double Amount { get => Filled.amount; set => Fill(ref this).amount = value; }

        /// <summary>Unique to this event, so that a correction can move it. 0 is none.</summary>
        public uint Key { get => Filled.key; set => Fill(ref this).key = value; }

        /// <summary>Whose gamepad rumbles, or <see cref="FeelState.Everyone"/>. The default is 0.</summary>
        public int Player { get => Filled.player; set => Fill(ref this).player = value; }

        /// <summary>Which one moves and shows the screen effects. The default is every camera.</summary>
        public int Camera { get => Filled.camera; set => Fill(ref this).camera = value; }

        /// <summary>0 to 255, handed on in each cue.</summary>
        public int Surface { get => Filled.surface; set => Fill(ref this).surface = value; }

        private FeelEvent Filled => check != 0 ? this : Native.thwack_default_event();

        internal static ref FeelEvent Fill(ref FeelEvent self)
        {
            self = self.Filled;
            return ref self;
        }
    }

    /// <summary>
    /// A sound, or anything else that a restore cannot take back. It is known by its id, source, target and key. What
    /// is not set has its default.
    /// </summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct FeelCue
    {
        private uint id;
        private int cutsOldest;
        private long source;
        private long target;
        private uint key;
        private readonly uint check;
        private Vec3 at;
        private double volume;
        private double pitch;
        private double length;
        private int variation;
        private int surface;
        private LateCue late;
        private int confirmedOnly;
        private CuePriority priority;
        private int copies;

        /// <summary>The game's own, or one of <see cref="PresetSounds"/>.</summary>
        public uint Id { get => Filled.id; set => Fill(ref this).id = value; }

        /// <summary>The actor that made it. Forgetting that actor ends its loops.</summary>
        public uint? Source
        {
            get => Native.ToActor(Filled.source);
            set => Fill(ref this).source = Native.FromActor(value);
        }

        /// <summary>The actor that it was done to.</summary>
        public uint? Target
        {
            get => Native.ToActor(Filled.target);
            set => Fill(ref this).target = Native.FromActor(value);
        }

        /// <summary>Names the event across a correction. 0 is none.</summary>
        public uint Key { get => Filled.key; set => Fill(ref this).key = value; }

        /// <summary>Where, in the game's units.</summary>
        public Vec3 At { get => Filled.at; set => Fill(ref this).at = value; }

        /// <summary>A factor. The default is 1.</summary>
        public double Volume { get => Filled.volume; set => Fill(ref this).volume = value; }

        /// <summary>A factor of the playback rate. The default is 1.</summary>
        public double Pitch { get => Filled.pitch; set => Fill(ref this).pitch = value; }

        /// <summary>Which take of the sound, 0 to 255.</summary>
        public int Variation { get => Filled.variation; set => Fill(ref this).variation = value; }

        /// <summary>Which set of takes, 0 to 255.</summary>
        public int Surface { get => Filled.surface; set => Fill(ref this).surface = value; }

        /// <summary>What to do if a correction reveals it late.</summary>
        public LateCue Late { get => Filled.late; set => Fill(ref this).late = value; }

        /// <summary>Whether it waits until no rollback can undo it.</summary>
        public bool ConfirmedOnly
        {
            get => Filled.confirmedOnly != 0;
            set => Fill(ref this).confirmedOnly = value ? 1 : 0;
        }

        /// <summary>A full table loses the lowest first. The default is normal.</summary>
        public CuePriority Priority { get => Filled.priority; set => Fill(ref this).priority = value; }

        /// <summary>The most of its id that play at once, up to 255, or 0 for any number.</summary>
        public int Copies { get => Filled.copies; set => Fill(ref this).copies = value; }

        /// <summary>Seconds for which it counts earlier copies as playing, held to 0..2.</summary>
        public double Length { get => Filled.length; set => Fill(ref this).length = value; }

        /// <summary>Whether, past its copies, it plays in place of the oldest.</summary>
        public bool CutsOldest { get => Filled.cutsOldest != 0; set => Fill(ref this).cutsOldest = value ? 1 : 0; }

        private FeelCue Filled => check != 0 ? this : Native.thwack_default_cue();

        internal static ref FeelCue Fill(ref FeelCue self)
        {
            self = self.Filled;
            return ref self;
        }
    }

    /// <summary>A player's ship through one step. What is not set has its default.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct NearMissShip
    {
        private Vec2 from;
        private Vec2 to;
        private long actor;
        private int player;
        private int shielded;
        private readonly uint check;
        private readonly int unused;

        /// <summary>Where it began the step, in the game's units.</summary>
        public Vec2 From { get => Filled.from; set => Fill(ref this).from = value; }

        /// <summary>Where it ended the step.</summary>
        public Vec2 To { get => Filled.to; set => Fill(ref this).to = value; }

        /// <summary>The target of the bundle that a reward plays.</summary>
        public uint? Actor
        {
            get => Native.ToActor(Filled.actor);
            set => Fill(ref this).actor = Native.FromActor(value);
        }

        /// <summary>Who is paid.</summary>
        public int Player { get => Filled.player; set => Fill(ref this).player = value; }

        /// <summary>Or invulnerable: it earns nothing.</summary>
        public bool IsShielded { get => Filled.shielded != 0; set => Fill(ref this).shielded = value ? 1 : 0; }

        private NearMissShip Filled => check != 0 ? this : Native.thwack_default_ship();

        internal static ref NearMissShip Fill(ref NearMissShip self)
        {
            self = self.Filled;
            return ref self;
        }
    }

    /// <summary>A shot through one step. The default one is an empty slot.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct NearMissShot
    {
        /// <summary>Places and sizes are in the game's units.</summary>
        public NearMissShot(uint slot, uint serial, Vec2 from, Vec2 to, double radius = 0, bool isHostile = true)
        {
            this = Defaults.Shot;
            Slot = slot;
            Serial = serial;
            From = from;
            To = to;
            Radius = radius;
            Hostile = isHostile ? 1 : 0;
        }

        /// <summary>Its index in the game's pool.</summary>
        public uint Slot { get; }

        /// <summary>Different each time that the slot is reused.</summary>
        public uint Serial { get; }

        /// <summary>Where it began the step.</summary>
        public Vec2 From { get; }

        /// <summary>Where it ended the step.</summary>
        public Vec2 To { get; }

        /// <summary>In the game's units.</summary>
        public double Radius { get; }

        /// <summary>One that is not, such as a friendly shot, is left out.</summary>
        public bool IsHostile => Hostile != 0;

        private int Hostile { get; }
        private uint Check { get; }
    }

    /// <summary>A capsule through one step. The default one is an empty slot.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct NearMissLaser
    {
        /// <summary>Places and sizes are in the game's units.</summary>
        public NearMissLaser(uint slot, uint serial, LaserSegment from, LaserSegment to, double radius = 0,
            bool isHostile = true)
        {
            this = Defaults.Laser;
            Slot = slot;
            Serial = serial;
            From = from;
            To = to;
            Radius = radius;
            Hostile = isHostile ? 1 : 0;
        }

        /// <summary>Its index in the game's pool, numbered apart from the shots'.</summary>
        public uint Slot { get; }

        /// <summary>Different each time that the slot is reused.</summary>
        public uint Serial { get; }

        /// <summary>Where it began the step.</summary>
        public LaserSegment From { get; }

        /// <summary>Where it ended the step.</summary>
        public LaserSegment To { get; }

        /// <summary>Half its width, in the game's units.</summary>
        public double Radius { get; }

        /// <summary>One that is not, such as a friendly laser, is left out.</summary>
        public bool IsHostile => Hostile != 0;

        private int Hostile { get; }
        private uint Check { get; }
    }

    // Plain values

    /// <summary>The line along the middle of a laser.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct LaserSegment
    {
        /// <summary>Both ends are in the game's units.</summary>
        public LaserSegment(Vec2 start, Vec2 end)
        {
            Start = start;
            End = end;
        }

        /// <summary>One end.</summary>
        public Vec2 Start { get; }

        /// <summary>The other.</summary>
        public Vec2 End { get; }
    }

    /// <summary>A place on a plane.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Vec2
    {
        /// <summary>From its parts.</summary>
        public Vec2(double x, double y)
        {
            X = x;
            Y = y;
        }

        /// <summary>Across.</summary>
        public double X { get; }

        /// <summary>Up or down, as <see cref="FeelSettings.Up"/> says.</summary>
        public double Y { get; }

        /// <inheritdoc/>
        public override string ToString() => FormattableString.Invariant($"({X}, {Y})");
    }

    /// <summary>A place, a direction, a scale or three angles.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Vec3
    {
        /// <summary>From its parts. A flat game leaves out the last.</summary>
        public Vec3(double x, double y, double z = 0)
        {
            X = x;
            Y = y;
            Z = z;
        }

        /// <summary>Across.</summary>
        public double X { get; }

        /// <summary>Up or down, as <see cref="FeelSettings.Up"/> says.</summary>
        public double Y { get; }

        /// <summary>Depth, or as an angle, roll.</summary>
        public double Z { get; }

        /// <inheritdoc/>
        public override string ToString() => FormattableString.Invariant($"({X}, {Y}, {Z})");
    }

    /// <summary>A colour, with straight alpha.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Rgba
    {
        /// <summary>From its parts.</summary>
        public Rgba(byte r, byte g, byte b, byte a = 255)
        {
            R = r;
            G = g;
            B = b;
            A = a;
        }

        /// <summary>Red.</summary>
        public byte R { get; }

        /// <summary>Green.</summary>
        public byte G { get; }

        /// <summary>Blue.</summary>
        public byte B { get; }

        /// <summary>Opacity: 0 is clear.</summary>
        public byte A { get; }

        /// <inheritdoc/>
        public override string ToString() => $"#{R:X2}{G:X2}{B:X2}{A:X2}";
    }

    /// <summary>Names one play, to stop it. It may be kept in the game's snapshot. The default names none.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct PlayHandle : IEquatable<PlayHandle>
    {
        /// <summary>For a game that has written the two halves out, and reads them back.</summary>
        public PlayHandle(uint gameplay, uint cosmetic)
        {
            Gameplay = gameplay;
            Cosmetic = cosmetic;
        }

        /// <summary>The half that names its pauses and slow motion.</summary>
        public uint Gameplay { get; }

        /// <summary>The half for the rest. Leave it out of a checksum that covers only gameplay.</summary>
        public uint Cosmetic { get; }

        /// <summary>Whether both name the same play.</summary>
        public static bool operator ==(PlayHandle left, PlayHandle right) => left.Equals(right);

        /// <summary>Whether they name different plays.</summary>
        public static bool operator !=(PlayHandle left, PlayHandle right) => !left.Equals(right);

        /// <inheritdoc/>
        public bool Equals(PlayHandle other) => Gameplay == other.Gameplay && Cosmetic == other.Cosmetic;

        /// <inheritdoc/>
        public override bool Equals(object obj) => obj is PlayHandle other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => unchecked((int)(Gameplay * 31 + Cosmetic));
    }

    // What comes out. Here as above, the properties that have no body are the C struct's fields, in its order.

    /// <summary>One step, as the world or an actor has it.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct StepTime
    {
        /// <summary>Ticks since the start.</summary>
        public long TickCount { get; }

        /// <summary>Seconds on the real clock.</summary>
        public double Now { get; }

        /// <summary>Seconds on the world's clock, which pauses and slows.</summary>
        public double WorldNow { get; }

        /// <summary>This step's seconds: 0 in a pause, and less in slow motion.</summary>
        public double DeltaTime { get; }

        /// <summary>The speed of time: 1 as a rule, and 0 in a pause.</summary>
        public double Scale { get; }

        /// <summary>Whether this step is frozen.</summary>
        public bool IsPaused => Paused != 0;

        private int Paused { get; }
        private int Unused { get; }
    }

    /// <summary>How full one of a state's tables is.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct TableUse
    {
        /// <summary>Rows that it has room for.</summary>
        public uint Capacity { get; }

        /// <summary>Rows in use.</summary>
        public uint Used { get; }

        /// <summary>Rows lost since the start.</summary>
        public uint Dropped { get; }
    }

    /// <summary>One near miss that paid.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct NearMissReward
    {
        /// <summary>The shot's or the laser's.</summary>
        public uint Slot { get; }

        /// <summary>The shot's or the laser's.</summary>
        public uint Serial { get; }

        /// <summary>The shot's closest point in this step, placed beside where the ship is now.</summary>
        public Vec2 At { get; }

        /// <summary>From the ship to the shot's edge, in the game's units.</summary>
        public double Distance { get; }

        /// <summary>0 at the outer radius and 1 at the inner.</summary>
        public double Closeness { get; }

        /// <summary>Who was paid.</summary>
        public int Player { get; }

        private int Unused { get; }
    }

    /// <summary>One player's meters.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct PlayerMeters
    {
        /// <summary>Near misses so far.</summary>
        public ulong CloseCalls { get; }

        /// <summary>0 to 1.</summary>
        public double Focus { get; }

        /// <summary>0 to 1.</summary>
        public double Risk { get; }

        /// <summary>Seconds left of a burst that FOCUS bought.</summary>
        public double BurstLeft { get; }

        /// <summary>Seconds left of a shield that FOCUS bought.</summary>
        public double ShieldLeft { get; }

        /// <summary>FOCUS in points.</summary>
        public int FocusPoints { get; }

        private int Unused { get; }
    }

    /// <summary>The moment that a view reads.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct ViewTime
    {
        /// <summary>Ticks since the start.</summary>
        public long TickCount { get; }

        /// <summary>Seconds on the real clock.</summary>
        public double Now { get; }

        /// <summary>Seconds on the world's clock, which pauses and slows.</summary>
        public double WorldNow { get; }
    }

    /// <summary>How a camera moves.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct CameraView
    {
        /// <summary>Add it to the camera's position, in the game's units.</summary>
        public Vec3 Offset { get; }

        /// <summary>Radians. Z is roll.</summary>
        public Vec3 Rotation { get; }

        /// <summary>A factor: above 1 is closer.</summary>
        public double Zoom { get; }

        /// <summary>The part of <see cref="Offset"/> that lies along the camera's own axes.</summary>
        public Vec3 LocalOffset { get; }

        /// <summary>The part that lies along the world's.</summary>
        public Vec3 WorldOffset { get; }
    }

    /// <summary>How an actor looks.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct ActorView
    {
        private readonly long actor;

        /// <summary>Whose look it is.</summary>
        public uint? Actor => Native.ToActor(actor);

        /// <summary>Add it to the sprite's position, in the game's units.</summary>
        public Vec3 Offset { get; }

        /// <summary>Factors of the sprite's size.</summary>
        public Vec3 Scale { get; }

        /// <summary>Radians.</summary>
        public Vec3 Rotation { get; }

        /// <summary>The xy, xz and yz terms of a squash that lies along no axis.</summary>
        public Vec3 Shear { get; }

        /// <summary>Its afterimages.</summary>
        public TrailView Trail { get; }

        /// <summary>0 to 1. Multiply the sprite's own by it.</summary>
        public double Opacity { get; }

        /// <summary>Seconds to take its animation back by, while it is shown a freeze that came late.</summary>
        public double Behind { get; }

        /// <summary>Draw it over the sprite.</summary>
        public Rgba Flash { get; }

        /// <summary>False while it blinks off.</summary>
        public bool IsVisible => Visible != 0;

        private int Visible { get; }
    }

    /// <summary>Afterimages. Copy i, from 1, lies i steps from the actor, and is fainter the further it is.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct TrailView
    {
        /// <summary>From one copy to the next, in the game's units.</summary>
        public Vec3 Step { get; }

        /// <summary>Of the nearest copy, 0 to 1.</summary>
        public double Opacity { get; }

        /// <summary>How many copies there are.</summary>
        public int Count { get; }

        private int Unused { get; }
    }

    /// <summary>What is drawn over the whole picture.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct ScreenView
    {
        /// <summary>Lines that suggest speed.</summary>
        public StreakView SpeedLines { get; }

        /// <summary>A smear of the picture.</summary>
        public StreakView MotionBlur { get; }

        /// <summary>Draw it over the picture.</summary>
        public Rgba Flash { get; }

        /// <summary>Draw it at the edges.</summary>
        public Rgba Vignette { get; }

        /// <summary>Draw it over all else.</summary>
        public Rgba Fade { get; }

        private int Unused { get; }
    }

    /// <summary>Speed lines, or motion blur.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct StreakView
    {
        /// <summary>0 to 1.</summary>
        public double Amount { get; }

        /// <summary>Of length 1, or zero for outwards from the centre.</summary>
        public Vec3 Direction { get; }
    }

    /// <summary>One particle.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct ParticleView
    {
        /// <summary>In the game's units.</summary>
        public Vec3 At { get; }

        /// <summary>Units a second, for drawing it as a streak.</summary>
        public Vec3 Velocity { get; }

        /// <summary>In the game's units.</summary>
        public double Size { get; }

        /// <summary>Through its life, 0 to 1.</summary>
        public double Progress { get; }

        /// <summary>Radians.</summary>
        public double Rotation { get; }

        private readonly long follows;

        /// <summary>Unless it is null, add this actor's position to <see cref="At"/>.</summary>
        public uint? Follows => Native.ToActor(follows);

        /// <summary>Its colour now.</summary>
        public Rgba Color { get; }

        /// <summary>Its burst's, to pick a sprite by.</summary>
        public uint Label { get; }

        /// <summary>In its burst. It never changes.</summary>
        public uint Index { get; }

        private int Unused { get; }
    }

    /// <summary>A number or a label that floats up.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct PopupView
    {
        /// <summary>In the game's units.</summary>
        public Vec3 At { get; }

        /// <summary>The event's, or a sum. It is 0 if there is none.</summary>
        public double Amount { get; }

        /// <summary>A factor of the text's size.</summary>
        public double Scale { get; }

        /// <summary>Through its life, 0 to 1.</summary>
        public double Progress { get; }

        /// <summary>Radians.</summary>
        public double Rotation { get; }

        private readonly long follows;

        /// <summary>Unless it is null, add this actor's position to <see cref="At"/>.</summary>
        public uint? Follows => Native.ToActor(follows);

        /// <summary>Already faded.</summary>
        public Rgba Color { get; }

        /// <summary>The game's own. By convention 0 shows the amount.</summary>
        public uint Label { get; }

        /// <summary>Its place in its stack.</summary>
        public uint Index { get; }

        private readonly int hasAmount;

        /// <summary>False for a label whose event had no amount.</summary>
        public bool HasAmount => hasAmount != 0;
    }

    /// <summary>Where a spring is.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct SpringView
    {
        /// <summary>Its position.</summary>
        public double Value { get; }

        /// <summary>Units a second.</summary>
        public double Velocity { get; }

        /// <summary>Where it will come to rest.</summary>
        public double Target { get; }

        /// <summary>Whether it has.</summary>
        public bool IsAtRest => AtRest != 0;

        private int AtRest { get; }
        private int Unused { get; }
    }

    /// <summary>A gamepad's two motors.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct RumbleMotors
    {
        /// <summary>The low-frequency one, 0 to 1.</summary>
        public double Low { get; }

        /// <summary>The high-frequency one, 0 to 1.</summary>
        public double High { get; }
    }

    /// <summary>A command for one gamepad.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct RumbleEvent
    {
        /// <summary>How hard each runs.</summary>
        public RumbleMotors Motors { get; }

        /// <summary>Seconds. Give it to the gamepad, so that a command that is never renewed runs out.</summary>
        public double Duration { get; }

        /// <summary>Whose gamepad.</summary>
        public int Player { get; }

        private int Unused { get; }
    }

    /// <summary>A command for the game's audio.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct CueEvent
    {
        /// <summary>What to do.</summary>
        public CuePhase Phase { get; }

        /// <summary>The same in every phase of one cue, and never 0.</summary>
        public uint Handle { get; }

        /// <summary>What to play.</summary>
        public FeelCue Cue { get; }

        /// <summary>Seconds since it happened.</summary>
        public double Age { get; }

        /// <summary>Seconds into the sound at which to begin.</summary>
        public double Offset { get; }

        /// <summary>The tick count at which it happened. 0 for a loop.</summary>
        public long Tick { get; }

        /// <summary>Whether it plays until it is cancelled.</summary>
        public bool IsLoop => Loop != 0;

        private int Loop { get; }

        /// <summary>For a start that cuts the oldest: the handle of the voice to cut, or 0.</summary>
        public uint Replaces { get; }
    }

    /// <summary>Running totals of effects.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct ViewCounts
    {
        /// <summary>Shown from their first frame after their time.</summary>
        public ulong Late { get; }

        /// <summary>Never shown.</summary>
        public ulong TooLate { get; }

        /// <summary>Found again after a correction, and so not shown twice.</summary>
        public ulong Moved { get; }

        /// <summary>Shown, and then missed after a correction.</summary>
        public ulong Undone { get; }

        /// <summary>Counts frames: those in which a table had more rows than the presenter has room for.</summary>
        public ulong Overfull { get; }
    }

    /// <summary>Running totals of cues.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct CueCounts
    {
        /// <summary>Events of <see cref="CuePhase.Start"/>.</summary>
        public ulong Started { get; }

        /// <summary>Events of <see cref="CuePhase.Cancel"/>.</summary>
        public ulong Cancelled { get; }

        /// <summary>Events of <see cref="CuePhase.Confirm"/>.</summary>
        public ulong Confirmed { get; }

        /// <summary><see cref="LateCue.Drop"/> cues that never started.</summary>
        public ulong TooLate { get; }

        /// <summary>Came and went between two updates, or found the presenter full.</summary>
        public ulong Missed { get; }
    }

    // Names for numbers

    /// <summary>Why a call was refused.</summary>
    public enum ThwackError
    {
        /// <summary>It was not.</summary>
        None = 0,
        /// <summary>A setting is out of range.</summary>
        BadSetting = 1,
        /// <summary>The bytes do not begin as a save does.</summary>
        NotASave = 2,
        /// <summary>The save or the snapshot is cut short.</summary>
        Truncated = 3,
        /// <summary>The save or the snapshot fails its integrity check.</summary>
        Damaged = 4,
        /// <summary>A later release wrote the save.</summary>
        NewerVersion = 5,
        /// <summary>The save has more rows than this capacity holds.</summary>
        TooLarge = 6,
        /// <summary>The save is whole, but no state could have written it.</summary>
        InvalidState = 7,
        /// <summary>The meter holds less than the cost.</summary>
        NotEnoughFocus = 8,
        /// <summary>The state has no player with that number.</summary>
        NoSuchPlayer = 9,
        /// <summary>The native library was given a null pointer.</summary>
        NullPointer = 100,
        /// <summary>A span does not lie where its type may.</summary>
        Misaligned = 101,
        /// <summary>A buffer has too little room.</summary>
        ShortBuffer = 102,
        /// <summary>A field holds another type of value.</summary>
        WrongType = 103,
        /// <summary>No preset, field, table or ease has that name.</summary>
        UnknownName = 104,
        /// <summary>A number is NaN.</summary>
        NotANumber = 105,
        /// <summary>A number or a text is not one that is allowed there.</summary>
        BadValue = 106,
        /// <summary>The view has not been updated since its state or its presenter changed.</summary>
        StaleView = 107,
        /// <summary>The tuning file has mistakes.</summary>
        BadTuning = 108,
        /// <summary>The native library was built without tuning files.</summary>
        NotBuilt = 109,
    }

    /// <summary>What to do about a cue. Each start ends in one cancel or one confirm.</summary>
    public enum CuePhase
    {
        /// <summary>Play it.</summary>
        Start,
        /// <summary>Its time, place, volume or pitch has changed.</summary>
        Update,
        /// <summary>It did not happen after all, or a loop has ended. Fade it out.</summary>
        Cancel,
        /// <summary>No rollback can undo it. Let it play on.</summary>
        Confirm,
    }

    /// <summary>What becomes of a cue that a correction reveals late.</summary>
    public enum LateCue
    {
        /// <summary>It plays from its beginning.</summary>
        Play,
        /// <summary>It begins as far in as it is old.</summary>
        Seek,
        /// <summary>It never starts, once it is older than the presenter's tolerance.</summary>
        Drop,
    }

    /// <summary>A full table loses the lowest first.</summary>
    public enum CuePriority
    {
        /// <summary>Such as a footstep.</summary>
        Low,
        /// <summary>Most sounds.</summary>
        Normal,
        /// <summary>Such as the player being hurt.</summary>
        High,
        /// <summary>Such as a death.</summary>
        Critical,
    }

    /// <summary>Whether squash and bursts are flat or solid.</summary>
    public enum FeelSpace
    {
        /// <summary>2D.</summary>
        Plane,
        /// <summary>3D.</summary>
        Volume,
    }

    /// <summary>A clock that an effect runs on.</summary>
    public enum FeelClock
    {
        /// <summary>It never pauses or slows.</summary>
        Real,
        /// <summary>It pauses and slows with the world.</summary>
        World,
        /// <summary>It also pauses with one actor.</summary>
        Actor,
    }

    /// <summary>When a near miss pays.</summary>
    public enum NearMissPay
    {
        /// <summary>In the first step that the shot is in the band.</summary>
        OnEntry,
        /// <summary>As it leaves the band, if it never came close enough to hit.</summary>
        OnExit,
        /// <summary>The default: as on entry, but not while its course leads close enough to hit.</summary>
        OnMiss,
    }

    /// <summary>What FOCUS buys.</summary>
    public enum FocusBoost
    {
        /// <summary>See <see cref="PlayerMeters.BurstLeft"/>.</summary>
        Burst,
        /// <summary>See <see cref="PlayerMeters.ShieldLeft"/>.</summary>
        Shield,
    }

    /// <summary>The ids of the presets' sounds. Keep the game's own below these.</summary>
    public static class PresetSounds
    {
        /// <summary>A blow lands.</summary>
        public const uint Impact = 0x7A000000;
        /// <summary>The cry of whoever is hit.</summary>
        public const uint Voice = Impact + 1;
        /// <summary>The place answers a blow.</summary>
        public const uint Surroundings = Impact + 2;
        /// <summary>The weight under a heavy blow.</summary>
        public const uint HeavyLayer = Impact + 3;
        /// <summary>An explosion.</summary>
        public const uint Blast = Impact + 4;
        /// <summary>A boss attacks.</summary>
        public const uint Roar = Impact + 5;
        /// <summary>A boss reels.</summary>
        public const uint Stagger = Impact + 6;
        /// <summary>A landing.</summary>
        public const uint Thud = Impact + 7;
        /// <summary>A weapon swings.</summary>
        public const uint Swing = Impact + 8;
        /// <summary>An attack is coming.</summary>
        public const uint WindUp = Impact + 9;
        /// <summary>A heavy attack lands.</summary>
        public const uint Contact = Impact + 10;
        /// <summary>A quick move through the air.</summary>
        public const uint Whoosh = Impact + 11;
        /// <summary>Feet scrape.</summary>
        public const uint Scuff = Impact + 12;
        /// <summary>A step.</summary>
        public const uint Footstep = Impact + 13;
        /// <summary>Something is collected.</summary>
        public const uint Pickup = Impact + 14;
        /// <summary>The player takes damage.</summary>
        public const uint Hurt = Impact + 15;
        /// <summary>The player heals.</summary>
        public const uint Heal = Impact + 16;
        /// <summary>The player dies.</summary>
        public const uint Sting = Impact + 17;
        /// <summary>A button is pressed.</summary>
        public const uint Click = Impact + 18;
        /// <summary>A near miss. It is also the label of its popup.</summary>
        public const uint CloseCall = Impact + 19;
        /// <summary>The loop of a charge.</summary>
        public const uint Charge = Impact + 20;
        /// <summary>One beat of a heart.</summary>
        public const uint Heartbeat = Impact + 21;
    }

    // The rest is not for the game to use.

    internal static class Require
    {
        public static T NotNull<T>(T argument, string name) where T : class =>
            argument ?? throw new ArgumentNullException(name);

        public static string Text(string argument, string name) => TextOrNull(NotNull(argument, name), name);

        // The library would take the text to end at a NUL, and so read another name than the one that was given.
        public static string TextOrNull(string argument, string name) =>
            argument == null || argument.IndexOf('\0') < 0
                ? argument
                : throw new ThwackException(ThwackError.BadValue, $"{name} holds a NUL character.");
    }

    // Asked for once, since a game makes these by the thousand.
    internal static class Defaults
    {
        public static readonly NearMissShot Shot = Native.thwack_default_shot();
        public static readonly NearMissLaser Laser = Native.thwack_default_laser();

        // With this, they are asked for at their first use. Without it, that may come before a resolver is set.
        static Defaults()
        {
        }
    }

    // The bytes of one native object. They are pinned for its whole life, since views point into them. They lie in a
    // managed array, since that can be copied with no unsafe code.
    internal sealed class Block : SafeHandle
    {
        // For a native pointer that may be NULL.
        public static readonly Block None = new Block();
        // For one that may not, though no byte is read or written.
        public static readonly byte[] Spare = new byte[1];

        private const int Alignment = 8;

        private readonly string owner;
        private readonly int start;
        private readonly int length;
        private byte[] array;
        private GCHandle pin;
        private long edits;

        // With this, the two above are made with the first block. Without it, they may be made in a frame.
        static Block()
        {
        }

        public Block(string owner, uint size) : base(IntPtr.Zero, true)
        {
            this.owner = owner;
            length = LengthFor(size);
            array = new byte[length + Alignment - 1];
            pin = GCHandle.Alloc(array, GCHandleType.Pinned);
            IntPtr first = pin.AddrOfPinnedObject();
            start = (int)(-first.ToInt64() & (Alignment - 1));
            SetHandle(first + start);
        }

        public Block() : base(IntPtr.Zero, false)
        {
        }

        public override bool IsInvalid => handle == IntPtr.Zero;

        public UIntPtr Size => (UIntPtr)length;

        public Span<byte> Bytes => new Span<byte>(Open().array, start, length);

        // The caller must keep the block alive for as long as it uses this.
        public IntPtr Address => Open().handle;

        public static int LengthFor(uint size) => ((int)size + Alignment - 1) / Alignment * Alignment;

        // For when the bytes have changed.
        public void EndLeases() => edits++;

        public void CopyFrom(ReadOnlySpan<byte> source)
        {
            source.CopyTo(Bytes);
            EndLeases();
        }

        protected override bool ReleaseHandle()
        {
            pin.Free();
            array = null;
            return true;
        }

        private Block Open() => IsClosed ? throw new ObjectDisposedException(owner) : this;

        // The right to read a block as it is now. The native check of a view is not enough: it follows the view's
        // pointer, and does not notice a restore to the same tick.
        public readonly struct Lease
        {
            private readonly Block block;
            private readonly long edits;

            public Lease(Block block)
            {
                this.block = block;
                edits = block.edits;
            }

            public void Check()
            {
                if (block == null)
                {
                    throw new ThwackException(ThwackError.StaleView, "The view is of nothing yet: call Update.");
                }
                if (block.Open().edits != edits)
                {
                    throw new ThwackException(ThwackError.StaleView,
                        $"The view's {block.owner} has changed since the view was made: call Update again.");
                }
            }
        }
    }

    // A state's bytes, and then a hash of them. The native code trusts the counts in a state, so a buffer that was
    // never filled, or has been written over, must not get into one.
    internal static class Snapshot
    {
        public static int SizeFor(uint stateSize) => Block.LengthFor(stateSize) + sizeof(ulong);

        public static void Take(Block state, Span<byte> buffer)
        {
            Span<byte> bytes = state.Bytes;
            CheckLength(buffer.Length, bytes.Length, ThwackError.ShortBuffer);
            bytes.CopyTo(buffer);
            BitConverter.TryWriteBytes(buffer.Slice(bytes.Length), Hash(bytes));
        }

        public static void Restore(Block state, ReadOnlySpan<byte> snapshot)
        {
            int length = state.Bytes.Length;
            CheckLength(snapshot.Length, length, ThwackError.Truncated);
            ReadOnlySpan<byte> bytes = snapshot.Slice(0, length);
            if (Hash(bytes) != MemoryMarshal.Read<ulong>(snapshot.Slice(length)))
            {
                throw new ThwackException(ThwackError.Damaged, "The bytes are not as TakeSnapshot wrote them.");
            }
            state.CopyFrom(bytes);
        }

        private static void CheckLength(int given, int stateLength, ThwackError error)
        {
            int needed = stateLength + sizeof(ulong);
            if (given < needed)
            {
                throw new ThwackException(error, $"A snapshot takes {needed} bytes, and the buffer has {given}.");
            }
        }

        // Each round can be undone, so a change to any one word always changes the result.
        private static ulong Hash(ReadOnlySpan<byte> bytes)
        {
            const ulong Odd = 0x9E3779B97F4A7C15;
            ReadOnlySpan<Word> words = MemoryMarshal.Cast<byte, Word>(bytes);
            ulong hash = (ulong)Native.thwack_version();
            for (int i = 0; i < words.Length; i++)
            {
                hash = unchecked((hash ^ words[i].Bits) * Odd);
                hash ^= hash >> 32;
            }
            return hash;
        }

        // Packed, since a snapshot may begin at any byte of the netcode's buffer.
        [StructLayout(LayoutKind.Sequential, Pack = 1)]
        private readonly struct Word
        {
            public readonly ulong Bits;
        }
    }

    // thwack.h, name for name. An array goes as a reference to its first element, which the runtime pins.
    [BestFitMapping(false)]
    internal static class Native
    {
        public const long Nobody = -1;
        public const int MaxRumbleEvents = 8;
        public const int RumblePresenterSize = 512;

#if (UNITY_IOS || UNITY_TVOS || UNITY_VISIONOS || UNITY_WEBGL) && !UNITY_EDITOR
        private const string Library = "__Internal";
#else
        private const string Library = "thwack-c";
#endif
        private const CallingConvention Cdecl = CallingConvention.Cdecl;

        public static long FromActor(uint? actor) => actor.HasValue ? actor.Value : Nobody;

        public static uint? ToActor(long actor) => actor == Nobody ? (uint?)null : (uint)actor;

        // Never null, so that an empty buffer is refused for its size, and not as a null pointer.
        public static ref byte First(ReadOnlySpan<byte> bytes) =>
            ref MemoryMarshal.GetReference(bytes.IsEmpty ? new ReadOnlySpan<byte>(Block.Spare) : bytes);

        public static string ReadText(byte[] bytes) => Encoding.UTF8.GetString(bytes, 0, Array.IndexOf(bytes, (byte)0));

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Sizes thwack_sizes();

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int thwack_version();

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Settings thwack_default_settings();

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_state_init(Block state, UIntPtr size, ref Settings settings);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_get_settings(Block state, out Settings settings);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_configure(Block state, ref Settings settings);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_reset(Block state);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_random_below(Block state, uint bound, out uint value);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_random_between(Block state, double low, double high, out double value);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_get_table_use(Block state, string table, out TableUse use);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_get_at_rest(Block state, out int atRest);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_tick(Block state);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_get_time(Block state, long actor, out StepTime time);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_hit_pause(Block state, double duration);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_actor_hit_pause(Block state, long actor, double duration);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_super_freeze(Block state, double duration, ref long exempt, UIntPtr count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_clear_pause(Block state);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_clear_actor_pause(Block state, long actor);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_slow_motion(Block state, double scale, double duration,
            out PlayHandle playing);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_bundle_init(Block bundle, UIntPtr size, string preset);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_bundle_set_number(Block bundle, string field, double value);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_bundle_set_text(Block bundle, string field, string text);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_bundle_set_color(Block bundle, string field, Rgba color);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_bundle_get_number(Block bundle, string field, out double value);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_bundle_combine(Block bundle, Block other);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern FeelEvent thwack_default_event();

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_play(Block state, Block bundle, ref FeelEvent happened,
            out PlayHandle playing);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_stop(Block state, PlayHandle playing);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_forget(Block state, long actor);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_add_trauma(Block state, double amount);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_add_actor_trauma(Block state, long actor, double amount);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_get_trauma(Block state, int camera, out double trauma);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_get_actor_trauma(Block state, long actor, out double trauma);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_set_listener(Block state, int camera, Vec3 at, double inner, double outer);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_lead(Block state, int camera, Vec3 velocity);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_cut_lead(Block state, int camera);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_move_origin(Block state, Vec3 origin);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern FeelCue thwack_default_cue();

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_cue(Block state, ref FeelCue cue);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_loop(Block state, ref FeelCue cue);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_stop_loop(Block state, ref FeelCue cue);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern NearMissShip thwack_default_ship();

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern NearMissShot thwack_default_shot();

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern NearMissLaser thwack_default_laser();

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_near_miss_shots(Block state, ref NearMissShip ship, ref NearMissShot shots,
            UIntPtr count, Block feedback, ref NearMissReward rewards, UIntPtr room, out UIntPtr paid);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_near_miss_lasers(Block state, ref NearMissShip ship,
            ref NearMissLaser lasers, UIntPtr count, Block feedback, ref NearMissReward rewards, UIntPtr room,
            out UIntPtr paid);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_get_meters(Block state, int player, out PlayerMeters meters);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_add_focus(Block state, int player, int points);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_spend_focus(Block state, int player, FocusBoost boost);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_add_risk(Block state, int player, int kills);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Comfort thwack_default_comfort();

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Comfort thwack_reduced_motion();

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_view_init(ref View view, Block state, double alpha, ref Comfort comfort);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_view_time(ref View view, out ViewTime time);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_view_camera(ref View view, int camera, out CameraView look);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_view_actor(ref View view, long actor, out ActorView look);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_view_screen(ref View view, int camera, out ScreenView look);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_view_parameter(ref View view, uint id, out double value);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_view_actor_parameter(ref View view, uint id, long actor, out double value);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_view_rumble(ref View view, int player, out RumbleMotors motors);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_view_actors(ref View view, ref ActorView actors, UIntPtr room,
            out UIntPtr count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_view_particles(ref View view, ref ParticleView particles, UIntPtr room,
            out UIntPtr count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_view_popups(ref View view, ref PopupView popups, UIntPtr room,
            out UIntPtr count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern PresenterSettings thwack_default_presenter_settings();

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_view_presenter_init(Block presenter, UIntPtr size,
            ref PresenterSettings settings);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_view_presenter_update(Block presenter, Block state, int unconfirmed,
            double alpha, ref Comfort comfort, ref View view);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_view_presenter_seek(Block presenter, Block state);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_view_presenter_get_counts(Block presenter, out ViewCounts counts);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_cue_presenter_init(Block presenter, UIntPtr size,
            ref PresenterSettings settings);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_cue_presenter_update(Block presenter, Block state, int unconfirmed,
            ref CueEvent events, UIntPtr room, out UIntPtr count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_cue_presenter_seek(Block presenter, Block state, ref CueEvent events,
            UIntPtr room, out UIntPtr count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_cue_presenter_pause(Block presenter, Block state, ref CueEvent events,
            UIntPtr room, out UIntPtr count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_cue_presenter_get_counts(Block presenter, out CueCounts counts);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_rumble_presenter_init(Block presenter);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_rumble_presenter_update(Block presenter, ref View view,
            ref RumbleEvent events, UIntPtr room, out UIntPtr count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_rumble_presenter_pause(Block presenter, ref RumbleEvent events, UIntPtr room,
            out UIntPtr count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_curve_init(ref Opaque curve, string text);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_ease(ref Opaque curve, double t, out double value);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern SpringSettings thwack_default_spring_settings();

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_spring_init(out Opaque spring, ref SpringSettings settings, double value);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_spring_set_target(ref Opaque spring, double now, double target);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_spring_kick(ref Opaque spring, double now, double change);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_spring_release(ref Opaque spring, double now, double position,
            double velocity);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_spring_snap(ref Opaque spring, double position);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_spring_read(ref Opaque spring, double now, out SpringView look);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_checksum(Block state, out ulong checksum);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_gameplay_checksum(Block state, out ulong checksum);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_fingerprint(Block state, IntPtr[] bundles, UIntPtr count,
            out ulong fingerprint);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_gameplay_fingerprint(Block state, IntPtr[] bundles, UIntPtr count,
            out ulong fingerprint);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_lobby_fingerprint(Block state, IntPtr[] bundles, UIntPtr count,
            out ulong fingerprint);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_save(Block state, ref byte buffer, UIntPtr room, out UIntPtr size);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_load(Block state, ref byte bytes, UIntPtr size);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Result thwack_read_tuning(ref byte bytes, UIntPtr size,
            [MarshalAs(UnmanagedType.LPUTF8Str)] string fileName, ref TuningEntry entries, UIntPtr count,
            ref Settings settings, ref byte errors, UIntPtr room);

        [StructLayout(LayoutKind.Sequential)]
        public readonly struct Result
        {
            public readonly ThwackError Error;
            private readonly Text message;

            // True on success, and false for the one refusal that the caller expects. Any other throws.
            public bool Check(ThwackError expected = ThwackError.None)
            {
                if (Error != ThwackError.None && Error != expected)
                {
                    Throw();
                }
                return Error == ThwackError.None;
            }

            // The same for a call that changes a block. One that is refused leaves its views as good as they were.
            public bool CheckEdit(Block edited, ThwackError expected = ThwackError.None)
            {
                if (Error == ThwackError.None)
                {
                    edited.EndLeases();
                }
                return Check(expected);
            }

            private void Throw()
            {
                Span<Text> copy = new[] { message };
                throw new ThwackException(Error, ReadText(MemoryMarshal.AsBytes(copy).ToArray()));
            }
        }

        // These two are laid out as the compiler lays out a fixed buffer, which would need unsafe code.

        [StructLayout(LayoutKind.Sequential, Size = 252)]
        public readonly struct Text
        {
            private readonly byte first;
        }

        [StructLayout(LayoutKind.Sequential, Size = 1024)]
        public readonly struct View
        {
            private readonly long first;
        }

        // A curve or a spring. Every byte is in a field, so that Equals and serializers see all of a spring.
        [StructLayout(LayoutKind.Sequential)]
        public readonly struct Opaque
        {
            private readonly long a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p;

            public bool IsZero => (a | b | c | d | e | f | g | h | i | j | k | l | m | n | o | p) == 0;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Sizes
        {
            public uint State, Bundle, ViewPresenter, CuePresenter, Save, CueEvents;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Settings
        {
            public ulong Seed;
            public int TickRate, Cameras;
            public double Pixel;
            public Vec3 Up;
            public TraumaSettings Trauma;
            public LeadSettings Lead;
            public NearMissSettings NearMiss;
            public FocusSettings Focus;
            public RiskSettings Risk;
            public FeelSpace Space;
            public FeelClock TraumaClock;
            public int PausesWait;
            public int WholePixels;
            public int Unused;
            public uint Check;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct TraumaSettings
        {
            public double Decay;
            public Vec3 MaxOffset, MaxRotation;
            public double Frequency;
            public int Power, Unused;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct SpringSettings
        {
            public double Frequency, Damping, Tolerance;
            public uint Check;
            public int Unused;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct LeadSettings
        {
            public double LookAhead, Limit, Threshold;
            public SpringSettings Spring;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct NearMissSettings
        {
            public double Inner, Outer, Across, LaserCooldown;
            public NearMissPay Pay;
            public int Unused;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct FocusSettings
        {
            public int Full, Reward, BurstCost, ShieldCost;
            public double Burst, Shield;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct RiskSettings
        {
            public double Window;
            public int Full, PerKill;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Comfort
        {
            public double Shake, Zoom, Flash, Rumble, Motion;
            public int LimitFlashes;
            public int LimitScreen;
            public int Unused;
            public uint Check;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct PresenterSettings
        {
            public double Hold, Tolerance;
            public uint Check;
            public int Unused;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct TuningEntry
        {
            public IntPtr Name, Bundle;
            public double From;
            public IntPtr Own;
        }
    }
}
