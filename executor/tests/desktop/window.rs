//! The real binary in a real window, on a virtual screen of its own.

use quintet_game::platform::mirror::{Element, Mirror};
use quintet_harness::{PATIENCE, project_root};
use std::{
    fs,
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

/// A process that ends with the test.
pub struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Window {
    game: Running,
    _server: Running,
    display: String,
    mirror_file: PathBuf,
}

impl Window {
    /// Starts the game with its saves in `home/saves`, and waits until it can be played.
    pub fn open(home: &Path, args: &[&str]) -> Self {
        Self::open_in(&project_root(), home, args)
    }

    /// Like [`Self::open`], from the working folder `folder`.
    pub fn open_in(folder: &Path, home: &Path, args: &[&str]) -> Self {
        Self::launch(folder, home, args, &[], &[])
    }

    /// Like [`Self::open`], with these environment variables.
    pub fn open_with(home: &Path, variables: &[(&str, &str)]) -> Self {
        Self::launch(&project_root(), home, &[], &[], variables)
    }

    /// With the graphics of the oldest phone: EGL, and only OpenGL ES 3.0. Mesa writes each shader
    /// that it is given into `home/shaders`.
    pub fn open_as_phone(home: &Path, args: &[&str]) -> Self {
        let shaders = home.join("shaders");
        fs::create_dir(&shaders).unwrap();
        let variables = [
            // Too old for the engine, which then asks for ES.
            ("MESA_GL_VERSION_OVERRIDE", "2.1"),
            ("MESA_GLES_VERSION_OVERRIDE", "3.0"),
            ("MESA_SHADER_DUMP_PATH", shaders.to_str().unwrap()),
        ];
        Self::launch(
            &project_root(),
            home,
            args,
            &["-extension", "GLX"],
            &variables,
        )
    }

    fn launch(
        folder: &Path,
        home: &Path,
        args: &[&str],
        server_args: &[&str],
        variables: &[(&str, &str)],
    ) -> Self {
        let mut server = Command::new("Xvfb")
            .args([
                "-displayfd",
                "1",
                "-screen",
                "0",
                "800x900x24",
                "-nolisten",
                "tcp",
                "-noreset",
            ])
            .args(server_args)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map(Running)
            .expect("Xvfb, which `cargo xtask test` installs");
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap())
            .read_line(&mut number)
            .unwrap();
        let display = format!(":{}", number.trim());

        let mirror_file = home.join("mirror.json");
        fs::write(&mirror_file, "").unwrap();
        let game = Command::new(env!("CARGO_BIN_EXE_quintet"))
            .args(args)
            .envs(variables.iter().copied())
            .current_dir(folder)
            .env("TMPDIR", home)
            .env("DISPLAY", &display)
            .env_remove("WAYLAND_DISPLAY")
            .env("WINIT_X11_SCALE_FACTOR", "1")
            .env("QUINTET_HOME", home.join("saves"))
            .env("QUINTET_MIRROR", &mirror_file)
            .spawn()
            .map(Running)
            .unwrap();
        let window = Self {
            game,
            _server: server,
            display,
            mirror_file,
        };
        window.wait_for(|_| true);
        window
    }

    /// The screen, once it takes input and `ready` accepts it.
    #[track_caller]
    pub fn wait_for(&self, ready: impl Fn(&Mirror) -> bool) -> Mirror {
        eventually(|| {
            let screen = serde_json::from_slice::<Mirror>(&fs::read(&self.mirror_file).ok()?);
            screen
                .ok()
                .filter(|screen| !screen.data.contains_key("busy") && ready(screen))
        })
    }

    /// With no window manager, the window is at the screen's top left.
    pub fn click(&self, element: &Element) {
        let [x, y] = element.centre().map(|length| length.round().to_string());
        self.run("xdotool", &["mousemove", &x, &y, "click", "1"]);
    }

    /// Clicks until the result is dropped.
    pub fn keep_clicking(&self, element: &Element) -> Running {
        let [x, y] = element.centre().map(|length| length.round().to_string());
        let mut clicks = Command::new("xdotool");
        clicks.args([
            "mousemove",
            &x,
            &y,
            "click",
            "--repeat",
            "9999",
            "--delay",
            "15",
            "1",
        ]);
        let clicks = clicks.env("DISPLAY", &self.display).stderr(Stdio::null());
        Running(clicks.spawn().unwrap())
    }

    pub fn press_key(&self, key: &str) {
        self.use_keyboard(&["key", key]);
    }

    pub fn type_text(&self, text: &str) {
        self.use_keyboard(&["type", text]);
    }

    /// The whole screen, row by row.
    pub fn picture(&self) -> Vec<[u8; 3]> {
        let bytes = self.run("import", &["-window", "root", "-depth", "8", "rgb:-"]);
        bytes.as_chunks().0.to_vec()
    }

    /// The red, green and blue of the pixel at each point.
    pub fn pixels(&self, points: impl IntoIterator<Item = [f32; 2]>) -> Vec<[u8; 3]> {
        let pixels = self.picture();
        points
            .into_iter()
            .map(|[x, y]| pixels[y as usize * 800 + x as usize])
            .collect()
    }

    /// Waits until `ready` accepts the pixels across the middle of `element`.
    pub fn wait_for_pixels(&self, element: &Element, ready: impl Fn(&[[u8; 3]]) -> bool) {
        let ([left, _, width, _], [_, y]) = (element.area, element.centre());
        let points = || (0..width as u16).map(|x| [left + f32::from(x), y]);
        eventually(|| ready(&self.pixels(points())).then_some(()));
    }

    /// Waits until the game's main thread goes a whole second without being scheduled.
    pub fn wait_until_asleep(&self) {
        let status = format!("/proc/{0}/task/{0}/status", self.game.0.id());
        let switches = || {
            let text = fs::read_to_string(&status).unwrap();
            assert!(!text.contains("zombie"), "the game has ended");
            let asleep = text.contains("S (sleeping)");
            let counts = text.lines().filter(|line| line.contains("ctxt_switches"));
            asleep.then(|| counts.collect::<String>())
        };
        eventually(|| {
            let before = switches()?;
            sleep(Duration::from_secs(1));
            (before == switches()?).then_some(())
        });
    }

    fn use_keyboard(&self, args: &[&str]) {
        self.run(
            "xdotool",
            &["search", "--name", "Quintet", "windowfocus", "--sync"],
        );
        self.run("xdotool", args);
    }

    fn run(&self, program: &str, args: &[&str]) -> Vec<u8> {
        let output = Command::new(program)
            .args(args)
            .env("DISPLAY", &self.display)
            .output()
            .unwrap();
        assert!(output.status.success(), "{program} {args:?}: {output:?}");
        output.stdout
    }
}

#[track_caller]
pub fn eventually<T>(attempt: impl Fn() -> Option<T>) -> T {
    let deadline = Instant::now() + PATIENCE;
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(Instant::now() < deadline, "the game never got there");
        sleep(Duration::from_millis(30));
    }
}
