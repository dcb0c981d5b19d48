package android.os;

import rig.Device;

public final class LocaleList {
    private final String tags = Device.languages;

    private LocaleList() {}

    public static LocaleList getDefault() { return new LocaleList(); }

    public String toLanguageTags() { return tags; }
}
