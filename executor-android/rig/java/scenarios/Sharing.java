package scenarios;

import static rig.Check.await;
import static rig.Check.check;
import static rig.Check.equal;

import android.content.Intent;
import android.net.Uri;
import java.util.List;
import player.Finger;
import player.Game;
import player.Screen;
import player.TalkBack;
import rig.App;

/** Boards that go out through the share sheet, and links and word lists that come in. */
final class Sharing {
    private static final int FROM_HISTORY = 0x100000;

    /** Waits for the share sheet, closes it, and returns its text. */
    static String takeShared() {
        return sentBy(takeChooser(), "text/plain").getStringExtra(Intent.TEXT);
    }

    static Intent takeChooser() {
        Intent chooser = await("the share sheet", () -> App.activity.started);
        App.activity.started = null;
        App.pause();
        App.resume();
        return chooser;
    }

    static Intent sentBy(Intent chooser, String type) {
        Intent sent = (Intent) chooser.extras.get("android.intent.extra.INTENT");
        equal("what is shared", List.of(Intent.SEND, type), List.of(sent.getAction(), sent.getType()));
        return sent;
    }

    static void linkOutAndIn() {
        App.send(Game.link("lights-out/9"));
        TalkBack.find("Level 9");
        List<String> board = Game.cells();
        Finger.tap("Menu", "Share this board");
        String link = takeShared();
        check(link.contains("#/shared/lights-out/"), "not a link: " + link);

        App.send(Game.link("lines-to-fill/2"));
        TalkBack.find("Level 2");

        App.leave();
        App.send(Game.sharedText("Try this! " + link));
        awaitSharedBoard(board.toString());
        Screen.shoot("received");

        App.send(Game.sharedText(link.substring(0, link.length() - 12)));
        TalkBack.find("That link is damaged.*");
        Screen.shoot("damaged");
        Game.note("link", link);
        Game.note("board", board);
        App.destroy();
    }

    static void linkToColdStart() {
        App.send(Game.sharedText(Game.noted("link")));
        awaitSharedBoard(Game.noted("board"));
        Game.backToHub();
        Game.choose("Lines to Fill");
        App.leave();
        App.kill();
    }

    /** Android repeats the intent that first started the activity. The open board must win. */
    static void staleLink() {
        App.resume();
        TalkBack.find("Row .*, line 1.*");
        App.leave();
        App.kill();
    }

    /** A new link must win over the open board. */
    static void linkAfterKill() {
        App.send(Game.link("lights-out/4"));
        TalkBack.find("Level 4");
        check(Game.cells().stream().allMatch(cell -> cell.matches(".*, (on|off)")), "not Lights Out");
        App.destroy();
    }

    static void wordsWhileRunning() {
        App.send(Game.sharedText("Stale, Words").addFlags(FROM_HISTORY));
        Game.awaitHub();
        Finger.tap("More");
        App.send(Game.sharedText("Mars\nVenus\nEarth"));
        Keyboard.awaitWords("Mars\nVenus\nEarth");
        Screen.shoot("received");

        Runner.foresee("Could not use the file");
        App.send(sharedFile("missing.txt"));
        TalkBack.find("The file could not be written or read.*");
        App.destroy();
    }

    static void wordsToColdStart() {
        Game.note("words.txt", "Käse\nBrot\nMilch");
        App.send(sharedFile("words.txt"));
        Keyboard.awaitWords("Käse\nBrot\nMilch");
        Finger.tap("Play");
        TalkBack.find("0 of 3 words found");
        Screen.shoot("from-a-file");
        App.destroy();
    }

    static Intent sharedFile(String name) {
        Intent intent = Game.sharedText(name);
        intent.extras.put(Intent.STREAM, Uri.ofDocument(name));
        return intent;
    }

    private static void awaitSharedBoard(String cells) {
        TalkBack.find(".*Shared board.*");
        equal("the shared board", cells, Game.cells().toString());
    }
}
