package android.os;

import java.io.Serializable;
import java.util.HashMap;
import java.util.Map;
import rig.Hide;

@SuppressWarnings("serial")
public final class Bundle implements Serializable {
    @Hide public final Map<String, Object> values = new HashMap<>();

    public String getString(String key) { return values.get(key) instanceof String text ? text : null; }
    public void putString(String key, String value) { values.put(key, value); }
}
