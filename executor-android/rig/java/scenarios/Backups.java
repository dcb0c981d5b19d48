package scenarios;

import static rig.Check.await;
import static rig.Check.check;
import static rig.Check.equal;

import android.content.Intent;
import android.net.Uri;
import java.util.stream.Stream;
import player.Finger;
import player.Game;
import player.Screen;
import player.TalkBack;
import rig.App;
import rig.Folders;
import rig.Manifest;

/** Progress carried to a new phone, in a file and by Android itself. */
final class Backups {
    static final String CREATE = "android.intent.action.CREATE_DOCUMENT", OPEN = "android.intent.action.OPEN_DOCUMENT";

    static void save() {
        makeProgress();
        Finger.tap("More", "Backup");

        openPicker("Save a file", CREATE);
        App.answer(null);
        Screen.awaitRest();
        check(!TalkBack.sees(".*(has been saved|could not).*"), "a closed picker was taken for an answer");

        openPicker("Save a file", CREATE);
        choose("first.json", "x".repeat(100_000));
        TalkBack.find("The backup has been saved.*");
        check(Game.noted("first.json").strip().endsWith("}"), "the old file shows after the backup");
        Screen.shoot("saved");
        Finger.tap(".*Dismiss\\.");

        openPicker("Save a file", CREATE);
        App.kill();
    }

    static void finishSavingAfterKill() {
        choose("second.json", "");
        TalkBack.find("The backup has been saved.*");
        equal("the backup", Game.noted("first.json"), Game.noted("second.json"));
        App.destroy();
    }

    static void restoreOnNewPhone() {
        Stream.of(Folders.APP_FILES, Folders.APP_CACHE).forEach(Folders::makeEmpty);
        Game.start();
        check(!TalkBack.sees("Lights Out, .*In progress"), "the phone is not new");
        Finger.tap("More", "Backup");
        openPicker("Restore a file", OPEN);
        choose("letter.txt", "Dear reader");
        Finger.tap("That is not a Quintet backup.*");

        openPicker("Restore a file", OPEN);
        choose("second.json", Game.noted("second.json"));
        TalkBack.find("The backup has been added.*");
        Screen.shoot("restored");
        App.send(Game.link("lights-out"));
        equal("the board", Game.noted("board"), Game.cells().toString());
        App.destroy();
    }

    static void playOnOldPhone() {
        check(!"false".equals(Manifest.attribute("application", "allowBackup")), "the manifest refuses backups");
        equal("rules that narrow the backup", null,
            Manifest.attribute("application", "(?:fullBackupContent|dataExtractionRules)"));
        makeProgress();
        App.destroy();
    }

    /** Android carries the files folder, and not the cache. */
    static void continueOnNewPhone() {
        Folders.makeEmpty(Folders.APP_CACHE);
        Game.start();
        Game.choose("Lights Out");
        equal("the board", Game.noted("board"), Game.cells().toString());
        App.destroy();
    }

    private static void makeProgress() {
        Game.start();
        Game.choose("Lights Out");
        Game.note("board", Game.pressLight());
        Game.backToHub();
        TalkBack.find("Lights Out, .*In progress");
    }

    static void openPicker(String button, String action) {
        Finger.tap(button);
        equal("the picker", action, await("the picker", () -> App.activity.request).intent().getAction());
        App.leave();
    }

    static void choose(String name, String contents) {
        Game.note(name, contents);
        App.answer(new Intent(null).setData(Uri.ofDocument(name)));
    }
}
