# A class of its own, because its interface exists only from API level 33. See src/back.rs.

.class public final Lorg/quintet/game/Back;
.super Ljava/lang/Object;
.implements Landroid/window/OnBackInvokedCallback;

.method public constructor <init>()V
    .locals 0
    invoke-direct {p0}, Ljava/lang/Object;-><init>()V
    return-void
.end method

.method public native onBackInvoked()V
.end method
