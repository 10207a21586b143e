// Rollback, as netcode does it: the left player is local, and the right one's input arrives some ticks late.

namespace Thwack.Example
{
    internal sealed class Peer
    {
        private readonly Match match;
        private readonly int lag;
        private readonly Past[] history;
        private int ticks;      // Those that have been simulated.
        private int confirmed;  // Those whose remote input has arrived.
        private Move latest;    // The last remote input, which is the guess for every later tick.

        public Peer(Match match, int lag)
        {
            this.match = match;
            this.lag = lag;
            history = new Past[lag + 1];
            for (int i = 0; i < history.Length; i++)
            {
                history[i] = new Past { Feel = new byte[match.Feel.SnapshotBytes] };
            }
        }

        public int Rollbacks { get; private set; }

        /// <summary>How many of the latest ticks a rollback may still undo.</summary>
        public int Unconfirmed => ticks - confirmed;

        /// <summary>Simulates one more tick on a guess, and takes in the input that is now due.</summary>
        public void Advance()
        {
            Simulate(ticks++);
            if (Unconfirmed > lag)
            {
                Receive();
            }
        }

        /// <summary>Takes in the next remote input. If the guess was wrong, it goes back and simulates again.</summary>
        public void Receive()
        {
            int tick = confirmed++;
            Past past = history[tick % history.Length];
            latest = Bots.Input(1, tick);
            if (latest == past.Guess)
            {
                return;
            }

            Rollbacks++;
            match.World = past.World;
            match.Feel.RestoreSnapshot(past.Feel);
            for (; tick < ticks; tick++)
            {
                Simulate(tick);
            }
        }

        private void Simulate(int tick)
        {
            Past past = history[tick % history.Length];
            past.World = match.World;
            match.Feel.TakeSnapshot(past.Feel);
            past.Guess = latest;
            match.Step(Bots.Input(0, tick), latest);
        }

        // The match as it was before one tick. Netcode that keeps objects can keep a FeelState, and call CopyFrom.
        private sealed class Past
        {
            public byte[] Feel;
            public World World;
            public Move Guess;
        }
    }
}
