package scenarios;

import static rig.Check.check;
import static rig.Check.until;

import player.Finger;
import player.Game;
import player.Screen;
import player.TalkBack;
import rig.App;
import rig.Input;

/** Back closes a dialog, then the puzzle, and then leaves the game. */
final class Back {
    static void stepByStep() {
        Game.start();
        check(!App.activity.hasBackCallback(), "Back is claimed on the hub");
        Game.choose("Lights Out");
        Finger.tap("Menu");
        TalkBack.find("How to play");
        Screen.shoot("menu");

        Input.back();
        TalkBack.find(Game.CELL);
        Screen.awaitRest();
        Input.back();
        Game.awaitHub();
        Screen.awaitRest();
        check(!App.activity.movedToBack, "the game left too soon");
        check(!App.activity.hasBackCallback(), "Back is still claimed on the hub");

        Input.back();
        until("the game to leave", () -> App.activity.movedToBack);
        App.leave();
        App.open();
        Game.choose("Lights Out");
        Input.back();
        Game.awaitHub();
        App.destroy();
    }
}
