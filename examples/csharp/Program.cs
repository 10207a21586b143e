// Plays one match under rollback, with no lag and in C++, and fails unless all end alike and no frame allocates.

using System;
using System.ComponentModel;
using System.Diagnostics;
using System.IO;

namespace Thwack.Example
{
    internal static class Program
    {
        private static int Main(string[] words)
        {
            try
            {
                var flags = new Flags(words);
                if (flags.WantsHelp)
                {
                    Console.WriteLine(Flags.Usage);
                    return 0;
                }
                return Compare(flags) ? 0 : 1;
            }
            catch (FormatException mistake)
            {
                Console.Error.WriteLine($"{mistake.Message} --help lists the flags.");
            }
            catch (DllNotFoundException)
            {
                Console.Error.WriteLine("The native library was not found. Build the CMake target thwack_c as a " +
                    "shared library, and put it beside this program.");
            }
            catch (Win32Exception failure)
            {
                Console.Error.WriteLine($"The program that --twin names did not start: {failure.Message}");
            }
            catch (IOException failure)
            {
                Console.Error.WriteLine($"cannot write the output: {failure.Message}");
            }
            return 2;
        }

        private static bool Compare(Flags flags)
        {
            // A runtime allocates for itself as it first runs a method, so a rehearsal on other objects goes first.
            PlayUnderRollback(flags.Ticks, flags.Lag, TextWriter.Null, out _);
            string rolledBack = PlayUnderRollback(flags.Ticks, flags.Lag, Console.Out, out long allocated);
            Console.WriteLine($"allocated: {allocated} bytes in the frames");
            Console.WriteLine($"rollback: {Brief(rolledBack)}");

            bool isGood = Agrees("no lag", PlayWithNoLag(flags.Ticks), rolledBack);
            if (flags.Twin != null)
            {
                isGood &= Agrees("C++", PlayInCpp(flags.Twin, flags.Ticks), rolledBack);
            }
            else
            {
                Console.WriteLine("C++: not compared, since there is no --twin");
            }
            if (allocated != 0)
            {
                Console.Error.WriteLine("FAILED: a frame allocated.");
            }
            return isGood && allocated == 0;
        }

        private static string PlayUnderRollback(int ticks, int lag, TextWriter report, out long allocated)
        {
            using (var match = new Match())
            using (var audience = new Audience())
            {
                var peer = new Peer(match, lag);

                long before = GC.GetAllocatedBytesForCurrentThread();
                for (int tick = 0; tick < ticks; tick++)
                {
                    peer.Advance();
                    audience.Present(match, peer.Unconfirmed, alpha: 0.5);
                }
                while (peer.Unconfirmed > 0)
                {
                    peer.Receive();
                }
                allocated = GC.GetAllocatedBytesForCurrentThread() - before;

                report.WriteLine($"{ticks} ticks at a lag of {lag}: {peer.Rollbacks} rollbacks");
                audience.Report(report);
                return Ending(match);
            }
        }

        private static string PlayWithNoLag(int ticks)
        {
            using (var match = new Match())
            {
                for (int tick = 0; tick < ticks; tick++)
                {
                    match.Step(Bots.Input(0, tick), Bots.Input(1, tick));
                }
                return Ending(match);
            }
        }

        private static string PlayInCpp(string program, int ticks)
        {
            var start = new ProcessStartInfo(program, $"{ticks}")
            {
                RedirectStandardOutput = true,
                UseShellExecute = false,
            };
            using (Process twin = Process.Start(start))
            {
                string ending = twin.StandardOutput.ReadToEnd().Trim();
                twin.WaitForExit();
                return ending;
            }
        }

        // One line, as twin.cpp prints it. It ends in a colon and every byte of the save.
        private static string Ending(Match match)
        {
            var save = new byte[match.Feel.MaxSaveBytes];
            int size = match.Feel.Save(save);
            double now = match.Feel.GetTime().Now;
            double bars = match.World.Left.HealthBar.Read(now).Value + match.World.Right.HealthBar.Read(now).Value;
            return $"checksum {match.Feel.Checksum():x16}, fingerprint {match.Fingerprint():x16}, " +
                $"springs {(long)(bars * 65536)}, save of {size} bytes:{BitConverter.ToString(save, 0, size)}";
        }

        private static string Brief(string ending) => ending.Split(':')[0];

        private static bool Agrees(string name, string ending, string rolledBack)
        {
            Console.WriteLine($"{name + ":",-9} {Brief(ending)}, {(ending == rolledBack ? "the same" : "DIFFERENT")}");
            return ending == rolledBack;
        }
    }
}
