package scenarios;

import player.Finger;
import player.Game;
import player.Screen;
import player.TalkBack;
import rig.App;

/** The player leaves while the game is still loading or moving. */
final class Haste {
    static void leftWhileStarting() {
        App.open();
        App.leave();
        App.resume();
        Game.awaitHub();
        Screen.shoot("hub");
        App.destroy();
    }

    static void destroyedWhileStarting() {
        App.open();
        App.destroy();
    }

    static void leftWhileMoving() {
        Game.start();
        Finger.tap("Lights Out, .*");
        App.leave();
        App.resume();
        Finger.tap("Skip");
        TalkBack.find("Level 1");

        // The light is still fading as the process dies.
        Finger.tap(Game.CELL);
        TalkBack.find("1 move");
        App.leave();
        App.kill();
    }

    static void afterHastyKill() {
        App.resume();
        TalkBack.find("1 move");
        App.destroy();
    }
}
