package android.animation;

import rig.Hide;

public class ValueAnimator {
    @Hide public static volatile boolean enabled = true;

    public static boolean areAnimatorsEnabled() { return enabled; }
}
