package player;

import static rig.Check.check;
import static rig.Check.until;

import android.content.Intent;
import android.net.Uri;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;
import rig.App;
import rig.Check;
import rig.Folders;
import rig.Manifest;

/** Steps through Quintet that several scenarios take. Labels are those of `data/shell/text/en.ftl`. */
public final class Game {
    public static final String CELL = "Row \\d+, column \\d+, .*";

    public static void awaitHub() {
        TalkBack.find("Today: .*");
    }

    public static void start() {
        App.open();
        awaitHub();
    }

    /** Chooses a puzzle on the hub, and skips its introduction. */
    public static void choose(String puzzle) {
        Finger.tap(puzzle + ", .*");
        TalkBack.find("Back to all puzzles");
        Screen.awaitRest();
        if (TalkBack.sees("Skip")) {
            Finger.tap("Skip");
            until("the introduction to end", () -> !TalkBack.sees("Skip"));
            Screen.awaitRest();
        }
    }

    public static void backToHub() {
        Finger.tap("Back to all puzzles");
        awaitHub();
    }

    public static List<String> cells() {
        TalkBack.find(CELL);
        Screen.awaitRest();
        return TalkBack.labels(CELL);
    }

    /** Presses the first light of Lights Out, which wins no early level, and returns the board. */
    public static List<String> pressLight() {
        List<String> before = cells();
        Finger.tap(Pattern.quote(before.get(0)));
        until("the lights to change", () -> !TalkBack.labels(CELL).equals(before));
        return cells();
    }

    public static Intent sharedText(String text) {
        check(Manifest.hasFilter(Intent.SEND, "android.intent.category.DEFAULT", "text/plain"),
            "the app takes no shared text");
        return new Intent(Intent.SEND).setType("text/plain").putExtra(Intent.TEXT, text);
    }

    public static Intent link(String route) {
        return new Intent(Intent.VIEW).setData(Uri.parse("https://example.org/quintet/#/" + route));
    }

    /** Keeps a value for the scenario's next process. */
    public static void note(String name, Object value) {
        Check.surely(() -> Files.writeString(Folders.DOCUMENTS.resolve(name), value.toString()));
    }

    public static String noted(String name) {
        return Check.surely(() -> Files.readString(Folders.DOCUMENTS.resolve(name)));
    }
}
