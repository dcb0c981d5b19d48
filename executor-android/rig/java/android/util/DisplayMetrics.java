package android.util;

import rig.Device;

public class DisplayMetrics {
    public float density = Device.density;
}
