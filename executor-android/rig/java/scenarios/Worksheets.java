package scenarios;

import static rig.Check.check;
import static rig.Check.equal;
import static rig.Check.until;

import android.content.Intent;
import android.net.Uri;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import player.Finger;
import player.Game;
import player.Screen;
import player.TalkBack;
import rig.App;
import rig.Check;
import rig.Downloads;
import rig.Folders;

/** Word Search's worksheet, on its way to the share sheet. */
final class Worksheets {
    private static final String BUTTON = "(?i)[^.]*worksheet[^.]*";
    private static final Pattern LETTER = Pattern.compile("<text [^>]*>(.)</text>");

    static void share() {
        Game.start();
        Game.choose("Word Search");
        List<String> letters = Game.cells().stream().map(cell -> cell.split(", ")[2]).toList();

        ask();
        Path first = takeShared();
        String html = Check.surely(() -> Files.readString(first));
        check(html.startsWith("<!doctype html>") && html.endsWith("</html>\n"), "not a whole page: " + first);
        equal("the grid", letters,
            LETTER.matcher(html).results().limit(letters.size()).map(letter -> letter.group(1)).toList());

        ask();
        Set<Path> both = Set.copyOf(List.of(first, takeShared()));
        equal("the number of files", 2, both.size());

        Runner.foresee("Could not store the download");
        Downloads.isFull = true;
        ask();
        until("both names to be tried", () -> Downloads.everAdded() == 4);
        TalkBack.find(".*Dismiss\\.");
        Screen.shoot("refused");
        check(App.activity.started == null, "a file that was not written was shared");
        equal("the downloads", both, Set.copyOf(Folders.filesIn(Folders.DOWNLOADS)));
        App.destroy();
    }

    private static void ask() {
        Screen.awaitRest();
        if (TalkBack.sees("Menu") && !TalkBack.sees(BUTTON)) Finger.tap("Menu");
        Finger.tap(BUTTON);
    }

    private static Path takeShared() {
        Intent chooser = Sharing.takeChooser(), sent = Sharing.sentBy(chooser, "text/html");
        Uri uri = (Uri) sent.getParcelableExtra(Intent.STREAM);
        for (Intent intent : List.of(chooser, sent)) equal("what may be read", uri, intent.readable());
        return Downloads.published(uri);
    }
}
