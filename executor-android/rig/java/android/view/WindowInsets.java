package android.view;

import android.graphics.Insets;
import rig.Device;

public final class WindowInsets {
    private final Insets bars = Device.bars, cutout = Device.cutout;

    WindowInsets() {}

    /** The gesture zone is taken to be the bar. */
    public Insets getInsets(int types) {
        Insets none = Insets.of(0, 0, 0, 0);
        Insets dp = Insets.max(
            (types & (Type.systemBars() | Type.systemGestures())) != 0 ? bars : none,
            (types & Type.displayCutout()) != 0 ? cutout : none);
        return Insets.of(
            Device.pixels(dp.left), Device.pixels(dp.top), Device.pixels(dp.right), Device.pixels(dp.bottom));
    }

    public static final class Type {
        private Type() {}

        public static int systemBars() { return 0x07; }
        public static int systemGestures() { return 0x10; }
        public static int displayCutout() { return 0x80; }
    }
}
