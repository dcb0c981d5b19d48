# Passes on what Android tells only to a subclass of NativeActivity. Each native method is a Rust
# function in executor-android/src, named Java_org_quintet_game_GameActivity_NAME.

.class public final Lorg/quintet/game/GameActivity;
.super Landroid/app/NativeActivity;
.implements Landroid/content/DialogInterface$OnDismissListener;
.implements Landroid/media/AudioManager$OnAudioFocusChangeListener;

.field private resumed:Z
# A surface that has changed while the activity was paused.
.field private changed:Landroid/view/SurfaceHolder;

.method static constructor <clinit>()V
    .locals 1
    const-string v0, "quintet"
    invoke-static {v0}, Ljava/lang/System;->loadLibrary(Ljava/lang/String;)V
    return-void
.end method

.method public constructor <init>()V
    .locals 0
    invoke-direct {p0}, Landroid/app/NativeActivity;-><init>()V
    return-void
.end method

# Ours comes first, since the superclass starts the game.
.method protected onCreate(Landroid/os/Bundle;)V
    .locals 0
    invoke-direct {p0, p1}, Lorg/quintet/game/GameActivity;->creating(Landroid/os/Bundle;)V
    invoke-super {p0, p1}, Landroid/app/NativeActivity;->onCreate(Landroid/os/Bundle;)V
    return-void
.end method

.method protected onResume()V
    .locals 4
    const/4 v0, 0
    invoke-direct {p0, v0}, Lorg/quintet/game/GameActivity;->pausing(Z)V
    invoke-super {p0}, Landroid/app/NativeActivity;->onResume()V
    const/4 v1, 1
    iput-boolean v1, p0, Lorg/quintet/game/GameActivity;->resumed:Z
    iget-object v1, p0, Lorg/quintet/game/GameActivity;->changed:Landroid/view/SurfaceHolder;
    if-eqz v1, :done
    invoke-interface {v1}, Landroid/view/SurfaceHolder;->getSurfaceFrame()Landroid/graphics/Rect;
    move-result-object v3
    invoke-virtual {v3}, Landroid/graphics/Rect;->width()I
    move-result v2
    invoke-virtual {v3}, Landroid/graphics/Rect;->height()I
    move-result v3
    invoke-virtual {p0, v1, v0, v2, v3}, Lorg/quintet/game/GameActivity;->surfaceChanged(Landroid/view/SurfaceHolder;III)V
    :done
    return-void
.end method

.method protected onPause()V
    .locals 1
    const/4 v0, 0
    iput-boolean v0, p0, Lorg/quintet/game/GameActivity;->resumed:Z
    const/4 v0, 1
    invoke-direct {p0, v0}, Lorg/quintet/game/GameActivity;->pausing(Z)V
    invoke-super {p0}, Landroid/app/NativeActivity;->onPause()V
    return-void
.end method

# winit drops a resize that comes during a pause, so it is kept for onResume.
.method public surfaceChanged(Landroid/view/SurfaceHolder;III)V
    .locals 1
    iput-object p1, p0, Lorg/quintet/game/GameActivity;->changed:Landroid/view/SurfaceHolder;
    iget-boolean v0, p0, Lorg/quintet/game/GameActivity;->resumed:Z
    if-eqz v0, :done
    const/4 v0, 0
    iput-object v0, p0, Lorg/quintet/game/GameActivity;->changed:Landroid/view/SurfaceHolder;
    invoke-super {p0, p1, p2, p3, p4}, Landroid/app/NativeActivity;->surfaceChanged(Landroid/view/SurfaceHolder;III)V
    :done
    return-void
.end method

.method public surfaceDestroyed(Landroid/view/SurfaceHolder;)V
    .locals 1
    const/4 v0, 0
    iput-object v0, p0, Lorg/quintet/game/GameActivity;->changed:Landroid/view/SurfaceHolder;
    invoke-super {p0, p1}, Landroid/app/NativeActivity;->surfaceDestroyed(Landroid/view/SurfaceHolder;)V
    return-void
.end method

.method protected onSaveInstanceState(Landroid/os/Bundle;)V
    .locals 0
    invoke-super {p0, p1}, Landroid/app/NativeActivity;->onSaveInstanceState(Landroid/os/Bundle;)V
    invoke-direct {p0, p1}, Lorg/quintet/game/GameActivity;->saving(Landroid/os/Bundle;)V
    return-void
.end method

.method public onConfigurationChanged(Landroid/content/res/Configuration;)V
    .locals 0
    invoke-super {p0, p1}, Landroid/app/NativeActivity;->onConfigurationChanged(Landroid/content/res/Configuration;)V
    invoke-direct {p0}, Lorg/quintet/game/GameActivity;->configured()V
    return-void
.end method

.method protected onDestroy()V
    .locals 0
    invoke-direct {p0}, Lorg/quintet/game/GameActivity;->destroying()V
    invoke-super {p0}, Landroid/app/NativeActivity;->onDestroy()V
    return-void
.end method

.method private native creating(Landroid/os/Bundle;)V
.end method
.method private native pausing(Z)V
.end method
.method private native saving(Landroid/os/Bundle;)V
.end method
.method private native configured()V
.end method
.method private native destroying()V
.end method
.method protected native onNewIntent(Landroid/content/Intent;)V
.end method
.method protected native onActivityResult(IILandroid/content/Intent;)V
.end method
.method public native onAudioFocusChange(I)V
.end method
.method public native onDismiss(Landroid/content/DialogInterface;)V
.end method
