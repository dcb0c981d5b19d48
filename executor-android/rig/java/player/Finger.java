package player;

import android.graphics.Rect;
import rig.Input;

/** Touches what {@link TalkBack} finds, through the input queue. */
public final class Finger {
    public static void tap(String pattern) {
        Rect place = aim(pattern);
        touch(Input.DOWN, place);
        touch(Input.UP, place);
    }

    /** Taps each in turn. */
    public static void tap(String... patterns) {
        for (String pattern : patterns) tap(pattern);
    }

    public static void drag(Rect first, Rect... rest) {
        touch(Input.DOWN, first);
        for (Rect place : rest) touch(Input.MOVE, place);
        touch(Input.UP, rest[rest.length - 1]);
    }

    public static void touch(int action, Rect place) {
        Input.motion(action, place.exactCenterX(), place.exactCenterY());
    }

    /** Where it is once it has stopped moving. */
    public static Rect aim(String pattern) {
        TalkBack.find(pattern);
        Screen.awaitRest();
        return TalkBack.find(pattern).bounds;
    }
}
