package scenarios;

import java.util.List;
import java.util.stream.Stream;
import player.Screen;
import player.TalkBack;
import rig.Check;
import rig.Device;
import rig.Ndk;

/**
 * A story on one phone. Each of its `lives` is a process, which it must end by {@link App#kill} or
 * {@link App#destroy}. A self-test must instead end in a fault that matches `fault`.
 */
record Scenario(String name, int level, String fault, Runnable... lives) {
    static final List<Scenario> ALL = Stream.concat(Guards.all(), Stream.of(
        of("lifecycle", Lifecycle::interrupted, Lifecycle::afterKill, Lifecycle::afterDestroy),
        of("haste", Haste::leftWhileStarting, Haste::destroyedWhileStarting,
            Haste::leftWhileMoving, Haste::afterHastyKill),
        of("shapes", Shapes::turnAndFold),
        of("settings", Settings::change),
        of("back-key", Back::stepByStep),
        new Scenario("back-predictive", Device.NEWEST_LEVEL, null, Back::stepByStep),
        of("lights-out", Puzzles::lightsOut),
        of("blue", Puzzles::blue),
        of("lines-to-fill", Puzzles::linesToFill),
        of("fill-the-gap", Puzzles::fillTheGap),
        of("word-search", Puzzles::wordSearch),
        of("keyboard", Keyboard::typeWords),
        of("keyboard-interrupted", Keyboard::interruptedByAShare),
        of("share-links", Sharing::linkOutAndIn, Sharing::linkToColdStart, Sharing::staleLink, Sharing::linkAfterKill),
        of("share-words", Sharing::wordsWhileRunning, Sharing::wordsToColdStart),
        of("worksheet", Worksheets::share),
        of("backup-file", Backups::save, Backups::finishSavingAfterKill, Backups::restoreOnNewPhone),
        of("backup-android", Backups::playOnOldPhone, Backups::continueOnNewPhone),
        of("talkback", Reading::playByEar),
        of("sound", Sound::takeTurns),
        new Scenario("leaks", Device.NEWEST_LEVEL, null, Leaks::doEverythingTwice))).toList();

    /** At the oldest level that the game supports. */
    static Scenario of(String name, Runnable... lives) {
        return new Scenario(name, 30, null, lives);
    }

    /** The entry point of one life. */
    public static void main(String[] life) {
        Device.boot();
        Check.onFault = () -> {
            TalkBack.lastKnown().forEach(node -> System.out.println("on screen: " + node));
            if (Ndk.frames() > 0) Screen.save(Screen.picture(), "FAILED");
        };
        String name = System.getProperty("rig.scenario");
        Scenario chosen = ALL.stream().filter(scenario -> scenario.name.equals(name)).findAny().orElseThrow();
        chosen.lives[Integer.parseInt(life[0])].run();
        Check.fault("the scenario did not end its process");
    }
}
