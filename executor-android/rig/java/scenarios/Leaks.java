package scenarios;

import static rig.Check.until;

import player.Finger;
import player.Game;
import player.Screen;
import player.TalkBack;
import rig.App;
import rig.Input;
import rig.Ndk;
import rig.References;

/** Calls into Java in every way that the game can repeat, and counts its references. */
final class Leaks {
    static void doEverythingTwice() {
        Game.start();
        Game.note("words.txt", "Mars");
        References.checkNoLeak(() -> {
            Game.choose("Lights Out");
            Game.pressLight();
            Finger.tap("Menu", "Share this board");
            Sharing.takeShared();

            App.send(Sharing.sharedFile("words.txt"));
            Keyboard.awaitWords("Mars");
            Keyboard.openField().text = "Venus";
            Input.back();
            Keyboard.awaitWords("Venus");

            App.send(Game.link(""));
            Game.awaitHub();
            Finger.tap("More", "Backup", "Copy", "The backup is on the clipboard.*");
            Finger.tap("Paste and restore", "The backup has been added.*");
            Backups.openPicker("Save a file", Backups.CREATE);
            Backups.choose("backup.json", "");
            Finger.tap("The backup has been saved.*");

            App.reconfigure(App.LOCALE, () -> {});
            while (!TalkBack.sees("Today: .*")) {
                Input.back();
                Screen.awaitRest();
            }
            until("the audio stream", () -> Ndk.playingStreams() == 1);
        });
        App.destroy();
    }
}
