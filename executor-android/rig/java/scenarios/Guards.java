package scenarios;

import java.util.stream.Stream;
import rig.App;
import rig.Check;
import rig.Folders;
import rig.Input;
import rig.MainThread;
import rig.Ndk;
import rig.References;

/** The rig's self-test: each misdeed must be caught, and for the right reason. */
final class Guards {
    /** In `self-test/misdeeds.c`. It acts on a new native thread. */
    private static native void commit(String misdeed);

    static Stream<Scenario> all() {
        return Stream.of(
            inLibrary("nothing", null),
            inLibrary("wrong-thread", "View.<init> was called off the main thread"),
            inLibrary("app-class", "this thread cannot see the app's"),
            inLibrary("wrong-signature", "invalidate ()Z is not in android-api.txt"),
            inLibrary("hidden-field", "focused Z is not in android-api.txt"),
            inLibrary("too-new", "does not exist at API level 30"),
            inLibrary("pending-exception", "JNI call made with exception pending"),
            inLibrary("global-leak", "leaked global references: 1"),
            inLibrary("local-leak", "leaked local references: 1"),
            inLibrary("closed-in-callback", "closed from its own callback"),
            guard("blocked-main-thread", "ANR: the main thread", () -> MainThread.run(() -> Check.sleep(120_000))),
            guard("unfinished-input", "ANR: an input event", () -> Input.press(0)));
    }

    private static Scenario inLibrary(String misdeed, String fault) {
        return guard(misdeed, fault, () -> {
            String library = Folders.BUILD.resolve("libmisdeeds.so").toString();
            Ndk.loadApp(library);
            System.load(library);
            References.checkNoLeak(() -> commit(misdeed));
        });
    }

    private static Scenario guard(String name, String fault, Runnable misdeed) {
        return new Scenario("guard-" + name, 30, fault, () -> {
            misdeed.run();
            App.kill();
        });
    }
}
