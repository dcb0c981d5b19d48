package rig;

import android.content.Intent;
import android.os.Bundle;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;

/** What Android remembers of an activity whose process it has killed. */
record Task(Intent intent, Bundle state, Request request) implements Serializable {
    private static final Path FILE = Folders.PHONE.resolve("task");

    void remember() {
        Check.surely(() -> {
            try (ObjectOutputStream out = new ObjectOutputStream(Files.newOutputStream(FILE))) {
                out.writeObject(this);
            }
            return null;
        });
    }

    /** Null if there is none. */
    static Task recall() {
        if (!Files.exists(FILE)) return null;
        return Check.surely(() -> {
            try (ObjectInputStream in = new ObjectInputStream(Files.newInputStream(FILE))) {
                return (Task) in.readObject();
            }
        });
    }

    static void forget() {
        Check.surely(() -> Files.deleteIfExists(FILE));
    }
}
