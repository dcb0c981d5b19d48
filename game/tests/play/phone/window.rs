//! The game in a window on a virtual screen, with speakers.

use super::{
    speakers::Speakers,
    system::{Order, System},
};
use fyrox::{
    core::log::{Log, MessageKind},
    dpi::PhysicalSize,
    event_loop::EventLoop,
    platform::x11::EventLoopBuilderExtX11,
    window::WindowAttributes,
};
use quintet_game::platform::mirror::{Element, Mirror};
use quintet_harness::{Device, PATIENCE, enter_project, take_turn};
use std::{
    env,
    process::Command,
    sync::mpsc::{Sender, SyncSender, channel, sync_channel},
    thread,
    time::{Duration, Instant},
};

const WIDTH: usize = 390;
const HEIGHT: usize = 844;

pub struct Phone {
    pub device: Device,
    pub speakers: Speakers,
    orders: Sender<(Order, SyncSender<()>)>,
}

impl Phone {
    /// Runs `test` on a game opened at `address`.
    ///
    /// A process gets one event loop and one display, so the test starts again in a new one.
    pub fn run(address: &str, test: impl FnOnce(&Self)) {
        let Some(speakers) = Speakers::inherited() else {
            return Self::run_again_under_xvfb();
        };
        enter_project();
        let (listener, log) = channel();
        Log::add_listener(listener);
        let (orders, inbox) = channel();
        let device = Device::default();
        device.connect_speakers();
        device.ask_for(address);
        let platform = device.clone();
        thread::spawn(move || {
            let events = EventLoop::builder()
                .with_x11()
                .with_any_thread(true)
                .build();
            let size = PhysicalSize::new(WIDTH as u32, HEIGHT as u32);
            let window = WindowAttributes::default().with_inner_size(size);
            let mut executor = quintet_game::executor(Some(events.unwrap()), window, platform);
            executor.add_plugin(System::new(inbox));
            executor.run();
        });
        let phone = Self {
            device,
            speakers,
            orders,
        };
        phone.wait_for(|screen| screen.address.starts_with(address));
        test(&phone);
        let errors = log
            .try_iter()
            .filter(|line| line.kind == MessageKind::Error);
        let errors: Vec<_> = errors.map(|line| line.content).collect();
        assert!(errors.is_empty(), "the game logged errors: {errors:?}");
    }

    pub fn screen(&self) -> Mirror {
        self.device.mirror()
    }

    /// Waits until the screen takes input and `ready` accepts it.
    #[track_caller]
    pub fn wait_for(&self, ready: impl Fn(&Mirror) -> bool) {
        eventually("the screen changes", || {
            let screen = self.screen();
            !screen.data.contains_key("busy") && ready(&screen)
        });
    }

    pub fn tap(&self, element: &Element) {
        let [x, y] = element.centre().map(|length| length.round().to_string());
        output_of("xdotool", &["mousemove", &x, &y, "click", "1"]);
    }

    /// winit gives this key the name that it gives Android's Back.
    pub fn press_back(&self) {
        let focus = ["search", "--name", "Quintet", "windowfocus", "--sync"];
        output_of("xdotool", &focus);
        output_of("xdotool", &["key", "XF86Back"]);
    }

    /// Takes the window away, at a moment when the game is `resting`, or when it is not.
    pub fn suspend(&self, resting: bool) {
        self.order(Order::Suspend { resting });
    }

    pub fn resume(&self) {
        self.order(Order::Resume);
    }

    /// Every pixel, once the game has stopped drawing.
    pub fn final_picture(&self) -> Vec<u8> {
        self.order(Order::AwaitRest);
        screenshot()
    }

    /// The red, green and blue of the pixel at each point.
    pub fn pixels(&self, points: impl Iterator<Item = [f32; 2]>) -> Vec<[u8; 3]> {
        let picture = screenshot();
        let (pixels, _) = picture.as_chunks::<3>();
        points
            .map(|[x, y]| pixels[y as usize * WIDTH + x as usize])
            .collect()
    }

    fn order(&self, order: Order) {
        let (done, answer) = sync_channel(1);
        self.orders
            .send((order, done))
            .expect("the game has stopped");
        answer
            .recv_timeout(PATIENCE)
            .expect("the order was not carried out");
    }

    fn run_again_under_xvfb() {
        let folder = tempfile::tempdir().unwrap();
        let mut again = Command::new("xvfb-run");
        again
            .args(["--auto-servernum", "--server-args"])
            .arg(format!("-screen 0 {WIDTH}x{HEIGHT}x24 -noreset"))
            .arg(env::current_exe().unwrap())
            .args([
                "--exact",
                thread::current().name().expect("the test's name"),
            ])
            .env("WINIT_X11_SCALE_FACTOR", "1");
        Speakers::connect(&mut again, folder.path());
        let _turn = take_turn();
        let output = again
            .output()
            .expect("Xvfb, which `cargo xtask test` installs");
        let [report, errors] =
            [&output.stdout, &output.stderr].map(|text| String::from_utf8_lossy(text));
        assert!(
            report.contains("test result: ok. 1 passed"),
            "{report}{errors}"
        );
    }
}

#[track_caller]
pub fn eventually(what: &str, mut happened: impl FnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !happened() {
        assert!(Instant::now() < deadline, "waited in vain until {what}");
        thread::sleep(Duration::from_millis(30));
    }
}

fn screenshot() -> Vec<u8> {
    output_of("import", &["-window", "root", "-depth", "8", "rgb:-"])
}

fn output_of(program: &str, args: &[&str]) -> Vec<u8> {
    let output = Command::new(program).args(args).output().unwrap();
    assert!(output.status.success(), "{program} {args:?}: {output:?}");
    output.stdout
}
