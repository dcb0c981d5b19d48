package scenarios;

import static rig.Check.equal;
import static rig.Check.until;

import android.graphics.Rect;
import android.os.Vibrator;
import java.awt.image.BufferedImage;
import java.util.List;
import player.Finger;
import player.Game;
import player.Screen;
import player.TalkBack;
import rig.App;
import rig.Input;
import rig.Ndk;

/** A game that is paused, put away, killed and destroyed, and loses nothing. */
final class Lifecycle {
    static void interrupted() {
        // No screen reader has asked yet, as on most phones.
        App.open();
        until("the hub", () -> Ndk.frames() > 1 && Ndk.playingStreams() == 1);
        Screen.shoot("hub");
        Game.choose("Lights Out");

        List<String> untouched = Game.cells();
        Rect light = Finger.aim(Game.CELL);
        Finger.touch(Input.DOWN, light);
        Finger.touch(Input.CANCEL, light);
        equal("the board after a cancelled touch", untouched, Game.cells());
        List<String> board = Game.pressLight();
        equal("vibrations", 1, Vibrator.SERVICE.count);
        BufferedImage before = Screen.shoot("board");

        App.pause();
        App.resume();
        Screen.checkAlike(before, Screen.shoot("after-pause"));

        App.leave();
        Screen.awaitRest();
        long frames = Ndk.frames();
        App.resume();
        until("a frame in the new window", () -> Ndk.frames() > frames);
        Screen.checkAlike(before, Screen.shoot("new-window"));

        for (int i = 0; i < 5; i++) {
            App.leave();
            App.resume();
        }
        Screen.checkAlike(before, Screen.shoot("after-switching"));
        equal("the board", board, Game.cells());

        Game.note("untouched", untouched);
        Game.note("board", board);
        App.leave();
        App.kill();
    }

    static void afterKill() {
        App.resume();
        equal("the board", Game.noted("board"), Game.cells().toString());
        Screen.shoot("after-kill");
        Finger.tap("Undo");
        TalkBack.find("0 moves");
        equal("the board", Game.noted("untouched"), Game.cells().toString());
        Finger.tap("Redo");
        TalkBack.find("1 move");
        App.destroy();
    }

    static void afterDestroy() {
        Game.start();
        Game.choose("Lights Out");
        equal("the board", Game.noted("board"), Game.cells().toString());
        App.destroy();
    }
}
