package scenarios;

import static rig.Check.check;
import static rig.Check.equal;
import static rig.Check.until;

import android.graphics.Rect;
import android.os.Vibrator;
import android.view.accessibility.AccessibilityNodeInfo;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import player.Finger;
import player.Game;
import player.Screen;
import player.TalkBack;
import rig.App;
import rig.Input;

/** A level of each puzzle, played by touch. */
final class Puzzles {
    private static final String HINTED = ".*, hinted";

    static void lightsOut() {
        begin("Lights Out");
        int moves = 0;
        while (TalkBack.sees("Row .*, on")) {
            Finger.tap("Hint", HINTED);
            TalkBack.find(++moves + " moves?");
        }
        TalkBack.find("Level Complete");
        equal("vibrations", moves, Vibrator.SERVICE.count);
        Screen.shoot("result");

        Finger.tap("Share");
        check(Sharing.takeShared().contains("Quintet · Lights Out · Level 1"), "the result does not name its level");
        Finger.tap("Next Level");
        TalkBack.find("Level 2");
        App.destroy();
    }

    static void blue() {
        begin("Blue");
        // The first hint is only a nudge.
        Finger.tap("Hint");
        while (!TalkBack.sees("Level 2")) {
            Finger.tap("Hint", HINTED);
            until("the move", () -> !TalkBack.sees(HINTED));
            Screen.awaitRest();
        }
        check(TalkBack.SPOKEN.stream().anyMatch(words -> words.contains("The screen is blue")), "no win was announced");
        Screen.shoot("next-level");
        Game.backToHub();
        TalkBack.find("Blue, 1 of .*");
        App.destroy();
    }

    static void linesToFill() {
        begin("Lines to Fill");
        Finger.drag(cell(1, 1), cell(1, 4), cell(4, 4));
        TalkBack.find("Row 4, column 4, line 1, free end");
        Screen.shoot("half-way");
        Finger.drag(cell(4, 4), cell(4, 1));
        TalkBack.find("Level 2");
        Screen.shoot("next-level");
        App.destroy();
    }

    /** In the fair mode, hints cannot lose, so a line clears sooner or later. */
    static void fillTheGap() {
        App.send(Game.link("fill-the-gap/fair"));
        TalkBack.find("Score 0");
        for (int placed = 0; TalkBack.all("Row .*, filled").size() == placed; ) {
            String score = TalkBack.find("Score \\d+").label;
            Finger.tap("Hint");
            Rect piece = Finger.aim(".*piece.*, hinted");
            List<Rect> cells = TalkBack.all("Row " + HINTED).stream().map(node -> node.bounds).toList();
            int left = cells.stream().mapToInt(cell -> cell.left).min().orElseThrow();
            int right = cells.stream().mapToInt(cell -> cell.right).max().orElseThrow();
            // A piece floats one cell above the finger.
            int below = cells.stream().mapToInt(cell -> cell.bottom + cell.height()).max().orElseThrow();
            Rect place = new Rect(left, below, right, below);
            Finger.touch(Input.DOWN, piece);
            Finger.touch(Input.MOVE, place);
            TalkBack.find(".*where the piece would land.*");
            Finger.touch(Input.UP, place);
            until("a score", () -> !TalkBack.sees(score));
            placed += cells.size();
            Screen.awaitRest();
        }
        check(TalkBack.SPOKEN.stream().anyMatch(words -> words.contains("cleared")), "no line was cleared");
        Screen.shoot("cleared");
        App.destroy();
    }

    static void wordSearch() {
        begin("Word Search");
        findEveryWord();
        Screen.shoot("result");
        App.destroy();
    }

    static List<String> listedWords() {
        return TalkBack.labels("[A-Za-z ]+").stream().filter(word -> ends(word) != null).toList();
    }

    static void findEveryWord() {
        List<String> words = listedWords();
        for (String word : words) {
            int found = words.indexOf(word);
            TalkBack.find(found + " of " + words.size() + " words found");
            Rect[] ends = ends(word);
            Finger.drag(ends[0], ends[1]);
        }
        TalkBack.find("Level Complete");
    }

    /** The first and last cells of `word`, or null if the grid lacks it. */
    private static Rect[] ends(String word) {
        Map<List<Integer>, AccessibilityNodeInfo> grid = new HashMap<>();
        for (AccessibilityNodeInfo node : TalkBack.all(Game.CELL)) {
            String[] numbers = node.label.split("\\D+");
            grid.put(List.of(Integer.valueOf(numbers[1]), Integer.valueOf(numbers[2])), node);
        }
        String letters = word.toUpperCase().replace(" ", "");
        for (List<Integer> start : grid.keySet()) {
            for (int way = 0; way < 9; way++) {
                int down = way / 3 - 1, right = way % 3 - 1;
                List<AccessibilityNodeInfo> path = IntStream.range(0, letters.length())
                    .mapToObj(step -> grid.get(List.of(start.get(0) + down * step, start.get(1) + right * step)))
                    .toList();
                String spelt = path.stream()
                    .map(node -> node == null ? "?" : node.label.split(", ")[2])
                    .collect(Collectors.joining());
                if (spelt.equals(letters)) return new Rect[] {path.get(0).bounds, path.get(path.size() - 1).bounds};
            }
        }
        return null;
    }

    private static void begin(String puzzle) {
        Game.start();
        Game.choose(puzzle);
        Screen.shoot("start");
    }

    private static Rect cell(int row, int column) {
        return Finger.aim("Row " + row + ", column " + column + ", .*");
    }
}
