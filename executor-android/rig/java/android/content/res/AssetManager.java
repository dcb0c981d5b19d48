package android.content.res;

import rig.Hide;

public final class AssetManager {
    @Hide public AssetManager() {}
}
