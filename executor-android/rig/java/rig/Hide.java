package rig;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Marks what a stand-in offers to the rig alone. Android has no such member. */
@Retention(RetentionPolicy.RUNTIME)
public @interface Hide {}
