package scenarios;

import static rig.Check.await;
import static rig.Check.check;
import static rig.Check.equal;
import static rig.Check.until;

import android.app.AlertDialog;
import android.app.Dialog;
import android.content.ClipData;
import android.content.ClipboardManager;
import android.view.Window;
import android.widget.EditText;
import java.util.Set;
import player.Finger;
import player.Game;
import player.Screen;
import player.TalkBack;
import rig.App;
import rig.Input;
import rig.MainThread;

/** Your words, typed into the platform's own text field. */
final class Keyboard {
    static final String FIELD = "Your words, one to a line or with commas";
    private static final int STATE_MASK = 0xf, ALWAYS_VISIBLE = 5, MULTI_LINE = 0x20000;

    static void typeWords() {
        Game.start();
        Game.choose("Word Search");
        Finger.tap(".*Change the theme", "Your words");

        EditText field = openField();
        check((field.inputType & MULTI_LINE) != 0, "the field has only one line");
        field.text = "Mars\nVenus 🪐";
        MainThread.run(((AlertDialog) Dialog.showing).positiveButton);
        awaitWords("Mars\nVenus 🪐");

        field = openField();
        equal("the field's text", "Mars\nVenus 🪐", field.text);
        field.text = "Mars\nVenus\nEarth";
        Input.back();
        awaitWords("Mars\nVenus\nEarth");
        Screen.shoot("typed");

        ClipboardManager.SERVICE.setPrimaryClip(ClipData.newPlainText("", "Saturn, Neptune"));
        Finger.tap("Paste");
        until("the pasted words", () -> TalkBack.find(FIELD).text.contains("Neptune"));
        Finger.tap("Play");
        TalkBack.find("0 of 2 words found");
        equal("the words", Set.of("Saturn", "Neptune"), Set.copyOf(Puzzles.listedWords()));
        Puzzles.findEveryWord();
        App.destroy();
    }

    /** The player goes to fetch a list with the field still open, and shares one. */
    static void interruptedByAShare() {
        App.send(Game.sharedText("Mars"));
        awaitWords("Mars");
        openField();
        App.leave();
        App.send(Game.sharedText("Saturn\nNeptune"));
        until("the shared words", () -> TalkBack.find(FIELD).text.equals("Saturn\nNeptune"));
        Screen.awaitRest();
        if (Dialog.showing != null) Input.back();
        until("the dialog to close", () -> App.activity.focused);
        Screen.awaitRest();
        equal("the words", "Saturn\nNeptune", TalkBack.find(FIELD).text);
        App.destroy();
    }

    static EditText openField() {
        Finger.tap(FIELD);
        Window window = await("the dialog", () -> Dialog.showing).getWindow();
        until("the dialog to take the focus", () -> !App.activity.focused);
        check(window.content.focused && (window.softInputMode & STATE_MASK) == ALWAYS_VISIBLE,
            "no keyboard would appear");
        return (EditText) window.content;
    }

    static void awaitWords(String text) {
        until("the words " + text, () -> App.activity.focused && TalkBack.find(FIELD).text.equals(text));
    }
}
