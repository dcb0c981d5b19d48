package scenarios;

import static rig.Check.check;
import static rig.Check.equal;
import static rig.Check.until;

import android.animation.ValueAnimator;
import java.util.List;
import player.Finger;
import player.Game;
import player.Screen;
import player.TalkBack;
import rig.App;
import rig.Device;
import rig.Input;

/** The system's settings change under a running game. */
final class Settings {
    private static final int VOLUME_UP = 24;

    static void change() {
        Game.start();
        Game.choose("Lights Out");
        List<String> board = Game.pressLight();
        App.reconfigure(App.FONT_SCALE, () -> {});
        App.reconfigure(App.KEYBOARD, () -> {});
        App.reconfigure(App.UI_MODE, () -> Device.night = true);
        equal("the board", board, Game.cells());
        Game.backToHub();

        App.leave();
        App.reconfigure(App.LOCALE, () -> Device.languages = "de-DE,en-US");
        App.resume();
        TalkBack.find("Licht aus, .*");
        Screen.shoot("german");

        App.reconfigure(App.LOCALE, () -> Device.languages = "ja-JP,en-GB");
        Game.choose("Lights Out");
        equal("the board", board, Game.cells());

        check(!Input.press(VOLUME_UP), "the game swallows the volume keys");
        Finger.tap("Menu", "Settings");
        check(!TalkBack.find("Less motion").checked, "motion is reduced from the start");
        App.leave();
        ValueAnimator.enabled = false;
        App.resume();
        until("the game to follow Remove animations", () -> TalkBack.find("Less motion").checked);
        // From the quick settings, the player is back within a second.
        for (boolean animates : List.of(true, false, true)) {
            App.pause();
            ValueAnimator.enabled = animates;
            App.resume();
            until("the game to follow at once", () -> TalkBack.find("Less motion").checked != animates);
        }
        App.destroy();
    }
}
