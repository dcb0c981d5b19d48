package scenarios;

import static rig.Check.await;
import static rig.Check.check;
import static rig.Check.until;

import android.graphics.Rect;
import android.view.accessibility.AccessibilityNodeInfo;
import player.Finger;
import player.Game;
import player.Screen;
import player.TalkBack;
import rig.App;
import rig.Input;

/** Playing with TalkBack's gestures alone: exploring by touch, and double taps. */
final class Reading {
    static void playByEar() {
        Game.start();
        for (AccessibilityNodeInfo node : TalkBack.nodes()) {
            check(!node.label.isBlank() && node.bounds != null, node + " has no name or no place");
        }

        Rect card = Finger.aim("Lights Out, .*");
        Finger.touch(Input.HOVER_ENTER, card);
        awaitSpoken("Lights Out, .*");
        Finger.touch(Input.HOVER_MOVE, Finger.aim("Blue, .*"));
        awaitSpoken("Blue, .*");
        Finger.touch(Input.HOVER_EXIT, card);
        TalkBack.perform("Lights Out, .*", TalkBack.READERS_FOCUS);
        until("the reader's focus", () -> TalkBack.find("Lights Out, .*").hasReadersFocus);

        TalkBack.perform("Lights Out, .*", TalkBack.CLICK);
        awaitSpoken("Lights Out(\\..*)?");
        TalkBack.perform("Skip", TalkBack.CLICK);
        TalkBack.find("Level 1");
        check(!TalkBack.find("Undo").enabled, "there is nothing to undo");

        TalkBack.perform("Menu", TalkBack.CLICK);
        TalkBack.perform("Settings", TalkBack.CLICK);
        boolean vibrates = TalkBack.find("Vibration").checked;
        awaitSpoken("Settings.*");
        check(!TalkBack.SPOKEN.contains("Music"), "a dialog's rows are announced with its title");
        check(!TalkBack.sees(Game.CELL), "the board is read from behind a dialog");
        TalkBack.perform("Vibration", TalkBack.CLICK);
        until("the switch to turn", () -> TalkBack.find("Vibration").checked != vibrates);
        float volume = slider().range.getCurrent();
        TalkBack.perform(slider(), TalkBack.SCROLL_BACKWARD);
        until("the slider to move", () -> slider().range.getCurrent() < volume);
        Screen.shoot("settings");
        while (!TalkBack.sees(Game.CELL)) {
            Input.back();
            Screen.awaitRest();
        }

        for (int moves = 1; TalkBack.sees("Row .*, on"); moves++) {
            TalkBack.perform("Hint", TalkBack.CLICK);
            awaitSpoken("Hint: Row .*");
            TalkBack.perform("Row .*, hinted", TalkBack.CLICK);
            TalkBack.find(moves + " moves?");
            // The tree is read node by node, so its lights may be older than its counter.
            Screen.awaitRest();
        }
        awaitSpoken(".*Level Complete.*");
        TalkBack.SPOKEN.forEach(words -> System.out.println("spoken: " + words));
        App.destroy();
    }

    private static AccessibilityNodeInfo slider() {
        return await("a slider",
            () -> TalkBack.nodes().stream().filter(node -> node.range != null).findFirst().orElse(null));
    }

    private static void awaitSpoken(String pattern) {
        until("the words " + pattern, () -> TalkBack.SPOKEN.stream().anyMatch(words -> words.matches(pattern)));
    }
}
