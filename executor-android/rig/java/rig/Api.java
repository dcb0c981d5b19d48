package rig;

import static rig.Check.check;

import java.lang.invoke.MethodType;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Holds every use of Java against `android-api.txt`, the part of Android's API that we looked up. */
public final class Api {
    /** From `CLASS` or `CLASS NAME DESCRIPTOR` to the level by which Android had it. */
    private static final Map<String, Integer> LEVELS = read();

    private static Map<String, Integer> read() {
        Map<String, Integer> levels = new HashMap<>();
        String owner = null;
        for (String line : Check.surely(() -> Files.readAllLines(Folders.SOURCE.resolve("android-api.txt")))) {
            if (line.isBlank() || line.startsWith("#")) continue;
            String[] levelAndName = line.strip().split(" ", 2);
            boolean isMember = line.startsWith(" ");
            if (!isMember) owner = levelAndName[1];
            levels.put(isMember ? owner + " " + levelAndName[1] : owner, Integer.valueOf(levelAndName[0]));
        }
        return levels;
    }

    static boolean isTooNew(String className) {
        return LEVELS.getOrDefault(className, 0) > Device.LEVEL;
    }

    /** For a stand-in method that older phones lack. */
    public static void since(int level) {
        check(Device.LEVEL >= level, "a method of API level " + level + " was called at " + Device.LEVEL);
    }

    static void checkClass(Class<?> type) {
        while (type.isArray()) type = type.componentType();
        if (!type.isPrimitive() && !isApps(type)) checkListed(type.getName());
    }

    static void checkMember(Class<?> owner, String name, String descriptor) {
        String member = name + " " + descriptor;
        List<Class<?>> owners = name.equals("<init>") ? List.of(owner) : withAncestors(owner).toList();
        for (Class<?> type : owners) {
            if (isApps(type) && declares(type, member)) return;
            if (LEVELS.getOrDefault(type.getName() + " " + member, Integer.MAX_VALUE) <= Device.LEVEL) return;
        }
        checkListed(owner.getName() + " " + member);
    }

    /** A stand-in must not offer what Android does not. */
    static void checkStandIn(Class<?> type) {
        if (!Modifier.isPublic(type.getModifiers())) return;
        checkClass(type);
        members(type)
            .filter(member -> (member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0)
            .filter(member -> !member.isSynthetic() && !((AccessibleObject) member).isAnnotationPresent(Hide.class))
            .forEach(member -> checkMember(type, name(member), descriptor(member)));
    }

    private static void checkListed(String key) {
        check(LEVELS.containsKey(key), key + " is not in android-api.txt");
        check(LEVELS.get(key) <= Device.LEVEL, key + " does not exist at API level " + Device.LEVEL);
    }

    private static boolean isApps(Class<?> type) {
        return type.getClassLoader() instanceof DexLoader;
    }

    private static boolean declares(Class<?> type, String wanted) {
        try {
            return members(type).anyMatch(member -> wanted.equals(name(member) + " " + descriptor(member)));
        } catch (NoClassDefFoundError someSignatureIsTooNew) {
            // Reflection cannot say, so leave it to the virtual machine's own lookup.
            return true;
        }
    }

    private static Stream<Class<?>> withAncestors(Class<?> type) {
        if (type == null) return Stream.of(Object.class);
        Stream<Class<?>> parents =
            Stream.concat(Stream.of(type.getInterfaces()), Stream.of(new Class<?>[] {type.getSuperclass()}));
        return Stream.concat(Stream.of(type), parents.flatMap(Api::withAncestors));
    }

    private static Stream<Member> members(Class<?> type) {
        return Stream.<Member[]>of(type.getDeclaredConstructors(), type.getDeclaredMethods(), type.getDeclaredFields())
            .flatMap(Stream::of);
    }

    private static String name(Member member) {
        return member instanceof Constructor ? "<init>" : member.getName();
    }

    private static String descriptor(Member member) {
        if (member instanceof Field field) return field.getType().descriptorString();
        MethodType type = member instanceof Method method
            ? MethodType.methodType(method.getReturnType(), method.getParameterTypes())
            : MethodType.methodType(void.class, ((Constructor<?>) member).getParameterTypes());
        return type.descriptorString();
    }
}
