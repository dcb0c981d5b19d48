package scenarios;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import rig.App;
import rig.Folders;
import rig.Installer;

/** Installs an APK, runs scenarios in processes of their own, and judges their logs. */
public final class Runner {
    /** Ours, the virtual machine's, the engine's and Rust's ways to say that something is wrong. */
    private static final Pattern COMPLAINT = Pattern.compile("FAULT|FATAL|WARNING|Warning:|\\[ERROR]|panicked");
    private static final String FORESEEN = "rig: the log may say ";
    private static final int SIGKILL = 128 + 9;

    /** Lets the running scenario provoke a complaint that contains `words`. */
    static void foresee(String words) {
        System.out.println(FORESEEN + words);
    }

    /** Takes the APK, and then the beginnings of the names of scenarios, or none for all. */
    public static void main(String[] arguments) throws Exception {
        List<String> wanted = List.of(arguments).subList(1, arguments.length);
        for (String start : wanted) {
            if (Scenario.ALL.stream().anyMatch(scenario -> scenario.name().startsWith(start))) continue;
            System.err.println("There is no scenario " + start + ". Choose from "
                + Scenario.ALL.stream().map(Scenario::name).toList());
            System.exit(2);
        }
        Installer.install(Path.of(arguments[0]));

        int failures = 0;
        for (Scenario scenario : Scenario.ALL) {
            if (!wanted.isEmpty() && wanted.stream().noneMatch(scenario.name()::startsWith)) continue;
            long start = System.nanoTime();
            String failure = run(scenario);
            System.out.printf("%-6s %-26s %3.0f s%n",
                failure == null ? "ok" : "FAILED", scenario.name(), (System.nanoTime() - start) / 1e9);
            if (failure == null) continue;
            System.out.println("       " + failure);
            failures++;
        }
        System.exit(failures == 0 ? 0 : 1);
    }

    /** Returns what went wrong, or null. */
    private static String run(Scenario scenario) throws Exception {
        Stream.of(Folders.PHONE, Folders.APP_FILES, Folders.APP_CACHE, Folders.DOCUMENTS, Folders.DOWNLOADS, Folders.ROOT)
            .forEach(Folders::makeEmpty);
        Files.deleteIfExists(Folders.OUTPUT.resolve(scenario.name() + "-FAILED.png"));
        for (int life = 0; life < scenario.lives().length; life++) {
            Path log = Folders.OUTPUT.resolve(scenario.name() + "-" + (life + 1) + ".log");
            Process process = command(scenario, life).redirectErrorStream(true).redirectOutput(log.toFile()).start();
            if (!process.waitFor(10, TimeUnit.MINUTES)) process.destroyForcibly();
            String failure = judge(process.waitFor(), new String(Files.readAllBytes(log), StandardCharsets.UTF_8));
            if (scenario.fault() != null) {
                boolean caught = failure != null && failure.contains(scenario.fault());
                return caught ? null : "expected " + scenario.fault() + ", got " + failure;
            }
            if (failure != null) return failure + "\n       See " + log;
        }
        return null;
    }

    private static String judge(int status, String log) {
        List<String> foreseen = log.lines()
            .filter(line -> line.startsWith(FORESEEN))
            .map(line -> line.substring(FORESEEN.length()))
            .toList();
        Optional<String> complaint = log.lines()
            .filter(line -> COMPLAINT.matcher(line).find() && foreseen.stream().noneMatch(line::contains))
            .findFirst();
        if (complaint.isPresent()) return complaint.get();
        List<Path> strays = Folders.filesIn(Folders.ROOT);
        if (!strays.isEmpty()) return "the app wrote outside its folders: " + strays;
        boolean asMeant = status == SIGKILL && log.contains(App.KILLED) || status == 0 && log.contains(App.DESTROYED);
        return asMeant ? null : "the process ended by itself, with status " + status;
    }

    private static ProcessBuilder command(Scenario scenario, int life) {
        ProcessBuilder command = new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-Xcheck:jni", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData",
            "-XX:ErrorFile=" + Folders.OUTPUT.resolve(scenario.name() + "-crash.log"),
            "-Djava.awt.headless=true", "-Dfile.encoding=UTF-8",
            "-Drig.source=" + Folders.SOURCE, "-Drig.build=" + Folders.BUILD, "-Drig.output=" + Folders.OUTPUT,
            "-Drig.scenario=" + scenario.name(), "-Drig.level=" + scenario.level(),
            "-cp", System.getProperty("java.class.path"), Scenario.class.getName(), String.valueOf(life));
        // An app has no home folder, language or display in its environment.
        command.environment().clear();
        command.environment().putAll(Map.of(
            "LD_LIBRARY_PATH", Folders.LIBRARIES.toString(),
            "LIBGL_ALWAYS_SOFTWARE", "1",
            "MESA_GLES_VERSION_OVERRIDE", "3.0",
            "MESA_SHADER_CACHE_DIR", Folders.BUILD.resolve("shaders").toString()));
        return command.directory(Folders.ROOT.toFile());
    }
}
