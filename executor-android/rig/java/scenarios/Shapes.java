package scenarios;

import static rig.Check.check;
import static rig.Check.until;

import android.graphics.Insets;
import java.awt.image.BufferedImage;
import java.util.List;
import player.Finger;
import player.Game;
import player.Screen;
import player.TalkBack;
import rig.App;
import rig.Device;
import rig.Ndk;

/** Turning, folding and new insets. After each, the board fits and a touch still lands on its cell. */
final class Shapes {
    private static final Insets CAMERA_ON_TOP = Device.cutout;

    static void turnAndFold() {
        Game.start();
        Screen.awaitFit();
        Game.choose("Lights Out");
        pressAndUndo();

        resize(844, 390, Insets.of(48, 0, 0, 0));
        play("landscape");

        // A half turn changes neither the size nor the configuration.
        App.reconfigure(0, () -> Device.cutout = Insets.of(0, 0, 48, 0));
        play("other-landscape");

        resize(390, 844, CAMERA_ON_TOP);
        play("portrait");

        App.pause();
        resize(600, 700, CAMERA_ON_TOP);
        App.resume();
        play("unfolded-while-paused");

        App.leave();
        resize(360, 640, CAMERA_ON_TOP);
        App.resume();
        play("folded-while-away");

        int before = Finger.aim("Menu").height();
        App.reconfigure(App.DENSITY | App.SIZE, () -> {
            Device.density = 1;
            Device.width = 540;
            Device.height = 960;
        });
        until("smaller controls", () -> TalkBack.find("Menu").bounds.height() < before);
        play("smaller-display-size");
        App.destroy();
    }

    private static void resize(int width, int height, Insets cutout) {
        App.reconfigure(App.SIZE, () -> {
            Device.width = width;
            Device.height = height;
            Device.cutout = cutout;
        });
    }

    private static void play(String name) {
        Screen.awaitRest();
        Screen.awaitFit();
        BufferedImage resized = Screen.shoot(name);
        pressAndUndo();

        // A new window is drawn from scratch, so it shows what the resize should have given.
        App.leave();
        long frames = Ndk.frames();
        App.resume();
        until("a frame in the new window", () -> Ndk.frames() > frames);
        Screen.awaitRest();
        Screen.checkAlike(resized, Screen.picture());
    }

    private static void pressAndUndo() {
        List<String> before = Game.cells();
        check(!Game.pressLight().get(0).equals(before.get(0)), "the touch missed its light");
        Finger.tap("Undo");
        until("the move to be undone", () -> TalkBack.labels(Game.CELL).equals(before));
    }
}
