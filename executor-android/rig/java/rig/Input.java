package rig;

import static rig.Check.check;

import android.app.Dialog;
import android.view.MotionEvent;

/** Sends input as Android does: to the native queue first, and on to the views if unhandled. */
public final class Input {
    public static final int DOWN = 0, UP = 1, MOVE = 2, CANCEL = 3, HOVER_MOVE = 7, HOVER_ENTER = 9, HOVER_EXIT = 10;
    private static final int KEY_BACK = 4;

    /** In pixels. */
    public static void motion(int action, float x, float y) {
        check(App.activity.focused, "a touch was aimed at a window that is not in front");
        Ndk.sendMotion(action, x, y);
        if (!isHandled() && action >= HOVER_MOVE) {
            MainThread.run(() -> App.activity.getWindow().content.dispatchHover(new MotionEvent(action, x, y)));
        }
    }

    /** Returns whether the app took the key. */
    public static boolean press(int key) {
        Ndk.sendKey(DOWN, key);
        boolean handled = isHandled();
        Ndk.sendKey(UP, key);
        return isHandled() && handled;
    }

    /** The Back button. */
    public static void back() {
        boolean predictive = Device.LEVEL >= 33
            && !"false".equals(Manifest.attribute("application", "enableOnBackInvokedCallback"));
        if (Dialog.showing != null) {
            MainThread.run(Dialog.showing::dismiss);
        } else if (!(predictive ? callBack() : press(KEY_BACK))) {
            App.activity.moveTaskToBack(true);
        }
    }

    /** Android 15 sends the key too, and calls back as it comes up. */
    private static boolean callBack() {
        Ndk.sendKey(DOWN, KEY_BACK);
        isHandled();
        boolean claimed = MainThread.get(App.activity::invokeBackCallback);
        Ndk.sendKey(UP, KEY_BACK);
        isHandled();
        return claimed;
    }

    private static boolean isHandled() {
        MainThread.mustRespond("an input event was not finished", Ndk::isInputFinished);
        return Ndk.wasInputHandled();
    }
}
