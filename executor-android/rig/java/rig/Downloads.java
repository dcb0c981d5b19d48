package rig;

import static android.provider.MediaStore.Downloads.EXTERNAL_CONTENT_URI;
import static rig.Check.check;
import static rig.Check.equal;

import android.net.Uri;
import java.io.FileNotFoundException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** The media provider's downloads. It remembers those of this process. */
public final class Downloads {
    private static final String NAME = "_display_name", TYPE = "mime_type", IS_PENDING = "is_pending";
    private static final String PENDING = ".pending-";
    private static final int MOST_OF_ONE_NAME = 32;

    public static volatile boolean isFull;

    private static final Map<String, Path> FILES = new HashMap<>();
    private static int lastId;

    public static boolean holds(Uri uri) { return uri.toString().startsWith(EXTERNAL_CONTENT_URI + "/"); }

    public static synchronized Uri insert(Uri collection, Map<String, Object> columns) {
        equal("the collection", EXTERNAL_CONTENT_URI.toString(), collection.toString());
        equal("a new download's columns", Set.of(NAME, TYPE, IS_PENDING), columns.keySet());
        equal("a new download's " + IS_PENDING, 1, columns.get(IS_PENDING));
        String name = (String) columns.get(NAME);
        check(name.endsWith(".html") && columns.get(TYPE).equals("text/html"), "no stand-in for the type of " + name);
        Uri uri = Uri.parse(collection + "/" + ++lastId);
        FILES.put(uri.toString(), Check.surely(() -> Files.createFile(Folders.DOWNLOADS.resolve(PENDING + name))));
        return uri;
    }

    /** The file takes its name, with a number if that is taken. */
    public static synchronized int update(Uri uri, Map<String, Object> columns) {
        equal("what is changed of a download", Map.of(IS_PENDING, 0), columns);
        Path pending = FILES.get(uri.toString());
        if (pending == null) return 0;
        String name = pending.getFileName().toString().substring(PENDING.length());
        for (int copy = 0; copy < MOST_OF_ONE_NAME; copy++) {
            Path file = pending.resolveSibling(copy == 0 ? name : name.replace(".html", " (" + copy + ").html"));
            if (Files.exists(file)) continue;
            FILES.put(uri.toString(), Check.surely(() -> Files.move(pending, file)));
            return 1;
        }
        throw new IllegalStateException("Failed to build unique file: " + name);
    }

    public static synchronized int delete(Uri uri) {
        Path file = FILES.remove(uri.toString());
        return file != null && file.toFile().delete() ? 1 : 0;
    }

    public static synchronized Path fileToWrite(Uri uri) throws FileNotFoundException {
        if (isFull) throw new FileNotFoundException("open failed: ENOSPC (No space left on device)");
        if (!FILES.containsKey(uri.toString())) throw new FileNotFoundException(uri.toString());
        return FILES.get(uri.toString());
    }

    /** As another app finds it. */
    public static synchronized Path published(Uri uri) {
        Path file = FILES.get(uri.toString());
        check(file != null && !file.getFileName().toString().startsWith(PENDING), uri + " is missing or pending");
        return file;
    }

    public static synchronized int everAdded() { return lastId; }
}
