package rig;

import static rig.Check.check;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Where things are. `cargo xtask rig` names the first three. */
public final class Folders {
    public static final Path SOURCE = property("rig.source");
    public static final Path BUILD = property("rig.build");
    /** Screenshots and logs. */
    public static final Path OUTPUT = property("rig.output");

    public static final Path UNPACKED = BUILD.resolve("apk");
    public static final Path LIBRARIES = BUILD.resolve("system");

    /** All that outlives a process. Each scenario starts with it empty. */
    public static final Path PHONE = BUILD.resolve("phone");
    public static final Path APP_FILES = PHONE.resolve("files");
    public static final Path APP_CACHE = PHONE.resolve("cache");
    public static final Path DOCUMENTS = PHONE.resolve("documents");
    public static final Path DOWNLOADS = PHONE.resolve("downloads");
    /** The app's working folder. On Android that is `/`, which it cannot write to. */
    public static final Path ROOT = PHONE.resolve("root");

    private static Path property(String name) {
        return Path.of(System.getProperty(name));
    }

    public static List<Path> filesIn(Path folder) {
        return walk(folder).stream().filter(Files::isRegularFile).toList();
    }

    public static void makeEmpty(Path folder) {
        Check.surely(() -> Files.createDirectories(folder));
        List<Path> inside = walk(folder);
        for (int i = inside.size() - 1; i > 0; i--) check(inside.get(i).toFile().delete(), "could not empty " + folder);
    }

    private static List<Path> walk(Path folder) {
        try (Stream<Path> paths = Check.surely(() -> Files.walk(folder))) {
            return paths.toList();
        }
    }
}
