package rig;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The APK's compiled manifest, as `aapt2` prints it. */
public final class Manifest {
    static final Path FILE = Folders.UNPACKED.resolve("manifest.txt");

    /** The value of the first such attribute in or after the first `element`, or null. */
    public static String attribute(String element, String name) {
        Matcher found = Pattern.compile("(?s)E: " + element + " .*?[: ]" + name + "(?:\\(\\w+\\))?=\"?([^\"\\s]+)")
            .matcher(text());
        return found.find() ? found.group(1) : null;
    }

    /** Whether one intent filter has all of these actions, categories and types. */
    public static boolean hasFilter(String... values) {
        return Stream.of(text().split("E: intent-filter"))
            .skip(1)
            .anyMatch(filter -> Stream.of(values).allMatch(value -> filter.contains('"' + value + '"')));
    }

    public static boolean hasPermission(String name) {
        return text().contains("\"android.permission." + name + '"');
    }

    private static String text() {
        return Check.surely(() -> Files.readString(FILE));
    }
}
