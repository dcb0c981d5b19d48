package player;

import static rig.Check.equal;
import static rig.Check.until;

import java.util.stream.IntStream;
import rig.Check;
import rig.Ndk;

/** Listens to the samples that the app gives AAudio. */
public final class Ear {
    private static final float AUDIBLE = 0.005f;
    private static final int HALF_A_SECOND = 22_050;

    /** Waits for sound from one stream. Whatever was played before does not count. */
    public static void awaitSound(Runnable cause) {
        Ndk.takeAudioPeak();
        cause.run();
        until("sound", () -> Ndk.takeAudioPeak() > AUDIBLE);
        equal("streams that play", 1, Ndk.playingStreams());
    }

    /** Waits for two seconds in a row that are each audible, with nothing touched. */
    public static void awaitMusic() {
        until("music", () -> IntStream.range(0, 4).allMatch(half -> nextPeak() > AUDIBLE));
        equal("streams that play", 1, Ndk.playingStreams());
    }

    /** Waits for two seconds of silence from a stream that still plays. */
    public static void awaitHush() {
        until("a silent stream", () -> IntStream.range(0, 4).allMatch(half -> nextPeak() < 1e-4));
    }

    /** Waits until no stream plays, and checks that it stays so. */
    public static void awaitClosed() {
        until("the stream to close", () -> Ndk.playingStreams() == 0);
        long frames = Ndk.audioFrames();
        Check.sleep(1000);
        equal("frames played after closing", frames, Ndk.audioFrames());
    }

    private static float nextPeak() {
        Ndk.takeAudioPeak();
        long end = Ndk.audioFrames() + HALF_A_SECOND;
        until("samples", () -> Ndk.audioFrames() >= end);
        return Ndk.takeAudioPeak();
    }
}
