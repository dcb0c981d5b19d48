package player;

import static rig.Check.await;
import static rig.Check.check;

import android.view.accessibility.AccessibilityEvent;
import android.view.accessibility.AccessibilityManager;
import android.view.accessibility.AccessibilityNodeInfo;
import android.view.accessibility.AccessibilityNodeProvider;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import rig.App;
import rig.MainThread;

/** A screen reader. Like the real one, it reads the tree again only after an event. */
public final class TalkBack {
    public static final int CLICK = 1 << 4, READERS_FOCUS = 1 << 6, SCROLL_BACKWARD = 1 << 13;
    private static final int HOVER_ENTER = 1 << 7, CONTENT_CHANGED = 1 << 11;
    private static final int ROOT = -1;

    /** What it would have said, of live nodes and of nodes under an exploring finger. */
    public static final List<String> SPOKEN = new CopyOnWriteArrayList<>();

    /** Null when it is out of date. */
    private static volatile List<AccessibilityNodeInfo> known;

    /** Turns the reader on, if it is not. */
    public static List<AccessibilityNodeInfo> nodes() {
        AccessibilityManager.SERVICE.reader = TalkBack::hear;
        List<AccessibilityNodeInfo> nodes = known;
        return nodes != null ? nodes : MainThread.get(() -> provider() == null ? List.of() : (known = under(ROOT)));
    }

    /** As last read, for when the main thread may be stuck. */
    public static List<AccessibilityNodeInfo> lastKnown() {
        return Objects.requireNonNullElse(known, List.of());
    }

    public static List<AccessibilityNodeInfo> all(String pattern) {
        return nodes().stream().filter(node -> node.label.matches(pattern)).toList();
    }

    public static List<String> labels(String pattern) {
        return all(pattern).stream().map(node -> node.label).toList();
    }

    public static boolean sees(String pattern) {
        return !all(pattern).isEmpty();
    }

    /** Waits for a node whose whole label matches. A control is preferred to a heading. */
    public static AccessibilityNodeInfo find(String pattern) {
        return await("a node like " + pattern, () -> all(pattern).stream()
            .max(Comparator.comparing(node -> (node.actions & CLICK) != 0))
            .orElse(null));
    }

    public static void perform(String pattern, int action) {
        Screen.awaitRest();
        perform(find(pattern), action);
    }

    public static void perform(AccessibilityNodeInfo node, int action) {
        check((node.actions & action) != 0, node + " does not offer the action " + action);
        check(MainThread.get(() -> provider().performAction(node.id, action, null)), node + " refused " + action);
    }

    private static void hear(AccessibilityEvent event) {
        known = null;
        if (event.source == ROOT || event.type != HOVER_ENTER && event.type != CONTENT_CHANGED) return;
        MainThread.post(() -> {
            AccessibilityNodeInfo node = provider().createAccessibilityNodeInfo(event.source);
            if (node != null && (node.live || event.type == HOVER_ENTER)) SPOKEN.add(node.label);
        });
    }

    private static AccessibilityNodeProvider provider() {
        return App.activity.getWindow().content.getAccessibilityNodeProvider();
    }

    /** A node may go while the tree is being read. An event then follows. */
    private static List<AccessibilityNodeInfo> under(int id) {
        List<AccessibilityNodeInfo> nodes = new ArrayList<>();
        AccessibilityNodeInfo node = provider().createAccessibilityNodeInfo(id);
        if (node == null) return nodes;
        if (id != ROOT) nodes.add(node);
        node.children.forEach(child -> nodes.addAll(under(child)));
        return nodes;
    }
}
