package scenarios;

import static rig.Check.check;
import static rig.Check.until;

import android.media.AudioManager;
import player.Ear;
import player.Game;
import rig.App;
import rig.Ndk;

/** Sound that follows the headphones, and takes turns with calls and other players. */
final class Sound {
    static void takeTurns() {
        AudioManager audio = AudioManager.SERVICE;
        Game.start();
        Game.choose("Lights Out");
        Ear.awaitMusic();
        check(audio.isRequested(), "the game plays without the focus");

        step("headphones", Ndk::changeAudioDevice);
        Ear.awaitMusic();

        Runner.foresee("Playing without sound for now");
        Ndk.setAudioUnavailable(true);
        step("a Bluetooth device that is slow to start", Ndk::changeAudioDevice);
        Ear.awaitClosed();
        Ndk.setAudioUnavailable(false);
        Ear.awaitMusic();

        step("a call", () -> audio.setInCall(true));
        Ear.awaitClosed();
        audio.setInCall(false);
        Ear.awaitMusic();

        step("a pause", App::pause);
        Ear.awaitClosed();
        check(!audio.isRequested(), "the game keeps the focus while paused");
        audio.setInCall(true);
        step("a return during a call", App::resume);
        until("the game to ask", audio::isRequested);
        Ear.awaitClosed();
        audio.setInCall(false);
        Ear.awaitMusic();

        step("another player starts", () -> audio.setOtherMusic(true));
        awaitEffectsOnly();
        App.leave();
        Ear.awaitClosed();
        step("a return while it plays", App::resume);
        awaitEffectsOnly();
        check(audio.isOtherMusicPlaying(), "the game stopped the other player");

        App.leave();
        audio.setOtherMusic(false);
        step("a return after it has stopped", App::resume);
        Ear.awaitMusic();
        App.destroy();
    }

    private static void awaitEffectsOnly() {
        Ear.awaitHush();
        Ear.awaitSound(Game::pressLight);
        Ear.awaitHush();
    }

    /** Names the step in the log, since most of them fail in the same words. */
    private static void step(String name, Runnable cause) {
        System.out.println("step: " + name);
        cause.run();
    }
}
