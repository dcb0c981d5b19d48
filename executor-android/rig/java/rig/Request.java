package rig;

import android.content.Intent;
import java.io.Serializable;

/** An activity that the app has started for a result. */
public record Request(Intent intent, int code) implements Serializable {}
