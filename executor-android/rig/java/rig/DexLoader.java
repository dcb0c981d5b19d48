package rig;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.UUID;

/** Loads the classes of a dex file, as the {@link Installer} translated them. */
public class DexLoader extends URLClassLoader {
    static final Path APP_DEX = Folders.UNPACKED.resolve("classes.dex");
    static final Path LIBRARIES = Folders.UNPACKED.resolve("lib/x86_64");

    protected DexLoader(byte[] dex) {
        super(new URL[] {Check.surely(() -> jarOf(dex).toUri().toURL())});
    }

    static Path jarOf(byte[] dex) {
        return Folders.UNPACKED.resolve(UUID.nameUUIDFromBytes(dex) + ".jar");
    }

    static boolean isStandIn(String className) {
        return className.startsWith("android.") || className.startsWith("dalvik.");
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (Api.isTooNew(name)) throw new ClassNotFoundException(name + " at API level " + Device.LEVEL);
        return super.loadClass(name, resolve);
    }

    /** `System.loadLibrary` asks this first, and then finds the library loaded and relocated. */
    @Override
    public String findLibrary(String name) {
        String path = LIBRARIES.resolve(System.mapLibraryName(name)).toString();
        Ndk.loadApp(path);
        return path;
    }
}
