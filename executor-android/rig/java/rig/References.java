package rig;

import static rig.Check.check;

import java.time.Duration;
import java.util.Set;

/** The JNI references that the app's library holds: global ones, and its threads' local ones. */
public record References(int global, int local) {
    private static final Set<String> OUR_THREADS = Set.of("main", "android-ui", "watchdog");

    public static References count() {
        int local = Thread.getAllStackTraces().keySet().stream()
            .filter(thread -> thread.getThreadGroup() == Thread.currentThread().getThreadGroup())
            .filter(thread -> !OUR_THREADS.contains(thread.getName()))
            .mapToInt(thread -> Ndk.localReferences(thread.getId()))
            .sum();
        return new References(Ndk.globalReferences(), local);
    }

    /** The first round may fill caches. The second must leave nothing more behind. */
    public static void checkNoLeak(Runnable round) {
        round.run();
        References before = count();
        round.run();
        Check.within(Duration.ofSeconds(2), () -> count().equals(before));
        References after = count();
        System.out.println(before + " and then " + after);
        check(after.global <= before.global, "leaked global references: " + (after.global - before.global));
        check(after.local <= before.local, "leaked local references: " + (after.local - before.local));
    }
}
