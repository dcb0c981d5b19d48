package android.content;

import java.util.HashMap;
import java.util.Map;
import rig.Hide;

public final class ContentValues {
    @Hide public final Map<String, Object> columns = new HashMap<>();

    public ContentValues() {}

    public void put(String column, String value) { columns.put(column, value); }
    public void put(String column, Integer value) { columns.put(column, value); }
}
