package android.view.accessibility;

import java.util.function.Consumer;
import rig.Hide;

public final class AccessibilityManager {
    @Hide public static final AccessibilityManager SERVICE = new AccessibilityManager();
    /** The screen reader, if one is on. */
    @Hide public volatile Consumer<AccessibilityEvent> reader;

    private AccessibilityManager() {}

    public boolean isEnabled() { return reader != null; }

    public void sendAccessibilityEvent(AccessibilityEvent event) {
        if (!isEnabled()) throw new IllegalStateException("Accessibility off. Did you forget to check that?");
        reader.accept(event);
    }
}
