package rig;

import static rig.Check.check;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Unpacks an APK, translates its dex files for the virtual machine, and checks what they use. */
public final class Installer {
    private static final int DEX_SIZE_OFFSET = 32;
    private static final Pattern REFERENCE = Pattern.compile("L(.+);->([^(:]+):?(.+)");
    /** A number that the manifest may refer to, with its id. */
    private static final Pattern INTEGER = Pattern.compile("resource (\\w+) integer/\\S+\\s+\\(\\) (\\S+)");

    public static void install(Path apk) throws Exception {
        Folders.makeEmpty(Folders.UNPACKED);
        try (ZipFile zip = new ZipFile(apk.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                Path file = Folders.UNPACKED.resolve(entry.getName()).normalize();
                if (entry.isDirectory() || !file.startsWith(Folders.UNPACKED)) continue;
                Files.createDirectories(file.getParent());
                Files.copy(zip.getInputStream(entry), file);
            }
        }
        String manifest = run("aapt2", "dump", "xmltree", "--file", "AndroidManifest.xml", apk);
        for (MatchResult integer : INTEGER.matcher(run("aapt2", "dump", "resources", apk)).results().toList()) {
            manifest = manifest.replace("@" + integer.group(1), integer.group(2));
        }
        Files.writeString(Manifest.FILE, manifest);
        check(Files.isDirectory(DexLoader.LIBRARIES), apk + " has no library for x86_64");

        translate(Files.readAllBytes(DexLoader.APP_DEX));
        for (Path library : Folders.filesIn(DexLoader.LIBRARIES)) {
            for (byte[] dex : embeddedDexes(Files.readAllBytes(library))) translate(dex);
        }
        checkStandIns();
    }

    /** Translating one only when the library loads it would hold up the main thread for seconds. */
    private static List<byte[]> embeddedDexes(byte[] library) {
        ByteBuffer numbers = ByteBuffer.wrap(library).order(ByteOrder.LITTLE_ENDIAN);
        return Pattern.compile("dex\n0\\d\\d\0")
            .matcher(new String(library, StandardCharsets.ISO_8859_1))
            .results()
            .map(MatchResult::start)
            .map(start -> Arrays.copyOfRange(library, start, start + numbers.getInt(start + DEX_SIZE_OFFSET)))
            .toList();
    }

    private static void translate(byte[] dex) throws Exception {
        Path jar = DexLoader.jarOf(dex);
        Path file = Files.write(Folders.UNPACKED.resolve("translating.dex"), dex);
        String report = run("enjarify", "--output", jar, file);
        check(report.contains(" 0 classes had errors"), report);

        ClassLoader loader = new DexLoader(dex);
        String references = run("baksmali", "list", "methods", file) + run("baksmali", "list", "fields", file);
        for (MatchResult use : REFERENCE.matcher(references).results().toList()) {
            Class<?> owner = Class.forName(use.group(1).replace('/', '.'), false, loader);
            if (!use.group(2).equals("<clinit>")) Api.checkMember(owner, use.group(2), use.group(3));
        }
    }

    private static void checkStandIns() throws ClassNotFoundException {
        Path classes = Folders.BUILD.resolve("classes");
        for (Path file : Folders.filesIn(classes)) {
            String name = classes.relativize(file).toString().replace(".class", "").replace('/', '.');
            if (DexLoader.isStandIn(name)) Api.checkStandIn(Class.forName(name, false, Api.class.getClassLoader()));
        }
    }

    private static String run(Object... words) throws Exception {
        ProcessBuilder command = new ProcessBuilder(Stream.of(words).map(Object::toString).toList());
        // Debian's enjarify is a module of Debian's Python, which may not be first on PATH.
        command.environment().put("PYTHON", "/usr/bin/python3");
        Process process = command.redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        check(process.waitFor() == 0, words[0] + " failed: " + output);
        return output;
    }
}
