package android.view.accessibility;

import android.graphics.Rect;
import android.view.View;
import java.util.ArrayList;
import java.util.List;
import rig.Hide;

public class AccessibilityNodeInfo {
    public static final class RangeInfo {
        private final float current;

        private RangeInfo(float current) { this.current = current; }

        public static RangeInfo obtain(int type, float min, float max, float current) { return new RangeInfo(current); }

        public float getCurrent() { return current; }
    }

    @Hide public final int id;
    @Hide public final List<Integer> children = new ArrayList<>();
    @Hide public String label = "", text = "", className;
    @Hide public Rect bounds;
    @Hide public RangeInfo range;
    @Hide public int actions;
    @Hide public boolean enabled, checked, live, hasReadersFocus;

    private AccessibilityNodeInfo(int id) { this.id = id; }

    public static AccessibilityNodeInfo obtain(View host, int id) { return new AccessibilityNodeInfo(id); }

    public void addAction(int action) { actions |= action; }
    public void addChild(View host, int id) { children.add(id); }
    public void setAccessibilityFocused(boolean focused) { hasReadersFocus = focused; }
    public void setBoundsInScreen(Rect bounds) { this.bounds = bounds; }
    public void setChecked(boolean checked) { this.checked = checked; }
    public void setClassName(CharSequence name) { className = name.toString(); }
    public void setContentDescription(CharSequence label) { this.label = label.toString(); }
    public void setEnabled(boolean enabled) { this.enabled = enabled; }
    public void setLiveRegion(int mode) { live = mode != 0; }
    public void setRangeInfo(RangeInfo range) { this.range = range; }
    public void setText(CharSequence text) { this.text = text.toString(); }

    // No scenario reads these.
    public void setCheckable(boolean checkable) {}
    public void setEditable(boolean editable) {}
    public void setFocusable(boolean focusable) {}
    public void setFocused(boolean focused) {}
    public void setPackageName(CharSequence name) {}
    public void setParent(View host) {}
    public void setParent(View host, int id) {}
    public void setPassword(boolean password) {}
    public void setScrollable(boolean scrollable) {}
    public void setSelected(boolean selected) {}
    public void setVisibleToUser(boolean visible) {}

    @Override public String toString() { return className + " \"" + label + "\" " + text + " " + bounds; }
}
