package rig;

import static rig.Check.check;
import static rig.Check.equal;
import static rig.Check.until;

import android.app.Dialog;
import android.app.NativeActivity;
import android.content.Intent;
import android.content.res.Configuration;
import android.graphics.Rect;
import android.view.SurfaceHolder;
import java.nio.file.Files;
import java.util.Objects;

/** Takes the activity through its lifecycle, in Android's order. Call it off the main thread. */
public final class App {
    /** The bits of `android:configChanges`. */
    public static final int LOCALE = 0x4 | 0x2000, KEYBOARD = 0x10 | 0x20 | 0x40, UI_MODE = 0x200,
        SIZE = 0x80 | 0x100 | 0x400 | 0x800, DENSITY = 0x1000, FONT_SCALE = 0x40000000;

    /** The last thing that a process prints, if it ends as the scenario meant it to. */
    public static final String KILLED = "rig: killing the process", DESTROYED = "rig: destroying the activity";

    private enum State { STOPPED, PAUSED, RESUMED }

    public static volatile NativeActivity activity;
    private static volatile State state = State.STOPPED;
    private static Intent firstIntent;
    /** The window's size, while there is one. */
    private static Rect frame;
    private static final SurfaceHolder HOLDER = () -> frame;
    private static final int RGB_565 = 4;

    /** Taps the icon. */
    public static void open() {
        check(Manifest.hasFilter(Intent.MAIN, "android.intent.category.LAUNCHER"), "the app has no icon");
        send(new Intent(Intent.MAIN));
    }

    /** Starts the activity with `intent`, or gives it to the one that exists, alive or killed. */
    public static void send(Intent intent) {
        equal("launchMode", "2", Manifest.attribute("activity", "launchMode"));
        boolean exists = activity != null || Task.recall() != null;
        if (state == State.RESUMED) pause();
        bringToFront(intent, () -> {
            if (exists) activity.performNewIntent(intent);
        });
    }

    /** Returns by way of Recents, or from something that covered the activity. */
    public static void resume() {
        bringToFront(null, () -> {});
    }

    /** Returns from the activity that the app started for a result. Null is a refusal. */
    public static void answer(Intent result) {
        bringToFront(null, () -> activity.performResult(result));
    }

    private static void bringToFront(Intent intent, Runnable deliver) {
        boolean isNew = activity == null;
        MainThread.run(() -> {
            if (isNew) create(intent);
            if (state == State.STOPPED) activity.performStart();
            deliver.run();
            activity.performResume();
            state = State.RESUMED;
            if (isNew) Ndk.onInputQueueCreated();
        });
        MainThread.run(() -> {
            activity.getWindow().attach();
            layOut();
        });
        MainThread.run(App::moveFocus);
    }

    /** On the main thread, after anything that may have changed which window is in front. */
    public static void moveFocus() {
        activity.setFocused(state == State.RESUMED && Dialog.showing == null);
    }

    /** A killed activity comes back with the intent that first started it. */
    private static void create(Intent intent) {
        check(!"false".equals(Manifest.attribute("application", "hasCode")), "the manifest disowns classes.dex");
        Task task = Objects.requireNonNullElse(Task.recall(), new Task(intent, null, null));
        firstIntent = task.intent();
        activity = Check.surely(() -> {
            String name = Manifest.attribute("activity", "name")
                .replaceFirst("^\\.", Manifest.attribute("manifest", "package") + ".");
            Class<?> type = new DexLoader(Files.readAllBytes(DexLoader.APP_DEX)).loadClass(name);
            return (NativeActivity) type.getConstructor().newInstance();
        });
        activity.request = task.request();
        activity.performCreate(task.intent(), task.state());
    }

    private static void layOut() {
        Rect old = frame;
        frame = new Rect(0, 0, Device.pixels(Device.width), Device.pixels(Device.height));
        if (old != null && old.width() == frame.width() && old.height() == frame.height()) return;
        Ndk.sizeWindow(frame.width(), frame.height());
        if (old == null) activity.surfaceCreated(HOLDER);
        activity.surfaceChanged(HOLDER, RGB_565, frame.width(), frame.height());
        Ndk.onContentRectChanged();
        activity.surfaceRedrawNeeded(HOLDER);
    }

    /** Something covers a part of the activity, which keeps its window. */
    public static void pause() {
        MainThread.run(() -> {
            activity.performPause();
            state = State.PAUSED;
            moveFocus();
        });
    }

    /** Goes to the home screen, or to another app. */
    public static void leave() {
        if (state == State.RESUMED) pause();
        MainThread.run(() -> {
            activity.surfaceDestroyed(HOLDER);
            Ndk.retireWindow();
            frame = null;
        });
        MainThread.run(() -> {
            activity.performStop();
            state = State.STOPPED;
            new Task(firstIntent, activity.performSave(), activity.request).remember();
        });
    }

    /** Applies `change` to the {@link Device}. With no `changes`, it is only asked to redraw. */
    public static void reconfigure(int changes, Runnable change) {
        int handled = Long.decode(Manifest.attribute("activity", "configChanges")).intValue();
        check((changes & ~handled) == 0, "Android would destroy the activity for the change " + changes);
        MainThread.run(() -> {
            change.run();
            Device.publish();
            if (changes == 0) activity.surfaceRedrawNeeded(HOLDER);
            else activity.onConfigurationChanged(new Configuration());
        });
        if (state != State.STOPPED) MainThread.run(App::layOut);
    }

    /** Kills the process, as Android does when it needs the memory. */
    public static void kill() {
        System.out.println(KILLED);
        Ndk.kill();
    }

    /** Finishes the activity. The app must then end its process. */
    public static void destroy() {
        if (state != State.STOPPED) leave();
        Task.forget();
        System.out.println(DESTROYED);
        MainThread.run(activity::performDestroy);
        until("the process to end", () -> false);
    }
}
